//! Seats the players at a board, and runs the game.
//!
//! **Owns** a [`Round`]; a [`Match`] with its [`Table`] and [`Score`]; and
//! the turn loop and the commands, in [`Game`].
//!
//! **Must not know** flags, the real terminal or the real disk. It reaches
//! them through [`Console`](player::Console) and [`Files`].
//!
//! **Rejected:** one `Game` class that holds the board, the score and the
//! printing, as most solutions to Launch School's exercise have. Here a `Match`
//! is plain state that prints nothing, so it can be cloned and written to a
//! file, and `Game` is the conversation around it.
//!
//! | when | files | what they hold |
//! |---|---|---|
//! | First | `round.rs`, `matches.rs`, `response.rs`, `game.rs` | The state, and the turn loop |
//! | Next | `commands.rs`, which calls on `coaching.rs`, `settings.rs` and `skins.rs`; `between_rounds.rs` | More methods of `Game` |
//! | As you meet them | `seat.rs`, `table.rs`, `score.rs`, `length.rs` | The parts of a match |
//! | | `screen.rs`, `announce.rs`, `history.rs`, `files.rs` | Printing; the sentences; `undo`; the disk |
//! | Later | `dice.rs`, `past.rs` | Where chance comes from; what a saved match is asked |
//!
//! One move goes down through three types, and the answer comes back through three:
//!
//! | who | is given | answers with |
//! |---|---|---|
//! | `Game` | An `Action`: a square, or a command | A `Response`, which may hold a `Refusal` |
//! | `Match`, which passes it to its `Round` | A `Step`: a move, a resignation or a draw | A `StepError`, or nothing |
//! | `Board` | A `Place` | A `MoveError`, or nothing |

mod announce;
mod between_rounds;
mod coaching;
mod commands;
mod dice;
mod files;
mod game;
mod history;
mod length;
mod matches;
mod past;
mod response;
mod round;
mod score;
mod screen;
mod seat;
mod settings;
mod skins;
mod table;

pub use announce::describe_rules;
pub use files::{FileError, Files};
pub use game::Game;
pub use length::Length;
pub use matches::Match;
pub use round::{Ending, Round, Step, StepError};
pub use score::Score;
pub use seat::{Name, Seat};
pub use table::{Table, TableError};

// Runs the snippets of the tour as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/tour.md")]
mod tour {}
