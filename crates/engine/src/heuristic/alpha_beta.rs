//! Principal variation search: minimax that skips what cannot change the
//! answer, and looks less deeply at what probably will not.
//!
//! Depth is counted in fractional plies. A forced block takes none, and *late
//! move reductions* take several plies from the twentieth choice. A reduced
//! move that beats alpha is searched again at full depth.
//!
//! A reduction never forges a proof. A win needs one good move, however it was
//! found; a loss is returned only after every move that could save the game.

use super::duel::{Choice, Duel};
use super::geometry::Cell;
use super::order::{History, RankedMove};
use super::rating::Threat;
use super::score::Evaluation;
use super::table::{Bound, Entry, TranspositionTable};
use crate::budget::{Meter, Spent};

/// The depth that an ordinary move takes.
pub(super) const PLY: i16 = 8;
/// The depth taken by one of the few answers to an open three.
const DEFENCE_PLY: i16 = 4;
/// What the reduction grows by when a move's rank doubles, and when a defence's does.
const LATE_REDUCTION: i16 = 5;
const LATE_DEFENCE_REDUCTION: i16 = 10;
/// The reduction grows by one for each step of this size in a move's score gap.
const SCORE_GAP_STEP: i16 = 11;
const MOST_SCORE_GAP: i16 = 300;
/// Move count pruning: the moves tried at no depth, and how many more for each ply.
const LEAST_WIDTH: i16 = 4;
const WIDTH_PER_PLY: i16 = 3;
/// Futility pruning: how far an estimate may be out, for each ply left to search.
const FUTILITY_MARGIN: i32 = 85;
/// Keeps a long chain of free moves from overflowing the stack.
const MOST_PLIES: usize = 120;

/// A search of one position, and what it has learned so far.
pub(super) struct AlphaBeta<'a> {
    duel: Duel,
    meter: &'a mut Meter,
    table: TranspositionTable,
    history: History,
}

impl<'a> AlphaBeta<'a> {
    pub(super) fn new(duel: Duel, meter: &'a mut Meter) -> AlphaBeta<'a> {
        AlphaBeta {
            history: History::new(duel.area()),
            duel,
            table: TranspositionTable::within(meter.memory() / 2),
            meter,
        }
    }

    /// What `ranked` is worth. After an error the search is of no more use.
    pub(super) fn try_move(
        &mut self,
        ranked: RankedMove,
        depth: i16,
        alpha: Evaluation,
        beta: Evaluation,
    ) -> Result<Evaluation, Spent> {
        self.meter.spend(self.duel.node_cost())?;
        let RankedMove {
            cell,
            rank,
            score_gap,
        } = ranked;
        let (full, late_reduction) = match self.duel.choice() {
            Choice::Block(_) => (depth, 0),
            Choice::Defend => (depth - DEFENCE_PLY, LATE_DEFENCE_REDUCTION),
            Choice::Free => (depth - PLY, LATE_REDUCTION),
        };
        let half_doublings = (rank + 1).pow(2).ilog2() as i16;
        let reduced = full
            - late_reduction * half_doublings / 2
            - score_gap.clamp(0, MOST_SCORE_GAP) / SCORE_GAP_STEP;

        self.duel.play(cell);
        // A later move need only be shown no better than `alpha`, which a null
        // window does cheaply.
        let mut score = Evaluation::BEYOND;
        if rank > 0 {
            score = -self.search(reduced, -alpha - 1, -alpha)?;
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

    fn search(
        &mut self,
        depth: i16,
        alpha: Evaluation,
        beta: Evaluation,
    ) -> Result<Evaluation, Spent> {
        if let Some(score) = self.duel.static_result() {
            return Ok(score);
        }
        let (choice, estimate) = (self.duel.choice(), self.duel.estimate());
        if self.duel.ply() >= MOST_PLIES {
            return Ok(estimate);
        }
        if let Choice::Block(cell) = choice {
            return self.try_move(RankedMove::by_rank(cell, 0), depth, alpha, beta);
        }
        let margin = (FUTILITY_MARGIN * i32::from(depth.max(0)) / i32::from(PLY)) as i16;
        if choice == Choice::Free && estimate - margin >= beta && beta.is_estimate() {
            return Ok(estimate - margin);
        }
        let known = self.table.get(self.duel.hash());
        if let Some(entry) = known.filter(|entry| entry.settles(depth, alpha, beta)) {
            return Ok(entry.score);
        }
        // A position in the table has been through this already.
        if known.is_none()
            && let Some(attack) = self.duel.find_vcf(self.meter)?
        {
            return Ok(attack.score);
        }
        // No estimate is to be trusted while a threat waits for its answer.
        if depth <= 0 && choice == Choice::Free {
            return Ok(estimate);
        }

        let hash_move = known.map(|entry| entry.best);
        let Some((score, best)) = self.best_move(hash_move, depth, alpha, beta)? else {
            return Ok(match choice {
                Choice::Defend => -Evaluation::win(self.duel.ply() + 4),
                _ => estimate,
            });
        };
        let (bound, best) = match score {
            _ if score >= beta => (Bound::Lower, best),
            _ if score > alpha => (Bound::Exact, best),
            _ => (Bound::Upper, hash_move.unwrap_or(best)),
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
        hash_move: Option<Cell>,
        depth: i16,
        alpha: Evaluation,
        beta: Evaluation,
    ) -> Result<Option<(Evaluation, Cell)>, Spent> {
        let is_defence = self.duel.choice() == Choice::Defend;
        let moves = self.history.move_picker(&self.duel, hash_move);
        let has_every_move = is_defence || moves.len() == self.duel.free_count();
        let width = (LEAST_WIDTH + WIDTH_PER_PLY * depth.max(0) / PLY) as usize;

        let (mut best, mut best_score) = (None, -Evaluation::BEYOND);
        let (mut rank, mut top_ordering_score) = (0, 0);
        for cell in moves {
            // Nothing is passed over until some move has been found to hold.
            let holds = !best_score.is_likely_loss();
            let delays = is_defence && self.duel.mover().rating(cell).threat >= Threat::Four;
            if holds && rank >= width {
                break;
            } else if holds && delays && depth < PLY {
                continue;
            }
            let ordering_score = self.duel.ordering_score(cell);
            if Some(cell) != hash_move {
                top_ordering_score = top_ordering_score.max(ordering_score);
            }
            let ranked = RankedMove {
                cell,
                rank,
                score_gap: top_ordering_score - ordering_score,
            };
            let score = self.try_move(ranked, depth, alpha.max(best_score), beta)?;
            rank += 1;
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
            let is_cutoff = score.is_win() || (score >= beta && !score.is_loss());
            if !is_defence {
                self.history.update(&self.duel, cell, depth, is_cutoff);
            }
            if is_cutoff {
                break;
            }
        }
        if !has_every_move {
            best_score = best_score.with_moves_untried();
        }
        Ok(best.map(|cell| (best_score, cell)))
    }
}
