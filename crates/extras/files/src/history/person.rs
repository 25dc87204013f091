//! Whose results are whose.

use game::Match;

use crate::history::line;

/// Somebody at this machine, known by name. Capitals make no difference.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Person {
    /// Whoever has played in the first human's seat with no name.
    Unnamed,
    /// The name, in lower case.
    Named(String),
}

impl Person {
    /// Whoever goes by `name`.
    pub fn named(name: &str) -> Person {
        Person::Named(name.trim().to_lowercase())
    }

    /// The first human of `current`, if it has one.
    pub fn of(current: &Match) -> Option<Person> {
        let seat = &current.table()[*current.people().first()?];
        Some(if seat.is_unnamed() {
            Person::Unnamed
        } else {
            Person::named(&seat.name.to_string())
        })
    }

    /// The human whose seat has these fields in a line.
    pub(crate) fn in_line(marker: &str, name: &str) -> Person {
        if name == marker {
            Person::Unnamed
        } else {
            Person::named(line::read_text(name))
        }
    }
}
