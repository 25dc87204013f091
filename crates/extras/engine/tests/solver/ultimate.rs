//! Ultimate: solved endgames, plain minimax, and nothing false said about a small line.

use std::collections::BTreeSet;

use board::{Board, Rules};
use engine::{
    Attempt, Eye, Limits, Puzzle, Reason, Reply, Survey, Value, advise, prove, review_within,
};
use player::Minimax;
use rand::seq::IndexedRandom;
use square::Place;
use variants::{Known, SmallBoard, SmallBoardState, UltimateBoard};

use crate::{after, ample, analyze, dice, variant, verdict};

const BOTH: [Known; 2] = [Known::Ultimate, Known::UltimateMajority];

fn rules(variant: Known) -> Rules {
    variant.usual_rules()
}

fn place(name: &str) -> Place {
    name.parse().unwrap()
}

/// A board, its value, and every move that keeps the value.
fn solved_endgames() -> impl Iterator<Item = (Board, Value, BTreeSet<Place>)> {
    include_str!("ultimate-positions.tsv")
        .lines()
        .skip(1)
        .map(|row| {
            let [name, moves, value, keeping] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{row}");
            };
            let values = [
                ("win", Value::Win),
                ("draw", Value::Draw),
                ("loss", Value::Loss),
            ];
            let (_, value) = values.into_iter().find(|(word, _)| *word == value).unwrap();
            (
                variant(name, "9", "3", moves),
                value,
                keeping.split(' ').map(place).collect(),
            )
        })
}

/// A whole game of random moves.
fn random_game(seed: u64) -> Board {
    let (mut board, dice) = (Board::new(rules(BOTH[seed as usize % 2])), &mut dice(seed));
    while let Some(&place) = board.legal_moves().choose(dice) {
        board.play(place).unwrap();
    }
    board
}

#[test]
fn every_solved_endgame_is_proved_and_the_expert_keeps_its_value() {
    let limits = Limits::nodes(1_000_000);
    for (seed, (board, value, keeping)) in (0..).zip(solved_endgames()) {
        assert_eq!(prove(&board, limits), Some(value), "{:?}", board.moves());
        let advice = advise(&board, limits, &mut dice(seed)).unwrap();
        assert!(
            keeping.contains(&advice.best),
            "{advice:?} after {:?}",
            board.moves()
        );
    }
}

#[test]
fn analysis_finds_exactly_the_moves_that_keep_the_value_and_a_line_that_ends_so() {
    for (board, value, keeping) in solved_endgames().step_by(3) {
        let insight = analyze(&board, ample(), &mut dice(0)).unwrap();
        let found = insight.moves.iter().filter(|(_, it)| **it == Some(value));
        assert_eq!(
            found.map(|(&place, _)| place).collect::<BTreeSet<_>>(),
            keeping
        );

        let end = insight
            .line
            .iter()
            .fold(board.clone(), |board, &place| after(&board, place));
        let has_won = end.winner().map(|winner| winner == board.turn());
        assert_eq!(
            has_won,
            (value != Value::Draw).then_some(value == Value::Win)
        );
    }
}

/// The free squares of the open small boards. No other will ever be played.
fn live_squares(board: &Board) -> usize {
    let open = SmallBoard::all().filter(|&small| board.state_of(small) == SmallBoardState::Open);
    let places = open.flat_map(SmallBoard::places);
    places.filter(|&it| board.mark_at(it).is_none()).count()
}

#[test]
fn near_the_end_the_expert_keeps_the_value_that_plain_minimax_keeps() {
    let mut compared = 0;
    for seed in 0..50 {
        let mut board = random_game(seed);
        while board.take_back().is_some() && live_squares(&board) <= 5 {
            let mut end = board.clone();
            let best = Minimax::best_moves(&board, live_squares(&board));
            while let Some(&place) = Minimax::best_moves(&end, live_squares(&end)).first() {
                end.play(place).unwrap();
            }
            let value = match end.winner() {
                Some(winner) if winner == board.turn() => Value::Win,
                Some(_) => Value::Loss,
                None => Value::Draw,
            };
            let advice = verdict(&board, ample(), &mut dice(seed)).unwrap();
            assert_eq!(advice.value, Some(value), "{:?}", board.moves());
            for place in [advice.best, best[0]] {
                assert_eq!(
                    prove(&after(&board, place), ample()),
                    Some(value.reversed())
                );
            }
            compared += 1;
        }
    }
    assert!(compared > 40, "{compared}");
}

