//! Gravity: a mark falls to the lowest free square of its column.

use square::Place;

use crate::{Board, MoveError, Variant};

impl Board {
    /// The lowest free square of `column`, counted from 0: where a mark lands
    /// under gravity. `None` if the column is full, or off the board.
    pub fn landing_place(&self, column: usize) -> Option<Place> {
        // Row 0 is the top, so `rev` goes from the bottom up.
        for y in (0..self.size().height()).rev() {
            let place = Place::new(column, y);
            if self.size().contains(place) && self.mark_at(place).is_none() {
                return Some(place);
            }
        }
        None
    }

    /// Where a mark would land in each column that is not full.
    pub(crate) fn landing_places(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for column in 0..self.size().width() {
            if let Some(place) = self.landing_place(column) {
                places.push(place);
            }
        }
        places
    }

    /// Refuses a free square from which a mark would fall.
    pub(crate) fn check_gravity(&self, place: Place) -> Result<(), MoveError> {
        if self.would_fall_from(place)
            && let Some(landing) = self.landing_place(place.x)
        {
            return Err(MoveError::WouldFall(place, landing));
        }
        Ok(())
    }

    /// Whether there is gravity, and an empty square just below `place`.
    pub(crate) fn would_fall_from(&self, place: Place) -> bool {
        let below = Place::new(place.x, place.y + 1);
        self.rules().variant() == Variant::Gravity
            && self.size().contains(below)
            && self.mark_at(below).is_none()
    }
}
