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

    /// Reads `human`, `human:Ada`, `human:Ada:#` or `human::#`.
    fn from_str(text: &str) -> Result<SeatChoice, ChoiceError> {
        let mut parts = text.splitn(3, ':');
        let mut choice = SeatChoice::of_kind(parts.next().unwrap_or("").parse()?);
        if let Some(name) = parts.next()
            && !name.is_empty()
        {
            choice.name = Some(name.parse()?);
        }
        if let Some(marker) = parts.next() {
            choice.marker = Some(marker.parse()?);
        }
        Ok(choice)
    }
}
