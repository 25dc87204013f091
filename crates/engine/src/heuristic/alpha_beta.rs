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
use super::order::{Candidate, History};
use super::rating::Threat;
use super::score::Score;
use super::table::{Bound, Entry, Table};
use crate::budget::{Meter, Spent};

/// The price of an ordinary first choice.
pub(super) const PLY: i16 = 8;
/// The price of a first choice among the few answers to an open three.
const DEFENCE_PRICE: i16 = 4;
/// What the price rises by when a move's rank doubles, and when a defence's does.
const LATE_PRICE: i16 = 5;
const LATE_DEFENCE_PRICE: i16 = 10;
/// The price rises by one for each step of this size in a move's shortfall.
const SHORTFALL_STEP: i16 = 11;
const MOST_SHORTFALL: i16 = 300;
/// How many moves are tried at no depth, and how many more for each ply.
const LEAST_WIDTH: i16 = 4;
const WIDTH_PER_PLY: i16 = 3;
/// How far an estimate may be out, for each ply that is left to search.
const MARGIN_PER_PLY: i32 = 85;
/// Keeps a long chain of free moves from overflowing the stack.
const MOST_PLIES: usize = 120;

/// A search of one position, and what it has learned so far.
pub(super) struct AlphaBeta<'a> {
    duel: Duel,
    meter: &'a mut Meter,
    table: Table,
    history: History,
}

impl<'a> AlphaBeta<'a> {
    pub(super) fn new(duel: Duel, meter: &'a mut Meter) -> AlphaBeta<'a> {
        AlphaBeta {
            history: History::new(duel.area()),
            duel,
            table: Table::within(meter.memory() / 2),
            meter,
        }
    }

    /// What `candidate` is worth. After an error the search is of no more use.
    pub(super) fn try_move(
        &mut self,
        candidate: Candidate,
        depth: i16,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        self.meter.spend(self.duel.effort())?;
        let Candidate {
            cell,
            rank,
            shortfall,
        } = candidate;
        let (full, late_price) = match self.duel.choice() {
            Choice::Block(_) => (depth, 0),
            Choice::Defend => (depth - DEFENCE_PRICE, LATE_DEFENCE_PRICE),
            Choice::Free => (depth - PLY, LATE_PRICE),
        };
        let half_doublings = (rank + 1).pow(2).ilog2() as i16;
        let skimmed = full
            - late_price * half_doublings / 2
            - shortfall.clamp(0, MOST_SHORTFALL) / SHORTFALL_STEP;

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
            return self.try_move(Candidate::ranked(cell, 0), depth, alpha, beta);
        }
        let margin = (MARGIN_PER_PLY * i32::from(depth.max(0)) / i32::from(PLY)) as i16;
        if choice == Choice::Free && estimate - margin >= beta && beta.is_estimate() {
            return Ok(estimate - margin);
        }
        let known = self.table.get(self.duel.hash());
        if let Some(entry) = known.filter(|entry| entry.settles(depth, alpha, beta)) {
            return Ok(entry.score);
        }
        // A position in the table has been through this already.
        if known.is_none()
            && let Some(attack) = self.duel.win_by_fours(self.meter)?
        {
            return Ok(attack.score);
        }
        // No estimate is to be trusted while a threat waits for its answer.
        if depth <= 0 && choice == Choice::Free {
            return Ok(estimate);
        }

        let hint = known.map(|entry| entry.best);
        let Some((score, best)) = self.best_move(hint, depth, alpha, beta)? else {
            return Ok(match choice {
                Choice::Defend => -Score::win(self.duel.ply() + 4),
                _ => estimate,
            });
        };
        let (bound, best) = match score {
            _ if score >= beta => (Bound::AtLeast, best),
            _ if score > alpha => (Bound::Exactly, best),
            _ => (Bound::AtMost, hint.unwrap_or(best)),
        };
        let hash = self.duel.hash();
        self.table.put(Entry {
            hash,
            depth,
            score,
            bound,
            best,
        });
        Ok(score)
    }

    /// Tries the moves from the most promising down; `None` if there are none.
    fn best_move(
        &mut self,
        hint: Option<Cell>,
        depth: i16,
        alpha: Score,
        beta: Score,
    ) -> Result<Option<(Score, Cell)>, Spent> {
        let is_defence = self.duel.choice() == Choice::Defend;
        let agenda = self.history.agenda(&self.duel, hint);
        let has_every_move = is_defence || agenda.len() == self.duel.free_count();
        let width = (LEAST_WIDTH + WIDTH_PER_PLY * depth.max(0) / PLY) as usize;

        let (mut best, mut best_score) = (None, -Score::BEYOND);
        let (mut rank, mut most_urge) = (0, 0);
        for cell in agenda {
            // Nothing is passed over until some move has been found to hold.
            let holds = !best_score.is_likely_loss();
            let delays = is_defence && self.duel.mover().rating(cell).threat >= Threat::Four;
            if holds && rank >= width {
                break;
            } else if holds && delays && depth < PLY {
                continue;
            }
            let urge = self.duel.urge(cell);
            if Some(cell) != hint {
                most_urge = most_urge.max(urge);
            }
            let candidate = Candidate {
                cell,
                rank,
                shortfall: most_urge - urge,
            };
            let score = self.try_move(candidate, depth, alpha.max(best_score), beta)?;
            rank += 1;
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
            let refutes = score.is_win() || (score >= beta && !score.is_loss());
            if !is_defence {
                self.history.note(&self.duel, cell, depth, refutes);
            }
            if refutes {
                break;
            }
        }
        if !has_every_move {
            best_score = best_score.with_moves_untried();
        }
        Ok(best.map(|cell| (best_score, cell)))
    }
}
