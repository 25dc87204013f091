//! Puzzles, against a plain search that plays on the real board.

use board::{Board, Rules};
use engine::{Attempt, Puzzle, PuzzleError, Reply};
use square::Place;
use variants::Known;

fn rules(variant: Known, size: &str) -> Rules {
    let size = size.parse().unwrap_or(variant.usual_size());
    variant.rules_on(size).unwrap()
}

/// Whether `place` wins for the side to move `within` so many of its moves.
fn wins_by(board: &mut Board, place: Place, within: usize) -> bool {
    board.play(place).unwrap();
    let is_won = match board.outcome() {
        Some(_) => board.winner().is_some(),
        None => {
            within > 1
                && board
                    .legal_moves()
                    .into_iter()
                    .all(|reply| loses_by(board, reply, within - 1))
        }
    };
    board.take_back();
    is_won
}

fn loses_by(board: &mut Board, reply: Place, within: usize) -> bool {
    board.play(reply).unwrap();
    let is_lost = board
        .legal_moves()
        .into_iter()
        .any(|place| wins_by(board, place, within));
    board.take_back();
    is_lost
}

fn winning_moves(board: &Board, within: usize) -> Vec<Place> {
    let (mut moves, mut board) = (board.legal_moves(), board.clone());
    moves.retain(|&place| wins_by(&mut board, place, within));
    moves
}

fn samples() -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for (variant, size, length) in [
        (Known::Standard, "3", 1),
        (Known::Standard, "15", 1),
        (Known::Gravity, "7x6", 1),
        (Known::Vanishing, "3", 1),
        (Known::Standard, "3", 2),
        (Known::Standard, "3", 3),
        (Known::Standard, "5", 3),
        (Known::Standard, "8", 2),
        (Known::Gravity, "7x6", 3),
        (Known::Gravity, "5x4", 4),
        (Known::Vanishing, "3", 5),
        (Known::Vanishing, "7", 2),
    ] {
        for seed in 0..3 {
            let puzzle = Puzzle::make(rules(variant, size), length, seed).unwrap();
            assert_eq!(puzzle.solution().len(), 2 * length - 1);
            puzzles.push(puzzle);
        }
    }
    puzzles
}

#[test]
fn one_move_wins_in_time_none_wins_sooner_and_the_defence_is_the_longest() {
    for puzzle in samples() {
        let mut board = puzzle.board().clone();
        assert_eq!(
            winning_moves(&board, puzzle.length()),
            puzzle.solution()[..1]
        );
        for (pair, left) in puzzle.solution().chunks(2).zip((1..=puzzle.length()).rev()) {
            assert!(
                left == 1 || winning_moves(&board, left - 1).is_empty(),
                "\n{board:?}"
            );
            assert!(wins_by(&mut board, pair[0], left), "\n{board:?}");
            for &place in pair {
                board.play(place).unwrap();
            }
        }
        assert_eq!(board.winner(), Some(puzzle.board().turn()));
    }
}

#[test]
fn every_move_that_wins_in_time_is_accepted_and_every_other_is_refuted() {
    for puzzle in samples().iter().step_by(3) {
        let mut accepted: Vec<Place> = Vec::new();
        let resumed = |accepted: &[Place]| {
            let mut attempt = Attempt::new(puzzle);
            for &place in accepted {
                attempt.play(place).unwrap();
            }
            attempt
        };
        while resumed(&accepted).board().outcome().is_none() {
            let mut attempt = resumed(&accepted);
            let (board, left) = (attempt.board().clone(), attempt.moves_left());
            let winning = winning_moves(&board, left);
            assert!(winning.contains(&attempt.winning_move().unwrap()));
            for place in board.legal_moves() {
                let reply = attempt.play(place).unwrap();
                let is_accepted = matches!(reply, Reply::Solved | Reply::Defence(_));
                assert_eq!(is_accepted, winning.contains(&place), "{place}\n{board:?}");
                if let Reply::Refutation(answer) = reply {
                    let mut after = board.clone();
                    after.play(place).unwrap();
                    assert!(!loses_by(&mut after, answer, left - 1));
                }
                if is_accepted {
                    attempt = resumed(&accepted);
                }
                assert_eq!(attempt.board(), &board);
            }
            accepted.extend(winning.last());
        }
    }
}

#[test]
fn a_seed_repeats_a_puzzle_on_a_large_board_and_another_seed_does_not() {
    let make = |seed| Puzzle::make(rules(Known::Standard, "15"), 3, seed).unwrap();
    assert_eq!(make(1), make(1));
    assert_ne!(make(1), make(2));
}

#[test]
fn rules_that_hold_no_puzzle_are_refused() {
    let refusal = |variant, length| Puzzle::make(rules(variant, "3"), length, 0).unwrap_err();
    assert_eq!(refusal(Known::Standard, 0), PuzzleError::Length);
    assert_eq!(refusal(Known::Standard, 4), PuzzleError::NotFound);
    assert_eq!(refusal(Known::Misere, 2), PuzzleError::Rules);
}

#[test]
fn a_big_board_has_puzzles_that_can_be_played_to_the_end() {
    for (variant, size, length) in [
        (Known::Standard, "50", 3),
        (Known::Standard, "256x90", 4),
        (Known::Standard, "256", 2),
        (Known::Gravity, "200", 2),
        (Known::Vanishing, "200", 2),
    ] {
        let puzzle = Puzzle::make(rules(variant, size), length, 0).unwrap();
        assert_eq!(puzzle.board().rules(), rules(variant, size));
        let mut attempt = Attempt::new(&puzzle);
        let far_off = puzzle.board().legal_moves()[0];
        assert!(matches!(attempt.play(far_off), Ok(Reply::Refutation(_))));
        assert_eq!(attempt.winning_move(), Some(puzzle.solution()[0]));
        while let Some(place) = attempt.winning_move() {
            let reply = attempt.play(place).unwrap();
            assert!(matches!(reply, Reply::Defence(_) | Reply::Solved), "{size}");
        }
        assert_eq!(attempt.board().winner(), Some(puzzle.board().turn()));
        assert_eq!(attempt.moves_left(), 0);
    }
}
