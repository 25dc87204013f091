//! The commands `name` and `level`, and moving `auto` up and down.

use std::io;

use game::{Event, Extension, Match, Name, Next, Session, TableError, Usage};
use player::Command;
use seats::{Kind, KindError};
use square::Mark;

use crate::Options;
use crate::typing::{plain_letters, unquoted};
use crate::undo::History;
use crate::usage::{LEVEL, NAME};

pub(crate) struct Seating {
    history: History,
    options: Options,
}

impl Extension for Seating {
    fn commands(&self) -> &[Usage] {
        &[NAME, LEVEL]
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        if command.word() == NAME.word() {
            self.rename_speaker(unquoted(command.argument()), session)
        } else {
            self.set_level(&plain_letters(command.argument()), session)
        }
    }

    fn notice(&mut self, event: Event, session: &mut Session) -> io::Result<()> {
        match event {
            Event::NewRound(Some(winner)) => self.adjust_auto(winner, session),
            _ => Ok(()),
        }
    }
}

impl Seating {
    pub(crate) fn new(history: History, options: Options) -> Seating {
        Seating { history, options }
    }

    fn rename_speaker(&self, text: &str, session: &mut Session) -> io::Result<Next> {
        let seat = session.current().table()[session.speaker()].clone();
        let name: Name = match text.parse() {
            Ok(name) => name,
            Err(error) => return session.refuse(&error.to_string()),
        };
        if let Err(error) = change_seats(|current| rename(&seat.name, &name, current), session)? {
            return session.refuse(&error.to_string());
        }
        // If the name is taken in one of those, the old one stays.
        self.history
            .change_others(|other| _ = rename(&seat.name, &name, other));
        session.announce(|_| format!("{} is now {name}.", seat.marker))
    }

    fn set_level(&self, text: &str, session: &mut Session) -> io::Result<Next> {
        let Some(mut kind) = text.parse().ok().filter(|it: &Kind| it.level().is_some()) else {
            let levels = KindError::UnknownLevel;
            return session.refuse(&format!("type level and then one of them: {levels}"));
        };
        if seats::computers(session.current()).is_empty() {
            return session.refuse("there is no computer at this table");
        }
        if kind == Kind::AUTO
            && let Some(level) = (self.options.auto_level)(session.current().rules())
        {
            kind = Kind::Auto(level);
        }
        let set =
            |it: &mut Match| seats::replace_computers(it, self.options.resources, |_, _| kind);
        change_seats(set, session)?;
        self.history.change_others(set);
        let level = kind.player().description().unwrap_or_default();
        session.announce(|_| format!("The level is now {level}."))
    }

    fn adjust_auto(&self, winner: Mark, session: &mut Session) -> io::Result<()> {
        let before = seats::computers(session.current());
        if !before.iter().any(|(_, kind)| matches!(kind, Kind::Auto(_))) {
            return Ok(());
        }
        change_seats(
            |it| seats::adjust_auto_levels(it, self.options.resources, winner),
            session,
        )?;
        for ((mark, old), (_, new)) in before.into_iter().zip(seats::computers(session.current())) {
            let Some(level) = new.level().filter(|_| new != old) else {
                continue;
            };
            let way = if new.level() > old.level() {
                "up"
            } else {
                "down"
            };
            session.announce(|it| {
                format!("{} goes {way} to level {}.", it.name(mark), level.number())
            })?;
        }
        Ok(())
    }
}

/// Takes the table that `edit` gives a clone of the match, and returns what that does.
fn change_seats<T>(edit: impl FnOnce(&mut Match) -> T, session: &mut Session) -> io::Result<T> {
    let mut changed = session.current().clone();
    let result = edit(&mut changed);
    session.reseat(changed.table().clone())?;
    Ok(result)
}

/// Calls whoever is `old` by a `new` name, unless somebody else has that.
fn rename(old: &Name, new: &Name, current: &mut Match) -> Result<(), TableError> {
    let mut marks = current.rules().marks();
    let Some(mark) = marks.find(|mark| current.table()[*mark].name == *old) else {
        return Ok(());
    };
    let mut seat = current.table()[mark].clone();
    seat.name = new.clone();
    current.reseat(seats::with_seat(current.table(), mark, seat)?)
}
