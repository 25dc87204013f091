//! What the game says unasked, to point a player to a command. Each is said once, when it helps.

use std::io;

use board::Rules;
use game::{Event, Extension, Session};
use variants::check_draw;

/// After this many draws on 3x3, the players have probably seen all there is.
const DRAWS_BEFORE_SUGGESTING: u32 = 3;

const ONLY_A_DRAW: &str = "No line can be completed now. Type draw to end the round.";
const AFTER_A_LOSS: &str = "Type review to see where it turned, or undo to try again.";
const TRY_A_VARIANT: &str =
    "With care, 3x3 is always drawn. For one that can be won, type variant vanishing.";

#[derive(Default)]
pub(crate) struct Tips {
    has_spoken_of_a_loss: bool,
    /// Whether the players have been told that this round can only be drawn.
    has_offered_draw: bool,
    has_suggested_variant: bool,
}

impl Extension for Tips {
    fn notice(&mut self, event: Event, session: &mut Session) -> io::Result<()> {
        match event {
            Event::Shown => self.offer_draw(session)?,
            Event::RoundOver => self.suggest_what_next(session)?,
            Event::Clearing => self.has_offered_draw = false,
            Event::Greeted | Event::Stepped | Event::NewRound(_) => {}
        }
        Ok(())
    }
}

impl Tips {
    fn offer_draw(&mut self, session: &mut Session) -> io::Result<()> {
        let current = session.current();
        if !self.has_offered_draw && current.awaits_person() && check_draw(current.board()).is_ok()
        {
            self.has_offered_draw = true;
            session.announce(|_| ONLY_A_DRAW.to_owned())?;
        }
        Ok(())
    }

    fn suggest_what_next(&mut self, session: &mut Session) -> io::Result<()> {
        let current = session.current();
        if current.is_decided() || !current.has_person() {
            return Ok(());
        }
        let draws = current.score().won_by(None);
        let is_stale = current.rules() == Rules::default() && draws >= DRAWS_BEFORE_SUGGESTING;
        if let Some(winner) = current.round().winner()
            && current.people() != [winner]
            && !std::mem::replace(&mut self.has_spoken_of_a_loss, true)
        {
            let mut computers = seats::computers(current).into_iter();
            let can_be_easier =
                computers.any(|(_, it)| it.level().is_some_and(|it| it.number() > 1));
            let more = if can_be_easier {
                " For a gentler rival, type easier."
            } else {
                ""
            };
            session.announce(|_| format!("{AFTER_A_LOSS}{more}"))?;
        }
        if is_stale && !self.has_suggested_variant {
            self.has_suggested_variant = true;
            session.announce(|_| TRY_A_VARIANT.to_owned())?;
        }
        Ok(())
    }
}
