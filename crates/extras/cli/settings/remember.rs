//! Writing settings to the file, and leaving the rest of its text as it is.

use std::path::PathBuf;

use anyhow::{Context, Result};
use board::WinRule;
use clap::ArgMatches;
use game::{Match, Seat};
use seats::{Kind, SeatChoice};
use toml_edit::{DocumentMut, Item, RawString, Value};

use super::defaults::has_any;
use super::file::{File, path};
use super::key::Key;
use crate::disk::{atomic, folders, skin_files};
use crate::options::looks::skin_of_environment;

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
            [Key::Skin, Key::Labels, Key::RowsFrom, Key::Color, Key::Time]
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
    pub fn write(&self, current: &Match) -> Result<PathBuf> {
        self.write_changes(|key| self.change(key, current))
    }

    /// Writes these looks and a guest's name. The rules are the host's, and are left.
    pub fn write_for_guest(&self, current: &Match, seat: &Seat) -> Result<PathBuf> {
        self.write_changes(|key| match key {
            Key::Size | Key::Win | Key::Variant | Key::Level | Key::Players | Key::Time => {
                Change::Leave
            }
            Key::Name => {
                name(std::slice::from_ref(seat)).map_or(Change::Leave, |it| Change::Set(text(it)))
            }
            _ => self.change(key, current),
        })
    }

    fn write_changes(&self, change: impl Fn(Key) -> Change) -> Result<PathBuf> {
        let path = path()?;
        let old = File::read(&path).with_context(|| {
            format!(
                "{} is left as it is, because it cannot be read",
                path.display()
            )
        })?;
        let text = edited(&old.text, change)?;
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
                WinRule::InARow(length) => Value::from(length as i64),
                other => text(other),
            }),
            (Key::Variant, _) => Some(text(rules.variant().name())),
            // Two humans say nothing of the level or name to use against a computer.
            (Key::Level, _) => level(seats).map(text),
            (Key::History, _) => None,
            // A name that was left would be put back on the seat.
            (Key::Name, _) if current.people().len() == 1 && name(seats).is_none() => {
                return Change::Remove;
            }
            (Key::Name, _) => name(seats).map(text),
            (Key::Players, _) => {
                let seat = |seat| {
                    SeatChoice::of(seat)
                        .filter(|it| it.kind != Kind::Program)
                        .map(text)
                };
                seats.iter().map(seat).collect()
            }
            (_, None) if self.ignores_file => return Change::Remove,
            (_, None) => None,
            (Key::Skin, Some((_, skin))) if skin.is_empty() => return Change::Remove,
            (Key::Skin, Some((_, skin))) => Some(text(skin_files::name_from_anywhere(skin))),
            (Key::Time, Some((_, seconds))) => seconds.parse::<f64>().ok().map(Value::from),
            (Key::Labels | Key::RowsFrom | Key::Color, Some((_, choice))) => Some(text(choice)),
        };
        value.map_or(Change::Leave, Change::Set)
    }
}

/// The level of the first computer.
fn level(seats: &[Seat]) -> Option<Kind> {
    let mut kinds = seats.iter().filter_map(Kind::of);
    kinds.find(|kind| kind.level().is_some())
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
    Value::from(value.to_string())
}

/// `old` with each change made, and its comments, layout and line ends as they were.
fn edited(old: &str, change: impl Fn(Key) -> Change) -> Result<String> {
    let mut document: DocumentMut = old.parse()?;
    for key in Key::ALL {
        let name = key.name();
        match (
            change(key),
            document.get_mut(&name).and_then(Item::as_value_mut),
        ) {
            (Change::Set(mut value), Some(old)) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            (Change::Set(value), None) => add(&name, value, &mut document),
            (Change::Remove, Some(_)) => remove(&name, &mut document),
            (Change::Remove, None) | (Change::Leave, _) => {}
        }
    }
    let line_end = if old.contains("\r\n") { "\r\n" } else { "\n" };
    let text = document.to_string();
    Ok(text.lines().flat_map(|line| [line, line_end]).collect())
}

/// A new key goes last, below any comments that close the file.
fn add(name: &str, value: Value, document: &mut DocumentMut) {
    let mut key = toml_edit::Key::new(name);
    let closing = comments(Some(document.trailing())).split_terminator('\n');
    let above: String = closing.flat_map(|line| [line, "\n"]).collect();
    key.leaf_decor_mut().set_prefix(above);
    document.set_trailing("");
    document.insert_formatted(&key, Item::Value(value));
}

/// The comments above a key and beside it stay, and go to what follows it.
fn remove(name: &str, document: &mut DocumentMut) {
    let names = document.iter().map(|(name, _)| name.to_owned());
    let next = names.skip_while(|other| other != name).nth(1);
    let Some((key, Item::Value(value))) = document.remove_entry(name) else {
        return;
    };
    let above = comments(key.leaf_decor().prefix());
    let kept = format!("{above}{}\n", comments(value.decor().suffix()));
    if let Some(mut next) = next.and_then(|next| document.key_mut(&next)) {
        let own = comments(next.leaf_decor().prefix()).to_owned();
        next.leaf_decor_mut().set_prefix(kept + &own);
    } else {
        document.set_trailing(kept + comments(Some(document.trailing())));
    }
}

fn comments(decor: Option<&RawString>) -> &str {
    decor.and_then(RawString::as_str).unwrap_or_default()
}
