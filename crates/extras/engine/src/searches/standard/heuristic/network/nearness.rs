//! Where a square lies from a recent move. Good moves tend to build on the
//! last ones, which a square's own views cannot tell.

use crate::base::Cell;
use crate::shapes::FlatBoard;

/// Distances from this one up are all alike.
const FAR: u8 = 5;

/// How many columns and rows lie between two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nearness(u8);

impl Nearness {
    /// One more than the greatest index.
    pub const INDICES: usize = (FAR as usize + 1).pow(2);

    /// Its place among the weights.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The column and row of every square, which spares a division.
pub(crate) struct Map(Vec<[u8; 2]>);

impl Map {
    pub(crate) fn of(board: &FlatBoard) -> Map {
        let (width, area) = (board.width(), board.area());
        let row = |y| (0..width).map(move |x| [x as u8, y as u8]);
        Map((0..area / width).flat_map(row).collect())
    }

    /// With no `mark` to be near, every square is far.
    #[inline]
    pub(crate) fn nearness(&self, cell: Cell, mark: Option<Cell>) -> Nearness {
        let [across, down] = mark.map_or([FAR; 2], |mark| {
            let (from, to) = (self.0[mark.index()], self.0[cell.index()]);
            [0, 1].map(|axis| from[axis].abs_diff(to[axis]).min(FAR))
        });
        Nearness(across.max(down) * (FAR + 1) + across.min(down))
    }
}
