use std::fmt;
use std::ops::Index;

use board::{Rules, RulesError};
use display::Marker;
use player::Player;
use square::Mark;

use crate::Name;

/// A place at the table. Its fields are public because none can hold a bad value.
#[derive(Clone)]
pub struct Seat {
    /// Who chooses the moves.
    pub player: Box<dyn Player>,
    /// What stands for the player's marks.
    pub marker: Marker,
    /// What the player is called.
    pub name: Name,
}

/// Two to six seats, no two with the same name or marker.
#[derive(Clone)]
pub struct Table {
    seats: Vec<Seat>,
}

/// Why somebody cannot be seated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    /// The rules do not allow so many players.
    #[error(transparent)]
    Count(#[from] RulesError),
    /// Two players have this name.
    #[error("two players have the name {0}")]
    SameName(Name),
    /// Two players have this marker.
    #[error("two players have the marker {0}")]
    SameMarker(Marker),
    /// The board has this many seats, and the table another number.
    #[error("the position is for {0} players")]
    BoardIsFor(usize),
}

impl Seat {
    /// A seat for `player`, who is named after `marker`.
    pub fn new(player: Box<dyn Player>, marker: Marker) -> Seat {
        let name = Name::from(&marker);
        Seat {
            player,
            marker,
            name,
        }
    }

    /// Whether it has no name but its marker.
    pub fn is_unnamed(&self) -> bool {
        self.name == Name::from(&self.marker)
    }
}

impl fmt::Display for Seat {
    /// `Ada (X)`, or just `X` if that is the name too.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_unnamed() {
            write!(f, "{}", self.name)
        } else {
            write!(f, "{} ({})", self.name, self.marker)
        }
    }
}

impl Table {
    /// A table of `seats`, in order of play.
    pub fn new(seats: Vec<Seat>) -> Result<Table, TableError> {
        Rules::default().with_seats(seats.len())?;
        // Compare each seat with those before it.
        for (index, seat) in seats.iter().enumerate() {
            let before = &seats[..index];
            if before.iter().any(|other| other.marker == seat.marker) {
                return Err(TableError::SameMarker(seat.marker.clone()));
            }
            if before.iter().any(|other| other.name == seat.name) {
                return Err(TableError::SameName(seat.name.clone()));
            }
        }
        Ok(Table { seats })
    }

    /// The seats, in order.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The marker of each seat.
    pub fn markers(&self) -> Vec<Marker> {
        self.seats.iter().map(|seat| seat.marker.clone()).collect()
    }

    /// The name of each seat.
    pub fn names(&self) -> Vec<String> {
        Vec::from_iter(self.seats.iter().map(|seat| seat.name.to_string()))
    }

    pub(crate) fn check_fits(&self, rules: Rules) -> Result<(), TableError> {
        if self.seats.len() != rules.seats() {
            return Err(TableError::BoardIsFor(rules.seats()));
        }
        Ok(())
    }

    pub(crate) fn player_mut(&mut self, mark: Mark) -> &mut dyn Player {
        self.seats[mark.seat()].player.as_mut()
    }
}

// `Index` is what square brackets use, so this lets us write `table[mark]`.
impl Index<Mark> for Table {
    type Output = Seat;

    fn index(&self, mark: Mark) -> &Seat {
        &self.seats[mark.seat()]
    }
}
