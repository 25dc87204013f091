//! Readying a program for its turn, which after an `undo` takes a replay of the round.

use std::io;

use game::{Extension, Next, Session};
use seats::program::Program;

pub(crate) struct Programs;

impl Extension for Programs {
    fn intercept(&mut self, session: &mut Session) -> io::Result<Option<Next>> {
        let current = session.current();
        let (seat, board) = (current.board().turn(), current.board());
        let program = Program::at(&current.table()[seat]).filter(|_| !current.round().is_over());
        let Some(Err(cause)) = program.map(|it| it.catch_up(board)) else {
            return Ok(None);
        };
        session.announce(|it| {
            format!(
                "{} is a program, and {cause}. Nobody loses: the round begins again.",
                it.name(seat)
            )
        })?;
        Ok(Some(Next::NewRound))
    }
}
