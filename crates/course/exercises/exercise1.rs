//! Checks exercise 1 of `docs/exercises.md`.

mod check;

use check::check;

#[test]
fn q_leaves_the_game() {
    let wanted = "q should end the game with one `Goodbye.`, and ask nothing more.";
    check("step1", "5 q 1", wanted, |screen| {
        screen.ends_with("Goodbye.\n")
            && screen.matches("Goodbye").count() == 1
            && screen.matches("choose").count() == 2
    });
    let wanted = "other words should still be refused, even if they begin with q.";
    check("step1", "quack 1 4 2 5 3", wanted, |screen| {
        screen.contains("Sorry") && screen.contains("X wins")
    });
}
