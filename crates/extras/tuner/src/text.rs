//! Reading a file as text.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// The text of the file at `path`. A byte order mark says how it is encoded, and
/// is left out.
pub fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_saved_on_windows_reads_the_same() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for bytes in [&b"\xef\xbb\xbfrenju"[..], b"\xff\xfer\0e\0n\0j\0u\0"] {
            fs::write(&file, bytes).unwrap();
            assert_eq!(read(file.path()).unwrap(), "renju");
        }
    }
}
