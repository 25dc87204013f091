//! The two opinions that alpha-beta needs: who stands better, and which moves
//! look best. Neither can make a proof wrong.

use crate::base::Cell;
use crate::shapes::Duel;

/// A source of opinions on the positions of one search.
pub(crate) trait Judge {
    /// By how many points the side to move seems to be ahead. 200 points
    /// multiply its odds of winning by e.
    fn lead(&mut self, duel: &Duel) -> i32;

    /// Its lead once it has moved on `cell`, if that can be told without moving.
    fn lead_after(&mut self, _duel: &Duel, _cell: Cell) -> Option<i32> {
        None
    }

    /// How promising each of `cells` looks. Only the differences mean anything.
    fn ordering_scores(&mut self, duel: &Duel, cells: &[Cell]) -> Vec<i16>;

    /// Hears that a move was taken back, which has left `duel`.
    fn taken_back(&mut self, _duel: &Duel) {}
}

/// Judges by the [ratings](crate::shapes::rating), which serve every length of line.
pub(super) struct RatingJudge;

impl Judge for RatingJudge {
    fn lead(&mut self, duel: &Duel) -> i32 {
        duel.lead()
    }

    fn ordering_scores(&mut self, duel: &Duel, cells: &[Cell]) -> Vec<i16> {
        let score = |&cell: &Cell| duel.ordering_score(cell);
        cells.iter().map(score).collect()
    }
}
