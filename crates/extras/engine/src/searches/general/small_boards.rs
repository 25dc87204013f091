//! Ultimate, as a game for the prover.

use board::{Board, Size};

use super::game::{Ending, Game};
use crate::base::ultimate::{Move, Position, Sight};
use crate::base::{Cell, Meter, Seat, Spent, Value, pay_for};

/// A position, and those that led to it. Seat 0 is whoever moved first.
pub(crate) struct SmallBoardGame {
    now: Position,
    earlier: Vec<Position>,
    size: Size,
    /// The move at each cell.
    moves: Vec<Move>,
}

impl SmallBoardGame {
    fn cell(&self, made: Move) -> Cell {
        Cell::at(made.place(), self.size)
    }
}

impl Game for SmallBoardGame {
    fn of(board: &Board, meter: &mut Meter) -> Result<SmallBoardGame, Spent> {
        pay_for(board, meter)?;
        Ok(SmallBoardGame {
            now: Position::of(board),
            earlier: Vec::new(),
            size: board.size(),
            moves: board.size().places().filter_map(Move::at).collect(),
        })
    }

    fn turn(&self) -> Seat {
        self.now.mover()
    }

    fn moves_left(&self) -> usize {
        self.now.moves_left()
    }

    fn key(&self) -> u128 {
        self.now.wide_key()
    }

    fn legal_moves(&self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.size.width());
        self.now
            .moves()
            .for_each(|made| cells.push(self.cell(made)));
        cells
    }

    fn play(&mut self, cell: Cell) -> Option<Ending> {
        self.earlier.push(self.now);
        self.now = self.now.after(self.moves[cell.index()]);
        Some(match self.now.value()? {
            Value::Win => Ending::Won(self.now.mover()),
            Value::Draw => Ending::Drawn,
            Value::Loss => Ending::Won(self.now.rival()),
        })
    }

    fn take_back(&mut self) {
        self.now = self.earlier.pop().unwrap_or(self.now);
    }

    fn extra_effort(&self) -> u64 {
        0
    }

    fn winning_move(&self) -> Option<Cell> {
        self.now.winning_move().map(|made| self.cell(made))
    }

    fn last_chance(&self, seat: Seat, plies: usize) -> usize {
        if self.now.could_win(seat) { plies } else { 0 }
    }

    fn move_score(&self, cell: Cell) -> i32 {
        self.now.promise(self.moves[cell.index()], Sight::FULL)
    }
}
