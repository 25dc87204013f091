//! The arithmetic of proof numbers: a position's numbers from those of its
//! moves, which move to work on, and for how long.
//!
//! | turn | proof number | disproof number | works on the move with |
//! |---|---|---|---|
//! | Attacker | The least | The sum | The least proof number |
//! | Defender | The sum | The least | The least disproof number |

use super::status::Numbers;
use super::step::Step;
use crate::base::Cell;

/// Weights are counted in sixteenths.
pub(super) const UNIT: u64 = 16;

/// A move is kept on until its number is this many times the next best's. With
/// less, the search would spend its time changing its mind. This is the 1 + ε trick.
///
/// Each thread has another, and so goes its own way. What one settles, all know.
const PERSISTENCE: [u64; 4] = [3, 10, 2, 30];

/// Attacks that fail mostly fail for one reason, so all but the most stubborn
/// count only this much in a disproof number.
const OTHER_ATTACKS_WEIGHT: u64 = 4;

/// What each defence that is not opened yet adds to a proof number.
const WAITING_DEFENCE: u64 = 16;
/// A free defender counts as having this many of those, at the most.
const MAX_WAITING: u64 = 32;
/// A quiet attack needs many proofs where a threat needs a few. This is the
/// weight of its proof number before the first of them is done, and after.
const QUIET_WEIGHT: u64 = 1000;
const COVERING_WEIGHT: u64 = 100;

/// A move that is being worked on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch<Move> {
    pub(super) step: Move,
    pub(super) numbers: Numbers,
    /// What its proof number is multiplied by, if it is an attack.
    pub(super) weight: u64,
}

/// What to do next in a position.
pub(super) struct Selection {
    /// The numbers of the position.
    pub(super) numbers: Numbers,
    /// The branch to work on.
    pub(super) index: usize,
    /// When to come back from it.
    pub(super) thresholds: Numbers,
}

/// The defences that are not among the branches.
#[derive(Clone, Copy)]
pub(super) enum Waiting {
    /// This many answers to a threat.
    Forced(usize),
    /// Every move of a free defender.
    All,
    /// This many moves of a free defender, which no zone has covered.
    Uncovered(usize),
}

/// Chooses among attacks, in a position that has `thresholds`.
pub(super) fn attack(
    branches: &[Branch<Cell>],
    thresholds: Numbers,
    thread: usize,
) -> Option<Selection> {
    let (index, least, second) = two_least(branches, |it| it.numbers.proof * it.weight / UNIT)?;
    let (sum, most) = sum_and_most(branches, |it| it.numbers.disproof);
    let numbers = Numbers::new(least, most + (sum - most) * OTHER_ATTACKS_WEIGHT / UNIT);
    let chosen = branches[index];
    let proof = (thresholds.proof.min(persisting(second, thread)) * UNIT).div_ceil(chosen.weight);
    Some(Selection {
        numbers,
        index,
        thresholds: Numbers {
            proof: proof.max(chosen.numbers.proof + 1),
            disproof: thresholds.disproof.saturating_sub(numbers.disproof) + most,
        },
    })
}

/// Chooses among defences, in a position that has `thresholds`.
pub(super) fn defence(
    branches: &[Branch<Step>],
    waiting: Waiting,
    thresholds: Numbers,
    thread: usize,
) -> Option<Selection> {
    let (index, least, second) = two_least(branches, |it| it.numbers.disproof)?;
    let (sum, most) = sum_and_most(branches, |it| it.numbers.proof);
    let (count, weight) = match waiting {
        Waiting::Forced(count) => (count as u64, UNIT),
        Waiting::All => (MAX_WAITING, QUIET_WEIGHT),
        Waiting::Uncovered(count) => (MAX_WAITING.min(count as u64), COVERING_WEIGHT),
    };
    let numbers = Numbers::new(
        sum * weight / UNIT + count * WAITING_DEFENCE,
        least * UNIT / weight,
    );
    let slack = thresholds.proof.saturating_sub(numbers.proof);
    let disproof = ((thresholds.disproof + 1) * weight / UNIT).min(persisting(second, thread));
    Some(Selection {
        numbers,
        index,
        thresholds: Numbers {
            proof: (slack * UNIT).div_ceil(weight) + most,
            disproof: disproof.clamp(least + 1, Numbers::ENDLESS.disproof),
        },
    })
}

fn persisting(second: u64, thread: usize) -> u64 {
    second * PERSISTENCE[thread % PERSISTENCE.len()] + 1
}

/// The index of the least number, that number, and the next least.
fn two_least<Move>(
    branches: &[Branch<Move>],
    number: impl Fn(&Branch<Move>) -> u64,
) -> Option<(usize, u64, u64)> {
    let (mut index, mut least, mut second) = (0, number(branches.first()?), Numbers::ENDLESS.proof);
    for (other, number) in branches.iter().map(number).enumerate().skip(1) {
        second = second.min(least.max(number));
        if number < least {
            (index, least) = (other, number);
        }
    }
    Some((index, least, second))
}

fn sum_and_most<Move>(
    branches: &[Branch<Move>],
    number: impl Fn(&Branch<Move>) -> u64,
) -> (u64, u64) {
    let numbers = branches.iter().map(number);
    numbers.fold((0, 0), |(sum, most), number| {
        (sum + number, most.max(number))
    })
}
