//! Tactics on boards too big to solve. Every search has a budget of positions,
//! so the results depend on no clock.

use std::collections::BTreeSet;

use board::{Board, Rules};
use engine::{Advice, Dice, Insight, Limits, Scope, Survey, Value, advise, examine, prove};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use square::{Mark, Place};

const NODES: u64 = 50_000;

fn rules(size: &str, win: &str) -> Rules {
    Rules::new(size.parse().unwrap(), win.parse().unwrap()).unwrap()
}

fn places(names: &str) -> Vec<Place> {
    let names = names.split_whitespace();
    names.map(|name| name.parse().unwrap()).collect()
}

/// Each seat's marks in turn, from the one that starts.
fn with_marks(mut board: Board, seats: &[&str]) -> Board {
    let seats: Vec<Vec<Place>> = seats.iter().map(|names| places(names)).collect();
    for number in 0..seats.iter().map(Vec::len).sum() {
        board
            .play(seats[number % seats.len()][number / seats.len()])
            .unwrap();
    }
    board
}

fn gomoku(first: &str, second: &str) -> Board {
    with_marks(Board::new(rules("15x15", "5")), &[first, second])
}

fn after(size: &str, win: &str, moves: &str) -> Board {
    with_marks(Board::new(rules(size, win)), &[moves])
}

/// What the coach finds, whose line must end with a win for the right side.
fn insight(board: &Board, nodes: u64) -> Insight {
    let (limits, dice) = (Limits::nodes(nodes), &mut Dice::seed_from_u64(0));
    let insight = examine(board, Scope::Best, limits, dice, &mut |_| {}).unwrap();
    let mut end = board.clone();
    for &place in &insight.line {
        end.play(place).unwrap();
    }
    let turns = usize::from(insight.advice.value == Some(Value::Loss));
    assert_eq!(
        end.winner(),
        Some(board.rules().mark_after(board.turn(), turns))
    );
    insight
}

fn advice(board: &Board, nodes: u64, seed: u64) -> Advice {
    advise(board, Limits::nodes(nodes), &mut Dice::seed_from_u64(seed)).unwrap()
}

fn assert_plays(board: &Board, good: &str) -> Advice {
    let advice = advice(board, NODES, 0);
    assert!(places(good).contains(&advice.best), "{advice:?}\n{board:?}");
    advice
}

/// Wins, else blocks the soonest threat, else takes the most promising square.
fn by_rule_of_thumb(board: &Board, dice: &mut Dice) -> Place {
    let (survey, rules) = (Survey::of(board), board.rules());
    let marks = (0..rules.seats()).map(|turns| rules.mark_after(board.turn(), turns));
    let urgent = marks
        .map(|mark| survey.winning_places(mark))
        .find(|places| !places.is_empty());
    *urgent
        .unwrap_or_else(|| survey.best_places())
        .choose(dice)
        .unwrap()
}

/// The winner, when the expert has the first seat and rules of thumb the rest.
fn winner_against_rules_of_thumb(mut board: Board, seed: u64) -> Option<Mark> {
    let dice = &mut Dice::seed_from_u64(seed);
    while board.outcome().is_none() {
        let place = match board.turn() {
            Mark::FIRST => advice(&board, 10_000, seed).best,
            _ => by_rule_of_thumb(&board, dice),
        };
        board.play(place).unwrap();
    }
    board.winner()
}

#[test]
fn an_open_three_becomes_an_open_four_whoever_started() {
    for starter in [Mark::FIRST, Mark::SECOND] {
        let empty = Board::started_by(rules("15x15", "5"), starter);
        let board = with_marks(empty, &["g8 h8 i8", "a1 o1 a15"]);
        assert_eq!(assert_plays(&board, "f8 j8").value, Some(Value::Win));
    }
}

#[test]
fn an_open_three_is_blocked() {
    assert_plays(&gomoku("g8 h8 i8", "h9 a1"), "f8 j8");
    assert_plays(&gomoku("g8 h8 j8", "h9 a1"), "f8 i8 k8");
}

#[test]
fn a_double_three_is_a_proved_win() {
    let board = gomoku("f8 g8 h6 h7", "a1 o1 a15 o15");
    assert_eq!(assert_plays(&board, "h8").value, Some(Value::Win));
}

#[test]
fn a_chain_of_fours_wins_before_the_rival_can_use_an_open_three() {
    // d1 forces e1, d4 forces d5, and then the row through d4 is an open four.
    let board = gomoku("a1 b1 c1 d2 d3 e4 f4 o1", "d7 k12 l12 m12 o7 a15 h15 a9");
    let advice = assert_plays(&board, "d1");
    assert_eq!(advice.value, Some(Value::Win));
}

#[test]
fn a_four_and_three_is_no_win_if_the_block_makes_a_four() {
    // h8 forces i8, which gives the rival an open four down column i.
    let board = gomoku("e8 f8 g8 h9 h10 i3", "d8 i5 i6 i7 a1 a15");
    let mut after = board.clone();
    after.play("h8".parse().unwrap()).unwrap();
    assert_eq!(prove(&after, Limits::nodes(NODES)), Some(Value::Win));
    assert_ne!(advice(&board, NODES, 0).best, "h8".parse().unwrap());
}

#[test]
fn two_open_threes_are_a_proved_loss_but_not_while_a_four_can_break_one() {
    let threes = "f8 g8 h8 c2 c3 c4";
    let helpless = gomoku(threes, "a15 o15 o1 h15 o8");
    assert_eq!(prove(&helpless, Limits::nodes(NODES)), Some(Value::Loss));
    // i8 blocks one three and makes a four, which gains the time for the other.
    let armed = gomoku(threes, "i9 i10 i11 o1 a15");
    assert_ne!(prove(&armed, Limits::nodes(NODES)), Some(Value::Loss));
}

