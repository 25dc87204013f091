use std::fmt::Display;

/// A fault in a file, and the line that it is on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct LineError {
    line: usize,
    cause: String,
}

impl LineError {
    /// Blames the line of `file` that holds the byte at `offset`.
    pub fn at(file: &str, offset: usize, cause: impl Display) -> LineError {
        LineError {
            line: line_at(file, offset),
            cause: cause.to_string(),
        }
    }
}

/// The number of the line that holds the byte at `offset`, counted from 1.
pub fn line_at(file: &str, offset: usize) -> usize {
    let before = file.bytes().take(offset);
    1 + before.filter(|&byte| byte == b'\n').count()
}
