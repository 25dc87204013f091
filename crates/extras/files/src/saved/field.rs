//! The values of a saved game. Each knows where it stands, and so can be blamed.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use text::{excerpt, whole_number};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// What is wrong, and where in the document.
pub(crate) struct Fault {
    /// `None` is the end of the file.
    pub start: Option<usize>,
    pub cause: String,
}

/// One value. The `name` that its methods take is what a message calls it: its
/// key, or words like "a move".
#[derive(Clone, Copy)]
pub(crate) struct Field<'a>(&'a Spanned<DeValue<'a>>);

/// Keys and their values: the whole file, or a part such as a seat.
#[derive(Clone, Copy)]
pub(crate) struct Group<'a> {
    table: &'a DeTable<'a>,
    name: &'static str,
    /// `None` for the whole file.
    field: Option<Field<'a>>,
}

impl<'a> Group<'a> {
    pub(crate) fn of_file(table: &'a DeTable<'a>) -> Group<'a> {
        Group {
            table,
            name: "a saved game",
            field: None,
        }
    }

    pub(crate) fn get(self, key: &str) -> Option<Field<'a>> {
        self.table.get(key).map(Field)
    }

    pub(crate) fn required(self, key: &str) -> Result<Field<'a>, Fault> {
        self.get(key).ok_or_else(|| match self.field {
            Some(field) => field.fault(format!("{} has no `{key}`", self.name)),
            None => Fault {
                start: None,
                cause: format!("the file ends here, and has no `{key}`"),
            },
        })
    }

    /// Refuses any key but `keys`, since a misspelt one would be lost without a word.
    pub(crate) fn allow_only(self, keys: &[&str]) -> Result<(), Fault> {
        let unknown = self.table.keys();
        let unknown = unknown.filter(|key| !keys.contains(&key.get_ref().as_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else {
            return Ok(());
        };
        let (name, unknown) = (self.name, excerpt(key.get_ref()));
        Err(Fault {
            start: Some(key.span().start),
            cause: format!("{name} holds no `{unknown}`, only {}", keys.join(", ")),
        })
    }
}

impl<'a> Field<'a> {
    /// Blames this value if `result` is an error.
    pub(crate) fn check<U>(self, result: Result<U, impl Display>) -> Result<U, Fault> {
        result.map_err(|cause| self.fault(cause))
    }

    pub(crate) fn start(self) -> usize {
        self.0.span().start
    }

    pub(crate) fn fault(self, cause: impl Display) -> Fault {
        Fault {
            start: Some(self.start()),
            cause: cause.to_string(),
        }
    }

    /// `form` shows how the group is written.
    pub(crate) fn group(self, name: &'static str, form: &str) -> Result<Group<'a>, Fault> {
        match self.0.get_ref() {
            DeValue::Table(table) => Ok(Group {
                table,
                name,
                field: Some(self),
            }),
            _ => Err(self.must_be(name, &format!("written {form}"))),
        }
    }

    pub(crate) fn items(self, name: &str) -> Result<Vec<Field<'a>>, Fault> {
        match self.0.get_ref() {
            DeValue::Array(items) => Ok(items.iter().map(Field).collect()),
            _ => Err(self.must_be(name, "a list in square brackets")),
        }
    }

    pub(crate) fn text(self, name: &str) -> Result<&'a str, Fault> {
        let text = self.0.get_ref().as_str();
        text.ok_or_else(|| self.must_be(name, "written in quotes"))
    }

    pub(crate) fn boolean(self, name: &str) -> Result<bool, Fault> {
        let value = self.0.get_ref().as_bool();
        value.ok_or_else(|| self.must_be(name, "true or false"))
    }

    /// Reads text as the flag of the same name does.
    pub(crate) fn parse<T: FromStr<Err: Display>>(self, name: &str) -> Result<T, Fault> {
        self.check(self.text(name)?.parse())
    }

    /// The same, where a bare number will do too.
    pub(crate) fn parse_text_or_number<T: FromStr<Err: Display>>(self) -> Result<T, Fault> {
        self.check(match self.whole_number() {
            Some(number) => number.to_string().parse(),
            // Anything but text gets the type's own account of what it should be.
            None => self.0.get_ref().as_str().unwrap_or_default().parse(),
        })
    }

    pub(crate) fn whole_number(self) -> Option<u64> {
        whole_number(self.0.get_ref())
    }

    pub(crate) fn number<T>(self, name: &str, range: RangeInclusive<T>) -> Result<T, Fault>
    where
        T: TryFrom<u64> + PartialOrd + Display,
    {
        let number = self.whole_number().and_then(|it| T::try_from(it).ok());
        number.filter(|it| range.contains(it)).ok_or_else(|| {
            let mut what = format!("a whole number from {} to {}", range.start(), range.end());
            if self.0.get_ref().is_str() {
                what += ", without quotes";
            }
            self.must_be(name, &what)
        })
    }

    fn must_be(self, name: &str, what: &str) -> Fault {
        self.fault(format!("{name} must be {what}"))
    }
}
