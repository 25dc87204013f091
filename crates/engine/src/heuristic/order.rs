//! The order in which moves are tried. Alpha-beta is only as good as that: it
//! stops at the first refutation, and reduces the moves that come late.

use super::duel::Duel;
use super::geometry::Cell;

/// The most that a square's history adds to its ordering score, or takes from it.
const MOST_HISTORY: i16 = 70;
/// History is kept in finer steps than an ordering score.
const STEPS: i16 = 16;
/// A result from this deep would replace a square's whole history.
const DECISIVE_DEPTH: i32 = 512;

/// A move, and how it compares with the first choice.
#[derive(Clone, Copy, Debug)]
pub(super) struct RankedMove {
    pub(super) cell: Cell,
    /// How many moves were tried before it.
    pub(super) rank: usize,
    /// How far its ordering score is below the best of theirs.
    pub(super) score_gap: i16,
}

impl RankedMove {
    /// A move that is judged by its rank alone.
    pub(super) fn by_rank(cell: Cell, rank: usize) -> RankedMove {
        RankedMove {
            cell,
            rank,
            score_gap: 0,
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
        let most = MOST_HISTORY * STEPS;
        let (goal, weight) = if refuted {
            (most, depth)
        } else {
            (-most, depth / 2)
        };
        let history = &mut self.0[cell.index()][duel.turn()];
        let step = i32::from(goal - *history) * i32::from(weight.clamp(0, 64)) / DECISIVE_DEPTH;
        *history += step as i16;
    }

    /// The moves of `duel`, starting with the one that the table holds.
    pub(super) fn move_picker(&self, duel: &Duel, hash_move: Option<Cell>) -> MovePicker {
        let seat = duel.turn();
        let score = |cell: Cell| match hash_move {
            Some(hash_move) if hash_move == cell => i16::MAX,
            _ => duel.ordering_score(cell) + self.0[cell.index()][seat] / STEPS,
        };
        let cells = duel.moves();
        let scores = cells.iter().map(|&cell| score(cell)).collect();
        MovePicker { cells, scores }
    }
}

/// Yields moves, the highest score first. Most positions need only their first
/// move or two, so sorting would be waste.
pub(super) struct MovePicker {
    cells: Vec<Cell>,
    scores: Vec<i16>,
}

impl MovePicker {
    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }
}

impl Iterator for MovePicker {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let most = self.scores.iter().copied().max()?;
        let index = self.scores.iter().position(|&score| score == most)?;
        self.scores.swap_remove(index);
        Some(self.cells.swap_remove(index))
    }
}
