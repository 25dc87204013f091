use crate::rules::Rules;

fn count_lines(size: &str, win: &str) -> usize {
    Rules::parse(size, win).unwrap().lines().len()
}

#[test]
fn the_usual_board_has_the_eight_lines_of_step_1() {
    let lines = Rules::parse("3x3", "3").unwrap().lines();
    assert_eq!(lines.len(), 8);
    assert!(lines.contains(&vec![(0, 0), (1, 1), (2, 2)]));
    assert!(lines.contains(&vec![(2, 0), (1, 1), (0, 2)]));
}

#[test]
fn bigger_boards_have_their_known_numbers_of_lines() {
    assert_eq!(count_lines("7x6", "4"), 69);
    assert_eq!(count_lines("9x9", "3"), 224);
}

#[test]
fn a_board_too_low_for_a_line_has_only_its_rows() {
    assert_eq!(count_lines("4x2", "3"), 4);
}
