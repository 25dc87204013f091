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
use crate::base::{Dice, Estimate, Link, Memory, Meter, Spent, Value, sort, table};

/// A lead for the side to move. From `WON` on it is a proved win, and higher
/// when that comes sooner.
type Rating = i16;

const WON: Rating = 20_000;
const UNBOUNDED: Rating = Rating::MAX;

/// A legal move, and what the look ahead thinks of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rated<M> {
    pub(super) square: M,
    rating: Rating,
    /// Its rating from a search one move shallower.
    earlier: Rating,
}

impl<M> Rated<M> {
    /// A win or a loss, if every line of play was followed to one.
    pub(super) fn value(&self) -> Option<Value> {
        match self.rating {
            WON.. => Some(Value::Win),
            rating if rating <= -WON => Some(Value::Loss),
            _ => None,
        }
    }

    pub(super) fn estimate(&self) -> Estimate {
        // Whoever moved last looks better than it stands, so two depths are averaged.
        let lead = f64::midpoint(self.rating.into(), self.earlier.into()) / f64::from(CLEAR_LEAD);
        self.value().map_or(Estimate::of_lead(lead), Estimate::from)
    }
}

/// What a search of `depth` moves found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<M> {
    key: Key<M>,
    depth: u8,
    lower: Rating,
    upper: Rating,
    /// The bit of the best move. A mirror image shares the entry, so it is a hint.
    best: u8,
}

impl<M: Mask> table::Entry for Entry<M> {
    type Key = Key<M>;

    fn hash(key: Key<M>) -> u64 {
        key.hash()
    }

    fn key(&self) -> Key<M> {
        self.key
    }

    fn worth(&self) -> u32 {
        self.depth.into()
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
            rating: 0,
            earlier: 0,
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
                -2 * i32::from(it.rating) - i32::from(blocks(it))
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
        let rating = if square.meets(position.winning_moves()) {
            WON + Rating::from(position.free_count)
        } else if !square.meets(position.safe_moves()) {
            -WON - Rating::from(position.free_count - 1)
        } else {
            let next = position.after(self.grid, square);
            -self.search(&next, depth, (-UNBOUNDED, UNBOUNDED), meter)?
        };
        Ok(Rated {
            square,
            rating,
            earlier: rated.rating,
        })
    }

    /// Rates a position whose mover cannot win at once. A result outside
    /// `alpha..beta` is only a bound.
    fn search(
        &mut self,
        position: &Position<G::Mask>,
        depth: u8,
        (alpha, beta): (Rating, Rating),
        meter: &mut Meter,
    ) -> Result<Rating, Spent> {
        let (grid, moves) = (self.grid, position.safe_moves());
        if position.free_count == 0 {
            return Ok(0);
        }
        if moves.is_empty() {
            return Ok(-WON - Rating::from(position.free_count - 1));
        }
        // A forced move takes no depth.
        if !moves.has_several() {
            return Ok(-self.search(
                &position.after(grid, moves),
                depth,
                (-beta, -alpha),
                meter,
            )?);
        }
        let is_held = follower_achieves(grid, position, Aim::Hold);
        if is_held && follower_achieves(grid, position, Aim::Win) {
            return Ok(-WON);
        }
        if depth == 0 {
            let lead = lead(grid, position);
            return Ok(if is_held { lead.min(0) } else { lead });
        }

        meter.spend(1)?;
        let key = Key::of(grid, position);
        let known = self.memory.get(key);
        match known.filter(|known| known.depth >= depth) {
            Some(known) if known.lower >= beta => return Ok(known.lower),
            Some(known) if known.upper <= alpha => return Ok(known.upper),
            _ => {}
        }
        let hint = known.map_or(G::Mask::NONE, |known| G::Mask::bit(known.best.into()));
        let before = meter.nodes_left();
        self.memory.link.enter(|| key.hash(), meter);
        let found = self.best_move(position, hint, depth, (alpha, beta), meter);
        self.memory.link.leave();
        let (best, rating) = found?;
        let entry = Entry {
            key,
            depth,
            lower: if rating > alpha { rating } else { -UNBOUNDED },
            upper: if rating < beta { rating } else { UNBOUNDED },
            best: best.index() as u8,
        };
        self.memory.put(entry, before - meter.nodes_left());
        Ok(rating)
    }

    fn best_move(
        &mut self,
        position: &Position<G::Mask>,
        hint: G::Mask,
        depth: u8,
        (mut alpha, beta): (Rating, Rating),
        meter: &mut Meter,
    ) -> Result<(G::Mask, Rating), Spent> {
        let (grid, first) = (self.grid, self.moves.len());
        for square in position.safe_moves().singles() {
            let next = position.after(grid, square);
            let promise = self.ordering.rate(grid, position, square, &next);
            self.moves
                .push((if square == hint { i32::MAX } else { promise }, square));
        }
        let (mut best, mut best_rating) = (G::Mask::NONE, -UNBOUNDED);
        while alpha < beta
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
            let narrow = if best.is_empty() { beta } else { alpha + 1 };
            let mut rating = -self.search(&next, depth - 1, (-narrow, -alpha), meter)?;
            if narrow <= rating && rating < beta && depth > 1 {
                rating = -self.search(&next, depth - 1, (-beta, -alpha), meter)?;
            }
            if rating > best_rating {
                (best, best_rating) = (square, rating);
                alpha = alpha.max(rating);
            }
        }
        self.moves.truncate(first);
        Ok((best, best_rating))
    }
}
