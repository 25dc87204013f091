//! Exact answers about short wins, as a puzzle needs them.
//!
//! Under a limit the search leaves out no move that could matter, so "no" is as
//! sure as "yes". With a budget of nodes, a new prover always answers the same.

use board::Board;
use square::Place;

use super::prover::ThreatProver;
use super::step::Step;
use crate::base::{Cell, Limit, Meter, Moves, Spent, sort};
use crate::shapes::Threat;

impl ThreatProver {
    /// Whether the side to move loses to at most `within` moves of the other.
    pub(crate) fn loses_within(
        &mut self,
        board: &Board,
        within: Moves,
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        let mut search = self.search(board, meter)?;
        search.attacker = 1 - search.duel.turn();
        Ok(search.settle(Limit::of(within), meter)?.is_some())
    }

    /// The moves with which the side to move wins in at most `within` of its
    /// own moves, this one and the last included, in reading order. All of
    /// them, unless it stops early on having found `enough`.
    pub(crate) fn winning_moves(
        &mut self,
        board: &Board,
        within: u8,
        enough: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Place>, Spent> {
        let mut search = self.search(board, meter)?;
        // The greatest number would mean no limit, which is not exact.
        let limit = Limit::of(within.min(Moves::MAX - 1));
        if search.settle(limit, meter)?.is_none() {
            return Ok(Vec::new());
        }
        let mut cells: Vec<Cell> = search.duel.allowed_cells().collect();
        sort::by_key(&mut cells, |&cell| {
            -i32::from(search.duel.ordering_score(cell))
        });
        let mut winning = Vec::new();
        for cell in cells {
            if winning.len() >= enough {
                break;
            }
            let wins = search.duel.mover().rating(cell).threat == Threat::Win
                || search.after(Step::Mark(cell), meter, |search, meter| {
                    Ok(search.settle(limit.after_a_move(), meter)?.is_some())
                })?;
            if wins {
                winning.push(cell.place(board.size()));
            }
        }
        sort::places(&mut winning);
        Ok(winning)
    }
}
