//! The attacker's moves, the most promising first.
//!
//! The list is complete: when a move that is left out wins within the limit,
//! so does one that is listed. That makes a disproof exact.

use std::collections::BinaryHeap;

use super::fouls;
use super::guess;
use super::search::ProofSearch;
use super::select::Branch;
use super::status::Numbers;
use crate::base::{Cell, Limit, Meter, Spent};
use crate::shapes::{Choice, Duel, Shape, Threat};

/// Above every ordering score.
const FIRST: i16 = i16::MAX;

/// The moves that have not been opened yet.
pub(super) struct Attacks {
    limit: Limit,
    /// Each with its ordering score.
    waiting: BinaryHeap<(i16, Cell)>,
    /// The moves that are listed out of turn.
    favourites: [Option<Cell>; 2],
    /// Whether squares that are not candidates are still to be listed. They
    /// seldom are needed, and there may be 65,000 of them.
    has_distant: bool,
    top_score: i16,
    opened: usize,
}

impl Attacks {
    /// The moves of a position where the attacker need not block, and has no
    /// win in two. `favourites` are empty squares that come first.
    pub(super) fn new(
        search: &ProofSearch,
        limit: Limit,
        mut favourites: [Option<Cell>; 2],
        meter: &mut Meter,
    ) -> Result<Attacks, Spent> {
        let duel = &search.duel;
        if favourites[0] == favourites[1] {
            favourites[1] = None;
        }
        let is_free = duel.choice() == Choice::Free;
        let cells = duel.moves();
        meter.spend(cells.len() as u64 / 64)?;
        let relevance = Relevance::of(duel, limit);
        let mut scored = Vec::with_capacity(cells.len() + 2);
        let mut top_score = 0;
        for cell in cells {
            if !is_free || relevance.admits(duel, cell) {
                let score = guess::attack_score(duel, cell);
                top_score = top_score.max(score);
                if !favourites.contains(&Some(cell)) {
                    scored.push((score, cell));
                }
            }
        }
        scored.extend(favourites.iter().flatten().map(|&cell| (FIRST, cell)));
        // Unless lines are very short, a three has a mark in it, and so is a candidate.
        let needs_a_mark = matches!(relevance, Relevance::Threes(_))
            && duel
                .board()
                .axes()
                .iter()
                .all(|axis| axis.line_length() > 3);
        Ok(Attacks {
            limit,
            waiting: scored.into(),
            favourites,
            has_distant: is_free && !needs_a_mark,
            top_score,
            opened: 0,
        })
    }

    /// The next move, which is `cell`, as a branch with these `numbers`.
    pub(super) fn branch(
        &self,
        search: &ProofSearch,
        cell: Cell,
        numbers: Numbers,
    ) -> Branch<Cell> {
        let score = match self.waiting.peek() {
            Some(&(score, _)) if score != FIRST => score,
            _ => guess::attack_score(&search.duel, cell),
        };
        Branch {
            step: cell,
            numbers,
            weight: guess::attack_weight(self.top_score - score),
        }
    }

    pub(super) fn peek(
        &mut self,
        search: &ProofSearch,
        meter: &mut Meter,
    ) -> Result<Option<Cell>, Spent> {
        if self.waiting.is_empty() && self.has_distant {
            meter.spend(search.duel.board().area() as u64 / 32)?;
            self.list_distant(search);
        }
        Ok(self.waiting.peek().map(|&(_, cell)| cell))
    }

    pub(super) fn advance(&mut self) {
        self.waiting.pop();
        self.opened += 1;
    }

    /// The numbers of the next move, in a position whose own are `leaf`.
    pub(super) fn guess(&self, leaf: Numbers) -> Numbers {
        let score = self.waiting.peek().map_or(0, |&(score, _)| score);
        guess::new_attack(
            leaf,
            self.opened,
            self.top_score.saturating_sub(score).max(0),
        )
    }

    /// Lists the other squares, the central ones first.
    fn list_distant(&mut self, search: &ProofSearch) {
        let duel = &search.duel;
        let relevance = Relevance::of(duel, self.limit);
        let width = duel.board().width();
        let height = duel.board().area() / width;
        let is_new =
            |&cell: &Cell| !duel.is_candidate(cell) && !self.favourites.contains(&Some(cell));
        let scored = |cell: Cell| {
            let (x, y) = (cell.index() % width, cell.index() / width);
            let off_centre = x.abs_diff(width / 2) + y.abs_diff(height / 2);
            (guess::attack_score(duel, cell) - off_centre as i16, cell)
        };
        let cells = duel.allowed_cells().filter(is_new);
        self.waiting = cells
            .filter(|&cell| relevance.admits(duel, cell))
            .map(scored)
            .collect();
        self.has_distant = false;
    }
}

/// Which moves can matter before the limit is reached.
enum Relevance {
    /// Those on a line that one side could complete in time: they make the
    /// first shape for the attacker, or would make the second for the defender.
    /// Any other is as good as a pass.
    InTime(Shape, Shape),
    /// With three moves left, the first must prepare a fork, so it makes a
    /// three or better on this many lines.
    Threes(usize),
    /// Where a mark can hurt its owner, a move that is like a pass may be the best.
    Any,
}

impl Relevance {
    fn of(duel: &Duel, limit: Limit) -> Relevance {
        match usize::from(limit.moves()) {
            ..=3 if fouls::may_be_changed(duel) => Relevance::Any,
            ..=3 if duel.mover().has(Threat::Four) || !duel.is_monotone() => Relevance::Threes(1),
            // With no four to cross, forks that a move prepares along one line
            // are all stopped by the nearest empty square on one side of it.
            ..=3 => Relevance::Threes(2),
            _ if !duel.is_monotone() => Relevance::Any,
            moves => Relevance::InTime(Shape::lacking(moves - 1), Shape::lacking(moves - 2)),
        }
    }

    fn admits(&self, duel: &Duel, cell: Cell) -> bool {
        match *self {
            Relevance::Any | Relevance::InTime(Shape::Nothing, _) => true,
            Relevance::InTime(own, other) => {
                duel.mover().lines_making(cell, own) + duel.rival().lines_making(cell, other) > 0
            }
            Relevance::Threes(lines) => duel.mover().lines_making(cell, Shape::Three) >= lines,
        }
    }
}
