//! Who can play a match, and how the command line names them.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use board::Board;
use engine::tuning::{self, Knobs, Tuning};
use engine::{Dice, Limits};
use square::Place;

use super::mover::{Limit, Mover, Seat};
use super::program::Program;
use crate::parameters::{read_network, read_ratings};

/// The search does its sums in 16 bits.
const KNOB_RANGE: RangeInclusive<i16> = -200..=2000;

/// One side of a match.
#[derive(Clone, Debug)]
pub enum Entrant {
    /// This build's heuristic search alone, with any numbers.
    Search(Limit, Tuning<'static>),
    /// This build's `expert`, provers and all.
    Expert(Expert),
    /// Any program that speaks the Gomocup protocol.
    Program(Limit, PathBuf),
}

impl Seat for Entrant {
    fn seat(&self, board: &Board) -> Result<Box<dyn Mover>> {
        Ok(match self {
            Entrant::Search(limit, tuning) => Box::new(Searcher(limit.limits(), *tuning)),
            Entrant::Expert(expert) => Box::new(*expert),
            Entrant::Program(limit, path) => Box::new(Program::start(path, *limit, board)?),
        })
    }
}

struct Searcher(Limits, Tuning<'static>);

impl Mover for Searcher {
    fn choose(&mut self, board: &Board, dice: &mut Dice) -> Result<Place> {
        let opinion = tuning::search(board, self.1, self.0, dice);
        Ok(opinion.context("the search found no move")?.best)
    }
}

/// This build's `expert`, with its budget for a move.
#[derive(Clone, Copy, Debug)]
pub struct Expert(Limits);

impl Expert {
    /// `None` unless the `settings` are `expert`, or that and `threads=N`.
    pub fn read(limit: Limit, settings: &str) -> Result<Option<Expert>> {
        let threads = match settings.strip_prefix("expert,threads=") {
            Some(count) => count.parse().context("threads takes a number from 1")?,
            None if settings == "expert" => NonZeroUsize::MIN,
            None => return Ok(None),
        };
        Ok(Some(Expert(limit.limits().with_threads(threads))))
    }
}

impl Mover for Expert {
    fn choose(&mut self, board: &Board, dice: &mut Dice) -> Result<Place> {
        let advice = engine::advise(board, self.0, dice);
        Ok(advice.context("the expert found no move")?.best)
    }
}

/// A limit, then any settings, with commas between: `100ms,program=./rival`.
impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Entrant> {
        let (limit, settings) = text.split_once(',').unwrap_or((text, ""));
        let limit = limit.parse()?;
        if let Some(expert) = Expert::read(limit, settings)? {
            return Ok(Entrant::Expert(expert));
        }
        if let Some(path) = settings.strip_prefix("program=") {
            return Ok(Entrant::Program(limit, path.into()));
        }
        let mut tuning = Tuning::default();
        for setting in settings.split_terminator(',') {
            set(&mut tuning, setting)?;
        }
        Ok(Entrant::Search(limit, tuning))
    }
}

/// What is read from a file is leaked, as it is needed until the program ends.
fn set(tuning: &mut Tuning<'static>, setting: &str) -> Result<()> {
    match setting.split_once('=').unwrap_or((setting, "")) {
        ("expert", _) => bail!("expert takes a limit, threads, and no other setting"),
        ("program", _) => bail!("program takes a limit and no other setting"),
        ("network", "none") => tuning.network = None,
        ("network", path) => {
            tuning.network = Some(Box::leak(Box::new(read_network(path.as_ref())?)))
        }
        ("ratings", path) => tuning.ratings = Box::leak(Box::new(read_ratings(path.as_ref())?.1)),
        (name, value) => {
            turn(&mut tuning.network_knobs, name, value)?;
            turn(&mut tuning.rating_knobs, name, value)?;
        }
    }
    Ok(())
}

fn turn(knobs: &mut Knobs, name: &str, value: &str) -> Result<()> {
    let mut named = knobs.named();
    let names: Vec<&str> = named.iter().map(|(name, ..)| *name).collect();
    let Some(index) = names.iter().position(|known| *known == name) else {
        bail!("there is no knob {name:?}, only {}", names.join(", "));
    };
    let number = value.parse().ok().filter(|it| KNOB_RANGE.contains(it));
    let (least, most) = KNOB_RANGE.into_inner();
    *named[index].1 =
        number.with_context(|| format!("{name} takes a number from {least} to {most}"))?;
    Ok(())
}
