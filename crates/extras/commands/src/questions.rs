//! The commands that only ask something, and change nothing.

use std::io;

use game::{Extension, Match, Next, Session, Usage};
use player::Command;
use variants::{Known, RulesExt};

use crate::coach::Coach;
use crate::renju::explain_renju;
use crate::typing::Part;
use crate::usage::{COLUMN, DIAGONAL, LAST, ROW, RULES, SCORE, WHAT};

pub(crate) struct Questions;

impl Extension for Questions {
    fn commands(&self) -> &[Usage] {
        &[RULES, SCORE, LAST, ROW, COLUMN, DIAGONAL, WHAT]
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        let (screen, current) = session.screen();
        let coach = Coach::at(screen, current);
        let answer = match Part::asked_for_by(command) {
            Some(part) => coach.read_out(current.board(), part),
            None if command.word() == SCORE.word() => screen.announcer(current).score(),
            None if command.word() == LAST.word() => coach.last_moves(current.board()),
            None => format!(
                "{}{}",
                screen.announcer(current).how_to_play(),
                in_plain_words(current)
            ),
        };
        session.reply(&answer)?;
        let (screen, current) = session.screen();
        if command.word() == RULES.word() && current.rules().is(Known::Renju) {
            explain_renju(screen)?;
        }
        Ok(Next::Ask)
    }
}

/// The other variants say as much for themselves.
fn in_plain_words(current: &Match) -> &'static str {
    match current.rules().is(Known::Standard) {
        true => {
            "\nTake turns to mark an empty square. A line may run across, down or slanting, and whoever makes one first has won."
        }
        false => "",
    }
}
