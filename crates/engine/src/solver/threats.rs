//! Lines that are one or two marks from complete, and the moves that they force.
//!
//! A *threat* is a line with one gap. Whoever is to move and has one wins;
//! whoever faces one must block it. A *fork* is a move that makes two threats
//! with different gaps, so that only one can be blocked. Whoever faces a fork
//! must take one of its three squares or make a threat: any other move loses.

use super::position::{Position, Role};
use super::squares::{Spot, Squares};

/// What one side's shortest lines offer it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Threats {
    /// The squares that complete a line.
    pub(super) winning: Squares,
    /// The squares that make a threat.
    pub(super) forcing: Squares,
    /// The squares that make two. No two lines of a side have the same gaps.
    pub(super) forking: Squares,
}

impl Threats {
    pub(super) fn of(position: &Position, role: Role) -> Threats {
        let mut threats = Threats::default();
        for gaps in position.gaps(role) {
            if !gaps.has_several() {
                threats.winning |= gaps;
            } else if is_pair(gaps) {
                threats.forking |= threats.forcing & gaps;
                threats.forcing |= gaps;
            }
        }
        threats
    }
}

/// The squares that `role` needs for its fork at `spot`, and the squares where
/// one mark stops it. With three threats to come, only `spot` itself does.
pub(super) fn fork_at(position: &Position, role: Role, spot: Spot) -> (Squares, Squares) {
    let prongs = position
        .gaps(role)
        .filter(|&gaps| gaps.contains(spot) && is_pair(gaps));
    let needed: Squares = prongs.take(3).collect();
    let stops = if needed.len() > 3 {
        spot.into()
    } else {
        needed
    };
    (needed, stops)
}

fn is_pair(gaps: Squares) -> bool {
    gaps.has_several() && !gaps.without_first().has_several()
}
