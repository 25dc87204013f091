//! Another program, spoken to by CodinGame's protocol for tic-tac-toe.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use board::Board;
use engine::Dice;
use square::Place;

use crate::arena::{GRACE, Mover, Process};

/// A running program, which plays one game.
pub struct Program {
    process: Process,
    timeout: Duration,
}

impl Program {
    /// Starts it for its first turn, on `board`. It will be sent the last move. Any
    /// before that are in its environment, as `tictactoe --program` puts them there.
    pub fn start(path: &Path, time: Duration, board: &Board) -> Result<Program> {
        let earlier = board
            .moves()
            .split_last()
            .map_or(&[][..], |(_, earlier)| earlier);
        let names: Vec<String> = earlier.iter().map(Place::to_string).collect();
        let mut command = Command::new(path);
        command
            .env("TICTACTOE_SIZE", board.size().to_string())
            .env("TICTACTOE_WIN", board.rules().win().to_string())
            .env("TICTACTOE_VARIANT", board.variant().name())
            .env("TICTACTOE_MOVES", names.join(" "));
        Ok(Program {
            process: Process::start(&mut command)?,
            timeout: time + GRACE,
        })
    }
}

impl Mover for Program {
    fn choose(&mut self, board: &Board, _dice: &mut Dice) -> Result<Place> {
        let line = |place: &Place| format!("{} {}", place.y, place.x);
        let last = board.moves().last().map_or("-1 -1".to_owned(), line);
        let legal: Vec<String> = board.legal_moves().iter().map(line).collect();
        let turn = format!("{last}\n{}\n{}", legal.len(), legal.join("\n"));
        self.process.say(&turn)?;

        let reply = self.process.read_line(self.timeout, |_| true)?;
        let mut numbers = reply.split_whitespace().map(|word| word.parse().ok());
        let (row, column) = (numbers.next().flatten(), numbers.next().flatten());
        let place = column.zip(row).map(|(x, y)| Place::new(x, y));
        place.with_context(|| format!("it said {reply:?}, which is not a move"))
    }
}
