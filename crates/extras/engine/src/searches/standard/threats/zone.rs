//! Relevance zones: where extra marks of the defender could spoil a proof.
//!
//! They could do so in two ways: by taking a square that the proof uses, or by
//! giving the defender a threat of its own in time. How much is "in time"
//! depends on the proof's *order*, the slowest threat that it makes:
//!
//! | order | the attacker threatens | so no new line of the defender may lack only |
//! |---|---|---|
//! | 1 | A line | One mark |
//! | 2 | A fork | Two marks, for it could then make a four |
//! | n + 1 | A win of order n | n + 1 marks |
//!
//! A square's *level* is the fewest extra marks, one of them there, that could
//! do harm. So a set of extra marks is harmless unless, for some n, n of them
//! have a level of n or less. The literature knows these ideas as lambda search
//! and relevance-zone-oriented proof search.

use crate::base::Cell;
use crate::shapes::{Duel, Prospects, Shape};

/// The zone of one proof.
pub(super) struct Zone {
    pub(super) order: u8,
    /// By square. The lines that the defender had before the proof began are
    /// not counted here, as the position shows them.
    levels: Vec<u8>,
}

impl Zone {
    pub(super) fn empty(area: usize) -> Zone {
        Zone {
            order: 0,
            levels: vec![u8::MAX; area],
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.levels.len()
    }

    /// Whether one extra mark on `cell` could spoil the proof. `defender` is as
    /// it stood before the proof began.
    pub(super) fn holds(&self, cell: Cell, defender: Prospects) -> bool {
        let in_time = Shape::lacking(self.order.into());
        self.levels[cell.index()] <= 1 || defender.lines_making(cell, in_time) > 0
    }

    /// Takes in the zone of a part of the proof, which the defender may reach
    /// with `spare_marks` that the part does not know of.
    pub(super) fn include(&mut self, part: &Zone, spare_marks: u8) {
        self.order = self.order.max(part.order.saturating_add(spare_marks));
        for (level, &other) in self.levels.iter_mut().zip(&part.levels) {
            *level = other.saturating_sub(spare_marks).min(*level);
        }
    }

    pub(super) fn add_used(&mut self, cell: Cell) {
        self.levels[cell.index()] = 1;
    }

    /// Adds a fork of the seat that moves `turns` from now, and its winning squares.
    pub(super) fn add_fork(&mut self, duel: &Duel, fork: Cell, turns: usize) {
        self.add_used(fork);
        duel.winning_after(fork, turns)
            .for_each(|cell| self.add_used(cell));
    }

    /// Adds the lines through `marked`, which the defender has just taken
    /// before a proof of `order`.
    pub(super) fn add_lines(&mut self, duel: &Duel, marked: Cell, order: u8) {
        for (index, axis) in duel.board().axes().iter().enumerate() {
            for &cell in axis.around(marked).cells {
                let gaps = duel.rival().shape(cell, index).missing() + 1;
                let level = &mut self.levels[cell.index()];
                *level = gaps.saturating_sub(order).min(*level);
            }
        }
    }
}
