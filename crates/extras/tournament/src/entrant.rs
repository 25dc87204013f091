//! Who takes part, and what each is called.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use game::Name;
use player::Player;
use seats::program::{Launch, LaunchError};
use seats::{Kind, Level};

/// Leaves room in a [`Name`] for a number that tells two apart.
const MAX_STEM: usize = 34;

/// One who takes part.
#[derive(Clone)]
pub struct Entrant {
    /// No two have the same, even with capitals ignored.
    pub name: Name,
    /// Where its moves come from.
    pub source: Source,
}

/// What plays for an entrant.
#[derive(Clone)]
pub enum Source {
    /// Our computer.
    Level(Level),
    /// Another program.
    Program(Launch),
    /// Whatever this makes for each game. Its games cannot be kept.
    Player(Arc<dyn Fn() -> Box<dyn Player> + Send + Sync>),
}

/// Why an entry is none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
    /// It names a kind of seat that has no fixed strength.
    #[error("{0} cannot enter: give a level from 1 to 10, a file, or NAME=COMMAND")]
    NoLevel(String),
    /// It has a faulty command after its name.
    #[error("{0}: {1}")]
    Command(String, LaunchError),
}

impl Entrant {
    /// The entrants of `entries`, each a level, a file, or `NAME=COMMAND`.
    pub fn read_all(entries: &[String]) -> Result<Vec<Entrant>, EntryError> {
        let read: Vec<(Vec<String>, Source)> = entries
            .iter()
            .map(|it| read(it))
            .collect::<Result<_, _>>()?;
        let is_shared = |rank: usize, name: &String| {
            let alike = |(names, _): &&(Vec<String>, Source)| {
                names
                    .get(rank)
                    .is_some_and(|it| it.to_lowercase() == name.to_lowercase())
            };
            read.iter().filter(alike).count() > 1
        };
        let mut taken = HashSet::new();
        let entrant = |(names, source): &(Vec<String>, Source)| {
            let own = names
                .iter()
                .enumerate()
                .find(|(rank, name)| !is_shared(*rank, name));
            let name = numbered(own.map_or(&names[0], |(_, name)| name), &mut taken);
            Entrant {
                name: name.parse().expect("it is short, and has been made safe"),
                source: source.clone(),
            }
        };
        Ok(read.iter().map(entrant).collect())
    }

    /// What it runs, or its level.
    pub(crate) fn describe(&self) -> String {
        match &self.source {
            Source::Level(level) => format!("level {}", level.number()),
            Source::Program(launch) => launch.to_string(),
            Source::Player(_) => "a player of another kind".to_owned(),
        }
    }
}

/// The names that `entry` could go by, the plainest first, and what plays for it.
fn read(entry: &str) -> Result<(Vec<String>, Source), EntryError> {
    let path = Path::new(entry);
    match (entry.parse(), entry.split_once('=')) {
        (Ok(Kind::Computer(level)), _) => Ok((vec![tidy(entry)], Source::Level(level))),
        (Ok(_), _) if !path.exists() => Err(EntryError::NoLevel(entry.to_owned())),
        (_, Some((name, command))) if !path.exists() => {
            let launch = command
                .parse()
                .map_err(|it| EntryError::Command(name.to_owned(), it))?;
            Ok((vec![tidy(name)], Source::Program(launch)))
        }
        _ => {
            let word = |part: Option<&std::ffi::OsStr>| {
                part.unwrap_or_default().to_string_lossy().into_owned()
            };
            let (stem, folder) = (
                word(path.file_stem()),
                word(path.parent().and_then(Path::file_name)),
            );
            let stem = stem.trim_start_matches("gomocup:").to_owned();
            let names = [
                stem.clone(),
                format!("{folder}-{stem}")
                    .trim_start_matches('-')
                    .to_owned(),
                word(path.file_name()),
            ];
            Ok((
                names.iter().map(|it| tidy(it)).collect(),
                Source::Program(Launch::of_file(entry)),
            ))
        }
    }
}

/// As much of `text` as makes a name.
fn tidy(text: &str) -> String {
    let safe = text
        .trim()
        .chars()
        .map(|it| if display::is_unsafe(it) { '_' } else { it });
    match String::from_iter(safe.take(MAX_STEM)).trim_end() {
        "" => "_".to_owned(),
        name => name.to_owned(),
    }
}

/// `name`, or if that is `taken`, `name-2` and so on.
pub(crate) fn numbered(name: &str, taken: &mut HashSet<String>) -> String {
    let mut numbered = name.to_owned();
    for number in 2.. {
        if taken.insert(numbered.to_lowercase()) {
            break;
        }
        numbered = format!("{name}-{number}");
    }
    numbered
}
