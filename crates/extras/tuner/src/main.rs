//! Remakes the engine's learned numbers from its own games.
//! `docs/engine/tuning.md` is its manual.
//!
//! **Owns** openings, self-play and fitting.
//!
//! **Must not know** another program's opinions. Only self-play is recorded, and
//! only records are learned from.
//!
//! **Rejected:** a machine-learning framework. The network's gradients take
//! fifty lines, and a framework would take longer to build than this to train.

mod book;
mod contest;
mod dfpn;
mod entrant;
mod five;
mod knobs;
mod learning;
mod numbers;
mod openings;
mod rules;
mod spsa;
mod text;
mod trials;
mod ultimate;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use board::{Board, Rules, Size};
use clap::{Args, Parser, Subcommand};
use engine::Limits;
use engine::tuning::Weights;
use variants::{Known, RulesExt};

use crate::entrant::Entrant;
use crate::five::ratings;
use crate::learning::Schedule;

/// Remakes the engine's learned numbers from its own games.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How many games to play at once. Timed games need a core each.
    #[arg(long, global = true, default_value = "1")]
    jobs: NonZeroUsize,
    /// Chooses the openings and every other random thing.
    #[arg(long, global = true, default_value_t = 1)]
    seed: u32,
}

#[derive(Subcommand)]
enum Command {
    /// Plays two sets of numbers against each other, from level openings.
    Match {
        /// A limit for each move, 100ms or a number of positions, and any of
        /// ",network=FILE" ",network=none" ",threads=N" ",KNOB=NUMBER".
        first: String,
        /// The same for its opponent.
        second: String,
        /// End the match once it is clear whether the first is the stronger.
        #[arg(long)]
        stop_early: bool,
        #[command(flatten)]
        games: Games,
    },
    /// Measures many changes to the numbers in one match.
    Screen {
        /// The player to start from, as for a match.
        player: String,
        /// Each is one or more settings, such as late=20,gap=90.
        #[arg(required = true)]
        changes: Vec<String>,
        #[command(flatten)]
        games: Games,
    },
    /// Prints openings of three marks, for `tictactoe tournament --openings FILE`.
    Openings {
        /// Where the marks lie.
        kind: openings::Kind,
        #[command(flatten)]
        games: Games,
    },
    /// Turns the knobs of the search, by games between slightly different settings.
    Knobs {
        /// The player to start from, as for a match.
        player: String,
        #[command(flatten)]
        games: Games,
    },
    /// Fits ratings to games of self-play without the network, and prints them.
    Rate {
        /// How many games to play.
        #[arg(long, default_value = "8000")]
        games: NonZeroUsize,
        /// How many positions to search for each move.
        #[arg(long, default_value_t = 1000)]
        nodes: u64,
    },
    /// Learns the network for five in a row, by self-play.
    Learn(Schedule),
    /// Learns the network for Ultimate, by self-play.
    LearnUltimate(Schedule),
    /// Turns the weights that steer the solver's df-pn, and prints them.
    Dfpn {
        /// How many steps to take, of two searches each.
        #[arg(long, default_value_t = 180)]
        steps: usize,
        /// A search is cut short after this many positions.
        #[arg(long, default_value_t = 1_500_000)]
        nodes: u64,
    },
    /// Computes the opening book for gravity on 7x6, and prints it.
    Book,
}

#[derive(Args)]
struct Games {
    /// How many games to play, two for each opening.
    #[arg(long, default_value = "400")]
    games: NonZeroUsize,
    /// The board, as 15 or 20x12.
    #[arg(long, default_value = "15")]
    size: Size,
    /// How many in a row win.
    #[arg(long, default_value_t = 5)]
    win: usize,
    /// standard, exact, renju, ultimate or ultimate-majority. The last two have their own board.
    #[arg(long, default_value = "standard")]
    variant: Known,
}

impl Games {
    fn rules(&self) -> Result<Rules> {
        rules::of(self.variant, self.size, self.win)
    }

    fn entrant(&self, text: &str) -> Result<Entrant> {
        Entrant::new(text, self.rules()?)
    }

    fn openings(&self) -> usize {
        self.games.get().div_ceil(2)
    }

    fn boards(&self, kind: openings::Kind, seed: u32) -> Result<Vec<Board>> {
        let rules = self.rules()?;
        ensure!(
            !rules.has_small_boards(),
            "for Ultimate, give the tournament --openings N"
        );
        let board =
            |number| openings::for_a_match(rules, kind, &mut openings::dice_for(seed, number));
        Ok((0..self.openings()).map(board).collect())
    }
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(
    Cli {
        command,
        jobs,
        seed,
    }: Cli,
) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.get());
    pool.build_global()?;
    match command {
        Command::Match {
            first,
            second,
            stop_early,
            games,
        } => {
            let (entrants, rules) = (
                [games.entrant(&first)?, games.entrant(&second)?],
                games.rules()?,
            );
            let scores = trials::compare(&entrants, rules, games.openings(), stop_early, seed)?;
            println!("{scores}");
            Ok(())
        }
        Command::Screen {
            player,
            changes,
            games,
        } => {
            let player = games.entrant(&player)?;
            let scores = trials::screen(&player, &changes, games.rules()?, games.openings(), seed)?;
            for (change, scores) in changes.iter().zip(scores) {
                println!("{change}: {scores}");
            }
            Ok(())
        }
        Command::Openings { kind, games } => {
            for board in games.boards(kind, seed)? {
                println!(
                    "{}",
                    Vec::from_iter(board.moves().iter().map(ToString::to_string)).join(" ")
                );
            }
            Ok(())
        }
        Command::Knobs { player, games } => {
            let (player, rules) = (games.entrant(&player)?, games.rules()?);
            println!("{}", knobs::turn(&player, rules, games.openings(), seed)?);
            Ok(())
        }
        Command::Rate { games, nodes } => {
            print!("{}", ratings::learn(games.get(), nodes, seed)?);
            Ok(())
        }
        Command::Learn(schedule) => learning::learn::<five::model::Weights>(&schedule, seed),
        Command::LearnUltimate(schedule) => {
            learning::learn::<ultimate::model::Weights>(&schedule, seed)
        }
        Command::Dfpn { steps, nodes } => {
            let (limits, dice) = (Limits::nodes(nodes), &mut openings::dice_for(seed, 0));
            let weights = dfpn::turn(Weights::TUNED, steps, limits, dice)?;
            let before = dfpn::mean_positions(Weights::TUNED, limits)?;
            let after = dfpn::mean_positions(weights, limits)?;
            println!("{weights:#.2?}\ntake {after:.0} positions a search, against {before:.0} now");
            Ok(())
        }
        Command::Book => {
            let start = Board::new(Known::Gravity.usual_rules());
            print!("{}", book::make(start, Limits::nodes(book::EASY))?);
            Ok(())
        }
    }
}
