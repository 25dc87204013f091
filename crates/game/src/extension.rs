use std::io;

use player::{Action, Command};
use square::Mark;

use crate::{Match, Session};

/// Something that takes part in the conversation. Each method does nothing by default.
pub trait Extension {
    /// The commands that it offers. Of two extensions with one word, the first gets it.
    fn commands(&self) -> &[Usage] {
        &[]
    }

    /// Carries out one of those commands.
    fn run(&mut self, _command: &Command, _session: &mut Session) -> io::Result<Next> {
        Ok(Next::Ask)
    }

    /// Hears of something that the loop has done, or is about to.
    fn notice(&mut self, _event: Event, _session: &mut Session) -> io::Result<()> {
        Ok(())
    }

    /// May decide what comes next, each time that the loop is about to.
    fn intercept(&mut self, _session: &mut Session) -> io::Result<Option<Next>> {
        Ok(None)
    }
}

/// A command that is on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usage {
    /// How it is typed: `skin NAME`. Its first word is in lower case.
    pub form: &'static str,
    /// What it does, for `help`.
    pub meaning: &'static str,
    /// Who may use it. There is no default, so that nobody forgets to think about it.
    pub access: Access,
}

/// Whether a command is for a guest too: a seat with a screen of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// It is.
    Anybody,
    /// It is not, and a guest is given this reason.
    HostOnly(&'static str),
}

/// What the loop is to do next.
pub enum Next {
    /// Show any change, and ask whoever is due. This is the usual answer.
    Ask,
    /// Carry this out.
    Act(Action),
    /// Clear the board for another round.
    NewRound,
    /// Leave this match for another. A guest keeps the seat with the same number.
    NewMatch(Box<Match>),
}

/// Something that an [`Extension`] may want to know of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The game has said its first words.
    Greeted,
    /// A seat has moved, or resigned.
    Stepped,
    /// A new position has been drawn.
    Shown,
    /// The result of the round has been told.
    RoundOver,
    /// The board is about to be cleared, for a new round or a new match.
    Clearing,
    /// A new round has begun. This is who won the last.
    NewRound(Option<Mark>),
}

impl Usage {
    /// A command that a guest may use too.
    pub const fn for_anybody(form: &'static str, meaning: &'static str) -> Usage {
        Usage {
            form,
            meaning,
            access: Access::Anybody,
        }
    }

    /// The word that it begins with.
    pub fn word(self) -> &'static str {
        self.form.split(' ').next().unwrap_or(self.form)
    }
}
