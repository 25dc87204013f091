//! Chooses a move in a game for two: a forced win if one is in sight, and
//! otherwise the best of ever deeper searches.
//!
//! Each search orders the moves for the next, and one always stands finished
//! when the budget runs out.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::alpha_beta::{AlphaBeta, PLY};
use super::duel::{Choice, Duel};
use super::geometry::Cell;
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

/// The move to play and its proved value, if any. `fallbacks` are considered
/// too where nothing is pressing, and the first is played if nothing is better.
pub(super) fn choose(
    mut duel: Duel,
    fallbacks: &[Cell],
    meter: &mut Meter,
    dice: &mut Dice,
) -> Option<(Cell, Option<Value>)> {
    if let Some(winning) = duel.mover().fours(Threat::Win).next() {
        return Some((winning, Some(Value::Win)));
    }
    let choice = duel.choice();
    if let Choice::Block(cell) = choice {
        return Some((cell, duel.verdict().and_then(Score::proved)));
    }
    let mut moves = duel.moves();
    if choice == Choice::Free && moves.is_empty() {
        return Some((*fallbacks.first()?, None));
    }
    if let Some(attack) = meter.lend(THREAT_SHARE, |meter| duel.win_by_threats(meter)) {
        return Some((attack.first, Some(Value::Win)));
    }

    moves.shuffle(dice);
    if choice == Choice::Free {
        moves.retain(|cell| !fallbacks.contains(cell));
        moves.splice(..0, fallbacks.iter().copied());
    } else if moves.is_empty() {
        return Some((duel.rival().fours(Threat::Fork).next()?, Some(Value::Loss)));
    }
    moves.sort_by_key(|&cell| Reverse(duel.urge(cell)));
    let has_every_move =
        moves.len() <= MOST_MOVES && (choice == Choice::Defend || moves.len() == duel.free_count());
    moves.truncate(MOST_MOVES);

    let deepest = MOST_DEPTH.min(4 * duel.free_count()) as i16;
    let mut search = AlphaBeta::new(duel, meter);
    for depth in 1..=deepest {
        match compare(&mut search, &mut moves, depth * PLY).map(Score::proved) {
            Ok(Some(Value::Loss)) if !has_every_move => break,
            Ok(Some(value)) => return Some((moves[0], Some(value))),
            Ok(None) if moves.len() > 1 => {}
            _ => break,
        }
    }
    Some((moves[0], None))
}

/// Searches `moves` and returns the best score. The best so far is kept in
/// front, and proved losses are dropped unless nothing else is left.
fn compare(search: &mut AlphaBeta, moves: &mut Vec<Cell>, depth: i16) -> Result<Score, Spent> {
    let mut best = -Score::BEYOND;
    let mut slowest_loss = None;
    let mut rank = 0;
    while rank < moves.len() && !best.is_win() {
        let score = search.try_move((moves[rank], rank), depth, best, Score::BEYOND)?;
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
