//! Random positions, against searches with no cleverness in them.

use std::collections::{BTreeMap, HashMap};

use board::{Board, Outcome, Rules, Size, WinRule};
use engine::{Insight, Limits, Value, advise, prove};
use player::Minimax;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::SliceRandom;
use square::{Mark, Place};

use crate::{after, ample, analyze, dice, verdict};

/// Both win rules, on shapes that include 1xN, 2xN and lines longer than a side.
fn rules() -> impl Strategy<Value = Rules> {
    let sides = prop_oneof![
        3 => (3..=5_usize, 3..=5_usize),
        1 => (1..=2_usize, 2..=12_usize),
        1 => (2..=12_usize, 1..=2_usize),
        1 => (6..=9_usize, 6..=9_usize),
    ];
    let win =
        prop_oneof![3 => (2..=5_usize).prop_map(WinRule::InARow), 1 => Just(WinRule::WholeLine)];
    (sides, win).prop_filter_map("no such game", |((width, height), win)| {
        Rules::new(Size::new(width, height).ok()?, win).ok()
    })
}

/// An unfinished board with at most `free` empty squares, started by either seat.
fn boards(free: usize) -> impl Strategy<Value = Board> {
    let parts = (rules(), 0..2_usize, free / 2..=free, any::<u64>());
    parts.prop_filter_map(
        "every move ends the round",
        |(rules, starter, free, seed)| {
            let mut board = Board::started_by(rules, Mark::of_seat(starter));
            let dice = &mut dice(seed);
            while board.free_count() > free {
                let mut places: Vec<Place> = board.free_places().collect();
                places.shuffle(dice);
                let quiet = places
                    .into_iter()
                    .find(|&place| after(&board, place).outcome().is_none());
                board.play(quiet?).unwrap();
            }
            Some(board)
        },
    )
}

/// The same, where no side can win at once. Those are the ones that need search.
fn calm_boards(free: usize) -> impl Strategy<Value = Board> {
    boards(free).prop_filter("somebody can win at once", |board| {
        let survey = engine::Survey::of(board);
        board
            .rules()
            .marks()
            .all(|mark| survey.winning_places(mark).is_empty())
    })
}

/// Plain minimax's moves: the soonest wins, else the draws, else the latest losses.
fn perfect_moves(board: &Board) -> Vec<Place> {
    let free: Vec<Place> = board.free_places().collect();
    Minimax::best_moves(board, free.len())
}

/// The result of letting plain minimax play both sides.
fn played_out(board: &Board) -> Value {
    match board.outcome() {
        Some(Outcome::Won(_)) => Value::Loss,
        Some(Outcome::Drawn) => Value::Draw,
        None => played_out(&after(board, perfect_moves(board)[0])).reversed(),
    }
}

/// Minimax with a memory, which reaches a few squares further.
#[derive(Default)]
struct Remembering {
    /// By the squares of each seat.
    values: HashMap<[u128; 2], Value>,
}

impl Remembering {
    fn move_values(board: &Board) -> BTreeMap<Place, Option<Value>> {
        let free: Vec<Place> = board.free_places().collect();
        let (mut search, mut board) = (Remembering::default(), board.clone());
        let valued = free
            .iter()
            .map(|&place| (place, search.try_move(&mut board, place, &free, [0; 2])));
        valued.collect()
    }

    fn try_move(
        &mut self,
        board: &mut Board,
        place: Place,
        free: &[Place],
        mut key: [u128; 2],
    ) -> Option<Value> {
        if board.mark_at(place).is_some() {
            return None;
        }
        key[board.turn().seat()] |= 1 << board.size().number_of(place);
        if let Some(&value) = self.values.get(&key) {
            return Some(value);
        }
        board.play(place).unwrap();
        let value = match board.outcome() {
            Some(Outcome::Won(_)) => Value::Win,
            Some(Outcome::Drawn) => Value::Draw,
            None => {
                let mut best = Value::Loss;
                for &reply in free {
                    if best < Value::Win {
                        best = self
                            .try_move(board, reply, free, key)
                            .map_or(best, |it| it.max(best));
                    }
                }
                best.reversed()
            }
        };
        board.take_back();
        self.values.insert(key, value);
        Some(value)
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_local_rejects: u32::MAX,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_value_and_the_move_are_those_of_plain_minimax(board in prop_oneof![boards(8), calm_boards(8)], seed: u64) {
        let value = played_out(&board);
        let perfect = perfect_moves(&board);
        prop_assert_eq!(prove(&board, ample()), Some(value));
        let examined = verdict(&board, ample(), &mut dice(seed)).unwrap();
        prop_assert_eq!(examined.value, Some(value));
        prop_assert!(perfect.contains(&examined.best));
        let advised = advise(&board, ample(), &mut dice(seed)).unwrap();
        prop_assert!(perfect.contains(&advised.best));
    }

    #[test]
    fn every_move_is_valued_truly_however_small_the_table(board in calm_boards(12), memory in prop_oneof![Just(0), Just(20_000), Just(usize::MAX)]) {
        let analysis = analyze(&board, ample().with_memory(memory), &mut dice(0)).unwrap();
        let truth = Remembering::move_values(&board);
        prop_assert_eq!(analysis.advice.value, *truth.values().max().unwrap());
        prop_assert_eq!(analysis.advice.value, truth[&analysis.advice.best]);
        prop_assert_eq!(analysis.moves, truth);
    }

    #[test]
    fn a_budget_that_runs_out_leaves_values_unknown_and_never_wrong(board in calm_boards(10), nodes in 0..600_u64) {
        let Insight { advice, moves, .. } = analyze(&board, Limits::nodes(nodes), &mut dice(0)).unwrap();
        let truth = Remembering::move_values(&board);
        for (place, value) in moves {
            prop_assert!(value.is_none() || value == truth[&place]);
        }
        if advice.value.is_some() {
            prop_assert_eq!(advice.value, *truth.values().max().unwrap());
            prop_assert_eq!(advice.value, truth[&advice.best]);
        }
    }
}
