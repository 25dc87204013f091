//! Going through a round, one board at a time. `replay`, `review` and `retry` are three ways in.

use std::io;

use board::Board;
use engine::{Limits, Review};
use game::Screen;
use player::{Action, Command};
use square::{Mark, Place};

use crate::coach::remark::mistake_at;
use crate::coach::retry::Task;
use crate::coach::{Coach, Diagram, conversation, present};
use crate::typing::{Part, plain_letters};
use crate::usage::{BOARD, HELP, HINT, REPLAY, RESIGN, RETRY, REVIEW};

const HELP_IN_A_REPLAY: &str = "Enter goes on, and back goes back. Or type a move's number, first, last, or mistake for the next turning point. retry lets you try another move here, more gives the figures, and stop ends this.";
const HELP_IN_A_TRY: &str = "Type a move. Or hint says where to look, resign gives the answer, skip goes on, and stop ends this.";

/// Where a replay begins, and where Enter takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way<'a> {
    /// To every move.
    Replay,
    /// To each turning point.
    Review,
    /// To each mistake of these seats, to ask for a better move.
    Retry(&'a [Mark]),
}

/// A round that is being gone through.
pub struct Replay<'a> {
    /// Who speaks.
    pub coach: &'a Coach,
    /// The round, as it was left.
    pub end: &'a Board,
    /// What was found out about it.
    pub review: &'a Review,
    /// The way in.
    pub way: Way<'a>,
    /// For judging one try at a better move.
    pub limits: Limits,
}

/// What comes after one board.
enum Then {
    /// The board after so many moves.
    GoTo(usize),
    Stop,
    /// Something for the game itself was typed.
    Run(Action),
}

