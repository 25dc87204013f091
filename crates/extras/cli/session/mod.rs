//! Playing a match on the real terminal and disk, once a subcommand has made one.

pub mod guest_feed;
pub mod look_commands;
mod save_command;
pub mod start;

use std::cell::{Cell, RefCell};
use std::io;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use commands::SecondPerson;
use display::{Marker, Renderer};
use files::saved::SavedGame;
use game::{Game, Match};
use player::{Budget, Console};
use seats::Kind;
use seats::guest::Guest;
use skins::RendererExt;

use self::guest_feed::{GUEST, GuestFeed};
use self::look_commands::LookCommands;
use self::save_command::SaveCommand;
use crate::disk::autosave::{Autosave, AutosaveListener, Kept};
use crate::disk::history::HistoryFile;
use crate::disk::recorder::Recorder;
use crate::disk::saves::{Overwrite, Saves};
use crate::disk::standings;
use crate::disk::state::State;
use crate::options::looks::{LookArgs, for_match};
use crate::options::machine::MachineArgs;
use crate::options::values;
use crate::settings::Looks;
use crate::terminal::Terminal;

// The options of play that `setup` takes too.
#[derive(Args)]
pub struct SessionArgs {
    /// The most that the computer thinks on one move
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = values::seconds, allow_negative_numbers = true)]
    pub time: Duration,
    #[command(flatten)]
    pub machine: MachineArgs,
    /// Repeat the random choices of a game
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub look: LookArgs,
    /// Draw no boards
    #[arg(long)]
    pub quiet: bool,
    /// Keep FILE up to date after every move
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Let --save and the command save replace another saved game
    #[arg(long)]
    pub overwrite: bool,
}

/// What comes with a match that was loaded or resumed.
pub struct Earlier {
    /// It, with the rounds that came before.
    pub game: SavedGame,
    /// The files that are known to hold it.
    pub saves: Saves,
    /// Its place in the state folder.
    pub state: State,
}

/// What makes a match a hosted one.
pub struct Hosting<'a> {
    pub guest: &'a mut Guest,
    /// The command line that hosts in the same way again.
    pub command: String,
}

/// The last write of `--save` failed, for this cause.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
pub struct NotSaved(anyhow::Error);

/// A match that is ready to be played.
pub struct Prepared {
    pub start: Match,
    /// `None` for a new match.
    pub earlier: Option<Earlier>,
    pub renderer: Renderer,
    /// What `remember` writes beside the match's own settings.
    pub looks: Looks,
    /// `None` if the history is off.
    pub history: Option<HistoryFile>,
}

impl SessionArgs {
    /// The seed that was asked for, or one short enough to copy from a saved game,
    /// and for any reader of TOML to take.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| rand::random::<u32>().into())
    }

    fn overwrite(&self) -> Overwrite {
        if self.overwrite {
            Overwrite::AnotherGame
        } else {
            Overwrite::Never
        }
    }
}

impl Prepared {
    /// Refuses the flags that would otherwise fail only once play has begun.
    pub fn check(&mut self, args: &SessionArgs) -> Result<()> {
        if !args.quiet {
            self.renderer
                .picture(self.start.board(), Terminal::window())?;
        }
        if let Some(path) = &args.save {
            let (game, saves) = match &self.earlier {
                Some(earlier) => (&earlier.game, &earlier.saves),
                None => (&SavedGame::of(&self.start), &Saves::default()),
            };
            saves
                .check(path, game, args.overwrite())
                .context("--save")?;
        }
        Ok(())
    }

    pub fn play(self, args: &SessionArgs, terminal: &mut Terminal) -> Result<()> {
        self.play_with(None, args, terminal)
    }

