//! What a protocol does for a [`Program`](super::Program).

use std::time::Duration;

use board::Board;
use square::Place;

use crate::program::fault::Fault;
use crate::program::process::Process;
use crate::swap2::{Decision, Task};

/// A program's first answer in a round has this much more time, for starting.
pub(crate) const START_UP: Duration = Duration::from_secs(2);

/// One round's talk with one process.
pub(crate) trait Dialogue {
    /// Whether the program can be brought up to `board` from what it has been told.
    fn can_reach(&self, board: &Board) -> bool;

    /// Tells it all that comes before its turn on `board`. False if it will not be told.
    fn catch_up(&mut self, process: &mut Process, board: &Board) -> Result<bool, Fault>;

    /// Its move on `board`, which is legal.
    fn ask(&mut self, process: &mut Process, board: &Board) -> Result<Place, Fault>;

    /// Its part in swap2; `None` if the protocol has no way to ask for that.
    fn open(
        &mut self,
        _process: &mut Process,
        _task: Task,
        _board: &Board,
    ) -> Result<Option<Decision>, Fault> {
        Ok(None)
    }

    /// Lets it end in its own way.
    fn part(&mut self, _process: &mut Process) {}
}
