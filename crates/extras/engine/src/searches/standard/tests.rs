//! Holds the shapes, the provers and the heuristic to the `Board`'s own referee, under
//! exact and renju.
//!
//! `ROUNDS=50 cargo test -p tictactoe-engine --lib standard::tests` tries fifty times as many positions.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use board::{Board, Rules, WinRule};
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use square::{Mark, Place};
use variants::{Known, RenjuBoard};

use super::heuristic::Heuristic;
use super::threats::ThreatProver;
use crate::base::{Cell, Dice, Finding, Limits, Meter, Root, Search, Survey, Value};
use crate::searches::general::ShapeProver;
use crate::shapes::{Duel, Threat};

const MEMORY: usize = 1 << 24;

/// A variant, a size, how many in a row, and about how many squares are left empty.
type Game = (Known, &'static str, usize, usize);

fn rounds(usual: usize) -> usize {
    usual * std::env::var("ROUNDS").map_or(1, |times| times.parse().unwrap())
}

fn meter(nodes: u64) -> Meter {
    Meter::start(Limits::nodes(nodes))
}

/// A position with more of Black's stones than play would give, so that overlines and fouls
/// are common. If it `is_quiet`, nobody has a square to win on.
fn crowded((known, size, length, free): Game, is_quiet: bool, dice: &mut Dice) -> Board {
    let rules = Rules::new(size.parse().unwrap(), WinRule::InARow(length)).unwrap();
    let rules = rules.with_variant(known.variant()).unwrap();
    let (mut marks, turn) = (BTreeMap::new(), Mark::of_seat(dice.random_range(0..2)));
    let mut board = Board::new(rules);
    let mut places = Vec::from_iter(rules.size().places());
    places.shuffle(dice);
    let blacks = dice.random_range(50..80);
    for &place in &places[free..] {
        let first = usize::from(!dice.random_ratio(blacks, 100));
        for seat in [first, 1 - first] {
            marks.insert(place, Mark::of_seat(seat));
            let next = Board::set_up(rules, marks.clone(), turn).unwrap();
            let threatens = || {
                !Survey::of(&next)
                    .winning_places(Mark::of_seat(seat))
                    .is_empty()
            };
            if next.outcome().is_none() && !(is_quiet && threatens()) {
                board = next;
                break;
            }
            marks.remove(&place);
        }
    }
    board
}

fn after(board: &Board, place: Place) -> Board {
    let mut next = board.clone();
    next.play(place).unwrap();
    next
}

/// Where `mark` would win at once, if it were to move.
fn winning(board: &Board, mark: Mark) -> BTreeSet<Place> {
    let mut board = Board::set_up(board.rules(), board.marks(), mark).unwrap();
    let free = Vec::from_iter(board.free_places());
    let wins = |place: &Place| {
        board.play(*place).unwrap();
        let has_won = board.winner() == Some(mark);
        board.take_back();
        has_won
    };
    free.into_iter().filter(wins).collect()
}

/// Minimax on the `Board`, to so many moves of the attacker. A foul of the defender's counts
/// as the attacker's next move.
#[derive(Default)]
struct Plain {
    known: HashMap<(Vec<Place>, Vec<Place>, u8), bool>,
    /// The last move that succeeded, by the moves left and whose turn it is. It is tried first.
    killers: HashMap<(u8, bool), Place>,
}

impl Plain {
    fn wins_with(&mut self, board: &mut Board, place: Place, attacker: Mark, within: u8) -> bool {
        let spent = u8::from(board.turn() == attacker);
        board.play(place).unwrap();
        let wins = match board.outcome() {
            Some(_) => board.winner() == Some(attacker),
            None => self.wins(board, attacker, within - spent),
        };
        board.take_back();
        wins
    }

    fn wins(&mut self, board: &mut Board, attacker: Mark, within: u8) -> bool {
        if within == 0 {
            return false;
        }
        let [first, second] = [0, 1].map(|seat| {
            let mut own = Vec::from_iter(board.moves().iter().copied().skip(seat).step_by(2));
            own.sort();
            own
        });
        let (key, attacks) = ((first, second, within), board.turn() == attacker);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let mut moves = Vec::from_iter(board.free_places());
        let killer = self.killers.get(&(within, attacks));
        moves.sort_by_key(|place| Some(place) != killer);
        let succeeds = |&place: &Place| self.wins_with(board, place, attacker, within) == attacks;
        let best = moves.into_iter().find(succeeds);
        self.killers.extend(best.map(|it| ((within, attacks), it)));
        self.known.insert(key, best.is_some() == attacks);
        best.is_some() == attacks
    }

    fn value(board: &Board) -> Value {
        let (mover, rival) = (board.turn(), board.rules().mark_after(board.turn(), 1));
        let wins = |mark| match board.outcome() {
            Some(_) => board.winner() == Some(mark),
            None => Plain::default().wins(&mut board.clone(), mark, u8::MAX),
        };
        match () {
            () if wins(mover) => Value::Win,
            () if wins(rival) => Value::Loss,
            () => Value::Draw,
        }
    }
}

/// Plays the line of a proof on the board, and says if it ends in a foul or passes by a forbidden block.
fn replay(board: &Board, proof: &Finding) -> bool {
    let mut end = board.clone();
    proof.line.iter().for_each(|&it| end.play(it).unwrap());
    let turns = usize::from(proof.value == Some(Value::Loss));
    let winner = board.rules().mark_after(board.turn(), turns);
    assert_eq!(end.winner(), Some(winner), "{proof:?}\n{board:?}");
    assert!(Some(proof.line.len()) <= proof.plies, "{proof:?}");
    let (has_fouled, last) = (end.last_foul().is_some(), end.take_back().unwrap());
    end.take_back();
    has_fouled || end.foul_at(last).is_some()
}

#[test]
fn wins_fours_and_fouls_are_the_boards_after_moves_and_take_backs() {
    let games: [Game; 7] = [
        (Known::Renju, "9x9", 5, 50),
        (Known::Renju, "8x8", 5, 44),
        (Known::Renju, "12x7", 5, 45),
        (Known::Exact, "9x8", 5, 25),
        (Known::Exact, "6x5", 3, 14),
        (Known::Exact, "7x1", 2, 4),
        (Known::Exact, "13x3", 7, 10),
    ];
    let dice = &mut Dice::seed_from_u64(1);
    let (mut fouls, mut fours) = (0, 0);
    for &game in games.iter().cycle().take(rounds(140)) {
        let board = crowded(game, false, dice);
        let (size, mover) = (board.size(), board.turn());
        let mut duel = Duel::of(&board, &mut meter(u64::MAX)).unwrap();
        let detour = board.free_places().sample(dice, 3);
        detour.iter().for_each(|&at| duel.play(Cell::at(at, size)));
        detour.iter().for_each(|_| duel.take_back());

        let (survey, before) = (Survey::of(&board), winning(&board, mover));
        assert_eq!(survey.winning_places(mover), Vec::from_iter(before.clone()));
        for place in board.free_places() {
            let (cell, next) = (Cell::at(place, size), after(&board, place));
            let (threat, is_foul) = (duel.mover().threat(cell), next.last_foul().is_some());
            assert_eq!(
                threat == Threat::Win,
                before.contains(&place),
                "{place}\n{board:?}"
            );
            assert_eq!(duel.is_forbidden(cell, 0), is_foul, "{place}\n{board:?}");
            assert_eq!(survey.loses_at_once(place), is_foul, "{place}\n{board:?}");
            fouls += usize::from(is_foul);
            if next.outcome().is_none() {
                let new = duel.winning_after(cell, 0).map(|it| it.place(size));
                let (new, all) = (BTreeSet::from_iter(new), winning(&next, mover));
                assert!(
                    new.is_subset(&all) && all.is_subset(&(&new | &before)),
                    "{place}\n{board:?}"
                );
                assert_eq!(
                    (threat >= Threat::Four, threat == Threat::Fork),
                    (!new.is_empty(), new.len() > 1)
                );
                fours += new.len();
            }
        }
    }
    assert!(fouls > 30 && fours > 500, "{fouls} fouls, {fours} fours");
}

#[test]
fn the_moves_that_win_within_a_limit_are_those_of_plain_minimax() {
    let games: [(Game, u8); 8] = [
        ((Known::Exact, "5x4", 3, 12), 4),
        ((Known::Exact, "6x6", 4, 18), 3),
        ((Known::Exact, "8x8", 5, 13), 4),
        ((Known::Exact, "12x1", 2, 8), 3),
        ((Known::Renju, "8x8", 5, 12), 4),
        ((Known::Renju, "9x9", 5, 6), 3),
        ((Known::Renju, "8x8", 5, 22), 3),
        ((Known::Renju, "10x10", 5, 36), 2),
    ];
    let dice = &mut Dice::seed_from_u64(2);
    let (mut won, mut held, mut by_foul) = (0, 0, 0);
    for &(game, most) in games.iter().cycle().take(rounds(160)) {
        let board = crowded(game, true, dice);
        let (mut prover, mut plain) = (ThreatProver::new(MEMORY), Plain::default());
        let mut fewest = None;
        for within in (1..=most).rev() {
            let wins = |&it: &Place| plain.wins_with(&mut board.clone(), it, board.turn(), within);
            let expected = Vec::from_iter(board.free_places().filter(wins));
            fewest = expected.first().map(|_| usize::from(within)).or(fewest);
            let found = prover.winning_moves(&board, within, usize::MAX, &mut meter(u64::MAX));
            assert_eq!(found, Ok(expected), "within {within}\n{board:?}");
        }
        let Some(fewest) = fewest else {
            held += 1;
            continue;
        };
        let proof = prover
            .refine(&board, Value::Win, &mut meter(u64::MAX))
            .unwrap();
        assert_eq!(proof.moves, fewest, "\n{board:?}");
        by_foul += usize::from(replay(&board, &proof.into()));
        won += 1;
    }
    assert!(
        won > 30 && held > 30 && by_foul > 2,
        "{won} won, {by_foul} by a foul, {held} held"
    );
}

#[test]
fn what_each_search_proves_late_in_a_game_is_true_and_its_move_keeps_it() {
    let games: [Game; 5] = [
        (Known::Exact, "5x4", 3, 9),
        (Known::Exact, "7x6", 4, 9),
        (Known::Exact, "8x8", 5, 9),
        (Known::Renju, "8x8", 5, 9),
        (Known::Renju, "9x9", 5, 5),
    ];
    let dice = &mut Dice::seed_from_u64(3);
    let mut proved: HashMap<Value, usize> = HashMap::new();
    for &game in games.iter().cycle().take(rounds(200)) {
        let board = crowded(game, dice.random_ratio(4, 5), dice);
        let value = Plain::value(&board);
        let proof = ThreatProver::new(MEMORY).prove(&board, &mut meter(u64::MAX));
        let proof = proof.map(Finding::from);
        assert_eq!(
            proof.as_ref().map_or(Some(Value::Draw), |it| it.value),
            Some(value),
            "\n{board:?}"
        );
        proof.iter().for_each(|proof| _ = replay(&board, proof));
        let root = Root::of(&board).unwrap();
        let general = ShapeProver::default().prove(&root, &mut meter(u64::MAX));
        assert_eq!(general.unwrap().value, Some(value), "\n{board:?}");
        let guess = Heuristic::default()
            .guess(&root, &mut meter(3000), dice)
            .unwrap();
        assert!(
            !board.has_allowed_move() || board.foul_at(guess.best).is_none(),
            "\n{board:?}"
        );
        for finding in proof
            .into_iter()
            .chain([guess])
            .filter(|it| it.value.is_some())
        {
            assert_eq!(finding.value, Some(value), "\n{board:?}");
            assert_eq!(Plain::value(&after(&board, finding.best)), value.reversed());
            *proved.entry(value).or_default() += 1;
        }
    }
    assert!(
        proved[&Value::Win] > 50 && proved[&Value::Loss] > 20,
        "{proved:?}"
    );
}

#[test]
fn the_positions_that_are_built_to_trap_a_judge_get_the_boards_verdicts() {
    for row in include_str!("../../../../variants/tests/renju.tsv")
        .lines()
        .skip(1)
    {
        let mut board = Board::new(Known::Renju.usual_rules());
        let moves = row.split('\t').next().unwrap().split(' ');
        moves.for_each(|name| board.play(name.parse().unwrap()).unwrap());
        let duel = Duel::of(&board, &mut meter(u64::MAX)).unwrap();
        let is_foul = |it: &Place| duel.is_forbidden(Cell::at(*it, board.size()), 0);
        let fouls = Vec::from_iter(board.free_places().filter(is_foul));
        assert_eq!(fouls, board.forbidden(), "{row}");
    }
}

#[test]
fn on_a_whole_board_each_proved_line_is_a_win_by_the_referee() {
    let dice = &mut Dice::seed_from_u64(4);
    let (mut lines, mut by_foul) = (0, 0);
    for known in [Known::Renju, Known::Renju, Known::Exact]
        .into_iter()
        .cycle()
        .take(rounds(60))
    {
        let (mut board, mut prover) = (Board::new(known.usual_rules()), ThreatProver::new(MEMORY));
        let mut heuristic = Heuristic::default();
        while let Some(root) = Root::of(&board) {
            let guess = heuristic.guess(&root, &mut meter(500), dice).unwrap();
            let proof = guess
                .value
                .and_then(|it| prover.refine(&board, it, &mut meter(2000)));
            if let Some(proof) = proof {
                by_foul += usize::from(replay(&board, &proof.into()));
                lines += 1;
            }
            let sensible = root.survey().most_sensible(6);
            let is_early = board.moves().len() < 6;
            let place = if is_early {
                *sensible.choose(dice).unwrap()
            } else {
                guess.best
            };
            assert_eq!(board.foul_at(place), None);
            board.play(place).unwrap();
        }
    }
    assert!(
        lines > 200 && by_foul > 5,
        "{lines} lines, {by_foul} by a foul"
    );
}
