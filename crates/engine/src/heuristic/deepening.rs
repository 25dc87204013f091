//! Chooses a move in a game for two: a forced win if one is in sight, and
//! otherwise the best by iterative deepening.
//!
//! Each search orders the moves for the next, and one always stands finished
//! when the budget runs out.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::alpha_beta::{AlphaBeta, PLY};
use super::duel::{Choice, Duel};
use super::geometry::Cell;
use super::order::RankedMove;
use super::rating::Threat;
use super::score::Evaluation;
use crate::Dice;
use crate::budget::{Meter, Spent};

/// The part of the budget that may go to a win by fours alone.
const VCF_SHARE: f64 = 0.05;
/// No search goes deeper than this many plies of ordinary moves.
const MOST_DEPTH: usize = 50;
/// The most moves that are compared, on a board crowded with candidates.
const MOST_MOVES: usize = 400;
/// A forced move needs no thought, but this many positions may prove what it is worth.
const FORCED_MOVE_NODES: u64 = 10_000;

/// The move to play, and the score of the position.
pub(super) type Decision = (Cell, Evaluation);

/// Decides on a move. Where nothing is pressing, `fallback` is considered too.
pub(super) fn choose(duel: Duel, fallback: Cell, meter: &mut Meter, dice: &mut Dice) -> Decision {
    if let Some(winning) = duel.mover().fours(Threat::Win).next() {
        return (winning, Evaluation::win(1));
    }
    let mut moves = duel.moves();
    moves.shuffle(dice);
    match (duel.choice(), moves.is_empty()) {
        (Choice::Free, true) => return (fallback, duel.estimate()),
        (Choice::Free, false) => {
            moves.retain(|&cell| cell != fallback);
            moves.insert(0, fallback);
        }
        // Nothing stops every fork, but stopping one leaves room for a mistake.
        (_, true) => moves.extend(duel.rival().fours(Threat::Fork).next()),
        (_, false) => {}
    }
    moves.sort_by_cached_key(|&cell| Reverse(duel.ordering_score(cell)));
    match moves.len() {
        1 => meter.lend_nodes(FORCED_MOVE_NODES, |meter| deepen(duel, moves, meter)),
        _ => deepen(duel, moves, meter),
    }
}

/// Decides among `moves`, of which there is at least one.
fn deepen(mut duel: Duel, mut moves: Vec<Cell>, meter: &mut Meter) -> Decision {
    if let Ok(Some(attack)) = meter.lend(VCF_SHARE, |meter| duel.find_vcf(meter)) {
        return (attack.first, attack.score);
    }
    let has_every_move = moves.len() <= MOST_MOVES
        && (duel.choice() != Choice::Free || moves.len() == duel.free_count());
    let has_choice = moves.len() > 1;
    moves.truncate(MOST_MOVES);

    let deepest = MOST_DEPTH.min(4 * duel.free_count()) as i16;
    let mut score = duel.estimate();
    let mut root = RootMoves {
        open: moves,
        slowest_loss: None,
    };
    let mut search = AlphaBeta::new(duel, meter);
    for depth in 1..=deepest {
        let Ok(deeper) = root.compare(&mut search, depth * PLY) else {
            break;
        };
        score = if has_every_move {
            deeper
        } else {
            deeper.with_moves_untried()
        };
        // A last move that holds, where every other is proved to lose, needs no more thought.
        if deeper.proved().is_some() || (has_choice && root.open.len() == 1) {
            break;
        }
    }
    (root.open[0], score)
}

/// The moves of the position that the search starts from.
struct RootMoves {
    /// Those that are not proved to lose, with the best so far in front.
    open: Vec<Cell>,
    /// The one that lasts longest of the rest.
    slowest_loss: Option<(Evaluation, Cell)>,
}

impl RootMoves {
    /// Searches the open moves and returns the best score. If all of them lose,
    /// the slowest loss is the only one left.
    fn compare(&mut self, search: &mut AlphaBeta, depth: i16) -> Result<Evaluation, Spent> {
        let mut best = -Evaluation::BEYOND;
        let mut rank = 0;
        while rank < self.open.len() && !best.is_win() {
            let ranked = RankedMove::by_rank(self.open[rank], rank);
            let score = search.try_move(ranked, depth, best, Evaluation::BEYOND)?;
            if score.is_loss() {
                self.slowest_loss = self.slowest_loss.max(Some((score, self.open.remove(rank))));
                continue;
            }
            if score > best {
                best = score;
                self.open[..=rank].rotate_right(1);
            }
            rank += 1;
        }
        if let (Some((score, cell)), []) = (self.slowest_loss, self.open.as_slice()) {
            self.open.push(cell);
            return Ok(score);
        }
        Ok(best)
    }
}
