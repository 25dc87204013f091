//! The commands `name`, `marker`, `level`, `easier` and `harder`, and moving `auto` up and down.

use std::io;

use display::Marker;
use game::{Event, Extension, Match, Name, Next, Session, Table, TableError, Usage};
use player::Command;
use seats::{Kind, KindError, Level};
use square::Mark;

use crate::Options;
use crate::typing::{plain_letters, unquoted};
use crate::undo::History;
use crate::usage::{EASIER, HARDER, LEVEL, MARKER, NAME};

/// How many levels `easier` and `harder` move. One alone is hard to feel.
const STEP: isize = 2;

const NO_COMPUTER: &str = "there is no computer at this table";

pub(crate) struct Seating {
    history: History,
    options: Options,
}

impl Extension for Seating {
    fn commands(&self) -> &[Usage] {
        &[NAME, MARKER, LEVEL, EASIER, HARDER]
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        let text = command.argument();
        match command.word() {
            word if word == NAME.word() => self.rename_speaker(unquoted(text), session),
            word if word == MARKER.word() => self.change_marker(unquoted(text), session),
            word if word == EASIER.word() => self.shift_level(-STEP, session),
            word if word == HARDER.word() => self.shift_level(STEP, session),
            _ => self.choose_level(&plain_letters(text), session),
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
        session.announce(|_| format!("{} is now {name}.", seat.marker))?;

        // Somebody else may have sat down, with a standing of their own.
        let is_auto = seats::computers(session.current())
            .iter()
            .any(|(_, it)| matches!(it, Kind::Auto(_)));
        let fresh = Kind::AUTO.level().filter(|_| !seat.is_unnamed());
        match (self.options.auto_level)(session.current()).or(fresh) {
            Some(level) if is_auto => self.set_level(Kind::Auto(level), session),
            _ => Ok(Next::Ask),
        }
    }

    fn change_marker(&self, text: &str, session: &mut Session) -> io::Result<Next> {
        // `marker Mia #` is for somebody else.
        let (name, last) = text.rsplit_once(' ').unwrap_or_default();
        let current = session.current();
        let is_named = |it: &Mark| {
            current.table()[*it]
                .name
                .to_string()
                .eq_ignore_ascii_case(name)
        };
        let named = current
            .people()
            .into_iter()
            .find(is_named)
            .filter(|_| !crate::consent::has_guests(session));
        let (mark, text) = named.map_or((session.speaker(), text), |mark| (mark, last));
        let marker: Marker = match text.parse() {
            Ok(marker) => marker,
            Err(error) => return session.refuse(&error.to_string()),
        };
        let old = session.current().table()[mark].marker.clone();
        let change = |current: &mut Match| change_marker(&old, &marker, current);
        if let Err(error) = change(&mut session.current().clone()) {
            return session.refuse(&error.to_string());
        }
        self.history.change_others(|other| _ = change(other));
        // The board is drawn again, but the end of a round is not to be told twice.
        _ = if session.current().round().is_over() {
            change_seats(change, session)?
        } else {
            session.change(change)?
        };
        session.announce(|_| format!("{old} is now {marker}."))
    }

    fn choose_level(&self, text: &str, session: &mut Session) -> io::Result<Next> {
        match text.parse() {
            Ok(Kind::Auto(usual)) => {
                let standing = (self.options.auto_level)(session.current());
                self.set_level(Kind::Auto(standing.unwrap_or(usual)), session)
            }
            Ok(kind @ Kind::Computer(_)) => self.set_level(kind, session),
            _ => session.refuse(&format!(
                "type level and then one of them: {}",
                KindError::UnknownLevel
            )),
        }
    }

    fn shift_level(&self, step: isize, session: &mut Session) -> io::Result<Next> {
        let Some(&(_, old)) = seats::computers(session.current()).first() else {
            return session.refuse(NO_COMPUTER);
        };
        let number = old
            .level()
            .map_or(0, Level::number)
            .saturating_add_signed(step);
        let level = Level::ALL[number.clamp(1, Level::ALL.len()) - 1];
        match old {
            _ if old.level() == Some(level) => session.refuse(&format!(
                "there is no level {} {}",
                if step < 0 { "below" } else { "above" },
                level.number()
            )),
            Kind::Auto(_) => self.set_level(Kind::Auto(level), session),
            _ => self.set_level(Kind::Computer(level), session),
        }
    }

    fn set_level(&self, kind: Kind, session: &mut Session) -> io::Result<Next> {
        if seats::computers(session.current()).is_empty() {
            return session.refuse(NO_COMPUTER);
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

/// Gives whoever has the `old` marker a `new` one, unless somebody else has that.
fn change_marker(old: &Marker, new: &Marker, current: &mut Match) -> Result<(), TableError> {
    let mut seats = current.table().seats().to_vec();
    for seat in seats.iter_mut().filter(|seat| seat.marker == *old) {
        if seat.is_unnamed() {
            seat.name = new.into();
        }
        seat.marker = new.clone();
    }
    current.reseat(Table::new(seats)?)
}
