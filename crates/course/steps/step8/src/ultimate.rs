//! Ultimate's rule. Nothing is stored for it: all is read off the squares and the last move.
//!
//! A `spot` is a place on a plain 3x3: where a square lies in its small board, or
//! where a small board lies in the big one.

use board::{Board, Outcome, Variant};
use square::{Mark, Place};

/// The lines of a plain 3x3.
const LINES: [[Place; 3]; 8] = [
    [(0, 0), (1, 0), (2, 0)],
    [(0, 1), (1, 1), (2, 1)],
    [(0, 2), (1, 2), (2, 2)],
    [(0, 0), (0, 1), (0, 2)],
    [(1, 0), (1, 1), (1, 2)],
    [(2, 0), (2, 1), (2, 2)],
    [(0, 0), (1, 1), (2, 2)],
    [(2, 0), (1, 1), (0, 2)],
];

/// The small board that `place` lies in.
fn holding((x, y): Place) -> Place {
    (x / 3, y / 3)
}

/// The small board that a move at `place` sends the other player to.
fn sent_to_by((x, y): Place) -> Place {
    (x % 3, y % 3)
}

/// The place on the 9x9 of one spot of a small board.
fn place_at(small: Place, spot: Place) -> Place {
    (small.0 * 3 + spot.0, small.1 * 3 + spot.1)
}

/// How a 3x3 stands. `at` says what has become of each spot, or `None` if it is still open.
fn outcome_of_nine(at: impl Fn(Place) -> Option<Outcome>) -> Option<Outcome> {
    let mut is_full = true;
    for line in LINES {
        let outcomes = line.map(&at);
        for mark in [Mark::X, Mark::O] {
            if outcomes == [Some(Outcome::Won(mark)); 3] {
                return Some(Outcome::Won(mark));
            }
        }
        if outcomes.contains(&None) {
            is_full = false;
        }
    }
    if is_full { Some(Outcome::Drawn) } else { None }
}

/// How a small board has ended, or `None` while it is open.
fn small_outcome(board: &Board, small: Place) -> Option<Outcome> {
    outcome_of_nine(|spot| board.mark_at(place_at(small, spot)).map(Outcome::Won))
}

/// Nine small boards, in which each move says where the next must be made.
pub struct Ultimate;

impl Variant for Ultimate {
    fn allows(&self, board: &Board, place: Place) -> bool {
        if let Some(last) = board.last_move()
            && small_outcome(board, sent_to_by(last)).is_none()
        {
            return holding(place) == sent_to_by(last);
        }
        small_outcome(board, holding(place)).is_none()
    }

    fn why_not(&self) -> &'static str {
        "you may not play in that small board now"
    }

    fn judge(&self, board: &Board) -> Option<Outcome> {
        outcome_of_nine(|small| small_outcome(board, small))
    }
}
