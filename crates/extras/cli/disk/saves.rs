//! Writing a match to a path, but never over another game unless that is asked for.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use files::saved::{self, Comments, SavedGame};

use super::lock::Lock;
use super::text_file::{self, Limit};
use super::{atomic, expanded, identity};

pub(super) const LIMIT: Limit = Limit {
    bytes: 16 << 20,
    refusal: "it is over 16 MiB, the limit for a saved game or a record",
};

/// The files that are known to hold one match.
#[derive(Default)]
pub struct Saves {
    known: HashMap<PathBuf, Known>,
    /// The comments of the file that the match was loaded from. `None` for a new match,
    /// which is not the one in any file, however alike they begin.
    loaded: Option<Comments>,
}

/// What a file held when it was last read or written.
struct Known {
    text: String,
    form: Form,
}

#[derive(Clone)]
enum Form {
    Toml(Comments),
    Sgf,
}

/// Whether a saved game that is not this match may be replaced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overwrite {
    Never,
    AnotherGame,
}

/// Why a file is left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Occupied {
    #[error(
        "it holds another game; choose another file, go on with that game by --load, or replace it by --overwrite"
    )]
    AnotherGame,
    #[error("it is a record from another program, not a saved game, so it is left as it is")]
    Record,
    #[error("it is not a saved game that this program can read, so it is left as it is")]
    Other,
}

impl Saves {
    /// For a match that was begun in an earlier run, whose files may hold earlier moments of it.
    pub fn of_loaded(comments: Comments) -> Saves {
        Saves {
            known: HashMap::new(),
            loaded: Some(comments),
        }
    }

    /// Says that it was `text`, at `path`, that was loaded.
    pub fn note_source(&mut self, path: &Path, text: String) {
        let form = Form::Toml(self.loaded.clone().unwrap_or_default());
        self.known.insert(identity(path), Known { text, form });
    }

    pub fn is_of_new_match(&self) -> bool {
        self.loaded.is_none()
    }

    /// Writes `game`, unless the file holds just that already. The error may be [`Occupied`].
    pub fn write(&mut self, path: &Path, game: &SavedGame, overwrite: Overwrite) -> Result<()> {
        let _turn = Lock::turn_at(atomic::folder_of(&identity(path)));
        self.write_in_turn(path, game, overwrite)
    }

    /// The same, for a caller that has a turn at the folder.
    pub fn write_in_turn(
        &mut self,
        path: &Path,
        game: &SavedGame,
        overwrite: Overwrite,
    ) -> Result<()> {
        let (new, old_text) = self.prepare(path, game, overwrite)?;
        if old_text != new.text {
            atomic::write(&expanded(path), &new.text).with_context(|| cannot_save(path))?;
        }
        self.known.insert(identity(path), new);
        Ok(())
    }

    /// Refuses what `write` would, and writes nothing.
    pub fn check(&self, path: &Path, game: &SavedGame, overwrite: Overwrite) -> Result<()> {
        self.prepare(path, game, overwrite).map(drop)
    }

    /// Whether `path` holds just what writing `game` would put there.
    pub fn holds(&self, path: &Path, game: &SavedGame) -> bool {
        let prepared = self.prepare(path, game, Overwrite::Never);
        prepared.is_ok_and(|(new, old_text)| new.text == old_text)
    }

    /// Whether `path` is just as it was last read or written.
    pub fn is_unchanged(&self, path: &Path) -> bool {
        let known = self.known.get(&identity(path));
        known.is_some_and(|known| read(path).is_ok_and(|text| text == known.text))
    }

    /// What to write, and what is there now.
    fn prepare(
        &self,
        path: &Path,
        game: &SavedGame,
        overwrite: Overwrite,
    ) -> Result<(Known, String)> {
        let prepare = || -> Result<_> {
            let old_text = read(path)?;
            let form = match self.form_of_own(path, &old_text, game) {
                Ok(Some(form)) => form,
                Ok(None) => self.form_of_new(path),
                Err(Occupied::AnotherGame) if overwrite == Overwrite::AnotherGame => {
                    self.form_of_new(path)
                }
                Err(occupied) => return Err(occupied.into()),
            };
            let text = match &form {
                Form::Toml(comments) => saved::to_toml(game, comments)?,
                Form::Sgf => saved::to_sgf(game, None)?,
            };
            Ok((Known { text, form }, old_text))
        };
        prepare().with_context(|| cannot_save(path))
    }

    /// The form of `text`, if that is this match. `None` if there is nothing in it.
    fn form_of_own(
        &self,
        path: &Path,
        text: &str,
        game: &SavedGame,
    ) -> Result<Option<Form>, Occupied> {
        let known = self.known.get(&identity(path));
        if let Some(known) = known.filter(|known| known.text == text) {
            return Ok(Some(known.form.clone()));
        }
        if text.trim().is_empty() {
            return Ok(None);
        }
        if saved::is_our_sgf(text) {
            return Err(Occupied::AnotherGame);
        }
        if saved::is_record(text) {
            return Err(Occupied::Record);
        }
        let found = saved::from_toml(text).map_err(|_| Occupied::Other)?;
        // It may have been edited since, with no change to the game.
        let last = known.and_then(|known| saved::from_toml(&known.text).ok());
        let is_as_left = last.is_some_and(|last| found.game.leads_to(&last.game));
        if is_as_left || (self.loaded.is_some() && found.game.leads_to(game)) {
            Ok(Some(Form::Toml(found.comments)))
        } else {
            Err(Occupied::AnotherGame)
        }
    }

    fn form_of_new(&self, path: &Path) -> Form {
        if is_named_sgf(path) {
            Form::Sgf
        } else {
            Form::Toml(self.loaded.clone().unwrap_or_default())
        }
    }
}

fn is_named_sgf(path: &Path) -> bool {
    path.extension()
        .is_some_and(|kind| kind.eq_ignore_ascii_case("sgf"))
}

/// The text at `path`, which is empty if there is no file.
fn read(path: &Path) -> Result<String> {
    let path = expanded(path);
    match fs::metadata(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(String::new()),
        found => ensure!(found?.is_file(), "it is a folder or a device, not a file"),
    }
    let contents = text_file::read_loosely(&path, &LIMIT).context(Occupied::Other)?;
    let is_record = saved::is_record(&contents.text);
    let occupied = if is_record {
        Occupied::Record
    } else {
        Occupied::Other
    };
    contents.whole().map_err(|_| occupied.into())
}

fn cannot_save(path: &Path) -> String {
    format!("cannot save to {}", path.display())
}
