//! Principal variation search: minimax that skips what cannot change the
//! answer, and looks less deeply at what probably will not.
//!
//! Depth is counted in fractional plies. A forced block takes none, and *late
//! move reductions* take several plies from the twentieth choice. A reduced
//! move that beats alpha is searched again, in stages, up to its full depth.
//!
//! A reduction never forges a proof. A win needs one good move, however it was
//! found; a loss is returned only after every move that could save the game.

use super::judge::Judge;
use super::knobs::{Knobs, NEVER};
use super::order::{History, MovePicker, PLY, RankedMove};
use crate::base::{Bound, Cell, Link, Memory, Meter, Score, Searched, Spent, Window, zobrist};
use crate::shapes::{Choice, Duel, Fours, Threat};

/// Keeps a long chain of free moves from overflowing the stack.
const MAX_PLIES: usize = 120;

/// Growing a table of more bytes would keep the search from the clock for too long.
const MAX_TABLE: usize = 16 << 20;

/// What the table keeps of a position. Its depth is in parts of a [`PLY`].
pub(super) type Entry = Searched<u64, Cell>;

/// A search of one position, and what it has learned so far.
pub(super) struct AlphaBeta<'a> {
    duel: Duel,
    judge: Box<dyn Judge + 'a>,
    knobs: Knobs,
    meter: &'a mut Meter,
    memory: &'a mut Memory<Entry>,
    history: History,
}

/// What one thread remembers, if it may take `bytes` in all.
pub(super) fn memory(link: Link<Entry>, bytes: usize) -> Memory<Entry> {
    Memory::new(link, (bytes / 4).min(MAX_TABLE))
}

/// What is asked about a position, and what its moves have shown so far.
struct Node {
    depth: i16,
    window: Window,
    tried: usize,
    best: Option<Cell>,
    best_score: Score,
}

impl Node {
    /// `cell`, as the next move to try.
    fn next(&self, cell: Cell, score_gap: i16) -> RankedMove {
        RankedMove {
            cell,
            rank: self.tried,
            score_gap,
        }
    }
}

