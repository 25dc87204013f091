use std::fmt;
use std::str::FromStr;

use board::{Rules, RulesError};
use display::{Marker, MarkerError};
use game::{Name, NameError, Seat, Table, TableError};

use crate::{Kind, KindError};

/// A seat as somebody asks for one, `KIND[:NAME[:MARKER]]`. What they leave out
/// depends on the other seats, so it is settled by [`SeatChoice::table`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatChoice {
    /// Who is to choose the moves.
    pub kind: Kind,
    /// With none, the seat is named after its marker.
    pub name: Option<Name>,
    /// With none, it gets the first of the usual ones that nobody chose.
    pub marker: Option<Marker>,
}

/// Which part of `KIND[:NAME[:MARKER]]` will not do, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChoiceError {
    /// The first.
    #[error(transparent)]
    Kind(#[from] KindError),
    /// The second.
    #[error(transparent)]
    Name(#[from] NameError),
    /// The third.
    #[error(transparent)]
    Marker(#[from] MarkerError),
}

impl SeatChoice {
    /// A seat with no name or marker of its own.
    pub fn of_kind(kind: Kind) -> SeatChoice {
        SeatChoice {
            kind,
            name: None,
            marker: None,
        }
    }

    /// What would bring `seat` back; `None` for a player from outside.
    pub fn of(seat: &Seat) -> Option<SeatChoice> {
        Some(SeatChoice {
            kind: Kind::of(seat)?,
            name: (!seat.is_unnamed()).then(|| seat.name.clone()),
            marker: Some(seat.marker.clone()),
        })
    }

    /// Reads a seat, or the name alone of a human.
    pub fn read(text: &str) -> Result<SeatChoice, ChoiceError> {
        match text.parse() {
            Err(ChoiceError::Kind(_))
                if !text.contains(':') && !text.starts_with(char::is_numeric) =>
            {
                format!("human:{text}").parse()
            }
            read => read,
        }
    }

    /// Reads `Mia Dad`, `Mia and Dad`, `Mia Rose, Dad` or `human:Ada easy`.
    pub fn read_all(text: &str) -> Result<Vec<SeatChoice>, ChoiceError> {
        let is_listed = text.contains(", ");
        let parts =
            text.split(|it: char| it == ',' && is_listed || it.is_whitespace() && !is_listed);
        let parts = parts
            .map(|it| it.trim().trim_start_matches("and "))
            .filter(|it| !["", "and", "vs"].contains(it));
        parts.map(SeatChoice::read).collect()
    }

    /// Seats `choices` in order.
    pub fn table(choices: &[SeatChoice]) -> Result<Table, TableError> {
        let mut spare_markers = Marker::usual();
        for choice in choices {
            spare_markers.retain(|marker| choice.marker.as_ref() != Some(marker));
        }
        if choices.len() > Rules::MAX_SEATS {
            return Err(RulesError::SeatsOutOfRange(choices.len()).into());
        }

        let mut seats = Vec::new();
        for choice in choices {
            let marker = match &choice.marker {
                Some(marker) => marker.clone(),
                None => spare_markers.remove(0), // There is a usual one for each seat.
            };
            let mut seat = Seat::new(choice.kind.player(), marker);
            if let Some(name) = &choice.name {
                seat.name = name.clone();
            }
            seats.push(seat);
        }
        Table::new(seats)
    }
}

impl FromStr for SeatChoice {
    type Err = ChoiceError;

    /// Reads `human`, `human:Ada`, `human:Ada:#` or `human::#`. A name may hold a colon if a marker follows.
    fn from_str(text: &str) -> Result<SeatChoice, ChoiceError> {
        let (kind, rest) = text.split_once(':').unwrap_or((text, ""));
        let (name, marker) = match (rest.strip_suffix("::"), rest.rsplit_once(':')) {
            (Some(name), _) => (name, Some(":")),
            (None, Some((name, marker))) => (name, Some(marker)),
            (None, None) => (rest, None),
        };
        Ok(SeatChoice {
            kind: kind.parse()?,
            name: (!name.is_empty()).then(|| name.parse()).transpose()?,
            marker: marker.map(str::parse).transpose()?,
        })
    }
}

impl fmt::Display for SeatChoice {
    /// As it is read.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name.as_ref().map(Name::to_string).unwrap_or_default();
        match &self.marker {
            Some(marker) => write!(f, "{}:{name}:{marker}", self.kind),
            None if name.is_empty() => write!(f, "{}", self.kind),
            None => write!(f, "{}:{name}", self.kind),
        }
    }
}
