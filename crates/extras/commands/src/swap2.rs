//! The conversation of the opening swap2, which takes the place of the loop's first turns.

use std::io;

use game::{Announcer, Event, Extension, Next, Session};
use player::{Action, Budget, Notation};
use seats::swap2::{Colour, Decision, Stones, Swap2, Task};
use square::Mark;

use crate::typing::plain_letters;
use crate::undo::History;
use crate::usage::HINT;

const RULE: &str = "Each round opens by swap2: one of you puts down three stones, and the other takes a colour, or adds two stones and hands that choice back.";

pub(crate) struct Opening {
    history: History,
    budget: Budget,
}

/// What comes of asking a person.
enum Answer {
    Decided(Decision),
    Instead(Next),
}

impl Extension for Opening {
    fn notice(&mut self, event: Event, session: &mut Session) -> io::Result<()> {
        match (event, Swap2::of(session.current())) {
            (Event::Greeted, Some(_)) if session.current().has_person() => {
                _ = session.announce(|_| RULE.to_owned())?
            }
            (Event::NewRound(_), Some(opening)) => session.change(|it| opening.attach(it))?,
            _ => {}
        }
        Ok(())
    }

    fn intercept(&mut self, session: &mut Session) -> io::Result<Option<Next>> {
        let current = session.current();
        let (Some(opening), Some((seat, task))) = (Swap2::of(current), Swap2::due(current)) else {
            return Ok(None);
        };
        // What `undo` took back on its way into the opening was played under another choice.
        self.history.note_step(current);
        if current.board().starter() != opening.opener {
            session.change(|it| opening.attach(it))?;
            return Ok(Some(Next::Ask));
        }
        let answer = if current.people().contains(&seat) {
            self.ask(seat, task, session)?
        } else {
            self.think(seat, task, session)
        };
        let decision = match answer {
            Answer::Decided(decision) => decision,
            Answer::Instead(next) => return Ok(Some(next)),
        };
        session.announce(|it| news(&decision, seat, it))?;
        session.change(|it| Swap2::apply(&decision, it))?;
        Ok(Some(Next::Ask))
    }
}

impl Opening {
    pub(crate) fn new(history: History, budget: Budget) -> Opening {
        Opening { history, budget }
    }

    fn think(&self, seat: Mark, task: Task, session: &mut Session) -> Answer {
        let (screen, current) = session.screen();
        let held = &current.table()[seat];
        screen.console().working(&format!("{held} is thinking"));
        Answer::Decided(task.decided_by(held, current.board(), self.budget, &mut current.dice()))
    }

    fn ask(&self, seat: Mark, task: Task, session: &mut Session) -> io::Result<Answer> {
        session.turn_to(seat);
        let words = Vec::from_iter(session.commands().iter().map(|usage| usage.word()));
        let (screen, current) = session.screen();
        let (board, name) = (current.board(), &crate::table_at(screen, current)[seat]);
        // The loop draws the board only when it is a person's stone that comes next.
        if !current.awaits_person() {
            crate::draw_unless_quiet(board, screen)?;
        }
        let (typing, console) = (crate::typing_at(screen, board), screen.console());
        let black = &current.table()[board.starter()].marker;
        let prompt = match task {
            Task::Place(_) => format!(
                "{name}, put down a {} stone: ",
                Colour::after(board.moves().len())
            ),
            Task::Choose(Stones::Three) => format!("{name}, choose black, white or two: "),
            Task::Choose(Stones::Five) => format!("{name}, choose black or white: "),
        };
        if let Task::Choose(_) = task {
            console.say(&format!(
                "The black stones are drawn as {black}'s for now. White moves next."
            ))?;
        }
        while let Some(line) = console.ask(&prompt)? {
            let cause = match (
                choice(&line, task),
                typing.read_command(&line, &words),
                task,
            ) {
                (Some(decision), _, _) => return Ok(Answer::Decided(decision)),
                _ if line.trim().is_empty() => continue,
                (_, Ok(Some(command)), _) if command.word() == HINT.word() => {
                    console.say(advice(task))?;
                    continue;
                }
                (_, Ok(Some(command)), _) => {
                    return Ok(Answer::Instead(Next::Act(Action::Command(command))));
                }
                (_, Err(cause), _) => cause,
                (_, _, Task::Choose(_)) => "the colours have still to be chosen".to_owned(),
                (_, _, Task::Place(_)) => match typing.read(&line, board) {
                    Ok(place) => match board.check_move(place) {
                        Ok(()) => return Ok(Answer::Decided(Decision::Place(vec![place]))),
                        Err(error) => typing.why_refused(&error, board),
                    },
                    Err(cause) => cause,
                },
            };
            console.refuse(&cause)?;
        }
        Ok(Answer::Instead(Next::Act(Action::Quit)))
    }
}

fn choice(line: &str, task: Task) -> Option<Decision> {
    match (plain_letters(line).trim().trim_end_matches('.'), task) {
        ("black" | "b", Task::Choose(_)) => Some(Decision::Take(Colour::Black)),
        ("white" | "w", Task::Choose(_)) => Some(Decision::Take(Colour::White)),
        ("two" | "2", Task::Choose(Stones::Three)) => Some(Decision::Two),
        _ => None,
    }
}

fn advice(task: Task) -> &'static str {
    match task {
        Task::Place(_) => {
            "Hint: your rival takes the better side, so make them even. Black stones that are apart, or near an edge, are weaker."
        }
        Task::Choose(_) => {
            "Hint: black stones that work together, with room all round, are worth more than White's move."
        }
    }
}

/// It is told before the board changes.
fn news(decision: &Decision, seat: Mark, announcer: &Announcer) -> String {
    let (name, board) = (announcer.name(seat), announcer.current.board());
    match decision {
        Decision::Place(stones) => {
            let stones = stones
                .iter()
                .zip(board.moves().len()..)
                .map(|(&place, made)| {
                    format!(
                        "{} at {}",
                        Colour::after(made),
                        announcer.notation.label(place, board)
                    )
                });
            format!("{name} puts down {}.", Vec::from_iter(stones).join(", "))
        }
        Decision::Forfeit(_) => format!("{name} cannot go on with the opening."),
        Decision::Take(colour) => format!("{name} takes {colour}."),
        Decision::Two => format!("{name} will put down two more stones, and leave the choice."),
    }
}
