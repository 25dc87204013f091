//! Who can play a match of Ultimate, and how the command line names them.

use std::fs;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use board::Board;
use engine::tuning::ultimate::{self, AlphaBeta, Knobs, Network, Position};
use engine::{Dice, Limits};
use square::Place;

use super::MEMORY;
use super::program::Program;
use crate::arena::{Expert, Limit, Mover, Seat};

/// One side of a match.
#[derive(Clone, Debug)]
pub enum Entrant {
    /// This build's guesser alone, with any numbers.
    Search(Limit, &'static Network, Knobs),
    /// This build's `expert`, prover and all.
    Expert(Expert),
    /// A program, which must keep to this time by itself: the protocol cannot tell it.
    Program(Duration, PathBuf),
}

impl Seat for Entrant {
    fn seat(&self, board: &Board) -> Result<Box<dyn Mover>> {
        match self {
            &Entrant::Search(limit, network, knobs) => {
                let search = AlphaBeta::new(network, knobs, MEMORY);
                Ok(Box::new(Searcher {
                    search,
                    knobs,
                    limits: limit.limits(),
                }))
            }
            Entrant::Expert(expert) => Ok(Box::new(*expert)),
            Entrant::Program(time, path) => Ok(Box::new(Program::start(path, *time, board)?)),
        }
    }
}

struct Searcher {
    search: AlphaBeta<'static>,
    knobs: Knobs,
    limits: Limits,
}

impl Mover for Searcher {
    fn choose(&mut self, board: &Board, dice: &mut Dice) -> Result<Place> {
        // Like the expert, it brings nothing from its last move.
        self.search.begin_again(self.knobs);
        let opinion = ultimate::opinion(&mut self.search, &Position::of(board), self.limits, dice);
        Ok(opinion.context("play has ended")?.best.place())
    }
}

/// A limit, then any settings, with commas between: `100ms,program=./rival`.
impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Entrant> {
        let (limit, settings) = text.split_once(',').unwrap_or((text, ""));
        let (limit, words) = (limit.parse()?, settings.split_terminator(','));
        if let Some(expert) = Expert::read(limit, settings)? {
            return Ok(Entrant::Expert(expert));
        }
        let (mut network, mut knobs) = (Network::learned(), Knobs::TUNED);
        let is_alone = words.clone().count() == 1;
        for setting in words {
            match (setting.split_once('=').unwrap_or((setting, "")), limit) {
                (("program", path), Limit::Time(time)) if is_alone => {
                    return Ok(Entrant::Program(time, path.into()));
                }
                (("expert", _), _) => bail!("expert takes a limit, threads, and no other setting"),
                (("program", _), _) => bail!("a program takes a time and no other setting"),
                (("network", path), _) => network = read_network(path)?,
                ((name, value), _) => turn(&mut knobs, name, value)?,
            }
        }
        Ok(Entrant::Search(limit, network, knobs))
    }
}

/// It is leaked, as it is needed until the program ends.
fn read_network(path: &str) -> Result<&'static Network> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {path}"))?;
    let network = Network::from_bytes(&bytes)
        .with_context(|| format!("{path} is no network for Ultimate"))?;
    Ok(Box::leak(Box::new(network)))
}

fn turn(knobs: &mut Knobs, name: &str, value: &str) -> Result<()> {
    let names = knobs.named().map(|(name, _)| name).join(", ");
    let found = knobs.named().into_iter().find(|(known, _)| *known == name);
    let (_, knob) = found.with_context(|| format!("{name:?} is not one of the knobs: {names}"))?;
    *knob = value.parse().unwrap_or(f32::NAN);
    ensure!(
        (0.001..=100.0).contains(knob),
        "{name} takes a number from 0.001 to 100"
    );
    Ok(())
}
