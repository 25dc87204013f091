//! The smallest words of the game: where a square is, and what is in it.
//!
//! **Owns** [`Place`], the (x, y) key with its name; [`Square`], the value;
//! and [`Mark`], which says whose square it is.
//!
//! **Must not know** the size of the board, a square's neighbours, or how a
//! mark is drawn.
//!
//! **Rejected:** squares that point at their neighbours. Every square would
//! share ownership of eight others, and the board's shape would be spread
//! over all of them. Here the board alone knows where things are.
//!
//! Read `mark.rs`, `square.rs` and the struct in `place.rs`. The rest of that
//! file only writes and reads names such as `b2`.
//!
//! Every example in these comments runs as a test. A line that starts with `#`
//! is hidden from the printed page; the one below only lets the example use `?`.
//!
//! ```
//! use square::{Mark, Place, Square};
//!
//! let centre: Place = "b2".parse()?;
//! assert_eq!(centre, Place::new(1, 1));
//! assert_eq!(Square::Marked(Mark::FIRST).mark(), Some(Mark::FIRST));
//! # Ok::<(), square::NameError>(())
//! ```

mod mark;
mod place;
mod square;

pub use mark::Mark;
pub use place::{NameError, Place};
pub use square::Square;
