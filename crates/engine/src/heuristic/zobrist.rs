//! Zobrist hashing: a position's hash is the exclusive or of one key for each
//! mark, so a move updates it in one step.
//!
//! The tables keep these 64 bits and not the position. Two positions with one
//! hash would share a result, which could be a false proof. With a million
//! positions stored, the chance of that is about 1 in 10^13 for each look-up.

use board::Rules;

use super::geometry::Cell;

/// The key of a mark of `seat` on `cell`.
pub(crate) fn mark(cell: Cell, seat: usize) -> u64 {
    key(cell.index() * Rules::MAX_SEATS + seat)
}

/// The key of a question about two seats: with `turn` to move, can `attacker` win?
pub(crate) fn question(turn: usize, attacker: usize) -> u64 {
    const AFTER_THE_MARKS: usize = Rules::MAX_SEATS << u16::BITS;
    key(AFTER_THE_MARKS + 2 * turn + attacker)
}

/// A well-mixed number for each `number`, without a table of them. This is the
/// last step of the SplitMix64 generator.
fn key(number: usize) -> u64 {
    let mut bits = (number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
