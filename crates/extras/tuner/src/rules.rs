//! The rules that a command or a record names.

use anyhow::Result;
use board::{Rules, Size, WinRule};
use variants::{Known, RulesExt};

/// `variant` with so many `in_a_row` on a board of `size`. Ultimate has its own of both.
pub fn of(variant: Known, size: Size, in_a_row: usize) -> Result<Rules> {
    let usual = variant.usual_rules();
    if usual.has_small_boards() {
        return Ok(usual);
    }
    Ok(Rules::new(size, WinRule::InARow(in_a_row))?.with_variant(variant.variant())?)
}
