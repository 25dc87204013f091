//! The commands `skin` and `remember`.

use std::io;

use anyhow::{Context, Result};
use commands::typing::{plain_letters, unquoted};
use commands::usage::{REMEMBER, SKIN};
use display::Skin;
use game::{Extension, Next, Session, Usage};
use player::Command;
use skins::{BuiltIn, RendererExt};

use crate::disk::skin_files;
use crate::settings::Looks;

/// It holds what `remember` writes beside the match's own settings.
pub struct LookCommands(pub Looks);

/// The skins that somebody may choose from. A guest may not look at the files.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Offer {
    BuiltIn,
    FilesToo,
}

impl Extension for LookCommands {
    fn commands(&self) -> &[Usage] {
        &[SKIN, REMEMBER]
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        if command.word() == REMEMBER.word() {
            return match self.0.write(session.current()) {
                Ok(path) => session.reply(&format!(
                    "These settings are now kept in {}.",
                    path.display()
                )),
                Err(error) => session.refuse(&format!("{error:#}")),
            };
        }
        let offer = match session.is_guest(session.speaker()) {
            true => Offer::BuiltIn,
            false => Offer::FilesToo,
        };
        let (screen, current) = session.screen();
        let in_use = screen
            .renderer()
            .name_of_skin(current.board(), screen.window());
        match plain_letters(command.argument()).as_str() {
            "" => {
                session.reply(&format!(
                    "Skins: {}. This is {in_use}.",
                    offer.names().join(", ")
                ))?;
                session.reply("To change, type skin and then a name, a file, or next.")
            }
            "next" => self.change(&offer.after(in_use), offer, session),
            _ => self.change(unquoted(command.argument()), offer, session),
        }
    }
}

impl LookCommands {
    fn change(&mut self, name: &str, offer: Offer, session: &mut Session) -> io::Result<Next> {
        let (screen, current) = session.screen();
        // It is tried on a clone of the renderer, so that a failure changes nothing.
        let changed = offer.find(name).and_then(|skin| {
            let changed = screen.renderer().clone().choosing(name, skin);
            changed.picture(current.board(), screen.window())?;
            Ok(changed)
        });
        match changed {
            Ok(changed) => screen.set_renderer(changed),
            Err(error) => return session.refuse(&format!("{error:#}")),
        }
        screen.console().say(&format!("Skin: {name}."))?;
        commands::draw_unless_quiet(current.board(), screen)?;
        if offer == Offer::FilesToo {
            self.0 = self.0.clone().with_skin(Some(name));
        }
        Ok(Next::Ask)
    }
}

impl Offer {
    fn names(self) -> Vec<String> {
        match self {
            Offer::BuiltIn => Vec::from_iter(BuiltIn::ALL.iter().map(|it| it.name().to_owned())),
            Offer::FilesToo => skin_files::names(),
        }
    }

    fn find(self, name: &str) -> Result<Box<dyn Skin>> {
        match self {
            Offer::BuiltIn => Ok(BuiltIn::named(name)
                .context("there is no such skin")?
                .skin()),
            Offer::FilesToo => skin_files::find(name),
        }
    }

    /// The next in the list. A broken skin is passed over, or it would bar the way to the rest.
    fn after(self, in_use: String) -> String {
        let mut names = self.names();
        if let Some(index) = names.iter().position(|it| it.eq_ignore_ascii_case(&in_use)) {
            names.rotate_left(index + 1);
        }
        let next = names.into_iter().find(|name| self.find(name).is_ok());
        next.unwrap_or(in_use)
    }
}
