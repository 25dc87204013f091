//! The search plays itself, and its opinions are kept to learn from.

use std::ops::Range;

use anyhow::{Context, Result};
use board::Size;
use engine::tuning::{self, Heuristic, Scene, Stage, Tuning};
use engine::{Dice, Limits};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use variants::Known;

use crate::learning::record::{Record, Turn};
use crate::openings::{self, dice_for};

/// The rules and the sides of the boards, each with how often it is played.
pub const GAMES: [(Known, usize, u8); 5] = [
    (Known::Standard, 15, 7),
    (Known::Standard, 11, 1),
    (Known::Standard, 20, 1),
    (Known::Exact, 15, 2),
    (Known::Renju, 15, 5),
];
/// One opening in this many is taken as it comes. The others are level.
const LOPSIDED_EVERY: u32 = 8;
/// A longer game is mostly a dead draw, which teaches little for its time.
const MAX_MOVES: usize = 100;
/// A search mostly judges positions that good play would never reach. So this
/// share of moves is made after next to no thought, and this share after none.
const HASTY_SHARE: f64 = 0.05;
const RANDOM_SHARE: f64 = 0.01;
const HASTY_NODES: u64 = 30;

/// The games that have these `numbers`, played side by side. Each is one of `games`.
pub fn series(
    tuning: Tuning,
    games: &[(Known, usize, u8)],
    numbers: Range<usize>,
    limits: Limits,
    seed: u32,
) -> Result<Vec<Record>> {
    let play = |number| {
        let dice = &mut dice_for(seed, number);
        let &(variant, side, _) = games.choose_weighted(dice, |game| game.2)?;
        let (size, turns) = (Size::new(side, side)?, Vec::new());
        play(
            Record {
                variant,
                size,
                turns,
            },
            tuning,
            limits,
            dice,
        )
    };
    numbers.into_par_iter().with_max_len(1).map(play).collect()
}

/// Fills in the turns of `record`.
fn play(record: Record, tuning: Tuning, limits: Limits, dice: &mut Dice) -> Result<Record> {
    let mut board = match dice.random_ratio(1, LOPSIDED_EVERY) {
        true => openings::for_tuning(record.rules()?, dice),
        false => openings::level(record.rules()?, dice),
    };
    let mut search = Heuristic::tuned(tuning);
    let unsearched = |played| Turn {
        played,
        opinion: None,
    };
    let mut turns: Vec<Turn> = board.moves().iter().copied().map(unsearched).collect();
    let mut scene = Scene::of(&board).context("the opening is not five in a row")?;
    while turns.len() < MAX_MOVES {
        let turn = match scene.stage() {
            Stage::Decided => break,
            Stage::Block(place) => unsearched(place),
            Stage::Defend | Stage::Free => {
                let opinion =
                    tuning::opinion(&mut search, &board, limits, dice).context("no move")?;
                let played = match dice.random::<f64>() {
                    roll if roll < RANDOM_SHARE => scene.moves().choose(dice).copied(),
                    roll if roll < RANDOM_SHARE + HASTY_SHARE => {
                        let (search, limits) =
                            (&mut Heuristic::tuned(tuning), Limits::nodes(HASTY_NODES));
                        tuning::opinion(search, &board, limits, dice).map(|it| it.best)
                    }
                    _ => None,
                };
                Turn {
                    played: played.unwrap_or(opinion.best),
                    opinion: Some(opinion),
                }
            }
        };
        board.play(turn.played)?;
        scene.play(turn.played);
        turns.push(turn);
    }
    Ok(Record { turns, ..record })
}
