//! Holds the fast copy of the rules to the `Board`, and the prover to a search
//! with no table and no cleverness.

use board::{Board, Rules, Variant};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use square::{Mark, Place};
use variants::Known;

use super::flat::FlatGame;
use super::game::Game;
use super::refereed::Refereed;
use super::{Backend, Fallback, General, monte_carlo};
use crate::base::{Dice, Limits, Meter, Root, Search};

fn meter() -> Meter {
    Meter::start(Limits::nodes(u64::MAX))
}

/// An empty board of any variant that [`FlatGame`] knows, with two or three seats.
fn empty_board(dice: &mut Dice) -> Option<Board> {
    let size = ["3x3", "4x3", "3x4", "5x2", "7x1", "4x4"].choose(dice)?;
    let win = ["2", "3", "3", "3", "4", "line"].choose(dice)?;
    let rules = Rules::new(size.parse().ok()?, win.parse().ok()?).ok()?;
    let rules = rules.with_seats(*[2, 2, 3].choose(dice)?).ok()?;
    let rules = rules
        .with_variant(Known::ALL.choose(dice)?.variant())
        .ok()?;
    let starter = Mark::of_seat(dice.random_range(0..3));
    super::is_sound_for(rules).then(|| Board::started_by(rules, starter))
}

/// Makes up to `count` random moves, none of which ends the round.
fn play_on(board: &mut Board, count: usize, dice: &mut Dice) {
    for _ in 0..count {
        board
            .play(*board.legal_moves().choose(dice).unwrap())
            .unwrap();
        if board.outcome().is_some() {
            board.take_back();
        }
    }
}

fn random_boards(count: usize) -> Vec<Board> {
    let dice = &mut Dice::seed_from_u64(1);
    let boards = std::iter::repeat_with(|| {
        let mut board = empty_board(dice)?;
        // The long games reach vanishing's limit on moves.
        let moves = *[2, 4, 6, 9, 14, 110, 130].choose(dice)?;
        play_on(&mut board, moves, dice);
        Some(board)
    });
    boards.flatten().take(count).collect()
}

fn wins_plainly(board: &mut Board, place: Place, attacker: Mark, plies: usize) -> bool {
    board.play(place).unwrap();
    let attacks = board.turn() == attacker;
    let wins = if board.outcome().is_some() || plies == 1 {
        board.winner() == Some(attacker)
    } else {
        let replies = board.legal_moves();
        let mut wins = replies
            .iter()
            .map(|&it| wins_plainly(board, it, attacker, plies - 1));
        wins.any(|wins| wins == attacks) == attacks
    };
    board.take_back();
    wins
}

#[test]
fn the_flat_copy_plays_and_takes_back_as_the_board_does() {
    let dice = &mut Dice::seed_from_u64(2);
    for board in random_boards(400) {
        let mut flat = FlatGame::of(&board, &mut meter()).unwrap();
        let mut refereed = Refereed::of(&board, &mut meter()).unwrap();
        let mut seen = Vec::new();
        loop {
            let moves = flat.legal_moves();
            // Under gravity the copy lists them by column, and the board in reading order.
            let mut sorted = moves.clone();
            sorted.sort_by_key(|cell| cell.index());
            assert_eq!(sorted, refereed.legal_moves(), "\n{board:?}");
            assert_eq!(flat.moves_left(), refereed.moves_left());
            seen.push((flat.key(), flat.turn(), flat.evaluation(0), moves.clone()));
            let cell = *moves.choose(dice).unwrap();
            let ending = flat.play(cell);
            assert_eq!(ending, refereed.play(cell), "\n{board:?}");
            if ending.is_some() {
                break;
            }
        }
        while let Some(before) = seen.pop() {
            flat.take_back();
            assert_eq!(
                (
                    flat.key(),
                    flat.turn(),
                    flat.evaluation(0),
                    flat.legal_moves()
                ),
                before
            );
        }
    }
}

#[test]
fn the_moves_that_win_within_a_limit_are_those_of_a_plain_search() {
    let mut won = 0;
    for mut board in random_boards(300) {
        let (us, seats) = (board.turn(), board.rules().seats());
        let most = if board.free_count() > 9 { 4 } else { 6 } / seats;
        for own_moves in 1..=most {
            let mut expected = board.legal_moves();
            expected.retain(|&place| wins_plainly(&mut board, place, us, own_moves * seats));
            won += usize::from(!expected.is_empty());
            let found = Backend::Flat.winning_moves(
                &board,
                &board.legal_moves(),
                own_moves,
                usize::MAX,
                &mut meter(),
            );
            assert_eq!(found, Ok(expected), "{:?}\n{board:?}", board.rules());
        }
    }
    assert!(won > 100, "only {won} positions were won");
}

