//! The real disk: saved games, the state folder and skin files.

pub mod atomic;
pub mod folders;
pub mod saves;
pub mod skins;
mod state;
pub mod text_file;

use std::io::{IsTerminal, stdin};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use display::Skin;
use game::{FileError, Files, Match};

use crate::settings::Looks;

pub use atomic::pause_writes;
use saves::{Opened, Saves};
pub use state::State;

/// What a game's [`Files`] are on a real machine.
#[derive(Default)]
pub struct Disk {
    saves: Saves,
    /// The file of `--save`.
    save_path: Option<PathBuf>,
    save_trouble: Trouble,
    /// The match's own file in the state folder; only on a terminal.
    state: Option<State>,
    state_trouble: Trouble,
    /// What `remember` writes beside the match's own settings.
    looks: Looks,
}

/// Lets a failure through once, and not again until there has been a success.
#[derive(Default)]
struct Trouble {
    is_told: bool,
}

impl Trouble {
    fn news(&mut self, result: Result<()>) -> Option<String> {
        let was_told = std::mem::replace(&mut self.is_told, result.is_err());
        result
            .err()
            .filter(|_| !was_told)
            .map(|error| format!("{error:#}"))
    }
}

impl Disk {
    pub fn new(looks: Looks) -> Disk {
        Disk {
            looks,
            ..Disk::default()
        }
    }

    /// Loads `path`, and remembers that it holds the match being played.
    pub fn load(&mut self, path: &Path, game: Option<NonZeroU32>) -> Result<Opened> {
        self.saves.open(path, game)
    }

    /// Says that the match being played comes from the state folder.
    pub fn go_on_with_kept_match(&mut self) {
        self.saves.go_on_with_earlier_match();
    }

    /// Writes `start` to `path` now, and again after every change.
    pub fn save_always(&mut self, path: &Path, start: &Match) -> Result<()> {
        self.save_unasked(path, start)?;
        self.save_path = Some(path.to_owned());
        Ok(())
    }

    /// Keeps the match in the state folder after every change.
    pub fn keep_in(&mut self, state: State) {
        self.state = Some(state);
    }

    /// Whether `--resume` would find the match as it stands.
    pub fn can_resume(&self) -> bool {
        !self.state_trouble.is_told && self.state.as_ref().is_some_and(State::has_file)
    }

    fn save_unasked(&mut self, path: &Path, current: &Match) -> Result<()> {
        ensure!(
            !self.saves.holds_another_match(path, current),
            "{0} holds another unfinished match; continue it with --load {0}, or choose another file",
            path.display()
        );
        self.saves.write(path, current)
    }
}

// For a borrow, so that the disk can still be asked things after the game.
impl Files for &mut Disk {
    fn match_changed(&mut self, current: &Match) -> Result<(), FileError> {
        let saved = self
            .save_path
            .clone()
            .map_or(Ok(()), |path| self.save_unasked(&path, current));
        let kept = self
            .state
            .as_mut()
            .map_or(Ok(()), |state| state.keep(current));
        let news = [self.save_trouble.news(saved), self.state_trouble.news(kept)];
        let causes: Vec<String> = news.into_iter().flatten().collect();
        if causes.is_empty() {
            return Ok(());
        }
        Err(format!("{}; play goes on", causes.join("; ")).into())
    }

    fn save(&mut self, path: &str, current: &Match) -> Result<(), FileError> {
        self.saves.write(Path::new(path), current).map_err(in_full)
    }

    fn should_ask_first(&self, path: &str, current: &Match) -> bool {
        stdin().is_terminal() && self.saves.holds_another_match(Path::new(path), current)
    }

    fn remember(&mut self, current: &Match, skin: Option<&str>) -> Result<String, FileError> {
        if skin.is_some() {
            self.looks = self.looks.clone().with_skin(skin);
        }
        let path = self.looks.remember(current).map_err(in_full)?;
        Ok(path.display().to_string())
    }

    fn skin_names(&self) -> Vec<String> {
        skins::names()
    }

    fn skin(&self, name: &str) -> Result<Box<dyn Skin>, FileError> {
        skins::find(name).map_err(in_full)
    }
}

/// The game prints only an error's own message, so the causes are folded into it.
fn in_full(error: anyhow::Error) -> FileError {
    anyhow!("{error:#}").into()
}

/// `path`, with a leading `~` read as the home folder. No shell has done that
/// for a path typed at the prompt.
fn expanded(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), etcetera::home_dir()) {
        (Ok(rest), Ok(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}
