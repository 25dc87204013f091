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

mod mark;
mod place;
mod square;

pub use mark::Mark;
pub use place::{NameError, Place};
pub use square::Square;
