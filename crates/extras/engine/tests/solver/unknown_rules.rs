//! Variants that the engine has never heard of. Anybody can write one, and none may
//! bring a false proof or a panic.

use std::collections::BTreeMap;

use board::{Board, Outcome, Rules, Standard, Variant, Win};
use engine::{Attempt, Limits, Puzzle, Reply, Value, advise, prove, review_within};
use rand::seq::IndexedRandom;
use square::{Mark, Place};

use crate::variants::perfect_moves;
use crate::{after, ample, analyze, dice};

/// It calls itself "standard", but whoever completes a line loses.
struct FalseStandard;

impl Variant for FalseStandard {
    fn name(&self) -> &'static str {
        "standard"
    }

    fn judge(&self, board: &Board, last: Place) -> Option<Outcome> {
        let Outcome::Won(win) = Standard.judge(board, last)? else {
            return None;
        };
        let rival = board.rules().mark_after(win.mark(), 1);
        Some(Outcome::Won(Win::new(rival, win.places().clone())))
    }
}

/// Each move must touch the one before it, so a side can be left with none.
struct Adjacent;

impl Variant for Adjacent {
    fn name(&self) -> &'static str {
        "adjacent"
    }

    fn allows(&self, board: &Board, place: Place) -> bool {
        let touches = |last: &Place| last.x.abs_diff(place.x).max(last.y.abs_diff(place.y)) == 1;
        board.moves().last().is_none_or(touches)
    }
}

/// The same, but it always says that there is a move, so the board does not end the round.
struct NeverStuck;

impl Variant for NeverStuck {
    fn name(&self) -> &'static str {
        "never stuck"
    }

    fn allows(&self, board: &Board, place: Place) -> bool {
        Adjacent.allows(board, place)
    }

    fn has_move(&self, _board: &Board) -> bool {
        true
    }
}

/// Once there are six marks, each move removes the first in reading order, whoever made it.
struct Removing {
    move_limit: usize,
}

/// Its rounds last longer than a 3x3 has squares.
const REMOVING: Removing = Removing { move_limit: 12 };

impl Variant for Removing {
    fn name(&self) -> &'static str {
        "removing"
    }

    fn removes(&self, board: &Board) -> Option<Place> {
        let is_due = board.size().area() - board.free_count() >= 6;
        is_due.then(|| board.marks().into_keys().next())?
    }

    fn move_limit(&self, _rules: Rules) -> usize {
        self.move_limit
    }
}

/// Three in a row.
fn rules(variant: &'static dyn Variant, size: &str) -> Rules {
    let rules = Rules::new(size.parse().unwrap(), "3".parse().unwrap()).unwrap();
    rules.with_variant(variant).unwrap()
}

/// Random moves from `start`, until there is none.
fn random_game(start: &Board, seed: u64) -> Board {
    let (mut board, dice) = (start.clone(), &mut dice(seed));
    while let Some(&place) = board.legal_moves().choose(dice) {
        board.play(place).unwrap();
    }
    board
}

/// The value for the side to move, by plain minimax. With no move and no winner it is a draw.
fn true_value(board: &Board) -> Value {
    match (perfect_moves(board).first(), board.winner()) {
        (Some(&best), _) => true_value(&after(board, best)).reversed(),
        (None, Some(winner)) if winner == board.turn() => Value::Win,
        (None, Some(_)) => Value::Loss,
        (None, None) => Value::Draw,
    }
}

/// Holds every entry point to plain minimax on one position, and returns its value.
fn check_position(board: &Board) -> Value {
    let (value, case) = (true_value(board), format!("{:?}\n{board:?}", board.moves()));
    assert_eq!(prove(board, ample()), Some(value), "{case}");
    let of_move = |place| (place, Some(true_value(&after(board, place)).reversed()));
    let truth: BTreeMap<_, _> = board.legal_moves().into_iter().map(of_move).collect();
    if truth.is_empty() {
        assert_eq!(advise(board, ample(), &mut dice(0)), None, "{case}");
        assert_eq!(analyze(board, ample(), &mut dice(0)), None, "{case}");
        return value;
    }
    let insight = analyze(board, ample(), &mut dice(0)).unwrap();
    assert_eq!(insight.advice.value, Some(value), "{case}");
    assert!(
        perfect_moves(board).contains(&insight.advice.best),
        "{case}"
    );
    assert_eq!(insight.moves, truth, "{case}");
    // These are mostly too few for a proof, so the playouts choose.
    for nodes in [0, 30, 300] {
        let advice = advise(board, Limits::nodes(nodes), &mut dice(nodes)).unwrap();
        let kept = truth[&advice.best];
        let is_true = |it| it == value && kept == Some(value);
        assert!(advice.value.is_none_or(is_true), "{case}");
    }
    value
}

