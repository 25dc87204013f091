//! Checks the prover against plain minimax and the exact solver, and its zones
//! against the marks that they call harmless.
//!
//! `ROUNDS=50 cargo test -p tictactoe-engine --lib threats` tries fifty times as
//! many positions.

use std::collections::HashMap;

use board::{Board, Rules};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use square::{Mark, Place};

use super::super::solver::Solver;
use super::prover::{Proof, ThreatProver};
use super::step::Step;
use crate::base::{Cell, Dice, Limit, Limits, Meter, Survey, Value};

const MEMORY: usize = 1 << 24;

fn rounds(usual: usize) -> usize {
    usual * std::env::var("ROUNDS").map_or(1, |times| times.parse().unwrap())
}

fn meter(nodes: u64) -> Meter {
    Meter::start(Limits::nodes(nodes))
}

fn rules((size, win): (&str, &str)) -> Rules {
    Rules::new(size.parse().unwrap(), win.parse().unwrap()).unwrap()
}

/// Up to `marks` random moves within `reach` of the centre, none of which
/// leaves a square to win on.
fn quiet_board(rules: Rules, marks: usize, reach: usize, dice: &mut Dice) -> Board {
    let mut board = Board::started_by(rules, Mark::of_seat(dice.random_range(0..2)));
    let (x, y) = (rules.size().width() / 2, rules.size().height() / 2);
    let is_near = |place: &Place| place.x.abs_diff(x).max(place.y.abs_diff(y)) <= reach;
    for _ in 0..2 * marks {
        if board.moves().len() < marks {
            let mover = board.turn();
            let place = board.free_places().filter(is_near).choose(dice).unwrap();
            board.play(place).unwrap();
            if !Survey::of(&board).winning_places(mover).is_empty() {
                board.take_back();
            }
        }
    }
    board
}

fn assert_line_ends_the_round(board: &Board, proof: &Proof) {
    let mut end = board.clone();
    proof
        .line
        .iter()
        .for_each(|&place| end.play(place).unwrap());
    let turns = usize::from(proof.value == Value::Loss);
    assert_eq!(
        end.winner(),
        Some(board.rules().mark_after(board.turn(), turns))
    );
    assert!(proof.line.len() <= 2 * proof.moves, "{proof:?}");
}

/// Minimax to a depth, on bit masks. It knows only the lines of the rules.
struct Minimax {
    lines_through: Vec<Vec<u64>>,
    known: HashMap<(u64, u64, u8), bool>,
}

impl Minimax {
    fn bit(board: &Board, place: Place) -> usize {
        board.size().number_of(place) - 1
    }

    fn winning_moves(board: &Board, within: u8) -> Vec<Place> {
        let mask = |places: &mut dyn Iterator<Item = Place>| -> u64 {
            places.map(|place| 1 << Minimax::bit(board, place)).sum()
        };
        let lines = |place| {
            board
                .rules()
                .lines_through(place)
                .map(|line| mask(&mut line.places()))
                .collect()
        };
        let mut minimax = Minimax {
            lines_through: board.size().places().map(lines).collect(),
            known: HashMap::new(),
        };
        let [ours, theirs] = [true, false].map(|is_ours| {
            let marks = board.marks().into_iter();
            mask(
                &mut marks
                    .filter(|&(_, mark)| (mark == board.turn()) == is_ours)
                    .map(|(place, _)| place),
            )
        });
        let wins =
            |&place: &Place| minimax.wins_with(Minimax::bit(board, place), ours, theirs, within);
        let mut moves: Vec<Place> = board.free_places().filter(wins).collect();
        moves.sort_unstable();
        moves
    }

    fn completes(&self, bit: usize, marks: u64) -> bool {
        self.lines_through[bit]
            .iter()
            .any(|line| line & !(marks | 1 << bit) == 0)
    }

    fn free(&self, taken: u64) -> impl Iterator<Item = usize> + Clone + use<> {
        (0..self.lines_through.len()).filter(move |bit| taken >> bit & 1 == 0)
    }

    fn wins_with(&mut self, bit: usize, ours: u64, theirs: u64, within: u8) -> bool {
        if self.completes(bit, ours) {
            return true;
        }
        let ours = ours | 1 << bit;
        let mut replies = self.free(ours | theirs);
        within > 1
            && replies.clone().next().is_some()
            && !replies.clone().any(|reply| self.completes(reply, theirs))
            && replies.all(|reply| self.wins(ours, theirs | 1 << reply, within - 1))
    }

    fn wins(&mut self, ours: u64, theirs: u64, within: u8) -> bool {
        let mut moves = self.free(ours | theirs);
        let wins_at_once = moves.clone().any(|bit| self.completes(bit, ours));
        if wins_at_once || within == 1 {
            return wins_at_once;
        }
        if let Some(&wins) = self.known.get(&(ours, theirs, within)) {
            return wins;
        }
        let wins = moves.any(|bit| self.wins_with(bit, ours, theirs, within));
        self.known.insert((ours, theirs, within), wins);
        wins
    }
}

