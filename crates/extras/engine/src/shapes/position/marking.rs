//! How a mark, or an edge of the board, changes the squares in line with it.

use super::super::chart::Neighbour;
use super::super::flat_board::FlatBoard;
use super::super::geometry::AxisId;
use super::super::pattern::{Digit, Goal};
use super::super::shape::Shape;
use super::super::threat::Threat;
use super::Position;
use crate::base::{Cell, Seat, zobrist};

impl<const SEATS: usize> Position<SEATS> {
    pub(super) fn see_edges(&mut self, cell: Cell) {
        let seats = self.seats();
        for axis in AxisId::ALL {
            let in_the_way = self.edge_pattern(cell, axis.index());
            let digit = Digit { own: 0, in_the_way };
            // With no marks, every seat sees the same.
            let read = |goal| read(&self.board, axis, cell, 0, goal);
            let shape = self.patterns[0][axis.index()].shape(in_the_way, read);
            let neighbour = Neighbour { cell, axis, digit };
            self.chart
                .update(&[neighbour], (None, seats), |_, _, _| shape);
            self.chart.forget();
        }
    }

    pub(super) fn mark(&mut self, marked: Cell) {
        let (mover, seats) = (self.turn, self.seats());
        self.board.set(marked, Some(mover));
        self.turn = self.seat_after(1);
        self.free -= 1;
        self.hash ^= zobrist::mark(marked, mover);

        let mut room = std::mem::take(&mut self.neighbours);
        let neighbours = self.neighbours_of(marked, &mut room);
        self.chart.fill(marked, seats);
        let mut note = |cell, seat, shape| {
            self.candidates
                .add_if((seat == mover) & (shape >= Shape::OpenTwo), cell);
            shape
        };
        match self.shapes {
            Some(shapes) => {
                self.chart
                    .update(neighbours, (Some(mover), seats), |it, seat, pattern| {
                        note(it.cell, seat, shapes[seat][usize::from(pattern)])
                    })
            }
            None => self
                .chart
                .update(neighbours, (Some(mover), seats), |it, seat, pattern| {
                    let read = |goal| read(&self.board, it.axis, it.cell, seat, goal);
                    note(
                        it.cell,
                        seat,
                        self.patterns[seat][it.axis.index()].shape(pattern, read),
                    )
                }),
        }
        self.neighbours = room;
    }

    /// What the mover could make on each empty square along `axis`, once it has a mark on
    /// `marked`: the shape along that axis, and the threat. `None` where lines are too
    /// long to tell that without the mark.
    pub(crate) fn foreseen(
        &self,
        marked: Cell,
        axis: usize,
    ) -> Option<impl Iterator<Item = (Shape, Threat)>> {
        let (mover, shapes) = (self.prospects(0), self.shapes?[self.turn]);
        let stretch = self.board.axes()[axis].around(marked);
        let squares = stretch
            .cells
            .iter()
            .zip(self.patterns[0][axis].digits(stretch));
        let empty = squares.filter(move |&(&cell, _)| self.board.is_free(cell) && cell != marked);
        Some(empty.map(move |(&cell, digit)| {
            let shape = shapes[usize::from(mover.pattern(cell, axis) + digit.own)];
            (shape, mover.threat_with(cell, axis, shape))
        }))
    }

    /// Lists in `room` the other empty squares in line with `marked`. A marked
    /// square is not kept up: by the time it is empty again, this move has
    /// been taken back too.
    #[inline]
    pub(crate) fn neighbours_of<'a>(
        &self,
        marked: Cell,
        room: &'a mut [Neighbour],
    ) -> &'a [Neighbour] {
        let mut count = 0;
        for (axis, patterns) in AxisId::ALL.into_iter().zip(&self.patterns[0]) {
            let stretch = self.board.axes()[axis.index()].around(marked);
            for (&cell, &digit) in stretch.cells.iter().zip(patterns.digits(stretch)) {
                room[count] = Neighbour { cell, axis, digit };
                count += usize::from(self.board.is_free(cell) & (cell != marked));
            }
        }
        &room[..count]
    }
}

/// Reads from the marks what `seat` would make on `cell`.
#[cold]
fn read(board: &FlatBoard, axis: AxisId, cell: Cell, seat: Seat, goal: Goal) -> Shape {
    let stretch = board.axes()[axis.index()].around(cell);
    let own = Some(seat);
    let is_usable = |cell: &Cell| [None, own].contains(&board.owner(*cell));
    let first = stretch.centre - stretch.before().take_while(is_usable).count();
    let last = stretch.centre + stretch.after().take_while(is_usable).count();
    if last - first + 1 < goal.length {
        return Shape::Nothing;
    }
    let is_owned = |&other: &Cell| other == cell || board.owner(other) == own;
    let owned: Vec<bool> = stretch.cells[first..=last].iter().map(is_owned).collect();
    Shape::of(&owned, stretch.centre - first, goal.length, goal.overline)
}
