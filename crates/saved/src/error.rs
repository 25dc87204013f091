use std::fmt::Display;

/// Why some text is not a saved match or a game record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct LoadError {
    line: usize,
    cause: String,
}

impl LoadError {
    /// Blames the line of `file` that holds the byte at `offset`.
    pub(crate) fn at(file: &str, offset: usize, cause: impl Display) -> LoadError {
        let before = &file.as_bytes()[..offset.min(file.len())];
        LoadError {
            line: before.iter().filter(|&&byte| byte == b'\n').count() + 1,
            cause: cause.to_string(),
        }
    }
}

/// As much of `text` as belongs in a message. A file can hold a word of any length.
pub(crate) fn excerpt(text: &str) -> String {
    const MOST_CHARACTERS: usize = 20;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
