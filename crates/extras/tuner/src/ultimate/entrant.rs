//! The guesser for Ultimate with any numbers, and how the command line names those.

use std::fs;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use board::Board;
use engine::tuning::ultimate::{self, AlphaBeta, Knobs, Network, Position};
use engine::{Budget, Dice, Limits};
use player::Strategy;
use square::Place;

use super::MEMORY;
use crate::contest;

/// One side of a match: this build's guesser, without the prover.
#[derive(Clone, Copy, Debug)]
pub struct Entrant(pub Budget, pub &'static Network, pub Knobs);

impl Strategy for Entrant {
    fn name(&self) -> String {
        "guesser".to_owned()
    }

    fn pick(&self, board: &Board, _budget: Budget, dice: &mut Dice) -> Option<Place> {
        let (search, limits) = (
            &mut AlphaBeta::new(self.1, self.2, MEMORY),
            Limits::new(self.0, Default::default()),
        );
        Some(
            ultimate::opinion(search, &Position::of(board), limits, dice)?
                .best
                .place(),
        )
    }
}

/// A limit, then any settings, with commas between: `100ms,late=0.5`.
impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Entrant> {
        let (limit, settings) = text.split_once(',').unwrap_or((text, ""));
        let mut entrant = Entrant(contest::budget(limit)?, Network::learned(), Knobs::TUNED);
        for setting in settings.split_terminator(',') {
            match setting.split_once('=').unwrap_or((setting, "")) {
                ("network", path) => entrant.1 = read_network(path)?,
                (name, value) => turn(&mut entrant.2, name, value)?,
            }
        }
        Ok(entrant)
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
