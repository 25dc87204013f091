//! The versions of the saved form, and its limits.

/// The format that is written, and the last that this program reads.
pub(crate) const NEWEST: u32 = 4;

/// The most that one file holds.
pub(crate) const MAX_ROUNDS: usize = 10_000;
pub(crate) const MAX_MOVES: usize = 250_000;

/// Every key, in the order of writing, and the format that brought it.
pub(crate) const KEYS: [(&str, u32); 16] = [
    ("format", 1),
    ("size", 1),
    ("win", 1),
    ("variant", 2),
    ("seats", 1),
    ("first_to", 1),
    ("rounds", 1),
    ("seed", 1),
    ("past", 4),
    ("score", 1),
    ("swap2", 4),
    ("starter", 1),
    ("position", 2),
    ("ended", 1),
    ("cause", 4),
    ("moves", 1),
];
