//! A match as TOML that a person can read and edit. `docs/saving.md`
//! describes the format.
//!
//! **Owns** the saved form, in every version there has been, and the records
//! that other programs read and write.
//!
//! **Must not know** the disk, or anything private to a match.
//!
//! **Rejected:** deriving `Serialize` on `Match`. The file would then change
//! with every renamed field, and an edited one could hold a position that no
//! play reaches. From this crate a match can only be built through its public
//! checks.
//!
//! ```
//! let text = r#"
//!     format = 1
//!     size = "3x3"
//!     win = 3
//!     seats = [
//!       { kind = "human", name = "Ada", marker = "X" },
//!       { kind = "expert", name = "O", marker = "O" },
//!     ]
//!     seed = 7
//!     score = { wins = [0, 0], draws = 0 }
//!     starter = 1
//!     moves = ["b2", "a1"]
//! "#;
//! assert_eq!(format!("{:?}", files::saved::from_toml(text)?.played.board()), "\
//!     2 . .\n\
//!     . 1 .\n\
//!     . . .\n");
//! # Ok::<(), text::LineError>(())
//! ```

mod comments;
mod field;
mod format;
mod load;
mod load_round;
mod position;
mod record;
mod round;
mod save;
mod saved_game;
mod source;

pub use comments::Comments;
pub use load::{Loaded, from_toml, is_saved_game};
pub use record::{
    Caveat, NotForSgf, Record, RecordChoice, RecordError, Verdict, from_record, is_our_sgf,
    is_record, to_sgf,
};
pub use save::{Unsavable, to_toml};
pub use saved_game::SavedGame;
use text::LineError;
