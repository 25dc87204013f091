//! Rates every column by looking a limited way ahead: a principal variation
//! search with iterative deepening, which ends in the evaluation.

use rand::seq::SliceRandom;

use super::evaluation::{CLEAR_LEAD, lead};
use super::grid::Grid;
use super::key::Key;
use super::mask::Mask;
use super::ordering::{DEFERRED, Ordering};
use super::position::Position;
use super::zugzwang::{Aim, follower_achieves};
use crate::base::{
    Bound, Dice, Estimate, Link, Memory, Meter, Score, Searched, Spent, Value, Window, sort, table,
};

/// A loss by zugzwang does not say how soon it comes, so it counts as the slowest.
const SLOWEST: u8 = 128;

/// A legal move, and what the look ahead thinks of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rated<M> {
    pub(super) square: M,
    score: Score,
    /// Its score from a search one move shallower.
    earlier: Score,
}

impl<M> Rated<M> {
    /// A win or a loss, if every line of play was followed to one.
    pub(super) fn value(&self) -> Option<Value> {
        self.score.proved()
    }

    pub(super) fn estimate(&self) -> Estimate {
        // Whoever moved last looks better than it stands, so two depths are averaged.
        let lead = f64::midpoint(self.score.points().into(), self.earlier.points().into());
        self.value().map_or(
            Estimate::of_lead(lead / f64::from(CLEAR_LEAD)),
            Estimate::from,
        )
    }
}

/// Its move is the bit of the best. A mirror image shares the entry, so that is a hint.
type Entry<M> = Searched<Key<M>, u8>;

impl<M: Mask> table::Entry for Entry<M> {
    type Key = Key<M>;

    fn hash(key: Key<M>) -> u64 {
        key.hash()
    }

    fn key(&self) -> Key<M> {
        self.key
    }

    fn worth(&self) -> u32 {
        self.depth as u32
    }
}

/// One look ahead, from one position.
pub(super) struct LookAhead<'a, G: Grid> {
    grid: G,
    ordering: &'a Ordering<G::Mask>,
    memory: Memory<Entry<G::Mask>>,
    /// The untried moves of every position on the present path, with their promise.
    moves: Vec<(i32, G::Mask)>,
}

impl<'a, G: Grid> LookAhead<'a, G> {
    pub(super) fn new(
        grid: G,
        ordering: &'a Ordering<G::Mask>,
        bytes: usize,
        link: Link<Entry<G::Mask>>,
    ) -> Self {
        LookAhead {
            grid,
            ordering,
            memory: Memory::new(link, bytes),
            moves: Vec::new(),
        }
    }

