//! Checks exercise 10 of `docs/exercises.md`.

mod copycat;

use board::{Board, Rules, Standard, Variant};
use copycat::Copycat;
use player::{Action, Budget, Dice, Player, Script, Turn};
use rand::SeedableRng;
use square::Place;

/// A variant in which an empty square may be illegal.
struct NoTopRow;

impl Variant for NoTopRow {
    fn name(&self) -> &'static str {
        "no-top-row"
    }

    fn allows(&self, _board: &Board, place: Place) -> bool {
        place.y > 0
    }
}

/// The copycat's answer to `moves`, which must be a legal move.
fn answer(variant: &'static dyn Variant, size: &str, moves: &str) -> Place {
    let mut board = Board::new(
        Rules::usual(size.parse().unwrap())
            .with_variant(variant)
            .unwrap(),
    );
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
    let position = format!("on {size} ({variant:?}) after the moves [{moves}]");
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
        let played = answer(&Standard, size, moves).to_string();
        assert!(
            played == opposite,
            "\nNot yet: on {size} after the moves [{moves}], \
             the copycat should play {opposite}, and it plays {played}.\n"
        );
    }
    answer(&Standard, "3x3", "");
    answer(&Standard, "3x3", "b2");
    answer(&NoTopRow, "4x4", "a4");
}
