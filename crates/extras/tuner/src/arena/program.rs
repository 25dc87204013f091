//! Another program, spoken to by the Gomocup protocol.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use board::Board;
use engine::Dice;
use square::Place;

use super::mover::{Limit, Mover};
use super::process::{GRACE, Process};

/// The memory that a program is told it has. With much more, some overstep their time
/// while they clear it.
const MEMORY: usize = 64 << 20;

/// The wait for a program to start, or to search a number of positions.
const LONG_WAIT: Duration = Duration::from_secs(60);

/// It is asked whether it is listening up to so many times, so far apart.
const CALLS: (usize, Duration) = (40, Duration::from_millis(5));

/// A running program, which plays one game.
pub struct Program {
    process: Process,
    timeout: Duration,
    /// Whether it has been given the board. From then on it hears only the
    /// last move, and so may keep what it has worked out.
    has_board: bool,
}

impl Program {
    pub fn start(path: &Path, limit: Limit, board: &Board) -> Result<Program> {
        let mut process = Process::start(&mut Command::new(path))?;
        let (limit, timeout) = match limit {
            Limit::Time(time) => (format!("timeout_turn {}", time.as_millis()), time + GRACE),
            Limit::Nodes(nodes) => (format!("max_node {nodes}"), LONG_WAIT),
        };
        // Some programs clear their tables on hearing of the memory. Waiting for
        // the reply to `START` keeps that out of their first move's time.
        let start = match (board.size().width(), board.size().height()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        };
        process.say(&format!("INFO max_memory {MEMORY}\n{start}"))?;
        let reply = process.read_line(LONG_WAIT, is_a_reply)?;
        ensure!(reply == "OK", "{} said {reply:?}", path.display());
        process.say(&format!("INFO {limit}\nINFO timeout_match 0"))?;
        Ok(Program {
            process,
            timeout,
            has_board: false,
        })
    }
}

fn is_about_itself(line: &str) -> bool {
    line.starts_with("name=")
}

fn is_a_reply(line: &str) -> bool {
    let is_chatter = line.starts_with("MESSAGE") || line.starts_with("DEBUG");
    !(line.is_empty() || is_chatter || is_about_itself(line))
}

impl Mover for Program {
    /// Some programs print their move before they listen again, and drop a command that
    /// comes in between. One that has answered `ABOUT` is listening.
    fn get_ready(&mut self) {
        for _ in 0..CALLS.0 {
            let process = &mut self.process;
            if process.say("ABOUT").is_err() || process.read_line(CALLS.1, is_about_itself).is_ok()
            {
                return;
            }
        }
    }

    fn choose(&mut self, board: &Board, _dice: &mut Dice) -> Result<Place> {
        let question = match board.moves().last() {
            Some(Place { x, y }) if self.has_board => format!("TURN {x},{y}"),
            _ => {
                let stone = |&place: &Place| {
                    let is_own = board.mark_at(place) == Some(board.turn());
                    format!("{},{},{}\n", place.x, place.y, if is_own { 1 } else { 2 })
                };
                let stones: String = board.moves().iter().map(stone).collect();
                format!("BOARD\n{stones}DONE")
            }
        };
        self.has_board = true;
        self.process.say(&question)?;
        let reply = self.process.read_line(self.timeout, is_a_reply)?;
        let square = |(x, y): (&str, &str)| Some(Place::new(x.parse().ok()?, y.parse().ok()?));
        let place = reply.split_once(',').and_then(square);
        place.with_context(|| format!("the program said {reply:?}, which is not a move"))
    }
}
