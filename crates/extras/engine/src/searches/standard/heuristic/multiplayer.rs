//! Chooses a move when three or more play, by Monte Carlo search.
//!
//! Alpha-beta needs one side's gain to be the other's loss. Assuming that all
//! the others gang up would restore that, but then every move seems to lose.
//! So each promising move is followed by many *playouts*, a few rounds of play
//! by rule of thumb. The moves are the arms of a bandit: those that do well get
//! more of the playouts.

use std::cmp::Reverse;

use board::Rules;
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::base::{Cell, Dice, Meter, Score, Spent, sort};
use crate::shapes::{Position, Threat};

/// How many moves are compared.
const WIDTH: usize = 12;
/// How strongly a move that has been tried less often is preferred.
const EXPLORATION: f64 = 0.15;
/// How many rounds a playout lasts, and how many if we have a fork to make.
const ROUNDS: usize = 2;
const MAX_ROUNDS: usize = 10;
/// The most that chance adds to an ordering score: ours, and a rival's, whose
/// mind we do not know.
const OWN_NOISE: i32 = 30;
const RIVAL_NOISE: i32 = 200;
/// Blocking helps every other seat too, so we count only one part in this many.
const BLOCKING_PARTS: i32 = 4;
/// One rival can answer a lone four, and the rest gain a move.
const LONE_FOUR_COST: i32 = 60;
/// The score that every seat has in an unfinished game, beside its prospects.
const BASE_SCORE: i32 = 3000;
/// The search ends after this many playouts for each pair of free squares, so
/// that a nearly full board does not take the whole budget.
const PLAYOUTS_PER_PAIR: usize = 100;

/// The score of a seat that expects twice its even part of the reward.
const POINTS_PER_PART: f64 = 600.0;

/// A position with more than two seats.
pub(super) type Multiplayer = Position<{ Rules::MAX_SEATS }>;

/// A move, and how it has fared.
struct Arm {
    cell: Cell,
    playouts: u32,
    reward: f64,
}

impl Arm {
    /// Its mean reward, plus a bonus for how little is known of it after
    /// `playouts` in all.
    fn upper_bound(&self, playouts: usize) -> f64 {
        let bonus = EXPLORATION * (playouts as f64).sqrt();
        (self.reward + 0.5 + bonus) / (f64::from(self.playouts) + 1.0)
    }
}

/// The move that did best, and how well; `None` if the marks suggest none.
pub(super) fn choose(
    mut position: Multiplayer,
    meter: &mut Meter,
    dice: &mut Dice,
) -> Option<(Cell, Score)> {
    // Only we can stop the next seat. A later one can be left to the seats in
    // between, which gains a move, and the playouts show if that is safe.
    if let Some(cell) = position.urgent(2) {
        return Some((cell, Score::EVEN));
    }
    let mut cells: Vec<Cell> = position.candidates().collect();
    cells.shuffle(dice);
    sort::by_key(&mut cells, |&cell| {
        -position.multiplayer_ordering_score(cell, true)
    });
    let untried = |&cell| Arm {
        cell,
        playouts: 0,
        reward: 0.0,
    };
    let mut arms: Vec<Arm> = cells.iter().take(WIDTH).map(untried).collect();

    let free = position.free_count();
    for playouts in 0..free
        .saturating_mul(free - 1)
        .saturating_mul(PLAYOUTS_PER_PAIR)
    {
        let by_upper_bound = |a: &&mut Arm, b: &&mut Arm| {
            b.upper_bound(playouts).total_cmp(&a.upper_bound(playouts))
        };
        let arm = arms.iter_mut().min_by(by_upper_bound)?;
        position.play(arm.cell);
        let Ok(reward) = position.playout(meter, dice) else {
            break;
        };
        arm.playouts = arm.playouts.saturating_add(1);
        arm.reward += reward;
        while position.ply() > 0 {
            position.take_back();
        }
    }
    let most_played = arms.iter().min_by_key(|arm| Reverse(arm.playouts));
    most_played.map(|arm| {
        // An even game gives each seat one part of the reward.
        let parts = (arm.reward * position.seats() as f64 + 1.0) / (f64::from(arm.playouts) + 1.0);
        (
            arm.cell,
            Score::estimate(((parts - 1.0) * POINTS_PER_PART) as i32),
        )
    })
}

impl Multiplayer {
    /// Runs one playout, and returns our share of it, from 0 to 1.
    fn playout(&mut self, meter: &mut Meter, dice: &mut Dice) -> Result<f64, Spent> {
        loop {
            meter.spend(2 * self.node_cost())?;
            let mover = self.prospects(0);
            if mover.has(Threat::Win) {
                return Ok(f64::from(self.is_our_turn()));
            }
            let rounds = if mover.has(Threat::Fork) {
                MAX_ROUNDS
            } else {
                ROUNDS
            };
            if self.is_our_turn() && self.ply() >= rounds * self.seats() {
                let score =
                    |turns| f64::from(BASE_SCORE + self.prospects(turns).totals().on_turn.max(0));
                return Ok(score(0) / (0..self.seats()).map(score).sum::<f64>());
            }
            match self
                .urgent(self.seats())
                .or_else(|| self.noisy_best_move(dice))
            {
                Some(cell) => self.play(cell),
                None => return Ok(1.0 / self.seats() as f64),
            }
        }
    }

    /// Whether the seat to move is the one that the search is for.
    fn is_our_turn(&self) -> bool {
        self.ply().is_multiple_of(self.seats())
    }

    /// The square on which the soonest of the next `seats` would win.
    fn urgent(&self, seats: usize) -> Option<Cell> {
        let mut prospects = (0..seats).map(|turns| self.prospects(turns));
        let soonest = prospects.find(|seat| seat.has(Threat::Win))?;
        soonest.fours(Threat::Win).next()
    }

    /// The playout policy: the most promising move, give or take some noise.
    fn noisy_best_move(&self, dice: &mut Dice) -> Option<Cell> {
        let is_ours = self.is_our_turn();
        let noise = if is_ours { OWN_NOISE } else { RIVAL_NOISE };
        let noisy_score = |&cell: &Cell| {
            self.multiplayer_ordering_score(cell, is_ours) + dice.random_range(0..noise)
        };
        self.candidates().max_by_key(noisy_score)
    }

    fn multiplayer_ordering_score(&self, cell: Cell, is_ours: bool) -> i32 {
        let own = self.prospects(0).rating(cell);
        let to_block = |turns| i32::from(self.prospects(turns).rating(cell).to_block);
        let everybody: i32 = (0..self.seats()).map(to_block).sum();
        let (building, blocking) = (i32::from(own.to_play), everybody - i32::from(own.to_block));
        match (is_ours, own.threat >= Threat::Four) {
            (true, true) => building + blocking / BLOCKING_PARTS - LONE_FOUR_COST,
            (true, false) => building + blocking / BLOCKING_PARTS,
            (false, _) => building + blocking,
        }
    }
}
