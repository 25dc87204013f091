//! How each level plays.

use std::collections::BTreeSet;

use board::{Board, Rules};
use engine::{Budget, Dice};
use player::{Action, Script, Turn};
use rand::SeedableRng;
use seats::{Kind, Level};
use square::{Mark, Place};
use variants::Known;

const THINKERS: [Level; 3] = [Level::Medium, Level::Hard, Level::Expert];

fn choice(level: Level, board: &Board, seed: u64) -> Place {
    let mut console = Script::default();
    let turn = Turn::new(
        board,
        &mut console,
        Dice::seed_from_u64(seed),
        Budget::nodes(200_000),
    );
    match Kind::Computer(level).player().choose(turn).unwrap() {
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

/// Plays a round from the empty board, with one level a seat.
fn play_out(rules: Rules, levels: &[Level], seed: u64) -> Board {
    let mut board = Board::started_by(rules, Mark::of_seat(seed as usize));
    while board.outcome().is_none() {
        let turn_seed = seed * 1000 + board.moves().len() as u64;
        let place = choice(levels[board.turn().seat()], &board, turn_seed);
        board.play(place).unwrap();
    }
    board
}

#[test]
fn on_3x3_losses_to_expert_fall_level_by_level_to_none() {
    let lost = |level: &Level| {
        let rounds =
            (0..200).map(|seed| play_out(Rules::default(), &[*level, Level::Expert], seed));
        rounds.filter(|board| board.winner().is_some()).count()
    };
    let losses: Vec<usize> = Level::ALL.iter().map(lost).collect();
    assert!(
        losses[..7].is_sorted_by(|weak, strong| weak > strong),
        "{losses:?}"
    );
    assert!(losses[6] > 0 && losses[8..] == [0, 0], "{losses:?}");
}

#[test]
fn at_five_in_a_row_the_lower_levels_take_about_two_thirds_from_the_one_below() {
    let rules = Rules::usual("15".parse().unwrap());
    for pair in Level::ALL[1..5].windows(2) {
        let winners = (0..300).map(|seed| play_out(rules, pair, seed).winner());
        let won = winners.filter(|&it| it == Some(Mark::SECOND)).count();
        assert!((175..=225).contains(&won), "{}: {won} of 300", pair[1]);
    }
}

#[test]
fn every_level_below_expert_finishes_a_legal_round_of_every_variant_and_a_seed_repeats_it() {
    for variant in Known::ALL {
        for (size, seats) in [("4x4", 2), ("1x9", 2), ("6x5", 3)] {
            let rules = variant.rules_on(size.parse().unwrap());
            let Ok(rules) = rules.and_then(|rules| rules.with_seats(seats)) else {
                continue;
            };
            for level in &Level::ALL[..9] {
                let levels = [*level, Level::Medium, Level::Two];
                assert_eq!(play_out(rules, &levels, 7), play_out(rules, &levels, 7));
            }
        }
    }
}

#[test]
fn a_weak_level_overlooks_a_diagonal_more_often_than_a_row() {
    let misses = |moves, block: &str| {
        let board = after("3", 2, moves);
        let picks = (0..400).map(|seed| choice(Level::Two, &board, seed));
        picks.filter(|place| place.to_string() != block).count()
    };
    let (row, diagonal) = (misses("a2 b1 b2", "c2"), misses("a1 b1 b2", "c3"));
    assert!(0 < row && row < diagonal, "{row} {diagonal}");
}

#[test]
fn no_level_above_easy_throws_a_move_far_from_the_play() {
    let rules = Rules::usual("19".parse().unwrap());
    for level in &Level::ALL[1..7] {
        let board = play_out(rules, &[*level, Level::Medium], 3);
        for (made, place) in board.moves().iter().enumerate().skip(1) {
            let is_near =
                |other: &Place| place.x.abs_diff(other.x).max(place.y.abs_diff(other.y)) <= 4;
            assert!(
                board.moves()[..made].iter().any(is_near),
                "{level}: {place}"
            );
        }
    }
}

#[test]
fn levels_are_ordered_by_strength_and_read_back_from_their_names() {
    assert!(Level::ALL.is_sorted_by(|weak, strong| weak < strong));
    let named = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    assert_eq!(named.map(Level::number), [1, 5, 7, 10]);
    for level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(*level));
        assert_eq!(level.number().to_string().parse(), Ok(*level));
    }
    assert!("0".parse::<Level>().is_err() && "11".parse::<Level>().is_err());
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
fn a_level_that_thinks_makes_two_threats_at_once_when_it_can() {
    // Only a1 lies in two lines that each hold one X and no O.
    assert_eq!(choices(Level::Nine, &after("3", 2, "b1 b3 a2 c2")), ["a1"]);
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