impl Replay<'_> {
    /// Returns anything that was typed for the game itself. A pipe gets all at once, but for a retry.
    pub fn run(&self, screen: &mut Screen) -> io::Result<Option<Action>> {
        let is_stepped = screen.is_terminal() || matches!(self.way, Way::Retry(_));
        if self.way == Way::Review && !is_stepped {
            return present(self.coach.full_review(self.end, self.review), screen).map(|()| None);
        }
        let mut then = self.after(0);
        if let Then::Stop = then {
            screen.console().say(&match self.way {
                Way::Retry(_) => {
                    "There is no mistake to try again: none was found in this round.".to_owned()
                }
                Way::Replay | Way::Review => self.coach.nothing_to_point_out(self.end, self.review),
            })?;
        }
        let mut board = self.end.clone();
        while let Then::GoTo(number) = then {
            while board.moves().len() > number && board.take_back().is_some() {}
            self.end.moves()[board.moves().len()..number]
                .iter()
                .for_each(|&it| _ = board.play(it));
            then = match self.way {
                Way::Retry(_) => self
                    .try_again(&board, None, screen)?
                    .unwrap_or_else(|| self.after(number)),
                Way::Replay | Way::Review => {
                    self.show(&board, screen)?;
                    if is_stepped {
                        self.wait_at(&board, screen)?
                    } else {
                        self.after(number)
                    }
                }
            };
        }
        Ok(if let Then::Run(action) = then {
            Some(action)
        } else {
            None
        })
    }

    /// Where Enter leads from the move with this `number`.
    fn after(&self, number: usize) -> Then {
        let mut later = self
            .review
            .criticisms
            .iter()
            .filter(|it| it.number > number);
        let next = match self.way {
            Way::Replay => Some(number + 1).filter(|it| *it <= self.end.moves().len()),
            Way::Review => later.next().map(|it| it.number),
            Way::Retry(seats) => later
                .find(|it| seats.contains(&it.position.turn()))
                .map(|it| it.number),
        };
        next.map_or(Then::Stop, Then::GoTo)
    }

    fn show(&self, board: &Board, screen: &mut Screen) -> io::Result<()> {
        let (number, all, points) = (
            board.moves().len(),
            self.end.moves().len(),
            &self.review.criticisms,
        );
        let mover = self.coach.name(
            board
                .rules()
                .mark_after(board.starter(), number.saturating_sub(1)),
        );
        let heading = format!("Move {number} of {all}, by {mover}");
        screen.console().say("")?;
        screen.console().say(&match (
            points.iter().position(|it| it.number == number),
            points.len(),
        ) {
            _ if number == 0 => "The start of the round.".to_owned(),
            (None, _) => format!("{heading}."),
            (Some(_), 1) => format!("{heading}, is the turning point."),
            (Some(index), all) => format!("{heading}, is turning point {} of {all}.", index + 1),
        })?;
        present(self.coach.remark(board, self.review), screen)
    }

    fn wait_at(&self, board: &Board, screen: &mut Screen) -> io::Result<Then> {
        let (number, all) = (board.moves().len(), self.end.moves().len());
        let prompt = match (self.after(number), self.way) {
            (Then::GoTo(_), Way::Replay) => {
                "Press Enter for the next move, or type back, retry, help or stop: "
            }
            (Then::GoTo(_), _) => "Press Enter for the next, or type back, retry, help or stop: ",
            _ => "Press Enter to finish, or type back, retry or help: ",
        };
        while let Some(line) = screen.console().ask(prompt)? {
            let plain = plain_letters(&line);
            let words = match (plain.as_str(), plain.trim_start_matches("move ").parse()) {
                ("" | "next" | "n" | "skip", _) => return Ok(self.after(number)),
                ("stop" | "done", _) => return Ok(Then::Stop),
                ("back" | "b" | "previous" | "undo", _) if number == 0 => {
                    "This is the start.".to_owned()
                }
                ("back" | "b" | "previous" | "undo", _) => return Ok(Then::GoTo(number - 1)),
                ("first", _) => return Ok(Then::GoTo(1)),
                ("last", _) => return Ok(Then::GoTo(all)),
                (_, Ok(wanted)) if wanted <= all => return Ok(Then::GoTo(wanted)),
                (_, Ok(_)) => format!("Sorry, this round has {all} moves."),
                ("mistake", _) => match self.review.criticisms.iter().find(|it| it.number > number)
                {
                    Some(mistake) => return Ok(Then::GoTo(mistake.number)),
                    None => "No later move is a turning point.".to_owned(),
                },
                ("more" | "m" | "why", _) => {
                    let mistake =
                        mistake_at(number, self.review).map(|it| self.coach.illustrate(it));
                    present(
                        [
                            mistake.unwrap_or_default(),
                            self.coach.summing_up(self.end, self.review),
                        ]
                        .concat(),
                        screen,
                    )?;
                    self.coach.list_moves(self.end)
                }
                _ => match self.coach.typing.read_action(&line, board) {
                    Ok(Action::Command(command)) if command.word() == RETRY.word() => {
                        return self.retry(board, None, screen);
                    }
                    Ok(Action::Command(command)) => {
                        match self.answer(&command, board, HELP_IN_A_REPLAY, screen)? {
                            Some(then) => return Ok(then),
                            None => continue,
                        }
                    }
                    Ok(Action::Play(place)) => return self.retry(board, Some(place), screen),
                    Ok(_) | Err(_) => HELP_IN_A_REPLAY.to_owned(),
                },
            };
            screen.console().say(&words)?;
        }
        Ok(Then::Run(Action::Quit))
    }

    /// A try from within a replay, which then goes on.
    fn retry(&self, board: &Board, first: Option<Place>, screen: &mut Screen) -> io::Result<Then> {
        match self.try_again(board, first, screen)? {
            Some(then) => Ok(then),
            None => self.wait_at(board, screen),
        }
    }

    /// Asks for a move in the place of the last of `board`, or at the start, of the first. `first`
    /// is one that has been typed already. `None` once that is done with.
    fn try_again(
        &self,
        board: &Board,
        mut first: Option<Place>,
        screen: &mut Screen,
    ) -> io::Result<Option<Then>> {
        let (coach, number) = (self.coach, board.moves().len().max(1));
        screen.console().working("Looking at the position");
        let Some(task) = Task::of(number, self.end, self.review, self.limits) else {
            return Ok(None);
        };
        if first.is_none() {
            screen.console().say("")?;
            screen.console().say(&coach.set_task(&task))?;
            conversation::draw(Diagram::of(&task.position), screen)?;
        }
        let prompt = format!(
            "{}, choose a better move: ",
            coach.name(task.position.turn())
        );
        loop {
            let action = match first.take() {
                Some(place) => Ok(Action::Play(place)),
                None => match screen
                    .console()
                    .ask(&prompt)?
                    .map(|line| (plain_letters(&line), line))
                {
                    None => Ok(Action::Quit),
                    Some((plain, line)) => match plain.as_str() {
                        "" => continue,
                        "next" | "skip" | "back" => return Ok(None),
                        "stop" | "done" => return Ok(Some(Then::Stop)),
                        _ => coach.typing.read_action(&line, &task.position),
                    },
                },
            };
            let (words, is_done) = match action {
                Ok(Action::Play(place)) => coach.answer_to(place, &task, self.limits, screen),
                Ok(Action::Command(it)) if it.word() == RESIGN.word() => {
                    (coach.give_answer(&task), true)
                }
                Ok(Action::Command(it)) if it.word() == HINT.word() => (
                    format!("Hint: {}", coach.where_to_look(&task.position, task.best)),
                    false,
                ),
                Ok(Action::Command(command)) => {
                    match self.answer(&command, &task.position, HELP_IN_A_TRY, screen)? {
                        None => continue,
                        then => return Ok(then),
                    }
                }
                Ok(action) => return Ok(Some(Then::Run(action))),
                Err(cause) => (format!("Sorry, {cause}."), false),
            };
            screen.console().say(&words)?;
            if is_done {
                return Ok(None);
            }
        }
    }

    /// Carries out a `command` that only asks about `board`. Any other is for the game.
    fn answer(
        &self,
        command: &Command,
        board: &Board,
        help: &str,
        screen: &mut Screen,
    ) -> io::Result<Option<Then>> {
        let gets_help = [HELP, HINT, REPLAY, RETRY, REVIEW]
            .map(|it| it.word())
            .contains(&command.word());
        match Part::asked_for_by(command) {
            Some(part) => screen.console().say(&self.coach.read_out(board, part))?,
            None if command.word() == BOARD.word() => {
                conversation::draw(Diagram::of(board), screen)?
            }
            None if gets_help => screen.console().say(help)?,
            None => return Ok(Some(Then::Run(Action::Command(command.clone())))),
        }
        Ok(None)
    }
}
