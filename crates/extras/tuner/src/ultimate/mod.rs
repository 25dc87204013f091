//! Matches and learning for Ultimate. `docs/engine/ultimate.md` is their manual.
//!
//! | files | job |
//! |---|---|
//! | `entrant` | The players of a match |
//! | `knobs` | Turning the numbers of the search |
//! | `self_play`, `model` | Its own games, and the network that is fitted to them |

mod entrant;
mod knobs;
pub mod model;
mod self_play;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;

use anyhow::{Result, ensure};
use clap::Subcommand;
use variants::{Known, RulesExt};

use self::entrant::Entrant;
use crate::learning::{self, Schedule};
use crate::{contest, openings};

/// The bytes that one search may take.
const MEMORY: usize = 64 << 20;

#[derive(Subcommand)]
pub enum Command {
    /// Plays two sets of numbers against each other.
    Match {
        /// A limit for each move, 100ms or a number of positions, and any of
        /// ",network=FILE" ",KNOB=NUMBER".
        first: Entrant,
        /// The same for its opponent.
        second: Entrant,
        /// How many games to play, two for each opening.
        #[arg(long, default_value_t = 200)]
        games: usize,
        /// How many random moves an opening has.
        #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(..=16))]
        opening: u8,
        /// The rule: ultimate or ultimate-majority.
        #[arg(long, default_value = "ultimate-majority")]
        variant: Known,
    },
    /// Turns the knobs of the search, by games between slightly different settings.
    Knobs {
        /// The player to start from, as for a match.
        player: Entrant,
        /// How many games to play.
        #[arg(long, default_value_t = 2000)]
        games: usize,
    },
    /// Learns its network, by self-play.
    Learn(Schedule),
}

pub fn run(command: Command, seed: u32, jobs: NonZeroUsize) -> Result<()> {
    match command {
        Command::Match {
            first,
            second,
            games,
            opening,
            variant,
        } => {
            let (rules, entrants) = (variant.usual_rules(), [first, second]);
            ensure!(
                rules.has_small_boards(),
                "{variant} is not a rule of Ultimate"
            );
            let board = |number| {
                openings::at_random(rules, opening.into(), &mut openings::dice_for(seed, number))
            };
            let boards = Vec::from_iter((0..games.div_ceil(2)).map(board));
            contest::play(entrants, &boards, seed.into(), jobs, |it| print!("{it}"))
        }
        Command::Knobs { player, games } => {
            println!("{}", knobs::turn(player, games.div_ceil(2), seed)?);
            Ok(())
        }
        Command::Learn(schedule) => learning::learn::<model::Weights>(&schedule, seed),
    }
}