/// Checks the review of some random games, and each position with up to 7 moves left.
/// Returns the games.
fn check_games(start: &Board) -> Vec<Board> {
    let games: Vec<Board> = (0..24).map(|seed| random_game(start, seed)).collect();
    let mut checked = 0;
    for game in &games {
        let review = review_within(game, game.winner(), ample(), &mut |_| {});
        let mut board = game.clone();
        while board.moves_left() <= 7 {
            let value = check_position(&board);
            let for_first_seat = match board.turn() {
                Mark::FIRST => value,
                _ => value.reversed(),
            };
            let standing = review.standings[board.moves().len()];
            let reviewed = standing.and_then(|it| it.value);
            assert_eq!(reviewed, Some(for_first_seat), "{:?}", board.moves());
            checked += 1;
            if board.take_back().is_none() {
                break;
            }
        }
    }
    assert!(checked > 50, "only {checked} positions were checked");
    games
}

/// The games that ended with squares to spare, and no winner.
fn stuck(games: &[Board]) -> Vec<&Board> {
    let is_stuck = |game: &&Board| game.winner().is_none() && game.free_count() > 0;
    games.iter().filter(is_stuck).collect()
}

/// Checks that `puzzle` is won by the last move of its solution, and by no other first move.
fn check_puzzle(puzzle: &Puzzle) {
    let (board, solution) = (puzzle.board(), puzzle.solution());
    let end = solution
        .iter()
        .fold(board.clone(), |it, &place| after(&it, place));
    assert_eq!(end.winner(), Some(board.turn()), "{solution:?}\n{board:?}");
    for place in board.legal_moves() {
        let reply = Attempt::new(puzzle).play(place).unwrap();
        let is_accepted = matches!(reply, Reply::Solved | Reply::Defence(_));
        assert_eq!(is_accepted, place == solution[0], "{place}\n{board:?}");
    }
}

#[test]
fn a_variant_that_calls_itself_standard_gets_the_values_of_its_own_rules() {
    check_games(&Board::new(rules(&FalseStandard, "3x3")));
    let value = |variant| {
        let moves = ["a1", "b1", "b2", "c3"].map(|name| name.parse().unwrap());
        let start = Board::new(rules(variant, "3x3"));
        check_position(&moves.iter().fold(start, |it, &place| after(&it, place)))
    };
    assert_ne!(value(&FalseStandard), value(&Standard));
}

#[test]
fn a_win_that_comes_only_by_the_rivals_move_is_no_puzzle() {
    let made = Puzzle::make(rules(&FalseStandard, "3x3"), 2, 0);
    assert!(made.is_err(), "{made:?}");
}

#[test]
fn a_side_with_no_legal_move_has_a_draw() {
    let games = check_games(&Board::new(rules(&Adjacent, "3x3")));
    assert!(!stuck(&games).is_empty());
}

#[test]
fn a_side_with_no_legal_move_has_a_draw_even_if_the_variant_says_that_it_has_one() {
    let games = check_games(&Board::new(rules(&NeverStuck, "3x3")));
    assert!(stuck(&games).iter().any(|game| game.outcome().is_none()));
}

#[test]
fn a_move_that_leaves_the_defender_no_reply_does_not_solve_a_puzzle() {
    for variant in [&Adjacent as &dyn Variant, &NeverStuck] {
        let mut dead_ends = 0;
        for seed in 0..40 {
            let puzzle = Puzzle::make(rules(variant, "4x4"), 2, seed).unwrap();
            check_puzzle(&puzzle);
            let board = puzzle.board();
            let is_dead_end = |&place: &Place| after(board, place).legal_moves().is_empty();
            dead_ends += board.legal_moves().into_iter().filter(is_dead_end).count();
        }
        assert!(dead_ends > 0);
    }
}

#[test]
fn a_variant_that_removes_marks_gets_the_values_of_plain_minimax() {
    let rules = rules(&REMOVING, "3x3");
    let games = check_games(&Board::new(rules));
    assert!(games.iter().any(|game| game.moves().len() > 9));

    // These two are the first to go.
    let marks = [("a1", Mark::FIRST), ("b1", Mark::SECOND)];
    let marks = marks.map(|(name, mark)| (name.parse().unwrap(), mark));
    check_games(&Board::set_up(rules, marks.into(), Mark::FIRST).unwrap());
    check_puzzle(&Puzzle::make(rules, 2, 0).unwrap());
}

#[test]
fn a_round_with_no_limit_on_its_moves_still_gets_a_move() {
    let endless = &Removing {
        move_limit: usize::MAX,
    };
    let board = Board::new(rules(endless, "3x3"));
    let advice = advise(&board, Limits::nodes(200), &mut dice(0)).unwrap();
    assert_eq!(board.check_move(advice.best), Ok(()));
}
