//! Where `auto` stands against each person, under each set of rules, in the history's notes.

use anyhow::Result;
use board::Rules;
use files::history::{self, Person, Stats};
use game::Match;
use seats::Level;

use super::history::HistoryFile;

/// Begins the key of a standing.
const AUTO: &str = "auto ";
/// In a key, this comes before a person's name. A key without it is from when everybody shared one.
const AGAINST: &str = " against";

/// One note.
pub struct Standing {
    /// `None` for one that everybody shared.
    person: Option<Person>,
    pub rules: Rules,
    pub level: Level,
}

/// Where `auto` stood after its last round against the person of `current`, under its rules.
pub fn of(file: &HistoryFile, current: &Match) -> Option<Level> {
    let mut notes = notes(file);
    notes.retain(|it| it.rules == current.rules());
    let found = owned_by(&Person::of(current)?, &notes, || {
        file.read(Stats::read).map(|it| it.0).unwrap_or_default()
    });
    Some(found.first()?.level)
}

pub fn keep(file: &HistoryFile, current: &Match, level: Level) -> Result<()> {
    let name = match Person::of(current) {
        Some(Person::Named(name)) => format!(" {name}"),
        Some(Person::Unnamed) | None => String::new(),
    };
    let key = format!("{AUTO}{}{AGAINST}{name}", words_for(current.rules()));
    file.note(&key, Some(level.number().to_string()))
}

pub fn notes(file: &HistoryFile) -> Vec<Standing> {
    let read = |(key, level): (String, String)| {
        let key = key.strip_prefix(AUTO)?;
        let (rules, name) = key
            .split_once(AGAINST)
            .map_or((key, None), |(rules, name)| (rules, Some(name)));
        let [size, win, variant, seats] = Vec::from_iter(rules.split(' '))[..] else {
            return None;
        };
        Some(Standing {
            person: name.map(|name| {
                if name.is_empty() {
                    Person::Unnamed
                } else {
                    Person::named(name)
                }
            }),
            rules: history::read_rules(size, win, variant, seats.parse().ok()?)?,
            level: level.parse().ok()?,
        })
    };
    file.notes().into_iter().filter_map(read).collect()
}

/// Those of `notes` that are the standings of `person`. Until they have their own, a shared one is
/// theirs if they played for it. If the history no longer tells, it goes to whoever plays first.
pub fn owned_by<'a>(
    person: &Person,
    notes: &'a [Standing],
    stats: impl Fn() -> Stats,
) -> Vec<&'a Standing> {
    let stats = std::cell::LazyCell::new(stats);
    let is_theirs = |note: &&Standing| {
        let others = || {
            notes
                .iter()
                .filter(|it| it.rules == note.rules)
                .filter_map(|it| it.person.as_ref())
        };
        match &note.person {
            Some(owner) => owner == person,
            None if others().any(|it| it == person) => false,
            None => {
                let sharers = stats
                    .careers
                    .iter()
                    .filter(|it| it.rules == note.rules && it.has_shared_standing);
                let sharers = Vec::from_iter(sharers.map(|it| &it.person));
                sharers.contains(&person) || (sharers.is_empty() && others().next().is_none())
            }
        }
    };
    notes.iter().filter(is_theirs).collect()
}

/// Everybody who has a standing of their own.
pub fn people(notes: &[Standing]) -> impl Iterator<Item = Person> {
    notes.iter().filter_map(|it| it.person.clone())
}

pub(super) fn words_for(rules: Rules) -> String {
    let (size, win, variant) = (rules.size(), rules.win(), rules.variant().name());
    format!("{size} {win} {variant} {}", rules.seats())
}
