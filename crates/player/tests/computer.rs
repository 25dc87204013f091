//! How each level plays.

use std::collections::BTreeSet;

use board::{Board, Rules};
use engine::{Budget, Dice};
use player::{Action, Computer, Level, Player, Script, Turn};
use rand::SeedableRng;
use square::{Mark, Place};

const THINKERS: [Level; 3] = [Level::Medium, Level::Hard, Level::Expert];

fn choice(level: Level, board: &Board, seed: u64) -> Place {
    let mut console = Script::default();
    let turn = Turn::new(
        board,
        &mut console,
        Dice::seed_from_u64(seed),
        Budget::nodes(200_000),
    );
    match Computer::new(level).choose(turn).unwrap() {
        Action::Play(place) => place,
        other => panic!("{level} chose {other:?}"),
    }
}

/// The names of the squares that `level` picks with various seeds.
fn choices(level: Level, board: &Board) -> Vec<String> {
    let places: BTreeSet<Place> = (0..60).map(|seed| choice(level, board, seed)).collect();
    places.iter().map(Place::to_string).collect()
}

fn after(size: &str, seats: usize, moves: &str) -> Board {
    let rules = Rules::new(size.parse().unwrap(), "3".parse().unwrap()).unwrap();
    let mut board = Board::new(rules.with_seats(seats).unwrap());
    for name in moves.split_whitespace() {
        board.play(name.parse().unwrap()).unwrap();
    }
    board
}

/// How many games `level` loses as `mark`, against every possible line of play.
fn losses(level: Level, mark: Mark, board: &mut Board, seed: u64) -> usize {
    if board.outcome().is_some() {
        return board.winner().is_some_and(|winner| winner != mark).into();
    }
    let moves: Vec<Place> = match board.turn() == mark {
        true => vec![choice(level, board, seed)],
        false => board.free_places().collect(),
    };
    let try_move = |place| {
        board.play(place).unwrap();
        let lost = losses(level, mark, board, seed);
        board.take_back();
        lost
    };
    moves.into_iter().map(try_move).sum()
}

#[test]
fn expert_never_loses_on_3x3_from_either_seat() {
    for seed in 0..10 {
        for mark in [Mark::FIRST, Mark::SECOND] {
            assert_eq!(losses(Level::Expert, mark, &mut after("3", 2, ""), seed), 0);
        }
    }
}

#[test]
fn the_other_levels_can_be_beaten_on_3x3_and_each_less_often() {
    let lost = |level| -> usize {
        let with_seed = |seed| losses(level, Mark::SECOND, &mut after("3", 2, ""), seed);
        (0..10).map(with_seed).sum()
    };
    let [easy, medium, hard] = [Level::Easy, Level::Medium, Level::Hard].map(lost);
    assert!(
        easy > medium && medium > hard && hard > 0,
        "{easy} {medium} {hard}"
    );
}

#[test]
fn a_win_comes_before_a_block() {
    for level in THINKERS {
        assert_eq!(
            choices(level, &after("3", 2, "a1 a2 b1 b2")),
            ["c1"],
            "{level}"
        );
    }
}

#[test]
fn with_three_seats_the_soonest_threat_is_blocked_unless_there_is_a_win() {
    for level in THINKERS {
        // The second seat threatens c3 and the third c5; the first has nothing.
        assert_eq!(
            choices(level, &after("7", 3, "g1 a3 a5 g7 b3 b5")),
            ["c3"],
            "{level}"
        );
        assert_eq!(
            choices(level, &after("7", 3, "a1 a3 a5 b1 b3 b5")),
            ["c1"],
            "{level}"
        );
    }
}

#[test]
fn medium_takes_the_centre_when_nothing_is_urgent() {
    assert_eq!(choices(Level::Medium, &after("3", 2, "b1")), ["b2"]);
}

#[test]
fn hard_makes_two_threats_at_once_when_it_can() {
    // Only a1 lies in two lines that each hold one X and no O.
    assert_eq!(choices(Level::Hard, &after("3", 2, "b1 b3 a2 c2")), ["a1"]);
}

#[test]
fn easy_may_play_any_free_square() {
    assert_eq!(
        choices(Level::Easy, &after("3", 2, "a1 a2 b1 b2")),
        ["c1", "c2", "a3", "b3", "c3"]
    );
}

#[test]
fn expert_varies_among_equal_moves() {
    assert_eq!(
        choices(Level::Expert, &after("3", 2, "b2")),
        ["a1", "c1", "a3", "c3"]
    );
}
