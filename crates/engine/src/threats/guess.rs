//! First guesses at proof and disproof numbers, from the heuristic's ratings.
//!
//! They decide only the order of the work. No value here can make a proof wrong.
//!
//! A guess is worked out as a *cost*: the logarithm of a proof number, in
//! sixteenths of a doubling. The harder a win looks to prove, the easier it
//! looks to disprove, so one cost gives both numbers.

use super::search::Step;
use super::status::{Limit, Numbers};
use crate::heuristic::duel::{Choice, Duel};
use crate::heuristic::geometry::Cell;
use crate::heuristic::rating::Threat;

type Cost = i64;

const DOUBLING: Cost = 16;
const LEAST_COST: Cost = 4 * DOUBLING;
const MOST_COST: Cost = 26 * DOUBLING;
/// The costs of a proof and of its disproof add up to this.
const BOTH_COSTS: Cost = 28 * DOUBLING;

/// An attacker this far ahead is as near to a proof as an estimate can tell.
const WINNING_LEAD: i64 = 1200;
/// A proof number doubles for each step of this size by which the lead falls short.
const LEAD_STEP: i64 = 400;
/// What the attacker's lead loses while it must answer an open three.
const DEFENDING_HANDICAP: i64 = 400;

/// What is added to the ordering score of an attack that makes a threat.
const STRONG_FOUR_BONUS: i64 = 180;
const LONE_FOUR_BONUS: i64 = 100;
const THREE_BONUS: i64 = 200;
/// What a new attack costs for each doubling of its rank.
const ATTACK_RANK_COST: i64 = 32;
/// Its proof number doubles for each step of this size below the top score.
const ATTACK_GAP_STEP: i64 = 120;
/// What each move adds to the cost of all that follows it, so that short wins
/// are found before long ones.
const FOUR_COST: i64 = 13;
const MOVE_COST: i64 = 13;
const LASTING_GAP_STEP: i64 = 100000;

/// The ordering score of the null move.
const PASS_SCORE: i64 = 60;
/// A four mostly only delays the end, so it is tried after the real defences.
const DELAY_PENALTY: i64 = 60;
/// The cost of the disproof by a new defence: a four, and a free move.
const COUNTER_FOUR_COST: i64 = 100;
const FREE_DEFENCE_COST: i64 = 200;
const STOPPER_COST: i64 = 0;
const LIMITED_COST: i64 = 0;
const DEFENCE_RANK_COST: i64 = 32;
const DEFENCE_GAP_STEP: i64 = 30;

/// The numbers of an attack that won in a twin position.
pub(super) const COPIED: Numbers = of_cost(LEAST_COST);

/// The numbers of a position in which the attacker is to move.
pub(super) fn attackers_turn(duel: &Duel) -> Numbers {
    let handicap = match duel.choice() {
        Choice::Free => 0,
        Choice::Defend | Choice::Block(_) => DEFENDING_HANDICAP,
    };
    let shortfall = WINNING_LEAD + handicap - i64::from(duel.lead());
    of_cost(LEAST_COST + shortfall.max(0) * DOUBLING / LEAD_STEP)
}

/// How promising an attack looks, for move ordering.
pub(super) fn attack_score(duel: &Duel, cell: Cell) -> i16 {
    let bonus = match duel.mover().rating(cell).threat {
        threat if threat > Threat::Four => STRONG_FOUR_BONUS,
        Threat::Four => LONE_FOUR_BONUS,
        threat if threat >= Threat::Three => THREE_BONUS,
        _ => 0,
    };
    duel.ordering_score(cell) + bonus as i16
}

/// The numbers of an attack that comes after `rank` others and scores `gap`
/// less than the best, in a position whose own numbers are `leaf`.
pub(super) fn new_attack(leaf: Numbers, rank: usize, gap: i16) -> Numbers {
    let lateness = cost_of(rank as u64 + 1) * ATTACK_RANK_COST / DOUBLING;
    of_cost(cost_of(leaf.proof) + lateness + i64::from(gap) * DOUBLING / ATTACK_GAP_STEP)
}

/// In sixteenths, what an attack multiplies the proof number after it by.
pub(super) fn attack_weight(duel: &Duel, cell: Cell, top_score: i16) -> u64 {
    let own = if is_four(duel, Step::Mark(cell)) {
        FOUR_COST
    } else {
        MOVE_COST
    };
    let gap = i64::from(top_score - attack_score(duel, cell)).clamp(0, 400);
    number_of(4 * DOUBLING + own + gap * DOUBLING / LASTING_GAP_STEP)
}

/// How promising a defence looks, for move ordering.
pub(super) fn defence_score(duel: &Duel, step: Step) -> i16 {
    match step {
        Step::Pass => PASS_SCORE as i16,
        Step::Mark(cell) if is_four(duel, step) => duel.ordering_score(cell) - DELAY_PENALTY as i16,
        Step::Mark(cell) => duel.ordering_score(cell),
    }
}

/// The numbers of a defence that comes after `rank` others that still hold, and
/// scores `gap` less than the best.
pub(super) fn new_defence(duel: &Duel, step: Step, rank: usize, gap: i16, limit: Limit) -> Numbers {
    let cost = match duel.choice() {
        _ if rank == 0 => 0,
        Choice::Free => {
            FREE_DEFENCE_COST
                + cost_of(rank as u64 + 1) * DEFENCE_RANK_COST / DOUBLING
                + i64::from(gap.max(0)) * DOUBLING / DEFENCE_GAP_STEP
                - i64::from(duel.lead()) * DOUBLING / LEAD_STEP
        }
        _ if is_four(duel, step) => COUNTER_FOUR_COST,
        _ => STOPPER_COST,
    };
    let cost = if limit != Limit::NONE && rank > 0 {
        cost + LIMITED_COST
    } else {
        cost
    };
    Numbers::new(number_of(LEAST_COST), number_of(cost))
}

fn is_four(duel: &Duel, step: Step) -> bool {
    step.cell()
        .is_some_and(|cell| duel.mover().rating(cell).threat >= Threat::Four)
}

const fn of_cost(cost: Cost) -> Numbers {
    let cost = if cost < MOST_COST { cost } else { MOST_COST };
    Numbers {
        proof: number_of(cost),
        disproof: number_of(BOTH_COSTS - cost),
    }
}

/// Two to the power of `cost`, on straight lines between the doublings. Whole
/// numbers keep the search the same on every machine.
const fn number_of(cost: Cost) -> u64 {
    match cost {
        ..0 => 1,
        0..512 => ((DOUBLING + cost % DOUBLING) << (cost / DOUBLING)) as u64 / DOUBLING as u64,
        _ => Numbers::MOST,
    }
}

/// The inverse of [`number_of`].
fn cost_of(number: u64) -> Cost {
    let doublings = number.ilog2();
    i64::from(doublings) * DOUBLING + ((number as i64 * DOUBLING) >> doublings) % DOUBLING
}
