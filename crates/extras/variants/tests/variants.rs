//! Gravity, misère, vanishing, and positions that are set up.

use board::{Board, MoveError, Outcome, Rules, RulesError, SetUpError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use square::{Mark, Place};
use variants::{GravityBoard, Known, check_draw};

fn place(name: &str) -> Place {
    name.parse().unwrap()
}

fn rules(variant: Known, size: &str, win: &str) -> Result<Rules, RulesError> {
    Rules::new(size.parse()?, win.parse()?)?.with_variant(variant.variant())
}

fn after(variant: Known, moves: &str) -> Board {
    let mut board = Board::new(variant.usual_rules());
    for name in moves.split_whitespace() {
        board.play(place(name)).unwrap();
    }
    board
}

/// Rows from the top, like `X.O/.X./..O`.
fn set_up(variant: Known, rows: &str) -> Result<Board, SetUpError> {
    let rules = rules(variant, "3", "3").unwrap();
    let mut marks = Vec::new();
    for (place, marker) in rules.size().places().zip(rows.replace('/', "").chars()) {
        marks.extend("XOA".find(marker).map(|seat| (place, Mark::of_seat(seat))));
    }
    Board::set_up(rules, marks.into_iter().collect(), Mark::FIRST)
}

#[test]
fn under_gravity_only_the_lowest_free_square_of_a_column_can_be_played() {
    let mut board = after(Known::Gravity, "d6 d5 a6 a5 a4 a3 a2 a1");
    let legal = ["b6", "c6", "d4", "e6", "f6", "g6"].map(place);
    assert_eq!(board.landing_places(), legal);
    assert_eq!(board.landing_place(0), None);
    assert_eq!(board.landing_place(7), None);
    let refusal = MoveError::Forbidden(
        "a mark cannot stay there: it falls to the lowest free square of its column".to_owned(),
    );
    assert_eq!(board.play(place("d1")), Err(refusal));
}

#[test]
fn gravity_is_four_in_a_row_on_7x6_and_on_larger_boards() {
    let usual = |size: Option<&str>| {
        Known::Gravity
            .rules_on(size.map_or(Known::Gravity.usual_size(), |size| size.parse().unwrap()))
    };
    assert_eq!(usual(None), rules(Known::Gravity, "7x6", "4"));
    assert_eq!(usual(Some("9x7")), rules(Known::Gravity, "9x7", "4"));
    assert_eq!(usual(Some("4x3")), rules(Known::Gravity, "4x3", "3"));
}

#[test]
fn in_misere_the_line_is_shown_and_the_other_seat_wins() {
    let board = after(Known::Misere, "a1 a2 b1 b2 c1");
    let Some(Outcome::Won(win)) = board.outcome() else {
        panic!("nobody won:\n{board:?}");
    };
    assert_eq!(win.mark(), Mark::SECOND);
    assert_eq!(win.to_string(), "a1 b1 c1");
}

#[test]
fn the_mark_that_vanishes_cannot_be_played_on_and_makes_no_line() {
    let mut board = after(Known::Vanishing, "a1 a2 b1 b2 c3 a3");
    assert_eq!(board.next_removal(), Some(place("a1")));
    let refusal = board.play(place("a1")).unwrap_err().to_string();
    assert!(refusal.contains("vanishes with this move"));

    board.play(place("c1")).unwrap();
    assert_eq!(format!("{board:?}"), ". 1 1\n2 2 .\n2 . 1\n");
    assert_eq!(board.outcome(), None);
}

#[test]
fn vanishing_is_drawn_after_100_moves_and_not_before() {
    let mut board = after(Known::Vanishing, "");
    // Seven squares in a ring, no three alternate ones of which are in line.
    let ring = ["a1", "b1", "c1", "a2", "c2", "b3", "a3"];
    for name in ring.iter().cycle().take(100) {
        assert_eq!(board.outcome(), None);
        board.play(place(name)).unwrap();
    }
    assert_eq!(board.outcome(), Some(&Outcome::Drawn));
    assert_eq!(board.next_removal(), None);
}

#[test]
fn variants_refuse_rules_that_make_no_game_in_either_order() {
    let three_seats = Rules::default().with_seats(3).unwrap();
    for (variant, cause) in [
        (Known::Misere, "two players, not 3"),
        (Known::Vanishing, "up to 9 marks"),
    ] {
        let two_seats = Rules::default().with_variant(variant.variant()).unwrap();
        for refused in [
            three_seats.with_variant(variant.variant()),
            two_seats.with_seats(3),
        ] {
            assert!(refused.unwrap_err().to_string().contains(cause));
        }
    }
    let whole_lines = rules(Known::Vanishing, "4", "line");
    assert!(
        whole_lines
            .unwrap_err()
            .to_string()
            .contains("needs a number in a row")
    );
}

#[test]
fn every_variant_reads_back_from_its_name() {
    for variant in Known::ALL {
        assert_eq!(variant.to_string().to_uppercase().parse(), Ok(*variant));
    }
    assert_eq!("Misère".parse(), Ok(Known::Misere));
}

#[test]
fn a_position_may_be_uneven_won_or_full() {
    let outcome = |variant, rows| set_up(variant, rows).unwrap().outcome().cloned();
    assert_eq!(outcome(Known::Standard, "OO./O../..."), None);
    let full = outcome(Known::Standard, "XOX/XOO/OXX");
    assert_eq!(full, Some(Outcome::Drawn));

    let winner = |variant| set_up(variant, "O../O../OOO").unwrap().winner();
    assert_eq!(winner(Known::Standard), Some(Mark::SECOND));
    assert_eq!(winner(Known::Misere), Some(Mark::FIRST));
}

#[test]
fn marks_that_were_set_up_cannot_be_taken_back() {
    let mut board = set_up(Known::Standard, "OO./O../...").unwrap();
    assert_eq!((board.take_back(), board.free_count()), (None, 6));
}

#[test]
fn a_position_that_the_rules_cannot_hold_is_refused() {
    for (variant, rows, cause) in [
        (Known::Vanishing, "X../.../...", "how old each mark is"),
        (
            Known::Gravity,
            ".../.X./O..",
            "b2 has an empty square below it",
        ),
        (
            Known::Standard,
            "XXX/OOO/...",
            "two players each have a complete line",
        ),
        (Known::Standard, "A..", "no player number 3"),
    ] {
        let refusal = set_up(variant, rows).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    let outside = Board::set_up(
        Rules::default(),
        [(place("d1"), Mark::FIRST)].into(),
        Mark::FIRST,
    );
    assert_eq!(
        outside,
        Err(SetUpError::OffTheBoard(
            place("d1"),
            Rules::default().size()
        ))
    );
}

/// Whether any play from `board` ends in a win. It checks `check_draw` on the way.
fn can_be_won(board: &mut Board) -> bool {
    let mut is_open = board.winner().is_some();
    for place in board.legal_moves() {
        board.play(place).unwrap();
        is_open |= can_be_won(board);
        board.take_back();
    }
    assert_eq!(check_draw(board).is_err(), is_open, "\n{board:?}");
    is_open
}

#[test]
fn a_draw_is_refused_exactly_when_some_play_could_still_complete_a_line() {
    assert!(can_be_won(&mut after(Known::Standard, "b2 a1")));
}

#[test]
fn a_variant_from_outside_is_none_of_ours_whatever_it_calls_itself() {
    struct Impostor;
    impl board::Variant for Impostor {
        fn name(&self) -> &'static str {
            "gravity"
        }
    }
    assert_eq!(Known::of(&Impostor), None);
    for known in Known::ALL {
        assert_eq!(Known::of(known.variant()), Some(*known));
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let variant = proptest::sample::select(Known::ALL);
    (variant, 1..6_usize, 1..6_usize, 2..5_usize, 2..4_usize).prop_filter_map(
        "no such game",
        |(variant, width, height, win, seats)| {
            let rules = rules(variant, &format!("{width}x{height}"), &win.to_string());
            rules.ok()?.with_seats(seats).ok()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn random_games_keep_every_promise_of_the_board(rules in any_rules(), picks in prop::collection::vec(0..100_usize, 100)) {
        let mut board = Board::new(rules);
        let mut only_a_draw_is_left = false;
        for pick in picks {
            let legal = board.legal_moves();
            for place in rules.size().places() {
                let mut tried = board.clone();
                prop_assert_eq!(tried.play(place).is_ok(), legal.contains(&place));
                if legal.contains(&place) {
                    tried.take_back();
                }
                prop_assert_eq!(&tried, &board);
            }
            if legal.is_empty() {
                break;
            }
            only_a_draw_is_left |= check_draw(&board).is_ok();
            let (mover, moves_left) = (board.turn(), board.moves_left());
            board.play(legal[pick % legal.len()]).unwrap();
            // Otherwise a round could outlast it, and the engine would prove a false draw.
            prop_assert!(board.moves_left() < moves_left);

            let is_filled = |line: board::Line| line.places().all(|place| board.mark_at(place) == Some(mover));
            prop_assert_eq!(board.winner().is_some(), rules.lines().any(is_filled));
            prop_assert_eq!(board.free_count() + board.marks().len(), rules.size().area());
        }
        prop_assert!(board.outcome().is_some());
        prop_assert!(!(only_a_draw_is_left && board.winner().is_some()));
    }
}
