//! Exact and renju for two seats, played on the [shapes](crate::shapes).

use board::{Board, Rules, WinRule};
use variants::Known;

use super::game::{Ending, Game};
use crate::base::{Cell, Meter, Seat, Spent, Terms, zobrist};
use crate::shapes::{Duel, Shape, Threat};

/// Whether a [`ShapedGame`] plays by `rules`.
pub(super) fn is_sound_for(rules: Rules) -> bool {
    matches!(
        Terms::of(rules),
        Some(Terms {
            variant: Known::Exact | Known::Renju,
            win: WinRule::InARow(_),
            seats: 2,
            size: _,
        })
    )
}

pub(crate) struct ShapedGame {
    duel: Duel,
    /// The key of each position so far.
    keys: Vec<u128>,
}

fn key_of(cell: Cell, seat: Seat) -> u128 {
    zobrist::wide(2 * cell.index() + seat)
}

impl Game for ShapedGame {
    fn of(board: &Board, meter: &mut Meter) -> Result<ShapedGame, Spent> {
        let mut duel = Duel::of(board, meter)?;
        duel.stop_counting_points();
        let owned = |cell| Some(key_of(cell, duel.board().owner(cell)?));
        let marks = Cell::all(duel.board().area()).filter_map(owned);
        let keys = vec![marks.fold(0, |key, mark| key ^ mark)];
        Ok(ShapedGame { duel, keys })
    }

    fn turn(&self) -> Seat {
        self.duel.turn()
    }

    fn moves_left(&self) -> usize {
        self.duel.free_count()
    }

    fn key(&self) -> u128 {
        self.keys[self.duel.ply()].wrapping_add(self.turn() as u128)
    }

    fn legal_moves(&self) -> Vec<Cell> {
        self.duel.board().free_cells().collect()
    }

    fn play(&mut self, cell: Cell) -> Option<Ending> {
        let mover = self.turn();
        let win = if self.duel.mover().threat(cell) == Threat::Win {
            Some(Ending::Won(mover))
        } else {
            let is_foul = self.duel.is_forbidden(cell, 0);
            is_foul.then_some(Ending::Won(1 - mover))
        };
        self.keys
            .push(self.keys[self.duel.ply()] ^ key_of(cell, mover));
        self.duel.play(cell);
        win.or_else(|| self.duel.is_drawn().then_some(Ending::Drawn))
    }

    fn take_back(&mut self) {
        self.keys.pop();
        self.duel.take_back();
    }

    fn extra_effort(&self) -> u64 {
        self.duel.node_cost() + self.duel.board().area() as u64 / 256
    }

    fn winning_move(&self) -> Option<Cell> {
        self.duel.mover().fours(Threat::Win).next()
    }

    /// A seat needs turns enough to fill a line, unless its rival could be made to foul.
    fn last_chance(&self, seat: Seat, plies: usize) -> usize {
        let wait = usize::from(seat != self.turn());
        let turns = plies.saturating_sub(wait).div_ceil(2);
        let reaches = |turns: usize| {
            let (prospects, least) = (self.duel.prospects(wait), Shape::lacking(turns - 1));
            let mut free = self.duel.board().free_cells();
            free.any(|cell| prospects.lines_making(cell, least.max(Shape::One)) > 0)
        };
        // A line that lacks more marks than this has no shape.
        let unseen = turns.min(self.duel.goal(seat, 0).length) > Shape::MAX_MISSING + 1;
        if self.duel.is_restricted(1 - wait) {
            plies
        } else if turns > 0 && (unseen || reaches(turns)) {
            wait + 2 * turns - 1
        } else {
            0
        }
    }

    fn move_score(&self, cell: Cell) -> i32 {
        match self.duel.is_forbidden(cell, 0) {
            true => -1,
            false => self.duel.ordering_score(cell).into(),
        }
    }
}
