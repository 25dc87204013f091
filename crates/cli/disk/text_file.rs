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
    /// How much of the text comes before the first such place.
    first_fault: Option<usize>,
}

impl Contents {
    /// The text, if nothing was replaced.
    pub fn whole(self) -> Result<String> {
        if let Some(fault) = self.first_fault {
            let line = self.text[..fault].matches('\n').count() + 1;
            bail!("line {line} is cut off or is not Unicode text; save the file as UTF-8");
        }
        Ok(self.text)
    }
}

pub fn read(path: &Path, limit: &Limit) -> Result<String> {
    read_loosely(path, limit)?.whole()
}

pub fn read_loosely(path: &Path, limit: &Limit) -> Result<Contents> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit.bytes + 1).read_to_end(&mut bytes));
    match read.as_ref().map_err(io::Error::kind) {
        Err(io::ErrorKind::NotFound) => bail!("there is no such file"),
        Err(io::ErrorKind::IsADirectory) => bail!("it is a folder, not a file"),
        _ => ensure!(read? as u64 <= limit.bytes, limit.refusal),
    }
    Ok(match bytes.as_slice() {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => utf8(rest),
    })
}

fn utf8(bytes: &[u8]) -> Contents {
    Contents {
        text: String::from_utf8_lossy(bytes).into_owned(),
        first_fault: str::from_utf8(bytes).err().map(|error| error.valid_up_to()),
    }
}

/// `unit` knows the byte order.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Contents {
    let (pairs, odd_byte) = bytes.as_chunks();
    let (mut text, mut first_fault) = (String::new(), None);
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        if decoded.is_err() {
            first_fault.get_or_insert(text.len());
        }
        text.push(decoded.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    if !odd_byte.is_empty() {
        first_fault.get_or_insert(text.len());
    }
    Contents { text, first_fault }
}
