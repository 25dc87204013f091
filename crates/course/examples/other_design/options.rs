use std::collections::VecDeque;
use std::env;
use std::ops::RangeInclusive;

use crate::brain::Brain;
use crate::position::{Goal, Position, Twist};
use crate::style::Style;

/// All that the command line can ask for. In each pair, X comes first.
pub struct Options {
    pub start: Position,
    /// `None` is a person.
    pub brains: [Option<Brain>; 2],
    pub names: [String; 2],
    pub style: Style,
    pub rounds: usize,
    pub script: Option<VecDeque<String>>,
}

impl Options {
    pub fn read() -> Result<Options, String> {
        let words: Vec<String> = env::args().skip(1).collect();
        let given = |flag: &str| {
            let index = words.iter().position(|word| word == flag)?;
            words.get(index + 1).map(String::as_str)
        };
        let value = |flag, usual| given(flag).unwrap_or(usual);
        let plain = |twist| plain_board(value("--size", "3x3"), value("--win", "3"), twist);
        let start = match value("--variant", "standard") {
            "standard" => plain(Twist::None)?,
            "gravity" => plain(Twist::Gravity)?,
            "misere" => plain(Twist::Misere)?,
            "ultimate" => Position::new(9, 9, Goal::SmallBoards),
            other => return Err(format!("{other} is not a variant")),
        };
        Ok(Options {
            start,
            brains: [brain(value("--x", "human"))?, brain(value("--o", "human"))?],
            names: [value("--x-name", "X"), value("--o-name", "O")].map(String::from),
            style: Style::named(value("--skin", "classic")).ok_or("there is no such skin")?,
            rounds: number(value("--rounds", "1"), 1..=1000)?,
            script: given("--script").map(|list| list.split(',').map(String::from).collect()),
        })
    }
}

fn plain_board(size: &str, win: &str, twist: Twist) -> Result<Position, String> {
    let (width, height) = size.split_once('x').ok_or("a size is like 4x3")?;
    let (width, height) = (number(width, 1..=9)?, number(height, 1..=9)?);
    let goal = match win {
        "line" => Goal::WholeLine,
        _ => Goal::Run(number(win, 2..=width.max(height))?),
    };
    let mut position = Position::new(width, height, goal);
    position.twist = twist;
    Ok(position)
}

fn brain(kind: &str) -> Result<Option<Brain>, String> {
    match kind {
        "human" => Ok(None),
        "computer" => Ok(Some(Brain::Random(rand::random()))),
        "reader" => Ok(Some(Brain::Reader)),
        "expert" => Ok(Some(Brain::Expert)),
        _ => Err(format!("{kind} cannot play")),
    }
}

fn number(text: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
    match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(format!("{text} is not in {range:?}")),
    }
}
