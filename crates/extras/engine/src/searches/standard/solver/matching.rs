//! Shares out squares so that each pair gets two that it may use.
//!
//! This is bipartite matching by augmenting paths: a pair that finds its
//! squares taken asks their holders to move, and they ask in turn. A square
//! only ever passes from one pair to another, so no two pairs share one.
//!
//! When nobody can move, the pairs that were asked want more squares than they
//! have between them. By Hall's theorem no other sharing would do better.

use super::squares::{Spot, Squares};

/// No more pairs than this fit in an arena.
pub(super) const MAX_PAIRS: usize = Squares::CAPACITY / 2;

/// Some of the pairs, as one bit each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pairs(u32);

impl Pairs {
    pub(super) fn with(self, pair: usize) -> Pairs {
        Pairs(self.0 | 1 << pair)
    }

    pub(super) fn with_if(self, pair: usize, condition: bool) -> Pairs {
        Pairs(self.0 | u32::from(condition) << pair)
    }

    pub(super) fn without(self, pair: usize) -> Pairs {
        Pairs(self.0 & !(1 << pair))
    }

    pub(super) fn first(self) -> Option<usize> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as usize)
    }

    pub(super) fn last(self) -> Option<usize> {
        self.0.checked_ilog2().map(|pair| pair as usize)
    }

    pub(super) fn each(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }
}

/// Pairs, numbered as they were added, and the squares that each holds so far.
#[derive(Clone, Debug)]
pub(super) struct Matching {
    count: usize,
    /// By pair, the squares that it may use.
    choices: [Squares; MAX_PAIRS],
    /// By pair, up to two of its choices.
    held: [Squares; MAX_PAIRS],
    /// By spot, the pair that holds it, if it is `taken`.
    holders: [u8; Squares::CAPACITY],
    taken: Squares,
    /// Every other pair holds two squares.
    short: Pairs,
}

impl Matching {
    pub(super) fn new() -> Matching {
        Matching {
            count: 0,
            choices: [Squares::NONE; MAX_PAIRS],
            held: [Squares::NONE; MAX_PAIRS],
            holders: [0; Squares::CAPACITY],
            taken: Squares::NONE,
            short: Pairs::default(),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn taken(&self) -> Squares {
        self.taken
    }

    pub(super) fn choices(&self, pair: usize) -> Squares {
        self.choices[pair]
    }

    /// Adds a pair that holds nothing yet, unless that makes more than `most`.
    pub(super) fn add(&mut self, choices: Squares, most: usize) -> Option<usize> {
        let pair = self.count;
        (pair < most).then(|| {
            self.choices[pair] = choices;
            self.short = self.short.with(pair);
            self.count += 1;
            pair
        })
    }

    /// Gives `pair` other choices, and takes back what it holds outside them.
    pub(super) fn redirect(&mut self, pair: usize, choices: Squares) {
        self.taken = self.taken - (self.held[pair] - choices);
        self.held[pair] &= choices;
        self.short = self.short.with(pair);
        self.choices[pair] = choices;
    }

    /// Gives every pair two squares. The error is a Hall violator: squares too few
    /// for the pairs that have no choice outside them.
    pub(super) fn complete(&mut self) -> Result<(), Squares> {
        while let Some(pair) = self.short.first() {
            while !self.held[pair].has_several() {
                if !self.take_free(pair) {
                    if let Some(violator) = self.violator_around(pair) {
                        return Err(violator);
                    }
                    self.ask_for_one(pair, &mut self.held[pair].clone());
                }
            }
            self.short = self.short.without(pair);
        }
        debug_assert_eq!(self.taken.len(), 2 * self.count);
        Ok(())
    }

    /// Whether both squares of some pair lie in `line`. The matching is complete.
    pub(super) fn blocks(&self, line: Squares) -> bool {
        let mut spots = (line & self.taken).spots();
        spots.any(|spot| self.held[self.holder(spot)].is_within(line))
    }

    /// The squares that `pair` could ask for, those that their holders could, and so on,
    /// if all are taken. Most tries end so, and this tells it sooner than asking does.
    fn violator_around(&self, pair: usize) -> Option<Squares> {
        let (mut asked, mut wanted) = (self.held[pair], self.choices[pair]);
        while wanted.is_within(self.taken) {
            if wanted == asked {
                return Some(asked);
            }
            let new = wanted - std::mem::replace(&mut asked, wanted);
            for spot in new.spots() {
                wanted |= self.choices[self.holder(spot)];
            }
        }
        None
    }

    /// Gives `pair` one more square, if one of its choices is not taken.
    fn take_free(&mut self, pair: usize) -> bool {
        let free = (self.choices[pair] - self.taken).first();
        free.map(|spot| self.give(spot, pair)).is_some()
    }

    /// Finds `pair` one more square by moving others, but none from the squares
    /// already `asked` for.
    fn ask_for_one(&mut self, pair: usize, asked: &mut Squares) -> bool {
        let wanted = self.choices[pair] - self.held[pair] - *asked;
        *asked |= self.choices[pair];
        for spot in wanted.spots() {
            let holder = self.holder(spot);
            if self.take_free(holder) || self.ask_for_one(holder, asked) {
                self.held[holder] = self.held[holder] - spot;
                self.give(spot, pair);
                return true;
            }
        }
        false
    }

    fn give(&mut self, spot: Spot, pair: usize) {
        self.taken |= spot;
        self.held[pair] |= spot;
        self.holders[spot.index()] = pair as u8;
    }

    fn holder(&self, spot: Spot) -> usize {
        // The remainder changes nothing, but spares a bounds check.
        usize::from(self.holders[spot.index()]) % MAX_PAIRS
    }
}
