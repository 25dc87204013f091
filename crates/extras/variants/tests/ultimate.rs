//! Ultimate, and the faults that other programs have shipped with it.

use board::{Board, Outcome, Rules, WinRule};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use square::{Mark, Place};
use variants::{Known, Preset, RulesExt, SmallBoard, SmallBoardState, UltimateBoard, check_draw};

const BOTH: [Known; 2] = [Known::Ultimate, Known::UltimateMajority];

/// O wins the centre board with e5, which would send X to the centre board.
const CENTRE_WON: &str = "e4 e1 e2 d5 b5 f5 h5 e5";

fn place(name: &str) -> Place {
    name.parse().unwrap()
}

fn small(number: usize) -> SmallBoard {
    SmallBoard::numbered(number).unwrap()
}

fn rules(variant: Known) -> Rules {
    variant.usual_rules()
}

fn after(variant: Known, moves: &str) -> Board {
    let mut board = Board::new(rules(variant));
    for name in moves.split_whitespace() {
        board.play(place(name)).unwrap();
    }
    board
}

fn playable(board: &Board) -> Vec<usize> {
    let small_boards = board.playable_small_boards().into_iter();
    small_boards.map(SmallBoard::number).collect()
}

fn count_sequences(board: &mut Board, length: usize) -> usize {
    if length == 1 {
        return board.legal_moves().len();
    }
    let mut count = 0;
    for place in board.legal_moves() {
        board.play(place).unwrap();
        count += count_sequences(board, length - 1);
        board.take_back();
    }
    count
}

#[test]
fn the_numbers_of_opening_sequences_are_the_published_ones() {
    let mut board = after(Known::Ultimate, "");
    let counts = [1, 2, 3, 4].map(|length| count_sequences(&mut board, length));
    assert_eq!(counts, [81, 720, 6_336, 55_080]);
}

#[test]
fn a_move_outside_the_small_board_that_you_were_sent_to_is_refused_with_the_reason() {
    let mut board = after(Known::Ultimate, "f4");
    assert_eq!(playable(&board), [3]);
    assert_eq!(
        board.play(place("a1")).unwrap_err().to_string(),
        "that square is outside the top right board, where you must play \
         because the last move was in the top right square of its board"
    );
}

#[test]
fn a_move_that_closes_the_board_that_it_sends_to_gives_a_free_choice() {
    let board = after(Known::Ultimate, CENTRE_WON);
    assert_eq!(board.state_of(small(5)), SmallBoardState::Won(Mark::SECOND));
    assert_eq!(playable(&board), [1, 2, 3, 4, 6, 7, 8, 9]);
    assert_eq!(board.outcome(), None);
}

#[test]
fn whoever_is_sent_to_a_won_board_may_play_in_any_open_one_but_not_in_that() {
    let mut board = after(Known::Ultimate, &format!("{CENTRE_WON} b2"));
    assert_eq!(playable(&board), [1, 2, 3, 4, 6, 7, 8, 9]);
    assert_eq!(
        board.play(place("d4")).unwrap_err().to_string(),
        "that square is in a small board that is won or full, so play in the top left, top middle, \
         top right, middle left, middle right, bottom left, bottom middle or bottom right board"
    );
    assert_eq!(board.play(place("i9")), Ok(()));
}

#[test]
fn whoever_is_sent_to_a_full_board_may_play_in_any_open_one() {
    let moves = "g4 b2 d5 a4 c1 h2 e4 d3 b8 f4 h1 e1 f1 g1 c2 i4 h3 d7 a1 b1 d1 a3 c9 i9 h7 f2 \
                 h5 f6 g9 b7 f3 g7 b3 d9 a7 c3 i8 g6 a2 c6 h8 d4";
    let board = after(Known::Ultimate, moves);
    assert_eq!(board.state_of(small(1)), SmallBoardState::Drawn);
    assert_eq!(playable(&board), [2, 3, 4, 5, 6, 8, 9]);
}

#[test]
fn three_small_boards_in_a_line_win_with_the_line_in_the_last_of_them() {
    let moves = "b8 f6 g9 b9 d8 c6 i7 h3 e8 d6 c7 g3 a8 c4 i2 h4 d1 b3 f8 g6 a7 c1 g1 a3 c8 h6 h8";
    for variant in BOTH {
        let Some(Outcome::Won(win)) = after(variant, moves).outcome().cloned() else {
            panic!("X has the bottom row of boards");
        };
        assert_eq!(win.mark(), Mark::FIRST);
        assert_eq!(win.to_string(), "i7 h8 g9");
    }
}

