use player::Level;

use crate::Match;
use crate::round::{Step, StepError};

/// A match, with the way back and the way forward again.
///
/// Within a round, going back is taking steps off the board. Across the end of
/// a round the board is gone, so a clone of the whole match is kept instead.
pub(crate) struct History {
    current: Match,
    /// Steps taken back, the next to redo last.
    undone: Vec<Step>,
    /// The round before, until a human moves in this one.
    previous: Option<Match>,
    /// The round that `undo` came back from.
    following: Option<Match>,
}

impl History {
    pub(crate) fn new(current: Match) -> History {
        History {
            current,
            undone: Vec::new(),
            previous: None,
            following: None,
        }
    }

    pub(crate) fn current(&self) -> &Match {
        &self.current
    }

    /// For lending a player its turn. Steps go through `take`.
    pub(crate) fn current_mut(&mut self) -> &mut Match {
        &mut self.current
    }

    /// The match as it stood in the last round that a human played in.
    pub(crate) fn last_played(&self) -> &Match {
        self.previous.as_ref().unwrap_or(&self.current)
    }

    pub(crate) fn take(&mut self, step: Step) -> Result<(), StepError> {
        self.current.round.take(step)?;
        self.forget_the_way_forward();
        if self.previous.is_some() && self.current.has_human_moved() {
            self.previous = None;
        }
        Ok(())
    }

    pub(crate) fn clear_board(&mut self) {
        if self.current.has_human_moved() {
            self.previous = Some(self.current.clone());
        }
        self.current.clear_board();
        self.forget_the_way_forward();
    }

    /// A level is a setting and not a move, so `undo` leaves it alone.
    pub(crate) fn set_level(&mut self, level: Level) {
        let others = self.previous.iter_mut().chain(&mut self.following);
        for each in others.chain([&mut self.current]) {
            each.table.set_level(level);
        }
    }

    /// Goes back to the last turn of a human. False if there was none.
    pub(crate) fn undo(&mut self) -> bool {
        if let Some(previous) = self.previous.take() {
            self.following = Some(std::mem::replace(&mut self.current, previous));
            if !self.current.round.is_over() {
                return true; // It was left by `new`, on a human's turn.
            }
        }
        if !self.current.has_human_moved() {
            return false;
        }
        while let Some(step) = self.current.round.take_back() {
            self.undone.push(step);
            if self.current.seat_to_move().is_human() {
                break;
            }
        }
        true
    }

    /// Reverses one `undo`. False if there was none.
    pub(crate) fn redo(&mut self) -> bool {
        let has_steps = !self.undone.is_empty();
        while let Some(step) = self.undone.pop() {
            let is_taken = self.current.round.take(step).is_ok();
            if !is_taken || self.current.seat_to_move().is_human() && !self.current.round.is_over()
            {
                return true;
            }
        }
        let Some(following) = self.following.take() else {
            return has_steps;
        };
        self.previous = Some(std::mem::replace(&mut self.current, following));
        true
    }

    fn forget_the_way_forward(&mut self) {
        self.undone.clear();
        self.following = None;
    }
}
