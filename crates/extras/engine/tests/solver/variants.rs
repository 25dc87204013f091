//! Gravity, misère, vanishing and set-up boards, against known values and plain minimax.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use board::{Board, Rules};
use engine::{Dice, Limits, Reason, Survey, Value, advise, prove};
use player::Minimax;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use square::{Mark, Place};
use variants::{Known, RulesExt};

use crate::{after, ample, analyze, dice, variant, verdict};

fn names(places: impl IntoIterator<Item = Place>) -> String {
    let names: Vec<String> = places.into_iter().map(|it| it.to_string()).collect();
    names.join(" ")
}

#[test]
fn analysis_finds_the_known_value_and_the_moves_that_keep_it() {
    for row in include_str!("variant-positions.tsv").lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        // The tests of gravity's own search have the full-size rows.
        if fields[1] == "7x6" {
            continue;
        }
        let board = variant(fields[0], fields[1], fields[2], fields[3]);
        let keeping: BTreeSet<Place> = fields[5].split(' ').map(|it| it.parse().unwrap()).collect();
        let analysis = analyze(&board, ample(), &mut dice(0)).unwrap();
        let value = analysis.advice.value;
        assert_eq!(
            format!("{:?}", value.unwrap()).to_lowercase(),
            fields[4],
            "{row}"
        );
        assert!(keeping.contains(&analysis.advice.best), "{row}");
        let found = analysis.moves.iter().filter(|(_, it)| **it == value);
        assert_eq!(
            names(found.map(|(&place, _)| place)),
            names(keeping),
            "{row}"
        );
    }
}

/// A small unfinished board for two, played or set up, with at most `left` moves to go.
fn small_board(left: usize, dice: &mut Dice) -> Option<Board> {
    let size = ["3x3", "4x3", "3x4", "4x4", "6x2", "8x1"].choose(dice)?;
    let win = ["2", "3", "3", "4", "line"].choose(dice)?;
    let rules = Rules::new(size.parse().ok()?, win.parse().ok()?).ok()?;
    let rules = rules
        .with_variant(Known::ALL.choose(dice)?.variant())
        .ok()?;
    let turn = Mark::of_seat(dice.random_range(0..2));
    let mut board = Board::started_by(rules, turn);
    // A board that never fills offers as many moves at the end as at the start.
    let is_wide = rules.is(Known::Vanishing) && rules.size().area() > 9;
    let left = if is_wide { 3 } else { left };
    while board.moves_left() > left {
        let mut moves = board.legal_moves();
        moves.shuffle(dice);
        let mut next = moves.into_iter().map(|place| after(&board, place));
        board = next.find(|next| next.outcome().is_none())?;
    }
    if !rules.is(Known::Vanishing) && dice.random_bool(0.5) {
        let mut marks = board.marks();
        *marks.values_mut().next()? = Mark::of_seat(dice.random_range(0..2));
        board = Board::set_up(rules, marks, turn).ok()?;
    }
    board.outcome().is_none().then_some(board)
}

pub fn small_boards(left: usize, count: usize) -> impl Iterator<Item = Board> {
    let mut dice = dice(1);
    std::iter::repeat_with(move || small_board(left, &mut dice))
        .flatten()
        .take(count)
}

pub fn perfect_moves(board: &Board) -> Vec<Place> {
    Minimax::best_moves(board, board.moves_left())
}

/// The value for the side to move, when plain minimax plays both sides.
pub fn played_out(board: &Board) -> Value {
    match (board.outcome(), board.winner()) {
        (None, _) => played_out(&after(board, perfect_moves(board)[0])).reversed(),
        (_, None) => Value::Draw,
        (_, winner) if winner == Some(board.turn()) => Value::Win,
        _ => Value::Loss,
    }
}

#[test]
fn every_value_and_the_move_are_those_of_plain_minimax() {
    for board in small_boards(6, 150) {
        let truth = |place| (place, Some(played_out(&after(&board, place)).reversed()));
        let truth: BTreeMap<_, _> = board.legal_moves().into_iter().map(truth).collect();
        let case = format!("{:?}\n{board:?}", board.rules());
        for memory in [0, usize::MAX] {
            let analysis = analyze(&board, ample().with_memory(memory), &mut dice(0)).unwrap();
            assert_eq!(analysis.moves, truth, "{case}");
            assert_eq!(analysis.advice.value, Some(played_out(&board)), "{case}");
            assert!(
                perfect_moves(&board).contains(&analysis.advice.best),
                "{case}"
            );
        }
        for nodes in [0, 10, 40, 150] {
            let advice = verdict(&board, Limits::nodes(nodes), &mut dice(0)).unwrap();
            assert!(
                advice
                    .value
                    .is_none_or(|it| Some(it) == truth[&advice.best]),
                "{case}"
            );
        }
    }
}

