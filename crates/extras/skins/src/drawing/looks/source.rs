//! The text of a TOML skin, which knows the line of a value for when it is wrong.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::drawing::DrawingError;
use text::excerpt;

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

    /// The whole file as a `T`, or else its first fault, in the words of a skin's author.
    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T, DrawingError> {
        let file = toml::Deserializer::parse(self.text).map_err(|it| self.not_toml(&it))?;
        T::deserialize(file).map_err(|error| self.misfit(error))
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
        value: &Spanned<String>,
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

    /// Sound TOML that has an unknown key, or a value of the wrong kind.
    fn misfit(&self, mut error: toml::de::Error) -> DrawingError {
        let span = error.span().unwrap_or_default();
        if let Some(rest) = error.message().strip_prefix("unknown field `")
            && let Some((key, known)) = rest.rsplit_once("`, expected ")
        {
            let known: Vec<&str> = known.split('`').skip(1).step_by(2).collect();
            return self.fault(span, &unknown_key(key, &known));
        }
        // With no file to quote, the error ends in the path of its key: in `marks.art`.
        error.set_input(None);
        let report = error.to_string();
        let key = report.rsplit(['`', '.']).nth(1).unwrap_or_default();
        let wanted = match key {
            "format" => "the number 2, with no quotes",
            "slot_height" => "a number of lines, with no quotes",
            "brackets" => "true or false, with no quotes",
            "marks" => "[[marks]] on a line, with its keys below",
            _ => "text in quotes",
        };
        let what = format!("the wrong kind of value for {key}; write {wanted}");
        self.fault(span, &what)
    }
}

fn unknown_key(key: &str, known: &[&str]) -> String {
    // In TOML, every key after [[marks]] belongs to it.
    if super::file::KEYS_ABOVE_MARKS.contains(&key) {
        return format!("{key} under [[marks]]; move it above them");
    }
    let advice = match (key, nearest(key, known.iter().copied())) {
        (_, Some(key)) => format!("try {key}"),
        ("color" | "colour" | "colors" | "colours" | "background", _) => "try style".to_owned(),
        _ => format!("the keys here are {}", known.join(", ")),
    };
    format!("the unknown key {:?}; {advice}", excerpt(key))
}
