//! Exact five and renju.

use board::{Board, Outcome, Rules, WinRule};
use square::{Mark, Place};
use variants::{Known, RenjuBoard, check_draw};

/// Generated positions with Black to move, and every forbidden square. Rapfi, Piskvork and
/// a separate plain judge agree on each. A `false-` kind has a square that only looks forbidden.
const POSITIONS: &str = include_str!("renju.tsv");

fn places(names: &str) -> impl Iterator<Item = Place> {
    let names = names.split_whitespace().filter(|name| *name != "-");
    names.map(|name| name.parse().unwrap())
}

fn after(variant: Known, starter: Mark, moves: &str) -> Board {
    let mut board = Board::started_by(variant.usual_rules(), starter);
    places(moves).for_each(|place| board.play(place).unwrap());
    board
}

/// A position with only the stones of `mark`, whose move it is.
fn with_stones(variant: Known, mark: Mark, stones: &str) -> Board {
    let marks = places(stones).map(|place| (place, mark)).collect();
    Board::set_up(variant.usual_rules(), marks, mark).unwrap()
}

fn winner_after(mut board: Board, place: &str) -> Option<Mark> {
    board.play(place.parse().unwrap()).unwrap();
    board.winner()
}

#[test]
fn just_the_known_squares_are_forbidden_and_each_loses_whoever_is_black() {
    let rows = Vec::from_iter(POSITIONS.lines().skip(1));
    assert_eq!(rows.len(), 200);
    for (row, black) in rows
        .into_iter()
        .zip([Mark::FIRST, Mark::SECOND].into_iter().cycle())
    {
        let fields = Vec::from_iter(row.split('\t'));
        let mut board = after(Known::Renju, black, fields[0]);
        let mut expected = Vec::from_iter(places(fields[1]));
        expected.sort();
        assert_eq!(board.forbidden(), expected, "{row}");

        let white = board.rules().mark_after(black, 1);
        for place in board.legal_moves() {
            board.play(place).unwrap();
            assert_eq!(
                board.winner() == Some(white),
                expected.contains(&place),
                "{place}: {row}"
            );
            assert_eq!(board.forbidden(), []);
            board.take_back();
        }
    }
}

#[test]
fn six_in_a_row_does_nothing_or_loses_or_wins() {
    let (black, white) = (Mark::FIRST, Mark::SECOND);
    for (variant, mark, of_six) in [
        (Known::Exact, black, None),
        (Known::Exact, white, None),
        (Known::Renju, black, Some(white)),
        (Known::Renju, white, Some(white)),
    ] {
        let six = "a8 b8 c8 e8 f8";
        assert_eq!(winner_after(with_stones(variant, mark, six), "d8"), of_six);
        // A five wins, whatever else the move makes.
        let with_five = with_stones(variant, mark, &format!("{six} d4 d5 d6 d7"));
        assert_eq!(winner_after(with_five, "d8"), Some(mark));
    }
}

#[test]
fn a_foul_names_its_rule_and_its_lines() {
    for (stones, words) in [
        ("f8 g8 h6 h7", "two open threes, f8 g8 h8 and h6 h7 h8"),
        ("e8 g8 i8 k8", "two fours, e8 g8 h8 i8 and g8 h8 i8 k8"),
        (
            "e8 f8 g8 i8 j8",
            "more than five in a row, e8 f8 g8 h8 i8 j8",
        ),
    ] {
        let board = with_stones(Known::Renju, Mark::FIRST, stones);
        assert_eq!(
            board
                .foul_at("h8".parse().unwrap())
                .unwrap()
                .describe(|it| it.to_string()),
            words
        );
        assert_eq!(
            with_stones(Known::Exact, Mark::FIRST, stones).forbidden(),
            []
        );
    }
}

#[test]
fn a_set_up_is_won_only_by_a_line_that_would_win() {
    let outcome = |stones| {
        with_stones(Known::Renju, Mark::FIRST, stones)
            .outcome()
            .cloned()
    };
    assert_eq!(outcome("a1 b1 c1 d1 e1 f1"), None);
    assert_eq!(outcome("f8 g8 h8 h6 h7"), None);
    assert!(matches!(outcome("a1 b1 c1 d1 e1"), Some(Outcome::Won(_))));
    assert!(check_draw(&after(Known::Renju, Mark::FIRST, "h8")).is_err());
}

#[test]
fn with_only_forbidden_squares_left_black_draws_unless_white_has_a_line() {
    // A black stone on d1 would make six, and White's only line is column d.
    let outcome_with = |d5| {
        let rules = Rules::new("6x5".parse().unwrap(), WinRule::InARow(5)).unwrap();
        let rules = rules.with_variant(Known::Renju.variant()).unwrap();
        let black = places("a1 b1 c1 e1 f1 b2 e2 a3 c3 f3 b4 c4 e4 a5 e5 f5");
        let white = places("a2 c2 d2 f2 b3 d3 e3 a4 d4 f4 b5 c5");
        let marks = (black.map(|place| (place, Mark::FIRST)))
            .chain(white.map(|place| (place, Mark::SECOND)))
            .chain(places("d5").map(|place| (place, d5)));
        let board = Board::set_up(rules, marks.collect(), Mark::FIRST).unwrap();
        board.outcome().cloned()
    };
    assert_eq!(outcome_with(Mark::FIRST), Some(Outcome::Drawn));
    assert_eq!(outcome_with(Mark::SECOND), None);
}
