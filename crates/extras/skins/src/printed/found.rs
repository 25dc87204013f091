use super::line::Line;
use crate::drawing::Art;

/// Something that the author of a skin should know was done to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// This text belonged to the game that was pasted.
    Dropped(String),
    /// A key to the squares would be wrong on other boards, and is gone.
    DroppedKey,
    /// The squares were numbered in some other way than from 1 at the top left.
    Renumbered,
}

/// A picture with its slots put in, line for line.
pub(crate) struct Found {
    pub(crate) lines: Vec<Line>,
    /// The art of X and of O, if they had any.
    pub(crate) marks: Vec<Art>,
    pub(crate) notes: Vec<Note>,
}

impl Found {
    pub(crate) fn of(lines: Vec<Line>, is_renumbered: bool) -> Found {
        Found {
            lines,
            marks: Vec::new(),
            notes: Vec::from_iter(is_renumbered.then_some(Note::Renumbered)),
        }
    }
}
