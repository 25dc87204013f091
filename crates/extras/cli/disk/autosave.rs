//! Keeping a match on disk as it is played.
//!
//! Nothing that was played is written over. A new match leaves the old one in its
//! files. A round that is begun again stays in the saved game, and in the state folder
//! as an unfinished match, since the history keeps only rounds that end.

use std::cell::RefCell;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use files::saved::SavedGame;
use game::{FileError, Listener, Match};

use super::save_file::SaveFile;
use super::saves::{Overwrite, Saves};
use super::state::State;
use super::trouble::Trouble;
use super::unfinished::is_unfinished;

/// Computers alone can move far faster than a disk syncs, so their match is kept
/// in the state folder only this often.
const COMPUTERS_INTERVAL: Duration = Duration::from_secs(5);

/// Follows a game, and writes each change to wherever it has been told to.
pub struct Autosave {
    now: Moment,
    files: Files,
    /// The match's place in the state folder; only on a terminal.
    state: Option<State>,
    state_written: Option<Instant>,
    /// Where `undo` may go back to, from before the board was last cleared.
    before: Option<Before>,
    /// How the round that `undo` went back to was left, and `redo` passes through.
    undone: Option<Moment>,
    file_trouble: Trouble,
    state_trouble: Trouble,
}

/// A match as it stood.
#[derive(Clone)]
struct Moment {
    game: SavedGame,
    serial: u64,
    is_unfinished: bool,
    has_person_moved: bool,
}

/// The files that a user has named for one match.
struct Files {
    saves: Saves,
    of_flag: Option<SaveFile>,
}

/// A moment, and those of its places that play has left since.
struct Before {
    moment: Moment,
    files: Option<Files>,
    state: Option<State>,
}

/// What has become of a match once the game is over.
pub struct Kept {
    /// Whether the file of `--save` holds it, with any news of where that is.
    pub in_file: Result<Option<String>>,
    /// Whether `--resume` will find it. An error if it should, and will not.
    pub to_resume: Result<bool>,
}

impl Moment {
    fn of(game: SavedGame, current: &Match) -> Moment {
        Moment {
            game,
            serial: current.round_serial(),
            is_unfinished: is_unfinished(current),
            has_person_moved: commands::has_person_moved(current),
        }
    }

    fn update(&mut self, current: &Match) {
        self.game.update(current);
        self.serial = current.round_serial();
        self.is_unfinished = is_unfinished(current);
        self.has_person_moved = commands::has_person_moved(current);
    }
}

impl Autosave {
    /// `game` is `start` with its earlier rounds, and `saves` knows the files that hold it.
    pub fn new(start: &Match, mut game: SavedGame, saves: Saves, state: Option<State>) -> Autosave {
        game.update(start);
        Autosave {
            now: Moment::of(game, start),
            files: Files {
                saves,
                of_flag: None,
            },
            state,
            state_written: None,
            before: None,
            undone: None,
            file_trouble: Trouble::default(),
            state_trouble: Trouble::default(),
        }
    }

    /// Writes the match to `path` once.
    pub fn save(&mut self, path: &Path, overwrite: Overwrite) -> Result<()> {
        self.files.saves.write(path, &self.now.game, overwrite)
    }

    /// Writes it now, and again after every change.
    pub fn keep_at(&mut self, path: &Path, overwrite: Overwrite) -> Result<()> {
        self.save(path, overwrite)?;
        self.files.of_flag = Some(SaveFile::new(path));
        Ok(())
    }

    /// Is told that the board is about to be cleared, which `redo` does not announce.
    pub fn expect_clearing(&mut self) {
        self.undone = None;
    }

    /// Tries each place once more, as the game ends. `is_closed` says that somebody has
    /// said no to another round.
    pub fn finish(&mut self, is_closed: bool) -> Kept {
        self.now.is_unfinished &= !is_closed;
        let in_file = self.write_file();
        let to_resume = match self.write_state() {
            Err(_) if !self.now.is_unfinished => Ok(false),
            result => result.map(|()| self.state.as_ref().is_some_and(State::has_file)),
        };
        Kept { in_file, to_resume }
    }

