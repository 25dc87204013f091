//! A game of self-play with the search's opinions, and its line of text.
//!
//! ```text
//! 15x15 h8 i9 j8,j8,35 g8,k8,-20
//! ```
//!
//! After the size come the moves. One that followed a search also has the
//! move that the search chose, and the mover's lead.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use board::{Rules, Size, WinRule};
use engine::tuning::Opinion;
use square::Place;

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub played: Place,
    pub opinion: Option<Opinion>,
}

/// A game of five in a row, up to where it was decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub rules: Rules,
    pub turns: Vec<Turn>,
}

pub fn five_in_a_row(size: Size) -> Result<Rules> {
    Ok(Rules::new(size, WinRule::InARow(5))?)
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.rules.size())?;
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
        let rules = five_in_a_row(words.next().context("the line is empty")?.parse()?)?;
        let turn = |word: &str| turn(word).with_context(|| format!("{word:?} is not a move"));
        let turns = words.map(turn).collect::<Result<_>>()?;
        Ok(Record { rules, turns })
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
