//! Checks exercise 7 of `docs/exercises.md`.

mod check;

use check::check;

#[test]
fn the_expert_takes_a_win_that_is_one_move_away() {
    for (typed, square) in [("1 2 8", 7), ("1 3 9", 8), ("1 4 6", 3), ("1 7 3", 6)] {
        let wanted = format!(
            "the expert should make its first two moves as before, and then win at {square}."
        );
        check("step5", typed, &wanted, |screen| screen.contains("O wins"));
    }
}
