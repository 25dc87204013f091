//! Checks all that a proof claims, in both searches: its answer, its zone and
//! its first move.

use std::ops::RangeInclusive;

use board::{Board, Rules};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::position::{Position, Role, Side};
use super::proof::Proof;
use super::squares::Squares;
use super::unpaired::{Gaps, Unpaired};
use super::{Solver, pairing};
use crate::base::{Dice, Limit, Limits, Meter, Share};

/// A game on bare sets of gaps, played out with no short cuts.
#[derive(Clone)]
struct Game {
    attack: Vec<Squares>,
    defence: Vec<Squares>,
    marks_left: u8,
}

impl Game {
    fn of(position: &Position) -> Game {
        Game {
            attack: position.gaps(Role::Attacker).collect(),
            defence: position.gaps(Role::Defender).collect(),
            marks_left: position.limit.moves(),
        }
    }

    fn giving(&self, squares: Squares, role: Role) -> Game {
        let mut game = self.clone();
        let (own, other) = match role {
            Role::Attacker => (&mut game.attack, &mut game.defence),
            Role::Defender => (&mut game.defence, &mut game.attack),
        };
        own.iter_mut().for_each(|gaps| *gaps = *gaps - squares);
        other.retain(|gaps| !gaps.meets(squares));
        game
    }

    fn winner_after(&self, square: Squares, mover: Role) -> Role {
        let mut game = self.giving(square, mover);
        if mover == Role::Attacker {
            game.marks_left -= 1;
        }
        game.winner(mover.other())
    }

    fn winner(&self, mover: Role) -> Role {
        if self.attack.contains(&Squares::NONE) {
            return Role::Attacker;
        }
        if self.defence.contains(&Squares::NONE) || self.attack.is_empty() || self.marks_left == 0 {
            return Role::Defender;
        }
        let free: Squares = self.attack.iter().chain(&self.defence).copied().collect();
        let succeeds = free
            .spots()
            .any(|spot| self.winner_after(spot.into(), mover) == mover);
        if succeeds { mover } else { mover.other() }
    }
}

/// An unfinished board of one of `games`, with some number in `free` of empty squares.
fn random_board(games: &[(&str, &str)], free: RangeInclusive<usize>, dice: &mut Dice) -> Board {
    loop {
        let (size, win) = games.iter().choose(dice).unwrap();
        let mut board =
            Board::new(Rules::new(size.parse().unwrap(), win.parse().unwrap()).unwrap());
        let free = dice.random_range(free.clone());
        while board.free_count() > free && board.outcome().is_none() {
            board
                .play(board.free_places().choose(dice).unwrap())
                .unwrap();
        }
        if board.outcome().is_none() {
            return board;
        }
    }
}

/// One with few enough free squares to play out.
fn late_board(dice: &mut Dice) -> Board {
    let games = [
        ("3x3", "3"),
        ("4x3", "3"),
        ("4x4", "4"),
        ("5x4", "4"),
        ("5x3", "line"),
    ];
    random_board(&games, 6..=10, dice)
}

fn endless() -> Meter {
    Meter::start(Limits::nodes(u64::MAX))
}

/// Who succeeds if the loser is handed every square outside the zone of `proof`,
/// and the game is played out from its first move.
fn played_out(position: &Position, proof: Proof) -> Role {
    let game = Game::of(position).giving(position.free - proof.zone, proof.winner.other());
    assert!(
        !game
            .attack
            .iter()
            .chain(&game.defence)
            .any(|gaps| gaps.is_empty())
    );
    match proof.best {
        Some(best) => game.winner_after(best.into(), position.turn),
        None => game.winner(position.turn),
    }
}

#[test]
fn a_proof_holds_even_if_the_loser_is_handed_every_square_outside_its_zone() {
    let (dice, meter) = (&mut Dice::seed_from_u64(1), &mut endless());
    for _ in 0..1500 {
        let board = late_board(dice);
        let mut solver = Solver::new(&board, 1 << 20, meter).unwrap();
        for limit in [Limit::of(2), Limit::of(3), Limit::of(4), Limit::NONE] {
            for attacker in [Side::Us, Side::Them] {
                let proof = solver.ask(attacker, limit, meter).unwrap();
                let found = played_out(&solver.arena.question(attacker, limit), proof);
                assert_eq!(found, proof.winner, "{attacker:?} {limit:?} on\n{board:?}");
            }
        }
    }
}

#[test]
fn so_does_a_proof_of_dfpn() {
    let (dice, meter) = (&mut Dice::seed_from_u64(2), &mut endless());
    for _ in 0..1000 {
        let board = late_board(dice);
        let mut solver = Solver::new(&board, 1 << 20, meter).unwrap();
        for attacker in [Side::Us, Side::Them] {
            let position = solver.arena.question(attacker, Limit::NONE);
            let proof = solver.workers.lead().dfpn(&position, meter).unwrap();
            assert_eq!(
                played_out(&position, proof),
                proof.winner,
                "{attacker:?} on\n{board:?}"
            );
        }
    }
}