#[test]
fn a_drawn_board_completes_nobody_s_line() {
    let moves = "d5 a4 b2 d4 c2 h5 f5 h4 f1 h1 e2 e5 d6 b7 d2 c4 g3 c7 i3 i9 h8 f4 g2 b5 e4 f3 \
                 g9 b8 f6 h7 f2 g6 b9 e7 h2 e6 f8 g4 a1 c1 i2 g5 a5 c6";
    let board = after(Known::Ultimate, moves);
    assert_eq!(board.small_boards_won_by(Mark::SECOND), [4, 6].map(small));
    assert_eq!(board.state_of(small(5)), SmallBoardState::Drawn);
    assert_eq!(board.outcome(), None);
}

#[test]
fn four_boards_each_and_a_drawn_one_are_a_draw_under_both_rules() {
    let moves = "a5 b4 d1 c1 g1 b1 f3 g8 a4 c2 g4 a3 c9 h8 d6 a8 a6 c8 i4 i3 h7 d2 e8 f4 h2 d4 \
                 a1 b2 f6 i8 h5 d5 h6 f9 c7 g3 b9 d9 a9 e9 f2 g5 h4 e1 e3 h3 e5 f5 f1 e6 e4";
    for variant in BOTH {
        assert_eq!(after(variant, moves).outcome(), Some(&Outcome::Drawn));
    }
}

#[test]
fn the_round_ends_when_every_board_is_closed_and_only_one_rule_then_counts_them() {
    let moves = "f4 g2 b4 d3 c7 g3 b7 e2 f6 g7 c1 g1 a1 a3 b9 d8 b6 f7 b3 e9 f8 g4 c2 g6 c9 h8 \
                 f5 i5 h4 f1 i9 g9 a9 i7 e8 e7 d9 c4 a5 c5 g5 b5 c3 a6 f9 i6 h6 d7 h5";
    let board = after(Known::Ultimate, moves);
    assert_eq!(board.outcome(), Some(&Outcome::Drawn));
    assert_eq!(board.free_count(), 32);

    let Some(Outcome::Won(win)) = after(Known::UltimateMajority, moves).outcome().cloned() else {
        panic!("O has five boards to four, though X moved last");
    };
    assert_eq!((win.mark(), win.places().len()), (Mark::SECOND, 0));
}

#[test]
fn an_undo_remembers_where_the_mover_was_sent() {
    let mut board = after(Known::Ultimate, CENTRE_WON);
    board.take_back();
    assert_eq!(board.state_of(small(5)), SmallBoardState::Open);
    assert_eq!(playable(&board), [5]);
    let refusal = board.play(place("a1")).unwrap_err().to_string();
    assert!(refusal.contains("because the last move was in the centre square"));
}

#[test]
fn no_line_runs_from_one_small_board_into_another() {
    let rules = rules(Known::Ultimate);
    let counts = |line: &board::Line| rules.counts(*line);
    assert_eq!(rules.lines().filter(counts).count(), 9 * 8);
    assert_eq!(rules.lines_through(place("d5")).filter(counts).count(), 2);
}

#[test]
fn there_is_one_size_one_way_to_win_two_seats_and_no_set_up() {
    for variant in BOTH {
        let six = "6".parse().unwrap();
        let rules = rules(variant);
        for (refused, cause) in [
            (variant.rules_on(six), "9x9, not 6x6"),
            (rules.with_win(WinRule::InARow(4)), "3 in a row"),
            (rules.with_seats(3), "two players, not 3"),
        ] {
            assert!(refused.unwrap_err().to_string().contains(cause));
        }
        let set_up = Board::set_up(rules, [].into(), Mark::FIRST);
        assert!(
            set_up
                .unwrap_err()
                .to_string()
                .contains("where the mover was sent")
        );
        let size = Preset::Of(variant).size_after(Rules::usual(six));
        assert_eq!(size, rules.size());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn random_games_keep_every_promise_of_the_board(variant in prop::sample::select(&BOTH), picks in prop::collection::vec(0..81_usize, 81)) {
        let mut board = Board::new(rules(variant));
        let mut only_a_draw_is_left = false;
        for pick in picks {
            let (legal, before) = (board.legal_moves(), board.clone());
            let allowed = board.size().places().filter(|it| board.check_move(*it).is_ok());
            prop_assert_eq!(&allowed.collect::<Vec<_>>(), &legal);
            prop_assert_eq!(legal.is_empty(), board.outcome().is_some());
            if legal.is_empty() {
                break;
            }
            only_a_draw_is_left |= check_draw(&board).is_ok();
            board.play(legal[pick % legal.len()]).unwrap();
            prop_assert!(board.moves_left() < before.moves_left());
            let mut undone = board.clone();
            undone.take_back();
            prop_assert_eq!(undone, before);
        }
        prop_assert!(!(only_a_draw_is_left && board.winner().is_some()));
        prop_assert_eq!(check_draw(&board).is_err(), board.winner().is_some());
    }
}
