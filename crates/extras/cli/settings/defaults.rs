//! Which settings apply to a command line.

use std::ffi::OsString;
use std::io::{IsTerminal, stderr};
use std::path::Path;

use anyhow::{Context, Result};
use clap::parser::ValueSource;
use clap::{ArgMatches, Command};

use super::file::{Entry, File, path};
use super::key::Key;
use crate::disk::history::HistoryFile;
use crate::disk::skin_files;
use crate::options::looks::{colour_of_environment, skin_of_environment};
use crate::options::seats::{USUAL_PLAYERS, is_a_duel};

/// How much of the file a command line takes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Nothing,
    Looks,
    LooksAndName,
    Everything,
}

/// `matches`, with the settings that apply to it as defaults. The command line is
/// read a second time only if there are any.
pub fn with_defaults(
    command: fn() -> Command,
    arguments: &[OsString],
    matches: ArgMatches,
) -> Result<ArgMatches> {
    let (task, given) = match matches.subcommand() {
        Some((task, given)) => (Some(task), given),
        None => (None, &matches),
    };
    let (scope, Ok(path)) = (scope(task, given), path()) else {
        return Ok(matches);
    };
    if scope == Scope::Nothing {
        return Ok(matches);
    }

    let blame = || cannot_use(&path);
    let mut entries = File::read(&path).with_context(blame)?.entries;
    entries.retain(|entry| applies(entry.key, scope, given));
    // A guest or a program takes the place of the computer.
    if task == Some("host") || has_any(given, &["programs"]) {
        entries.retain(|entry| entry.key != Key::Level);
    }
    // `level` and `name` are for one person against one computer.
    if entries
        .iter()
        .any(|it| it.key == Key::Players && !is_a_duel(&it.seats()))
    {
        let gives_way = task.is_some() || has_any(given, &["level", "name", "programs"]);
        let set_aside: &[Key] = if gives_way {
            &[Key::Players]
        } else {
            &[Key::Level, Key::Name]
        };
        entries.retain(|entry| !set_aside.contains(&entry.key));
    }
    if entries.is_empty() {
        return Ok(matches);
    }

    let mut command = command();
    for entry in &entries {
        if entry.key == Key::Skin {
            let found =
                skin_files::find(&entry.value).with_context(|| format!("line {}", entry.line));
            found.with_context(blame)?;
        }
        command = match task {
            // `--color` belongs to the main command, whichever task is given.
            Some(task) if entry.key != Key::Color => {
                command.mut_subcommand(task, |task| with_default(task, entry))
            }
            _ => with_default(command, entry),
        };
    }
    Ok(command.try_get_matches_from(arguments)?)
}

/// The history, unless a flag or the file turns it off.
pub fn history(matches: &ArgMatches) -> Result<Option<HistoryFile>> {
    let given = matches.subcommand().map_or(matches, |(_, task)| task);
    let mut is_on = !has_any(given, &["no_history"]);
    if let (true, Ok(path)) = (is_on && !has_any(given, &["no_config"]), path()) {
        let file = File::read(&path).with_context(|| cannot_use(&path))?;
        is_on = file
            .get(Key::History)
            .is_none_or(|entry| entry.value == "true");
    }
    Ok(HistoryFile::new().filter(|_| is_on))
}

/// Whether the skin is `words`, by a flag, the environment or the file. A faulty file is told of elsewhere.
pub fn is_spoken(matches: &ArgMatches) -> bool {
    let given = matches.subcommand().map_or(matches, |(_, task)| task);
    let of_flag = given.try_get_one::<String>("skin").ok().flatten().cloned();
    let of_file = || {
        let path = path()
            .ok()
            .filter(|_| stderr().is_terminal() || matches.subcommand_name() == Some("stats"));
        let file = File::read(&path.filter(|_| !has_any(given, &["no_config"]))?).ok()?;
        Some(file.get(Key::Skin)?.value.clone())
    };
    let skin = of_flag.or_else(skin_of_environment).or_else(of_file);
    skin.is_some_and(|name| name.trim().eq_ignore_ascii_case("words"))
}

fn cannot_use(path: &Path) -> String {
    format!("cannot use {} (--no-config ignores it)", path.display())
}

fn scope(task: Option<&str>, given: &ArgMatches) -> Scope {
    match task {
        _ if has_any(given, &["no_config", "json"]) => Scope::Nothing,
        None | Some("host") if has_any(given, &["load", "resume"]) => Scope::Looks,
        None | Some("setup" | "host") => Scope::Everything,
        Some("show" | "analyze" | "review" | "replay" | "puzzle") => Scope::Looks,
        Some("join") => Scope::LooksAndName,
        Some(_) => Scope::Nothing,
    }
}

/// A flag beats the environment, which beats the file.
fn applies(key: Key, scope: Scope, given: &ArgMatches) -> bool {
    let is_new_game = scope == Scope::Everything;
    match key {
        // The three go together, and a position brings its own size.
        Key::Size | Key::Win | Key::Variant => {
            is_new_game && !has_any(given, &["size", "win", "variant", "diagram"])
        }
        Key::Name if scope == Scope::LooksAndName => true,
        Key::Level | Key::Name => is_new_game && !has_any(given, &["players"]),
        // A position is drawn with the usual markers.
        Key::Players => is_new_game && !has_any(given, &["players", "diagram"]),
        Key::Time => is_new_game,
        Key::Skin => !has_any(given, &["skin"]) && skin_of_environment().is_none(),
        Key::Color => colour_of_environment().is_none(),
        Key::Labels | Key::RowsFrom => true,
        Key::History => false, // See `history`.
    }
}

/// Whether the command line has any of the arguments with these `ids`.
pub(super) fn has_any(given: &ArgMatches, ids: &[&str]) -> bool {
    let mut present = given
        .ids()
        .map(clap::Id::as_str)
        .filter(|id| ids.contains(id));
    present.any(|id| given.value_source(id) == Some(ValueSource::CommandLine))
}

fn with_default(command: Command, entry: &Entry) -> Command {
    command.mut_args(|arg| match arg.get_long() {
        Some(USUAL_PLAYERS) if entry.key == Key::Players => {
            arg.default_values(entry.value.lines().map(str::to_owned))
        }
        Some(flag) if flag == entry.key.name().replace('_', "-") => {
            arg.default_value(entry.value.clone())
        }
        _ => arg,
    })
}
