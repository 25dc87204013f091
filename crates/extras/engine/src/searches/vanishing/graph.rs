//! Every position of a game of vanishing, and the moves between them.
//!
//! A position is the squares of the marks on the board, oldest first. The seats
//! move in turn, so that says whose each is: the newest is never the mover's.
//! Positions are numbered with no gaps, so a list can hold something for each.

use board::Board;

use crate::base::{Cell, marks_by_age};

/// More marks than this make more positions than any memory holds.
const MAX_MARKS: usize = 12;

/// The squares of the marks, oldest first.
#[derive(Clone, Copy)]
pub(super) struct Position {
    squares: [u8; MAX_MARKS],
    count: usize,
}

impl Position {
    pub(super) fn of(board: &Board) -> Position {
        let mut position = Position {
            squares: [0; MAX_MARKS],
            count: 0,
        };
        for (place, _) in marks_by_age(board) {
            position.squares[position.count] = Cell::at(place, board.size()).index() as u8;
            position.count += 1;
        }
        position
    }

    fn marks(&self) -> &[u8] {
        &self.squares[..self.count]
    }
}

/// The positions of one set of rules.
pub(super) struct Graph {
    area: usize,
    /// The most marks on the board.
    full: usize,
    /// By how many marks a position has, the number of the first such. The last
    /// is how many positions there are.
    firsts: Vec<usize>,
}

impl Graph {
    /// `None` if the positions are too many to number.
    pub(super) fn new(area: usize, length: usize) -> Option<Graph> {
        if area > 1 << u8::BITS || 2 * length > MAX_MARKS {
            return None;
        }
        let (mut firsts, mut count) = (vec![0_usize], 1_usize);
        for marks in 0..=2 * length {
            firsts.push(firsts[marks].checked_add(count)?);
            count = count.checked_mul(area - marks)?;
        }
        Some(Graph {
            area,
            full: 2 * length,
            firsts,
        })
    }

    pub(super) fn count(&self) -> usize {
        self.firsts[self.full + 1]
    }

    /// Each mark is a digit: which it took of the squares that older marks left.
    pub(super) fn number_of(&self, position: &Position) -> usize {
        let (marks, mut number) = (position.marks(), 0);
        for (age, &square) in marks.iter().enumerate() {
            let passed = marks[..age].iter().filter(|&&older| older < square).count();
            number = number * (self.area - age) + usize::from(square) - passed;
        }
        self.firsts[marks.len()] + number
    }

    /// The reverse of [`Graph::number_of`].
    pub(super) fn numbered(&self, number: usize) -> Position {
        let count = self.firsts.partition_point(|&first| first <= number) - 1;
        let (mut squares, mut rest) = ([0; MAX_MARKS], number - self.firsts[count]);
        for age in (0..count).rev() {
            let digit = (rest % (self.area - age)) as u8;
            rest /= self.area - age;
            squares[age] = digit;
            for newer in &mut squares[age + 1..count] {
                *newer += u8::from(*newer >= digit);
            }
        }
        Position { squares, count }
    }

    /// The legal moves. The mark that is about to vanish is still in the way.
    fn free(&self, position: Position) -> impl Iterator<Item = u8> {
        let squares = (0..self.area).map(|square| square as u8);
        squares.filter(move |square| !position.marks().contains(square))
    }

    pub(super) fn after(&self, mut position: Position, square: u8) -> Position {
        if position.count == self.full {
            position.squares.copy_within(1.., 0);
            position.count -= 1;
        }
        position.squares[position.count] = square;
        position.count += 1;
        position
    }

    pub(super) fn successors(&self, position: Position) -> impl Iterator<Item = Position> {
        self.free(position)
            .map(move |square| self.after(position, square))
    }

    /// The last move took no mark away, or took one from a square that is now free.
    pub(super) fn predecessors(&self, position: Position) -> impl Iterator<Item = Position> {
        let mut shorter = position;
        shorter.count = position.count.saturating_sub(1);
        let shorter = (position.count > 0).then_some(shorter);
        let emptied = self
            .free(position)
            .take_while(move |_| position.count == self.full);
        shorter.into_iter().chain(emptied.map(move |square| {
            let mut earlier = position;
            earlier.squares.copy_within(..MAX_MARKS - 1, 1);
            earlier.squares[0] = square;
            earlier
        }))
    }

    /// The squares of the seat that moved last, if it has all its marks.
    pub(super) fn newest_squares(&self, position: &Position) -> Option<SquareSet> {
        let mut squares = SquareSet::default();
        for &square in position.marks().iter().rev().step_by(2) {
            squares.add(square.into());
        }
        (position.count + 1 >= self.full).then_some(squares)
    }
}

/// A set of squares.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct SquareSet([u64; 4]);

impl SquareSet {
    pub(super) fn add(&mut self, square: usize) {
        self.0[square / 64] |= 1 << (square % 64);
    }
}
