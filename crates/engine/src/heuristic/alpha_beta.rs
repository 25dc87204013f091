//! Minimax that skips what cannot change the answer, and skims what probably
//! will not.
//!
//! Depth is a purse, and a move costs more the less promising it looks: a
//! forced block is free, and the twentieth choice costs several plies. A move
//! that surprises is searched again at the price of a first choice.
//!
//! Skimming never forges a proof. A win needs one good move, however it was
//! found; a loss is returned only after every move that could save the game.

use super::duel::{Choice, Duel};
use super::geometry::Cell;
use super::rating::Threat;
use super::score::Score;
use super::table::{Bound, Entry, Table};
use crate::budget::{Meter, Spent};

/// The price of an ordinary first choice.
pub(super) const PLY: i16 = 8;
/// The price of a first choice among the few answers to an open three.
const DEFENCE_PRICE: i16 = 4;
/// What the price rises by when a move's rank doubles.
const LATE_PRICE: i16 = 6;
/// How many moves are tried at no depth, and how many more for each ply.
const LEAST_WIDTH: i16 = 4;
const WIDTH_PER_PLY: i16 = 3;
/// How far an estimate may be out, for each ply that is left to search.
const MARGIN_PER_PLY: i16 = 60;
/// How much more promising a move looks for having refuted a sibling.
const KILLER_URGE: i16 = 40;
/// Keeps a long chain of free moves from overflowing the stack.
const MOST_PLIES: usize = 120;

/// A search of one position, and what it has learned so far.
pub(super) struct AlphaBeta<'a> {
    pub(super) duel: Duel,
    meter: &'a mut Meter,
    table: Table,
    /// For each ply, the last move that was too good to allow.
    killers: [Option<Cell>; MOST_PLIES],
}

impl<'a> AlphaBeta<'a> {
    pub(super) fn new(duel: Duel, meter: &'a mut Meter) -> AlphaBeta<'a> {
        AlphaBeta {
            duel,
            table: Table::within(meter.memory() / 2),
            meter,
            killers: [None; MOST_PLIES],
        }
    }

    /// What `cell`, the choice of this `rank` counted from 0, is worth.
    pub(super) fn try_move(
        &mut self,
        (cell, rank): (Cell, usize),
        depth: i16,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        self.meter.spend(self.duel.effort())?;
        let full = match self.duel.choice() {
            Choice::Block(_) => depth,
            Choice::Defend => depth - DEFENCE_PRICE,
            Choice::Free => depth - PLY,
        };
        let skimmed = full - LATE_PRICE * (rank + 1).pow(2).ilog2() as i16 / 2;

        self.duel.play(cell);
        // A later move need only be shown no better than `alpha`, which is cheap.
        let mut score = Score::BEYOND;
        if rank > 0 {
            score = -self.search(skimmed, -alpha - 1, -alpha)?;
            if score > alpha && full > 0 {
                score = -self.search(full, -alpha - 1, -alpha)?;
            }
        }
        if rank == 0 || (alpha < score && score < beta) {
            score = -self.search(full, -beta, -alpha)?;
        }
        self.duel.take_back();
        Ok(score)
    }

    fn search(&mut self, depth: i16, alpha: Score, beta: Score) -> Result<Score, Spent> {
        if let Some(score) = self.duel.verdict() {
            return Ok(score);
        }
        let (choice, estimate) = (self.duel.choice(), self.duel.estimate());
        if self.duel.ply() >= MOST_PLIES {
            return Ok(estimate);
        }
        if let Choice::Block(cell) = choice {
            return self.try_move((cell, 0), depth, alpha, beta);
        }
        let margin = MARGIN_PER_PLY * depth.max(0) / PLY;
        if choice == Choice::Free && estimate - margin >= beta && beta.is_estimate() {
            return Ok(estimate - margin);
        }
        let known = self.table.get(self.duel.hash());
        if let Some(entry) = known.filter(|entry| entry.settles(depth, alpha, beta)) {
            return Ok(entry.score);
        }
        if known.is_none()
            && let Some(attack) = self.duel.win_by_fours(self.meter)?
        {
            return Ok(attack.score);
        }
        if depth <= 0 && choice == Choice::Free {
            return Ok(estimate);
        }
        self.try_moves(known.map(|entry| entry.best), depth, alpha, beta)
    }

    /// Tries the moves from the most promising down, starting with `hint`.
    fn try_moves(
        &mut self,
        hint: Option<Cell>,
        depth: i16,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        let ply = self.duel.ply();
        let is_defence = self.duel.choice() == Choice::Defend;
        let mut moves = self.ranked_moves(hint);
        let has_every_move = is_defence || moves.len() == self.duel.free_count();
        let width = (LEAST_WIDTH + WIDTH_PER_PLY * depth.max(0) / PLY) as usize;

        let mut best: Option<(Score, Cell)> = None;
        let mut rank = 0;
        while let Some(cell) = take_most_urgent(&mut moves) {
            let so_far = best.map_or(-Score::BEYOND, |(score, _)| score);
            if so_far > -Score::estimate(i32::MAX) {
                if rank >= width {
                    break;
                }
                if depth <= 0 && self.duel.mover().rating(cell).threat >= Threat::Four {
                    continue;
                }
            }
            let score = self.try_move((cell, rank), depth, alpha.max(so_far), beta)?;
            rank += 1;
            if score > so_far {
                best = Some((score, cell));
            }
            if score.is_win() || (score >= beta && !score.is_loss()) {
                self.killers[ply] = Some(cell);
                break;
            }
        }

        let Some((mut score, best)) = best else {
            let lost = -Score::win(ply + 4);
            return Ok(if is_defence {
                lost
            } else {
                self.duel.estimate()
            });
        };
        if !has_every_move {
            score = score.with_moves_untried();
        }
        let (bound, best) = match score {
            _ if score >= beta => (Bound::AtLeast, best),
            _ if score > alpha => (Bound::Exactly, best),
            _ => (Bound::AtMost, hint.unwrap_or(best)),
        };
        self.table.put(Entry {
            hash: self.duel.hash(),
            depth,
            score,
            bound,
            best,
        });
        Ok(score)
    }

    fn ranked_moves(&self, hint: Option<Cell>) -> Vec<(i16, Cell)> {
        let killer = self.killers[self.duel.ply()];
        let urge = |cell| match Some(cell) {
            cell if cell == hint => i16::MAX,
            same if same == killer => self.duel.urge(cell) + KILLER_URGE,
            _ => self.duel.urge(cell),
        };
        let moves = self.duel.moves().into_iter();
        moves.map(|cell| (urge(cell), cell)).collect()
    }
}

/// Most positions need only their first move or two, so sorting would be waste.
fn take_most_urgent(moves: &mut Vec<(i16, Cell)>) -> Option<Cell> {
    let most = moves.iter().map(|&(urge, _)| urge).max()?;
    let index = moves.iter().position(|&(urge, _)| urge == most)?;
    Some(moves.swap_remove(index).1)
}
