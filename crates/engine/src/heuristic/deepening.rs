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
use super::score::Score;
use crate::budget::{Meter, Spent};
use crate::{Dice, Value};

/// The part of the budget that goes to fours and threes alone.
const THREAT_SHARE: f64 = 0.05;
/// No search goes deeper than this many plies of ordinary moves.
const MOST_DEPTH: usize = 50;
/// The most moves that are compared, on a board crowded with candidates.
const MOST_MOVES: usize = 400;
/// A forced move needs no thought, but this many positions may prove what it is worth.
const FORCED_MOVE_NODES: u64 = 10_000;

/// The move to play, and the value of the position if that is proved.
pub(super) type Decision = (Cell, Option<Value>);

/// Decides on a move. Where nothing is pressing, `fallback` is considered too.
pub(super) fn choose(duel: Duel, fallback: Cell, meter: &mut Meter, dice: &mut Dice) -> Decision {
    if let Some(winning) = duel.mover().fours(Threat::Win).next() {
        return (winning, Some(Value::Win));
    }
    let mut moves = duel.moves();
    moves.shuffle(dice);
    match (duel.choice(), moves.is_empty()) {
        (Choice::Free, true) => return (fallback, None),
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
    if let Some(attack) = meter.lend(THREAT_SHARE, |meter| duel.find_vct(meter)) {
        return (attack.first, Some(Value::Win));
    }
    let has_every_move = moves.len() <= MOST_MOVES
        && (duel.choice() != Choice::Free || moves.len() == duel.free_count());
    let has_choice = moves.len() > 1;
    moves.truncate(MOST_MOVES);

    let deepest = MOST_DEPTH.min(4 * duel.free_count()) as i16;
    let mut search = AlphaBeta::new(duel, meter);
    for depth in 1..=deepest {
        match compare(&mut search, &mut moves, depth * PLY).map(Score::proved) {
            Ok(Some(Value::Loss)) if !has_every_move => break,
            Ok(Some(value)) => return (moves[0], Some(value)),
            // Every other move has been proved to lose.
            Ok(None) if has_choice && moves.len() == 1 => break,
            Ok(None) => {}
            Err(Spent) => break,
        }
    }
    (moves[0], None)
}

/// Searches `moves` and returns the best score. The best so far is kept in
/// front, and proved losses are dropped unless nothing else is left.
fn compare(search: &mut AlphaBeta, moves: &mut Vec<Cell>, depth: i16) -> Result<Score, Spent> {
    let mut best = -Score::BEYOND;
    let mut slowest_loss = None;
    let mut rank = 0;
    while rank < moves.len() && !best.is_win() {
        let score = search.try_move(
            RankedMove::by_rank(moves[rank], rank),
            depth,
            best,
            Score::BEYOND,
        )?;
        if score.is_loss() {
            slowest_loss = slowest_loss.max(Some((score, moves.remove(rank))));
            continue;
        }
        if score > best {
            best = score;
            moves[..=rank].rotate_right(1);
        }
        rank += 1;
    }
    if let (Some((score, cell)), []) = (slowest_loss, moves.as_slice()) {
        moves.push(cell);
        return Ok(score);
    }
    Ok(best)
}
