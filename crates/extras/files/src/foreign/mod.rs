//! Converters from the text of other programs to ours. Each takes text and gives
//! text, so that the readers of our own forms need not know of them.

pub mod list;
pub mod notation;
pub mod picture;
pub mod score_sheet;
