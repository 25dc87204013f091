use board::{Board, Rules, Variant};
use square::Place;

/// A mark falls to the lowest free square of its column.
pub struct Gravity;

impl Variant for Gravity {
    fn name(&self) -> &'static str {
        "gravity"
    }

    fn describe(&self, rules: Rules) -> String {
        let (size, goal) = (rules.size(), rules.goal());
        format!("Gravity on {size}: marks fall down their column; {goal}.")
    }

    fn check_set_up(&self, board: &Board) -> Result<(), String> {
        for &(place, _) in board.set_up_marks() {
            if !self.allows(board, place) {
                return Err(format!(
                    "the mark at {place} has an empty square below it, which gravity does not allow"
                ));
            }
        }
        Ok(())
    }

    fn allows(&self, board: &Board, place: Place) -> bool {
        let below = Place::new(place.x, place.y + 1);
        !board.size().contains(below) || board.mark_at(below).is_some()
    }

    fn why_not(&self, _board: &Board, _place: Place) -> String {
        "a mark cannot stay there: it falls to the lowest free square of its column".to_owned()
    }

    // A column with a free square has a lowest one.
    fn has_move(&self, board: &Board) -> bool {
        board.free_count() > 0
    }
}

/// What a [`Board`] can be asked under gravity.
pub trait GravityBoard {
    /// The lowest free square of `column`, counted from 0: where a mark lands.
    /// `None` if the column is full, or off the board.
    fn landing_place(&self, column: usize) -> Option<Place>;

    /// Where a mark would land in each column that is not full, from the left.
    fn landing_places(&self) -> Vec<Place>;
}

impl GravityBoard for Board {
    fn landing_place(&self, column: usize) -> Option<Place> {
        // Row 0 is the top, so `rev` goes from the bottom up.
        let rows = (0..self.size().height()).rev();
        let mut places = rows.map(|y| Place::new(column, y));
        places.find(|&place| self.size().contains(place) && self.mark_at(place).is_none())
    }

    fn landing_places(&self) -> Vec<Place> {
        let columns = 0..self.size().width();
        columns.filter_map(|x| self.landing_place(x)).collect()
    }
}
