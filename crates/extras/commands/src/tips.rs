//! What the game says unasked, to point a player to a command.

use std::io;

use board::Rules;
use game::{Event, Extension, Match, Session};
use seats::{Kind, Level};
use variants::{MovesBy, RulesExt, check_draw};

/// After this many draws on 3x3, the players have probably seen all there is.
const DRAWS_BEFORE_SUGGESTING: u32 = 3;

const ONLY_A_DRAW: &str = "No line can be completed now. Type draw to end the round.";
const AFTER_A_LOSS: &str =
    "Type review to go over the round, or undo to try again. Or retry your mistake.";
const TRY_A_VARIANT: &str =
    "With care, 3x3 is always drawn. For one that can be won, type variant vanishing.";

pub(crate) struct Tips {
    /// Which of the tips the greeting gives.
    number: u64,
    /// Whether the players have been told that this round can only be drawn.
    has_offered_draw: bool,
    has_suggested_variant: bool,
}

impl Extension for Tips {
    fn notice(&mut self, event: Event, session: &mut Session) -> io::Result<()> {
        match event {
            Event::Greeted => {
                // It is for whoever started the program, at the shared screen.
                let (mut screens, current) = session.screens();
                if let Some(tip) = tip(current, self.number) {
                    screens[0].console().say(tip)?;
                }
            }
            Event::Shown => self.offer_draw(session)?,
            Event::RoundOver => self.suggest_what_next(session)?,
            Event::Clearing => self.has_offered_draw = false,
            Event::Stepped | Event::NewRound(_) => {}
        }
        Ok(())
    }
}

impl Tips {
    pub(crate) fn new(number: u64) -> Tips {
        Tips {
            number,
            has_offered_draw: false,
            has_suggested_variant: false,
        }
    }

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
        {
            session.announce(|_| AFTER_A_LOSS.to_owned())?;
        }
        if is_stale && !self.has_suggested_variant {
            self.has_suggested_variant = true;
            session.announce(|_| TRY_A_VARIANT.to_owned())?;
        }
        Ok(())
    }
}

/// Tip `number` of those that suit `current`. Counting goes round and round the list.
fn tip(current: &Match, number: u64) -> Option<&'static str> {
    let (rules, computers) = (current.rules(), seats::computers(current));
    // In some variants the greeting has enough to explain already.
    if !current.has_person() || rules.marks_vanish() || rules.has_small_boards() {
        return None;
    }

    let mut tips = Vec::new();
    if computers
        .iter()
        .any(|(_, kind)| *kind == Kind::Computer(Level::Expert))
    {
        tips.push("For a chance to win, type level easy, or level auto.");
    }
    if rules == Rules::default() {
        tips.push("There are other boards and variants: try size 15, or variant gravity.");
    }
    if !computers.is_empty() {
        tips.push("To play with a friend at this keyboard, type players 2.");
    } else if current.table()[current.board().turn()].is_unnamed() {
        tips.push("To put your name to your moves, type name and then your name.");
    }
    if rules.moves_by() == MovesBy::Column {
        tips.push("The middle column lies on the most lines, so it is a good start.");
    }
    if rules.size().area() > Rules::default().size().area() {
        tips.push("If you lose your place, last repeats the last moves.");
    }
    tips.push("Stuck? Type hint for a good move, and the reason for it.");
    tips.push("To change how the board looks, type skin next.");
    tips.push("No slip is final: undo takes a move back.");
    Some(tips[number as usize % tips.len()])
}