impl<'a> AlphaBeta<'a> {
    pub(super) fn new(
        duel: Duel,
        judge: Box<dyn Judge + 'a>,
        knobs: Knobs,
        memory: &'a mut Memory<Entry>,
        meter: &'a mut Meter,
    ) -> AlphaBeta<'a> {
        AlphaBeta {
            history: History::new(),
            duel,
            judge,
            knobs,
            memory,
            meter,
        }
    }

    /// What `ranked` is worth. After an error the search is of no more use.
    pub(super) fn try_move(
        &mut self,
        ranked: RankedMove,
        depth: i16,
        window: Window,
    ) -> Result<Score, Spent> {
        self.meter.spend(self.duel.node_cost())?;
        let (cell, choice) = (ranked.cell, self.duel.choice());
        let full = depth - self.knobs.cost(choice);
        if ranked.rank == 0 {
            return self.after(cell, |search| search.last_move(full, window));
        }
        let reduced = full - self.knobs.reduction(choice, ranked, depth, window);
        if window.alpha.is_estimate()
            && let Some(bound) = self.futility_bound(cell, reduced)
            && bound <= window.alpha
        {
            return Ok(bound);
        }
        // A later move need only be shown no better than alpha, which a null
        // window does cheaply.
        self.after(cell, |search| {
            let mut score = search.last_move(reduced, window.shut())?;
            let (mut reached, stage) = (reduced.max(0), search.knobs.stage.max(PLY));
            while score > window.alpha && reached < full {
                reached += stage;
                // A last stage of less than half the others would cost as much as it tells.
                if reached + stage / 2 >= full {
                    reached = full;
                }
                score = search.last_move(reached, window.shut())?;
            }
            if window.holds(score) {
                score = search.last_move(full, window)?;
            }
            Ok(score)
        })
    }

    /// What `work` makes of a move on `cell`, once that is made.
    #[inline]
    fn after(
        &mut self,
        cell: Cell,
        work: impl FnOnce(&mut Self) -> Result<Score, Spent>,
    ) -> Result<Score, Spent> {
        self.duel.play(cell);
        let score = work(self)?;
        self.duel.take_back();
        self.judge.taken_back(&self.duel);
        Ok(score)
    }

    /// What the last move is worth to its maker, whose `window` this is.
    #[inline]
    fn last_move(&mut self, depth: i16, window: Window) -> Result<Score, Spent> {
        Ok(self
            .search(depth, window.for_next_mover())?
            .for_last_mover())
    }

    /// The most that a search of `depth` is likely to make of a quiet move, if the
    /// judge can tell without making it. Most moves are never made.
    fn futility_bound(&mut self, cell: Cell, depth: i16) -> Option<Score> {
        let is_quiet = self.duel.is_quiet(cell);
        let lead = is_quiet.then(|| self.judge.lead_after(&self.duel, cell))??;
        Some(Score::estimate(lead + self.knobs.margin(depth)))
    }

    fn search(&mut self, depth: i16, window: Window) -> Result<Score, Spent> {
        if let Some(score) = self.duel.static_result() {
            return Ok(score);
        }
        if self.duel.ply() >= MAX_PLIES {
            return Ok(self.judged());
        }
        let choice = self.duel.choice();
        if let Choice::Block(cell) = choice {
            return self.try_move(RankedMove::first(cell), depth, window);
        }
        // The table outlives this search, and the same marks can come with the other seat to move.
        let key = self.duel.hash() ^ zobrist::question(self.duel.turn(), 0);
        let known = self.memory.get(key);
        // No move is passed over after a loss, so a win or a loss is proved whatever its bound.
        let settles = |it: &Entry| it.score.proved().is_some() || it.answers(depth, window);
        if let Some(entry) = known.filter(settles) {
            return Ok(entry.score);
        }
        // While a threat waits for its answer there is no estimate, and only `razor` asks.
        let estimate = (choice == Choice::Free).then(|| self.judged());
        if let Some(least) = estimate.map(|estimate| estimate.plus(-self.knobs.margin(depth)))
            && least >= window.beta
            && window.beta.is_estimate()
        {
            return Ok(least);
        }
        // A position in the table has been through this already.
        if known.is_none()
            && let Some(attack) = self.duel.find_vcf(Fours::Promising, self.meter)?
        {
            return Ok(attack.score);
        }
        if depth <= 0
            && let Some(score) = estimate.or_else(|| self.razor(depth, window.alpha))
        {
            return Ok(score);
        }

        let mut node = Node {
            depth,
            window,
            tried: 0,
            best: None,
            best_score: Score::MIN,
        };
        let hash_move = known.map(|entry| entry.best);
        let before = self.meter.nodes_left();
        self.memory.link.enter(|| key, self.meter);
        let finished = self.try_moves(&mut node, hash_move);
        self.memory.link.leave();
        finished?;
        let (Some(best), score) = (node.best, node.best_score) else {
            return Ok(estimate.unwrap_or(-Score::win(4)));
        };
        let bound = Bound::of(score, window);
        let best = hash_move.filter(|_| bound == Bound::Upper).unwrap_or(best);
        let entry = Entry {
            key,
            depth,
            score,
            bound,
            best,
        };
        self.memory.put(entry, before - self.meter.nodes_left());
        Ok(score)
    }

    /// What a defence with no `depth` left is worth, if the judge can be trusted with that.
    /// At first only its word that the defender stands no better than `alpha` is taken.
    fn razor(&mut self, depth: i16, alpha: Score) -> Option<Score> {
        if depth < -self.knobs.overtime {
            return Some(self.judged());
        }
        let judged =
            (self.knobs.razor_margin < NEVER && alpha.is_estimate()).then(|| self.judged())?;
        let most = judged.plus(self.knobs.razor_margin.into());
        (most <= alpha).then_some(most)
    }

    fn judged(&mut self) -> Score {
        Score::estimate(self.judge.lead(&self.duel))
    }

    /// Tries the moves from the most promising down, until one is good enough.
    fn try_moves(&mut self, node: &mut Node, hash_move: Option<Cell>) -> Result<(), Spent> {
        // The table's move often is, and then the others need not be listed.
        if let Some(cell) = hash_move.filter(|&cell| self.duel.may_play(cell))
            && self.is_cutoff(node, node.next(cell, 0))?
        {
            return Ok(());
        }
        let is_defence = self.duel.choice() != Choice::Free;
        let (moves, width) = (self.move_picker(), self.knobs.width(node.depth));
        let has_every_move = is_defence || moves.len() == self.duel.free_count();
        let mut put_off = Vec::new();
        for (cell, score_gap) in moves.filter(|&(cell, _)| Some(cell) != hash_move) {
            // Nothing is passed over until some move has been found to hold.
            let holds = !node.best_score.is_likely_loss();
            let delays = is_defence && self.duel.mover().threat(cell) >= Threat::Four;
            if holds && delays && node.depth < self.knobs.delay {
                continue;
            }
            if holds && node.tried >= width {
                break;
            }
            let ranked = node.next(cell, score_gap);
            if self.memory.link.is_claimed(cell.index()) {
                node.tried += 1;
                put_off.push(ranked);
            } else if self.is_cutoff(node, ranked)? {
                put_off.clear();
                break;
            }
        }
        for ranked in put_off {
            if self.is_cutoff(node, ranked)? {
                break;
            }
        }
        if !has_every_move {
            node.best_score = node.best_score.with_moves_untried();
        }
        Ok(())
    }

    fn move_picker(&mut self) -> MovePicker {
        let cells = self.duel.moves();
        let mut scores = self.judge.ordering_scores(&self.duel, &cells);
        self.history
            .add_to(&mut scores, &self.duel, &cells, self.knobs.history);
        MovePicker::new(cells, scores)
    }

    /// Tries one more move of `node`, and says whether the rest can be skipped.
    fn is_cutoff(&mut self, node: &mut Node, ranked: RankedMove) -> Result<bool, Spent> {
        let cell = ranked.cell;
        self.memory.link.turn_to(cell.index(), self.meter);
        let score = self.try_move(ranked, node.depth, node.window.above(node.best_score))?;
        node.tried += 1;
        if score > node.best_score {
            (node.best, node.best_score) = (Some(cell), score);
        }
        let is_cutoff = score.is_win() || (score >= node.window.beta && !score.is_loss());
        self.history.update(&self.duel, cell, node.depth, is_cutoff);
        Ok(is_cutoff)
    }
}
