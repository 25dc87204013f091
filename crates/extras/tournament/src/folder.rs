//! The folder that keeps a tournament. `docs/tournaments.md` has its layout.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use files::saved::{self, SavedGame};
use game::Match;
use player::Budget;
use seats::program::{Log, Program};
use toml::de::DeTable;
use toml_writer::ToTomlValue;

use crate::{Fixture, Openings, Plan, Played};

/// The layout that is written, and the last that this program reads.
const FORMAT: u64 = 1;

const PLAN_FILE: &str = "tournament.toml";
const GAMES: &str = "games";
pub(crate) const REPORTS: &str = "reports";

/// The most bytes in the log of one game.
const MAX_LOG: usize = 1 << 20;
/// No file of ours is larger.
const MAX_FILE: u64 = 16 << 20;

/// A folder that holds one tournament, and that no other run is using.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

/// Why a tournament cannot go on.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each holds its own description")]
pub enum FolderError {
    #[error("cannot use {}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
    #[error("{} holds another tournament, with a different `{}`; give the same command as before, or another folder", .0.display(), .1)]
    Another(PathBuf, &'static str),
    #[error("{} is no tournament's, and its files would be written over; give another folder", .0.display())]
    Foreign(PathBuf),
    #[error("another run of the tournament is using {}", .0.display())]
    InUse(PathBuf),
    #[error("{} is of a newer format than the format {FORMAT} that this program reads", .0.display())]
    Newer(PathBuf),
    #[error("{} is damaged: {}", .0.display(), .1)]
    Damaged(PathBuf, String),
    #[error("a game could not be played: {0}")]
    Player(io::Error),
}

impl Folder {
    /// The seed of the tournament that is kept at `path`, if one is.
    pub fn seed_at(path: &Path) -> Option<u64> {
        let text = read(&path.join(PLAN_FILE)).ok()??;
        text::whole_number(DeTable::parse(&text).ok()?.get_ref().get("seed")?.get_ref())
    }

    /// Makes the folder for `plan`, or takes up the one that an earlier run left.
    pub fn open(path: &Path, plan: &Plan) -> Result<Folder, FolderError> {
        let (plan_file, settings) = (path.join(PLAN_FILE), settings(plan));
        if let Some(kept) = read(&plan_file)? {
            agree(&kept, &settings, path)?;
        } else if let Some(taken) = [GAMES, REPORTS]
            .map(|it| path.join(it))
            .into_iter()
            .find(|it| it.exists())
        {
            return Err(FolderError::Foreign(taken));
        } else {
            let lines = settings
                .iter()
                .map(|(key, value)| format!("{key} = {value}\n"));
            fs::create_dir_all(path).map_err(at(path))?;
            write(
                &plan_file,
                &format!("format = {FORMAT}\n{}", String::from_iter(lines)),
            )?;
        }
        let lock_file = path.join(".lock");
        let lock = File::create(&lock_file).map_err(at(&lock_file))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(FolderError::InUse(path.to_owned()));
        }
        for inner in [GAMES, REPORTS].map(|it| path.join(it)) {
            fs::create_dir_all(&inner).map_err(at(&inner))?;
        }
        Ok(Folder {
            path: path.to_owned(),
            _lock: lock,
        })
    }

    /// Where the game of `fixture` is kept, from the folder.
    pub fn game_file(fixture: Fixture) -> String {
        format!("{GAMES}/{:04}.toml", fixture.number)
    }

    pub(crate) fn path_of(&self, inner: &str) -> PathBuf {
        self.path.join(inner)
    }

    fn beside_game(&self, fixture: Fixture, extension: &str) -> PathBuf {
        self.path_of(&Folder::game_file(fixture))
            .with_extension(extension)
    }

    /// A fresh log for the game of `fixture`.
    pub(crate) fn log(&self, fixture: Fixture) -> Result<Log, FolderError> {
        let path = self.beside_game(fixture, "log");
        Ok(Log::new(File::create(&path).map_err(at(&path))?, MAX_LOG))
    }

    /// The saved game is written last, for it is what says that the game has been played.
    pub(crate) fn write_game(&self, fixture: Fixture, game: &Match) -> Result<(), FolderError> {
        let errors = Program::at(&game.table()[game.board().turn()]).map(Program::errors);
        if let Some(lines) = errors.filter(|it| !it.is_empty()) {
            write(
                &self.beside_game(fixture, "stderr"),
                &(lines.join("\n") + "\n"),
            )?;
        }
        let path = self.beside_game(fixture, "toml");
        let text = saved::to_toml(&SavedGame::of(game), &Default::default());
        write(&path, &text.map_err(io::Error::other).map_err(at(&path))?)
    }

