use crate::board::Board;
use crate::console::Terminal;
use crate::expert::Expert;
use crate::player::Player;
use crate::referee::Outcome;
use crate::rules::Rules;
use crate::square::Mark;

/// Plays every possible game against the expert, and counts those that it loses.
fn losses(board: &Board, expert: Mark) -> usize {
    match board.outcome() {
        Some(Outcome::Won(winner)) if winner != expert => return 1,
        Some(_) => return 0,
        None => {}
    }
    let mut places = board.legal_moves();
    if board.turn() == expert {
        let Some(place) = Expert.choose("", board, &mut Terminal) else {
            panic!("the expert left in the middle of a game");
        };
        places = vec![place];
    }
    let mut count = 0;
    for place in places {
        let mut after = board.clone();
        after.play(place).unwrap();
        count += losses(&after, expert);
    }
    count
}

#[test]
fn no_game_on_3x3_beats_the_expert() {
    let board = Board::new(Rules::parse("3x3", "3").unwrap());
    assert_eq!(losses(&board, Mark::X), 0);
    assert_eq!(losses(&board, Mark::O), 0);
}

#[test]
fn even_the_expert_loses_when_two_in_a_row_is_enough() {
    let board = Board::new(Rules::parse("2x2", "2").unwrap());
    assert!(losses(&board, Mark::O) > 0);
}
