//! Checks exercise 11 of `docs/exercises.md`.

mod screen;

use board::Rules;
use player::Command;

#[test]
fn moves_lists_the_moves_of_the_round() {
    for (typed, reply) in [
        ("b2 a1 moves", "Moves: b2 a1."),
        ("moves", "No moves yet."),
        ("b2 a1 undo c3 moves", "Moves: b2 c3."),
    ] {
        let screen = screen::screen(Rules::default(), typed);
        assert!(
            screen.contains(reply),
            "\n{screen}\nNot yet: the game should answer `moves` with `{reply}`\n"
        );
    }
    assert!(
        Command::USAGE.iter().any(|(word, _)| *word == "moves"),
        "\nNot yet: `help` should list `moves`. It reads `Command::USAGE`.\n"
    );
}
