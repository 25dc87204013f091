use std::collections::HashMap;
use std::fmt;

use square::{Mark, Place, Square};

use crate::{Line, Outcome, Rules, Size, Win};

/// A grid of squares that lets only legal moves in.
///
/// ```
/// use board::{Board, Rules};
/// use square::Mark;
///
/// let mut board = Board::new(Rules::default());
/// for name in ["a1", "b1", "b2", "c1", "c3"] {
///     board.play(name.parse()?)?;
/// }
/// assert_eq!(board.winner(), Some(Mark::FIRST));
///
/// // `Debug` draws each mark as the number of its seat.
/// assert_eq!(format!("{board:?}"), "\
///     1 2 2\n\
///     . 1 .\n\
///     . . 1\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    /// Only ever looked up, never walked: a map's order changes between runs.
    squares: HashMap<Place, Square>,
    starter: Mark,
    moves: Vec<Place>,
    outcome: Option<Outcome>,
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The board has no such square.
    #[error("{0} is off the board, which runs from a1 to {corner}", corner = .1.far_corner())]
    OffTheBoard(Place, Size),
    /// The square already holds this mark.
    #[error("{0} is taken")]
    Taken(Place, Mark),
    /// The board is won or full.
    #[error("{0} comes after the end of the round")]
    Over(Place),
}

impl Board {
    /// An empty board, on which the first seat starts.
    pub fn new(rules: Rules) -> Board {
        Board::started_by(rules, Mark::FIRST)
    }

    /// An empty board, on which `starter` moves first. Counting goes round the
    /// table, so a mark past the last seat means the first again.
    pub fn started_by(rules: Rules, starter: Mark) -> Board {
        let places = rules.size().places();
        Board {
            rules,
            squares: places.map(|place| (place, Square::Empty)).collect(),
            starter: rules.mark_after(starter, 0),
            moves: Vec::new(),
            outcome: None,
        }
    }

    /// The rules that it enforces.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.rules.size()
    }

    /// The mark at `place`; `None` if that is empty or off the board.
    pub fn mark_at(&self, place: Place) -> Option<Mark> {
        self.squares.get(&place)?.mark()
    }

    /// The empty squares, in reading order.
    pub fn free_places(&self) -> impl Iterator<Item = Place> {
        let places = self.size().places();
        places.filter(|&place| self.mark_at(place).is_none())
    }

    /// How many squares are empty.
    pub fn free_count(&self) -> usize {
        self.size().area() - self.moves.len()
    }

    /// The moves so far, first to last.
    pub fn moves(&self) -> &[Place] {
        &self.moves
    }

    /// Who moves first.
    pub fn starter(&self) -> Mark {
        self.starter
    }

    /// Whose turn it is, or would be if play had not ended.
    pub fn turn(&self) -> Mark {
        self.rules.mark_after(self.starter, self.moves.len())
    }

    /// How play ended; `None` while it goes on.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The mark that has completed a line, if any has.
    pub fn winner(&self) -> Option<Mark> {
        match &self.outcome {
            Some(Outcome::Won(win)) => Some(win.mark()),
            _ => None,
        }
    }

    /// Makes a move for the seat whose turn it is. An error changes nothing.
    pub fn play(&mut self, place: Place) -> Result<(), MoveError> {
        self.check(place)?;
        let mark = self.turn();
        self.squares.insert(place, Square::Marked(mark));
        self.moves.push(place);
        self.outcome = self.judge(place, mark);
        Ok(())
    }

    /// Takes the last move back, and returns it.
    pub fn take_back(&mut self) -> Option<Place> {
        let place = self.moves.pop()?;
        self.squares.insert(place, Square::Empty);
        self.outcome = None;
        Some(place)
    }

    /// A line that somebody could still complete; `None` when only a draw is left.
    pub fn open_line(&self) -> Option<Line> {
        // The last move usually lies on one, which spares a walk over the board.
        let last = self.moves.last().into_iter();
        let nearby = last.flat_map(|&place| self.rules.lines_through(place));
        let is_open = |&line: &Line| self.rules.marks().any(|mark| self.can_complete(line, mark));
        nearby.chain(self.rules.lines()).find(is_open)
    }

    fn check(&self, place: Place) -> Result<(), MoveError> {
        match self.squares.get(&place) {
            _ if self.outcome.is_some() => Err(MoveError::Over(place)),
            None => Err(MoveError::OffTheBoard(place, self.size())),
            Some(&Square::Marked(mark)) => Err(MoveError::Taken(place, mark)),
            Some(Square::Empty) => Ok(()),
        }
    }

    /// Only a line through the new mark can be newly complete.
    fn judge(&self, place: Place, mark: Mark) -> Option<Outcome> {
        let lines = self.rules.lines_through(place);
        let complete: Vec<Line> = lines.filter(|&line| self.is_filled(line, mark)).collect();
        if !complete.is_empty() {
            return Some(Outcome::Won(Win::new(mark, complete)));
        }
        (self.free_count() == 0).then_some(Outcome::Drawn)
    }

    /// `all` stops at the first square that does not match.
    fn is_filled(&self, line: Line, mark: Mark) -> bool {
        line.places().all(|place| self.mark_at(place) == Some(mark))
    }

    /// Nobody else is in the way, and `mark` has turns enough to fill the gaps.
    fn can_complete(&self, line: Line, mark: Mark) -> bool {
        let marks = || line.places().map(|place| self.mark_at(place));
        marks().flatten().all(|found| found == mark)
            && marks().filter(Option::is_none).count() <= self.turns_left(mark)
    }

    fn turns_left(&self, mark: Mark) -> usize {
        let seats = self.rules.seats();
        let wait = (mark.seat() + seats - self.turn().seat()) % seats;
        self.free_count().saturating_sub(wait).div_ceil(seats)
    }
}

// Derived, this would print the map in hash order, which helps nobody.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in self.size().places() {
            let ends_row = place.x + 1 == self.size().width();
            let gap = if ends_row { '\n' } else { ' ' };
            match self.mark_at(place) {
                Some(mark) => write!(f, "{}{gap}", mark.seat() + 1)?,
                None => write!(f, ".{gap}")?,
            }
        }
        Ok(())
    }
}
