//! Which squares of a position renju forbids.

use super::super::foul::{Fouls, Making, Verdict};
use super::super::pattern::Pattern;
use super::Position;
use crate::base::Cell;

impl<const SEATS: usize> Position<SEATS> {
    /// Whether any move could be forbidden to the seat `turns` from now.
    #[inline]
    pub(crate) fn is_restricted(&self, turns: usize) -> bool {
        self.fouls_of(turns).is_some()
    }

    /// Whether the empty square `cell` is forbidden to the seat `turns` from now.
    #[inline]
    pub(crate) fn is_forbidden(&self, cell: Cell, turns: usize) -> bool {
        self.fouls_of(turns)
            .is_some_and(|fouls| self.verdict(fouls, cell, &[]) == Verdict::Forbidden)
    }

    /// Whether the empty square `cell` is allowed to that seat, and no mark of its rival's
    /// could change that.
    #[inline]
    pub(crate) fn is_surely_allowed(&self, cell: Cell, turns: usize) -> bool {
        self.fouls_of(turns).is_none_or(|fouls| {
            let verdict = Verdict::of(self.makings(fouls, cell, &[]));
            matches!(verdict, Verdict::Five | Verdict::Allowed)
        })
    }

    /// Whether the side to move can mark `cell`, and not lose by it at once.
    #[inline]
    pub(crate) fn may_play(&self, cell: Cell) -> bool {
        self.board.is_free(cell) && !self.is_forbidden(cell, 0)
    }

    /// Every such square, in reading order.
    pub(crate) fn allowed_cells(&self) -> impl Iterator<Item = Cell> {
        let free = self.board.free_cells();
        free.filter(|&cell| !self.is_forbidden(cell, 0))
    }

    /// Whether there is any such square.
    #[inline]
    pub(crate) fn has_allowed_move(&self) -> bool {
        match self.is_restricted(0) {
            true => self.allowed_cells().next().is_some(),
            false => self.free_count() > 0,
        }
    }

    #[inline]
    fn fouls_of(&self, turns: usize) -> Option<Fouls> {
        self.fouls.filter(|it| it.black == self.seat_after(turns))
    }

    /// The verdict, with no doubt left, if Black also had the `supposed` stones.
    fn verdict(&self, fouls: Fouls, cell: Cell, supposed: &[Cell]) -> Verdict {
        let makings = self.makings(fouls, cell, supposed);
        let verdict = Verdict::of(makings);
        if verdict != Verdict::Doubtful {
            return verdict;
        }
        let supposed = [supposed, &[cell]].concat();
        let is_true_three = |&axis: &usize| {
            let stretch = self.board.axes()[axis].around(cell);
            // A pattern has its squares in the opposite order to a stretch.
            let [after, before] = makings[axis].three.map(usize::from);
            let squares = [stretch.centre - before, stretch.centre + after].into_iter();
            let mut squares = squares.filter(|&square| square != stretch.centre);
            squares.any(|it| self.verdict(fouls, stretch.cells[it], &supposed) == Verdict::Allowed)
        };
        match (0..4).filter(is_true_three).count() {
            0 | 1 => Verdict::Allowed,
            _ => Verdict::Forbidden,
        }
    }

    #[inline]
    fn makings(&self, fouls: Fouls, cell: Cell, supposed: &[Cell]) -> [Making; 4] {
        [0, 1, 2, 3].map(|axis| {
            let added = supposed.iter().map(|&stone| self.digit(stone, cell, axis));
            let pattern = self.patterns(cell, axis)[fouls.black] + added.sum::<Pattern>();
            fouls.makings[usize::from(pattern)]
        })
    }

    /// What a `stone` of its own adds to a seat's pattern of `cell`.
    fn digit(&self, stone: Cell, cell: Cell, axis: usize) -> Pattern {
        let stretch = self.board.axes()[axis].around(stone);
        let square = stretch.cells.iter().position(|&it| it == cell);
        square.map_or(0, |it| self.patterns[0][axis].digits(stretch)[it].own)
    }
}
