//! The skin that you change in exercise 9 of `docs/exercises.md`.

use std::fmt::{self, Write};

use display::{Scene, Skin};

#[derive(Clone)]
pub struct Dots;

impl Skin for Dots {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        for y in scene.rows() {
            let squares: Vec<String> = scene.row(y).map(|cell| cell.centred(3)).collect();
            writeln!(out, "{}", squares.concat())?;
        }
        Ok(())
    }
}