#[test]
fn the_survey_and_the_reason_say_what_the_board_does() {
    let wins = |board: &Board| -> Vec<Place> {
        let winning = |&place: &Place| after(board, place).winner() == Some(board.turn());
        Vec::from_iter(BTreeSet::from_iter(
            board.legal_moves().into_iter().filter(winning),
        ))
    };
    for board in small_boards(9, 400) {
        let (survey, case) = (
            Survey::of(&board),
            format!("{:?}\n{board:?}", board.rules()),
        );
        assert_eq!(survey.winning_places(board.turn()), wins(&board), "{case}");
        let ranked = BTreeSet::from_iter(survey.most_promising(usize::MAX));
        assert_eq!(ranked, BTreeSet::from_iter(board.legal_moves()), "{case}");

        let advice = advise(&board, Limits::nodes(0), &mut dice(0)).unwrap();
        let next = after(&board, advice.best);
        let threats = Survey::of(&next).winning_places(board.turn()).len();
        let is_true = match advice.reason {
            Reason::Completes(_) => next.winner() == Some(board.turn()),
            Reason::Concedes(_) => next.winner() == Some(next.turn()),
            Reason::Blocks(rival) => survey.winning_places(rival).contains(&advice.best),
            Reason::Forks => threats > 1,
            Reason::Threatens => threats == 1,
            _ => threats == 0 && next.winner().is_none(),
        };
        assert!(is_true, "{advice:?} {case}");
    }
}

#[test]
fn a_set_up_board_is_not_taken_for_an_empty_one() {
    let marks = ["b2", "d3"].map(|name| (name.parse().unwrap(), Mark::SECOND));
    let rules = Rules::new("4x4".parse().unwrap(), "3".parse().unwrap()).unwrap();
    let board = Board::set_up(rules, marks.into(), Mark::FIRST).unwrap();
    assert_eq!(prove(&board, ample()), Some(Value::Loss));

    let three = ["g8", "h8", "i8"].map(|name| (name.parse().unwrap(), Mark::SECOND));
    let board = Board::set_up(
        Rules::usual("15x15".parse().unwrap()),
        three.into(),
        Mark::SECOND,
    )
    .unwrap();
    let advice = advise(&board, Limits::nodes(50_000), &mut dice(0)).unwrap();
    assert_eq!(advice.value, Some(Value::Win));
    assert!(["f8", "j8"].contains(&advice.best.to_string().as_str()));
}

#[test]
fn vanishing_is_won_in_thirteen_moves_from_the_middle_of_an_edge() {
    let mut board = variant("vanishing", "3x3", "3", "");
    while let Some(advice) = advise(&board, ample(), &mut dice(0)) {
        board.play(advice.best).unwrap();
    }
    assert!(["b1", "a2", "c2", "b3"].contains(&board.moves()[0].to_string().as_str()));
    assert_eq!(
        (board.winner(), board.moves().len()),
        (Some(Mark::FIRST), 13)
    );
}

#[test]
fn a_drawn_round_of_vanishing_is_held_to_the_last_move() {
    let (mut board, dice) = (variant("vanishing", "3x3", "3", "b2"), &mut dice(0));
    while let Some(advice) = advise(&board, ample(), dice) {
        assert!(advice.value.is_none_or(|value| value == Value::Draw));
        board.play(advice.best).unwrap();
    }
    assert_eq!((board.winner(), board.moves().len()), (None, 100));
}

/// The worst result for the side to move, if it is the expert, against every defence.
fn worst_for_expert(board: &Board, seen: &mut HashMap<String, Value>) -> Value {
    let Some(advice) = advise(board, ample(), &mut dice(0)) else {
        return played_out(board);
    };
    let next = after(board, advice.best);
    if next.outcome().is_some() {
        return played_out(&next).reversed();
    }
    let key = format!("{next:?}");
    if !seen.contains_key(&key) {
        let replies = next.legal_moves().into_iter();
        let worst = replies
            .map(|reply| worst_for_expert(&after(&next, reply), seen))
            .min();
        seen.insert(key.clone(), worst.unwrap());
    }
    seen[&key]
}

#[test]
fn in_misere_the_expert_holds_every_draw_and_takes_every_win() {
    for (moves, value) in [
        ("", Value::Draw),
        ("b2", Value::Draw),
        ("a1", Value::Win),
        ("b1", Value::Win),
    ] {
        let board = variant("misere", "3x3", "3", moves);
        assert_eq!(
            worst_for_expert(&board, &mut HashMap::new()),
            value,
            "{moves}"
        );
    }
}

#[test]
fn with_no_proof_in_reach_the_expert_beats_random_play() {
    let games = [
        ("misere", "7x7", "3", 2),
        ("misere", "17x17", "3", 2),
        ("vanishing", "20x20", "5", 2),
        ("vanishing", "7x7", "4", 3),
        ("gravity", "30x20", "5", 2),
        ("gravity", "9x7", "4", 3),
    ];
    for (name, size, win, seats) in games {
        let rules = variant(name, size, win, "")
            .rules()
            .with_seats(seats)
            .unwrap();
        let (mut board, dice) = (Board::started_by(rules, Mark::SECOND), &mut dice(0));
        while board.outcome().is_none() {
            let place = match board.turn() {
                Mark::FIRST => advise(&board, Limits::nodes(5000), dice).unwrap().best,
                _ => *board.legal_moves().choose(dice).unwrap(),
            };
            board.play(place).unwrap();
        }
        assert_eq!(board.winner(), Some(Mark::FIRST), "{rules:?}\n{board:?}");
    }
}

#[test]
fn a_draw_by_repetition_is_proved_where_the_whole_graph_fits() {
    let board = variant("vanishing", "5x2", "4", "");
    let limits = Limits::nodes(2_000_000);
    let analysis = analyze(&board, limits, &mut dice(0)).unwrap();
    assert_eq!(analysis.advice.value, Some(Value::Draw));
    assert!(analysis.moves.values().all(Option::is_some));
    // It has 2.6 million positions, of a byte each.
    assert_eq!(prove(&board, limits.with_memory(2 << 20)), None);
}
