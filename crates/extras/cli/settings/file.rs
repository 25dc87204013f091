//! Reading the file, and naming the line of any fault.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use board::{Size, WinRule};
use clap::ValueEnum;
use game::Name;
use seats::{Kind, SeatChoice};
use text::{left_by_a_paste, line_at, line_of_toml_error, whole_number};
use toml::de::{DeTable, DeValue};
use variants::{Preset, RowsFrom};

use super::key::Key;
use crate::disk::folders;
use crate::disk::text_file::{self, Limit};
use crate::options::looks::{ColourChoice, LabelChoice};
use crate::options::rules::RulesArgs;
use crate::options::seats::table;
use crate::options::values;

const LIMIT: Limit = Limit {
    bytes: 64 << 10,
    refusal: "it is over 64 KiB, the limit for a settings file",
};

/// A settings file that has no fault.
#[derive(Default)]
pub(super) struct File {
    pub text: String,
    pub entries: Vec<Entry>,
}

/// One `key = value`.
pub(super) struct Entry {
    pub key: Key,
    /// As it would be given to the flag. `players` has a line for each seat.
    pub value: String,
    pub line: usize,
}

impl Entry {
    /// Those of `players`.
    pub fn seats(&self) -> Vec<SeatChoice> {
        self.value.lines().flat_map(str::parse).collect()
    }
}

pub(super) fn path() -> Result<PathBuf> {
    let folder = folders::config().context("there is no home folder to keep settings in")?;
    Ok(folder.join("config.toml"))
}

impl File {
    /// A missing file is an empty one.
    pub fn read(path: &Path) -> Result<File> {
        if !path.exists() {
            return Ok(File::default());
        }
        let text = text_file::read(path, &LIMIT)?;
        let entries = parse(&text)?;
        let file = File { text, entries };
        file.check_rules()?;
        Ok(file)
    }

    pub fn get(&self, key: Key) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// The size, the win rule and the variant must make a game together.
    fn check_rules(&self) -> Result<()> {
        let [win, size, variant] = [Key::Win, Key::Size, Key::Variant].map(|key| self.get(key));
        let given = RulesArgs {
            size: size.map(|entry| entry.value.parse()).transpose()?,
            win: win.map(|entry| entry.value.parse()).transpose()?,
            variant: variant.map(|entry| entry.value.parse()).transpose()?,
        };
        match (given.rules(), win.or(size)) {
            (Err(error), Some(blamed)) => bail!("line {}: {}", blamed.line, error.root_cause()),
            _ => Ok(()),
        }
    }
}

fn parse(text: &str) -> Result<Vec<Entry>> {
    let document = DeTable::parse(text).map_err(|error| {
        let line = line_of_toml_error(text, &error);
        let usual =
            "give each setting once, as a number or in straight quotes, like size = \"7x6\"";
        anyhow!(
            "line {line}: {}",
            left_by_a_paste(text, line).unwrap_or(usual)
        )
    })?;

    let mut pairs: Vec<_> = document.get_ref().iter().collect();
    pairs.sort_by_key(|(name, _)| name.span().start);
    let mut entries = Vec::new();
    for (name, written) in pairs {
        let line = line_at(text, name.span().start);
        let blame = || format!("line {line}");
        let key = Key::named(name.get_ref()).with_context(blame)?;
        let value = value_of(key, written.get_ref()).with_context(blame)?;
        entries.push(Entry { key, value, line });
    }
    Ok(entries)
}

fn value_of(key: Key, written: &DeValue) -> Result<String> {
    if key == Key::Players {
        return players(written).context("`players` is a list, like [\"human:Mia\", \"auto\"]");
    }
    let text = match (written, whole_number(written)) {
        (_, Some(number)) => number.to_string(),
        (DeValue::String(text), _) => text.trim().to_owned(),
        (DeValue::Integer(number), _) => number.to_string(),
        (DeValue::Float(number), _) => number.as_str().trim_end_matches(".0").to_owned(),
        (DeValue::Boolean(is_on), _) if key == Key::History => is_on.to_string(),
        _ => bail!("`{}` takes one number, or one text in quotes", key.name()),
    };
    checked(key, &text).with_context(|| format!("`{}` cannot be \"{text}\"", key.name()))
}

fn players(written: &DeValue) -> Result<String> {
    let seats = match written {
        DeValue::String(text) => SeatChoice::read_all(text)?,
        DeValue::Array(items) => {
            let read = |item: &DeValue| match (item.as_str(), whole_number(item)) {
                (Some(text), _) => Ok(SeatChoice::read(text.trim())?),
                (_, level) => Ok(level
                    .context("a seat is written in quotes")?
                    .to_string()
                    .parse()?),
            };
            items
                .iter()
                .map(|item| read(item.get_ref()))
                .collect::<Result<_>>()?
        }
        _ => bail!("it is not in brackets"),
    };
    ensure!(
        seats.iter().all(|it| it.kind != Kind::Program),
        "a program can be seated only by a flag"
    );
    table(&seats, None).map_err(|error| anyhow!("{}", error.root_cause()))?;
    Ok(Vec::from_iter(seats.iter().map(SeatChoice::to_string)).join("\n"))
}

/// `text` in the form that the flag takes, if the flag would take it.
fn checked(key: Key, text: &str) -> Result<String> {
    Ok(match key {
        Key::Size => text.parse::<Size>()?.to_string(),
        Key::Win => text.parse::<WinRule>()?.to_string(),
        Key::Variant => text.parse::<Preset>()?.to_string(),
        Key::Level => values::level(text)?.to_string(),
        Key::Name => text.parse::<Name>()?.to_string(),
        Key::Labels => choice::<LabelChoice>(text)?,
        Key::RowsFrom => text.parse::<RowsFrom>()?.to_string(),
        Key::Color => choice::<ColourChoice>(text)?,
        Key::Time => values::seconds(text).map(|_| text.to_owned())?,
        Key::History => text
            .to_lowercase()
            .parse::<bool>()
            .ok()
            .context("give true or false")?
            .to_string(),
        // It is looked for only when it is to be used.
        Key::Skin | Key::Players => text.to_owned(),
    })
}

fn choice<T: ValueEnum>(text: &str) -> Result<String> {
    let values = T::value_variants().iter().filter_map(T::to_possible_value);
    let names: Vec<String> = values.map(|value| value.get_name().to_owned()).collect();
    let found = names.iter().find(|name| name.eq_ignore_ascii_case(text));
    found
        .cloned()
        .with_context(|| format!("give one of {}", names.join(", ")))
}
