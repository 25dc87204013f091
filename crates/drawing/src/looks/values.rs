//! One value of a TOML skin, which knows its key and its line for when it is wrong.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Art, Style};
use crate::error::excerpt;
use crate::line::Line;
use crate::{Drawing, DrawingError};

/// The text of a TOML skin.
pub(super) struct Source<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    source: &'a Source<'a>,
    pub(super) key: &'a str,
    key_offset: usize,
    value: &'a Spanned<DeValue<'a>>,
}

/// The one of `known` that `word` is most likely a slip for.
pub(super) fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = excerpt(word).to_lowercase();
    let distances = known.map(|it| (strsim::damerau_levenshtein(&word, it), it));
    let (distance, best) = distances.min()?;
    (distance <= 2 && distance < word.len()).then_some(best)
}

impl<'a> Source<'a> {
    pub(super) fn new(text: &'a str) -> Source<'a> {
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        Source { text, line_ends }
    }

    pub(super) fn line_at(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset)
    }

    /// The values of `table`, in the order of the file.
    pub(super) fn values(&'a self, table: &'a DeTable<'a>) -> Vec<Value<'a>> {
        let values = table.iter().map(|(key, value)| Value {
            source: self,
            key: key.get_ref(),
            key_offset: key.span().start,
            value,
        });
        let mut values: Vec<Value> = values.collect();
        values.sort_by_key(|value| value.key_offset);
        values
    }
}

impl<'a> Value<'a> {
    fn line(self) -> usize {
        self.source
            .line_at(self.value.span().start.max(self.key_offset))
    }

    /// `what` follows "line 3 has".
    pub(super) fn fault(self, what: &str) -> DrawingError {
        DrawingError::Setting(self.line(), format!("has {what}"))
    }

    fn wrong_kind(self, wanted: &str) -> DrawingError {
        self.fault(&format!(
            "the wrong kind of value for {}; write {wanted}",
            self.key
        ))
    }

    pub(super) fn unknown_key(self, known: &[&str]) -> DrawingError {
        let advice = match (self.key, nearest(self.key, known.iter().copied())) {
            (_, Some(key)) => format!("try {key}"),
            ("color" | "colour" | "colors" | "colours" | "background", _) => "try style".to_owned(),
            _ => format!("the keys here are {}", known.join(", ")),
        };
        self.fault(&format!(
            "the unknown key {:?}; {advice}",
            excerpt(self.key)
        ))
    }

    pub(super) fn number(self) -> Result<u32, DrawingError> {
        let number = self.value.get_ref().as_integer();
        let number = number.and_then(|it| u32::from_str_radix(it.as_str(), it.radix()).ok());
        number.ok_or_else(|| self.wrong_kind("the number 2, with no quotes"))
    }

    pub(super) fn flag(self) -> Result<bool, DrawingError> {
        let flag = self.value.get_ref().as_bool();
        flag.ok_or_else(|| self.wrong_kind("true or false, with no quotes"))
    }

    fn text(self) -> Result<&'a str, DrawingError> {
        let text = self.value.get_ref().as_str();
        text.ok_or_else(|| self.wrong_kind("text in quotes"))
    }

    /// Text that is safe to print, on one line.
    pub(super) fn phrase(self) -> Result<String, DrawingError> {
        let words: Vec<&str> = self.text()?.split_ascii_whitespace().collect();
        let line = Line::read(&words.join(" "), self.line())?;
        Ok(line.text(line.extent()))
    }

    /// The items of a list. One value alone is a list of one.
    pub(super) fn items(self) -> Vec<Value<'a>> {
        match self.value.get_ref().as_array() {
            Some(items) => items.iter().map(|value| Value { value, ..self }).collect(),
            None => vec![self],
        }
    }

    pub(super) fn table(self) -> Result<Vec<Value<'a>>, DrawingError> {
        match self.value.get_ref().as_table() {
            Some(table) => Ok(self.source.values(table)),
            None => Err(self.wrong_kind("[[marks]] on a line, with its keys below")),
        }
    }

    pub(super) fn style(self) -> Result<Style, DrawingError> {
        Style::read(self.text()?).map_err(|what| self.fault(&what))
    }

    /// Reads a picture with `read`, which is told the number of its first line.
    pub(super) fn picture<T>(
        self,
        read: impl Fn(&str, usize) -> Result<T, DrawingError>,
    ) -> Result<T, DrawingError> {
        let (text, raw) = (self.text()?, &self.source.text[self.value.span()]);
        // TOML drops a line end that comes straight after the opening quotes.
        let skipped = usize::from(raw.starts_with("'''\n") || raw.starts_with("\"\"\"\n"));
        if raw.matches('\n').count() == skipped + text.matches('\n').count() {
            return read(text, self.line() + skipped);
        }
        // Its lines are written with `\n`, and so are not lines of the file.
        read(text, 1)
            .map_err(|error| self.fault(&format!("a fault in {}, whose {error}", self.key)))
    }

    /// Art that fits the slots of `drawing`.
    pub(super) fn art(self, drawing: &Drawing) -> Result<Art, DrawingError> {
        let (width, height) = (drawing.slot_width(), drawing.slot_height());
        let art = self.picture(|text, number| Art::read(text, number, (width, height)))?;
        art.map_err(|(wide, high)| {
            self.fault(&format!(
                "art {wide} wide and {high} high, which does not fit a slot {width} wide and \
                 {height} high; make it smaller, or draw each slot as {} by {} of @",
                wide.max(width),
                high.max(height),
            ))
        })
    }
}
