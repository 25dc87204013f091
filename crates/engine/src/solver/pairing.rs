//! Pairing strategies: a defence that needs no search.
//!
//! Suppose that some free squares are set in pairs, no square in two of them,
//! and that each of the attacker's lines holds a whole pair. The defender
//! answers a mark in a pair by taking its partner, so it gets a mark into every
//! line before the attacker can fill it.
//!
//! The pairs are chosen greedily. That can miss a pairing, which only costs
//! time; it cannot report a false one.

use super::position::{Position, Role};
use super::proof::Proof;
use super::squares::{Spot, Squares};

/// The defender's proof by pairing, with the attacker to move, if one is found.
pub(super) fn refutation(position: &Position) -> Option<Proof> {
    // What is left of each line that holds no pair yet.
    let mut lines: Vec<Squares> = position.gaps(Role::Attacker).collect();
    let mut crossings = [0_i32; Squares::CAPACITY];
    for spot in lines.iter().flat_map(|line| line.spots()) {
        crossings[spot.index()] += 1;
    }
    let mut paired = Squares::NONE;
    while let Some(&tightest) = lines.iter().min_by_key(|line| line.len()) {
        let pair = cheapest_pair(tightest, &lines, &crossings)?;
        paired |= pair;
        lines.retain_mut(|line| {
            let covered = pair.is_within(*line);
            if covered {
                line.spots().for_each(|spot| crossings[spot.index()] -= 1);
            }
            *line = *line - pair;
            !covered
        });
    }
    Some(Proof::new(Role::Defender, paired))
}

/// The pair within `line` that covers most lines and takes least from the rest.
fn cheapest_pair(
    line: Squares,
    lines: &[Squares],
    crossings: &[i32; Squares::CAPACITY],
) -> Option<Squares> {
    let overlapping: Vec<Squares> = lines
        .iter()
        .copied()
        .filter(|&other| (other & line).has_several())
        .collect();
    let cost = |one: Spot, other: Spot| {
        let pair = Squares::from(one) | other;
        let covered = overlapping.iter().filter(|&&it| pair.is_within(it)).count() as i32;
        (
            crossings[one.index()] + crossings[other.index()] - 4 * covered,
            pair,
        )
    };
    let pairs = line.spots().flat_map(|one| {
        line.spots()
            .take_while(move |&other| other < one)
            .map(move |other| (one, other))
    });
    pairs
        .map(|(one, other)| cost(one, other))
        .min()
        .map(|(_, pair)| pair)
}
