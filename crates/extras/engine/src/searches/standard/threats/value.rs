//! Who wins, when it is not known which side to ask about.

use super::search::{ProofSearch, Task};
use super::status::{Numbers, Status};
use crate::base::{Limit, Meter, Moves, Spent};

/// One side's attack goes on until it looks this many times as costly as the other's.
const SWITCH_FACTOR: u64 = 4;

impl ProofSearch<'_> {
    /// Works on whichever of `seats` seems nearer to a proved win. On success
    /// that seat is left as the attacker. `None` if none of them can win.
    pub(super) fn find_winner(
        &mut self,
        seats: &[usize],
        meter: &mut Meter,
    ) -> Result<Option<Moves>, Spent> {
        // Each seat that may still win, after its proof number.
        let mut hopeful: Vec<(u64, usize)> = seats.iter().rev().map(|&seat| (0, seat)).collect();
        while let Some((_, seat)) = hopeful.pop() {
            self.attacker = seat;
            let mut task = Task::settle(Limit::NONE);
            if let Some(&(other, _)) = hopeful.last() {
                task.thresholds.proof = SWITCH_FACTOR * other + 1;
            }
            let status = match self.table.status(self.key(), task.limit) {
                Some(Status::Open(_)) | None => self.visit(task, meter)?,
                Some(settled) => settled,
            };
            match status {
                Status::Proved(moves) => return Ok(Some(moves)),
                Status::Disproved => {}
                Status::Open(Numbers { proof, .. }) => hopeful.insert(0, (proof, seat)),
            }
            meter.spend(1)?;
        }
        Ok(None)
    }
}
