use std::any::Any;
use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::time::Duration;

use board::Board;
use game::Seat;
use player::{Action, Player, Turn};

use crate::Kind;
use crate::program::codingame::{CodinGame, environment};
use crate::program::dialogue::Dialogue;
use crate::program::fault::Fault;
use crate::program::gomocup::Gomocup;
use crate::program::process::Process;
use crate::program::{Launch, Log, Protocol};
use crate::swap2::{Decision, Task};

/// How many lines of its standard error are shown when it forfeits.
const LINES_SHOWN: usize = 40;

/// A seat that another program holds.
#[derive(Clone)]
pub struct Program {
    launch: Launch,
    time_for_a_move: Duration,
    log: Log,
    /// A player must be `Clone`, and a process cannot be. So the clones share one:
    /// `Rc` lets them all own it, and `RefCell` lets one at a time change it.
    state: Rc<RefCell<State>>,
}

#[derive(Default)]
struct State {
    running: Option<Running>,
    /// What went wrong in bringing it up to date, which it will lose by.
    fault: Option<Fault>,
    /// The end of its standard error, from when it last forfeited.
    errors: Vec<String>,
}

struct Running {
    /// `None` once it has been killed.
    process: Option<Process>,
    dialogue: Box<dyn Dialogue>,
    environment: Vec<(&'static str, String)>,
}

/// A program cannot join a round that is under way. That is no fault of its play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "it cannot join a round that is under way, as it does not keep to the list of moves that it is offered"
)]
pub struct IgnoresList;

impl Program {
    /// A seat for `launch`, which is started when it is first needed in each round.
    pub fn new(launch: Launch, time_for_a_move: Duration, log: Log) -> Program {
        Program {
            launch,
            time_for_a_move,
            log,
            state: Rc::default(),
        }
    }

    /// The program that holds `seat`, if one does.
    pub fn at(seat: &Seat) -> Option<&Program> {
        (seat.player.as_ref() as &dyn Any).downcast_ref()
    }

    /// What it runs.
    pub fn launch(&self) -> &Launch {
        &self.launch
    }

    /// Starts it now, to play on `board`, so that one which cannot be started is found out early.
    pub fn start(&self, board: &Board) -> io::Result<()> {
        self.state.borrow_mut().running = None;
        let environment = environment(board);
        let process = Process::start(&self.launch, &environment, self.log.clone())?;
        self.state.borrow_mut().running = Some(Running {
            process: Some(process),
            dialogue: match self.launch.protocol {
                Protocol::CodinGame => Box::new(CodinGame::new(self.time_for_a_move)),
                Protocol::Gomocup => Box::new(Gomocup::new(self.time_for_a_move)),
            },
            environment,
        });
        Ok(())
    }

    /// Readies it for its turn on `board`. After an `undo` or a new round it starts afresh.
    pub fn catch_up(&self, board: &Board) -> Result<(), IgnoresList> {
        if self.state.borrow().fault.is_some() {
            return Ok(());
        }
        let follows =
            |it: &Running| it.dialogue.can_reach(board) && it.environment == environment(board);
        let is_usable = self.state.borrow().running.as_ref().is_some_and(follows);
        let started = if is_usable {
            Ok(())
        } else {
            self.start(board).map_err(Fault::from)
        };
        match started
            .and_then(|()| self.talk(|dialogue, process| dialogue.catch_up(process, board)))
        {
            Ok(true) => {}
            Ok(false) => {
                self.state.borrow_mut().running = None;
                return Err(IgnoresList);
            }
            Err(fault) => self.state.borrow_mut().fault = Some(fault),
        }
        Ok(())
    }

    /// The last lines of its standard error, from when it last forfeited. They are safe to print.
    pub fn errors(&self) -> Vec<String> {
        self.state.borrow().errors.clone()
    }

    /// Its part in swap2; `None` if it cannot be asked for that.
    pub(crate) fn open(&self, task: Task, board: &Board) -> Option<Decision> {
        self.catch_up(board).ok()?;
        let decided = self.talk(|dialogue, process| dialogue.open(process, task, board));
        decided.unwrap_or_else(|fault| Some(Decision::Forfeit(self.stop_for(&fault))))
    }

    /// Does `work` with the running program, unless that is at fault already.
    fn talk<T>(
        &self,
        work: impl FnOnce(&mut dyn Dialogue, &mut Process) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let state = &mut *self.state.borrow_mut();
        match (state.fault.take(), &mut state.running) {
            (
                None,
                Some(Running {
                    process: Some(process),
                    dialogue,
                    ..
                }),
            ) => work(dialogue.as_mut(), process),
            (fault, _) => Err(fault.unwrap_or(Fault::Ended)),
        }
    }

    /// Kills it, and returns the cause in words.
    fn stop_for(&self, fault: &Fault) -> String {
        let state = &mut *self.state.borrow_mut();
        let process = state.running.take().and_then(|mut it| it.process.take());
        state.errors = process.map(Process::kill).unwrap_or_default();
        fault.to_string()
    }
}

impl Player for Program {
    fn choose(&mut self, turn: Turn) -> io::Result<Action> {
        turn.console.working(&format!("{} is thinking", turn.name));
        if let Err(cause) = self.catch_up(turn.board) {
            turn.console
                .say(&format!("{} has to stop: {cause}.", turn.name))?;
            return Ok(Action::Quit);
        }
        // An error would end the whole game. A faulty program loses only the round.
        let cause = match self.talk(|dialogue, process| dialogue.ask(process, turn.board)) {
            Ok(place) => return Ok(Action::Play(place)),
            Err(fault) => self.stop_for(&fault),
        };
        let errors = self.errors();
        for line in &errors[errors.len().saturating_sub(LINES_SHOWN)..] {
            turn.console.show(&format!("  stderr: {line}\n"))?;
        }
        Ok(Action::Forfeit(cause))
    }

    fn description(&self) -> Option<String> {
        Some(Kind::Program.to_string())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(mut process) = self.process.take() {
            self.dialogue.part(&mut process);
            process.kill(); // This waits for the last of its standard error to reach the log.
        }
    }
}
