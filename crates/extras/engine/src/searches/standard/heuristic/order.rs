//! The order in which moves are tried. Alpha-beta is only as good as that: it
//! stops at the first refutation, and reduces the moves that come late.

use crate::base::Cell;
use crate::shapes::Duel;

/// The depth that an ordinary move takes. Every depth is counted in these parts of a ply.
pub(super) const PLY: i16 = 32;

/// A square's history lies between minus this and this.
const MAX_HISTORY: i32 = 1024;
/// A result from this deep would replace a square's whole history.
const DECISIVE_DEPTH: i32 = 64 * PLY as i32;
/// No result counts for more than one from this deep.
const TELLING_DEPTH: i16 = 8 * PLY;

/// A move, and how it compares with the first choice.
#[derive(Clone, Copy, Debug)]
pub(super) struct RankedMove {
    pub(super) cell: Cell,
    /// How many moves were tried before it.
    pub(super) rank: usize,
    /// How far its ordering score is below the best of theirs.
    pub(super) score_gap: i16,
    /// How far the estimate of the position is below alpha.
    pub(super) behind: i16,
}

impl RankedMove {
    /// The first choice.
    pub(super) fn first(cell: Cell) -> RankedMove {
        RankedMove {
            cell,
            rank: 0,
            score_gap: 0,
            behind: 0,
        }
    }
}

/// The history heuristic: for each square and seat, how often it has lately
/// caused a cutoff. What works in one position tends to work in those like it.
pub(super) struct History(Vec<[i16; 2]>);

impl History {
    pub(super) fn new(area: usize) -> History {
        History(vec![[0; 2]; area])
    }

    /// Moves the history of `cell` up or down, the further the deeper the search.
    pub(super) fn update(&mut self, duel: &Duel, cell: Cell, depth: i16, refuted: bool) {
        let (goal, weight) = if refuted {
            (MAX_HISTORY, depth)
        } else {
            (-MAX_HISTORY, depth / 2)
        };
        let history = &mut self.0[cell.index()][duel.turn()];
        let weight = i32::from(weight.clamp(0, TELLING_DEPTH));
        *history += ((goal - i32::from(*history)) * weight / DECISIVE_DEPTH) as i16;
    }

    /// What the history of `cell` adds to its ordering score, from `-most` to `most`.
    #[inline]
    pub(super) fn bonus(&self, duel: &Duel, cell: Cell, most: i16) -> i16 {
        (i32::from(self.0[cell.index()][duel.turn()]) * i32::from(most) / MAX_HISTORY) as i16
    }
}

/// Yields moves, the highest score first, each with its gap to the highest.
/// Most positions need only their first move or two, so sorting would be waste.
pub(super) struct MovePicker {
    cells: Vec<Cell>,
    scores: Vec<i16>,
    top: i16,
}

impl MovePicker {
    pub(super) fn new(cells: Vec<Cell>, scores: Vec<i16>) -> MovePicker {
        let top = i16::MIN;
        MovePicker { cells, scores, top }
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }
}

impl Iterator for MovePicker {
    type Item = (Cell, i16);

    fn next(&mut self) -> Option<(Cell, i16)> {
        let most = self.scores.iter().copied().max()?;
        let index = self.scores.iter().position(|&score| score == most)?;
        self.scores.swap_remove(index);
        self.top = self.top.max(most);
        Some((self.cells.swap_remove(index), self.top - most))
    }
}
