//! Reads the open lines of a board.
//!
//! A line is *open* to a seat while nobody else has a mark in it. A window slides
//! along the stretches of each row, column and diagonal that lie near a mark, and
//! keeps running counts. So a long winning line costs no more than a short one.

use board::{Board, Direction, Rules, Size, View};
use square::{Mark, Place};

use super::super::cell::Cell;
use super::super::marks::{Seat, vanishing_within};
use super::super::overline::Overline;
use super::super::sort;

/// What an open line with `count` marks adds to each of its squares. Building counts
/// for more than spoiling.
fn worth(is_own: bool, count: i32) -> i32 {
    let weight = if is_own { 3 } else { 2 };
    weight * count * count
}

/// What the open lines that hold a mark come to.
#[derive(Clone, Debug)]
pub(crate) struct Lines {
    /// The empty squares that would complete a line, and whose, in order. They
    /// need not be legal moves.
    pub(super) completing: Vec<(Mark, Place)>,
    /// Those that would make a line too long to win.
    pub(super) overlong: Vec<(Mark, Place)>,
    /// By square.
    pub(super) promise: Vec<i32>,
    /// The squares that have any.
    pub(super) promising: Vec<Place>,
}

impl Lines {
    pub(super) fn none(size: Size) -> Lines {
        Lines {
            completing: Vec::new(),
            overlong: Vec::new(),
            promise: vec![0; size.area()],
            promising: Vec::new(),
        }
    }

    /// Reads `board`, which has these `marks`, oldest first.
    pub(super) fn read(
        board: &Board,
        marks: &[(Place, Mark)],
        misses: &mut dyn FnMut(Direction) -> bool,
    ) -> Lines {
        let (rules, size, fading) = (
            board.rules(),
            board.size(),
            vanishing_within(board, 1).len(),
        );
        let lengths = Direction::ALL.map(|direction| rules.line_length(direction));
        let mut lines = Lines::none(size);
        let overlines = Vec::from_iter(rules.marks().map(|mark| Overline::of(board, mark)));
        let mut stretch = Vec::new();
        for (direction, length) in Direction::ALL.into_iter().zip(lengths) {
            let view = View::new(size, direction);
            // With many marks it asks about every column, and else as it meets them.
            let ask_first = |_| (marks.len() >= view.width()).then(|| misses(direction));
            let mut is_missed: Vec<Option<bool>> = (0..view.width()).map(ask_first).collect();
            let mut seen = Vec::with_capacity(marks.len());
            for (age, &(place, mark)) in marks.iter().enumerate() {
                let (column, row) = locate(place, size, direction);
                if !*is_missed[column].get_or_insert_with(|| misses(direction)) && age >= fading {
                    seen.push((column as u16, row as u16, mark.seat() as u16));
                }
            }
            sort::by_key(&mut seen, |it| i32::from(it.0) << 8 | i32::from(it.1));
            for near in seen.chunk_by(|a, b| a.0 == b.0 && usize::from(b.1 - a.1) < 2 * length - 1)
            {
                let (column, first, last) = (near[0].0, near[0].1, near[near.len() - 1].1);
                let mut marked = near.iter().peekable();
                let rows =
                    (usize::from(first) + 1).saturating_sub(length)..usize::from(last) + length;
                stretch.clear();
                stretch.extend(rows.filter_map(|row| {
                    let seat = marked
                        .next_if(|it| usize::from(it.1) == row)
                        .map(|it| it.2.into());
                    Some((view.place_at(column.into(), row)?, seat))
                }));
                lines.slide_along(&stretch, length, &overlines, board);
            }
        }
        let in_order = |it: &(Mark, Place)| it.0.seat() * size.area() + size.number_of(it.1);
        sort::by_key(&mut lines.completing, |it| in_order(it) as i32);
        lines.completing.dedup();
        lines
    }

    /// Makes sure that none of `places` is taken for a square that is like any other.
    pub(super) fn set_apart(&mut self, places: &[Place], size: Size) {
        for &place in places {
            let promise = &mut self.promise[Cell::at(place, size).index()];
            if *promise == 0 {
                *promise = 1;
                self.promising.push(place);
            }
        }
    }

    /// Whether `mark` on the empty square `place` would complete a line.
    pub(crate) fn completes(&self, mark: Mark, place: Place) -> bool {
        self.completing.binary_search(&(mark, place)).is_ok()
    }

    /// On how many squares it would.
    pub(crate) fn completions(&self, mark: Mark) -> usize {
        self.completing.iter().filter(|it| it.0 == mark).count()
    }

    fn slide_along(
        &mut self,
        stretch: &[(Place, Option<Seat>)],
        length: usize,
        overlines: &[Overline],
        board: &Board,
    ) {
        let (size, turn) = (board.size(), board.turn());
        let mut counts = [0; Rules::MAX_SEATS];
        // Promise is added where a window starts and taken off where it ends.
        let mut steps = vec![0; stretch.len() + 1];

        for (end, &(_, entering)) in stretch.iter().enumerate() {
            if let Some(seat) = entering {
                counts[seat] += 1;
            }
            let Some(start) = (end + 1).checked_sub(length) else {
                continue;
            };
            let is_beyond = |owner: Mark| {
                let mut ends = [start.checked_sub(1), Some(end + 1)].into_iter().flatten();
                ends.any(|it| stretch.get(it).is_some_and(|it| it.1 == Some(owner.seat())))
            };
            if let Some((owner, count)) = sole_owner(&counts) {
                let mut gaps = &mut self.overlong;
                if overlines[owner.seat()] == Overline::Wins || !is_beyond(owner) {
                    let worth = worth(owner == turn, count as i32);
                    steps[start] += worth;
                    steps[end + 1] -= worth;
                    gaps = &mut self.completing;
                }
                if count + 1 == length {
                    let gap = stretch[start..=end].iter().find(|it| it.1.is_none());
                    gaps.extend(gap.map(|&(place, _)| (owner, place)));
                }
            }
            if let Some(seat) = stretch[start].1 {
                counts[seat] -= 1;
            }
        }

        let mut more = 0;
        for (&(place, _), step) in stretch.iter().zip(steps) {
            more += step;
            let promise = &mut self.promise[Cell::at(place, size).index()];
            if *promise == 0 && more > 0 {
                self.promising.push(place);
            }
            *promise += more;
        }
    }
}

/// The column and row at which the [`View`] of `direction` has `place`.
pub(super) fn locate(Place { x, y }: Place, size: Size, direction: Direction) -> (usize, usize) {
    match direction {
        Direction::Across => (y, x),
        Direction::Down => (x, y),
        Direction::DownLeft => (x + y, y),
        Direction::DownRight => (size.width() - 1 - x + y, y),
    }
}

/// The only seat with marks in a window, and how many it has there.
fn sole_owner(counts: &[usize]) -> Option<(Mark, usize)> {
    let mut owners = counts.iter().enumerate().filter(|(_, count)| **count > 0);
    let (seat, &count) = owners.next()?;
    owners
        .next()
        .is_none()
        .then_some((Mark::of_seat(seat), count))
}
