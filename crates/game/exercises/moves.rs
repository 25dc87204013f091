//! The extension that you change in exercise 11 of `docs/exercises.md`.

use game::Extension;

pub struct Moves;

impl Extension for Moves {}
