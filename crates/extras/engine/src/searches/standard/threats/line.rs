//! From "it is won" to the shortest win against the longest defence.
//!
//! A proof of n moves is asked for again with a limit of n - 1, until that is
//! disproved or the budget runs out. The move that disproves it, or that was
//! holding out when time was up, is the longest defence.

use super::search::{ProofSearch, Task};
use super::status::Status;
use super::step::Step;
use crate::base::{Cell, Limit, Meter, Moves, Share, Spent};
use crate::shapes::Choice;

/// The share of what is left that each position of a line may use. Earlier
/// moves matter more, and later ones are mostly settled along with them.
const SHARE: Share = Share::percent(85);

impl ProofSearch<'_> {
    /// Shortens a win of `moves` until no shorter one exists, or `meter` is spent.
    pub(super) fn shorten(&mut self, moves: &mut Moves, meter: &mut Meter) -> Result<(), Spent> {
        while let Some(fewer) = self.settle(Limit::of(*moves - 1), meter)? {
            *moves = fewer;
        }
        Ok(())
    }

    /// The moves of both sides to the end of a win that is proved to take at most
    /// `moves`. `meter` pays for making it shorter, and may be spent. `reserve`
    /// pays for finding any part of the proof that the table has lost.
    pub(super) fn line(
        &mut self,
        moves: Moves,
        meter: &mut Meter,
        reserve: &mut Meter,
    ) -> Result<Vec<Cell>, Spent> {
        let mut line = Vec::new();
        let result = self.play_out(moves, &mut line, meter, reserve);
        line.iter().for_each(|_| self.duel.take_back());
        result.map(|()| line)
    }

    /// Plays the line, and notes each move in `line`.
    fn play_out(
        &mut self,
        mut moves: Moves,
        line: &mut Vec<Cell>,
        meter: &mut Meter,
        reserve: &mut Meter,
    ) -> Result<(), Spent> {
        while moves > 0 {
            // Running out of budget here only leaves the win as long as it was.
            _ = meter.lend(SHARE, |meter| self.shorten(&mut moves, meter));
            let cell = if self.is_attackers_turn() {
                let (length, cell) = self.winning_move(Limit::of(moves), reserve)?;
                moves = length - 1;
                cell
            } else {
                self.longest_defence(moves, meter).ok_or(Spent)?
            };
            if self.duel.is_forbidden(cell, 0) {
                moves = 0;
            }
            self.duel.play(cell);
            line.push(cell);
        }
        Ok(())
    }

    /// The defence that lasts longest, where none lasts beyond `moves`.
    fn longest_defence(&mut self, moves: Moves, meter: &mut Meter) -> Option<Cell> {
        let limit = Limit::of(moves);
        let cells = match self.duel.choice() {
            Choice::Free => self.duel.allowed_cells().collect(),
            Choice::Block(_) | Choice::Defend => self.duel.moves(),
        };
        if cells.is_empty() {
            return self.duel.last_stand();
        }
        let status = |search: &Self, cell, limit| {
            search
                .table
                .status(search.key_after(Step::Mark(cell)), limit)
        };
        let lasts =
            |&cell: &Cell| status(self, cell, limit.after_a_move()) == Some(Status::Disproved);
        let tried = self.table.get(self.key()).map(|entry| entry.tried());
        let longest_lasting = cells.iter().copied().find(lasts);
        let longest_lasting = longest_lasting.or(tried.filter(|cell| cells.contains(cell)));
        if let Some(cell) = longest_lasting {
            // A zone may have spared it a proof of its own.
            _ = self.try_step(Step::Mark(cell), Task::settle(limit), meter);
        }
        cells.into_iter().max_by_key(|&cell| {
            let length = match status(self, cell, limit) {
                Some(Status::Proved(moves)) => moves,
                _ => 0,
            };
            (
                length,
                Some(cell) == longest_lasting,
                self.duel.ordering_score(cell),
            )
        })
    }
}
