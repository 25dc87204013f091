use std::mem::replace;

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

    /// Goes back to the last turn of a human. False if there was none.
    pub(crate) fn undo(&mut self, current: &mut Match) -> bool {
        if let Some(previous) = self.previous.take() {
            self.following = Some(replace(current, previous));
            if current.awaits_human() {
                return true; // It was left unfinished, by `new`.
            }
        }
        let can_undo = current.has_human_moved();
        while can_undo && let Some(step) = current.round.take_back() {
            self.undone.push(step);
            if current.awaits_human() {
                break;
            }
        }
        can_undo
    }

    /// Reverses one `undo`. False if there was none.
    pub(crate) fn redo(&mut self, current: &mut Match) -> bool {
        let can_redo = !self.undone.is_empty() || self.following.is_some();
        while let Some(step) = self.undone.pop() {
            if current.take(step).is_err() || current.awaits_human() {
                return true;
            }
        }
        if let Some(following) = self.following.take() {
            self.previous = Some(replace(current, following));
        }
        can_redo
    }
}
