//! Checks exercise 8 of `docs/exercises.md`.

mod check;

use check::check;

/// The last picture on the screen, as one line.
fn last_board(screen: &str) -> String {
    let mut rows: Vec<&str> = screen.lines().filter(|line| line.len() == 5).collect();
    rows.split_off(rows.len().saturating_sub(3)).join(" / ")
}

#[test]
fn redo_reverses_undo() {
    let command = "step6 --o human --skin compact";
    for (typed, board) in [
        ("1 2 undo redo", "X O 3 / 4 5 6 / 7 8 9"),
        ("1 2 3 4 undo undo redo", "X O 3 / 4 5 6 / 7 8 9"),
        ("1 2 3 4 undo undo redo redo", "X O X / O 5 6 / 7 8 9"),
        ("1 2 3 4 undo redo undo", "X O 3 / 4 5 6 / 7 8 9"),
        ("1 2 undo redo 3 undo", "X 2 3 / 4 5 6 / 7 8 9"),
    ] {
        let wanted = format!("with no refusal, the board should end as {board}.");
        check(command, typed, &wanted, |screen| {
            last_board(screen) == board && !screen.contains("Sorry")
        });
    }
    let refusal = "Sorry, you have no move to redo.";
    for typed in ["redo", "1 2 undo 5 redo", "1 2 undo redo redo"] {
        let wanted = format!("the last redo should be refused with `{refusal}`");
        check(command, typed, &wanted, |screen| screen.contains(refusal));
    }
}
