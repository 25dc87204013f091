//! The commands `skin` and `remember`.

use std::io;

use anyhow::{Context, Result};
use board::Board;
use commands::typing::{plain_letters, unquoted};
use commands::usage::{REMEMBER, SKIN};
use display::Skin;
use game::{Extension, Next, Screen, Session, Usage};
use player::Command;
use skins::{BuiltIn, RendererExt};

use crate::disk::skin_files;
use crate::settings::Looks;

/// It holds what `remember` writes beside the match's own settings.
pub struct LookCommands(pub Looks);

/// The skins that somebody may choose from. A guest may not look at the host's files.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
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
        let chosen = skin_command(command, offer, current.board(), screen)?;
        if let (Some(name), Offer::FilesToo) = (chosen, offer) {
            self.0 = self.0.clone().with_skin(Some(&name));
        }
        Ok(Next::Ask)
    }
}

/// Carries out `skin` at `screen`. Returns the name of any skin that it has changed to.
pub fn skin_command(
    command: &Command,
    offer: Offer,
    board: &Board,
    screen: &mut Screen,
) -> io::Result<Option<String>> {
    let in_use = screen.renderer().name_of_skin(board, screen.window());
    let name = match plain_letters(command.argument()).as_str() {
        "" => {
            let (console, names) = (screen.console(), offer.names().join(", "));
            console.say(&format!("Skins: {names}. This is {in_use}."))?;
            console.say("To change, type skin and then a name, a file, or next.")?;
            return Ok(None);
        }
        "next" => offer.after(in_use, board, screen),
        _ => unquoted(command.argument()).to_owned(),
    };
    // It is tried on a clone of the renderer, so that a failure changes nothing.
    let changed = offer.find(&name).and_then(|skin| {
        let changed = screen.renderer().clone().choosing(&name, skin);
        changed.picture(board, screen.window())?;
        Ok(changed)
    });
    match changed {
        Ok(changed) => {
            if offer == Offer::FilesToo {
                crate::terminal::keep_still(changed.is_spoken()); // A guest's skin is no matter for this terminal.
            }
            screen.set_renderer(changed)
        }
        Err(error) => {
            return screen
                .console()
                .refuse(&format!("{error:#}"))
                .map(|()| None);
        }
    }
    screen.console().say(&format!("Skin: {name}."))?;
    commands::draw_unless_quiet(board, screen)?;
    Ok(Some(name))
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

    /// The next in the list. One that is broken, or would give way for lack of room, is passed over.
    fn after(self, in_use: String, board: &Board, screen: &Screen) -> String {
        let mut names = self.names();
        if let Some(index) = names.iter().position(|it| it.eq_ignore_ascii_case(&in_use)) {
            names.rotate_left(index + 1);
        }
        let fits = |name: &String| {
            let tried = self
                .find(name)
                .map(|skin| screen.renderer().clone().choosing(name, skin));
            tried.is_ok_and(|it| it.fallback(board, screen.window()).is_none())
        };
        let next = names.into_iter().find(fits);
        next.unwrap_or(in_use)
    }
}
