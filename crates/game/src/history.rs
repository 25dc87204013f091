use player::Kind;

use crate::{Match, Step};

/// The way back through a match, and the way forward again.
///
/// Within a round, going back is taking steps off the board. Across the end of
/// a round the board is gone, so a clone of the whole match is kept instead.
#[derive(Default)]
pub(crate) struct History {
    /// The steps that were taken back. The last one is the next to redo.
    undone: Vec<Step>,
    /// The match as the round before left it, until a person moves in this one.
    previous: Option<Match>,
    /// The match as it was when `undo` went back to the round before.
    following: Option<Match>,
}

impl History {
    /// To be called after each new step.
    pub(crate) fn note_step(&mut self, current: &Match) {
        // Play has gone another way, so what was undone cannot be redone.
        self.undone.clear();
        self.following = None;
        if current.has_person_moved() {
            self.previous = None;
        }
    }

    /// To be called just before the board is cleared.
    pub(crate) fn note_clearing(&mut self, current: &Match) {
        self.note_step(current);
        if current.has_person_moved() {
            self.previous = Some(current.clone());
        }
    }

    /// The match as the round before left it, while that is still in reach.
    pub(crate) fn previous_round(&self) -> Option<&Match> {
        self.previous.as_ref()
    }

    /// Changes the computers in the matches that `undo` or `redo` may bring back.
    pub(crate) fn replace_computers(&mut self, kind: Kind) {
        if let Some(previous) = &mut self.previous {
            previous.table.replace_computers(kind);
        }
        if let Some(following) = &mut self.following {
            following.table.replace_computers(kind);
        }
    }

    pub(crate) fn can_undo(&self, current: &Match) -> bool {
        self.previous.is_some() || current.has_person_moved()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.following.is_some() || !self.undone.is_empty()
    }

    /// Goes back to the last turn of a person.
    pub(crate) fn undo(&mut self, current: &mut Match) {
        // `take` moves the value out of an `Option`, and leaves `None` there.
        if let Some(previous) = self.previous.take() {
            self.following = Some(current.clone());
            *current = previous;
        } else if let Some(step) = current.round.take_back() {
            self.undone.push(step);
        }

        // A computer would only make its move again, so those go too.
        while !current.awaits_person() {
            match current.round.take_back() {
                Some(step) => self.undone.push(step),
                None => break,
            }
        }
    }

    /// Reverses one `undo`.
    pub(crate) fn redo(&mut self, current: &mut Match) {
        while let Some(step) = self.undone.pop() {
            let result = current.apply(step);
            if result.is_err() || current.awaits_person() {
                return;
            }
        }
        // This round has no more to redo, so go on to the next one.
        if let Some(following) = self.following.take() {
            self.previous = Some(current.clone());
            *current = following;
        }
    }
}
