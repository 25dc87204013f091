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

/// The defender's proof, if the attacker is to move and a pairing is found.
/// On the defender's turn it is better to look after each move, where the new
/// mark helps.
pub(super) fn refutation(position: &Position) -> Option<Proof> {
    if position.turn == Role::Defender {
        return None;
    }
    let mut unpaired = Unpaired::of(position);
    let mut zone = Squares::NONE;
    while let Some(&tightest) = unpaired.lines.iter().min_by_key(|line| line.len()) {
        let pair = unpaired.cheapest_pair(tightest)?;
        unpaired.take(pair);
        zone |= pair;
    }
    Some(Proof::new(Role::Defender, zone))
}

/// The attacker's lines that hold no pair yet.
struct Unpaired {
    /// The gaps of each that are still to be had.
    lines: Vec<Squares>,
    /// By spot, how many of them it lies on.
    crossings: [i32; Squares::CAPACITY],
}

impl Unpaired {
    fn of(position: &Position) -> Unpaired {
        let lines: Vec<Squares> = position.gaps(Role::Attacker).collect();
        let mut crossings = [0; Squares::CAPACITY];
        for spot in lines.iter().flat_map(|line| line.spots()) {
            crossings[spot.index()] += 1;
        }
        Unpaired { lines, crossings }
    }

    /// The pair within `line` that serves most lines and takes least from the rest.
    fn cheapest_pair(&self, line: Squares) -> Option<Squares> {
        let lines = self.lines.iter().copied();
        let overlapping: Vec<Squares> = lines.filter(|&it| (it & line).has_several()).collect();
        let priced = |one: Spot, other: Spot| {
            let pair = Squares::from(one) | other;
            let served = overlapping.iter().filter(|&&it| pair.is_within(it)).count() as i32;
            let crossed = self.crossings[one.index()] + self.crossings[other.index()];
            let robbed = crossed - 2 * served;
            (robbed - 2 * served, pair)
        };
        let pairs = line.spots().flat_map(|one| {
            let earlier = line.spots().take_while(move |&other| other < one);
            earlier.map(move |other| priced(one, other))
        });
        pairs.min().map(|(_, pair)| pair)
    }

    fn take(&mut self, pair: Squares) {
        self.lines.retain_mut(|line| {
            let served = pair.is_within(*line);
            if served {
                line.spots()
                    .for_each(|spot| self.crossings[spot.index()] -= 1);
            }
            *line = *line - pair;
            !served
        });
    }
}
