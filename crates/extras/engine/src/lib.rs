//! Chooses moves, and says what it can prove about them.
//!
//! **Owns** every search: given a board and [`Limits`], the best move, its
//! [`Value`] where that is proved, and the [`Reason`] for it, all as data.
//!
//! **Must not know** levels, words or I/O.
//!
//! **Rejected:** searching on the `Board` itself. Its map and checked moves
//! suit a referee, but a search makes millions of moves, so the fast searches
//! keep flat private copies. [`player::Minimax`] does search on the board. It is the
//! reference that the others are tested against.
//!
//! It is in layers, and each uses only those below it.
//!
//! | layer | job |
//! |---|---|
//! | `coaching` | Insight into a position, the review of a game, and puzzles |
//! | `expert` | Chooses the searches, and shares out the budget |
//! | `searches` | Find moves and proofs, each under the rules that it names |
//! | `shapes` | What searches share about lines: the flat board, and its patterns |
//! | `base` | Values, budgets, what a search is, the table and the hash |

mod base;
mod coaching;
mod expert;
mod searches;
mod shapes;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning;

pub use base::{Advice, Dice, Estimate, Limits, Reason, Resources, Stop, Survey, Value};
pub use coaching::insight::{Candidate, Effects, Insight, Progress, Scope, Threat, examine};
pub use coaching::puzzle::{Attempt, Puzzle, PuzzleError, Reply};
pub use coaching::review::{Criticism, Review, Standing, review_within};
pub use expert::{Adviser, Eye, Preference, advise, better_side, even_opening, likely_line, prove};
pub use player::Budget;

/// The dev profile turns these checks off for speed, and the test profile must
/// turn them on again.
#[cfg(test)]
mod checks {
    use std::hint::black_box;

    #[test]
    #[should_panic(expected = "overflow")]
    fn tests_run_with_overflow_checks() {
        black_box(black_box(u8::MAX) + 1);
    }

    #[test]
    #[should_panic(expected = "checked")]
    fn tests_run_with_debug_assertions() {
        debug_assert!(black_box(false), "checked");
    }
}
