use board::Board;

use crate::cell::{cell_width, cells_in_row};

/// A way to draw a board.
pub trait Skin {
    /// Gives whole lines, each with its line end. It prints nothing.
    fn draw(&self, board: &Board) -> String;
}

/// The game as it is drawn on paper.
pub struct Classic;

impl Skin for Classic {
    fn draw(&self, board: &Board) -> String {
        let mut rows = Vec::new();
        for y in 0..board.rules().height() {
            rows.push(format!(" {}\n", cells_in_row(board, y).join(" | ")));
        }
        let dashes = "-".repeat(cell_width(board) + 2);
        let rule = vec![dashes; board.rules().width()].join("+");
        rows.join(&format!("{rule}\n"))
    }
}

/// One line for each row, which suits a big board.
pub struct Compact;

impl Skin for Compact {
    fn draw(&self, board: &Board) -> String {
        let mut picture = String::new();
        for y in 0..board.rules().height() {
            picture += &cells_in_row(board, y).join(" ");
            picture += "\n";
        }
        picture
    }
}
