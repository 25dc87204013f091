//! Reading a text file of limited size, in the encodings that editors write.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, bail, ensure};

/// How large a kind of file may be.
pub struct Limit {
    pub bytes: u64,
    /// What to say of a larger one.
    pub refusal: &'static str,
}

pub fn read(path: &Path, limit: &Limit) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit.bytes + 1)
        .read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit.bytes, limit.refusal);

    let (text, is_whole) = match bytes.as_slice() {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => utf8(rest),
    };
    if !is_whole {
        let line = text.matches('\n').count() + 1;
        bail!("line {line} is cut off or is not Unicode text; save the file as UTF-8");
    }
    Ok(text)
}

/// The text up to the first fault, and whether that is all of it.
fn utf8(bytes: &[u8]) -> (String, bool) {
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    (valid.to_owned(), valid.len() == bytes.len())
}

/// The same for UTF-16, where `unit` knows the byte order.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let (pairs, _) = bytes.as_chunks();
    let decoded = char::decode_utf16(pairs.iter().copied().map(unit));
    let text: String = decoded.map_while(Result::ok).collect();
    let is_whole = text.encode_utf16().count() * 2 == bytes.len();
    (text, is_whole)
}
