//! What a human is asked, and how each strategy plays.

use std::collections::BTreeSet;

use board::{Board, Rules};
use player::{
    Action, Answer, Budget, Command, Computer, Dice, Human, Level, Minimax, Naming, Player, Script,
    Turn,
};
use rand::SeedableRng;
use square::{Mark, Place};

fn after(size: &str, moves: &str) -> Board {
    let mut board = Board::new(Rules::usual(size.parse().unwrap()));
    for name in moves.split_whitespace() {
        board.play(name.parse().unwrap()).unwrap();
    }
    board
}

fn choice(level: Level, board: &Board, seed: u64) -> Place {
    let (mut console, dice) = (Script::default(), Dice::seed_from_u64(seed));
    let turn = Turn::new(board, &mut console, dice, Budget::nodes(100_000));
    match Computer::new(level).choose(turn).unwrap() {
        Action::Play(place) => place,
        other => panic!("{level:?} chose {other:?}"),
    }
}

/// The names of the squares that `level` picks with various seeds.
fn choices(level: Level, board: &Board) -> Vec<String> {
    let places = BTreeSet::from_iter((0..40).map(|seed| choice(level, board, seed)));
    places.iter().map(Place::to_string).collect()
}

#[test]
fn a_human_is_asked_until_a_line_is_a_move_or_a_command_on_offer() {
    let (board, mut console) = (
        after("3", "a1 b2 c3"),
        Script::new("\n0\nredo\n2\n B3 \nUndo all"),
    );
    let mut ask = || {
        let mut turn = Turn::new(
            &board,
            &mut console,
            Dice::seed_from_u64(0),
            Budget::nodes(0),
        );
        turn.commands = vec!["undo"];
        Human.choose(turn).unwrap()
    };
    let play = |name: &str| Action::Play(name.parse().unwrap());
    let undo = Action::Command(Command::new("undo all"));
    assert_eq!(
        [ask(), ask(), ask(), ask()],
        [play("b1"), play("b3"), undo, Action::Quit]
    );
    insta::assert_snapshot!(console.transcript());
}

#[test]
fn a_question_takes_yes_no_or_a_command_and_nothing_else() {
    let answer = |typed| {
        Human::answer(
            "Again?",
            &mut Script::new(typed),
            &Naming::Numbers,
            &["new"],
        )
        .unwrap()
    };
    assert_eq!(answer("yellow\n\nyes but\n NO "), Answer::No);
    assert_eq!(answer("5\nY"), Answer::Yes);
    assert_eq!(
        answer("new"),
        Answer::Instead(Action::Command(Command::new("new")))
    );
    assert_eq!(answer(""), Answer::Instead(Action::Quit));
}

#[test]
fn easy_may_play_any_free_square() {
    assert_eq!(
        choices(Level::Easy, &after("3", "a1 a2 b1 b2")),
        ["c1", "c2", "a3", "b3", "c3"]
    );
}

#[test]
fn medium_and_hard_win_before_they_block_and_block_before_all_else() {
    for level in [Level::Medium, Level::Hard] {
        assert_eq!(choices(level, &after("3", "a1 a2 b1 b2")), ["c1"]);
        assert_eq!(choices(level, &after("3", "a1 b2 b1")), ["c1"]);
        // This board is too big to look even two moves ahead on.
        let big = after("30", "a1 a3 b1 c3 c1 e3 d1");
        assert_eq!(choice(level, &big, 1).to_string(), "e1");
    }
}

#[test]
fn after_a_corner_only_the_centre_holds_the_draw() {
    assert_eq!(
        Minimax::best_moves(&after("3", "a1"), 8),
        [Place::new(1, 1)]
    );
}

/// How many games `level` loses as `mark`, against every possible line of play.
fn losses(level: Level, mark: Mark, board: &mut Board) -> usize {
    if let Some(winner) = board.winner() {
        return usize::from(winner != mark);
    }
    let mut moves = board.legal_moves();
    if board.turn() == mark && !moves.is_empty() {
        moves = vec![choice(level, board, 0)];
    }
    let try_move = |place| {
        board.play(place).unwrap();
        let lost = losses(level, mark, board);
        board.take_back();
        lost
    };
    moves.into_iter().map(try_move).sum()
}

#[test]
fn hard_never_loses_on_3x3_and_medium_can() {
    for mark in [Mark::FIRST, Mark::SECOND] {
        assert_eq!(losses(Level::Hard, mark, &mut after("3", "")), 0);
    }
    assert!(losses(Level::Medium, Mark::SECOND, &mut after("3", "")) > 0);
}
