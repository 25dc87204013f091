//! The history in the state folder: a file of lines, and beside it a small one of notes.
//!
//! The notes hold the little that a game needs as it starts, so that it never
//! has to read the lines.

use std::collections::BTreeMap;
use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use files::history;

use super::lock::Lock;
use super::text_file::{self, Limit};
use super::{atomic, folders};

const LINES: &str = "history.tsv";
const NOTES: &str = "history-notes.tsv";

const NOTES_LIMIT: Limit = Limit {
    bytes: 1 << 20,
    refusal: "it is over 1 MiB",
};

#[derive(Clone)]
pub struct HistoryFile {
    folder: PathBuf,
}

impl HistoryFile {
    /// `None` if there is no home folder.
    pub fn new() -> Option<HistoryFile> {
        folders::state().map(|folder| HistoryFile { folder })
    }

    /// What `reader` makes of the lines. A file that is missing has none.
    pub fn read<T>(&self, reader: fn(&mut dyn BufRead) -> io::Result<T>) -> Result<T> {
        let path = self.folder.join(LINES);
        let result = match File::open(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => reader(&mut io::empty()),
            file => file.and_then(|file| reader(&mut BufReader::new(file))),
        };
        result.with_context(|| format!("cannot read {}", path.display()))
    }

    /// Adds `line` at the end, and syncs it.
    pub fn add(&self, line: &str) -> Result<()> {
        let path = self.folder.join(LINES);
        let add = || -> io::Result<()> {
            let _turn = self.turn()?;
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
            file.sync_data()
        };
        add().with_context(|| format!("cannot write {}", path.display()))
    }

    /// Removes the line of every round, and leaves the puzzles.
    pub fn forget_rounds(&self) -> Result<()> {
        let _turn = self.turn()?;
        let rest = self.read(|file| {
            let mut rest = String::new();
            for line in file.split(b'\n') {
                let line = String::from_utf8(line?).ok();
                rest.extend(
                    line.filter(|line| !history::is_round_line(line))
                        .map(|line| line + "\n"),
                );
            }
            Ok(rest)
        })?;
        let path = self.folder.join(LINES);
        atomic::write(&path, &rest).with_context(|| format!("cannot write {}", path.display()))
    }

    /// Each line is a key, a tab and a value. Notes that cannot be read are as none.
    pub fn notes(&self) -> BTreeMap<String, String> {
        let text = text_file::read(&self.folder.join(NOTES), &NOTES_LIMIT).unwrap_or_default();
        let pairs = text.lines().filter_map(|line| line.split_once('\t'));
        pairs
            .map(|(key, value)| (key.to_owned(), value.to_owned()))
            .collect()
    }

    /// Sets the note for `key`, or with `None` removes it.
    pub fn note(&self, key: &str, value: Option<String>) -> Result<()> {
        let path = self.folder.join(NOTES);
        let write = || {
            let _turn = self.turn()?;
            let mut notes = self.notes();
            if notes.remove(key) == value {
                return Ok(());
            }
            notes.extend(value.map(|value| (key.to_owned(), value)));
            let text: String = notes
                .iter()
                .map(|(key, value)| format!("{key}\t{value}\n"))
                .collect();
            atomic::write(&path, &text)
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }

    fn turn(&self) -> io::Result<Option<Lock>> {
        folders::make(&self.folder)?;
        Ok(Lock::turn_at(&self.folder))
    }
}
