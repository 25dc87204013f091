//! A good move where no proof is in reach.
//!
//! The search keeps, for every empty square, what a mark there would make.
//! Everything else reads that. From the bottom up:
//!
//! | files | what they know |
//! |---|---|
//! | `geometry` | Which squares lie in line |
//! | `shape`, `pattern`, `rating` | What a mark would make, and what that is worth |
//! | `shortlist`, `prospects`, `zobrist`, `position` | The same for a whole board, as moves come and go |
//! | `duel`, `vcf` | With two seats: forced moves, and wins by fours |
//! | `score`, `table`, `order`, `alpha_beta`, `deepening` | With two seats: the best move |
//! | `crowd` | With more seats: the best move |

mod alpha_beta;
mod crowd;
mod deepening;
pub(crate) mod duel;
pub(crate) mod geometry;
mod order;
mod pattern;
mod position;
mod prospects;
pub(crate) mod rating;
mod score;
pub(crate) mod shape;
mod shortlist;
mod table;
#[cfg(test)]
mod tests;
mod vcf;
pub(crate) mod zobrist;

use board::Board;
use rand::seq::IndexedRandom;

use self::deepening::Decision;
use self::geometry::Cell;
use self::position::Position;
pub(crate) use self::prospects::Prospects;
use self::score::Evaluation;
use crate::budget::Meter;
use crate::search::Finding;
use crate::{Dice, Survey};

/// Deepens until `meter` runs out, or the move is forced or proved. `None`
/// only if no square is free.
pub(crate) fn search(
    board: &Board,
    survey: &Survey,
    meter: &mut Meter,
    dice: &mut Dice,
) -> Option<Finding> {
    // The survey's move stands if there is no time to search, or if no line is
    // near enough to complete for the search to see it.
    let surveyed = *survey
        .urgent_places()
        .unwrap_or_else(|| survey.best_places())
        .choose(dice)?;
    let fallback = Cell::at(surveyed, board.size());

    let searched = match board.rules().seats() {
        2 => Position::of(board, meter)
            .ok()
            .map(|duel| deepening::choose(duel, fallback, meter, dice)),
        3 => search_crowd::<3>(board, meter, dice),
        4 => search_crowd::<4>(board, meter, dice),
        5 => search_crowd::<5>(board, meter, dice),
        _ => search_crowd::<6>(board, meter, dice),
    };
    let (best, score) = searched.unwrap_or((fallback, Evaluation::EVEN));
    let best = best.place(board.size())?;
    Some(Finding {
        value: score.proved(),
        plies: score.plies(),
        ..Finding::guessed(best, score.to_estimate())
    })
}

fn search_crowd<const SEATS: usize>(
    board: &Board,
    meter: &mut Meter,
    dice: &mut Dice,
) -> Option<Decision> {
    let position = Position::<SEATS>::of(board, meter).ok()?;
    crowd::choose(position, meter, dice)
}
