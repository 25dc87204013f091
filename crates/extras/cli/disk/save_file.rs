//! The file of `--save`, and where a match goes when that holds another.

use std::path::{Path, PathBuf};

use anyhow::Result;
use files::saved::{self, NotForSgf, SavedGame};

use super::expanded;
use super::saves::{Occupied, Overwrite, Saves};

#[derive(Clone)]
pub struct SaveFile {
    /// What the flag named.
    asked: PathBuf,
    /// Where the match is.
    path: PathBuf,
}

impl SaveFile {
    pub fn new(path: &Path) -> SaveFile {
        SaveFile {
            asked: path.to_owned(),
            path: path.to_owned(),
        }
    }

    /// Writes `game`. If the file has come to hold something else, or cannot hold this,
    /// the game moves to a new file beside it, and the news of that is returned.
    pub fn write(&mut self, game: &SavedGame, saves: &mut Saves) -> Result<Option<String>> {
        let cause = match saves.write(&self.path, game, Overwrite::Never) {
            Err(error) if error.is::<NotForSgf>() => "cannot hold this game",
            Err(error) if error.downcast_ref() == Some(&Occupied::AnotherGame) => {
                "holds another game"
            }
            Err(error) if error.is::<Occupied>() => "has been changed",
            result => return result.map(|()| None),
        };
        if game.is_blank() {
            return Ok(None); // There is nothing to keep yet.
        }
        let mut number = 1;
        let path = loop {
            number += 1;
            let path = self.numbered(number, game);
            if expanded(&path).symlink_metadata().is_ok() {
                continue;
            }
            match saves.write(&path, game, Overwrite::Never) {
                Err(error) if error.is::<Occupied>() => {} // Another terminal was quicker.
                result => break result.map(|()| path)?,
            }
        };
        let left = std::mem::replace(&mut self.path, path);
        let (left, path) = (left.display(), self.path.display());
        Ok(Some(format!(
            "{left} {cause}, so this one is saved to {path}"
        )))
    }

    /// `game-2.toml`, for `game.toml`.
    fn numbered(&self, number: u32, game: &SavedGame) -> PathBuf {
        let mut name = self.asked.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}."));
        match self.asked.extension() {
            Some(kind) if !kind.eq_ignore_ascii_case("sgf") => name.push(kind),
            Some(sgf) if saved::to_sgf(game, None).is_ok() => name.push(sgf),
            _ => name.push("toml"),
        }
        self.asked.with_file_name(name)
    }
}
