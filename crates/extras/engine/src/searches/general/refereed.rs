//! A game that asks the `Board` about everything.
//!
//! It is slow, and right under any variant.

use board::{Board, Outcome};

use super::game::{Ending, Game};
use crate::base::{Cell, Meter, Seat, Spent, zobrist};

/// A board's work on this many squares costs about as much as one position.
const SQUARES_PER_NODE: usize = 2;

pub(super) struct Refereed(Board);

impl Game for Refereed {
    fn of(board: &Board, meter: &mut Meter) -> Result<Refereed, Spent> {
        let game = Refereed(board.clone());
        meter.spend(game.extra_effort())?;
        Ok(game)
    }

    fn turn(&self) -> Seat {
        self.0.turn().seat()
    }

    fn moves_left(&self) -> usize {
        self.0.moves_left()
    }

    /// Unknown rules may depend on the order of the moves, so that is the key.
    fn key(&self) -> u128 {
        let size = self.0.size();
        let moves = self.0.moves().iter().enumerate();
        moves.fold(0, |key, (made, &place)| {
            key ^ zobrist::wide(made * size.area() + Cell::at(place, size).index())
        })
    }

    fn legal_moves(&self) -> Vec<Cell> {
        let places = self.0.legal_moves().into_iter();
        places.map(|place| Cell::at(place, self.0.size())).collect()
    }

    fn play(&mut self, cell: Cell) -> Option<Ending> {
        let played = self.0.play(cell.place(self.0.size()));
        played.expect("the board listed this move as legal");
        self.0.outcome().map(|outcome| match outcome {
            Outcome::Won(win) => Ending::Won(win.mark().seat()),
            Outcome::Drawn => Ending::Drawn,
        })
    }

    fn take_back(&mut self) {
        self.0.take_back();
    }

    fn extra_effort(&self) -> u64 {
        (self.0.size().area() / SQUARES_PER_NODE) as u64
    }
}
