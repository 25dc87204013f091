//! Chooses a move when three or more play, by playing many quick games.
//!
//! Alpha-beta needs one side's gain to be the other's loss. Assuming that all
//! the others gang up would restore that, but then every move seems to lose.
//! So each promising move is followed by a few rounds of play by rule of thumb,
//! over and over, and the moves that do well get more of the games.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::geometry::Cell;
use super::position::Position;
use super::rating::Threat;
use crate::Dice;
use crate::budget::{Meter, Spent};

/// How many moves are compared.
const WIDTH: usize = 12;
/// How strongly a move that has been tried less often is preferred.
const CURIOSITY: f64 = 0.15;
/// How many rounds a quick game lasts, and how many if we have a fork to make.
const ROUNDS: usize = 2;
const MOST_ROUNDS: usize = 10;
/// The most that chance adds to a move's urge: ours, and a rival's, whose
/// mind we do not know.
const OWN_WHIM: i32 = 30;
const RIVAL_WHIM: i32 = 200;
/// Blocking helps every other seat too, so we count only one part in this many.
const BLOCKING_PARTS: i32 = 4;
/// One rival can answer a lone four, and the rest gain a move.
const LONE_FOUR_COST: i32 = 60;
/// The stake that every seat has in an unfinished game, beside its prospects.
const STAKE: i32 = 3000;
/// The search ends after this many games for each pair of free squares, so
/// that a nearly full board does not take the whole budget.
const GAMES_PER_PAIR: usize = 100;

/// A move, and how it has fared.
struct Trial {
    cell: Cell,
    games: u32,
    points: f64,
}

impl Trial {
    /// Its results, allowing for how little is known of it after `games` in all.
    fn interest(&self, games: usize) -> f64 {
        let doubt = CURIOSITY * (games as f64).sqrt();
        (self.points + 0.5 + doubt) / (f64::from(self.games) + 1.0)
    }
}

/// The move that did best; `None` if the marks suggest none.
pub(super) fn choose<const SEATS: usize>(
    mut position: Position<SEATS>,
    meter: &mut Meter,
    dice: &mut Dice,
) -> Option<Cell> {
    // Only we can stop the next seat. A later one can be left to the seats in
    // between, which gains a move, and the quick games show if that is safe.
    if let Some(cell) = position.urgent(2) {
        return Some(cell);
    }
    let mut cells: Vec<Cell> = position.lively().collect();
    cells.shuffle(dice);
    cells.sort_by_cached_key(|&cell| Reverse(position.urge_in_crowd(cell)));
    let untried = |&cell| Trial {
        cell,
        games: 0,
        points: 0.0,
    };
    let mut trials: Vec<Trial> = cells.iter().take(WIDTH).map(untried).collect();

    let free = position.free_count();
    for games in 0..free.saturating_mul(free - 1).saturating_mul(GAMES_PER_PAIR) {
        let by_interest =
            |a: &&mut Trial, b: &&mut Trial| b.interest(games).total_cmp(&a.interest(games));
        let trial = trials.iter_mut().min_by(by_interest)?;
        position.play(trial.cell);
        let Ok(points) = position.play_on(meter, dice) else {
            break;
        };
        trial.games = trial.games.saturating_add(1);
        trial.points += points;
        while position.ply() > 0 {
            position.take_back();
        }
    }
    let most_played = trials.iter().min_by_key(|trial| Reverse(trial.games));
    most_played.map(|trial| trial.cell)
}

impl<const SEATS: usize> Position<SEATS> {
    /// Plays a quick game, and returns our share of it, from 0 to 1.
    fn play_on(&mut self, meter: &mut Meter, dice: &mut Dice) -> Result<f64, Spent> {
        loop {
            meter.spend(2 * self.effort())?;
            let mover = self.prospects(0);
            if mover.has(Threat::Win) {
                return Ok(f64::from(self.is_our_turn()));
            }
            let rounds = if mover.has(Threat::Fork) {
                MOST_ROUNDS
            } else {
                ROUNDS
            };
            if self.is_our_turn() && self.ply() >= rounds * SEATS {
                let stake =
                    |turns| f64::from(STAKE + self.prospects(turns).totals().on_turn.max(0));
                return Ok(stake(0) / (0..SEATS).map(stake).sum::<f64>());
            }
            match self.urgent(SEATS).or_else(|| self.whimsical(dice)) {
                Some(cell) => self.play(cell),
                None => return Ok(1.0 / SEATS as f64),
            }
        }
    }

    /// Whether the seat to move is the one that the search is for.
    fn is_our_turn(&self) -> bool {
        self.ply().is_multiple_of(SEATS)
    }

    /// The square on which the soonest of the next `seats` would win.
    fn urgent(&self, seats: usize) -> Option<Cell> {
        let mut prospects = (0..seats).map(|turns| self.prospects(turns));
        let soonest = prospects.find(|seat| seat.has(Threat::Win))?;
        soonest.fours(Threat::Win).next()
    }

    fn whimsical(&self, dice: &mut Dice) -> Option<Cell> {
        let whim = if self.is_our_turn() {
            OWN_WHIM
        } else {
            RIVAL_WHIM
        };
        let fancy = |&cell: &Cell| self.urge_in_crowd(cell) + dice.random_range(0..whim);
        self.lively().max_by_key(fancy)
    }

    fn urge_in_crowd(&self, cell: Cell) -> i32 {
        let rating = |turns| self.prospects(turns).rating(cell);
        let building = i32::from(rating(0).to_play);
        let blocking: i32 = (1..SEATS)
            .map(|turns| i32::from(rating(turns).to_block))
            .sum();
        match (self.is_our_turn(), rating(0).threat >= Threat::Four) {
            (true, true) => building + blocking / BLOCKING_PARTS - LONE_FOUR_COST,
            (true, false) => building + blocking / BLOCKING_PARTS,
            (false, _) => building + blocking,
        }
    }
}
