//! The variant that you change in exercise 12 of `docs/exercises.md`.

use board::Variant;

pub struct Caro;

impl Variant for Caro {
    fn name(&self) -> &'static str {
        "caro"
    }
}
