//! Checks exercise 3 of `docs/exercises.md`.

mod check;

use check::check;

#[test]
fn the_reader_takes_the_first_free_square() {
    let wanted = "`--o reader` should answer 5 with 1, and then 2 with 3.";
    check("step2 --o reader", "5 2", wanted, |screen| {
        screen.contains("O plays 1") && screen.contains("O plays 3")
    });
    let wanted = "two readers should play 1 to 7 in order, and then X has won.";
    check("step2 --x reader --o reader", "", wanted, |screen| {
        let moves = screen.lines().filter_map(|line| line.split_once(" plays "));
        let squares: String = moves.map(|(_, square)| square).collect();
        squares == "1234567" && screen.contains("X wins")
    });
}
