//! What every skin needs: the text of each square, coloured and padded to one width.

use board::Board;
use colored::Colorize;
use square::Mark;

/// Every cell is as wide as the largest number.
pub fn cell_width(board: &Board) -> usize {
    let rules = board.rules();
    (rules.width() * rules.height()).to_string().len()
}

/// The cells of row `y`, from left to right.
pub fn cells_in_row(board: &Board, y: usize) -> Vec<String> {
    let width = cell_width(board);
    let mut cells = Vec::new();
    for x in 0..board.rules().width() {
        let text = match board.mark_at((x, y)) {
            Some(Mark::X) => "X".blue().bold(),
            Some(Mark::O) => "O".yellow().bold(),
            None => board.number_of((x, y)).to_string().dimmed(),
        };
        cells.push(format!("{text:>width$}"));
    }
    cells
}
