//! The commands `new` and `draw`, and the questions between rounds.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use game::{Event, Extension, Next, Session, Step, StepError, Usage};
use player::{Action, Answer, Command};
use square::Mark;
use variants::{StillOpen, check_draw};

use crate::Options;
use crate::consent::{one_at_each_screen, others_agree};
use crate::new_match::{leave_for, same_players};
use crate::undo::History;
use crate::usage::{self, DRAW, NEW, REVIEW};

pub(crate) struct Rounds {
    history: History,
    options: Options,
    answers: Answers,
}

/// Who has said yes or no since the round ended. Its clones are all the same one,
/// since a command that is typed during a review has the question asked again.
#[derive(Clone, Default)]
pub(crate) struct Answers(Rc<RefCell<Vec<Mark>>>);

impl Answers {
    pub(crate) fn forget(&self) {
        self.0.borrow_mut().clear();
    }

    fn note(&self, person: Mark) {
        self.0.borrow_mut().push(person);
    }
}

impl Extension for Rounds {
    fn commands(&self) -> &[Usage] {
        &[NEW, DRAW]
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        let current = session.current();
        if command.word() == DRAW.word() {
            self.end_in_a_draw(session)
        } else if current.is_decided()
            && let Ok(next) = same_players(current.rules(), current, &self.options)
        {
            // There is no next round, so `new` can only mean a new match.
            leave_for(next, session)
        } else if current.round().is_over() || others_agree("begin the round again", session)? {
            Ok(Next::NewRound)
        } else {
            Ok(Next::Ask)
        }
    }

    fn notice(&mut self, event: Event, _session: &mut Session) -> io::Result<()> {
        if event == Event::RoundOver {
            self.answers.forget();
        }
        Ok(())
    }

    fn intercept(&mut self, session: &mut Session) -> io::Result<Option<Next>> {
        if session.current().is_decided() {
            self.offer_last_review(session)
        } else if session.current().is_finished() && session.current().has_person() {
            self.ask_everybody_to_play_again(session).map(Some)
        } else {
            Ok(None)
        }
    }
}

impl Rounds {
    pub(crate) fn new(history: History, answers: Answers, options: Options) -> Rounds {
        Rounds {
            history,
            options,
            answers,
        }
    }

    fn end_in_a_draw(&self, session: &mut Session) -> io::Result<Next> {
        if session.current().round().is_over() {
            return session.refuse(&StepError::Over.to_string());
        }
        let (screen, current) = session.screen();
        if let Err(still_open) = check_draw(current.board()) {
            let cause = match still_open {
                StillOpen::Line(line) => {
                    let line = crate::typing_at(screen, current.board())
                        .labels(line.places(), current.board());
                    format!("it is too soon for a draw: the line {line} can still be completed")
                }
                StillOpen::UnknownRules => still_open.to_string(),
            };
            return session.refuse(&cause);
        }
        _ = session.change(|current| current.apply(Step::Draw))?; // The round is not over.
        self.history.note_step(session.current());
        Ok(Next::Ask)
    }

    /// The loop would ask only the first person, and would not tell a no from `quit`.
    fn ask_everybody_to_play_again(&mut self, session: &mut Session) -> io::Result<Next> {
        for person in self.yet_to_answer(session) {
            session.turn_to(person);
            match session.ask("Play again?")? {
                Answer::Yes => {}
                Answer::Instead(Action::Command(command)) if command.word() == NEW.word() => {}
                Answer::No => {
                    self.options.is_closed.set(true);
                    return Ok(Next::Act(Action::Quit));
                }
                Answer::Instead(action) => return Ok(self.break_off_for(action)),
            }
            self.answers.note(person);
        }
        Ok(Next::NewRound)
    }

    /// The program ends with the match, so this is the last chance.
    fn offer_last_review(&mut self, session: &mut Session) -> io::Result<Option<Next>> {
        for person in self.yet_to_answer(session) {
            session.turn_to(person);
            let (screen, _) = session.screen();
            if !screen.is_terminal() {
                continue;
            }
            let answer = session.ask("Review the last round?")?;
            self.answers.note(person);
            let action = match answer {
                Answer::Yes => Action::Command(Command::new(REVIEW.word())),
                Answer::No => continue,
                Answer::Instead(action) => action,
            };
            return Ok(Some(self.break_off_for(action)));
        }
        Ok(None)
    }

    /// Going over the round changes nothing, so the answers stand. Anything else may.
    fn break_off_for(&mut self, action: Action) -> Next {
        if !matches!(&action, Action::Command(command) if usage::goes_over(command)) {
            self.answers.forget();
        }
        Next::Act(action)
    }

    fn yet_to_answer(&self, session: &Session) -> Vec<Mark> {
        let mut people = one_at_each_screen(session);
        people.retain(|person| !self.answers.0.borrow().contains(person));
        people
    }
}
