//! Monte Carlo tree search: a good move under any rules, from the `Board` alone.
//!
//! Each *playout* goes down a tree by the moves that have done best, plays on at
//! random to the end of the round, and tells those moves how it went. The tree
//! grows where the playouts go. Each seat plays for itself, so any number may.
//!
//! A move that is new to the tree borrows the record of the playouts in which its
//! seat made it later. The literature calls that RAVE.

use std::ops::Range;

use board::Board;
use rand::RngExt;
use rand::seq::IndexedRandom;
use square::{Mark, Place};

use crate::base::{Cell, Dice, Estimate, Finding, Meter, Spent};

/// How strongly a move that has been tried less often is preferred.
const EXPLORATION: f64 = 0.25;
/// The borrowed record counts as this many playouts of the move's own.
const RAVE_PLAYOUTS: f64 = 20.0;
/// Listing this many squares, or having as many moves refused, costs about as
/// much as one position.
const SQUARES_PER_NODE: usize = 16;
/// The search ends after this many playouts for each order of the moves that are
/// left, so that a drawn ending does not take the whole budget.
const PLAYOUTS_PER_ORDER: usize = 100;

/// How some playouts went for one seat: each gave it from 0 to 1.
#[derive(Clone, Copy, Default)]
struct Record {
    playouts: f64,
    reward: f64,
}

impl Record {
    fn add(&mut self, reward: f64) {
        self.playouts += 1.0;
        self.reward += reward;
    }

    /// With no playouts it is a half.
    fn mean(self) -> f64 {
        (self.reward + 0.5) / (self.playouts + 1.0)
    }
}

/// A move, and the position after it.
#[derive(Default)]
struct Node {
    cell: Cell,
    /// These two are for the seat that makes the move.
    own: Record,
    later: Record,
    /// Who wins from here, once the tree has shown it.
    winner: Option<Mark>,
    replies: Range<usize>,
}

impl Node {
    /// Its mean reward, plus a bonus for how little is known of it.
    fn promise(&self, doubt: f64) -> f64 {
        let Record { playouts, reward } = self.own;
        let mean = (reward + RAVE_PLAYOUTS * self.later.mean()) / (playouts + RAVE_PLAYOUTS);
        mean + EXPLORATION * (doubt / (playouts + 1.0)).sqrt()
    }
}

/// The best of `moves`, which are legal. Among equals, the earliest is taken.
pub(super) fn best_move(
    board: &Board,
    moves: &[Place],
    meter: &mut Meter,
    dice: &mut Dice,
) -> Option<Finding> {
    let mut tree = Tree {
        board: board.clone(),
        nodes: vec![Node::default()],
        // A list that doubles is held three times over for a moment.
        max_nodes: meter.memory() / 3 / size_of::<Node>(),
        made_by: vec![None; board.size().area()],
    };
    tree.expand(0, moves);
    // A variant may set no limit on its moves, so the product stops once it is too large.
    let playouts = (1..=board.moves_left()).try_fold(PLAYOUTS_PER_ORDER, usize::checked_mul);
    for _ in 0..playouts.unwrap_or(usize::MAX) {
        if tree.nodes[0].winner.is_some() || tree.playout(meter, dice).is_err() {
            break;
        }
    }
    let most_played = |node: &Node| node.own.playouts + node.own.reward;
    let Node { cell, own, .. } = tree.nodes[tree.best_reply(0, board.turn(), most_played)?];
    // A mean reward of a half is even, and one of three quarters is a clear lead.
    let estimate = Estimate::of_lead(4.0 * own.mean() - 2.0);
    Some(Finding::guessed(cell.place(board.size()), estimate))
}

struct Tree {
    board: Board,
    /// The first is the position that the search starts from.
    nodes: Vec<Node>,
    max_nodes: usize,
    /// By square, who first marked it in the part of a playout that is taken back.
    made_by: Vec<Option<Mark>>,
}

