//! Checks what a proof claims beyond its answer: its zone and its first move.

use board::{Board, Rules};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::Solver;
use super::position::{Limit, Position, Role, Side};
use super::squares::Squares;
use crate::budget::Meter;
use crate::{Budget, Dice};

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
            marks_left: match position.limit {
                Limit::Within(marks) => marks,
                Limit::Ever => u8::MAX,
            },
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

/// An unfinished board with few enough free squares to play out.
fn late_board(dice: &mut Dice) -> Option<Board> {
    let games = [
        ("3x3", "3"),
        ("4x3", "3"),
        ("4x4", "4"),
        ("5x4", "4"),
        ("5x3", "line"),
    ];
    let (size, win) = games.into_iter().choose(dice)?;
    let mut board = Board::new(Rules::new(size.parse().ok()?, win.parse().ok()?).ok()?);
    let free = dice.random_range(6..=10);
    while board.free_count() > free {
        board.play(board.free_places().choose(dice)?).ok()?;
    }
    board.outcome().is_none().then_some(board)
}

#[test]
fn a_proof_holds_even_if_the_loser_is_handed_every_square_outside_its_zone() {
    let dice = &mut Dice::seed_from_u64(1);
    let meter = &mut Meter::start(Budget::nodes(u64::MAX));
    let boards = std::iter::repeat_with(|| late_board(dice)).flatten();
    for board in boards.take(1500) {
        let mut solver = Solver::new(&board, 1 << 20, meter).unwrap();
        for limit in [
            Limit::Within(2),
            Limit::Within(3),
            Limit::Within(4),
            Limit::Ever,
        ] {
            for attacker in [Side::Us, Side::Them] {
                let position = solver.arena.question(attacker, limit);
                let proof = solver.ask(attacker, limit, meter).unwrap();
                let outside = position.free - proof.zone;
                let game = Game::of(&position).giving(outside, proof.winner.other());
                assert!(
                    !game
                        .attack
                        .iter()
                        .chain(&game.defence)
                        .any(|gaps| gaps.is_empty())
                );
                let found = match proof.best {
                    Some(best) => game.winner_after(best.into(), position.turn),
                    None => game.winner(position.turn),
                };
                assert_eq!(found, proof.winner, "{attacker:?} {limit:?} on\n{board:?}");
            }
        }
    }
}