#[test]
fn a_line_in_a_small_board_is_worth_taking_but_is_no_win() {
    // O has d5 and f5, and is sent to the centre board.
    let board = variant("ultimate", "9", "3", "e4 e1 e2 d5 b5 f5 h5");
    let survey = Survey::of(&board);
    assert_eq!(survey.urgent_places(), None);
    assert_eq!(survey.most_promising(1), [place("e5")]);
    let insight = analyze(&board, Limits::nodes(20_000), &mut dice(0)).unwrap();
    assert_eq!(
        (insight.advice.value, insight.advice.reason),
        (None, Reason::Builds)
    );
    assert_eq!(
        (insight.effects.danger, insight.effects.threat),
        (None, None)
    );
    assert!(insight.moves.values().all(Option::is_none));
}

#[test]
fn a_glance_takes_every_win_at_once_and_gives_none_away_that_it_need_not() {
    let wins = |board: &Board| -> Vec<Place> {
        let moves = board.legal_moves().into_iter();
        moves
            .filter(|&it| after(board, it).winner() == Some(board.turn()))
            .collect()
    };
    let loses = |board: &Board, place| {
        let next = after(board, place);
        next.winner() == Some(next.turn()) || !wins(&next).is_empty()
    };
    let (mut taken, mut avoided) = (0, 0);
    for seed in 0..60 {
        let mut board = random_game(seed);
        for _ in 0..5 {
            board.take_back();
            let (winning, legal) = (wins(&board), board.legal_moves());
            assert_eq!(Survey::of(&board).winning_places(board.turn()), winning);
            let seen = Eye::new(0, 50).glance(&board, &mut dice(seed)).unwrap();
            let losing = legal.iter().filter(|&&it| loses(&board, it)).count();
            if !winning.is_empty() {
                assert!(winning.contains(&seen));
                taken += 1;
            } else if (1..legal.len()).contains(&losing) {
                assert!(!loses(&board, seen));
                avoided += 1;
            }
        }
    }
    assert!(taken > 20 && avoided > 20, "{taken}, {avoided}");
}

#[test]
fn a_review_names_the_move_that_threw_a_solved_win_away() {
    let mut won = solved_endgames().filter(|(_, value, _)| *value == Value::Win);
    let (mut board, _, keeping) = won.next().unwrap();
    let mut moves = board.legal_moves().into_iter();
    board
        .play(moves.find(|it| !keeping.contains(it)).unwrap())
        .unwrap();

    let review = review_within(&board, None, Limits::nodes(600_000), &mut |_| {});
    let last = review.criticisms.last().unwrap();
    assert_eq!(
        (last.number, last.before.value),
        (board.moves().len(), Some(Value::Win))
    );
    assert!(last.is_proved() && keeping.contains(&last.better));
}

#[test]
fn a_puzzle_has_one_first_move_and_an_attempt_takes_only_moves_that_still_win() {
    for seed in 0..16 {
        let length = 1 + seed as usize % 5;
        let puzzle = Puzzle::make(rules(BOTH[seed as usize / 8]), length, seed).unwrap();
        assert_eq!(puzzle.length(), length);
        let is_right = |&place: &Place| {
            matches!(
                Attempt::new(&puzzle).play(place),
                Ok(Reply::Defence(_) | Reply::Solved)
            )
        };
        let right: Vec<Place> = puzzle
            .board()
            .legal_moves()
            .into_iter()
            .filter(is_right)
            .collect();
        assert_eq!(right, puzzle.solution()[..1]);

        let mut attempt = Attempt::new(&puzzle);
        while let Some(place) = attempt.winning_move() {
            let reply = attempt.play(place).unwrap();
            assert_eq!(reply == Reply::Solved, attempt.board().outcome().is_some());
            assert_eq!(
                prove(attempt.board(), ample()).map(|it| it == Value::Draw),
                Some(false)
            );
        }
        assert_eq!(attempt.board().winner(), Some(puzzle.board().turn()));
    }
}

#[test]
fn with_a_few_hundred_positions_the_expert_beats_the_best_glance() {
    let mut draws = 0;
    for seed in 0..8 {
        let (mut board, dice) = (Board::new(rules(BOTH[seed as usize / 4])), &mut dice(seed));
        let expert = square::Mark::of_seat(seed as usize % 2);
        while let Some(glance) = Eye::new(0, 0).glance(&board, dice) {
            let advice = advise(&board, Limits::nodes(500), dice).unwrap();
            board
                .play(if board.turn() == expert {
                    advice.best
                } else {
                    glance
                })
                .unwrap();
        }
        assert!(board.winner().is_none_or(|it| it == expert), "{board:?}");
        draws += usize::from(board.winner().is_none());
    }
    assert!(draws <= 1, "{draws} of 8 were drawn");
}
