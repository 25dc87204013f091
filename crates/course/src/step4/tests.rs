use crate::board::Board;
use crate::rules::Rules;
use crate::skin::{Classic, Compact, Skin};

/// A 4x3 board with two marks on it, drawn without colour.
fn picture(skin: &dyn Skin) -> String {
    colored::control::set_override(false);
    let mut board = Board::new(Rules::parse("4x3", "3").unwrap());
    board.play((1, 1)).unwrap();
    board.play((3, 2)).unwrap();
    skin.draw(&board)
}

#[test]
fn classic_has_lines_between_the_squares() {
    insta::assert_snapshot!(picture(&Classic));
}

#[test]
fn compact_has_one_line_for_each_row() {
    insta::assert_snapshot!(picture(&Compact));
}
