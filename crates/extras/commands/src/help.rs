//! The command `help`, in the place of the core's, for a list that may not fit the window.

use std::io;

use game::{Extension, Next, Session, Usage};
use player::Command;
use skins::RendererExt;

use crate::usage;

/// In a short window, this many lines are left for what `help` says round its list.
const LINES_BESIDE_THE_LIST: usize = 3;

pub(crate) struct Help;

impl Extension for Help {
    fn commands(&self) -> &[Usage] {
        &[usage::HELP]
    }

    fn run(&mut self, _command: &Command, session: &mut Session) -> io::Result<Next> {
        session.reply(&session.announcer().how_to_play())?;
        let usages = in_order(session.commands());
        let (screen, _) = session.screen();
        let is_spoken = screen.renderer().is_spoken();

        // A list that is taller than the window would push its own top out of sight.
        let height = screen.window().height.filter(|_| !is_spoken);
        let room = height.map_or(usize::MAX, |it| it.saturating_sub(LINES_BESIDE_THE_LIST));
        let (explained, rest) = usages.split_at(room.min(usages.len()));
        for Usage { form, meaning, .. } in explained {
            session.reply(&match is_spoken {
                true => format!("{form}: {meaning}."),
                false => format!("  {form:23}{meaning}"),
            })?;
        }
        if !rest.is_empty() {
            let forms = Vec::from_iter(rest.iter().map(|usage| usage.form));
            session.reply(&format!("Also: {}.", forms.join(", ")))?;
        }
        Ok(Next::Ask)
    }
}

/// Those that are `on_offer`: ours in their usual order, and then any from outside.
fn in_order(on_offer: &[Usage]) -> Vec<Usage> {
    let has = |list: &[Usage], usage: &Usage| list.iter().any(|it| it.word() == usage.word());
    let ours = usage::ALL.iter().filter(|it| has(on_offer, it));
    let others = on_offer.iter().filter(|it| !has(usage::ALL, it));
    ours.chain(others).copied().collect()
}
