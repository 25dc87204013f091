//! Keeping a match on disk as it is played.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use anyhow::Result;
use game::{FileError, Listener, Match};

use super::atomic::folder_of;
use super::lock::Lock;
use super::saves::{Saves, identity};
use super::state::State;

/// Listens to a game, and writes each change to wherever it has been told to.
pub struct Autosave<'a> {
    saves: &'a RefCell<Saves>,
    /// The file of `--save`.
    path: Option<PathBuf>,
    path_trouble: Trouble,
    /// The match's own file in the state folder; only on a terminal.
    state: Option<State>,
    state_trouble: Trouble,
}

/// What has become of a match once the game is over.
pub enum Kept {
    /// `--resume` will find it as it stands.
    ToResume,
    /// It is wherever it was asked to be, which may be nowhere.
    AsAsked,
    /// A file that should hold it does not.
    Failed,
}

/// Lets a failure through once, and not again until there has been a success.
#[derive(Default)]
pub(super) struct Trouble {
    is_told: bool,
}

impl Trouble {
    pub(super) fn news(&mut self, result: Result<()>) -> Option<String> {
        let was_told = std::mem::replace(&mut self.is_told, result.is_err());
        result
            .err()
            .filter(|_| !was_told)
            .map(|error| format!("{error:#}"))
    }
}

impl<'a> Autosave<'a> {
    pub fn new(saves: &'a RefCell<Saves>) -> Autosave<'a> {
        Autosave {
            saves,
            path: None,
            path_trouble: Trouble::default(),
            state: None,
            state_trouble: Trouble::default(),
        }
    }

    /// Writes `start` to `path` now, and again after every change.
    pub fn keep_at(&mut self, path: &Path, start: &Match) -> Result<()> {
        self.write(path, start)?;
        self.path = Some(path.to_owned());
        Ok(())
    }

    /// Keeps the match in the state folder after every change.
    pub fn keep_in(&mut self, state: State) {
        self.state = Some(state);
    }

    /// Tries once more whatever is not known to hold `last`, as the game ends.
    pub fn finish(&mut self, last: &Match) -> Kept {
        let saved = match &self.path {
            Some(path) if !self.saves.borrow().is_up_to_date(path, last) => self.write(path, last),
            _ => Ok(()),
        };
        let kept = self.state.as_mut().map(|state| state.make_sure_of(last));
        match kept {
            _ if saved.is_err() => Kept::Failed,
            Some(Err(_)) if !last.is_finished() => Kept::Failed,
            Some(Ok(())) if self.state.as_ref().is_some_and(State::has_file) => Kept::ToResume,
            _ => Kept::AsAsked,
        }
    }

    fn write(&self, path: &Path, current: &Match) -> Result<()> {
        let _turn = Lock::turn_at(folder_of(&identity(path)));
        let mut saves = self.saves.borrow_mut();
        saves.check(path, current)?;
        saves.write(path, current)
    }
}

// For a borrow, so that it can still be asked things after the game.
impl Listener for &mut Autosave<'_> {
    fn match_changed(&mut self, current: &Match) -> Result<(), FileError> {
        let saved = match &self.path {
            Some(path) => self.write(path, current),
            None => Ok(()),
        };
        let kept = match &mut self.state {
            Some(state) => state.keep(current),
            None => Ok(()),
        };
        let news = [self.path_trouble.news(saved), self.state_trouble.news(kept)];
        let causes: Vec<String> = news.into_iter().flatten().collect();
        if causes.is_empty() {
            return Ok(());
        }
        Err(format!("{}; play goes on", causes.join("; ")).into())
    }
}
