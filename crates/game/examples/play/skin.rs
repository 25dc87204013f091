use std::io;

use display::BuiltIn;
use game::{Extension, Next, Session, Usage};
use player::Command;

const SKIN: Usage = Usage::for_anybody("skin NAME", "classic, round or compact");

/// A command that changes only the speaker's own screen.
pub struct ChangeSkin;

impl Extension for ChangeSkin {
    fn commands(&self) -> &[Usage] {
        &[SKIN]
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        for built_in in BuiltIn::ALL {
            if built_in.name().eq_ignore_ascii_case(command.argument()) {
                let (screen, current) = session.screen();
                let renderer = screen.renderer().clone();
                screen.set_renderer(renderer.with_skin(built_in.name(), built_in.skin()));
                screen.draw(current.board())?;
                return Ok(Next::Ask);
            }
        }
        session.refuse("the skins are classic, round and compact")
    }
}
