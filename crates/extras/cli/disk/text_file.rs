//! Reading a text file of limited size, in the encodings that editors write.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, bail, ensure};

/// How large a kind of file may be.
pub struct Limit {
    pub bytes: u64,
    /// What to say of a larger one.
    pub refusal: &'static str,
}

/// A file's text, in which what could not be decoded has been replaced.
pub struct Contents {
    pub text: String,
    has_faults: bool,
}

impl Contents {
    /// The text, if nothing was replaced.
    pub fn whole(self) -> Result<String> {
        if self.has_faults {
            let sound = self.text.split(char::REPLACEMENT_CHARACTER).next();
            let line = sound.unwrap_or_default().matches('\n').count() + 1;
            bail!("line {line} is cut off or is not Unicode text; save the file as UTF-8");
        }
        Ok(self.text)
    }
}

pub fn read(path: &Path, limit: &Limit) -> Result<String> {
    read_loosely(path, limit)?.whole()
}

pub fn read_loosely(path: &Path, limit: &Limit) -> Result<Contents> {
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => bail!("there is no such file"),
        _ if path.is_dir() => bail!("it is a folder, not a file"),
        file => decode(file?, limit),
    }
}

pub fn decode(source: impl Read, limit: &Limit) -> Result<Contents> {
    let mut bytes = Vec::new();
    let length = source.take(limit.bytes + 1).read_to_end(&mut bytes)?;
    ensure!(length as u64 <= limit.bytes, limit.refusal);
    // A byte order mark, if there is one, overrides UTF-8 and is dropped.
    let (text, _, has_faults) = encoding_rs::UTF_8.decode(&bytes);
    // Some editors end a line with CR alone.
    let lines = Vec::from_iter(text.split("\r\n").map(|line| line.replace('\r', "\n")));
    Ok(Contents {
        text: lines.join("\r\n"),
        has_faults,
    })
}