impl Tree {
    /// After an error the tree can still be read, but not searched.
    fn playout(&mut self, meter: &mut Meter, dice: &mut Dice) -> Result<(), Spent> {
        let start = self.board.moves().len();
        let path = self.descend(meter)?;
        let leaf = &mut self.nodes[path[path.len() - 1]];
        leaf.winner = leaf.winner.or(self.board.winner());
        while self.board.outcome().is_none() {
            if !play_at_random(&mut self.board, meter, dice)? {
                break;
            }
        }
        let (winner, seats) = (self.board.winner(), self.board.rules().seats());
        let reward = |mark| winner.map_or(1.0 / seats as f64, |winner| f64::from(winner == mark));

        self.made_by.fill(None);
        while self.board.moves().len() > start
            && let Some(place) = self.board.take_back()
        {
            let (mover, depth) = (self.board.turn(), self.board.moves().len() - start);
            self.made_by[Cell::at(place, self.board.size()).index()] = Some(mover);
            if let Some(&[parent, child]) = path.get(depth..depth + 2) {
                self.learn(parent, child, mover, reward(mover));
            }
        }
        self.nodes[0].own.add(0.0);
        Ok(())
    }

    /// Makes the most promising moves as far as the tree goes, and lists their nodes.
    fn descend(&mut self, meter: &mut Meter) -> Result<Vec<usize>, Spent> {
        let (mut path, mut at, size) = (vec![0], 0, self.board.size());
        while self.board.outcome().is_none() {
            meter.spend(1 + (size.area() / SQUARES_PER_NODE) as u64)?;
            let Node { own, replies, .. } = &self.nodes[at];
            // A whole logarithm is the same on every machine.
            let doubt = f64::from((own.playouts as u64 + 1).ilog2());
            if replies.is_empty() && own.playouts > 0.0 && self.nodes.len() < self.max_nodes {
                self.expand(at, &self.board.legal_moves());
            }
            let Some(next) = self.best_reply(at, self.board.turn(), |node| node.promise(doubt))
            else {
                break;
            };
            let played = self.board.play(self.nodes[next].cell.place(size));
            played.expect("the board listed this move as legal");
            path.push(next);
            at = next;
        }
        Ok(path)
    }

    fn expand(&mut self, parent: usize, moves: &[Place]) {
        let (first, size) = (self.nodes.len(), self.board.size());
        let node = |&place| Node {
            cell: Cell::at(place, size),
            ..Node::default()
        };
        self.nodes.extend(moves.iter().map(node));
        self.nodes[parent].replies = first..self.nodes.len();
    }

    /// A reply to `parent` that wins for `mover`, or else the first with the
    /// highest `score` of those that are not known to lose.
    fn best_reply(
        &self,
        parent: usize,
        mover: Mark,
        score: impl Fn(&Node) -> f64,
    ) -> Option<usize> {
        let ranked = self.nodes[parent].replies.clone().rev().map(|reply| {
            let node = &self.nodes[reply];
            let known = node
                .winner
                .map_or(0, |winner| if winner == mover { 1 } else { -1 });
            (known, score(node), reply)
        });
        Some(
            ranked
                .max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))?
                .2,
        )
    }

    /// Takes in a playout in which `mover` went from `parent` to `child`.
    fn learn(&mut self, parent: usize, child: usize, mover: Mark, reward: f64) {
        self.nodes[child].own.add(reward);
        let (winner, replies) = (self.nodes[child].winner, self.nodes[parent].replies.clone());
        let replies = &mut self.nodes[replies];
        for reply in replies.iter_mut() {
            if self.made_by[reply.cell.index()] == Some(mover) {
                reply.later.add(reward);
            }
        }
        if winner == Some(mover) || replies.iter().all(|reply| reply.winner == winner) {
            self.nodes[parent].winner = winner;
        }
    }
}

/// Makes any legal move, each as likely as the next. Offering the board squares
/// until it takes one is far quicker than listing them all.
///
/// It is false if there is none, which only a wrong `Variant::has_move` allows. That is a draw.
fn play_at_random(board: &mut Board, meter: &mut Meter, dice: &mut Dice) -> Result<bool, Spent> {
    let size = board.size();
    for refused in 0..size.area() {
        meter.spend(u64::from(refused % SQUARES_PER_NODE == 0))?;
        let cell = Cell::numbered(dice.random_range(0..size.area()));
        if board.play(cell.place(size)).is_ok() {
            return Ok(true);
        }
    }
    let place = board.legal_moves().choose(dice).copied();
    Ok(place.is_some_and(|place| board.play(place).is_ok()))
}
