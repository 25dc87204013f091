//! The manager's side of Gomocup's protocol, in which a program is called a *brain*.

use std::time::{Duration, Instant};

use board::Board;
use square::{Mark, Place};
use variants::{Known, RenjuBoard, RulesExt};

use crate::program::dialogue::{Dialogue, START_UP};
use crate::program::fault::Fault;
use crate::program::process::{Clock, Process};
use crate::swap2::{Colour, Decision, Stones, Task};

/// A brain is told its limit and may use all of it, so this is allowed for the pipes.
const TOLERANCE: Duration = Duration::from_millis(250);

/// How long it has to clear up after `END`.
const FAREWELL: Duration = Duration::from_secs(1);

/// Some brains give their move before they listen again, and drop a command that comes in
/// between. For this long after a move, they are first asked `ABOUT` until they answer.
const DEAF_SPELL: Duration = Duration::from_millis(200);
const BETWEEN_CALLS: Duration = Duration::from_millis(5);

/// What the protocol calls a match with no limit on its time.
const UNLIMITED: i32 = i32::MAX;

pub(crate) struct Gomocup {
    limit: Duration,
    is_started: bool,
    /// The moves up to its own last one. `None` until it has been given a board.
    known: Option<Vec<Place>>,
    /// The stones of its last `SWAP2BOARD`, and any that it answered with and has still to put down.
    opening: Option<(Vec<Place>, Vec<Place>)>,
    /// When it last gave a move, if it has.
    moved: Option<Instant>,
    /// False once it has let a whole spell go by with no answer to `ABOUT`.
    answers_calls: bool,
    /// How many answers to `ABOUT` may yet come.
    calls_out: usize,
}

impl Gomocup {
    pub(crate) fn new(limit: Duration) -> Gomocup {
        Gomocup {
            limit,
            is_started: false,
            known: None,
            opening: None,
            moved: None,
            answers_calls: true,
            calls_out: 0,
        }
    }

    fn start(&mut self, process: &mut Process, board: &Board) -> Result<(), Fault> {
        let (width, height) = (board.size().width(), board.size().height());
        match width == height {
            true => send(process, &format!("START {width}")),
            false => send(process, &format!("RECTSTART {width},{height}")),
        }?;
        let not_a_brain = |fault| Fault::SpeaksCodinGame(Box::new(fault));
        let reply = reply(process, &mut Clock::new(self.limit, START_UP)).map_err(not_a_brain)?;
        match keyword(&reply).as_str() {
            "OK" => {}
            "ERROR" | "UNKNOWN" => return Err(Fault::malformed(&reply, "OK")),
            _ => return Err(not_a_brain(Fault::malformed(&reply, "OK"))),
        }
        let rule = match board.rules().known() {
            Some(Known::Exact) => 1,
            Some(Known::Renju) => 4,
            _ => 0,
        };
        let turn = self.limit.as_millis().min(UNLIMITED as u128);
        send(
            process,
            &format!("INFO timeout_turn {turn}\nINFO timeout_match 0\nINFO rule {rule}"),
        )
    }

    fn wait_until_listening(&mut self, process: &mut Process) -> Result<(), Fault> {
        let mut calls = 0;
        while self.answers_calls && self.moved.is_some_and(|it| it.elapsed() < DEAF_SPELL) {
            send(process, "ABOUT")?;
            if reply(process, &mut Clock::new(BETWEEN_CALLS, Duration::ZERO)).is_ok() {
                self.calls_out += calls;
                return Ok(());
            }
            calls += 1;
        }
        self.calls_out += calls;
        self.answers_calls &= BETWEEN_CALLS * calls as u32 * 2 < DEAF_SPELL;
        Ok(())
    }

    /// Sends `question`, and returns the line with its move or its part in the opening.
    fn answer(&mut self, process: &mut Process, question: &str) -> Result<String, Fault> {
        send(process, &format!("INFO time_left {UNLIMITED}\n{question}"))?;
        let extra = if self.moved.is_none() {
            START_UP
        } else {
            TOLERANCE
        };
        let clock = &mut Clock::new(self.limit, extra);
        loop {
            let line = reply(process, clock)?;
            match keyword(&line).as_str() {
                "SUGGEST" => {
                    let place = only_square(&line["SUGGEST".len()..])?;
                    send(process, &format!("PLAY {}", name(&place)))?;
                }
                word if self.calls_out > 0
                    && word != "SWAP"
                    && word != "ERROR"
                    && squares(&line).is_none() =>
                {
                    self.calls_out -= 1;
                }
                _ => {
                    self.moved = Some(Instant::now());
                    return Ok(line);
                }
            }
        }
    }

    /// The stones that it has already named, if they are for `board`.
    fn promised(&mut self, board: &Board) -> Option<Vec<Place>> {
        let (before, stones) = self.opening.as_mut()?;
        (before == board.moves() && !stones.is_empty()).then(|| std::mem::take(stones))
    }
}

