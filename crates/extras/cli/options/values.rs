//! The plain values that flags, settings and `setup` take.

use std::num::{NonZeroU32, NonZeroUsize};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use seats::{Kind, KindError};

/// Any kind of computer: a level, or `auto`.
pub fn level(text: &str) -> Result<Kind> {
    match text.parse() {
        Ok(Kind::Human | Kind::Program) | Err(_) => Err(KindError::UnknownLevel.into()),
        Ok(kind) => Ok(kind),
    }
}

/// A kind that needs nothing more: any but a program.
pub fn kind(text: &str) -> Result<Kind> {
    let kind = text.parse()?;
    ensure!(
        kind != Kind::Program,
        "a program is seated only by --program"
    );
    Ok(kind)
}

/// What [`level`] reads, for completion.
pub fn level_names() -> Vec<String> {
    let levels = seats::Level::ALL.iter().map(ToString::to_string);
    levels.chain([Kind::AUTO.to_string()]).collect()
}

/// What `--variant` reads, for completion.
pub fn variant_names() -> Vec<String> {
    let variants = variants::Known::ALL.iter().map(ToString::to_string);
    variants
        .chain(["connect4", "gomoku"].map(String::from))
        .collect()
}

/// Whether the two are typed alike: `auto` is itself at whatever level it stands.
pub fn is_same_kind(one: Kind, other: Kind) -> bool {
    one.to_string() == other.to_string()
}

/// `4`, or `"line"`.
pub fn win_as_json(win: board::WinRule) -> serde_json::Value {
    match win {
        board::WinRule::InARow(length) => length.into(),
        other => other.to_string().into(),
    }
}

/// Adds `size`, `win` and `variant` to the object `json`.
pub fn add_rules(json: &mut serde_json::Value, rules: board::Rules) {
    json["size"] = rules.size().to_string().into();
    json["win"] = win_as_json(rules.win());
    json["variant"] = rules.variant().name().into();
}

pub fn seconds(text: &str) -> Result<Duration> {
    const EXPECTED: &str = "give a number of seconds above 0, like 2 or 0.5";
    let seconds: f64 = text.trim().parse().ok().context(EXPECTED)?;
    ensure!(seconds > 0.0, EXPECTED);
    let time = Duration::try_from_secs_f64(seconds).ok();
    time.context("that is more seconds than can be counted")
}

/// The bytes in a size like `512M` or `1.5GiB`. The units are powers of 1,024.
pub fn memory(text: &str) -> Result<usize> {
    const EXPECTED: &str = "give a number with M or G after it, like 512M or 1.5G";
    const MEBIBYTE: f64 = 1024.0 * 1024.0;
    let text = text.trim().to_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = match &text[number.len()..] {
        "m" | "mb" | "mib" => 1.0,
        "g" | "gb" | "gib" => 1024.0,
        _ => bail!(EXPECTED),
    };
    let mebibytes = unit * number.trim().parse::<f64>().ok().context(EXPECTED)?;
    ensure!(mebibytes >= 1.0, "give at least 1M");
    ensure!(mebibytes <= 1024.0 * 1024.0, "give at most 1024G");
    Ok((mebibytes * MEBIBYTE) as usize)
}

/// More would only get in each other's way.
pub const MAX_THREADS: usize = 64;

pub fn threads(text: &str) -> Result<NonZeroUsize> {
    let threads = text.trim().parse().ok();
    let threads = threads.filter(|it: &NonZeroUsize| it.get() <= MAX_THREADS);
    threads.with_context(|| format!("give a whole number from 1 to {MAX_THREADS}"))
}

pub fn count(text: &str) -> Result<NonZeroU32> {
    let count = text.trim().parse().ok();
    count.with_context(|| format!("give a whole number from 1 to {}", u32::MAX))
}

pub fn seed(text: &str) -> Result<u64> {
    let seed = text.trim().parse().ok();
    seed.with_context(|| format!("give a whole number from 0 to {}", u64::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_of_memory_is_read_in_any_usual_spelling() {
        for text in ["1536M", "1536mb", " 1536 MiB ", "1.5G", "1.5gb", "1.5GiB"] {
            assert_eq!(memory(text).unwrap(), 1536 << 20, "{text}");
        }
        for text in ["", "G", "NaN G", "inf G", "1é", "1G2"] {
            assert!(memory(text).is_err(), "{text}");
        }
    }
}
