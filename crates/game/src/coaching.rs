//! The commands `hint` and `review`. The findings come from the `engine` crate,
//! and the words from `coach`. This file asks the one, and prints the other.

use std::io;
use std::time::Duration;

use board::Board;
use coach::{Coach, Passage};
use engine::{Insight, Progress, Scope};

use crate::response::{Refusal, Response};
use crate::{Game, StepError};

/// A whole round takes more thought than one move.
const LEAST_REVIEW_TIME: Duration = Duration::from_secs(3);

/// A hint that has been given, kept so that a second `hint` can go on from it.
pub(crate) struct Hint {
    board: Board,
    insight: Insight,
}

impl Game<'_> {
    pub(crate) fn hint(&mut self) -> io::Result<Response> {
        if self.current.round.is_over() {
            return Ok(Response::Refused(Refusal::BadStep(StepError::Over)));
        }
        // `take` moves the hint out and leaves `None`, so a third starts afresh.
        match self.last_hint.take() {
            Some(hint) if hint.board == *self.current.board() => self.show_continuation(&hint),
            _ => self.suggest_move(),
        }
    }

    fn suggest_move(&mut self) -> io::Result<Response> {
        self.screen.console.working("Looking for a hint");
        let board = self.current.board().clone();
        let mut dice = self.current.dice();
        let found = engine::examine(
            &board,
            Scope::Best,
            self.budget,
            &mut dice,
            &mut ignore_progress,
        );
        let Some(insight) = found else {
            return Ok(Response::Refused(Refusal::BadStep(StepError::Over)));
        };

        let words = self.coach(&board).full_hint(&board, &insight);
        self.screen.say(&words)?;
        self.last_hint = Some(Hint { board, insight });
        self.reply("Type hint again to see the line.")
    }

    /// Shows the moves that would follow. Players call that "the line" too.
    fn show_continuation(&mut self, hint: &Hint) -> io::Result<Response> {
        // Only a proved win or loss comes with a line. Otherwise we ask for a likely one.
        let mut likely = Vec::new();
        if hint.insight.line.is_empty() {
            self.screen.console.working("Looking ahead");
            likely = engine::likely_line(&hint.board, hint.insight.advice.best, self.budget);
        }
        let coach = self.coach(&hint.board);
        self.print(coach.show_line(&hint.board, &hint.insight, &likely))
    }

    pub(crate) fn review(&mut self) -> io::Result<Response> {
        // Just after a new round has begun, it is the old one that is wanted.
        let played = self.history.previous_round().unwrap_or(&self.current);
        let board = played.board();
        let coach = self.coach(board);

        let budget = self.budget.at_least(LEAST_REVIEW_TIME);
        // The engine calls this closure as it comes to each move. A closure may use
        // the variables around it, so it can reach the console and the engine need not.
        let console = &mut self.screen.console;
        let mut tell_progress = |number| console.working(&coach.reviewing(number, board));
        let review =
            engine::review_within(board, played.round.winner(), budget, &mut tell_progress);

        let passages = coach.full_review(board, &review);
        self.print(passages)
    }

    fn print(&mut self, passages: Vec<Passage>) -> io::Result<Response> {
        for passage in passages {
            match passage {
                Passage::Text(text) => self.screen.say(&text)?,
                Passage::Diagram(diagram) => {
                    self.screen.draw_with_notes(&diagram.board, diagram.notes)?
                }
            }
        }
        Ok(Response::Done)
    }

    /// A coach who knows what the players and the squares of `board` are called.
    fn coach(&self, board: &Board) -> Coach {
        let mut names = Vec::new();
        for seat in self.current.table.seats() {
            names.push(seat.name.to_string());
        }
        Coach::new(names, self.screen.naming(board))
    }
}

/// A hint is too quick to need reports of how it is going.
fn ignore_progress(_: Progress) {}
