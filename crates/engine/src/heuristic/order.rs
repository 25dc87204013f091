//! The order in which moves are tried. Alpha-beta is only as good as that: it
//! stops at the first refutation, and skims the moves that come late.

use super::duel::Duel;
use super::geometry::Cell;

/// The most that a square's record adds to its urge, or takes from it.
const MOST_RECORD: i16 = 70;
/// A record is kept in finer steps than an urge.
const STEPS: i16 = 16;
/// A result from this deep would replace a square's whole record.
const DECISIVE_DEPTH: i32 = 512;

/// A move, and how it compares with the first choice.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) cell: Cell,
    /// How many moves were tried before it.
    pub(super) rank: usize,
    /// How much less urgent it is than the most urgent of those.
    pub(super) shortfall: i16,
}

impl Candidate {
    /// A move that is judged by its rank alone.
    pub(super) fn ranked(cell: Cell, rank: usize) -> Candidate {
        Candidate {
            cell,
            rank,
            shortfall: 0,
        }
    }
}

/// For each square and seat, how often it has lately refuted a move. What
/// works in one position tends to work in those like it.
pub(super) struct History(Vec<[i16; 2]>);

impl History {
    pub(super) fn new(area: usize) -> History {
        History(vec![[0; 2]; area])
    }

    /// Moves the record of `cell` up or down, the further the deeper the search.
    pub(super) fn note(&mut self, duel: &Duel, cell: Cell, depth: i16, refuted: bool) {
        let most = MOST_RECORD * STEPS;
        let (goal, weight) = if refuted {
            (most, depth)
        } else {
            (-most, depth / 2)
        };
        let record = &mut self.0[cell.index()][duel.turn().seat()];
        let step = i32::from(goal - *record) * i32::from(weight.clamp(0, 64)) / DECISIVE_DEPTH;
        *record += step as i16;
    }

    /// The moves of `duel`, starting with `hint`.
    pub(super) fn agenda(&self, duel: &Duel, hint: Option<Cell>) -> Agenda {
        let seat = duel.turn().seat();
        let urge = |cell: Cell| match hint {
            Some(hint) if hint == cell => i16::MAX,
            _ => duel.urge(cell) + self.0[cell.index()][seat] / STEPS,
        };
        let cells = duel.moves();
        let urges = cells.iter().map(|&cell| urge(cell)).collect();
        Agenda { cells, urges }
    }
}

/// Yields moves, the most urgent first. Most positions need only their first
/// move or two, so sorting would be waste.
pub(super) struct Agenda {
    cells: Vec<Cell>,
    urges: Vec<i16>,
}

impl Agenda {
    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }
}

impl Iterator for Agenda {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let most = self.urges.iter().copied().max()?;
        let index = self.urges.iter().position(|&urge| urge == most)?;
        self.urges.swap_remove(index);
        Some(self.cells.swap_remove(index))
    }
}