#[test]
fn asking_the_board_itself_proves_the_same_values() {
    let dice = &mut Dice::seed_from_u64(3);
    for board in random_boards(300) {
        let root = Root::of(&board).unwrap();
        if !root.has_values() || board.moves_left() > 8 {
            continue;
        }
        let searches: [Box<dyn Search>; 2] =
            [Box::new(General::default()), Box::new(Fallback::default())];
        let [fast, slow] = searches.map(|mut search| {
            let proof = search.prove(&root, &mut meter()).unwrap();
            let finding = search.refine(&root, proof, &mut meter(), dice);
            (finding.value.unwrap(), finding.plies)
        });
        assert_eq!(fast, slow, "{:?}\n{board:?}", board.rules());
    }
}

fn rules(variant: &str, size: &str, win: &str) -> Rules {
    let rules = Rules::new(size.parse().unwrap(), win.parse().unwrap()).unwrap();
    rules
        .with_variant(variant.parse::<Known>().unwrap().variant())
        .unwrap()
}

/// The move of the tree search alone, with no survey and no prover to help it.
fn by_playouts(board: &Board, nodes: u64, dice: &mut Dice) -> Place {
    let meter = &mut Meter::start(Limits::nodes(nodes));
    monte_carlo::best_move(board, &board.legal_moves(), meter, dice)
        .unwrap()
        .best
}

#[test]
fn a_playout_that_finds_no_legal_move_is_a_draw_and_the_search_goes_on() {
    /// It allows three moves, and wrongly says that there is always another.
    struct ThreeMoves;

    impl Variant for ThreeMoves {
        fn name(&self) -> &'static str {
            "three moves"
        }

        fn allows(&self, board: &Board, _place: Place) -> bool {
            board.moves().len() < 3
        }

        fn has_move(&self, _board: &Board) -> bool {
            true
        }
    }

    let board = Board::new(Rules::default().with_variant(&ThreeMoves).unwrap());
    let (meter, dice) = (
        &mut Meter::start(Limits::nodes(2_000)),
        &mut Dice::seed_from_u64(5),
    );
    let finding = monte_carlo::best_move(&board, &board.legal_moves(), meter, dice).unwrap();
    assert_eq!(finding.estimate.to_f64(), 0.0);
    assert!(meter.is_spent());
}

#[test]
fn playouts_beat_random_play_under_every_kind_of_rules() {
    let dice = &mut Dice::seed_from_u64(4);
    for rules in [
        rules("standard", "7x7", "4"),
        rules("gravity", "7x6", "4"),
        rules("misere", "5x5", "3"),
        rules("vanishing", "4x4", "3"),
        rules("standard", "7x7", "4").with_seats(3).unwrap(),
    ] {
        let mut won = 0;
        for round in 0..20 {
            let mut board = Board::started_by(rules, Mark::of_seat(round));
            while let Some(&random) = board.legal_moves().choose(dice) {
                let is_ours = board.turn() == Mark::FIRST;
                let place = if is_ours {
                    by_playouts(&board, 5_000, dice)
                } else {
                    random
                };
                board.play(place).unwrap();
            }
            won += usize::from(board.winner() == Some(Mark::FIRST));
        }
        assert!(won >= 18, "{won} of 20 under {rules:?}");
    }
}

#[test]
fn playouts_keep_the_value_of_most_solved_positions() {
    let dice = &mut Dice::seed_from_u64(5);
    let rows = include_str!("../../../tests/solver/variant-positions.tsv").lines();
    let (mut kept, mut by_chance, mut tried) = (0.0, 0.0, 0.0);
    for row in rows.skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let mut board = Board::new(rules(fields[0], fields[1], fields[2]));
        for name in fields[3].split_whitespace() {
            board.play(name.parse().unwrap()).unwrap();
        }
        let keeping: Vec<Place> = fields[5].split(' ').map(|it| it.parse().unwrap()).collect();
        kept += f64::from(keeping.contains(&by_playouts(&board, 20_000, dice)));
        by_chance += keeping.len() as f64 / board.legal_moves().len() as f64;
        tried += 1.0;
    }
    assert!(
        kept > 0.8 * tried && by_chance < 0.4 * tried,
        "{kept} and {by_chance} of {tried}"
    );
}

#[test]
fn playouts_give_a_legal_move_with_no_budget_or_no_memory() {
    let dice = &mut Dice::seed_from_u64(6);
    for (board, nodes) in random_boards(100).iter().zip([0, 500].into_iter().cycle()) {
        let meter = &mut Meter::start(Limits::nodes(nodes).with_memory(0));
        let guess = Fallback::default().guess(&Root::of(board).unwrap(), meter, dice);
        assert!(
            board.legal_moves().contains(&guess.unwrap().best),
            "{board:?}"
        );
    }
}
