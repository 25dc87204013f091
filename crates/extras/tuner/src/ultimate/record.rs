//! A game of self-play, how it is kept on disk, and what it teaches.

use anyhow::{Context, Result, ensure};
use board::Board;
use engine::Value;
use engine::tuning::ultimate::{Move, Position, Score};
use square::Place;
use variants::Known;

/// How much of a position's target comes from the next one's, and not from its own
/// search: the lambda of TD(lambda).
const TD_LAMBDA: f32 = 0.7;

/// In a move's byte, the bit that says that it was made at random.
const AT_RANDOM: u8 = 0x80;
const SIDE: usize = 9;

/// A move, and what the search made of the position before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub made: Move,
    pub points: i16,
    /// Then what followed says nothing about the position.
    pub is_random: bool,
}

/// A whole game, from the empty board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub variant: Known,
    pub turns: Vec<Turn>,
}

/// A position, and the share of the points that its mover should expect.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub position: Position,
    pub target: f32,
}

/// The empty board of `variant`.
pub fn start(variant: Known) -> Result<Position> {
    Ok(Position::of(&Board::new(variant.usual_rules())))
}

/// The share of the points that odds of e to the `lead` bring.
pub fn share(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead).exp())
}

impl Record {
    /// A byte for the rule, one for the length, and three for each turn.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        bytes.push(u8::from(self.variant == Known::UltimateMajority));
        bytes.push(self.turns.len() as u8);
        for turn in &self.turns {
            let Place { x, y } = turn.made.place();
            bytes.push((y * SIDE + x) as u8 | if turn.is_random { AT_RANDOM } else { 0 });
            bytes.extend(turn.points.to_le_bytes());
        }
    }

    /// Reads the first record of `bytes`, and leaves the rest.
    pub fn read(bytes: &mut &[u8]) -> Result<Record> {
        let (&[rule, length], rest) = bytes.split_first_chunk().context("a game is cut short")?;
        let turns;
        (turns, *bytes) = rest
            .split_at_checked(3 * usize::from(length))
            .context("a game is cut short")?;
        let turn = |bytes: &[u8]| {
            let index = usize::from(bytes[0] & !AT_RANDOM);
            Some(Turn {
                made: Move::at(Place::new(index % SIDE, index / SIDE))?,
                points: i16::from_le_bytes([bytes[1], bytes[2]]),
                is_random: bytes[0] & AT_RANDOM != 0,
            })
        };
        Ok(Record {
            variant: if rule == 0 {
                Known::Ultimate
            } else {
                Known::UltimateMajority
            },
            turns: turns
                .chunks(3)
                .map(turn)
                .collect::<Option<_>>()
                .context("a move is off the board")?,
        })
    }

    /// Its positions, from the last back to the first.
    pub fn samples(&self, start: Position) -> Result<Vec<Sample>> {
        let (mut position, mut positions) = (start, Vec::new());
        for turn in &self.turns {
            ensure!(position.value().is_none(), "a game goes on after its end");
            positions.push(position);
            position = position.after(turn.made);
        }
        let mut target = match position.value().context("a game has no end")? {
            Value::Win => 1.0,
            Value::Draw => 0.5,
            Value::Loss => 0.0,
        };
        let mut samples = Vec::new();
        for (turn, position) in self.turns.iter().zip(positions).rev() {
            let searched = share(f32::from(turn.points) / Score::UNIT as f32);
            let is_sure = searched == 0.0 || searched == 1.0 || turn.points < -10_000;
            let lambda = if turn.is_random || is_sure {
                0.0
            } else {
                TD_LAMBDA
            };
            target = searched + lambda * (1.0 - target - searched);
            samples.push(Sample { position, target });
        }
        Ok(samples)
    }
}
