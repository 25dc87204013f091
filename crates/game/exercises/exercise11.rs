//! Checks exercise 11 of `docs/exercises.md`.

mod moves;

use board::Rules;
use display::{Marker, Renderer};
use game::{Game, Match, Seat, Table};
use player::{Human, Script};
use square::Mark;

/// All that X and O see, each at a screen of their own. Each word that they type is a line.
fn screens(x_types: &str, o_types: &str) -> [String; 2] {
    let seats = ["X", "O"].map(|marker| Seat::new(Box::new(Human), marker.parse().unwrap()));
    let start = Match::new(Rules::default(), Table::new(seats.into()).unwrap());
    let [mut x, mut o] = [x_types, o_types].map(|typed| Script::new(&typed.replace(' ', "\n")));
    Game::new(start, &mut x)
        .with_screen(Mark::SECOND, &mut o, Renderer::new(Marker::usual()))
        .with_extension(Box::new(moves::Moves))
        .play()
        .unwrap();
    [x, o].map(|console| console.transcript().to_owned())
}

#[track_caller]
fn check(is_right: bool, screen: &str, wanted: &str) {
    assert!(is_right, "\n{screen}\nNot yet: {wanted}\n");
}

#[test]
fn moves_lists_the_moves_of_the_round() {
    let [x, _] = screens("help", "");
    check(x.contains("\n  moves "), &x, "`help` should list `moves`.");
    let [x, _] = screens("moves", "");
    check(
        x.contains("No moves yet."),
        &x,
        "an empty board should get `No moves yet.`",
    );
    let [x, o] = screens("b2 moves", "a1");
    check(
        x.contains("Moves: b2 a1."),
        &x,
        "the answer should be `Moves: b2 a1.`",
    );
    check(
        !o.contains("Moves:"),
        &o,
        "only whoever asks should be answered.",
    );
    let [_, o] = screens("b2", "moves");
    check(
        o.contains("Moves: b2."),
        &o,
        "a guest should be able to ask too.",
    );
}
