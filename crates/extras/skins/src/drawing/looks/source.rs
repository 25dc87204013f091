//! The text of a TOML skin, which knows the line of a value for when it is wrong.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::drawing::DrawingError;
use text::excerpt;

pub(super) type Value<'a> = Spanned<DeValue<'a>>;
pub(super) type Text = Spanned<String>;

pub(super) struct Source<'a> {
    text: &'a str,
}

/// The one of `known` that `word` is most likely a slip for.
pub(super) fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = excerpt(word);
    let best = text::nearest(&word, known)?;
    let slips = text::slips(&word, best);
    (slips <= 2 && slips < word.len()).then_some(best)
}

impl<'a> Source<'a> {
    pub(super) fn new(text: &'a str) -> Source<'a> {
        Source { text }
    }

    /// The whole file, or else its first fault, in the words of a skin's author.
    pub(super) fn read(&self) -> Result<DeTable<'a>, DrawingError> {
        let file = DeTable::parse(self.text).map_err(|error| self.not_toml(&error))?;
        Ok(file.into_inner())
    }

    /// Refuses any key of `table` that is not `known`.
    pub(super) fn allow_only(&self, table: &DeTable, known: &[&str]) -> Result<(), DrawingError> {
        let mut keys = table.keys();
        match keys.find(|key| !known.contains(&key.get_ref().as_ref())) {
            Some(key) => Err(self.fault(key.span(), &unknown_key(key.get_ref(), known))),
            None => Ok(()),
        }
    }

    /// The text that `value`, under `key`, has to be.
    pub(super) fn text(&self, key: &str, value: &Value) -> Result<Text, DrawingError> {
        match value.get_ref().as_str() {
            Some(text) => Ok(Spanned::new(value.span(), text.to_owned())),
            None => Err(self.wrong_kind(key, value, "text in quotes")),
        }
    }

    pub(super) fn wrong_kind(&self, key: &str, value: &Value, wanted: &str) -> DrawingError {
        let what = format!("the wrong kind of value for {key}; write {wanted}");
        self.fault(value.span(), &what)
    }

    pub(super) fn line(&self, span: Range<usize>) -> usize {
        text::line_at(self.text, span.start)
    }

    /// `what` follows "line 3 has".
    pub(super) fn fault(&self, span: Range<usize>, what: &str) -> DrawingError {
        DrawingError::Setting(self.line(span), format!("has {what}"))
    }

    /// Reads the picture under `key` with `read`, which is told the number of its first line.
    pub(super) fn picture<T>(
        &self,
        key: &str,
        value: &Text,
        read: impl Fn(&str, usize) -> Result<T, DrawingError>,
    ) -> Result<T, DrawingError> {
        let (text, raw) = (value.get_ref(), &self.text[value.span()]);
        // TOML drops a line end that comes straight after the opening quotes.
        let skipped = usize::from(raw.starts_with("'''\n") || raw.starts_with("\"\"\"\n"));
        if raw.matches('\n').count() == skipped + text.matches('\n').count() {
            return read(text, self.line(value.span()) + skipped);
        }
        // Its lines are written with `\n`, and so are not lines of the file.
        read(text, 1)
            .map_err(|error| self.fault(value.span(), &format!("a fault in {key}, whose {error}")))
    }

    fn not_toml(&self, error: &toml::de::Error) -> DrawingError {
        let cause = error
            .message()
            .replace(|it: char| !it.is_ascii_graphic(), " ");
        let advice = if cause.contains("escape") {
            "put art between ''' and ''', where a backslash is only a backslash"
        } else {
            "each setting is key = value, with text in quotes and a drawing between ''' and '''"
        };
        let line = text::line_of_toml_error(self.text, error);
        DrawingError::Setting(line, format!("is not valid TOML ({cause}); {advice}"))
    }
}

fn unknown_key(key: &str, known: &[&str]) -> String {
    // In TOML, every key after [[marks]] belongs to it.
    if super::file::KEYS.contains(&key) && key != "marks" {
        return format!("{key} under [[marks]]; move it above them");
    }
    let advice = match (key, nearest(key, known.iter().copied())) {
        (_, Some(key)) => format!("try {key}"),
        ("color" | "colour" | "colors" | "colours" | "background", _) => "try style".to_owned(),
        _ => format!("the keys here are {}", known.join(", ")),
    };
    format!("the unknown key {:?}; {advice}", excerpt(key))
}
