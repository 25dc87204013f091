//! `expert` moves first on 7x6, against a defender that never misses a draw or a win.

use board::Board;
use engine::{Dice, Limits, Reason, Value, advise};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use square::{Mark, Place};

use crate::{Fallible, connect_four};

/// While the defender is proved lost, it defends as long as it can see how. But
/// game `n` begins with `n` modulo this many random replies, so that games differ.
const KINDS_OF_GAME: u64 = 3;

/// Plays `count` games, in which each of the expert's moves gets `nodes` positions.
pub(crate) fn play(count: u64, nodes: u64) -> Fallible<()> {
    let limits = Limits::nodes(nodes);
    let (mut won, mut unproved) = (0, 0);
    for game in 0..count {
        let (mut board, dice) = (connect_four()?, &mut Dice::seed_from_u64(game));
        let mut random_replies = game % KINDS_OF_GAME;
        let mut is_proved = false;
        while let Some(advice) = advise(&board, limits, dice) {
            // A forced block is played without a proof, and cannot be a mistake.
            if !matches!(advice.reason, Reason::Blocks(_)) {
                is_proved = advice.value == Some(Value::Win);
                unproved += u64::from(!is_proved);
            }
            board.play(advice.best)?;
            let reply = if !is_proved {
                defence(&board, Limits::nodes(u64::MAX), dice)
            } else if random_replies > 0 {
                random_replies -= 1;
                board.legal_moves().choose(dice).copied()
            } else {
                defence(&board, limits, dice)
            };
            if let Some(reply) = reply {
                board.play(reply)?;
            }
        }
        won += u64::from(board.winner() == Some(Mark::FIRST));
        let digits: String = board
            .moves()
            .iter()
            .map(|it| (it.x + 1).to_string())
            .collect();
        println!("{digits}");
    }
    println!("The first player won {won} of {count}. {unproved} of its free choices had no proof.");
    Ok(())
}

fn defence(board: &Board, limits: Limits, dice: &mut Dice) -> Option<Place> {
    advise(board, limits, dice).map(|advice| advice.best)
}
