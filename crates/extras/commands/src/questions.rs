//! The commands that only ask something, and change nothing.

use std::io;

use game::{Extension, Next, Session, Usage};
use player::Command;
use variants::{Known, RulesExt};

use crate::coach::Coach;
use crate::renju::explain_renju;
use crate::typing::Part;
use crate::usage::{COLUMN, LAST, ROW, RULES, SCORE, WHAT};

pub(crate) struct Questions;

impl Extension for Questions {
    fn commands(&self) -> &[Usage] {
        &[RULES, SCORE, LAST, ROW, COLUMN, WHAT]
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        let (screen, current) = session.screen();
        let coach = Coach::at(screen, current);
        let answer = match Part::asked_for_by(command) {
            Some(part) => coach.read_out(current.board(), part),
            None if command.word() == SCORE.word() => screen.announcer(current).score(),
            None if command.word() == LAST.word() => coach.last_moves(current.board()),
            None => screen.announcer(current).how_to_play(),
        };
        session.reply(&answer)?;
        let (screen, current) = session.screen();
        if command.word() == RULES.word() && current.rules().is(Known::Renju) {
            explain_renju(screen)?;
        }
        Ok(Next::Ask)
    }
}