impl Dialogue for Gomocup {
    fn can_reach(&self, board: &Board) -> bool {
        match (&self.known, &self.opening) {
            (Some(known), _) => board
                .moves()
                .split_last()
                .is_some_and(|(_, rest)| rest == known),
            (None, Some((before, _))) => {
                board.moves().starts_with(before) && board.moves().len() >= Stones::Three as usize
            }
            (None, None) => true,
        }
    }

    fn catch_up(&mut self, process: &mut Process, board: &Board) -> Result<bool, Fault> {
        if !std::mem::replace(&mut self.is_started, true) {
            self.start(process, board)?;
        }
        self.wait_until_listening(process).map(|()| true)
    }

    fn ask(&mut self, process: &mut Process, board: &Board) -> Result<Place, Fault> {
        if let Some(&[place]) = self.promised(board).as_deref() {
            return Ok(place);
        }
        let question = match board.moves().last() {
            Some(last) if self.known.is_some() => format!("TURN {}", name(last)),
            None if board.set_up_marks().is_empty() => "BEGIN".to_owned(),
            _ => format!("BOARD\n{}DONE", String::from_iter(stones(board))),
        };
        let line = self.answer(process, &question)?;
        let place = Fault::unless_legal(only_square(&line)?, &line, board)?;
        self.known = Some([board.moves(), &[place]].concat());
        Ok(place)
    }

    fn open(
        &mut self,
        process: &mut Process,
        task: Task,
        board: &Board,
    ) -> Result<Option<Decision>, Fault> {
        if let Task::Place(count) = task
            && !board.moves().is_empty()
        {
            return Ok(self
                .promised(board)
                .filter(|it| it.len() == count)
                .map(Decision::Place));
        }
        let listed = String::from_iter(board.moves().iter().map(|it| name(it) + "\n"));
        let line = self.answer(process, &format!("SWAP2BOARD\n{listed}DONE"))?;
        let (places, mut after) = (squares(&line).unwrap_or_default(), board.clone());
        for &place in &places {
            _ = after.play(Fault::unless_legal(place, &line, &after)?);
        }
        let (decision, promised) = match (task, places.len()) {
            (Task::Place(_), 3) => (Decision::Place(places), Vec::new()),
            (Task::Choose(_), _) if keyword(&line) == "SWAP" => {
                (Decision::Take(Colour::Black), places)
            }
            (Task::Choose(_), 1) => (Decision::Take(Colour::White), places),
            (Task::Choose(Stones::Three), 2) => (Decision::Two, places),
            _ => return Err(Fault::malformed(&line, "an answer to SWAP2BOARD")),
        };
        (self.known, self.opening) = (None, Some((board.moves().to_vec(), promised)));
        Ok(Some(decision))
    }

    fn part(&mut self, process: &mut Process) {
        if self
            .wait_until_listening(process)
            .and_then(|()| send(process, "END"))
            .is_ok()
        {
            let clock = &mut Clock::new(FAREWELL, Duration::ZERO);
            while process.receive(clock).is_ok() {}
        }
    }
}

fn send(process: &mut Process, lines: &str) -> Result<(), Fault> {
    process.send(String::from_iter(
        lines.lines().flat_map(|line| [line, "\r\n"]),
    ))
}

/// The next line that is more than talk.
fn reply(process: &mut Process, clock: &mut Clock) -> Result<String, Fault> {
    loop {
        let line = process.receive(clock)?;
        if !["", "MESSAGE", "DEBUG"].contains(&keyword(&line).as_str()) {
            return Ok(line.trim().to_owned());
        }
    }
}

fn keyword(line: &str) -> String {
    let first = line.split_whitespace().next().unwrap_or_default();
    first.trim_end_matches(':').to_ascii_uppercase()
}

/// The lines of `BOARD`, in the order of play. Of stones that were set up, Black's come first.
fn stones(board: &Board) -> impl Iterator<Item = String> {
    let mut set_up: Vec<(Place, Mark)> = board.set_up_marks().to_vec();
    set_up.sort_by_key(|(_, mark)| *mark != board.black());
    let places = set_up.into_iter().map(|(place, _)| place);
    places.chain(board.moves().iter().copied()).map(|place| {
        let is_own = board.mark_at(place) == Some(board.turn());
        format!("{},{}\n", name(&place), if is_own { 1 } else { 2 })
    })
}

fn name(place: &Place) -> String {
    format!("{},{}", place.x, place.y)
}

/// `7,7`, `7, 7` or `7,7 8,7`.
fn squares(line: &str) -> Option<Vec<Place>> {
    let tidy = Vec::from_iter(line.split(',').map(str::trim)).join(",");
    let square = |word: &str| {
        let (x, y) = word.split_once(',')?;
        Some(Place::new(x.parse().ok()?, y.parse().ok()?))
    };
    tidy.split_whitespace().map(square).collect()
}

fn only_square(line: &str) -> Result<Place, Fault> {
    match squares(line).as_deref() {
        Some(&[place]) => Ok(place),
        _ => Err(Fault::malformed(line, "X,Y")),
    }
}
