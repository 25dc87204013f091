//! Writing settings to the file, and leaving the rest of its text as it is.

use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result};
use board::WinRule;
use clap::ArgMatches;
use game::{Match, Seat};
use player::Kind;
use toml::Value;

use super::defaults::has_any;
use super::file::File;
use super::{Key, path};
use crate::disk::{atomic, folders, skins};
use crate::position::skin_of_environment;

/// The settings that a match does not hold, as the command line gave them.
#[derive(Clone, Default)]
pub struct Looks {
    given: Vec<(Key, String)>,
    /// Then what was not given is at its usual value, whatever the file says.
    ignores_file: bool,
}

/// What is to become of one key.
enum Change {
    Set(Value),
    Remove,
    Leave,
}

impl Looks {
    pub fn of(matches: &ArgMatches) -> Looks {
        let matches = matches.subcommand().map_or(matches, |(_, task)| task);
        let typed = |key: Key| {
            let name = Some(key.name()).filter(|name| has_any(matches, &[name]))?;
            let value = matches.get_raw(&name)?.next()?;
            Some((key, value.to_string_lossy().trim().to_owned()))
        };
        let mut given = Vec::from_iter(
            [Key::Skin, Key::Labels, Key::Color, Key::Time]
                .into_iter()
                .filter_map(typed),
        );
        given.extend(skin_of_environment().map(|skin| (Key::Skin, skin)));
        let ignores_file = has_any(matches, &["no_config"]);
        Looks {
            given,
            ignores_file,
        }
    }

    /// Puts `skin` in the place of any other. `None` is whichever fits.
    pub fn with_skin(mut self, skin: Option<&str>) -> Looks {
        self.given
            .insert(0, (Key::Skin, skin.unwrap_or_default().to_owned()));
        self
    }

    /// Writes these looks, and the rules and players of `current`. Returns the file.
    pub fn remember(&self, current: &Match) -> Result<PathBuf> {
        let path = path()?;
        let old = File::read(&path).with_context(|| {
            format!(
                "{} is left as it is, because it cannot be read",
                path.display()
            )
        })?;
        let text = edited(&old, |key| self.change(key, current));
        let write = || {
            path.parent().map_or(Ok(()), folders::make)?;
            atomic::write(&path, &text)
        };
        write().with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }

    fn change(&self, key: Key, current: &Match) -> Change {
        let (rules, seats) = (current.board().rules(), current.table().seats());
        let given = self.given.iter().find(|(look, _)| *look == key);
        let value = match (key, given) {
            (Key::Size, _) => Some(text(rules.size())),
            (Key::Win, _) => Some(match rules.win() {
                WinRule::InARow(length) => Value::Integer(length as i64),
                other => text(other),
            }),
            (Key::Variant, _) => Some(text(rules.variant())),
            // Two humans say nothing of the level or name to use against a computer.
            (Key::Level, _) => level(seats).map(text),
            (Key::Name, _) => name(seats).map(text),
            (_, None) if self.ignores_file => return Change::Remove,
            (_, None) => None,
            (Key::Skin, Some((_, skin))) if skin.is_empty() => return Change::Remove,
            (Key::Skin, Some((_, skin))) => Some(text(skins::name_from_anywhere(skin))),
            (Key::Time, Some((_, seconds))) => seconds.parse().ok().map(Value::Float),
            (Key::Labels | Key::Color, Some((_, choice))) => Some(text(choice)),
        };
        value.map_or(Change::Leave, Change::Set)
    }
}

/// The level of the first computer.
fn level(seats: &[Seat]) -> Option<Kind> {
    let mut kinds = seats.iter().filter_map(|seat| seat.player.kind());
    kinds.find(|&kind| kind != Kind::Human)
}

/// The name of the only person, if that is more than a marker.
fn name(seats: &[Seat]) -> Option<String> {
    let mut people = seats.iter().filter(|seat| seat.player.is_interactive());
    let (Some(person), None) = (people.next(), people.next()) else {
        return None;
    };
    Some(person.name.to_string()).filter(|name| *name != person.marker.to_string())
}

fn text(value: impl ToString) -> Value {
    Value::String(value.to_string())
}

/// The parser says where each value is, so only those bytes are replaced. A file
/// with no fault has no tables, so a new key can go at its end.
fn edited(old: &File, change: impl Fn(Key) -> Change) -> String {
    let line_end = if old.text.contains("\r\n") {
        "\r\n"
    } else {
        "\n"
    };
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    let mut added = String::new();
    for key in Key::ALL {
        match (old.get(key), change(key)) {
            (Some(entry), Change::Set(value)) => {
                edits.push((entry.span.clone(), value.to_string()))
            }
            (Some(entry), Change::Remove) => {
                edits.push((entry.start..entry.span.end, String::new()))
            }
            (None, Change::Set(value)) => added += &format!("{} = {value}{line_end}", key.name()),
            (None, Change::Remove) | (_, Change::Leave) => {}
        }
    }

    // From the end back, so that no edit moves the text of one still to come.
    edits.sort_by_key(|(range, _)| range.start);
    let mut text = old.text.clone();
    for (range, new) in edits.into_iter().rev() {
        text.replace_range(range, &new);
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text += line_end;
    }
    text + &added
}
