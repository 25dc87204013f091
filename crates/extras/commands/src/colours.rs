//! Saying who has which colour, where that changes hands or the markers do not tell.

use std::io;

use game::{Event, Extension, Match, Next, Screen, Session};
use seats::swap2::Swap2;
use skins::RendererExt;
use variants::{Known, RenjuBoard, RulesExt};

#[derive(Default)]
pub(crate) struct Colours {
    is_untold: bool,
    /// What was last said of a skin's colours, which stay the same from round to round.
    of_skin: Option<String>,
}

impl Extension for Colours {
    fn notice(&mut self, event: Event, _session: &mut Session) -> io::Result<()> {
        self.is_untold |= matches!(event, Event::Greeted | Event::Clearing);
        Ok(())
    }

    fn intercept(&mut self, session: &mut Session) -> io::Result<Option<Next>> {
        let current = session.current();
        if Swap2::due(current).is_some() {
            self.is_untold = true;
        } else if !has_colours(current) {
            let (mut screens, current) = session.screens();
            let sentence = skins_colours(screens[0], current);
            if let Some(new) = sentence.as_ref().filter(|_| sentence != self.of_skin) {
                screens[0].console().say(new)?;
            }
            self.of_skin = sentence.or(self.of_skin.take());
        } else if std::mem::take(&mut self.is_untold) {
            let black = current.board().black();
            let white = current.rules().mark_after(black, 1);
            session.announce(|it| {
                format!(
                    "{} is Black, and {} is White.",
                    it.name(black),
                    it.name(white)
                )
            })?;
        }
        Ok(None)
    }
}

/// Whether Black and White change hands in `current`.
pub(crate) fn has_colours(current: &Match) -> bool {
    let rules = current.rules();
    Swap2::of(current).is_some()
        || (rules.seats() == 2 && (rules.is(Known::Exact) || rules.is(Known::Renju)))
}

/// `You is Red, and Computer is Yellow.`, unless the seats go by those names already.
fn skins_colours(screen: &Screen, current: &Match) -> Option<String> {
    let shows_a_board = screen.is_terminal() && !screen.is_quiet() && current.awaits_person();
    let sides = shows_a_board.then(|| {
        screen
            .renderer()
            .side_names(current.board(), screen.window())
    })?;
    let pairs = crate::table_at(screen, current)
        .names()
        .into_iter()
        .zip(sides);
    let told = pairs.filter_map(|(name, side)| {
        side.filter(|it| *it != name)
            .map(|it| format!("{name} is {it}"))
    });
    Some(Vec::from_iter(told).join(", and ") + ".").filter(|it| it != ".")
}
