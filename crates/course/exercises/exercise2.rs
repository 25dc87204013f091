//! Checks exercise 2 of `docs/exercises.md`.

mod check;

use check::check;

#[test]
fn a_refusal_says_who_has_the_square() {
    for (typed, owner) in [("5 5", "X"), ("5 1 1", "O"), ("5 1 5", "X")] {
        let sentence = format!("Sorry, {owner} has that square.");
        let wanted = format!("the last move should be refused with `{sentence}`");
        check("step1", typed, &wanted, |screen| screen.contains(&sentence));
    }
}
