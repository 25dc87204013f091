//! The search that guesses: principal variation search, in which a move is searched
//! less deeply the further its rating is from mattering.
//!
//! The network rates every move of each position that is searched, and a move with no
//! depth left keeps its rating. A rating is never a win or a loss, and no move is
//! skipped without one, so a win or a loss that comes out is proved.

use std::ops::ControlFlow;

use super::knobs::Knobs;
use super::network::weights::Network;
use super::network::{Judge, Rated, UNIT};
use super::order::History;
use crate::base::ultimate::{Move, Position};
use crate::base::{Bound, Link, Memory, Meter, Score, Searched, Spent, Window};

/// Past this many bytes, a larger table costs more in cache misses than it saves.
const MAX_TABLE: usize = 16 << 20;
/// A position with no more depth than this is cheaper to search than to look up.
const MIN_STORED: f32 = 1.0;

/// What a search made of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opinion {
    /// The move to play.
    pub best: Move,
    /// What it is worth.
    pub score: Score,
}

/// The search, with what it keeps from one question to the next.
pub struct AlphaBeta<'network> {
    pub(super) judge: Judge<'network>,
    pub(super) knobs: Knobs,
    memory: Memory<Searched<u64, Move>>,
    histories: [History; 2],
    /// The moves of each position on the way from the root, one list after another.
    pub(super) moves: Vec<Rated>,
}

impl<'network> AlphaBeta<'network> {
    /// One that takes up to `bytes`, or a few MiB if those are too few.
    #[cfg(feature = "tuning")]
    pub fn new(network: &'network Network, knobs: Knobs, bytes: usize) -> AlphaBeta<'network> {
        AlphaBeta::linked(network, knobs, Link::alone(), bytes)
    }

    /// The same, as one thread of several.
    pub(super) fn linked(
        network: &'network Network,
        knobs: Knobs,
        link: Link<Searched<u64, Move>>,
        bytes: usize,
    ) -> AlphaBeta<'network> {
        AlphaBeta {
            judge: Judge::new(network, bytes / 2),
            knobs,
            memory: Memory::new(link, (bytes / 4).min(MAX_TABLE)),
            histories: [History::NONE; 2],
            moves: Vec::new(),
        }
    }

    fn search(
        &mut self,
        position: &Position,
        depth: f32,
        start: Window,
        meter: &mut Meter,
    ) -> Result<Score, Spent> {
        let key = (depth > MIN_STORED).then(|| position.key());
        let known = key.and_then(|key| self.memory.get(key));
        if let Some(known) =
            known.filter(|it| !start.is_open() && it.answers(sixteenths(depth), start))
        {
            return Ok(known.score);
        }
        meter.spend(1)?;
        let (first, before) = (self.moves.len(), meter.nodes_left());
        let enough = self.enough(depth, start);
        if let ControlFlow::Break(rated) = self.judge.rate_moves(position, enough, &mut self.moves)
        {
            self.moves.truncate(first);
            return Ok(rated.score);
        }
        let favourite = known.filter(|it| it.bound != Bound::Upper);
        self.memory.link.enter(|| key.unwrap_or_default(), meter);
        let opinion = self.try_moves(
            position,
            first,
            favourite.map(|it| it.best),
            depth,
            start,
            meter,
        );
        self.memory.link.leave();
        self.moves.truncate(first);

        let Opinion { best, score } = opinion?;
        if let Some(key) = key {
            let searched = Searched {
                key,
                best,
                score,
                bound: Bound::of(score, start),
                depth: sixteenths(depth),
            };
            self.memory.put(searched, before - meter.nodes_left());
        }
        Ok(score)
    }

