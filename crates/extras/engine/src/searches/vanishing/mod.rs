//! Solves vanishing for two seats outright, by *retrograde analysis*.
//!
//! Play can go round in circles, so a search from the front proves a draw only by
//! looking through all the moves that are left. This works back from the ends, one
//! ply in each pass over every position of the `graph`:
//!
//! | ply | the mover | because |
//! |---|---|---|
//! | 0 | Has lost | The last move completed a line |
//! | Odd | Wins | Some move leaves a loss of one ply less |
//! | Even | Loses | Every move leaves a win, and the slowest is of one ply less |
//!
//! So each position gets the length of its best play. One that gets none, or more
//! than the moves that are left in the round, is a draw.

mod graph;
#[cfg(test)]
mod tests;

use board::{Board, Rules, WinRule};
use rand::seq::SliceRandom;
use square::Place;
use variants::Known;

use self::graph::{Graph, Position, SquareSet};
use crate::base::{Cell, Dice, Finding, Meter, Spent, Terms, Value};

/// The length of a position that is not known to end.
const ENDLESS: u8 = u8::MAX;

/// Looking at this many positions of the graph costs about as much as one of a search.
const LOOKS_PER_NODE: usize = 8;
/// So does passing over this many that are not of the ply in hand.
const SKIPS_PER_NODE: usize = 1024;

/// The analysis of one set of rules. It goes on from where it was cut short.
pub(crate) struct Retrograde {
    graph: Graph,
    lines: Vec<SquareSet>,
    /// By position, in how many plies the round ends. It is empty until work begins.
    lengths: Vec<u8>,
    /// The pass that is under way finds the positions of this length.
    ply: u8,
    /// The number of the position that it has come to.
    next: usize,
    has_found_any: bool,
    is_finished: bool,
}

impl Retrograde {
    /// `None` for rules that it is not sound for, or with far too many positions.
    pub(crate) fn for_rules(rules: Rules) -> Option<Retrograde> {
        let Terms {
            variant: Known::Vanishing,
            win: WinRule::InARow(length),
            seats: 2,
            size,
        } = Terms::of(rules)?
        else {
            return None;
        };
        let graph = Graph::new(size.area(), length)?;
        let mut lines = Vec::new();
        for line in rules.lines() {
            let mut squares = SquareSet::default();
            line.places()
                .for_each(|it| squares.add(Cell::at(it, size).index()));
            lines.push(squares);
        }
        Some(Retrograde {
            graph,
            lines,
            lengths: Vec::new(),
            ply: 0,
            next: 0,
            has_found_any: false,
            is_finished: false,
        })
    }

    /// The memory that it takes: one byte for each position.
    pub(crate) fn bytes(&self) -> usize {
        self.graph.count()
    }

    /// The least that it costs, in positions of a search.
    pub(crate) fn min_nodes(&self) -> u64 {
        (self.graph.count() / LOOKS_PER_NODE) as u64
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Works until every position is settled.
    pub(crate) fn finish(&mut self, meter: &mut Meter) -> Result<(), Spent> {
        if self.lengths.is_empty() {
            self.lengths.reserve_exact(self.graph.count());
        }
        while !self.is_finished {
            let end = self.graph.count().min(self.next + SKIPS_PER_NODE);
            let looks: usize = (self.next..end).map(|number| self.visit(number)).sum();
            self.next = end;
            if end == self.graph.count() {
                self.is_finished =
                    !self.has_found_any || usize::from(self.ply) == variants::Vanishing::MOVE_LIMIT;
                (self.ply, self.next, self.has_found_any) = (self.ply + 1, 0, false);
            }
            meter.spend(1 + (looks / LOOKS_PER_NODE) as u64)?;
        }
        Ok(())
    }

    /// Does this pass's work on one position, and says how many it looked at.
    #[inline]
    fn visit(&mut self, number: usize) -> usize {
        if self.ply == 0 {
            let squares = self.graph.newest_squares(&self.graph.numbered(number));
            let is_lost = squares.is_some_and(|squares| self.lines.contains(&squares));
            self.lengths.push(if is_lost { 0 } else { ENDLESS });
            self.has_found_any |= is_lost;
            1
        } else if self.lengths[number] == self.ply - 1 {
            self.step_back_from(self.graph.numbered(number))
        } else {
            0
        }
    }

    /// Settles the positions that `later` gives this pass's length.
    fn step_back_from(&mut self, later: Position) -> usize {
        let (graph, ply, mut looks) = (&self.graph, self.ply, 1);
        for earlier in graph.predecessors(later) {
            let number = graph.number_of(&earlier);
            looks += 1;
            let is_won = |next: Position| {
                looks += 1;
                let length = self.lengths[graph.number_of(&next)];
                length < ply && length % 2 == 1
            };
            if self.lengths[number] == ENDLESS
                && (ply % 2 == 1 || graph.successors(earlier).all(is_won))
            {
                self.lengths[number] = ply;
                self.has_found_any = true;
            }
        }
        looks
    }

    /// The value of `position` to its mover and, unless that is a draw, its length.
    fn result(&self, position: &Position, moves_left: usize) -> (Value, Option<usize>) {
        match usize::from(self.lengths[self.graph.number_of(position)]) {
            plies if plies > moves_left => (Value::Draw, None),
            plies if plies % 2 == 1 => (Value::Win, Some(plies)),
            plies => (Value::Loss, Some(plies)),
        }
    }

    /// Once it [is finished](Self::is_finished): the value of the unfinished `board`,
    /// and the shortest win, the longest defence, or the draw that leaves the most
    /// losing replies. `dice` chooses among equals.
    pub(crate) fn best_move(&self, board: &Board, dice: &mut Dice) -> Option<Finding> {
        let (position, left) = (Position::of(board), board.moves_left());
        let merit = |place: &Place| {
            let square = Cell::at(*place, board.size()).index() as u8;
            let next = self.graph.after(position, square);
            let is_trap =
                |reply: &Position| left > 1 && self.result(reply, left - 2).0 == Value::Win;
            match self.result(&next, left - 1) {
                (Value::Loss, plies) => (Value::Win, left - plies.unwrap_or(0)),
                (Value::Win, plies) => (Value::Loss, plies.unwrap_or(0)),
                (Value::Draw, _) => (
                    Value::Draw,
                    self.graph.successors(next).filter(is_trap).count(),
                ),
            }
        };
        let mut moves = board.legal_moves();
        moves.shuffle(dice);
        let (value, plies) = self.result(&position, left);
        Some(Finding {
            plies,
            ..Finding::proved(moves.into_iter().max_by_key(merit)?, value)
        })
    }
}
