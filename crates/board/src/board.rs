use std::collections::{BTreeMap, HashMap};
use std::fmt;

use square::{Mark, Place, Square};

use crate::{MoveError, Outcome, Rules, Size, Variant};

/// A grid of squares that lets only legal moves in.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    /// A `Place` is the pair (x, y). The map is only ever looked up, never
    /// looped over, because its order changes from one run to the next.
    squares: HashMap<Place, Square>,
    /// The marks that were there before the first move. Usually there are none.
    set_up_marks: Vec<(Place, Mark)>,
    starter: Mark,
    moves: Vec<Place>,
    /// The marks that a variant has removed, each under the index of the move that did it.
    removed: BTreeMap<usize, (Place, Mark)>,
    outcome: Option<Outcome>,
}

impl Board {
    /// An empty board, on which the first seat starts.
    pub fn new(rules: Rules) -> Board {
        Board::started_by(rules, Mark::FIRST)
    }

    /// An empty board, on which `starter` moves first.
    pub fn started_by(rules: Rules, starter: Mark) -> Board {
        Board::holding(rules, Vec::new(), starter)
    }

    /// A board with `marks` on it, which nobody has checked or looked for lines in.
    // `pub(crate)` is public to the other files of this crate, and to nobody else.
    pub(crate) fn holding(rules: Rules, marks: Vec<(Place, Mark)>, starter: Mark) -> Board {
        let mut squares = HashMap::new();
        for place in rules.size().places() {
            squares.insert(place, Square::Empty);
        }
        for &(place, mark) in &marks {
            squares.insert(place, Square::Marked(mark));
        }
        let mut board = Board {
            rules,
            squares,
            set_up_marks: marks,
            starter: Mark::of_seat(starter.seat() % rules.seats()),
            moves: Vec::new(),
            removed: BTreeMap::new(),
            outcome: None,
        };
        board.conclude(None);
        board
    }

    /// The rules that it enforces.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.rules.size()
    }

    /// The variant that it is played in.
    pub fn variant(&self) -> &'static dyn Variant {
        self.rules.variant()
    }

    /// The mark at `place`; `None` if that is empty or off the board.
    pub fn mark_at(&self, place: Place) -> Option<Mark> {
        // `?` returns `None` at once if the map has no such square.
        self.squares.get(&place)?.mark()
    }

    /// Every mark that is on the board now, by its place.
    pub fn marks(&self) -> BTreeMap<Place, Mark> {
        let marked = |place| Some((place, self.mark_at(place)?));
        self.size().places().filter_map(marked).collect()
    }

    /// The empty squares, in reading order.
    pub fn free_places(&self) -> impl Iterator<Item = Place> {
        let places = self.size().places();
        places.filter(|place| self.mark_at(*place).is_none())
    }

    /// How many squares are empty.
    pub fn free_count(&self) -> usize {
        self.size().area() + self.removed.len() - self.marks_made()
    }

    /// The most moves that there can still be.
    pub fn moves_left(&self) -> usize {
        let limit = self.variant().move_limit(self.rules);
        // `saturating_sub` stops at 0, where `-` would panic.
        limit.saturating_sub(self.marks_made())
    }

    /// The moves so far, first to last.
    pub fn moves(&self) -> &[Place] {
        &self.moves
    }

    /// The marks that [`Board::set_up`] put down before the first move.
    pub fn set_up_marks(&self) -> &[(Place, Mark)] {
        &self.set_up_marks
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
        // `as_ref` borrows what is inside the `Option`, instead of giving it away.
        self.outcome.as_ref()
    }

    /// The mark that has won, if any has.
    pub fn winner(&self) -> Option<Mark> {
        match self.outcome()? {
            Outcome::Won(win) => Some(win.mark()),
            Outcome::Drawn => None,
        }
    }

    /// Makes a move for the seat whose turn it is. An error changes nothing.
    pub fn play(&mut self, place: Place) -> Result<(), MoveError> {
        self.check_move(place)?; // In `referee.rs`: a type may have several `impl` blocks.

        if let Some(old) = self.next_removal()
            && let Some(mark) = self.mark_at(old)
        {
            self.squares.insert(old, Square::Empty);
            self.removed.insert(self.moves.len(), (old, mark));
        }
        self.squares.insert(place, Square::Marked(self.turn()));
        self.moves.push(place);
        self.conclude(self.variant().judge(self, place));
        Ok(())
    }

    /// Takes the last move back, and returns it.
    pub fn take_back(&mut self) -> Option<Place> {
        let place = self.moves.pop()?;
        self.squares.insert(place, Square::Empty);
        if let Some((old, mark)) = self.removed.remove(&self.moves.len()) {
            self.squares.insert(old, Square::Marked(mark));
        }
        self.outcome = None;
        Some(place)
    }

    /// Records the variant's `verdict`. Without one, play goes on while there is a move.
    pub(crate) fn conclude(&mut self, verdict: Option<Outcome>) {
        // The verdict comes first: a win on the last square is not a draw.
        if verdict.is_some() {
            self.outcome = verdict;
        } else if self.moves_left() == 0 || !self.variant().has_move(self) {
            self.outcome = Some(Outcome::Drawn);
        }
    }

    fn marks_made(&self) -> usize {
        self.set_up_marks.len() + self.moves.len()
    }
}

// A derived `Debug` would print the map in its own order. This one draws the board,
// with each mark as the number of its seat.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in 0..self.size().height() {
            let mut row = Vec::new();
            for x in 0..self.size().width() {
                match self.mark_at(Place::new(x, y)) {
                    Some(mark) => row.push((mark.seat() + 1).to_string()),
                    None => row.push(".".to_owned()),
                }
            }
            writeln!(f, "{}", row.join(" "))?;
        }
        Ok(())
    }
}