    /// Tries the moves from `first` on, the `favourite` first, until one is good enough.
    #[inline(always)]
    fn try_moves(
        &mut self,
        position: &Position,
        first: usize,
        favourite: Option<Move>,
        depth: f32,
        mut window: Window,
        meter: &mut Meter,
    ) -> Result<Opinion, Spent> {
        let (end, mover) = (self.moves.len(), position.mover());
        let scores = self.moves[first..].iter().map(|it| it.score);
        let top = scores.fold(Score::MIN, Score::max);
        let further = depth + self.knobs.narrow / (end - first) as f32 - self.knobs.narrow / 4.0;
        let mut best = Opinion {
            best: Move::default(),
            score: Score::MIN,
        };
        // The places in the order of the moves that are left to another thread for now.
        let (mut places, mut put_off) = (0..end - first, Vec::new());
        loop {
            let place = if let Some(place) = places.next() {
                let waiting = &mut self.moves[first + place..end];
                let next = self.histories[mover].take_next(waiting, favourite, self.knobs.history);
                if place > 0 && self.memory.link.is_claimed(next.made.index()) {
                    put_off.insert(0, place);
                    continue;
                }
                place
            } else if let Some(place) = put_off.pop() {
                place
            } else {
                return Ok(best);
            };
            let rated = self.moves[first + place];
            self.memory.link.turn_to(rated.made.index(), meter);
            let reduction = match favourite {
                Some(favourite) if favourite == rated.made => self.surplus(rated, window),
                _ => self.reduction(rated, place, top, depth, window),
            };
            let score =
                self.try_move(position, rated, place, (further, reduction), window, meter)?;
            if score > best.score {
                (best.best, best.score) = (rated.made, score);
                window = window.above(score);
            }
            if score >= window.beta {
                let failed = &self.moves[first..first + place];
                self.histories[mover].note_cutoff(failed, rated.made, depth);
                return Ok(best);
            }
        }
    }

    /// The score of the move that is at `place` in the order.
    #[inline]
    pub(super) fn try_move(
        &mut self,
        position: &Position,
        rated: Rated,
        place: usize,
        (depth, reduction): (f32, f32),
        window: Window,
        meter: &mut Meter,
    ) -> Result<Score, Spent> {
        let is_principal = window.is_open();
        let full = depth
            - if is_principal && place == 0 {
                self.knobs.principal
            } else {
                1.0
            };
        if rated.is_exact || full <= 0.0 {
            return Ok(rated.score);
        }
        let mut look = |depth: f32, window: Window| {
            if depth <= 0.0 {
                return Ok(rated.score);
            }
            let score = self.search(
                &position.after(rated.made),
                depth,
                window.for_next_mover(),
                meter,
            );
            score.map(Score::for_last_mover)
        };
        if is_principal && place == 0 {
            return look(full, window);
        }
        let mut score = look(full - reduction, window.shut())?;
        // A short look is trusted only if it agrees with the reason for its being short.
        let is_expected = rated.score >= window.beta && place == 0;
        if reduction > 0.0 && (score > window.alpha) != is_expected {
            score = look(full, window.shut())?;
        }
        if window.holds(score) {
            score = look(full, window)?;
        }
        Ok(score)
    }

    /// How much less deeply a move is searched at first. `top` is the best rating of all.
    #[inline]
    pub(super) fn reduction(
        &self,
        rated: Rated,
        place: usize,
        top: Score,
        depth: f32,
        window: Window,
    ) -> f32 {
        let knobs = &self.knobs;
        let lateness = (place as f32).sqrt() * (knobs.late + knobs.late_by_depth * depth);
        let doubt = knobs.below_alpha * lead(window.alpha, rated.score)
            + knobs.below_best * lead(top, rated.score);
        lateness
            + doubt * (1.0 + knobs.doubt_by_depth * depth)
            + if place == 0 {
                self.surplus(rated, window)
            } else {
                0.0
            }
    }

    /// The rating whose surplus leaves no depth, so that no other move need be rated.
    fn enough(&self, depth: f32, window: Window) -> Score {
        let margin = (depth - 1.0).max(0.0) / self.knobs.above_beta;
        let points = window.beta.points() + (margin * UNIT as f32) as i32;
        if window.is_open() {
            Score::MAX
        } else {
            Score::estimate(points).max(window.beta)
        }
    }

    /// The reduction of a move that looks more than good enough.
    fn surplus(&self, rated: Rated, window: Window) -> f32 {
        self.knobs.above_beta * lead(rated.score, window.beta)
    }
}

/// By how many units `score` is above `other`, if it is.
fn lead(score: Score, other: Score) -> f32 {
    (score.points() - other.points()).max(0) as f32 / UNIT as f32
}

/// A depth, as the table keeps it.
fn sixteenths(depth: f32) -> i16 {
    (16.0 * depth) as i16
}