    /// Every legal move, the best first, as of the deepest search that the
    /// meter let finish. `dice` orders equal moves.
    pub(super) fn rank(
        &mut self,
        position: &Position<G::Mask>,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Vec<Rated<G::Mask>> {
        let unrated = |square| Rated {
            square,
            score: Score::EVEN,
            earlier: Score::EVEN,
        };
        let mut ranking: Vec<_> = position.playable.singles().map(unrated).collect();
        ranking.shuffle(dice);
        // Depth 0 spends nothing, so there always is a ranking.
        for depth in 0..position.free_count {
            let deeper = ranking
                .iter()
                .map(|&rated| self.rate(position, rated, depth, meter));
            let Ok(deeper) = deeper.collect() else { break };
            ranking = deeper;
            // A lost game is still played out with a block.
            let blocks = |rated: &Rated<_>| position.follower_threats.meets(rated.square);
            sort::by_key(&mut ranking, |it| {
                -2 * it.score.points() - i32::from(blocks(it))
            });
            if ranking[0].value().is_some() {
                break;
            }
        }
        ranking
    }

    fn rate(
        &mut self,
        position: &Position<G::Mask>,
        rated: Rated<G::Mask>,
        depth: u8,
        meter: &mut Meter,
    ) -> Result<Rated<G::Mask>, Spent> {
        let square = rated.square;
        let score = if square.meets(position.winning_moves()) {
            Score::win(1)
        } else if !square.meets(position.safe_moves()) {
            -Score::win(2)
        } else {
            self.score_of(
                &position.after(self.grid, square),
                depth,
                Window::ALL,
                meter,
            )?
        };
        Ok(Rated {
            square,
            score,
            earlier: rated.score,
        })
    }

    /// The score of the move that has led to `next`.
    #[inline]
    fn score_of(
        &mut self,
        next: &Position<G::Mask>,
        depth: u8,
        window: Window,
        meter: &mut Meter,
    ) -> Result<Score, Spent> {
        let reply = self.search(next, depth, window.for_next_mover(), meter)?;
        Ok(reply.for_last_mover())
    }

    /// Rates a position whose mover cannot win at once. A result outside `window` is only a bound.
    fn search(
        &mut self,
        position: &Position<G::Mask>,
        depth: u8,
        window: Window,
        meter: &mut Meter,
    ) -> Result<Score, Spent> {
        let (grid, moves) = (self.grid, position.safe_moves());
        if position.free_count == 0 {
            return Ok(Score::EVEN);
        }
        if moves.is_empty() {
            return Ok(-Score::win(2));
        }
        // A forced move takes no depth.
        if !moves.has_several() {
            return self.score_of(&position.after(grid, moves), depth, window, meter);
        }
        let is_held = follower_achieves(grid, position, Aim::Hold);
        if is_held && follower_achieves(grid, position, Aim::Win) {
            return Ok(-Score::win(SLOWEST));
        }
        if depth == 0 {
            let lead = lead(grid, position).into();
            return Ok(Score::estimate(if is_held { 0.min(lead) } else { lead }));
        }

        meter.spend(1)?;
        let key = Key::of(grid, position);
        let known = self.memory.get(key);
        // A score inside the window is searched again. Taking it leaves level 9 no stronger than 8.
        let answers = |it: &Entry<_>| it.answers(depth.into(), window) && !window.holds(it.score);
        if let Some(known) = known.filter(answers) {
            return Ok(known.score);
        }
        let hint = known.map_or(G::Mask::NONE, |known| G::Mask::bit(known.best.into()));
        let before = meter.nodes_left();
        self.memory.link.enter(|| key.hash(), meter);
        let found = self.best_move(position, hint, depth, window, meter);
        self.memory.link.leave();
        let (best, score) = found?;
        let entry = Entry {
            key,
            depth: depth.into(),
            score,
            bound: Bound::of(score, window),
            best: best.index() as u8,
        };
        self.memory.put(entry, before - meter.nodes_left());
        Ok(score)
    }

    fn best_move(
        &mut self,
        position: &Position<G::Mask>,
        hint: G::Mask,
        depth: u8,
        window: Window,
        meter: &mut Meter,
    ) -> Result<(G::Mask, Score), Spent> {
        let (grid, first) = (self.grid, self.moves.len());
        for square in position.safe_moves().singles() {
            let next = position.after(grid, square);
            let promise = self.ordering.rate(grid, position, square, &next);
            self.moves
                .push((if square == hint { i32::MAX } else { promise }, square));
        }
        let (mut best, mut best_score) = (G::Mask::NONE, Score::MIN);
        while best_score < window.beta
            && let Some(index) = (first..self.moves.len()).max_by_key(|&it| self.moves[it].0)
        {
            let (promise, square) = self.moves[index];
            if promise != DEFERRED && self.memory.link.is_claimed(square.index() as usize) {
                self.moves[index].0 = DEFERRED;
                continue;
            }
            self.memory.link.turn_to(square.index() as usize, meter);
            self.moves.swap_remove(index);
            let next = position.after(grid, square);
            // After the first move, a null window shows most others to be worse.
            let window = window.above(best_score);
            let narrow = if best.is_empty() {
                window
            } else {
                window.shut()
            };
            let mut score = self.score_of(&next, depth - 1, narrow, meter)?;
            if !best.is_empty() && window.holds(score) && depth > 1 {
                score = self.score_of(&next, depth - 1, window, meter)?;
            }
            if score > best_score {
                (best, best_score) = (square, score);
            }
        }
        self.moves.truncate(first);
        Ok((best, best_score))
    }
}
