//! A value in a TOML skin, which knows its key and its line for when it is wrong.

use toml::Spanned;
use toml::de::DeValue;

use super::error::{DrawingError, Result};
use super::line::Line;

/// Each piece of art is padded to a rectangle, so their number must be bounded.
const MAX_ITEMS: usize = 32;

type Convert<'a, T> = fn(&'a DeValue<'a>) -> Option<T>;

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) file: &'a str,
    pub(super) key: &'a str,
    pub(super) value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Entry<'a> {
    fn line(self) -> usize {
        text::line_at(self.file, self.value.span().start)
    }

    /// `what` follows "line 3 has".
    pub(super) fn fault(self, what: &str) -> DrawingError {
        DrawingError::Setting(self.line(), format!("has {what}"))
    }

    /// A fault, unless all is well.
    pub(super) fn ensure(self, is_well: bool, what: &str) -> Result<()> {
        is_well.then_some(()).ok_or_else(|| self.fault(what))
    }

    /// The value, if `convert` can make of it what is `wanted`.
    pub(super) fn to<T>(self, convert: Convert<'a, T>, wanted: &str) -> Result<T> {
        let what = format!("the wrong kind of value for {}; write {wanted}", self.key);
        convert(self.value.get_ref()).ok_or_else(|| self.fault(&what))
    }

    pub(super) fn get(self, key: &'a str) -> Option<Entry<'a>> {
        let value = self.value.get_ref().get(key)?;
        Some(Entry { key, value, ..self })
    }

    /// Reads each item of this list. One value alone is a list of one.
    pub(super) fn each<T>(self, read: impl FnMut(Self) -> Result<T>) -> Result<Vec<T>> {
        let items = match self.value.get_ref() {
            DeValue::Array(items) => items,
            _ => std::slice::from_ref(self.value),
        };
        let (count, key) = (items.len(), self.key);
        let what = format!("{count} entries in {key}; keep to {MAX_ITEMS}");
        self.ensure(count <= MAX_ITEMS, &what)?;
        let entries = items.iter().map(|value| Entry { value, ..self });
        entries.map(read).collect()
    }

    /// Text that is safe to print, on one line.
    pub(super) fn phrase(self) -> Result<String> {
        let words = self.to(DeValue::as_str, "text in quotes")?;
        let line = Line::read(&Vec::from_iter(words.split_ascii_whitespace()).join(" "));
        let (lines, _) = Line::checked(vec![line], self.line())?;
        Ok(lines.iter().map(|line| line.text(line.extent())).collect())
    }

    /// Reads this picture with `read`, which is told the number of its first line.
    pub(super) fn picture<T>(self, read: fn(Vec<Line>, usize) -> Result<T>) -> Result<T> {
        let text = self.to(DeValue::as_str, "text in quotes")?;
        let raw = &self.file[self.value.span()];
        // TOML drops a line end that comes straight after the opening quotes.
        let skipped = usize::from(raw.starts_with("'''\n") || raw.starts_with("\"\"\"\n"));
        if raw.matches('\n').count() == skipped + text.matches('\n').count() {
            return read(Line::all(text), self.line() + skipped);
        }
        // Its lines are written with `\n`, and so are not lines of the file.
        let fault = |error| self.fault(&format!("a fault in {}, whose {error}", self.key));
        read(Line::all(text), 1).map_err(fault)
    }
}
