//! Reading lines from a person, a program or a guest, without letting one fill the memory.

use std::io::{self, BufRead, Read};

/// The most bytes in a line, not counting its end.
pub const MAX_LINE: usize = 4 << 10;

/// Reads just enough of a line to tell that it is too long, and skips the rest.
/// Bytes that are not UTF-8 are replaced, so they are only not understood.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let bytes = start_of_line(input)?;
    if bytes.len() > MAX_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(decoded(&bytes))
}

/// The same, but it does not wait for the end of a line that is too long.
pub fn read_start_of_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    Ok(decoded(&start_of_line(input)?))
}

fn start_of_line(input: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let most = MAX_LINE + "\r\n".len();
    input.take(most as u64).read_until(b'\n', &mut bytes)?;
    Ok(bytes)
}

/// `None` at the end of input.
fn decoded(bytes: &[u8]) -> Option<String> {
    let line = bytes.strip_suffix(b"\r\n").or(bytes.strip_suffix(b"\n"));
    let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(line.unwrap_or(bytes));
    (!bytes.is_empty()).then(|| text.into_owned())
}
