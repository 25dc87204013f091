//! Chooses a move in a game for two: a forced win if one is in sight, and
//! otherwise the best by iterative deepening.
//!
//! Each search orders the moves for the next, and one always stands finished
//! when the budget runs out.

use rand::seq::SliceRandom;

use super::alpha_beta::{AlphaBeta, Entry};
use super::judge::Judge;
use super::knobs::Knobs;
use super::order::{PLY, RankedMove};
use crate::base::{Cell, Dice, Memory, Meter, Score, Share, Spent, Window, sort};
use crate::shapes::{Choice, Duel, Fours, Threat};

/// The part of the budget that may go to a win by fours alone.
const VCF_SHARE: Share = Share::percent(5);
/// No search goes deeper than this many plies of ordinary moves.
const MAX_DEPTH: usize = 50;
/// The most moves that are compared, on a board crowded with candidates.
const MAX_MOVES: usize = 400;
/// Before this depth the score swings too much to be expected.
const FIRST_STEADY_DEPTH: i16 = 4;
/// A window that reaches this far is no quicker than none.
const WIDEST_WINDOW: i16 = 2000;
/// A forced move needs no thought, but this many positions may prove what it is worth.
const FORCED_MOVE_SHARE: Share = Share::nodes(10_000);

/// The move to play, and the score of the position.
pub(crate) type Decision = (Cell, Score);

/// Decides on a move. Where nothing is pressing, `fallback` is considered too.
pub(super) fn choose(
    mut duel: Duel,
    mut judge: Box<dyn Judge + '_>,
    knobs: Knobs,
    fallback: Cell,
    memory: &mut Memory<Entry>,
    meter: &mut Meter,
    dice: &mut Dice,
) -> Decision {
    if let Some(winning) = duel.mover().fours(Threat::Win).next() {
        return (winning, Score::win(1));
    }
    let estimate = Score::estimate(judge.lead(&duel));
    let mut cells = duel.moves();
    match (duel.choice(), cells.is_empty()) {
        (Choice::Free, true) => return (fallback, estimate),
        (Choice::Free, false) if !cells.contains(&fallback) && duel.may_play(fallback) => {
            cells.push(fallback)
        }
        (_, true) => match duel.last_stand().filter(|&cell| duel.may_play(cell)) {
            Some(cell) => cells.push(cell),
            None => return (fallback, -Score::win(2)),
        },
        (_, false) => {}
    }
    cells.shuffle(dice);
    let root = RootMoves::of(&duel, &cells, judge.ordering_scores(&duel, &cells));
    let share = match cells.len() {
        1 => FORCED_MOVE_SHARE,
        _ => Share::ALL,
    };
    meter.lend(share, |meter| {
        if let Ok(Some(attack)) = meter.lend(VCF_SHARE, |meter| duel.find_vcf(Fours::Every, meter))
        {
            return (attack.first, attack.score);
        }
        let deepest = meter
            .max_depth()
            .unwrap_or(usize::MAX)
            .min(MAX_DEPTH)
            .min(4 * duel.free_count()) as i16;
        let search = &mut AlphaBeta::new(duel, judge, knobs, memory, meter);
        root.deepen(search, estimate, deepest, knobs)
    })
}

/// The moves of the position that the search starts from.
struct RootMoves {
    /// Those that are not proved to lose, with the best so far in front.
    open: Vec<RankedMove>,
    /// The one that lasts longest of the rest.
    slowest_loss: Option<(Score, Cell)>,
    /// Whether every move that was left out loses by force.
    is_complete: bool,
}

impl RootMoves {
    /// `cells` holds at least one move.
    fn of(duel: &Duel, cells: &[Cell], ordering_scores: Vec<i16>) -> RootMoves {
        let top = ordering_scores.iter().copied().max().unwrap_or(0);
        // A move that is reduced here is never played, so only half of its gap counts.
        let ranked = |(&cell, score): (&Cell, i16)| RankedMove {
            score_gap: (top - score) / 2,
            ..RankedMove::first(cell)
        };
        let mut open: Vec<RankedMove> = cells.iter().zip(ordering_scores).map(ranked).collect();
        sort::by_key(&mut open, |ranked| ranked.score_gap.into());
        open.truncate(MAX_MOVES);
        RootMoves {
            is_complete: cells.len() <= MAX_MOVES
                && (duel.choice() != Choice::Free || cells.len() == duel.free_count()),
            open,
            slowest_loss: None,
        }
    }

    /// Compares the moves a ply deeper each time. Until then they are worth `score`.
    fn deepen(
        mut self,
        search: &mut AlphaBeta,
        mut score: Score,
        deepest: i16,
        knobs: Knobs,
    ) -> Decision {
        let has_choice = self.open.len() > 1;
        for depth in 1..=deepest {
            let reach = match depth {
                ..FIRST_STEADY_DEPTH => WIDEST_WINDOW,
                _ => knobs.aspiration,
            };
            let Ok(deeper) = self.compare_near(search, depth * PLY, score, reach) else {
                break;
            };
            score = if self.is_complete {
                deeper
            } else {
                deeper.with_moves_untried()
            };
            // A last move that holds, where every other is proved to lose, needs no more thought.
            if deeper.proved().is_some() || (has_choice && self.open.len() == 1) {
                break;
            }
        }
        (self.open[0].cell, score)
    }

    /// Like [`RootMoves::compare`], but quicker if the score is within `reach`
    /// of `expected`. A window that misses moves to the score that it found, and widens.
    fn compare_near(
        &mut self,
        search: &mut AlphaBeta,
        depth: i16,
        mut expected: Score,
        mut reach: i16,
    ) -> Result<Score, Spent> {
        while expected.is_estimate() && (1..WIDEST_WINDOW).contains(&reach) {
            let window = Window::around(expected, reach.into());
            let score = self.compare(search, depth, window)?;
            if score.proved().is_some() || window.holds(score) {
                return Ok(score);
            }
            (expected, reach) = (score, 2 * reach);
        }
        self.compare(search, depth, Window::ALL)
    }

    /// Searches the open moves and returns the best score. If all of them lose,
    /// the slowest loss is the only one left.
    fn compare(
        &mut self,
        search: &mut AlphaBeta,
        depth: i16,
        window: Window,
    ) -> Result<Score, Spent> {
        let mut best = Score::MIN;
        let mut rank = 0;
        while rank < self.open.len() && !best.is_win() && best < window.beta {
            let ranked = RankedMove {
                rank,
                ..self.open[rank]
            };
            let score = search.try_move(ranked, depth, window.above(best))?;
            if score.is_loss() {
                let lost = self.open.remove(rank).cell;
                self.slowest_loss = self.slowest_loss.max(Some((score, lost)));
                continue;
            }
            if score > best.max(window.alpha) {
                self.open[..=rank].rotate_right(1);
            }
            best = best.max(score);
            rank += 1;
        }
        if let (Some((score, cell)), []) = (self.slowest_loss, self.open.as_slice()) {
            self.open.push(RankedMove::first(cell));
            return Ok(score);
        }
        Ok(best)
    }
}
