//! The search plays itself, and its opinions are kept to learn from.

use std::ops::Range;

use anyhow::{Context, Result};
use board::{Board, Rules, Size};
use engine::tuning::{self, Scene, Stage, Tuning};
use engine::{Dice, Limits};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::record::{Record, Turn, five_in_a_row};
use crate::openings::dice_for;

/// The sides of the boards, each as often as it is listed.
const SIDES: [usize; 8] = [15, 15, 15, 15, 15, 15, 11, 20];
/// A longer game is mostly a dead draw, which teaches little for its time.
const MAX_MOVES: usize = 100;
/// A search mostly judges positions that good play would never reach. So this
/// share of moves is made after next to no thought, and this share after none.
const HASTY_SHARE: f64 = 0.08;
const RANDOM_SHARE: f64 = 0.02;
const HASTY_NODES: u64 = 30;

/// Makes the position that a game starts from.
pub type Opening = fn(Rules, &mut Dice) -> Board;

/// The games that have these `numbers`, played side by side.
pub fn series(
    tuning: Tuning,
    nodes: u64,
    opening: Opening,
    numbers: Range<usize>,
    seed: u32,
) -> Result<Vec<Record>> {
    let play = |game| play(tuning, nodes, opening, &mut dice_for(seed, game));
    numbers.into_par_iter().with_max_len(1).map(play).collect()
}

/// One game, with `nodes` positions of search for each move.
fn play(tuning: Tuning, nodes: u64, opening: Opening, dice: &mut Dice) -> Result<Record> {
    let side = SIDES[dice.random_range(0..SIDES.len())];
    let rules = five_in_a_row(Size::new(side, side)?)?;
    let mut board = opening(rules, dice);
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
                let search = |nodes, dice: &mut Dice| {
                    tuning::search(&board, tuning, Limits::nodes(nodes), dice).context("no move")
                };
                let opinion = search(nodes, dice)?;
                let played = match dice.random::<f64>() {
                    roll if roll < RANDOM_SHARE => scene.moves().choose(dice).copied(),
                    roll if roll < RANDOM_SHARE + HASTY_SHARE => {
                        Some(search(HASTY_NODES, dice)?.best)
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
    Ok(Record { rules, turns })
}
