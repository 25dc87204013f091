//! What several crates must do with text that comes from outside.
//!
//! **Owns** reading a line of limited length, making text safe to print, quoting a
//! command, finding the word that a slip was meant for, and naming the line of a fault in a file.
//!
//! **Must not know** whose text it is.

mod line_error;
mod lines;
mod quoting;
mod shell;
mod slips;
mod toml;

pub use self::toml::{left_by_a_paste, line_of_toml_error, whole_number};
pub use line_error::{LineError, line_at};
pub use lines::{MAX_LINE, read_line, read_start_of_line};
pub use quoting::{excerpt, printable};
pub use shell::Shell;
pub use slips::{near, nearest, slips};
