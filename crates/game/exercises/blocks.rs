//! The variant that you change in exercise 12 of `docs/exercises.md`.

use board::Variant;

pub struct Blocks;

impl Variant for Blocks {
    fn name(&self) -> &'static str {
        "blocks"
    }
}