    fn follow(&mut self, current: &Match) -> Vec<String> {
        let mut news = Vec::new();
        let serial = current.round_serial();
        if serial != self.now.serial {
            if let Some(before) = self.before.take_if(|it| it.moment.serial == serial) {
                self.go_back(before);
            } else {
                if let Some(ended) = self.undone.take() {
                    self.now = ended;
                    news = self.write();
                }
                self.go_on(current);
            }
        }
        self.now.update(current);
        if self.now.has_person_moved {
            self.before = None; // `undo` no longer reaches it.
        }
        [news, self.write_if_due(current)].concat()
    }

    /// The board has been cleared, for `next`.
    fn go_on(&mut self, next: &Match) {
        if self.now.has_person_moved {
            let (moment, files, state) = (self.now.clone(), None, None);
            self.before = Some(Before {
                moment,
                files,
                state,
            });
        }
        let game = &mut self.now.game;
        let is_same_match = game.goes_on_as(next);
        let is_worth_keeping = !game.is_blank() || !self.files.saves.is_of_new_match();
        let (mut files, mut state) = (None, None);
        if !is_same_match && is_worth_keeping {
            let of_flag = self.files.of_flag.clone();
            let fresh = Files {
                saves: Saves::default(),
                of_flag,
            };
            files = Some(std::mem::replace(&mut self.files, fresh));
        }
        if !is_same_match || game.is_mid_round() {
            state = self.state.as_mut().map(std::mem::take);
        }
        if let Some(before) = &mut self.before {
            before.files = before.files.take().or(files);
            before.state = before.state.take().or(state);
        }
        if is_same_match {
            game.begin_round(next);
        } else {
            *game = SavedGame::of(next);
        }
    }

    /// `undo` has gone back to the round before.
    fn go_back(&mut self, before: Before) {
        if let (Some(state), Some(earlier)) = (&mut self.state, before.state) {
            _ = state.remove(&self.now.game); // At worst it stays, as a second copy.
            *state = earlier;
        }
        if let Some(files) = before.files {
            self.files = files;
        }
        self.undone = Some(before.moment.clone());
        self.now = before.moment;
    }

    fn write_if_due(&mut self, current: &Match) -> Vec<String> {
        let is_recent = self
            .state_written
            .is_some_and(|time| time.elapsed() < COMPUTERS_INTERVAL);
        if is_recent && !current.has_person() && self.now.is_unfinished {
            return self.news_of_file();
        }
        self.write()
    }

    fn write(&mut self) -> Vec<String> {
        let mut news = self.news_of_file();
        let written = self.write_state();
        news.extend(self.state_trouble.news(&written).map(with_play_goes_on));
        news
    }

    fn news_of_file(&mut self) -> Vec<String> {
        let written = self.write_file();
        let failure = self.file_trouble.news(&written).map(with_play_goes_on);
        Vec::from_iter(failure.or(written.ok().flatten()))
    }

    fn write_file(&mut self) -> Result<Option<String>> {
        match &mut self.files.of_flag {
            Some(file) => file.write(&self.now.game, &mut self.files.saves),
            None => Ok(None),
        }
    }

    fn write_state(&mut self) -> Result<()> {
        let Some(state) = &mut self.state else {
            return Ok(());
        };
        let written = if self.now.is_unfinished && self.now.game.has_begun() {
            self.state_written = Some(Instant::now());
            state.put(&self.now.game)
        } else {
            state.remove(&self.now.game)
        };
        written.context("this match cannot be kept for --resume")
    }
}

fn with_play_goes_on(failure: String) -> String {
    format!("{failure}; play goes on")
}

/// Lets the command `save` share the autosave that listens to the game.
pub struct AutosaveListener<'a>(pub &'a RefCell<Autosave>);

impl Listener for AutosaveListener<'_> {
    fn match_changed(&mut self, current: &Match) -> Result<(), FileError> {
        let mut autosave = self.0.borrow_mut();
        let is_wanted = autosave.state.is_some() || autosave.files.of_flag.is_some();
        if !is_wanted && !current.has_person() {
            return Ok(()); // Nobody can ask for it later, either.
        }
        match autosave.follow(current).join("; ") {
            news if news.is_empty() => Ok(()),
            news => Err(news.into()),
        }
    }
}
