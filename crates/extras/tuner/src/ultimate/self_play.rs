//! The guesser plays itself, and its opinions are kept to learn from.

use std::ops::Range;

use anyhow::Result;
use board::Board;
use engine::tuning::Opinion;
use engine::tuning::ultimate::{self, AlphaBeta, Knobs, Network, Position};
use engine::{Dice, Limits};
use rand::RngExt;
use rand::seq::IteratorRandom;
use rayon::prelude::*;
use variants::Known;

use super::MEMORY;
use crate::learning::record::{Record, Turn};
use crate::openings::dice_for;

/// One search plays this many games, so that it has most of its rows at hand.
const GAMES_PER_SEARCH: usize = 500;
/// One game in this many is played without the majority rule.
const PLAIN_EVERY: usize = 8;
/// A game begins with up to this many random moves. After those, this share are random,
/// since a search has to rate the positions after bad moves too.
const MAX_OPENING: usize = 8;
const RANDOM_SHARE: f64 = 0.06;

/// The games that have these `numbers`, played side by side.
pub fn series(
    network: &Network,
    numbers: Range<usize>,
    limits: Limits,
    seed: u32,
) -> Result<Vec<Record>> {
    let play_some = |numbers: &[usize]| {
        let mut search = AlphaBeta::new(network, Knobs::TUNED, MEMORY);
        let play = |&number: &usize| {
            let variant = match number % PLAIN_EVERY {
                0 => Known::Ultimate,
                _ => Known::UltimateMajority,
            };
            play(&mut search, variant, limits, &mut dice_for(seed, number))
        };
        Vec::from_iter(numbers.iter().map(play))
    };
    let numbers = Vec::from_iter(numbers);
    Ok(numbers
        .par_chunks(GAMES_PER_SEARCH)
        .flat_map(play_some)
        .collect())
}

fn play(search: &mut AlphaBeta, variant: Known, limits: Limits, dice: &mut Dice) -> Record {
    let board = Board::new(variant.usual_rules());
    let (mut position, mut turns) = (Position::of(&board), Vec::new());
    let opening = dice.random_range(0..=MAX_OPENING);
    while let Some(found) = ultimate::opinion(search, &position, limits, dice) {
        let wanders = turns.len() < opening || dice.random_bool(RANDOM_SHARE);
        let made = wanders
            .then(|| position.moves().choose(dice))
            .flatten()
            .unwrap_or(found.best);
        let (best, lead) = (found.best.place(), found.score.points() as i16);
        turns.push(Turn {
            played: made.place(),
            opinion: Some(Opinion { best, lead }),
        });
        position = position.after(made);
    }
    Record {
        variant,
        size: board.size(),
        turns,
    }
}
