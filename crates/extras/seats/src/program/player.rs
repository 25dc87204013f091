use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::time::Duration;

use board::Board;
use player::{Action, Player, Turn};
use square::{Mark, Place};

use crate::Kind;
use crate::program::process::Process;
use crate::program::protocol::{self, Fault};

/// A seat that another program holds.
#[derive(Clone)]
pub struct Program {
    /// What to run, and then its arguments.
    command: Vec<String>,
    time_for_a_move: Duration,
    /// A player must be `Clone`, and a process cannot be. So the clones share one:
    /// `Rc` lets them all own it, and `RefCell` lets one at a time change it.
    running: Rc<RefCell<Option<Running>>>,
}

struct Running {
    process: Process,
    /// The position as the program believes it to be.
    known: Board,
}

impl Program {
    /// Starts `command` to play `seat` from `board`, so that one which cannot be
    /// started is found out before the game begins.
    pub fn start(
        command: Vec<String>,
        time_for_a_move: Duration,
        board: &Board,
        seat: Mark,
    ) -> io::Result<Program> {
        let mut known = board.clone();
        if board.turn() == seat {
            known.take_back(); // Its first turn will tell it of that move.
        }
        let running = Running::start(&command, known)?;
        Ok(Program {
            command,
            time_for_a_move,
            running: Rc::new(RefCell::new(Some(running))),
        })
    }

    fn ask(&self, board: &Board) -> Result<Place, Fault> {
        // Each turn tells the program of one move. If that would not bring it up to
        // date, there has been an `undo` or a new round, and it starts afresh.
        let mut before = board.clone();
        before.take_back();
        let mut slot = self.running.borrow_mut();
        slot.take_if(|running| running.known != before);
        let running = match slot.as_mut() {
            Some(running) => running,
            None => slot.insert(Running::start(&self.command, before)?),
        };

        let question = protocol::question(board);
        let line = running.process.ask(question, self.time_for_a_move)?;
        let place = protocol::read_answer(&line, board)?;
        running.known = board.clone();
        _ = running.known.play(place); // `read_answer` has checked it.
        Ok(place)
    }
}

impl Player for Program {
    fn choose(&mut self, turn: Turn) -> io::Result<Action> {
        turn.console.working(&format!("{} is thinking", turn.name));
        let fault = match self.ask(turn.board) {
            Ok(place) => return Ok(Action::Play(place)),
            Err(fault) => fault,
        };

        // An error would end the whole game. A faulty program loses only the round.
        turn.console
            .say(&format!("{} loses the round: {fault}.", turn.name))?;
        if let Some(running) = self.running.take() {
            for line in running.process.kill_and_read_errors() {
                turn.console.say(&format!("  stderr: {line}"))?;
            }
        }
        Ok(Action::Resign)
    }

    fn description(&self) -> Option<String> {
        Some(Kind::Program.to_string())
    }
}

impl Running {
    fn start(command: &[String], known: Board) -> io::Result<Running> {
        let process = Process::start(command, protocol::environment(&known))?;
        Ok(Running { process, known })
    }
}
