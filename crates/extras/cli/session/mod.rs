//! Playing a match on the real terminal and disk, once a subcommand has made one.

mod look_commands;
mod save_command;
pub mod start;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use display::{Marker, Renderer};
use game::{Game, Match};
use player::{Budget, Console};
use seats::Kind;
use skins::RendererExt;
use square::Mark;

use self::look_commands::LookCommands;
use self::save_command::SaveCommand;
use crate::disk::autosave::{Autosave, Kept};
use crate::disk::history::HistoryFile;
use crate::disk::recorder::{Recorder, auto_level};
use crate::disk::saves::Saves;
use crate::disk::state::State;
use crate::options::looks::LookArgs;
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
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    New,
    /// It was loaded or resumed.
    Earlier,
}

/// A match that is ready to be played.
pub struct Prepared {
    pub start: Match,
    pub origin: Origin,
    pub renderer: Renderer,
    /// What `remember` writes beside the match's own settings.
    pub looks: Looks,
    /// The files that are known to hold it.
    pub saves: Saves,
    /// Its place in the state folder.
    pub state: State,
    /// `None` if the history is off.
    pub history: Option<HistoryFile>,
}

impl SessionArgs {
    /// The seed that was asked for, or one short enough to copy from a saved game,
    /// and for any reader of TOML to take.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| rand::random::<u32>().into())
    }
}

impl Prepared {
    /// Refuses the flags that would otherwise fail only once play has begun.
    pub fn check(&mut self, args: &SessionArgs, terminal: &Terminal) -> Result<()> {
        if !args.quiet {
            self.renderer
                .picture(self.start.board(), terminal.window())?;
        }
        if let Some(path) = &args.save {
            self.saves.check(path, &self.start).context("--save")?;
        }
        Ok(())
    }

    pub fn play(self, args: &SessionArgs, terminal: &mut Terminal) -> Result<()> {
        self.play_with(None, args, terminal)
    }

    /// `guest` is a seat with a console and a look of its own.
    pub fn play_with(
        mut self,
        guest: Option<(Mark, &mut dyn Console, Renderer)>,
        args: &SessionArgs,
        terminal: &mut Terminal,
    ) -> Result<()> {
        self.check(args, terminal)?;
        let history = self.history.filter(|_| Terminal::is_attended());
        // With a seed `auto` starts at its usual level, so that the game repeats.
        let standings = history.clone().filter(|_| args.seed.is_none());
        let auto_level = move |rules| auto_level(standings.as_ref()?, rules);
        let standing = auto_level(self.start.rules()).filter(|_| self.origin == Origin::New);
        let resources = args.machine.resources(args.seed);
        seats::equip_computers(&mut self.start, resources, standing);

        // `save` and `--save` may name the same file, so they share what is known of it.
        let saves = RefCell::new(self.saves);
        let mut autosave = Autosave::new(&saves);
        if let Some(path) = &args.save {
            autosave.keep_at(path, &self.start).context("--save")?;
        }
        if Terminal::is_attended() {
            autosave.keep_in(self.state);
        }

        let recorder = history.clone().map(|file| {
            Recorder::new(
                file,
                &self.start,
                self.origin == Origin::Earlier,
                args.seed.is_none(),
            )
        });
        // A script gets the same words each time, unless it gives another seed.
        let tip = match args.seed {
            None if Terminal::is_attended() => rand::random(),
            seed => seed.unwrap_or(0),
        };

        let options = commands::Options {
            budget: Budget::Time(args.time),
            resources,
            tip,
            auto_level: Rc::new(auto_level),
        };
        let mut game = commands::plug_in(Game::new(self.start, terminal), options)
            .with_renderer(self.renderer.in_play())
            .with_listener(Box::new(&mut autosave))
            .with_extension(Box::new(SaveCommand(&saves)))
            .with_extension(Box::new(LookCommands(self.looks)));
        if let Some((seat, console, renderer)) = guest {
            game = game.with_screen(seat, console, renderer.in_play());
        }
        if let Some(recorder) = recorder {
            game = game.with_listener(Box::new(recorder));
        }
        if args.quiet {
            game = game.without_boards();
        }
        let last = game.play()?;

        match autosave.finish(&last) {
            Kept::ToResume => {
                terminal.say("The match is kept. To continue it: tictactoe --resume")?;
            }
            Kept::AsAsked => {}
            Kept::Failed => {
                terminal.say("The match still cannot be written. This brings its round back:")?;
                terminal.show(&format!("tictactoe {}\n", flags_for(&last)))?;
            }
        }
        Ok(())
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
    format!("{flags} --moves \"{}\"", moves.join(" "))
}
