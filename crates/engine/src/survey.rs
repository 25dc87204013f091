//! One look over the board: who can win at once, and which squares promise most.
//!
//! A line is *open* to a seat while nobody else has a mark in it. The survey
//! slides a window along each row, column and diagonal that holds a mark, and
//! keeps running counts, so a long winning line costs no more than a short one.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use board::{Board, Direction, Line, Rules, Size, View};
use square::{Mark, Place};

/// What the open lines of a position offer to the seat whose turn it is.
#[derive(Clone, Debug)]
pub struct Survey {
    rules: Rules,
    turn: Mark,
    look: Look,
    /// For each seat, the squares that would complete a line.
    winning: BTreeMap<Mark, BTreeSet<Place>>,
    /// The marks and the promise of the squares, in reading order.
    marks: Vec<Option<Mark>>,
    promise: Vec<u32>,
    fewest_gaps: usize,
}

/// How well a survey weighs what it sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    Careful,
    Glance,
}

impl Survey {
    /// Surveys `board`.
    pub fn of(board: &Board) -> Survey {
        Survey::taken(board, Look::Careful)
    }

    /// Surveys `board` as a beginner would: it misses no winning square, but
    /// counts marks in open lines without seeing that three together are worth
    /// more than three apart. Equal promise is a tie, wherever it lies.
    pub fn at_a_glance(board: &Board) -> Survey {
        Survey::taken(board, Look::Glance)
    }

    fn taken(board: &Board, look: Look) -> Survey {
        let (rules, size) = (board.rules(), board.size());
        let lengths = Direction::ALL.map(|direction| rules.line_length(direction));
        let mut survey = Survey {
            rules,
            turn: board.turn(),
            look,
            winning: BTreeMap::new(),
            marks: vec![None; size.area()],
            promise: vec![0; size.area()],
            fewest_gaps: lengths.into_iter().fold(usize::MAX, usize::min),
        };
        for (number, &place) in board.moves().iter().enumerate() {
            survey.marks[size.number_of(place) - 1] =
                Some(rules.mark_after(board.starter(), number));
        }
        for direction in Direction::ALL {
            for column in marked_columns(board, direction) {
                survey.slide_along(column);
            }
        }
        survey
    }

    /// The squares where `mark` would complete a line, in reading order.
    pub fn winning_places(&self, mark: Mark) -> Vec<Place> {
        self.winning
            .get(&mark)
            .into_iter()
            .flatten()
            .copied()
            .collect()
    }

    /// The squares that win now, or else those where the soonest rival would.
    pub fn urgent_places(&self) -> Option<Vec<Place>> {
        let in_turn = (0..self.rules.seats()).map(|turns| self.rules.mark_after(self.turn, turns));
        let mut winning = in_turn.map(|mark| self.winning_places(mark));
        winning.find(|places| !places.is_empty())
    }

    /// No seat can complete a line in fewer moves of its own than this.
    pub fn fewest_gaps(&self) -> usize {
        self.fewest_gaps
    }

    /// Up to `count` empty squares, the one in the most promising open lines
    /// first. Among equals, the nearer to the centre comes first.
    pub fn most_promising(&self, count: usize) -> Vec<Place> {
        let mut free: Vec<Place> = self.free_places().collect();
        let order = |&place: &Place| (self.rank(place), place);
        if count < free.len() {
            free.select_nth_unstable_by_key(count, order);
            free.truncate(count);
        }
        free.sort_unstable_by_key(order);
        free
    }

    /// The empty squares that tie for the most promise.
    pub fn best_places(&self) -> Vec<Place> {
        let best = self.free_places().map(|place| self.rank(place)).min();
        let places = self.free_places();
        places
            .filter(|&place| Some(self.rank(place)) == best)
            .collect()
    }

    fn free_places(&self) -> impl Iterator<Item = Place> {
        let squares = self.rules.size().places().zip(&self.marks);
        squares.filter_map(|(place, mark)| mark.is_none().then_some(place))
    }

    /// Smaller is better.
    fn rank(&self, place: Place) -> (std::cmp::Reverse<u32>, usize) {
        let off_centre = |at: usize, side: usize| (2 * at + 1).abs_diff(side).pow(2);
        let distance = off_centre(place.x, self.rules.size().width())
            + off_centre(place.y, self.rules.size().height());
        let is_blind = self.look == Look::Glance && self.promise[self.index(place)] > 0;
        let distance = if is_blind { 0 } else { distance };
        (std::cmp::Reverse(self.promise[self.index(place)]), distance)
    }

    fn index(&self, place: Place) -> usize {
        self.rules.size().number_of(place) - 1
    }

    fn slide_along(&mut self, column: Line) {
        let length = self.rules.line_length(column.direction());
        let places: Vec<Place> = column.places().collect();
        let marks: Vec<_> = places.iter().map(|&p| self.marks[self.index(p)]).collect();
        let mut counts = [0; Rules::MAX_SEATS];
        // Promise is added where a window starts and taken off where it ends.
        let mut steps = vec![0_i64; places.len() + 1];

        for (end, entering) in marks.iter().enumerate() {
            if let Some(mark) = entering {
                counts[mark.seat()] += 1;
            }
            let Some(start) = (end + 1).checked_sub(length) else {
                continue;
            };
            if let Some((owner, count)) = sole_owner(&counts) {
                self.fewest_gaps = self.fewest_gaps.min(length - count);
                let worth = self.worth(owner, count);
                steps[start] += worth;
                steps[end + 1] -= worth;
                if count + 1 == length {
                    let gaps = (start..=end).filter(|&at| marks[at].is_none());
                    let winning = self.winning.entry(owner).or_default();
                    winning.extend(gaps.map(|at| places[at]));
                }
            }
            if let Some(mark) = marks[start] {
                counts[mark.seat()] -= 1;
            }
        }

        let mut promise = 0;
        for (&place, step) in places.iter().zip(steps) {
            promise += step;
            let index = self.index(place);
            self.promise[index] += promise as u32;
        }
    }

    /// What an open line with `count` marks adds to each of its squares.
    /// With care, building counts for more than spoiling; a beginner is more
    /// afraid than ambitious.
    fn worth(&self, owner: Mark, count: usize) -> i64 {
        let count = count as i64;
        match (self.look, owner == self.turn) {
            (Look::Careful, true) => 3 * count * count,
            (Look::Careful, false) => 2 * count * count,
            (Look::Glance, true) => count,
            (Look::Glance, false) => 2 * count,
        }
    }
}

/// The rows, columns or diagonals that hold a mark, each once.
fn marked_columns(board: &Board, direction: Direction) -> Vec<Line> {
    let view = View::new(board.size(), direction);
    if board.moves().len() >= view.width() {
        return view.columns().collect();
    }
    let mut seen = HashSet::new();
    let columns = board
        .moves()
        .iter()
        .map(|&place| view.column_around(place, Size::MAX_SIDE));
    columns.filter(|&column| seen.insert(column)).collect()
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