    /// `None` if it has not been played.
    pub(crate) fn read_game(
        &self,
        plan: &Plan,
        fixture: Fixture,
    ) -> Result<Option<Played>, FolderError> {
        let Some(game) = self.load(fixture)? else {
            return Ok(None);
        };
        let names = fixture
            .sides
            .map(|side| plan.entrants[side].name.to_string());
        let is_ours = game.table().names() == names && game.rules() == plan.rules;
        let played = Played::of(fixture, &game).filter(|_| is_ours);
        played
            .map(Some)
            .ok_or_else(|| self.damaged(fixture, "it is not this tournament's finished game"))
    }

    pub(crate) fn load(&self, fixture: Fixture) -> Result<Option<Match>, FolderError> {
        let text = read(&self.beside_game(fixture, "toml"))?;
        let loaded = text.map(|text| saved::from_toml(&text).map(|it| it.played));
        loaded
            .transpose()
            .map_err(|cause| self.damaged(fixture, cause))
    }

    /// The end of the standard error of whoever forfeited the game of `fixture`.
    pub(crate) fn errors(&self, fixture: Fixture) -> Result<String, FolderError> {
        Ok(read(&self.beside_game(fixture, "stderr"))?.unwrap_or_default())
    }

    fn damaged(&self, fixture: Fixture, cause: impl std::fmt::Display) -> FolderError {
        let advice = format!("{cause}; delete it to have that game played again");
        FolderError::Damaged(self.beside_game(fixture, "toml"), advice)
    }
}

/// Each setting of `plan`, and its value as TOML.
fn settings(plan: &Plan) -> Vec<(&'static str, String)> {
    let quoted = |text: &dyn ToString| text.to_string().to_toml_value();
    let list = |items: Vec<String>| {
        format!(
            "[\n{}]",
            String::from_iter(items.iter().map(|it| format!("  {},\n", quoted(it))))
        )
    };
    let moves =
        |list: &Vec<square::Place>| Vec::from_iter(list.iter().map(ToString::to_string)).join(" ");
    let entrants = plan
        .entrants
        .iter()
        .map(|it| format!("{}={}", it.name, it.describe()));
    vec![
        ("entrants", list(entrants.collect())),
        ("size", quoted(&plan.rules.size())),
        ("win", quoted(&plan.rules.win())),
        ("variant", quoted(&plan.rules.variant().name())),
        ("rounds", plan.rounds.to_string()),
        (
            "opening",
            quoted(&if plan.has_swap2 { "swap2" } else { "none" }),
        ),
        (
            "time",
            quoted(&match plan.budget {
                Budget::Time(time) => format!("{} s", time.as_secs_f64()),
                Budget::Nodes(nodes) => format!("{nodes} positions"),
            }),
        ),
        (
            "program_time",
            quoted(&format!("{} s", plan.program_time.as_secs_f64())),
        ),
        ("seed", plan.seed.to_string()),
        (
            "openings",
            match &plan.openings {
                Openings::None => "0".to_owned(),
                Openings::Random(count) => count.to_string(),
                Openings::Listed(lists) => list(lists.iter().map(moves).collect()),
            },
        ),
    ]
}

/// Refuses a folder whose plan is `kept`, unless that has these `settings`.
fn agree(
    kept: &str,
    settings: &[(&'static str, String)],
    folder: &Path,
) -> Result<(), FolderError> {
    let path = folder.join(PLAN_FILE);
    let damaged = |it| {
        FolderError::Damaged(
            path.clone(),
            format!("line {}", text::line_of_toml_error(kept, &it)),
        )
    };
    let table = DeTable::parse(kept).map_err(damaged)?;
    let value = |key: &str| table.get_ref().get(key);
    match value("format").and_then(|it| text::whole_number(it.get_ref())) {
        None => return Err(FolderError::Foreign(path)),
        Some(format) if format > FORMAT => return Err(FolderError::Newer(path)),
        Some(_) => {}
    }
    // An editor may have changed the ends of the lines.
    let is_kept =
        |key, wanted: &str| value(key).is_some_and(|it| kept[it.span()].lines().eq(wanted.lines()));
    match settings.iter().find(|(key, wanted)| !is_kept(key, wanted)) {
        Some((key, _)) => Err(FolderError::Another(folder.to_owned(), key)),
        None => Ok(()),
    }
}

/// `None` for a file that is missing, or that a loss of power has left empty.
fn read(path: &Path) -> Result<Option<String>, FolderError> {
    let mut text = String::new();
    match File::open(path).and_then(|file| file.take(MAX_FILE).read_to_string(&mut text)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(at(path)(error)),
        _ => Ok(Some(text.trim_start_matches('\u{feff}').to_owned()).filter(|it| !it.is_empty())),
    }
}

/// A kill leaves the file whole or absent.
pub(crate) fn write(path: &Path, text: &str) -> Result<(), FolderError> {
    let unfinished = path.with_extension("part");
    let written = fs::write(&unfinished, text).and_then(|()| fs::rename(&unfinished, path));
    written.map_err(at(path))
}

fn at(path: &Path) -> impl Fn(io::Error) -> FolderError {
    move |error| FolderError::Io(path.to_owned(), error)
}
