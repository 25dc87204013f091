//! The names of the settings.

use anyhow::{Context, Result};

/// What the file can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Size,
    Win,
    Variant,
    Level,
    Name,
    Players,
    Skin,
    Labels,
    RowsFrom,
    Color,
    Time,
    History,
}

impl Key {
    pub const ALL: [Key; 12] = [
        Key::Size,
        Key::Win,
        Key::Variant,
        Key::Level,
        Key::Name,
        Key::Players,
        Key::Skin,
        Key::Labels,
        Key::RowsFrom,
        Key::Color,
        Key::Time,
        Key::History,
    ];

    /// Its name in the file, which is the id of its flag if it has one.
    pub fn name(self) -> String {
        match self {
            Key::RowsFrom => "rows_from".to_owned(),
            _ => format!("{self:?}").to_lowercase(),
        }
    }

    pub fn named(name: &str) -> Result<Key> {
        let names = Key::ALL.map(Key::name);
        let nearest = text::near(name, names.iter().map(String::as_str));
        let advice = match nearest {
            Some(nearest) => format!("the nearest is `{nearest}`"),
            None => format!("the settings are {}", names.join(", ")),
        };
        let found = Key::ALL.into_iter().find(|key| key.name() == name);
        found.with_context(|| format!("there is no setting `{name}`; {advice}"))
    }
}
