//! CodinGame's protocol: the rival's last move and the legal ones, and then a move.

use std::time::Duration;

use board::Board;
use square::Place;
use variants::RenjuBoard;

use crate::program::dialogue::{Dialogue, START_UP};
use crate::program::fault::Fault;
use crate::program::process::{Clock, Process};

/// How long a program that is late is watched for an answer that it has not flushed.
const LINGER: Duration = Duration::from_millis(150);

/// What a program finds in its environment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    /// As `--size` takes it.
    Size,
    /// As `--win` takes it.
    Win,
    /// As `--variant` takes it.
    Variant,
    /// The names of any moves before the first one that it is sent. We send it every one.
    Moves,
    /// Any marks that were set up, as `--position` takes them. X moved first from there.
    Position,
}

impl Variable {
    /// Its name in the environment.
    pub fn name(self) -> &'static str {
        match self {
            Variable::Size => "TICTACTOE_SIZE",
            Variable::Win => "TICTACTOE_WIN",
            Variable::Variant => "TICTACTOE_VARIANT",
            Variable::Moves => "TICTACTOE_MOVES",
            Variable::Position => "TICTACTOE_POSITION",
        }
    }
}

pub(crate) fn environment(board: &Board) -> Vec<(&'static str, String)> {
    let rules = board.rules();
    let values = [
        (Variable::Size, rules.size().to_string()),
        (Variable::Win, rules.win().to_string()),
        (Variable::Variant, rules.variant().name().to_owned()),
        (Variable::Moves, String::new()),
        (Variable::Position, set_up(board)),
    ];
    values
        .map(|(variable, value)| (variable.name(), value))
        .into()
}

fn set_up(board: &Board) -> String {
    if board.set_up_marks().is_empty() {
        return String::new();
    }
    let mut rows = vec![vec!['.'; board.size().width()]; board.size().height()];
    for &(place, mark) in board.set_up_marks() {
        rows[place.y][place.x] = if mark == board.starter() { 'X' } else { 'O' };
    }
    Vec::from_iter(rows.iter().map(String::from_iter)).join("/")
}

pub(crate) struct CodinGame {
    limit: Duration,
    /// The moves up to its own last one.
    known: Vec<Place>,
}

impl CodinGame {
    pub(crate) fn new(limit: Duration) -> CodinGame {
        let known = Vec::new();
        CodinGame { limit, known }
    }

    /// Offers it these moves after those that are `made`. Returns its answer, and the square in that.
    fn offer(
        &mut self,
        process: &mut Process,
        made: &[Place],
        offered: &[Place],
    ) -> Result<(Place, String), Fault> {
        let line = |place: &Place| format!("{} {}\n", place.y, place.x);
        let last = made.last().map_or("-1 -1\n".to_owned(), line);
        let list = String::from_iter(offered.iter().map(line));
        process.send(format!("{last}{}\n{list}", offered.len()))?;

        let extra = if self.known.is_empty() {
            START_UP
        } else {
            Duration::ZERO
        };
        let answer = match process.receive(&mut Clock::new(self.limit, extra)) {
            Err(Fault::TooSlow(limit)) if is_unflushed(process) => Err(Fault::Unflushed(limit)),
            received => received,
        }?;
        let place = read_answer(&answer)?;
        self.known.extend(&made[self.known.len()..]);
        self.known.push(place);
        Ok((place, answer))
    }
}

impl Dialogue for CodinGame {
    fn can_reach(&self, board: &Board) -> bool {
        let is_its_turn = (board.moves().len() + self.known.len()) % 2 == 1;
        self.known.is_empty() || (board.moves().starts_with(&self.known) && is_its_turn)
    }

    /// Most programs keep a board of their own. So each of its past turns is played again,
    /// with only the move that was made on offer.
    fn catch_up(&mut self, process: &mut Process, board: &Board) -> Result<bool, Fault> {
        let moves = board.moves();
        let own = (self.known.len()..moves.len()).filter(|turn| turn % 2 == moves.len() % 2);
        for turn in own {
            if self.offer(process, &moves[..turn], &moves[turn..=turn])?.0 != moves[turn] {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn ask(&mut self, process: &mut Process, board: &Board) -> Result<Place, Fault> {
        let (mut legal, forbidden) = (board.legal_moves(), board.forbidden());
        if forbidden.len() < legal.len() {
            legal.retain(|place| !forbidden.contains(place));
        }
        legal.sort();
        let (place, answer) = self.offer(process, board.moves(), &legal)?;
        Fault::unless_legal(place, &answer, board)
    }
}

/// Whether a program that is late is silent until its input closes, and then answers at once.
fn is_unflushed(process: &mut Process) -> bool {
    let answers = |process: &mut Process| {
        process
            .receive(&mut Clock::new(LINGER, Duration::ZERO))
            .is_ok()
    };
    !answers(process) && {
        process.close_input();
        answers(process)
    }
}

/// `ROW COLUMN`, and then anything at all.
fn read_answer(line: &str) -> Result<Place, Fault> {
    if line.len() > text::MAX_LINE {
        return Err(Fault::Flood);
    }
    let mut words = line.split_whitespace();
    let first = words.next().unwrap_or_default();
    let column = words
        .next()
        .and_then(|word| word.split(|c: char| !c.is_ascii_digit()).next());
    if let (Ok(y), Some(Ok(x))) = (first.parse(), column.map(str::parse)) {
        return Ok(Place::new(x, y));
    }
    let fault = Fault::malformed(line, "ROW COLUMN");
    Err(
        match ["UNKNOWN", "ERROR", "OK", "MESSAGE"].contains(&first) {
            true => Fault::SpeaksGomocup(Box::new(fault)),
            false => fault,
        },
    )
}
