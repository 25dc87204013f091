//! The order in which moves are tried. Alpha-beta is only as good as that: it
//! stops at the first refutation, and reduces the moves that come late.

use crate::base::{Cell, zobrist};
use crate::shapes::{Duel, Threat};

/// The depth that an ordinary move takes. Every depth is counted in these parts of a ply.
pub(super) const PLY: i16 = 32;

/// A history lies between minus this and this.
const MAX_HISTORY: i32 = 1024;
/// A result from this deep would replace a whole history.
const DECISIVE_DEPTH: i32 = 32 * PLY as i32;
/// No result counts for more than one from this deep.
const TELLING_DEPTH: i16 = 8 * PLY;
/// How many histories are kept. Two that share a slot only spoil the order a little.
const SLOTS: usize = 1 << 15;
/// The slots of two pairs of threats lie this far apart, which leaves room for 15x15.
const STRIDE: usize = 227;
/// A move whose ordering score is further below the best is not worth the look-ups.
const HOPELESS_GAP: i16 = 320;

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
    /// The first choice.
    pub(super) fn first(cell: Cell) -> RankedMove {
        RankedMove {
            cell,
            rank: 0,
            score_gap: 0,
        }
    }
}

/// The history heuristic: how often each move has lately caused a cutoff. What works in
/// one position tends to work in those like it. A move has one history for each move that
/// it can answer, and one for each pair of threats that the two seats can have on its square.
pub(super) struct History(Vec<i16>);

impl History {
    pub(super) fn new() -> History {
        History(vec![0; SLOTS])
    }

    /// Moves the histories of `cell` up or down, the further the deeper the search.
    pub(super) fn update(&mut self, duel: &Duel, cell: Cell, depth: i16, refuted: bool) {
        let weight = i32::from(depth.clamp(0, TELLING_DEPTH) + PLY / 2);
        let (goal, weight) = match refuted {
            true => (MAX_HISTORY, weight),
            false => (-MAX_HISTORY, weight / 2),
        };
        for slot in slots(duel)(cell) {
            let history = &mut self.0[slot];
            *history += ((goal - i32::from(*history)) * weight / DECISIVE_DEPTH) as i16;
        }
    }

    /// Adds to the ordering score of each of `cells`, or takes from it, at `most` so much for each history.
    pub(super) fn add_to(&self, scores: &mut [i16], duel: &Duel, cells: &[Cell], most: i16) {
        let (slots_of, histories) = (slots(duel), &self.0[..SLOTS]);
        let least = scores.iter().max().map_or(0, |top| top - HOPELESS_GAP);
        for (score, &cell) in scores
            .iter_mut()
            .zip(cells)
            .filter(|(score, _)| **score >= least)
        {
            let [first, second] = slots_of(cell).map(|slot| i32::from(histories[slot]));
            *score += ((first + second) * i32::from(most) / MAX_HISTORY) as i16;
        }
    }
}

/// Where the histories of a move are.
#[inline]
fn slots(duel: &Duel) -> impl Fn(Cell) -> [usize; 2] {
    let (mover, rival, turn) = (duel.mover(), duel.rival(), duel.turn());
    let last = duel
        .marked_ago(1)
        .map_or(0, |last| zobrist::mark(last, turn) as usize % SLOTS);
    let start = zobrist::question(turn, 0) as usize % SLOTS;
    move |cell| {
        let threats = mover.threat(cell) as usize * Threat::COUNT + rival.threat(cell) as usize;
        [last, start + STRIDE * threats].map(|first| (first + cell.index()) % SLOTS)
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
