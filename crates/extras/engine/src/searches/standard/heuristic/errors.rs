//! How wrong the judge has lately been, by the move that came just before.
//!
//! One search meets the same move in many positions that are much alike. Where looking
//! further kept showing that the judge overrates it, it will do so the next time too.
//! This is known as *correction history*.

use super::order::PLY;
use crate::base::{Cell, Score, Seat};

/// A mean is kept in these parts of a point.
const PARTS: i32 = 256;
/// A greater error is a tactic, which says little about other positions.
const MAX_ERROR: i32 = 200;
/// So is a score beyond this.
const MAX_SCORE: i32 = 1000;
/// Each ply of a search, up to the second number, makes it one part in the first of the mean.
const WEIGHT: (i32, i16) = (128, 12);

/// A move, and the seat that is to answer it.
pub(super) type Situation = (Cell, Seat);

/// For each situation, a running mean of the search's score less the judge's.
pub(super) struct Errors(Vec<[i32; 2]>);

impl Errors {
    pub(super) fn new(area: usize) -> Errors {
        Errors(vec![[0; 2]; area])
    }

    /// So many `percent` of the points that the judge seems to leave out.
    #[inline]
    pub(super) fn correction(&self, (last, seat): Situation, percent: i16) -> i32 {
        self.0[last.index()][seat] * i32::from(percent) / (100 * PARTS)
    }

    /// Takes in that a search of `depth` found `score`, where the judge had said `judged`.
    pub(super) fn learn(
        &mut self,
        (last, seat): Situation,
        judged: Score,
        score: Score,
        depth: i16,
    ) {
        if score.points().abs() < MAX_SCORE {
            let error = (score.points() - judged.points()).clamp(-MAX_ERROR, MAX_ERROR);
            let weight = i32::from((depth / PLY + 1).clamp(0, WEIGHT.1));
            let mean = &mut self.0[last.index()][seat];
            *mean += (error * PARTS - *mean) * weight / WEIGHT.0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_error_is_learned_for_its_own_move_and_seat_alone() {
        let cells: Vec<Cell> = Cell::all(2).collect();
        let (mut errors, points) = (Errors::new(2), Score::estimate);
        for _ in 0..100 {
            errors.learn((cells[0], 1), points(30), points(-50), 8 * PLY);
            errors.learn((cells[1], 1), points(30), Score::win(9), 8 * PLY);
        }
        assert_eq!(errors.correction((cells[0], 1), 100), -79);
        assert_eq!(errors.correction((cells[0], 1), 50), -39);
        assert_eq!(errors.correction((cells[0], 0), 100), 0);
        assert_eq!(errors.correction((cells[1], 1), 100), 0);
    }
}
