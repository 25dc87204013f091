//! Listens to a game, and keeps each round in the history at the moment it ends.

use std::collections::HashMap;

use anyhow::Result;
use chrono::Local;
use engine::Resources;
use files::history;
use files::history::RoundId;
use game::{FileError, Listener, Match, Round};
use seats::Kind;

use super::history::HistoryFile;
use super::standings::{self, words_for};
use super::trouble::Trouble;

pub struct Recorder {
    file: HistoryFile,
    /// A game with `--seed` leaves `auto` where it stood.
    moves_auto: bool,
    /// Each round that has been kept, by its serial number, as it was then.
    kept: HashMap<u64, Kept>,
    trouble: Trouble,
}

struct Kept {
    id: RoundId,
    /// `None` once that ending has been undone.
    ending: Option<Round>,
}

impl Recorder {
    /// `is_continued` says that `start` was begun in an earlier run.
    pub fn new(file: HistoryFile, start: &Match, is_continued: bool, moves_auto: bool) -> Recorder {
        let mut kept = HashMap::new();
        if is_continued {
            // That run may have ended this round and undone it, or left it ended.
            let noted = file.notes().remove(&undone_key(start));
            let id = noted.and_then(|id| id.parse().ok());
            let ending = start.round().ending().map(|_| start.round().clone());
            if id.is_some() || ending.is_some() {
                let id = id.unwrap_or_else(new_id);
                kept.insert(start.round_serial(), Kept { id, ending });
            }
        }
        Recorder {
            file,
            moves_auto,
            kept,
            trouble: Trouble::default(),
        }
    }

    fn follow(&mut self, serial: u64, current: &Match) -> Result<()> {
        // `undo` reaches only into the round before.
        self.kept.retain(|other, _| serial.abs_diff(*other) <= 2);
        let earlier = self.kept.get_mut(&serial);

        if current.round().ending().is_none() {
            return match earlier {
                Some(kept) if kept.ending.is_some() => {
                    kept.ending = None;
                    self.file
                        .note(&undone_key(current), Some(kept.id.to_string()))
                }
                _ => Ok(()),
            };
        }
        if earlier
            .as_ref()
            .is_some_and(|kept| kept.ending.as_ref() == Some(current.round()))
        {
            return Ok(());
        }

        let was_undone = earlier.is_some();
        let id = earlier.map_or_else(new_id, |kept| kept.id);
        if let Some(line) = history::round_line(id, Local::now().date_naive(), current) {
            self.file.add(&line)?;
        }
        let ending = Some(current.round().clone());
        self.kept.insert(serial, Kept { id, ending });
        if was_undone {
            self.file.note(&undone_key(current), None)?;
        }
        self.note_auto(current)
    }

    /// Notes the level that `auto` will play the next round at.
    fn note_auto(&self, ended: &Match) -> Result<()> {
        let mut next = ended.clone();
        if let Some(winner) = ended.round().winner() {
            seats::adjust_auto_levels(&mut next, Resources::default(), winner);
        }
        for seat in next.table().seats() {
            if let (Some(Kind::Auto(level)), true) = (Kind::of(seat), self.moves_auto) {
                return standings::keep(&self.file, ended, level);
            }
        }
        Ok(())
    }
}

impl Listener for Recorder {
    fn match_changed(&mut self, current: &Match) -> Result<(), FileError> {
        self.round_changed(current.round_serial(), current)
    }
}

impl Recorder {
    /// For a copy of a match that is played elsewhere, and has its `serial` from there.
    pub fn round_changed(&mut self, serial: u64, current: &Match) -> Result<(), FileError> {
        let has_human = current.has_person();
        if !has_human {
            return Ok(());
        }
        let result = self.follow(serial, current);
        // Most changes write nothing, and so say nothing of whether the disk is well again.
        if result.is_ok() && current.round().ending().is_none() {
            return Ok(());
        }
        match self.trouble.news(&result) {
            Some(cause) => {
                Err(format!("this round is missing from the history: {cause}; play goes on").into())
            }
            None => Ok(()),
        }
    }
}

/// What a later run can know a round by.
fn undone_key(current: &Match) -> String {
    let rules = words_for(current.board().rules());
    format!("undone {} {} {rules}", current.seed, current.round_number())
}

fn new_id() -> RoundId {
    RoundId(rand::random())
}
