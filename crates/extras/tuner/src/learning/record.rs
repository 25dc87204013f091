//! A game of self-play with the search's opinions, and its line of text.
//!
//! ```text
//! renju 15x15 h8 i9 j8,j8,35 g8,k8,-20
//! ```
//!
//! After the variant and the size come the moves. One that followed a search also has the
//! move that the search chose, and the mover's lead.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use board::{Rules, Size};
use engine::tuning::Opinion;
use square::Place;
use variants::Known;

use super::logistic;
use crate::rules;

/// A lead beyond this is a forced result, and not an estimate.
pub const FORCED: i16 = 10_000;

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub played: Place,
    pub opinion: Option<Opinion>,
}

/// A game, up to where it was decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub variant: Known,
    pub size: Size,
    pub turns: Vec<Turn>,
}

impl Record {
    /// Those of Ultimate, or else five in a row.
    pub fn rules(&self) -> Result<Rules> {
        rules::of(self.variant, self.size, 5)
    }

    /// For each turn, the share of the points that its mover could expect, where a `unit` of
    /// lead multiplies the odds by e. By TD(λ), `lambda` of that comes from later searches:
    /// they see further, but other things have happened by then.
    pub fn targets(&self, unit: f32, lambda: f32) -> Vec<f32> {
        let mut later: Option<f32> = None;
        let mut targets = vec![0.5; self.turns.len()];
        for (target, turn) in targets.iter_mut().zip(&self.turns).rev() {
            later = later.map(|rivals| 1.0 - rivals);
            if let Some(opinion) = turn.opinion {
                let own = logistic(f32::from(opinion.lead) / unit);
                // What came of another move says nothing of the best one.
                let is_telling = turn.played == opinion.best && opinion.lead.abs() < FORCED;
                let later_target = later.filter(|_| is_telling).unwrap_or(own);
                *target = own + lambda * (later_target - own);
                later = Some(*target);
            }
        }
        targets
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.variant, self.size)?;
        for Turn { played, opinion } in &self.turns {
            write!(out, " {played}")?;
            if let Some(Opinion { best, lead }) = opinion {
                write!(out, ",{best},{lead}")?;
            }
        }
        Ok(())
    }
}

impl FromStr for Record {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Record> {
        let mut words = line.split_whitespace();
        let variant = words.next().context("the line is empty")?.parse()?;
        let size = words.next().context("the size is missing")?.parse()?;
        let turn = |word: &str| turn(word).with_context(|| format!("{word:?} is not a move"));
        let turns = words.map(turn).collect::<Result<_>>()?;
        Ok(Record {
            variant,
            size,
            turns,
        })
    }
}

fn turn(word: &str) -> Result<Turn> {
    let (played, opinion) = match word.split(',').collect::<Vec<_>>()[..] {
        [played] => (played, None),
        [played, best, lead] => {
            let (best, lead) = (best.parse()?, lead.parse()?);
            (played, Some(Opinion { best, lead }))
        }
        _ => bail!("it should have one part, or three"),
    };
    let played = played.parse()?;
    Ok(Turn { played, opinion })
}
