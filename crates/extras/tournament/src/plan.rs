//! All that makes one tournament differ from another, and the games that follow from it.

use std::time::Duration;

use board::{Board, Rules};
use display::Marker;
use game::{Match, Seat, Table};
use player::{Budget, Dice};
use rand::{Rng, SeedableRng};
use seats::Kind;
use seats::program::{LaunchError, Log, Program};
use seats::swap2::{NotForSwap2, Swap2};
use square::Mark;

use crate::{Entrant, Openings, Source};

const MAX_GAMES: usize = 1_000_000;

/// A tournament that has not been played.
#[derive(Clone)]
pub struct Plan {
    /// For two seats.
    pub rules: Rules,
    /// In the order that they were entered.
    pub entrants: Vec<Entrant>,
    /// How many games each pair plays.
    pub rounds: usize,
    /// Where those start from.
    pub openings: Openings,
    /// Whether they open by swap2.
    pub has_swap2: bool,
    /// What a computer may think on one move.
    pub budget: Budget,
    /// What a program may take over one.
    pub program_time: Duration,
    /// The source of the openings, and of the computers' choices.
    pub seed: u64,
}

/// One of its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// Counted from 1.
    pub number: usize,
    /// Who makes the first move and who the second, by their places among the entrants.
    pub sides: [usize; 2],
    /// Which of its pair's games it is, from 0.
    pub(crate) round: usize,
}

/// Why a plan cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each holds its own description")]
pub enum PlanError {
    #[error("a tournament needs two entrants or more")]
    TooFew,
    #[error("a tournament has at most {MAX_GAMES} games")]
    TooMany,
    #[error("each opening is played from both sides, so the number of rounds must be even")]
    OddRounds,
    #[error(transparent)]
    Swap2(#[from] NotForSwap2),
    #[error("{0} cannot enter: {1}")]
    Entrant(String, LaunchError),
}

impl Plan {
    /// Refuses a plan that cannot be played.
    pub fn check(&self) -> Result<(), PlanError> {
        if self.entrants.len() < 2 {
            return Err(PlanError::TooFew);
        } else if self.games() > MAX_GAMES {
            return Err(PlanError::TooMany);
        } else if self.openings != Openings::None && self.rounds % 2 == 1 {
            return Err(PlanError::OddRounds);
        } else if self.has_swap2 {
            Swap2::check(self.rules)?;
        }
        let first = self
            .fixtures()
            .next()
            .map(|it| self.start(it, &Log::default()));
        for (entrant, start) in self.entrants.iter().zip(first.iter().cycle()) {
            if let Source::Program(launch) = &entrant.source {
                launch
                    .check(start)
                    .map_err(|it| PlanError::Entrant(entrant.name.to_string(), it))?;
            }
        }
        Ok(())
    }

    /// How many games there are in all.
    pub fn games(&self) -> usize {
        let count = self.entrants.len();
        (count * count.saturating_sub(1) / 2).saturating_mul(self.rounds)
    }

    /// Every game. Each pair has one before any has two.
    pub fn fixtures(&self) -> impl Iterator<Item = Fixture> {
        let count = self.entrants.len();
        let pairs = move |round: usize| {
            (0..count).flat_map(move |a| (a + 1..count).map(move |b| (round, a, b)))
        };
        (0..self.rounds)
            .flat_map(pairs)
            .zip(1..)
            .map(|((round, a, b), number)| Fixture {
                number,
                // With an odd number of rounds, that shares out the extra starts too.
                sides: if (round + a + b) % 2 == 1 {
                    [a, b]
                } else {
                    [b, a]
                },
                round,
            })
    }

    /// The board that `fixture` starts from. Every pair meets the same openings.
    pub(crate) fn opening(&self, fixture: Fixture) -> Board {
        let number = fixture.round / 2;
        self.openings
            .board(self.rules, number, &mut self.dice(number as u64))
    }

    /// The game of `fixture`, ready to play. No program has been started.
    pub(crate) fn start(&self, fixture: Fixture, log: &Log) -> Match {
        let seat = |(side, marker): (usize, Marker)| {
            let Entrant { name, source } = &self.entrants[side];
            let player = match source {
                Source::Level(level) => Kind::Computer(*level).player(),
                Source::Program(launch) => Box::new(Program::new(
                    launch.clone(),
                    self.program_time,
                    log.of(name),
                )),
                Source::Player(make) => make(),
            };
            Seat {
                player,
                marker,
                name: name.clone(),
            }
        };
        let table = Table::new(
            fixture
                .sides
                .into_iter()
                .zip(Marker::usual())
                .map(seat)
                .collect(),
        );
        let start = table.and_then(|table| Match::from_position(self.opening(fixture), table));
        let mut start = start.expect("the rules are for two, and no two entrants have one name");
        start.seed = self.dice(!(fixture.number as u64)).next_u32().into();
        if self.has_swap2 {
            Swap2::by(Mark::FIRST).attach(&mut start);
        }
        start
    }

    fn dice(&self, stream: u64) -> Dice {
        Dice::seed_from_u64(Dice::seed_from_u64(self.seed).next_u64() ^ stream)
    }
}
