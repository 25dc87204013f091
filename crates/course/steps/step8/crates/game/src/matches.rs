// This file is `matches.rs` because `match` is a keyword, and cannot name a module.

use board::{Board, MoveError, Outcome, Rules};
use player::{Action, Console};
use square::{Mark, Place};

use crate::round::Round;
use crate::seat::Seat;

/// What lasts from one round to the next.
#[derive(Clone)]
pub struct Match {
    x: Seat,
    o: Seat,
    round: Round,
    /// How the rounds before this one ended.
    earlier: Vec<Outcome>,
    /// How many rounds are to be played in all.
    length: usize,
}

impl Match {
    pub fn new(rules: Rules, x: Seat, o: Seat, length: usize) -> Match {
        Match {
            x,
            o,
            round: Round::new(rules),
            earlier: Vec::new(),
            length,
        }
    }

    pub fn board(&self) -> &Board {
        self.round.board()
    }

    /// How this round has ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.round.outcome()
    }

    pub fn name_of(&self, mark: Mark) -> &str {
        match mark {
            Mark::X => self.x.name(),
            Mark::O => self.o.name(),
        }
    }

    /// How many rounds `mark` has won, this one included.
    pub fn score_of(&self, mark: Mark) -> usize {
        let mut outcomes = self.earlier.clone();
        outcomes.extend(self.round.outcome());
        outcomes.retain(|outcome| *outcome == Outcome::Won(mark));
        outcomes.len()
    }

    pub fn is_last_round(&self) -> bool {
        self.earlier.len() + 1 >= self.length
    }

    /// Lends the board and the console to the player whose turn it is.
    pub fn ask_player(&mut self, console: &mut dyn Console) -> Action {
        let board = self.round.board();
        match board.turn() {
            Mark::X => self.x.choose(board, console),
            Mark::O => self.o.choose(board, console),
        }
    }

    pub fn play(&mut self, place: Place) -> Result<(), MoveError> {
        self.round.play(place)
    }

    pub fn resign(&mut self) {
        self.round.resign();
    }

    /// Starts the next round, if this one has ended.
    pub fn begin_next_round(&mut self) {
        if let Some(outcome) = self.round.outcome() {
            self.earlier.push(outcome);
            self.round = Round::new(self.board().rules());
        }
    }
}
