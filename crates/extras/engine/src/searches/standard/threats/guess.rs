//! First guesses at proof and disproof numbers, from the heuristic's ratings.
//!
//! They decide only the order of the work. No value here can make a proof wrong.
//!
//! A guess is worked out as a *cost*: the logarithm of a proof number, in
//! sixteenths of a doubling. The harder a win looks to prove, the easier it
//! looks to disprove, so one cost gives both numbers.

use super::select::UNIT;
use super::status::Numbers;
use super::step::Step;
use crate::base::{Cell, Limit};
use crate::shapes::{Choice, Duel, Shape, Threat};

type Cost = i64;

const DOUBLING: Cost = 16;
const MIN_COST: Cost = 4 * DOUBLING;
const MAX_COST: Cost = 26 * DOUBLING;
/// The costs of a proof and of its disproof add up to this.
const BOTH_COSTS: Cost = 28 * DOUBLING;

/// An attacker this far ahead is as near to a proof as an estimate can tell.
const WINNING_LEAD: i64 = 800;
/// A proof number doubles for each step of this size by which the lead falls short.
const LEAD_STEP: i64 = 400;
/// What the attacker's lead loses while it must answer an open three.
const DEFENDING_HANDICAP: i64 = 800;

/// What is added to the ordering score of an open three, and of a four that
/// crosses another line.
const THREE_BONUS: i16 = 100;
const STRONG_FOUR_BONUS: i16 = 80;
/// What is added for building on the move of so many plies ago. Without it,
/// unrelated threats would be tried in every order.
const FOLLOW_UP_BONUSES: [(usize, i16); 2] = [(2, 200), (4, 100)];
/// A new attack's proof number doubles for each step of this size below the top
/// score, and twice whenever its rank does.
const ATTACK_GAP_STEP: i64 = 120;
/// What an attack adds to the cost of all that follows it, so that short wins
/// are found before long ones. An unlikely attack adds more.
const MOVE_COST: Cost = 13;
const LASTING_GAP_STEP: i64 = 200;
const MAX_LASTING_GAP: i64 = 400;

/// The ordering score of the null move.
const PASS_SCORE: i16 = 60;
/// A counter-four mostly only delays the end, so it is tried late. Under a
/// limit a delay is often defence enough, so there it is tried early.
const COUNTER_FOUR_BONUS: i16 = -60;
const LIMITED_COUNTER_FOUR_BONUS: i16 = 200;
/// The cost of a disproof by a counter-four that does nothing else.
const IDLE_FOUR_COST: Cost = 560;
/// The same for a free move, and the step below the top score that doubles it.
const FREE_DEFENCE_COST: Cost = 200;
const DEFENCE_GAP_STEP: i64 = 30;

/// The numbers of an attack that won in a twin position, or begins a win by fours.
pub(super) const LIKELY: Numbers = of_cost(MIN_COST);

/// The numbers of a position in which the attacker is to move.
pub(super) fn attackers_turn(duel: &Duel) -> Numbers {
    let handicap = match duel.choice() {
        Choice::Free => 0,
        Choice::Defend | Choice::Block(_) => DEFENDING_HANDICAP,
    };
    let shortfall = WINNING_LEAD + handicap - i64::from(duel.lead());
    of_cost(MIN_COST + shortfall.max(0) * DOUBLING / LEAD_STEP)
}

/// How promising an attack looks, for move ordering.
#[inline]
pub(super) fn attack_score(duel: &Duel, cell: Cell) -> i16 {
    let bonus = match duel.mover().rating(cell).threat {
        threat if threat > Threat::Four => STRONG_FOUR_BONUS,
        Threat::Four => 0,
        threat if threat >= Threat::Three => THREE_BONUS,
        Threat::Nothing => return duel.ordering_score(cell),
        _ => 0,
    };
    duel.ordering_score(cell) + bonus + follow_up_bonus(duel, cell)
}

fn follow_up_bonus(duel: &Duel, cell: Cell) -> i16 {
    let builds_on = |earlier: Cell| {
        duel.board().axes().iter().enumerate().any(|(index, axis)| {
            duel.mover().shape(cell, index) >= Shape::OpenTwo
                && axis.around(earlier).cells.contains(&cell)
        })
    };
    let mut bonuses = FOLLOW_UP_BONUSES.into_iter();
    let earned = bonuses.find(|&(plies, _)| duel.marked_ago(plies).is_some_and(builds_on));
    earned.map_or(0, |(_, bonus)| bonus)
}

/// The numbers of an attack that comes after `rank` others and scores `gap`
/// less than the best, in a position whose own numbers are `leaf`.
pub(super) fn new_attack(leaf: Numbers, rank: usize, gap: i16) -> Numbers {
    of_cost(cost_of(leaf.proof) + lateness(rank) + i64::from(gap) * DOUBLING / ATTACK_GAP_STEP)
}

/// What an attack that scores `gap` less than the best multiplies the proof
/// number after it by.
pub(super) fn attack_weight(gap: i16) -> u64 {
    let unlikeliness = i64::from(gap).clamp(0, MAX_LASTING_GAP) * DOUBLING / LASTING_GAP_STEP;
    number_of(cost_of(UNIT) + MOVE_COST + unlikeliness)
}

/// How promising a defence looks, for move ordering.
pub(super) fn defence_score(duel: &Duel, step: Step, limit: Limit) -> i16 {
    let Step::Mark(cell) = step else {
        return PASS_SCORE;
    };
    let bonus = match limit {
        _ if !is_four(duel, cell) => 0,
        Limit::NONE => COUNTER_FOUR_BONUS,
        _ => LIMITED_COUNTER_FOUR_BONUS,
    };
    duel.ordering_score(cell) + bonus
}

/// The numbers of a defence that comes after `rank` others that still hold, and
/// scores `gap` less than the best. The lower its disproof number, the sooner it
/// is opened.
pub(super) fn new_defence(duel: &Duel, step: Step, rank: usize, gap: i16, limit: Limit) -> Numbers {
    let cost = match step.cell().filter(|&cell| is_four(duel, cell)) {
        Some(four) if limit == Limit::NONE => {
            IDLE_FOUR_COST - i64::from(duel.ordering_score(four)) * 3 / 2
        }
        None if rank > 0 && duel.choice() == Choice::Free => {
            FREE_DEFENCE_COST + lateness(rank) + i64::from(gap.max(0)) * DOUBLING / DEFENCE_GAP_STEP
                - i64::from(duel.lead()) * DOUBLING / LEAD_STEP
        }
        _ => 0,
    };
    Numbers::new(number_of(MIN_COST), number_of(cost))
}

fn lateness(rank: usize) -> Cost {
    2 * cost_of(rank as u64 + 1)
}

fn is_four(duel: &Duel, cell: Cell) -> bool {
    duel.mover().rating(cell).threat >= Threat::Four
}

const fn of_cost(cost: Cost) -> Numbers {
    let cost = if cost < MAX_COST { cost } else { MAX_COST };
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
        _ => Numbers::MAX,
    }
}

/// The inverse of [`number_of`].
fn cost_of(number: u64) -> Cost {
    let doublings = number.ilog2();
    i64::from(doublings) * DOUBLING + ((number as i64 * DOUBLING) >> doublings) % DOUBLING
}
