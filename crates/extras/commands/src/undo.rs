//! The commands `undo` and `redo`.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use game::{Event, Extension, Match, Next, Session, Step, Usage};
use player::Command;
use square::Mark;

use crate::consent::{is_with_speaker, others_agree};
use crate::usage::{REDO, UNDO};

/// The way back through a match, and the way forward again. Its clones are all the same
/// one, for the other commands that must reach the round before.
#[derive(Clone, Default)]
pub(crate) struct History(Rc<RefCell<Steps>>);

/// Within a round, going back is taking steps off the board. Across the end of
/// a round the board is gone, so a clone of the whole match is kept instead.
#[derive(Default)]
struct Steps {
    /// Those that were taken back. The last one is the next to redo.
    undone: Vec<Step>,
    /// The match as the round before left it, until a person moves in this one.
    previous: Option<Match>,
    /// The match as it was when `undo` went back to the round before.
    following: Option<Match>,
}

impl Extension for History {
    fn commands(&self) -> &[Usage] {
        &[UNDO, REDO]
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        let mut steps = self.0.borrow_mut();
        // Those at the speaker's screen. At one keyboard that is everybody.
        let mut own = session.current().people();
        own.retain(|seat| is_with_speaker(*seat, session));
        if command.word() == UNDO.word() {
            if steps.previous.is_none() && !has_any_moved(&own, session.current()) {
                return session.refuse("there is nothing to undo");
            }
            if !others_agree("undo their last move", session)? {
                return Ok(Next::Ask);
            }
            session.change(|current| steps.go_back(&own, current))?;
        } else {
            if steps.following.is_none() && steps.undone.is_empty() {
                return session.refuse("there is nothing to redo");
            }
            if !others_agree("redo the move", session)? {
                return Ok(Next::Ask);
            }
            session.change(|current| steps.go_forward(&own, current))?;
        }
        session.announce(|it| it.where_play_stands())
    }

    fn notice(&mut self, event: Event, session: &mut Session) -> io::Result<()> {
        let current = session.current();
        if event == Event::Stepped || event == Event::Clearing {
            self.note_step(current);
        }
        if event == Event::Clearing && has_person_moved(current) {
            self.0.borrow_mut().previous = Some(current.clone());
        }
        Ok(())
    }
}

impl History {
    /// Play has gone another way, so what was undone cannot be redone.
    pub(crate) fn note_step(&self, current: &Match) {
        let mut steps = self.0.borrow_mut();
        steps.undone.clear();
        steps.following = None;
        if has_person_moved(current) {
            steps.previous = None;
        }
    }

    /// Just after a new round has begun, it is the old one that is wanted.
    pub(crate) fn round_to_review(&self, current: &Match) -> Match {
        let steps = self.0.borrow();
        steps.previous.as_ref().unwrap_or(current).clone()
    }

    /// Changes a setting in the matches that `undo` or `redo` may bring back, so that
    /// they do not change it back.
    pub(crate) fn change_others(&self, edit: impl FnMut(&mut Match)) {
        let steps = &mut *self.0.borrow_mut();
        let others = steps.previous.iter_mut().chain(&mut steps.following);
        others.for_each(edit);
    }
}

impl Steps {
    /// Goes back to the last turn of one of the `own` seats.
    fn go_back(&mut self, own: &[Mark], current: &mut Match) {
        match self.previous.take() {
            Some(previous) => self.following = Some(std::mem::replace(current, previous)),
            None => self.undone.extend(current.take_back()),
        }
        // The moves that the others have made since go too.
        while !awaits_any(own, current)
            && let Some(step) = current.take_back()
        {
            self.undone.push(step);
        }
    }

    /// Reverses one `undo`.
    fn go_forward(&mut self, own: &[Mark], current: &mut Match) {
        while let Some(step) = self.undone.pop() {
            if current.apply(step).is_err() || awaits_any(own, current) {
                return;
            }
        }
        // This round has no more to redo, so go on to the next one.
        if let Some(following) = self.following.take() {
            self.previous = Some(std::mem::replace(current, following));
        }
    }
}

/// Whether a person has taken a step in this round.
pub fn has_person_moved(current: &Match) -> bool {
    has_any_moved(&current.people(), current)
}

fn awaits_any(seats: &[Mark], current: &Match) -> bool {
    !current.round().is_over() && seats.contains(&current.board().turn())
}

fn has_any_moved(seats: &[Mark], current: &Match) -> bool {
    // Seats go in order from the starter, so once round the table is everybody.
    let (rules, starter) = (current.rules(), current.board().starter());
    let ended_early = current.round().is_over() && current.board().outcome().is_none();
    let steps = current.board().moves().len() + usize::from(ended_early);
    let mut turns = 0..steps.min(rules.seats());
    turns.any(|turn| seats.contains(&rules.mark_after(starter, turn)))
}
