//! The exact search. It asks one kind of question: does the mover reach this
//! score? That is alpha-beta with a *null window*, so one good move is a yes.

use board::Rules;

use super::bounds::{Bounds, BoundsTable};
use super::grid::Grid;
use super::key::Key;
use super::mask::Mask;
use super::ordering::{DEFERRED, Ordering};
use super::position::Position;
use super::score::ExactValue;
use super::zugzwang::{Aim, follower_achieves};
use crate::base::{Link, Meter, Spent, Value, Workers};

/// A move that only a search can settle.
#[derive(Clone, Copy, Debug)]
struct Child<M> {
    square: M,
    position: Position<M>,
    key: Key<M>,
    rating: i32,
}

/// What is proved of a position, and how many positions that took.
type Message<M> = (Key<M>, Bounds, u64);

/// Proves things about any position on one grid, and remembers them.
#[derive(Debug)]
pub(super) struct Solver<G: Grid> {
    grid: G,
    workers: Workers<Worker<G>>,
}

/// One thread's part of that.
#[derive(Debug)]
struct Worker<G: Grid> {
    grid: G,
    table: BoundsTable<G::Mask>,
    ordering: Ordering<G::Mask>,
    /// The untried moves of every position on the present path.
    children: Vec<Child<G::Mask>>,
    nodes: u64,
    link: Link<Message<G::Mask>>,
}

impl<G: Grid> Solver<G> {
    /// Its tables may grow to `bytes`.
    pub(super) fn new(grid: G, rules: Rules, bytes: usize, meter: &Meter) -> Solver<G> {
        let workers = Workers::new(meter, bytes, |link, bytes| Worker {
            grid,
            table: BoundsTable::within(bytes),
            ordering: Ordering::new(grid, rules),
            children: Vec::new(),
            nodes: 0,
            link,
        });
        Solver { grid, workers }
    }

    pub(super) fn grid(&self) -> G {
        self.grid
    }

    pub(super) fn ordering(&mut self) -> &Ordering<G::Mask> {
        &self.workers.lead().ordering
    }

    /// The value of an unfinished `position`, and a move that keeps it.
    pub(super) fn solve(
        &mut self,
        position: &Position<G::Mask>,
        meter: &mut Meter,
    ) -> Result<(Value, G::Mask), Spent> {
        for value in [Value::Win, Value::Draw] {
            if let Some(square) =
                self.move_reaching(position, ExactValue::least_of(value), meter)?
            {
                return Ok((value, square));
            }
        }
        let best = self.likeliest_move(position, position.playable);
        Ok((Value::Loss, best.unwrap_or(position.playable.first())))
    }

    /// A move that scores `target` or more, if there is one.
    pub(super) fn move_reaching(
        &mut self,
        position: &Position<G::Mask>,
        target: ExactValue,
        meter: &mut Meter,
    ) -> Result<Option<G::Mask>, Spent> {
        self.move_among(position, position.playable, target, meter)
    }

    /// One of `moves` that scores `target` or more, if there is one.
    pub(super) fn move_among(
        &mut self,
        position: &Position<G::Mask>,
        moves: G::Mask,
        target: ExactValue,
        meter: &mut Meter,
    ) -> Result<Option<G::Mask>, Spent> {
        let reaches_in = |plies| ExactValue::ending_in(plies, position.free_count) >= target;
        let wins = moves & position.winning_moves();
        if !wins.is_empty() {
            return Ok(reaches_in(1).then_some(wins.first()));
        }
        if reaches_in(2) {
            return Ok(self.likeliest_move(position, moves));
        }
        self.workers.race(meter, &|worker, meter| {
            worker.children.clear();
            worker.search(position, moves & position.safe_moves(), target, meter)
        })
    }

    /// The one of `moves` that the search would try first, or else a block.
    fn likeliest_move(&mut self, position: &Position<G::Mask>, moves: G::Mask) -> Option<G::Mask> {
        let (grid, ordering) = (self.grid, self.ordering());
        let rating = |&square: &G::Mask| {
            let rating = ordering.rate(grid, position, square, &position.after(grid, square));
            let blocks = square.meets(position.follower_threats);
            (square.meets(position.safe_moves()), blocks, rating)
        };
        moves.singles().max_by_key(rating)
    }
}

impl<G: Grid> Worker<G> {
    /// As [`Solver::move_among`], where `moves` are all safe and none wins at once.
    fn search(
        &mut self,
        position: &Position<G::Mask>,
        moves: G::Mask,
        target: ExactValue,
        meter: &mut Meter,
    ) -> Result<Option<G::Mask>, Spent> {
        meter.spend(1)?;
        self.nodes += 1;
        self.link.read(|(key, bounds, work)| {
            self.table.insert(key, bounds, work);
            Some(key.hash())
        })?;
        let first = self.children.len();
        let found = match self.list_children(position, moves, target) {
            Some(square) => Some(square),
            None => self.try_children(position, first, target, meter)?,
        };
        self.children.truncate(first);
        Ok(found)
    }

