//! Pairing strategies: a defence that needs no moves to be tried.
//!
//! Suppose that some free squares are set in pairs, no square in two of them,
//! and that each of the attacker's lines holds a whole pair. The defender
//! answers a mark in a pair by taking its partner, so it gets a mark into every
//! line before the attacker can fill it.
//!
//! Overlapping lines along one row, column or diagonal form a *run*. A run
//! starts with one pair, among the squares that all its lines share, and a
//! [`Matching`] shares the squares out. Where too many pairs lie close together, a
//! run is split into a pair for its first line and one for its last, which can
//! lie further out.
//!
//! The search may give up and miss a pairing, which only costs time. It cannot
//! report a false one, for its last step checks every line.

use super::matching::{MAX_PAIRS, Matching, Pairs};
use super::position::{Position, Role};
use super::proof::Proof;
use super::squares::Squares;
use super::unpaired::{Failure, Gaps, Unpaired};
use crate::base::{Meter, Spent};

/// How many matchings are tried for one position.
const MAX_TRIES: u8 = 50;

/// This many of them cost about as much as one position.
const TRIES_PER_NODE: u8 = 4;

/// A run's room counts up to two squares at each end, and again those that nobody holds.
const MAX_ROOM: usize = 8;

/// The defender's proof, if the attacker is to move and a pairing is found.
/// On the defender's turn it is better to look after each move, where the new
/// mark helps.
pub(super) fn refutation(
    position: &Position,
    unpaired: &mut Unpaired,
    meter: &mut Meter,
) -> Result<Option<Proof>, Spent> {
    if position.turn == Role::Defender {
        return Ok(None);
    }
    let gaps = Gaps::of(position);
    let (zone, tries) = match unpaired.get(gaps) {
        // It is charged again, so that what a budget proves does not depend on this table.
        Some(failure) => (None, failure.tries),
        None => {
            let (zone, tries) = PairingSearch::run(position);
            if zone.is_none() {
                unpaired.put(Failure { gaps, tries });
            }
            (zone, tries)
        }
    };
    meter.spend((tries / TRIES_PER_NODE).into())?;
    Ok(zone.map(|zone| Proof::new(Role::Defender, zone)))
}

/// A pairing in the making.
#[derive(Clone)]
struct Plan {
    matching: Matching,
    /// The pairs that serve a whole run, which may still be split.
    can_split: Pairs,
}

struct PairingSearch<'a> {
    position: &'a Position,
    max_pairs: usize,
    /// By pair, the gaps of the first and the last line of its run.
    ends: [[Squares; 2]; MAX_PAIRS],
    tries: u8,
}

impl PairingSearch<'_> {
    /// The squares of a pairing if it finds one, and how many matchings it tried.
    fn run(position: &Position) -> (Option<Squares>, u8) {
        let squares: Squares = position.gaps(Role::Attacker).collect();
        let mut search = PairingSearch {
            position,
            max_pairs: squares.len() / 2,
            ends: [[Squares::NONE; 2]; MAX_PAIRS],
            tries: 0,
        };
        let zone = search.first_plan().and_then(|plan| search.finish(plan));
        (zone, search.tries)
    }

    /// One pair for each run, or two where its lines share too few squares.
    fn first_plan(&mut self) -> Option<Plan> {
        let (mut matching, mut can_split) = (Matching::new(), Pairs::default());
        let mut lines = self.position.gaps(Role::Attacker).peekable();
        while let Some(first) = lines.next() {
            let (mut last, mut shared) = (first, first);
            while let Some(next) = lines.next_if(|&next| (next & last).has_several()) {
                (last, shared) = (next, shared & next);
            }
            if shared.has_several() {
                let pair = matching.add(shared, self.max_pairs)?;
                self.ends[pair] = [first, last];
                can_split = can_split.with_if(pair, first != last);
            } else {
                matching.add(first, self.max_pairs)?;
                matching.add(last, self.max_pairs)?;
            }
        }
        Some(Plan {
            matching,
            can_split,
        })
    }

    /// The squares of a pairing that grows out of `plan`.
    fn finish(&mut self, mut plan: Plan) -> Option<Squares> {
        if self.tries == MAX_TRIES {
            return None;
        }
        self.tries += 1;
        if let Err(violator) = plan.matching.complete() {
            return self.relieve(plan, violator);
        }
        let mut lines = self.position.gaps(Role::Attacker);
        match lines.find(|&line| !plan.matching.blocks(line)) {
            Some(line) => self.serve(plan, line),
            None => Some(plan.matching.taken()),
        }
    }

    /// Tries splitting each run in `violator` that would then need less of it,
    /// first those with most room outside.
    fn relieve(&mut self, mut plan: Plan, violator: Squares) -> Option<Squares> {
        if plan.matching.count() == self.max_pairs {
            return None;
        }
        let up_to_two = |it: Squares| usize::from(!it.is_empty()) + usize::from(it.has_several());
        let taken = plan.matching.taken();
        let mut by_room = [Pairs::default(); MAX_ROOM + 1];
        for pair in plan.can_split.each() {
            let [first, last] = self.ends[pair].map(|end| end - violator);
            // Of the four squares that two pairs need, three must lie outside.
            let outside = up_to_two(first) + up_to_two(last);
            let helps = plan.matching.choices(pair).is_within(violator) & (outside >= 3);
            let room = outside + up_to_two(first - taken) + up_to_two(last - taken);
            by_room[room] = by_room[room].with_if(pair, helps);
        }
        for mut pairs in by_room.into_iter().rev() {
            while let Some(pair) = pairs.last() {
                if self.tries == MAX_TRIES {
                    return None;
                }
                // If this fails, the later tries need not split the run either.
                (pairs, plan.can_split) = (pairs.without(pair), plan.can_split.without(pair));
                let ([first, last], mut split) = (self.ends[pair], plan.clone());
                split.matching.redirect(pair, first);
                split.matching.add(last, self.max_pairs)?;
                if let Some(zone) = self.finish(split) {
                    return Some(zone);
                }
            }
        }
        None
    }

    /// Moves a pair into `line`, from the middle of a split run, or else gives
    /// it one of its own.
    fn serve(&mut self, mut plan: Plan, line: Squares) -> Option<Squares> {
        for pair in 0..plan.matching.count() {
            let shared = plan.matching.choices(pair) & line;
            if shared.has_several() {
                let mut moved = plan.clone();
                moved.matching.redirect(pair, shared);
                moved.can_split = moved.can_split.without(pair);
                if let Some(zone) = self.finish(moved) {
                    return Some(zone);
                }
            }
        }
        plan.matching.add(line, self.max_pairs)?;
        self.finish(plan)
    }
}
