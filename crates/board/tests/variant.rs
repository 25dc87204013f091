//! What the board works out for a variant from outside, so that the variant need not.

use std::collections::BTreeMap;

use board::{Board, MoveError, Outcome, Rules, Standard, Variant};
use square::{Mark, Place};

/// Only the top row may be played. It claims to be the standard game.
struct TopRow;

impl Variant for TopRow {
    fn name(&self) -> &'static str {
        "standard"
    }

    fn allows(&self, _: &Board, place: Place) -> bool {
        place.y == 0
    }
}

/// Each move takes away the one before it.
struct Eraser;

impl Variant for Eraser {
    fn name(&self) -> &'static str {
        "eraser"
    }

    fn removes(&self, board: &Board) -> Option<Place> {
        board.moves().last().copied()
    }
}

fn after(variant: &'static dyn Variant, moves: &str) -> Board {
    let mut board = Board::new(Rules::default().with_variant(variant).unwrap());
    for name in moves.split_whitespace() {
        board.play(name.parse().unwrap()).unwrap();
    }
    board
}

#[test]
fn a_variant_is_known_by_its_type_and_not_by_its_name() {
    assert_eq!(after(&Standard, "").rules(), Rules::default());
    assert_ne!(after(&TopRow, "").rules(), Rules::default());
}

#[test]
fn the_legal_moves_are_those_that_the_variant_allows() {
    let mut board = after(&TopRow, "b1");
    assert_eq!(board.legal_moves(), [Place::new(0, 0), Place::new(2, 0)]);
    let refusal = MoveError::Forbidden("that square is not allowed now".to_owned());
    assert_eq!(board.play(Place::new(1, 1)), Err(refusal));
}

#[test]
fn a_round_is_drawn_when_the_seat_to_move_has_no_move() {
    assert_eq!(after(&TopRow, "a1 b1 c1").outcome(), Some(&Outcome::Drawn));
    let top_row = (0..3).map(|x| (Place::new(x, 0), Mark::of_seat(x % 2)));
    let set_up = Board::set_up(
        after(&TopRow, "").rules(),
        BTreeMap::from_iter(top_row),
        Mark::FIRST,
    );
    assert_eq!(set_up.unwrap().outcome(), Some(&Outcome::Drawn));
}

#[test]
fn a_mark_that_was_removed_comes_back_with_its_move() {
    let mut board = after(&Eraser, "a1 b2 c3");
    assert_eq!(
        (board.mark_at(Place::new(1, 1)), board.free_count()),
        (None, 8)
    );
    board.take_back();
    assert_eq!(board, after(&Eraser, "a1 b2"));
}