#[test]
fn a_square_that_would_win_for_the_rival_is_guarded_in_time() {
    let mut board = gomoku("e8 f8 g8 h9 h10", "d8 g9 f7 g10");
    board.play("a1".parse().unwrap()).unwrap();
    assert_eq!(prove(&board, Limits::nodes(NODES)), Some(Value::Win));
    board.take_back();
    board.play(advice(&board, NODES, 0).best).unwrap();
    assert_ne!(
        prove(&board, Limits::nodes(NODES)),
        Some(Value::Win),
        "\n{board:?}"
    );
}

#[test]
fn a_fork_is_found_in_the_far_corner_of_the_largest_board() {
    let empty = Board::new(rules("256x256", "5"));
    let board = with_marks(empty, &["is256 it256 ir256", "a1 a9 a17"]);
    assert_eq!(assert_plays(&board, "iq256 iu256").value, Some(Value::Win));
}

#[test]
fn a_line_of_128_is_opened_at_both_ends() {
    let mut board = Board::new(rules("200x3", "128"));
    for x in 0..126 {
        board.play(Place::new(x + 1, 1)).unwrap();
        board.play(Place::new(x, 2 * (x % 2))).unwrap();
    }
    let advice = advice(&board, 10 * NODES, 0);
    assert_eq!(
        (advice.best, advice.value),
        (Place::new(127, 1), Some(Value::Win))
    );
}

#[test]
fn whole_lines_of_different_lengths_cross_in_a_fork() {
    let empty = Board::new(rules("12x7", "line"));
    let own = "c1 d1 e1 f1 g1 h1 i1 j1 k1 l1 a3 a4 a5 a6 a7";
    let other = "b2 c2 d2 e2 f2 g3 h3 i3 j3 k3 c5 d5 e6 f6 l7";
    let board = with_marks(empty, &[own, other]);
    assert_eq!(assert_plays(&board, "a1").value, Some(Value::Win));
}

#[test]
fn a_seed_repeats_its_move_and_other_seeds_vary_it() {
    let board = gomoku("h8", "");
    let moves = || (0..12).map(|seed| advice(&board, 2000, seed).best);
    assert!(moves().eq(moves()));
    assert!(moves().collect::<BTreeSet<_>>().len() > 1);
}

#[test]
fn two_rivals_cannot_block_three_squares() {
    let empty = Board::new(rules("9x9", "4").with_seats(3).unwrap());
    let board = with_marks(empty, &["c5 d5 e3 e4", "a1 i1 a9 i9", "b1 h9 i2 a8"]);
    assert_eq!(winner_against_rules_of_thumb(board, 0), Some(Mark::FIRST));
}

#[test]
fn rules_of_thumb_lose_at_five_in_a_row_even_when_they_start() {
    for seed in 0..4 {
        let board = Board::started_by(rules("15x15", "5"), Mark::SECOND);
        assert_eq!(
            winner_against_rules_of_thumb(board, seed),
            Some(Mark::FIRST)
        );
    }
}

#[test]
fn a_win_is_proved_though_it_begins_with_a_quiet_block() {
    let insight = insight(&after("15x15", "5", "h8 h1 g9 e1 h9 f1"), NODES);
    assert_eq!(insight.advice.value, Some(Value::Win));
}

#[test]
fn four_in_a_row_is_won_on_a_large_empty_board() {
    for size in ["9x9", "15x15", "7x40", "100x100"] {
        let value = prove(&after(size, "4", ""), Limits::nodes(2 * NODES));
        assert_eq!(value, Some(Value::Win), "{size}");
    }
}

#[test]
fn nine_or_more_in_a_row_is_drawn_on_a_large_empty_board() {
    for (size, win) in [
        ("15x15", "9"),
        ("19x19", "10"),
        ("9x200", "9"),
        ("256x256", "9"),
    ] {
        let value = prove(&after(size, win, ""), Limits::nodes(10 * NODES));
        assert_eq!(value, Some(Value::Draw), "{size}");
    }
}

#[test]
fn the_shortest_win_and_the_longest_defence_are_played() {
    let gomoku = "f6 e5 i6 e6 g7 h7 g8 i7 h8 f8 i8 k8 j8 g9 i9 j10 h10 g11 i10 i11 j6";
    for (board, value, best, plies) in [
        (
            after("9x9", "4", "d8 e4 g6 c7 b3 d4 c4"),
            Value::Win,
            "d5",
            5,
        ),
        (after("9x9", "4", "h5 c4 e7 d4"), Value::Loss, "e4", 8),
        (after("15x15", "5", gomoku), Value::Loss, "k6", 10),
    ] {
        assert_eq!(assert_plays(&board, best).value, Some(value));
        let insight = insight(&board, NODES);
        assert_eq!(insight.advice.best.to_string(), best);
        assert_eq!(
            (insight.line.len(), insight.within),
            (plies, Some(usize::div_ceil(plies, 2)))
        );
    }
}

#[test]
fn a_loss_is_proved_where_nothing_is_threatened_yet() {
    // Each of the 224 answers to the first mark loses.
    let insight = insight(&after("15x15", "4", "h8"), NODES);
    assert_eq!(insight.advice.value, Some(Value::Loss));
}

#[test]
fn a_position_that_is_set_up_is_searched_with_its_marks_and_its_turn() {
    let marks = places("f8 g8 h6 h7")
        .into_iter()
        .map(|place| (place, Mark::SECOND))
        .collect();
    let board = Board::set_up(rules("15x15", "5"), marks, Mark::SECOND).unwrap();
    let insight = insight(&board, NODES);
    assert_eq!(
        (insight.advice.value, insight.within),
        (Some(Value::Win), Some(3))
    );
}
