use std::mem::replace;

use crate::interruption::{Flow, refuse};
use crate::{Match, Step};

/// The way back through a match, and the way forward again.
///
/// Within a round, going back is taking steps off the board. Across the end of
/// a round the board is gone, so a clone of the whole match is kept instead.
#[derive(Default)]
pub(crate) struct History {
    /// Steps taken back, the next to redo last.
    undone: Vec<Step>,
    /// The round before, until a human moves in this one.
    pub(crate) previous: Option<Match>,
    /// The round that `undo` came back from.
    following: Option<Match>,
}

impl History {
    /// After a new step, what was undone can no longer be redone.
    pub(crate) fn note_step(&mut self, current: &Match) {
        let previous = self.previous.take().filter(|_| !current.has_human_moved());
        *self = History {
            previous,
            ..History::default()
        };
    }

    /// Before the board is cleared, keeps a round that a human has played in.
    pub(crate) fn note_clearing(&mut self, current: &Match) {
        self.note_step(current);
        if current.has_human_moved() {
            self.previous = Some(current.clone());
        }
    }

    /// The matches that `undo` or `redo` may bring back.
    pub(crate) fn kept(&mut self) -> impl Iterator<Item = &mut Match> {
        self.previous.iter_mut().chain(&mut self.following)
    }

    /// Goes back to the last turn of a human.
    pub(crate) fn undo(&mut self, current: &mut Match) -> Flow {
        match self.previous.take() {
            Some(previous) => self.following = Some(replace(current, previous)),
            None if current.has_human_moved() => self.undone.extend(current.round.take_back()),
            None => return refuse("there is nothing to undo"),
        }
        while !current.awaits_human()
            && let Some(step) = current.round.take_back()
        {
            self.undone.push(step);
        }
        Ok(())
    }

    /// Reverses one `undo`.
    pub(crate) fn redo(&mut self, current: &mut Match) -> Flow {
        if self.undone.is_empty() && self.following.is_none() {
            return refuse("there is nothing to redo");
        }
        while let Some(step) = self.undone.pop() {
            if current.take(step).is_err() || current.awaits_human() {
                return Ok(());
            }
        }
        if let Some(following) = self.following.take() {
            self.previous = Some(replace(current, following));
        }
        Ok(())
    }
}
