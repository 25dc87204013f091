use std::ops::Index;

use board::{Rules, RulesError};
use display::Marker;
use player::{Kind, Level};
use square::Mark;

use crate::{Entrant, Name, Seat};

/// Two to six seats, no two with the same name or marker. A [`Mark`] indexes it.
///
/// ```
/// use game::{Entrant, Table};
/// use player::Human;
/// use square::Mark;
///
/// let mut ada = Entrant::new(Box::new(Human));
/// ada.name = Some("Ada".parse()?);
/// ada.marker = Some("O".parse()?);
///
/// let table = Table::new(vec![ada, Entrant::new(Box::new(Human))])?;
/// assert_eq!(table[Mark::FIRST].to_string(), "Ada (O)");
/// assert_eq!(table[Mark::SECOND].to_string(), "X");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Table {
    seats: Vec<Seat>,
}

/// Why somebody cannot be seated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// Too few players, or too many.
    #[error(transparent)]
    Count(#[from] RulesError),
    /// A name is empty, or too long.
    #[error("a name has 1 to {} characters", Name::MAX_LENGTH)]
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
    /// Seats `entrants`, in order.
    pub fn new(entrants: Vec<Entrant>) -> Result<Table, TableError> {
        Rules::default().with_seats(entrants.len())?;
        let mut spare = Marker::usual();
        spare.retain(|usual| entrants.iter().all(|e| e.marker.as_ref() != Some(usual)));

        let mut seats: Vec<Seat> = Vec::new();
        for Entrant {
            player,
            name,
            marker,
        } in entrants
        {
            let marker = marker.unwrap_or_else(|| spare.remove(0));
            let name = name.unwrap_or_else(|| Name::of_marker(&marker));
            if seats.iter().any(|seat| seat.marker == marker) {
                return Err(TableError::SameMarker(marker));
            }
            if seats.iter().any(|seat| seat.name == name) {
                return Err(TableError::SameName(name));
            }
            seats.push(Seat {
                name,
                marker,
                player,
            });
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

    pub(crate) fn seat_mut(&mut self, mark: Mark) -> &mut Seat {
        &mut self.seats[mark.seat()]
    }

    pub(crate) fn has_human(&self) -> bool {
        self.seats.iter().any(Seat::is_human)
    }

    /// The level of the strongest computer; `None` if there is no computer.
    pub(crate) fn top_level(&self) -> Option<Level> {
        self.seats.iter().filter_map(level_of).max()
    }

    /// Puts a computer of `level` in the place of each computer.
    pub(crate) fn set_level(&mut self, level: Level) {
        for seat in self
            .seats
            .iter_mut()
            .filter(|seat| level_of(seat).is_some())
        {
            seat.player = Kind::Computer(level).player();
        }
    }
}

fn level_of(seat: &Seat) -> Option<Level> {
    match seat.kind()? {
        Kind::Computer(level) => Some(level),
        _ => None,
    }
}

impl Index<Mark> for Table {
    type Output = Seat;

    fn index(&self, mark: Mark) -> &Seat {
        &self.seats[mark.seat()]
    }
}
