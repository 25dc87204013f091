//! Zobrist hashing: a position's hash is the exclusive or of one key for each
//! mark, so a move updates it in one step.
//!
//! A table that keeps the hash and not the position gives two positions with one
//! hash the same result, which could be a false proof. With 64 bits and a million
//! positions stored, the chance of that is about 1 in 10^13 for each look-up.

use board::Rules;

use super::cell::Cell;

/// The key of a mark of `seat` on `cell`.
pub(crate) fn mark(cell: Cell, seat: usize) -> u64 {
    key(cell.index() * Rules::MAX_SEATS + seat)
}

/// The key of a question about two seats: with `turn` to move, can `attacker` win?
pub(crate) fn question(turn: usize, attacker: usize) -> u64 {
    const AFTER_THE_MARKS: usize = Rules::MAX_SEATS << u16::BITS;
    key(AFTER_THE_MARKS + 2 * turn + attacker)
}

/// A key of 128 bits for any `number`.
pub(crate) fn wide(number: usize) -> u128 {
    u128::from(key(2 * number)) << 64 | u128::from(key(2 * number + 1))
}

/// The hash of a position that fits in a few words. That is as quick to work out afresh
/// as to keep up to date.
pub(crate) fn of_words<const N: usize>(words: [u64; N]) -> u64 {
    words.iter().fold(key(0), |hash, word| mixed(hash ^ word))
}

/// A well-mixed number for each `number`, without a table of them. This is the
/// last step of the SplitMix64 generator.
fn key(number: usize) -> u64 {
    mixed((number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

fn mixed(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
