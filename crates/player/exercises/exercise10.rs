//! Checks exercise 10 of `docs/exercises.md`.

mod copycat;

use board::{Board, Rules, Variant};
use copycat::Copycat;
use engine::{Budget, Dice};
use player::{Action, Player, Script, Turn};
use rand::SeedableRng;
use square::Place;

/// The copycat's answer to `moves`, which must be a legal move.
fn answer(variant: Variant, size: &str, moves: &str) -> Place {
    let mut board = Board::new(Rules::usual_for(variant, size.parse().ok()).unwrap());
    for name in moves.split_whitespace() {
        board.play(name.parse().unwrap()).unwrap();
    }
    let mut console = Script::default();
    let turn = Turn::new(
        &board,
        &mut console,
        Dice::seed_from_u64(1),
        Budget::nodes(1),
    );
    let position = format!("on {size} ({variant}) after the moves [{moves}]");
    let Action::Play(place) = Copycat.choose(turn).unwrap() else {
        panic!("\nNot yet: {position}, the copycat should make a move.\n");
    };
    if let Err(error) = board.play(place) {
        panic!("\nNot yet: {position}, the copycat plays {place}, but {error}.\n");
    }
    place
}

#[test]
fn the_copycat_takes_the_opposite_square_when_it_can() {
    for (size, moves, opposite) in [
        ("4x4", "a1", "d4"),
        ("4x4", "a1 d4 b1", "c4"),
        ("5x3", "d3", "b1"),
    ] {
        let played = answer(Variant::Standard, size, moves).to_string();
        assert!(
            played == opposite,
            "\nNot yet: on {size} after the moves [{moves}], \
             the copycat should play {opposite}, and it plays {played}.\n"
        );
    }
    answer(Variant::Standard, "3x3", "");
    answer(Variant::Standard, "3x3", "b2");
    answer(Variant::Gravity, "7x6", "a6");
}
