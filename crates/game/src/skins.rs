//! The `skin` command.

use std::io;

use crate::Game;
use crate::response::{Refusal, Response};

impl Game<'_> {
    pub(crate) fn list_skins(&mut self) -> io::Result<Response> {
        let names = self.files.skin_names().join(", ");
        let in_use = self.skin_in_use();
        self.screen
            .say(&format!("Skins: {names}. This is {in_use}."))?;
        self.reply("To change, type skin and then a name, a file, or next.")
    }

    pub(crate) fn next_skin(&mut self) -> io::Result<Response> {
        let in_use = self.skin_in_use();

        // Turn the list like a wheel, until the skin after this one is first.
        let mut names = self.files.skin_names();
        if let Some(index) = names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(&in_use))
        {
            names.rotate_left(index + 1);
        }

        // Pass over a broken skin, which would otherwise bar the way to the rest.
        for name in names {
            if self.files.skin(&name).is_ok() {
                return self.change_skin(&name);
            }
        }
        self.change_skin(&in_use)
    }

    pub(crate) fn change_skin(&mut self, name: &str) -> io::Result<Response> {
        let skin = match self.files.skin(name) {
            Ok(skin) => skin,
            Err(error) => return Ok(Response::Refused(Refusal::BadFile(error))),
        };

        // Try it on a clone of the renderer, so that a failure changes nothing.
        let changed = self.screen.renderer.clone().with_skin(name, skin);
        if let Err(too_large) = changed.draw(self.current.board(), self.screen.window()) {
            return Ok(Response::Refused(Refusal::BadSkin(too_large)));
        }

        self.screen.renderer = changed;
        self.chosen_skin = Some(name.to_owned());
        self.screen.say(&format!("Skin: {name}."))?;
        self.screen.draw_unless_quiet(self.current.board())?;
        Ok(Response::Done)
    }

    fn skin_in_use(&self) -> String {
        let window = self.screen.window();
        self.screen.renderer.skin_name(self.current.board(), window)
    }
}