    pub fn play_with(
        mut self,
        hosting: Option<Hosting>,
        args: &SessionArgs,
        terminal: &mut Terminal,
    ) -> Result<()> {
        self.check(args)?;
        let history = self.history.filter(|_| Terminal::is_attended());
        let is_continued = self.earlier.is_some();
        // With a seed `auto` starts at its usual level, so that the game repeats.
        let notes = history.clone().filter(|_| args.seed.is_none());
        let auto_level = move |current: &Match| standings::of(notes.as_ref()?, current);
        let is_auto = seats::computers(&self.start)
            .iter()
            .any(|(_, it)| matches!(it, Kind::Auto(_)));
        let standing = (is_auto && !is_continued)
            .then(|| auto_level(&self.start))
            .flatten();
        let resources = args.machine.resources(args.seed);
        seats::equip_computers(&mut self.start, resources, standing);

        let Earlier { game, saves, state } = self.earlier.unwrap_or_else(|| Earlier {
            game: SavedGame::of(&self.start),
            saves: Saves::default(),
            state: State::default(),
        });
        let state = Terminal::is_attended().then_some(state);
        let mut autosave = Autosave::new(&self.start, game, saves, state);
        if let Some(path) = &args.save {
            autosave.keep_at(path, args.overwrite()).context("--save")?;
        }
        let autosave = RefCell::new(autosave);

        let recorder = history
            .clone()
            .map(|file| Recorder::new(file, &self.start, is_continued, args.seed.is_none()));
        let is_closed = Rc::new(Cell::new(false));
        let options = commands::Options {
            budget: Budget::Time(args.time),
            resources,
            auto_level: Rc::new(auto_level),
            is_closed: is_closed.clone(),
        };
        let markers = self.start.table().markers();
        let (renderer, mut console) = (
            for_match(self.renderer, &self.start),
            SecondPerson(terminal),
        );
        let mut game = commands::plug_in(Game::new(self.start, &mut console), options)
            .with_renderer(renderer.in_play());
        let mut command = "tictactoe".to_owned();
        if let Some(hosting) = hosting {
            // The guest hears first, and so does not wait for the disk.
            let feed = GuestFeed::new(hosting.guest.handle());
            let renderer = feed.renderer(markers);
            game = game
                .with_screen(GUEST, hosting.guest, renderer)
                .with_listener(Box::new(feed.clone()))
                .with_extension(Box::new(feed));
            command = hosting.command;
        }
        let save = SaveCommand {
            autosave: &autosave,
            overwrite: args.overwrite(),
        };
        game = game
            .with_listener(Box::new(AutosaveListener(&autosave)))
            .with_extension(Box::new(save))
            .with_extension(Box::new(LookCommands(self.looks)));
        if let Some(recorder) = recorder {
            game = game.with_listener(Box::new(recorder));
        }
        if args.quiet {
            game = game.without_boards();
        }
        let last = game.play();

        let kept = autosave.into_inner().finish(is_closed.get());
        let told = last.and_then(|last| tell_where_kept(&kept, &last, &command, terminal));
        kept.in_file.map_err(NotSaved)?;
        Ok(told?)
    }
}

fn tell_where_kept(
    kept: &Kept,
    last: &Match,
    command: &str,
    terminal: &mut Terminal,
) -> io::Result<()> {
    if let Ok(Some(news)) = &kept.in_file {
        terminal.refuse(news)?;
    }
    match (&kept.in_file, &kept.to_resume) {
        (_, Ok(true)) => terminal.say(&format!(
            "The match is kept. To continue it: {command} --resume"
        )),
        (Ok(_), Ok(false)) => Ok(()),
        _ => {
            terminal.say("The match still cannot be written. This brings its round back:")?;
            terminal.show(&format!("{command} {}\n", flags_for(last)))
        }
    }
}

/// The flags that start a game where the round of `played` stands, with the usual markers.
fn flags_for(played: &Match) -> String {
    let (board, rules) = (played.board(), played.board().rules());
    let (size, win, variant) = (rules.size(), rules.win(), rules.variant().name());
    let mut flags = format!("--size {size} --win {win} --variant {variant}");
    for kind in played.table().seats().iter().filter_map(Kind::of) {
        flags += &format!(" --player {kind}");
    }
    flags += &format!(" --first {}", board.starter().seat() + 1);
    if !board.set_up_marks().is_empty() {
        let mut rows = vec![vec![".".to_owned(); size.width()]; size.height()];
        for (place, mark) in board.set_up_marks() {
            rows[place.y][place.x] = Marker::usual()[mark.seat()].to_string();
        }
        let rows: Vec<String> = rows.iter().map(|row| row.concat()).collect();
        flags += &format!(" --position {}", rows.join("/"));
    }
    let moves: Vec<String> = board.moves().iter().map(ToString::to_string).collect();
    format!("{flags} --notation plain --moves \"{}\"", moves.join(" "))
}
