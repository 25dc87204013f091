//! Chooses a move when three or more play, by playing many quick games.
//!
//! Alpha-beta needs one side's gain to be the other's loss. Assuming that all
//! the others gang up would restore that, but then every move seems to lose.
//! So this is Monte Carlo tree search: each seat in the tree picks what has
//! won most often for itself, and beyond the tree all play on by rule of thumb.

use std::cmp::Reverse;
use std::ops::Range;

use rand::RngExt;
use rand::seq::SliceRandom;
use square::Mark;

use super::geometry::Cell;
use super::position::Position;
use super::rating::Threat;
use crate::Dice;
use crate::budget::{Meter, Spent};

/// How many moves are compared in one position.
const WIDTH: usize = 12;
/// How many games pass through a position before it gets branches of its own.
const GAMES_TO_BRANCH: f32 = 8.0;
/// How strongly a move that has been tried less often is preferred.
const CURIOSITY: f32 = 0.5;
/// A quick game that lasts more rounds than this counts as a draw.
const MOST_ROUNDS: usize = 12;
/// The most that chance adds to a move's promise in a quick game.
const WHIM: i32 = 64;
/// The search ends after this many games for each order of two free squares,
/// so that a nearly full board does not take the whole budget.
const GAMES_PER_PAIR: usize = 400;
const MOST_NODES: usize = 1 << 19;

/// A move in the tree, and how it has fared for the seat that makes it.
struct Node {
    cell: Cell,
    games: f32,
    points: f32,
    children: Range<usize>,
}

struct Tree<'a, const SEATS: usize> {
    position: Position<SEATS>,
    nodes: Vec<Node>,
    meter: &'a mut Meter,
    dice: &'a mut Dice,
}

/// The move that did best; `None` if the marks suggest none.
pub(super) fn choose<const SEATS: usize>(
    position: Position<SEATS>,
    meter: &mut Meter,
    dice: &mut Dice,
) -> Option<Cell> {
    let games = position.free_count().pow(2).saturating_mul(GAMES_PER_PAIR);
    let mut tree = Tree {
        position,
        nodes: Vec::new(),
        meter,
        dice,
    };
    let moves = tree.branch();
    if moves.len() > 1 {
        for _ in 0..games {
            if tree.descend(moves.clone()).is_err() {
                break;
            }
        }
    }
    let most_played = tree.nodes[moves]
        .iter()
        .min_by(|a, b| b.games.total_cmp(&a.games));
    most_played.map(|node| node.cell)
}

impl<const SEATS: usize> Tree<'_, SEATS> {
    /// Plays one game that starts with one of `moves`, and returns its winner.
    fn descend(&mut self, moves: Range<usize>) -> Result<Option<Mark>, Spent> {
        let chosen = self.most_interesting(moves);
        let Some(chosen) = chosen.filter(|_| !self.position.prospects(0).has(Threat::Win)) else {
            return self.play_out();
        };
        self.meter.spend(self.position.effort())?;
        let mover = self.position.turn();
        self.position.play(self.nodes[chosen].cell);
        let most_nodes = MOST_NODES.min(self.meter.memory() / 4 / size_of::<Node>());
        if self.nodes[chosen].games == GAMES_TO_BRANCH && self.nodes.len() < most_nodes {
            self.nodes[chosen].children = self.branch();
        }
        let winner = self.descend(self.nodes[chosen].children.clone())?;
        self.position.take_back();

        self.nodes[chosen].games += 1.0;
        self.nodes[chosen].points += match winner {
            Some(mark) => f32::from(mark == mover),
            None => 1.0 / SEATS as f32,
        };
        Ok(winner)
    }

    /// The move with the best results, allowing for how little is known of it.
    fn most_interesting(&self, moves: Range<usize>) -> Option<usize> {
        let games: f32 = self.nodes[moves.clone()]
            .iter()
            .map(|node| node.games)
            .sum();
        let doubt = CURIOSITY * games.sqrt();
        let interest = |&index: &usize| {
            let node = &self.nodes[index];
            (node.points + 0.5 + doubt) / (node.games + 1.0)
        };
        moves.min_by(|a, b| interest(b).total_cmp(&interest(a)))
    }

    /// Adds the most promising moves of the current position to the tree.
    fn branch(&mut self) -> Range<usize> {
        let mut cells: Vec<Cell> = match self.urgent(2) {
            Some(cell) => vec![cell],
            None => self.position.lively().collect(),
        };
        cells.shuffle(self.dice);
        cells.sort_by_cached_key(|&cell| Reverse(self.urge(cell)));
        let first = self.nodes.len();
        self.nodes
            .extend(cells.iter().take(WIDTH).map(|&cell| Node {
                cell,
                games: 0.0,
                points: 0.0,
                children: 0..0,
            }));
        first..self.nodes.len()
    }

    /// Plays on by rule of thumb, takes it all back, and returns the winner.
    fn play_out(&mut self) -> Result<Option<Mark>, Spent> {
        let start = self.position.ply();
        let winner = loop {
            self.meter.spend(2 * self.position.effort())?;
            if self.position.prospects(0).has(Threat::Win) {
                break Some(self.position.turn());
            }
            match self.urgent(SEATS).or_else(|| self.whimsical()) {
                Some(cell) if self.position.ply() < start + MOST_ROUNDS * SEATS => {
                    self.position.play(cell);
                }
                _ => break None,
            }
        };
        while self.position.ply() > start {
            self.position.take_back();
        }
        Ok(winner)
    }

    /// The square on which the soonest of the next `seats` would win.
    fn urgent(&self, seats: usize) -> Option<Cell> {
        let mut prospects = (0..seats).map(|turns| self.position.prospects(turns));
        let soonest = prospects.find(|seat| seat.has(Threat::Win))?;
        soonest.fours(Threat::Win).next()
    }

    fn whimsical(&mut self) -> Option<Cell> {
        let mut best = None;
        for cell in self.position.lively() {
            let whim = self.dice.random_range(0..WHIM);
            best = best.max(Some((self.urge(cell) + whim, cell)));
        }
        best.map(|(_, cell)| cell)
    }

    fn urge(&self, cell: Cell) -> i32 {
        let rating = |turns| self.position.prospects(turns).rating(cell);
        let blocking: i32 = (1..SEATS)
            .map(|turns| i32::from(rating(turns).to_block))
            .sum();
        i32::from(rating(0).to_play) + blocking
    }
}