#[test]
fn the_moves_that_win_within_a_limit_are_those_of_plain_minimax() {
    let games = [
        (("4x4", "3"), 0..4, 4),
        (("9x1", "2"), 0..1, 2),
        (("14x2", "4"), 4..10, 4),
        (("5x4", "line"), 8..12, 4),
        (("5x5", "4"), 6..12, 5),
        (("6x6", "4"), 4..12, 3),
        (("6x5", "4"), 8..14, 4),
        (("8x8", "5"), 16..30, 3),
        (("7x6", "5"), 18..26, 4),
        (("8x8", "6"), 30..44, 3),
    ];
    let dice = &mut Dice::seed_from_u64(1);
    let (mut won, mut held) = (0, 0);
    for (game, marks, most) in games.iter().cycle().take(rounds(100)).cloned() {
        let board = quiet_board(rules(game), dice.random_range(marks), 9, dice);
        let mut prover = ThreatProver::new(MEMORY);
        let mut fewest = None;
        for within in (1..=most).rev() {
            let found = prover.winning_moves(&board, within, usize::MAX, &mut meter(u64::MAX));
            let expected = Minimax::winning_moves(&board, within);
            fewest = if expected.is_empty() {
                fewest
            } else {
                Some(usize::from(within))
            };
            assert_eq!(found, Ok(expected), "within {within}\n{board:?}");
        }
        let Some(fewest) = fewest else {
            held += 1;
            continue;
        };
        let proof = ThreatProver::new(MEMORY)
            .refine(&board, Value::Win, &mut meter(u64::MAX))
            .unwrap();
        assert_eq!(proof.moves, fewest, "\n{board:?}");
        won += 1;
        assert_eq!(proof.line.len(), 2 * proof.moves - 1);
        assert_line_ends_the_round(&board, &proof);
        // The defence is the longest only if it never allows a quicker win.
        let mut later = board.clone();
        for (pair, left) in proof.line.chunks_exact(2).zip((2..proof.moves as u8).rev()) {
            pair.iter().for_each(|&place| later.play(place).unwrap());
            assert_eq!(
                Minimax::winning_moves(&later, left - 1),
                [],
                "{proof:?}\n{board:?}"
            );
        }
    }
    assert!(won > 25 && held > 25, "{won} won, {held} held");
}

#[test]
fn wins_and_losses_agree_with_the_exact_solver_with_a_small_table_too() {
    let games = [
        (("6x5", "4"), 1..8),
        (("6x6", "4"), 1..8),
        (("9x4", "4"), 5..12),
        (("7x7", "4"), 3..12),
        (("8x7", "5"), 16..24),
        (("5x4", "3"), 0..4),
    ];
    let dice = &mut Dice::seed_from_u64(2);
    let mut proved: HashMap<Value, usize> = HashMap::new();
    for (game, marks) in games.iter().cycle().take(rounds(150)).cloned() {
        let mut board = quiet_board(rules(game), dice.random_range(marks), 9, dice);
        let mut prover = ThreatProver::new(if dice.random() { MEMORY } else { 0 });
        // One prover serves a position and the one before it, as in a review.
        for _ in 0..2 {
            if let Some(first) = prover.prove(&board, &mut meter(4000)) {
                let unlimited = &mut meter(u64::MAX);
                let mut solver = Solver::new(&board, MEMORY, unlimited).unwrap();
                assert_eq!(solver.value(unlimited), Ok(first.value), "\n{board:?}");
                *proved.entry(first.value).or_default() += 1;
                let refined =
                    prover.refine(&board, first.value, &mut meter(dice.random_range(0..2000)));
                for proof in [first].into_iter().chain(refined) {
                    assert_eq!(
                        solver.value_of(proof.line[0], None, unlimited),
                        Ok(proof.value)
                    );
                    assert_line_ends_the_round(&board, &proof);
                }
                let place = board.free_places().choose(dice).unwrap();
                if let Some(value) = prover.value_of(&board, place, None, &mut meter(1000)) {
                    assert_eq!(solver.value_of(place, None, unlimited), Ok(value));
                }
            }
            board.take_back();
        }
    }
    assert!(
        proved[&Value::Win] > 60 && proved[&Value::Loss] > 30,
        "{proved:?}"
    );
}

#[test]
fn a_mark_outside_the_zone_neither_stops_the_win_nor_delays_it() {
    let games = [
        (("8x8", "4"), 3..10),
        (("11x11", "5"), 13..24),
        (("9x9", "4"), 1..6),
    ];
    let dice = &mut Dice::seed_from_u64(3);
    let mut checked = 0;
    for (game, marks) in games.iter().cycle().take(rounds(45)).cloned() {
        let board = quiet_board(rules(game), dice.random_range(marks), 3, dice);
        let (mut prover, unlimited) = (ThreatProver::new(MEMORY), &mut meter(u64::MAX));
        let mut search = prover.search(&board, unlimited).unwrap();
        search.attacker = 1 - search.duel.turn();
        let won = search.after(Step::Pass, &mut meter(3000), |search, meter| {
            let mut moves = search.settle(Limit::of(6), meter)?;
            moves
                .iter_mut()
                .for_each(|moves| _ = search.shorten(moves, meter));
            Ok(moves)
        });
        let Ok(Some(moves)) = won else {
            continue;
        };
        let zone = search
            .zone_after(Step::Pass, Limit::of(moves), unlimited)
            .unwrap();
        let is_outside = |&cell: &Cell| !zone.holds(cell, search.duel.mover());
        for cell in search
            .duel
            .board()
            .free_cells()
            .filter(is_outside)
            .collect::<Vec<_>>()
        {
            let wins = search.after(Step::Mark(cell), unlimited, |search, meter| {
                search.settle(Limit::of(moves), meter)
            });
            assert!(wins.unwrap().is_some(), "{cell:?}\n{board:?}");
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
}
