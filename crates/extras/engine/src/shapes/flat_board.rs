//! The searches' copy of a board: who has each square, and which lie in line.
//!
//! It knows no more of the rules than that. What a search wants kept up as marks
//! come and go, such as patterns or counts, it keeps beside one of these.

use board::{Direction, Rules};

use super::geometry::Axis;
use crate::base::{Cell, Meter, Seat, Spent};

#[rustfmt::skip]
const KNIGHTS_MOVES: [(isize, isize); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub(crate) struct FlatBoard {
    width: usize,
    axes: [Axis; 4],
    /// By square, the seat that has it.
    owners: Vec<Option<u8>>,
}

impl FlatBoard {
    /// For a caller that does little more with each square than copy it.
    pub(crate) const SQUARES_PER_NODE: usize = 64;

    /// On each axis, `squares_per_node` squares count as one position. On the
    /// largest boards that alone can use up `meter`.
    pub(crate) fn empty(
        rules: Rules,
        squares_per_node: usize,
        meter: &mut Meter,
    ) -> Result<FlatBoard, Spent> {
        let mut axes: [Axis; 4] = Default::default();
        for (axis, direction) in axes.iter_mut().zip(Direction::ALL) {
            *axis = Axis::new(rules, direction, squares_per_node, meter)?;
        }
        Ok(FlatBoard {
            width: rules.size().width(),
            axes,
            owners: vec![None; rules.size().area()],
        })
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn area(&self) -> usize {
        self.owners.len()
    }

    pub(crate) fn axes(&self) -> &[Axis; 4] {
        &self.axes
    }

    pub(crate) fn owner(&self, cell: Cell) -> Option<Seat> {
        self.owners[cell.index()].map(Seat::from)
    }

    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.owners[cell.index()].is_none()
    }

    /// The empty squares, in reading order.
    pub(crate) fn free_cells(&self) -> impl Iterator<Item = Cell> {
        Cell::all(self.area()).filter(|&cell| self.is_free(cell))
    }

    /// Lists in `room` the squares that are a knight's move from `cell`, and have this `owner`.
    #[inline(always)]
    pub(crate) fn knights_moves<'a>(
        &self,
        cell: Cell,
        owner: Option<Seat>,
        room: &'a mut [Cell; 8],
    ) -> &'a [Cell] {
        let (width, mut count) = (self.width as isize, 0);
        let (x, owner) = (cell.index() % self.width, owner.map(|seat| seat as u8));
        for (across, down) in KNIGHTS_MOVES {
            let index = cell.index().wrapping_add_signed(down * width + across);
            let is_beside = x.wrapping_add_signed(across) < self.width;
            room[count % 8] = Cell::numbered(index);
            count += usize::from(is_beside & (self.owners.get(index) == Some(&owner)));
        }
        &room[..count]
    }

    pub(crate) fn set(&mut self, cell: Cell, owner: Option<Seat>) {
        self.owners[cell.index()] = owner.map(|seat| seat as u8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Limits;

    #[test]
    fn a_knights_move_stays_on_the_board() {
        let (size, meter) = ("5x4".parse().unwrap(), &mut Meter::start(Limits::nodes(99)));
        let mut board = FlatBoard::empty(Rules::usual(size), 1, meter).unwrap();
        let cell = |name: &str| Cell::at(name.parse().unwrap(), size);
        board.set(cell("c3"), Some(1));
        let from_e2 = |owner| {
            board
                .knights_moves(cell("e2"), owner, &mut Default::default())
                .to_vec()
        };
        assert_eq!(from_e2(None), [cell("c1"), cell("d4")]);
        assert_eq!(from_e2(Some(1)), [cell("c3")]);
    }
}
