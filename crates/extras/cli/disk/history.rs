//! The history in the state folder: a file of lines, and beside it a small one of notes.
//!
//! The notes hold the little that a game needs as it starts, so that it never
//! has to read the lines.

use std::collections::BTreeMap;
use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use files::history::{self, Unread};

use super::lock::Lock;
use super::{atomic, folders};

const LINES: &str = "history.tsv";
const NOTES: &str = "history-notes.tsv";

type Reader<T> = fn(&mut dyn BufRead) -> io::Result<(T, Option<Unread>)>;

#[derive(Clone)]
pub struct HistoryFile {
    folder: PathBuf,
}

impl HistoryFile {
    /// `None` if there is no home folder.
    pub fn new() -> Option<HistoryFile> {
        folders::state().map(|folder| HistoryFile { folder })
    }

    /// What `reader` makes of the lines, and what to say of any that it could not read.
    pub fn read<T>(&self, reader: Reader<T>) -> Result<(T, Option<String>)> {
        let path = self.folder.join(LINES);
        let (value, unread) = read(&path, reader)?;
        Ok((
            value,
            unread.map(|it| format!("in {}, {it}", path.display())),
        ))
    }

    /// Adds `line` at the end, and syncs it.
    pub fn add(&self, line: &str) -> Result<()> {
        let path = self.folder.join(LINES);
        let add = || -> Result<()> {
            let _turn = self.turn()?;
            make_utf8(&path)?;
            let _no_signals = atomic::pause_writes();
            let mut file = OpenOptions::new()
                .read(true)
                .append(true)
                .create(true)
                .open(&path)?;
            // A line that was torn is ended first, so that it does not spoil this one.
            let mut last = [b'\n'];
            if file.seek(SeekFrom::End(-1)).is_ok() {
                file.read_exact(&mut last)?;
            }
            let mend = if last == [b'\n'] { "" } else { "\n" };
            file.write_all(format!("{mend}{line}").as_bytes())?;
            Ok(file.sync_data()?)
        };
        add().with_context(|| format!("cannot write {}", path.display()))
    }

    /// Removes the line of every round, and leaves the rest.
    pub fn forget_rounds(&self) -> Result<()> {
        let _turn = self.turn()?;
        let path = self.folder.join(LINES);
        let rest = read(&path, history::without_rounds)?;
        atomic::write(&path, rest).with_context(|| format!("cannot write {}", path.display()))
    }

    /// Each line is a key, a tab and a value. One that is not costs no other.
    pub fn notes(&self) -> BTreeMap<String, String> {
        let lines = self.lines_of_notes().unwrap_or_default();
        let pairs = lines
            .iter()
            .filter_map(|line| str::from_utf8(line).ok()?.split_once('\t'));
        pairs
            .map(|(key, value)| (key.to_owned(), value.trim().to_owned()))
            .collect()
    }

    /// Sets the note for `key`, or with `None` removes it. Every other line stays as it is.
    pub fn note(&self, key: &str, value: Option<String>) -> Result<()> {
        let path = self.folder.join(NOTES);
        let write = || -> Result<()> {
            let _turn = self.turn()?;
            let old = self.lines_of_notes()?;
            let mut new = old.clone();
            new.retain(|line| !line.starts_with(format!("{key}\t").as_bytes()));
            new.extend(value.map(|value| format!("{key}\t{value}").into_bytes()));
            if new != old {
                new.push(Vec::new()); // For the end of the last line.
                atomic::write(&path, new.join(&b'\n'))?;
            }
            Ok(())
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }

    fn lines_of_notes(&self) -> Result<Vec<Vec<u8>>> {
        read(&self.folder.join(NOTES), |file| {
            let mut lines = Vec::new();
            history::for_each_line(file, &mut |_, line| lines.push(line.to_vec()))?;
            Ok(lines)
        })
    }

    fn turn(&self) -> io::Result<Option<Lock>> {
        folders::make(&self.folder)?;
        Ok(Lock::turn_at(&self.folder))
    }
}

/// A file that is missing has no lines. A byte order mark is obeyed, and left out.
fn read<T>(path: &Path, reader: impl FnOnce(&mut dyn BufRead) -> io::Result<T>) -> Result<T> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true);
    let result = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => reader(&mut io::empty()),
        file => file.and_then(|file| reader(&mut BufReader::new(decoder.build(file)))),
    };
    result.with_context(|| format!("cannot read {}", path.display()))
}

/// A spreadsheet may have saved the file as UTF-16, which a line of ours would spoil.
fn make_utf8(path: &Path) -> Result<()> {
    let mut start = [0; 3];
    _ = File::open(path).and_then(|mut file| file.read(&mut start));
    if Encoding::for_bom(&start).is_some_and(|(encoding, _)| encoding != UTF_8) {
        atomic::write(path, read(path, |file| io::read_to_string(file))?)?;
    }
    Ok(())
}
