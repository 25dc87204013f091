//! A square as one small number, which indexes a search's arrays.

use board::Size;
use square::Place;

/// A square, by its index in reading order. The largest board just fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell(u16);

const _: () = assert!(Size::MAX_SIDE * Size::MAX_SIDE <= 1 << u16::BITS);

impl Cell {
    pub(crate) fn at(place: Place, size: Size) -> Cell {
        Cell::numbered(place.y * size.width() + place.x)
    }

    pub(crate) fn all(area: usize) -> impl Iterator<Item = Cell> {
        (0..area).map(Cell::numbered)
    }

    pub(crate) fn numbered(index: usize) -> Cell {
        Cell(index as u16)
    }

    pub(crate) fn place(self, size: Size) -> Place {
        Place::new(self.index() % size.width(), self.index() / size.width())
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}