/// Twins are left out only then, and a glance must add them to its zone.
#[test]
fn so_does_a_proof_against_a_defender_with_no_lines() {
    let (dice, meter) = (&mut Dice::seed_from_u64(5), &mut endless());
    for _ in 0..1000 {
        let board = random_board(&[("5x4", "4"), ("5x5", "4"), ("6x3", "3")], 10..=13, dice);
        let mut solver = Solver::new(&board, 1 << 20, meter).unwrap();
        let mut position = solver.arena.question(Side::Them, Limit::NONE);
        position.defence.clear();
        let proof = solver
            .workers
            .lead()
            .solve(position.clone(), meter)
            .unwrap();
        assert_eq!(played_out(&position, proof), proof.winner, "{board:?}");
    }
}

/// These are too large to play out, so the plain search checks the zone and the
/// move. Boards with few marks have mirror images, and little memory makes the
/// frontier forget.
#[test]
fn dfpn_that_is_often_cut_short_agrees_with_the_plain_search() {
    let (dice, meter) = (&mut Dice::seed_from_u64(3), &mut endless());
    let games = [("5x4", "4"), ("6x4", "4"), ("5x5", "4"), ("6x5", "4")];
    let mut wins = 0;
    for round in 0..200 {
        let board = random_board(&games, 19..=25, dice);
        let memory = [1 << 17, 1 << 24][round % 2];
        let [mut dfpn, mut plain] =
            [memory, 1 << 24].map(|bytes| Solver::new(&board, bytes, meter).unwrap());
        let attacker = [Side::Us, Side::Them][round / 2 % 2];
        let position = dfpn.arena.question(attacker, Limit::NONE);
        let mut turns = (1..).map(|turn| {
            meter.lend(Share::nodes(20 * turn), |it| {
                dfpn.workers.lead().dfpn(&position, it)
            })
        });
        let proof = turns.find_map(Result::ok).unwrap();
        wins += usize::from(proof.winner == Role::Attacker);

        let answer = plain.workers.lead().solve(position.clone(), meter).unwrap();
        assert_eq!(proof.winner, answer.winner, "{attacker:?} on\n{board:?}");
        let mut handed = position.clone();
        for spot in (position.free - proof.zone).spots() {
            handed.turn = proof.winner.other();
            handed = handed.after(Some(spot));
        }
        handed.turn = position.turn;
        if let Some(best) = proof.best {
            if position.gaps(position.turn).any(|gaps| gaps == best.into()) {
                continue;
            }
            handed = handed.after(Some(best));
        }
        let answer = plain.workers.lead().solve(handed, meter).unwrap();
        assert_eq!(
            proof.winner, answer.winner,
            "the zone, {attacker:?} on\n{board:?}"
        );
    }
    assert!((20..180).contains(&wins), "{wins} wins");
}

/// Whether each of `lines` can be given a pair, by trying every way.
fn can_be_paired(lines: &[Squares]) -> bool {
    let Some(&tightest) = lines.iter().min_by_key(|line| line.len()) else {
        return true;
    };
    tightest.spots().any(|one| {
        let others = tightest.spots().filter(|&other| other > one);
        others.map(|other| Squares::from(one) | other).any(|pair| {
            let rest = lines.iter().filter(|&&line| !pair.is_within(line));
            can_be_paired(&rest.map(|&line| line - pair).collect::<Vec<_>>())
        })
    })
}

#[test]
fn a_pairing_that_is_found_lies_within_its_zone_and_few_are_missed() {
    let (dice, meter) = (&mut Dice::seed_from_u64(4), &mut endless());
    let games = [
        ("6x5", "4"),
        ("8x4", "4"),
        ("7x6", "5"),
        ("9x4", "5"),
        ("12x3", "5"),
    ];
    let (mut found, mut missed, mut absent) = (0, 0, 0);
    for _ in 0..1500 {
        let board = random_board(&games, 16..=30, dice);
        let solver = Solver::new(&board, 0, meter).unwrap();
        let position = solver.arena.question(Side::Us, Limit::NONE);
        let within = |zone| {
            position
                .gaps(Role::Attacker)
                .map(|gaps| gaps & zone)
                .collect::<Vec<_>>()
        };
        match pairing::refutation(&position, &mut Unpaired::within(0), meter).unwrap() {
            Some(proof) => {
                assert!(can_be_paired(&within(proof.zone)), "{board:?}");
                found += 1;
            }
            None if can_be_paired(&within(Squares::ALL)) => missed += 1,
            None => absent += 1,
        }
    }
    assert!(
        found > 300 && absent > 300 && missed < found / 50,
        "{found}, {missed}, {absent}"
    );
}

#[test]
fn a_failed_pairing_that_is_remembered_gives_the_same_answer_at_the_same_charge() {
    let (dice, kept) = (&mut Dice::seed_from_u64(5), &mut Unpaired::within(0));
    let mut remembered = 0;
    for _ in 0..300 {
        let board = random_board(&[("7x6", "5"), ("8x7", "5")], 30..=50, dice);
        let solver = Solver::new(&board, 0, &mut endless()).unwrap();
        let position = solver.arena.question(Side::Us, Limit::NONE);
        let ask = |unpaired: &mut Unpaired| {
            let meter = &mut Meter::start(Limits::nodes(1000));
            let proof = pairing::refutation(&position, unpaired, meter).unwrap();
            (proof.map(|it| it.zone), meter.nodes_left())
        };
        let afresh = ask(&mut Unpaired::within(0));
        assert_eq!([ask(kept), ask(kept)], [afresh; 2]);
        remembered += usize::from(kept.get(Gaps::of(&position)).is_some() && afresh.1 < 1000);
    }
    assert!(remembered > 10, "{remembered}");
}
