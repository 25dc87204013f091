//! A value of a saved game that knows where it stands, and so can be blamed.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};
use toml::Spanned;

/// What is wrong, and where in the document.
pub(crate) struct Fault {
    /// `None` is the end of the file.
    pub start: Option<usize>,
    pub cause: String,
}

/// A value that should be a `T`. The `name` that its methods take is what a
/// message calls it: its key, or words like "a move".
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Field<T>(Spanned<IfRight<T>>);

pub(crate) type List<T> = Field<Vec<Field<T>>>;

#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Scalar {
    Text(String),
    Number(u64),
}

/// `None` for a value of any other type.
struct IfRight<T>(Option<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for IfRight<T> {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        Ok(IfRight(T::deserialize(value).ok()))
    }
}

impl<T> Field<T> {
    pub(crate) fn value(&self) -> Option<&T> {
        self.0.get_ref().0.as_ref()
    }

    /// The value, or else a fault that says what it must be.
    pub(crate) fn or_must_be(&self, name: &str, what: &str) -> Result<&T, Fault> {
        self.value().ok_or_else(|| self.must_be(name, what))
    }

    /// Blames this value if `result` is an error.
    pub(crate) fn check<U>(&self, result: Result<U, impl Display>) -> Result<U, Fault> {
        result.map_err(|cause| self.fault(cause))
    }

    pub(crate) fn fault(&self, cause: impl Display) -> Fault {
        Fault {
            start: Some(self.0.span().start),
            cause: cause.to_string(),
        }
    }

    fn must_be(&self, name: &str, what: &str) -> Fault {
        self.fault(format!("{name} must be {what}"))
    }
}

impl<T> List<T> {
    pub(crate) fn items(&self, name: &str) -> Result<&[Field<T>], Fault> {
        Ok(self.or_must_be(name, "a list in square brackets")?)
    }
}

impl Field<Scalar> {
    pub(crate) fn text(&self, name: &str) -> Result<&str, Fault> {
        match self.value() {
            Some(Scalar::Text(text)) => Ok(text),
            _ => Err(self.must_be(name, "written in quotes")),
        }
    }

    /// Reads text as the flag of the same name does.
    pub(crate) fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<T, Fault> {
        self.check(self.text(name)?.parse())
    }

    /// The same, where a bare number will do too.
    pub(crate) fn parse_text_or_number<T: FromStr<Err: Display>>(&self) -> Result<T, Fault> {
        self.check(match self.value() {
            Some(Scalar::Text(text)) => text.parse(),
            Some(Scalar::Number(number)) => number.to_string().parse(),
            // Anything else gets the type's own account of what it should be.
            None => "".parse(),
        })
    }

    pub(crate) fn number<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<T, Fault>
    where
        T: TryFrom<u64> + PartialOrd + Display,
    {
        let (number, quotes) = match self.value() {
            Some(Scalar::Number(number)) => (T::try_from(*number).ok(), ""),
            Some(Scalar::Text(_)) => (None, ", without quotes"),
            None => (None, ""),
        };
        number.filter(|n| range.contains(n)).ok_or_else(|| {
            let (least, most) = (range.start(), range.end());
            self.must_be(
                name,
                &format!("a whole number from {least} to {most}{quotes}"),
            )
        })
    }
}
