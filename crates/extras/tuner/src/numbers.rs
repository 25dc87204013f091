//! The numbers that one search plays by, and how the command line names them.

use std::fmt::Display;
use std::fs;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result};
use board::{Rules, WinRule};
use engine::tuning::{Network, Tuning, ultimate};
use variants::RulesExt;

/// The heuristic does its sums in 16 bits.
const HEURISTIC_RANGE: RangeInclusive<i16> = -200..=2000;
const ULTIMATE_RANGE: RangeInclusive<f32> = 0.001..=100.0;
/// A step multiplies one of Ultimate's knobs by this.
const ULTIMATE_STEP: f64 = 1.5;

#[derive(Clone, Copy, Debug)]
pub enum Numbers {
    Heuristic(Tuning),
    Ultimate(&'static ultimate::Network, ultimate::Knobs),
}

impl Numbers {
    /// Those that the engine plays by under `rules`.
    pub fn built_in(rules: Rules) -> Numbers {
        if rules.has_small_boards() {
            return Numbers::Ultimate(ultimate::Network::learned(), ultimate::Knobs::TUNED);
        }
        let mut tuning = Tuning::default();
        tuning
            .network
            .take_if(|_| rules.win() != WinRule::InARow(5));
        Numbers::Heuristic(tuning)
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match (self, name, value) {
            (Numbers::Heuristic(tuning), "network", "none") => tuning.network = None,
            (Numbers::Heuristic(tuning), "network", path) => {
                tuning.network = Some(read_network(path, Network::read)?)
            }
            (Numbers::Ultimate(network, _), "network", path) => {
                *network = read_network(path, ultimate::Network::from_bytes)?
            }
            (Numbers::Heuristic(tuning), ..) => {
                for knobs in [&mut tuning.network_knobs, &mut tuning.rating_knobs] {
                    let named = knobs
                        .named()
                        .into_iter()
                        .map(|(name, knob, _)| (name, knob));
                    set_knob(named.collect(), name, value, HEURISTIC_RANGE)?;
                }
            }
            (Numbers::Ultimate(_, knobs), ..) => {
                set_knob(knobs.named().into(), name, value, ULTIMATE_RANGE)?
            }
        }
        Ok(())
    }

    /// The setting of each knob, once it is turned by so many of its steps.
    pub fn turned(self, turns: impl Iterator<Item = f64>) -> Vec<String> {
        match self {
            Numbers::Heuristic(tuning) => {
                let mut knobs = match tuning.network {
                    Some(_) => tuning.network_knobs,
                    None => tuning.rating_knobs,
                };
                let setting = |((name, knob, step), turn): ((_, &mut i16, i16), f64)| {
                    format!("{name}={}", *knob + (turn * f64::from(step)).round() as i16)
                };
                knobs.named().into_iter().zip(turns).map(setting).collect()
            }
            Numbers::Ultimate(_, mut knobs) => {
                let setting = |((name, knob), turn): ((_, &mut f32), f64)| {
                    format!("{name}={:.3}", f64::from(*knob) * ULTIMATE_STEP.powf(turn))
                };
                knobs.named().into_iter().zip(turns).map(setting).collect()
            }
        }
    }
}

/// It is leaked, as it is needed until the program ends.
fn read_network<N>(path: &str, read: fn(&[u8]) -> Option<N>) -> Result<&'static N> {
    let file = fs::read(path).with_context(|| format!("cannot read {path}"))?;
    let wrong = || format!("{path} is not the size of this game's network");
    Ok(Box::leak(Box::new(read(&file).with_context(wrong)?)))
}

fn set_knob<N: FromStr + PartialOrd + Display>(
    knobs: Vec<(&str, &mut N)>,
    name: &str,
    value: &str,
    range: RangeInclusive<N>,
) -> Result<()> {
    let names = Vec::from_iter(knobs.iter().map(|(name, _)| *name)).join(", ");
    let found = knobs.into_iter().find(|(known, _)| *known == name);
    let (_, knob) = found.with_context(|| format!("there is no knob {name:?}, only {names}"))?;
    let number = value.parse().ok().filter(|it| range.contains(it));
    let (least, most) = range.into_inner();
    *knob = number.with_context(|| format!("{name} takes a number from {least} to {most}"))?;
    Ok(())
}
