//! A skin written in code: a chessboard, in a dozen lines.
//!
//! `cargo run --example own_skin`

use std::error::Error;
use std::fmt::{self, Write};

use board::{Board, Rules};
use display::{Marker, Renderer, Scene, Skin, Window};

#[derive(Clone)]
struct Chequers;

impl Skin for Chequers {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        // Room for a bracket at each side of a marker, and then for the shading.
        let inside = scene.text_width() + 2;
        let width = inside + 2;

        scene.write_letters(out, 0..width, width)?;
        for y in scene.rows() {
            write!(out, "{}", scene.margin(Some(y)))?;
            for cell in scene.row(y) {
                let is_dark = (cell.place.x + cell.place.y) % 2 == 1;
                let shade = if is_dark { '#' } else { ' ' };
                write!(out, "{shade}{}{shade}", cell.centred(inside))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut board = Board::new(Rules::usual("8x5".parse()?));
    for name in ["d3", "e3", "c2", "e4"] {
        board.play(name.parse()?)?;
    }
    let renderer = Renderer::new(Marker::usual()).with_skin("chequers", Box::new(Chequers));
    print!("{}", renderer.draw(&board, Window::default())?.text);
    Ok(())
}
