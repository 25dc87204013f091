//! The command `board`, and saying under a board what was done to make it fit.

use std::io;

use board::Board;
use game::{Event, Extension, Next, Screen, Session, Usage};
use player::Command;
use skins::RendererExt;

use crate::coach::Coach;
use crate::typing::Part;
use crate::usage;

pub(crate) struct Boards;

impl Extension for Boards {
    fn commands(&self) -> &[Usage] {
        &[usage::BOARD]
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        let (screen, current) = session.screen();
        if let Some(part) = Part::asked_for_by(command) {
            let words = Coach::at(screen, current).read_out(current.board(), part);
            return session.reply(&words);
        }
        screen.draw(current.board())?;
        make_remarks(current.board(), screen)?;
        Ok(Next::Ask)
    }

    fn notice(&mut self, event: Event, session: &mut Session) -> io::Result<()> {
        let (screens, current) = session.screens();
        for screen in screens {
            if event == Event::Shown && !screen.is_quiet() {
                make_remarks(current.board(), screen)?;
            }
        }
        Ok(())
    }
}

/// Draws `board` as the loop would, unless `screen` draws only when it is asked to.
pub fn draw_unless_quiet(board: &Board, screen: &mut Screen) -> io::Result<()> {
    if screen.is_quiet() {
        return Ok(());
    }
    screen.draw(board)?;
    make_remarks(board, screen)
}

fn make_remarks(board: &Board, screen: &mut Screen) -> io::Result<()> {
    let remarks = screen.renderer().remarks(board, screen.window());
    remarks.iter().try_for_each(|it| screen.console().say(it))
}
