//! The commands `hint` and `review`. The words come from the `coach` crate.

use std::io;

use coach::Coach;

use crate::response::{Refusal, Response};
use crate::{Game, StepError};

impl Game<'_> {
    pub(crate) fn hint(&mut self) -> io::Result<Response> {
        let too_late = Response::Refused(Refusal::BadStep(StepError::Over));
        if self.current.round.is_over() {
            return Ok(too_late);
        }
        self.screen.console.working("Looking for a hint");
        let mut dice = self.current.dice();
        match self
            .coach()
            .hint(self.current.board(), self.budget, &mut dice)
        {
            Some(hint) => self.reply(&hint),
            None => Ok(too_late),
        }
    }

    pub(crate) fn review(&mut self) -> io::Result<Response> {
        // Just after a new round has begun, it is the old one that is wanted.
        let played = self.history.previous_round().unwrap_or(&self.current);
        if let Some(turning_point) = self.coach().review(played.board(), self.screen.console)? {
            self.screen.draw_unless_quiet(&turning_point)?;
        }
        Ok(Response::Done)
    }

    /// A coach who knows what the players and the squares are called.
    fn coach(&self) -> Coach {
        let mut names = Vec::new();
        for seat in self.current.table.seats() {
            names.push(seat.name.to_string());
        }
        Coach::new(names, self.screen.naming(self.current.board()))
    }
}