    /// Lists the moves that need a search, unless one is seen to succeed without.
    #[inline(always)]
    fn list_children(
        &mut self,
        position: &Position<G::Mask>,
        moves: G::Mask,
        target: ExactValue,
    ) -> Option<G::Mask> {
        let (grid, first) = (self.grid, self.children.len());
        for square in moves.singles() {
            let next = position.after(grid, square);
            match glance(grid, &next, target.opposed()) {
                Some(false) => return Some(square),
                Some(true) => {}
                None => self.children.push(Child {
                    square,
                    position: next,
                    key: Key::of(grid, &next),
                    rating: 0,
                }),
            }
        }

        // *Enhanced transposition cutoffs*: look every child up before any is
        // searched.
        let mut kept = first;
        for index in first..self.children.len() {
            let child = self.children[index];
            let bounds = self.table.get(child.key);
            match bounds.and_then(|bounds| bounds.answer(target.opposed())) {
                Some(false) => return Some(child.square),
                Some(true) => {}
                None => {
                    self.children[kept] = child;
                    kept += 1;
                }
            }
        }
        self.children.truncate(kept);
        None
    }

    /// Searches the children from `first` on, the most promising first.
    #[inline(always)]
    fn try_children(
        &mut self,
        position: &Position<G::Mask>,
        first: usize,
        target: ExactValue,
        meter: &mut Meter,
    ) -> Result<Option<G::Mask>, Spent> {
        if let children @ [_, _, ..] = &mut self.children[first..] {
            for child in children {
                let (square, next) = (child.square, &child.position);
                child.rating = self.ordering.rate(self.grid, position, square, next);
            }
        }
        let mut failed = G::Mask::NONE;
        while let Some(index) =
            (first..self.children.len()).max_by_key(|&i| self.children[i].rating)
        {
            let number = self.children[index].square.index() as usize;
            if self.children[index].rating != DEFERRED && self.link.is_claimed(number) {
                self.children[index].rating = DEFERRED;
                continue;
            }
            self.link.turn_to(number, meter);
            let child = self.children.swap_remove(index);
            if !self.reaches(&child, target.opposed(), meter)? {
                self.ordering.learn(position, child.square, failed);
                return Ok(Some(child.square));
            }
            failed = failed | child.square;
        }
        Ok(None)
    }

    /// Whether the side to move in `child` reaches `target`.
    #[inline(always)]
    fn reaches(
        &mut self,
        child: &Child<G::Mask>,
        target: ExactValue,
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        let known = |table: &BoundsTable<G::Mask>| table.get(child.key)?.answer(target);
        // Another thread may have found out since the children were looked up.
        if !self.link.is_alone()
            && let Some(answer) = known(&self.table)
        {
            return Ok(answer);
        }
        let (nodes_before, waiting) = (self.nodes, self.children.len());
        self.link.enter(|| child.key.hash(), meter);
        let reply = self.search(&child.position, child.position.safe_moves(), target, meter);
        if self.link.leave() {
            self.children.truncate(waiting);
            return known(&self.table).ok_or(Spent);
        }
        let (is_reached, work) = (reply?.is_some(), self.nodes - nodes_before);
        let bounds = Bounds::from_answer(target, is_reached);
        self.table.insert(child.key, bounds, work);
        self.link.tell(work, || (child.key, bounds, work));
        Ok(is_reached)
    }
}

/// Whether the mover, who cannot win at once, reaches `target`, if that shows
/// without a search. Forced moves are played out.
#[inline(always)]
fn glance<G: Grid>(grid: G, position: &Position<G::Mask>, mut target: ExactValue) -> Option<bool> {
    let mut position = *position;
    // The answer for the first mover, if the present one succeeds.
    let mut success = true;
    loop {
        let ending_in = |plies| ExactValue::ending_in(plies, position.free_count);
        let moves = position.safe_moves();
        if moves.is_empty() {
            return Some((ending_in(2) >= target) == success);
        }
        if ending_in(4) >= target {
            return Some(success);
        }
        if ending_in(3) < target || is_held_below(grid, &position, target) {
            return Some(!success);
        }
        if moves.has_several() {
            return None;
        }
        position = position.after(grid, moves);
        (target, success) = (target.opposed(), !success);
    }
}

/// Whether the mover falls short of `target` for want of a line or of a tempo.
#[inline(always)]
fn is_held_below<G: Grid>(grid: G, position: &Position<G::Mask>, target: ExactValue) -> bool {
    if target < ExactValue::DRAW {
        return false;
    }
    let aim = if target == ExactValue::DRAW {
        Aim::Win
    } else {
        Aim::Hold
    };
    follower_achieves(grid, position, aim)
        || (aim == Aim::Hold && !grid.has_line(position.mover | position.free))
}
