use std::any::Any;
use std::collections::BTreeSet;
use std::fmt;
use std::hash::{Hash, Hasher};

use square::Place;

use crate::{Board, Outcome, Rules, Win};

/// The questions that a board asks of the rules. Each default is the standard game's
/// answer, so a variant writes only the methods in which it differs.
///
/// A variant has no state: it reads all that it needs from the board, and its past from
/// [`Board::moves`]. So a move that is taken back leaves it nothing to forget.
// `Any` lets code ask which type a variant has, and `Sync` lets threads share one.
pub trait Variant: Any + Sync {
    /// One word for it.
    fn name(&self) -> &'static str;

    /// The whole rule of the game, in a sentence.
    fn describe(&self, rules: Rules) -> String {
        format!("Tic-tac-toe on {}: {}.", rules.size(), rules.goal())
    }

    /// Any more sentences that a person needs before playing it.
    fn details(&self) -> Vec<String> {
        Vec::new()
    }

    /// How play ended, if the usual words will not do, given the seats' names and any winning line's.
    fn describe_outcome(&self, _board: &Board, _names: &[String], _line: &str) -> Option<String> {
        None
    }

    /// Refuses `rules` under which it makes no game, and says why.
    fn check_rules(&self, _rules: Rules) -> Result<(), String> {
        Ok(())
    }

    /// Refuses a position that it cannot start from, and says why.
    fn check_set_up(&self, _board: &Board) -> Result<(), String> {
        Ok(())
    }

    /// Whether the seat to move may mark `place`. The board itself refuses a taken square.
    fn allows(&self, _board: &Board, _place: Place) -> bool {
        true
    }

    /// Why it does not allow `place`, to follow "Sorry, ".
    fn why_not(&self, _board: &Board, _place: Place) -> String {
        "that square is not allowed now".to_owned()
    }

    /// Whether the seat to move has a legal move. If it has none, the round is drawn.
    /// This is right for any variant, and is worth replacing only for speed.
    fn has_move(&self, board: &Board) -> bool {
        board.free_places().any(|place| self.allows(board, place))
    }

    /// The mark that the next move takes off the board. See `move_limit` too.
    fn removes(&self, _board: &Board) -> Option<Place> {
        None
    }

    /// The round is drawn once this many marks have been made.
    fn move_limit(&self, rules: Rules) -> usize {
        rules.size().area()
    }

    /// Whether the mark at `last` has ended the round. That is on the board already, the turn
    /// has passed on, and the board calls no draw before it has asked. To add to the usual rule,
    /// call `Standard.judge` too. In a set-up position each mark is asked about, for a win only.
    fn judge(&self, board: &Board, last: Place) -> Option<Outcome> {
        let mut places = BTreeSet::new();
        for line in board.complete_lines_through(last) {
            places.extend(line.places());
        }
        if places.is_empty() {
            return None;
        }
        Some(Outcome::Won(Win::new(board.mark_at(last)?, places)))
    }
}

/// A mark stays where it is put, and whoever completes a line wins.
pub struct Standard;

impl Variant for Standard {
    fn name(&self) -> &'static str {
        "standard"
    }

    // The default could look at 65,536 squares after every move.
    fn has_move(&self, board: &Board) -> bool {
        board.free_count() > 0
    }
}

// `dyn Variant` is "some variant, whose type is known only when the program runs".
// These let `Rules`, which holds one, derive the same traits.
impl PartialEq for dyn Variant {
    /// Anybody can write a variant whose name is "standard", so the types must agree too.
    fn eq(&self, other: &dyn Variant) -> bool {
        self.type_id() == other.type_id() && self.name() == other.name()
    }
}

impl Eq for dyn Variant {}

impl Hash for dyn Variant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Debug for dyn Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.name())
    }
}
