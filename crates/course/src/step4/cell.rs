//! What every skin needs: the text of each square, padded and coloured.

use colored::Colorize;

use crate::board::Board;
use crate::square::{Mark, Place};

/// Every cell is as wide as the largest number.
pub fn cell_width(board: &Board) -> usize {
    let size = board.size();
    (size.width() * size.height()).to_string().len()
}

/// The cells of row `y`, from left to right.
pub fn cells_in_row(board: &Board, y: usize) -> Vec<String> {
    let mut cells = Vec::new();
    for x in 0..board.size().width() {
        cells.push(cell(board, (x, y)));
    }
    cells
}

fn cell(board: &Board, place: Place) -> String {
    let painted = match board.mark_at(place) {
        Some(Mark::X) => "X".blue().bold(),
        Some(Mark::O) => "O".yellow().bold(),
        None => board.number_of(place).to_string().dimmed(),
    };
    let width = cell_width(board);
    format!("{painted:>width$}")
}
