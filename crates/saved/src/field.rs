//! The keys and values of a saved game, each of which can be blamed by its line.
//!
//! `serde` would do this in fewer lines, but its errors speak of Rust's types,
//! and say what went wrong only in words that may change.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::LoadError;
use crate::error::excerpt;
use crate::source::Source;

/// The whole file, or a group of keys in braces.
pub(crate) struct Fields<'a> {
    source: &'a Source<'a>,
    table: &'a DeTable<'a>,
    /// The value that the group is; `None` for the whole file.
    group: Option<Field<'a>>,
}

/// One value.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    source: &'a Source<'a>,
    value: &'a Spanned<DeValue<'a>>,
    /// What a message calls it: its key, or words like "a move".
    name: &'static str,
}

impl<'a> Fields<'a> {
    pub(crate) fn of_file(source: &'a Source<'a>, table: &'a DeTable<'a>) -> Fields<'a> {
        Fields {
            source,
            table,
            group: None,
        }
    }

    pub(crate) fn optional(&self, key: &'static str) -> Option<Field<'a>> {
        Some(Field {
            source: self.source,
            value: self.table.get(key)?,
            name: key,
        })
    }

    pub(crate) fn required(&self, key: &'static str) -> Result<Field<'a>, LoadError> {
        self.optional(key).ok_or_else(|| match self.group {
            Some(group) => group.fault(format!("{} has no `{key}`", group.name)),
            None => {
                let cause = format!("the file ends here, and has no `{key}`");
                self.source.fault_at_end(cause)
            }
        })
    }

    /// Refuses any other key, since a misspelt one would be lost without a word.
    pub(crate) fn allow_only(&self, keys: &[&str]) -> Result<(), LoadError> {
        let found = self.table.keys();
        let strangers = found.filter(|key| !keys.contains(&key.get_ref().as_ref()));
        let Some(key) = strangers.min_by_key(|key| key.span().start) else {
            return Ok(());
        };
        let owner = self.group.map_or("a saved game", |group| group.name);
        let (stranger, keys) = (excerpt(key.get_ref()), keys.join(", "));
        let cause = format!("{owner} holds no `{stranger}`, only {keys}");
        Err(self.source.fault(key.span().start, cause))
    }
}

impl<'a> Field<'a> {
    pub(crate) fn text(self) -> Result<&'a str, LoadError> {
        let text = self.value.get_ref().as_str();
        text.ok_or_else(|| self.must_be("written in quotes"))
    }

    /// Reads text as the flag of the same name does.
    pub(crate) fn parse<T: FromStr<Err: Display>>(self) -> Result<T, LoadError> {
        self.check(self.text()?.parse())
    }

    /// The same, where a bare number will do too.
    pub(crate) fn parse_text_or_number<T: FromStr<Err: Display>>(self) -> Result<T, LoadError> {
        match self.integer() {
            Some(number) => self.check(number.to_string().parse()),
            // Anything else gets the type's own account of what it should be.
            None => self.check(self.text().unwrap_or_default().parse()),
        }
    }

    pub(crate) fn number<T>(self, range: RangeInclusive<T>) -> Result<T, LoadError>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let number = self.integer().and_then(|number| T::try_from(number).ok());
        number.filter(|n| range.contains(n)).ok_or_else(|| {
            let (least, most) = (range.start(), range.end());
            let quotes = if self.value.get_ref().is_str() {
                ", without quotes"
            } else {
                ""
            };
            self.must_be(&format!("a whole number from {least} to {most}{quotes}"))
        })
    }

    /// The items of a list, each of which messages will call `name`.
    pub(crate) fn list(self, name: &'static str) -> Result<Vec<Field<'a>>, LoadError> {
        let items = self.value.get_ref().as_array();
        let items = items.ok_or_else(|| self.must_be("a list in square brackets"))?;
        let field = |value| Field {
            source: self.source,
            value,
            name,
        };
        Ok(items.iter().map(field).collect())
    }

    /// A group that holds `keys`, may hold `extras`, and holds no others.
    pub(crate) fn group(self, keys: &[&str], extras: &[&str]) -> Result<Fields<'a>, LoadError> {
        let Some(table) = self.value.get_ref().as_table() else {
            return Err(self.must_be(&format!("written {{ {} = ... }}", keys.join(" = ..., "))));
        };
        let fields = Fields {
            source: self.source,
            table,
            group: Some(self),
        };
        fields.allow_only(&[keys, extras].concat())?;
        Ok(fields)
    }

    /// Blames this value if `result` is an error.
    pub(crate) fn check<T>(self, result: Result<T, impl Display>) -> Result<T, LoadError> {
        result.map_err(|cause| self.fault(cause))
    }

    pub(crate) fn fault(self, cause: impl Display) -> LoadError {
        self.source.fault(self.value.span().start, cause)
    }

    /// Wide enough for every seed, though TOML promises only 64 bits with a sign.
    pub(crate) fn integer(self) -> Option<i128> {
        let integer = self.value.get_ref().as_integer()?;
        i128::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    fn must_be(self, what: &str) -> LoadError {
        self.fault(format!("{} must be {what}", self.name))
    }
}
