use std::ops::Index;

use board::{Rules, RulesError};
use display::Marker;
use player::{Kind, Level};
use square::Mark;

use crate::{Name, Seat};

/// Two to six seats, no two with the same name or marker. A [`Mark`] indexes it.
///
/// ```
/// use game::{Seat, Table};
/// use player::{Computer, Human, Level};
/// use square::Mark;
///
/// let mut ada = Seat::new(Box::new(Human), "X".parse()?);
/// ada.name = "Ada".parse()?;
/// let rival = Seat::new(Box::new(Computer::new(Level::Easy)), "O".parse()?);
///
/// let table = Table::new(vec![ada, rival])?;
/// assert_eq!(table[Mark::FIRST].to_string(), "Ada (X)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Table {
    pub(crate) seats: Vec<Seat>,
}

/// Why somebody cannot be seated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// Too few players, or too many.
    #[error(transparent)]
    Count(#[from] RulesError),
    /// A name is empty, or too long.
    #[error("a name has 1 to 40 characters")]
    NameLength,
    /// A name could upset a terminal.
    #[error("a name cannot hold control characters")]
    ControlInName,
    /// Two players have this name.
    #[error("two players have the name {0}")]
    SameName(Name),
    /// Two players have this marker.
    #[error("two players have the marker {0}")]
    SameMarker(Marker),
}

impl Table {
    /// A table of `seats`, in order of play.
    pub fn new(seats: Vec<Seat>) -> Result<Table, TableError> {
        Rules::default().with_seats(seats.len())?;
        for (index, seat) in seats.iter().enumerate() {
            if seats[..index]
                .iter()
                .any(|other| other.marker == seat.marker)
            {
                return Err(TableError::SameMarker(seat.marker.clone()));
            }
            if seats[..index].iter().any(|other| other.name == seat.name) {
                return Err(TableError::SameName(seat.name.clone()));
            }
        }
        Ok(Table { seats })
    }

    /// The seats, in order.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The marker of each seat, in order.
    pub fn markers(&self) -> Vec<Marker> {
        self.seats.iter().map(|seat| seat.marker.clone()).collect()
    }

    pub(crate) fn has_human(&self) -> bool {
        self.seats.iter().any(Seat::is_human)
    }

    pub(crate) fn has_computer(&self, level: Level) -> bool {
        let kind = Some(Kind::Computer(level));
        self.seats.iter().any(|seat| seat.player.kind() == kind)
    }

    /// Puts a computer of `level` in the place of each computer.
    pub(crate) fn set_level(&mut self, level: Level) {
        for seat in &mut self.seats {
            if let Some(Kind::Computer(_)) = seat.player.kind() {
                seat.player = Kind::Computer(level).player();
            }
        }
    }
}

impl Index<Mark> for Table {
    type Output = Seat;

    fn index(&self, mark: Mark) -> &Seat {
        &self.seats[mark.seat()]
    }
}
