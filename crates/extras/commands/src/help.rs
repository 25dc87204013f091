//! The command `help`, in the place of the core's, for more commands than fit one screen.

use std::io;

use game::{Extension, Next, Session, Usage};
use player::Command;
use skins::RendererExt;

use crate::typing::plain_letters;
use crate::usage::{self, COMMON, MORE};

pub(crate) struct Help;

impl Extension for Help {
    fn commands(&self) -> &[Usage] {
        &[usage::HELP]
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        let is_spoken = session.screen().0.renderer().is_spoken();
        let line = |Usage { form, meaning, .. }: &Usage| match is_spoken {
            true => format!("{form}: {meaning}."),
            false => format!("  {form:23}{meaning}"),
        };
        let on_offer = session.commands().to_vec();
        let list = |groups: &[(&str, &[Usage])]| {
            let lines = groups.iter().flat_map(|(heading, usages)| {
                let offered = Vec::from_iter(
                    usages
                        .iter()
                        .filter(|it| on_offer.iter().any(|other| other.word() == it.word())),
                );
                let heading = offered.first().map(|_| format!("{heading}:"));
                heading.into_iter().chain(offered.into_iter().map(line))
            });
            Vec::from_iter(lines).join("\n")
        };
        let topic = plain_letters(command.argument());
        if let Some(usage) = usage::all()
            .chain(on_offer.iter().copied())
            .find(|it| it.word() == topic)
        {
            return session.reply(&line(&usage));
        } else if ["more", "all"].contains(&topic.as_str()) {
            return session.reply(&list(&MORE));
        }

        let from_outside = Vec::from_iter(
            on_offer
                .iter()
                .copied()
                .filter(|it| !usage::words().contains(&it.word())),
        );
        let rules = session.announcer().how_to_play();
        session.reply(rules.lines().next().unwrap_or_default())?;
        session.reply(&list(&[&COMMON[..], &[("Also", &from_outside)]].concat()))?;
        session
            .reply("Type help more for saving, other sizes, reading the board out, and the rest.")
    }
}
