//! Checks exercise 4 of `docs/exercises.md`.

mod check;

use check::check;

#[test]
fn only_a_whole_line_wins() {
    let wide = "step3 --o human --size 4x3 --win line";
    let tall = "step3 --o human --size 3x4 --win line";
    let number = "step3 --o human --size 4x3 --win 3";
    check(wide, "1", "`--win line` should be accepted.", |screen| {
        screen.contains("X plays")
    });
    for (command, typed, wanted) in [
        (
            wide,
            "1 5 2 6 3 9 4",
            "a row should win with all four squares, and not with three.",
        ),
        (wide, "1 2 5 3 9", "a whole column of three should win."),
        (
            wide,
            "2 1 7 3 12",
            "a diagonal as long as the shorter side should win.",
        ),
        (wide, "4 1 7 2 10", "the other diagonals should win too."),
        (
            tall,
            "1 2 4 3 7 5 10",
            "a column should win with all four squares, and not with three.",
        ),
        (
            tall,
            "4 1 8 2 12",
            "a diagonal as long as the shorter side should win.",
        ),
        (
            number,
            "1 5 2 6 3",
            "`--win 3` should still work as it did.",
        ),
    ] {
        check(command, typed, wanted, |screen| {
            let has_played_all = screen.matches(" plays ").count() == typed.split(' ').count();
            has_played_all && screen.contains("X wins")
        });
    }
}
