//! Finding the moves that decided a game.
//!
//! A move is proved a mistake when the positions before and after it are both
//! proved, and the second is worth less to the mover. Where a proof is missing,
//! the few moves that cost most by the estimates are criticised too, as opinion.

mod criticism;
mod standings;

use board::Board;
use square::Mark;

pub use self::criticism::Criticism;
pub use self::standings::Standing;
use self::standings::Standings;
use crate::base::{Limits, Meter, Value};
use crate::expert::plan;

/// What was found out about the moves of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The numbers of the moves whose effect could not be proved, in order.
    pub unproved: Vec<usize>,
    /// The moves that are proved to have changed the result, and the few unproved ones
    /// that seem to cost most, in order.
    pub criticisms: Vec<Criticism>,
    /// The fewest moves after which, and after every later one, the game's
    /// winner is proved to be winning. `None` if there is no such point.
    pub lost_from: Option<usize>,
    /// How the first seat stood after each number of moves, from none to all.
    /// `None` where the budget ran out, or there are more than two seats.
    pub standings: Vec<Option<Standing>>,
}

/// Judges the moves of `board`, all within `limits`. `winner` is the board's, unless the
/// other side resigned. `progress` hears the number of a move each time that it is worked on.
pub fn review_within(
    board: &Board,
    winner: Option<Mark>,
    limits: Limits,
    progress: &mut dyn FnMut(usize),
) -> Review {
    let meter = &mut Meter::start(limits);
    let (rules, total) = (board.rules(), board.moves().len());
    if rules.seats() > 2 {
        return Review {
            unproved: (1..=total).collect(),
            criticisms: criticism::oversights(board, meter),
            // Only the winning move itself is proved to win.
            lost_from: board.winner().map(|_| total.saturating_sub(1)),
            standings: vec![None; total + 1],
        };
    }

    let mut standings = meter.lend(plan::JUDGING, |meter| Standings::of(board, meter, progress));
    let for_seat = |mark: Mark, made: usize| {
        let is_to_move = rules.mark_after(board.starter(), made) == mark;
        let standing = standings.after(made)?;
        Some(if is_to_move {
            standing
        } else {
            standing.reversed()
        })
    };
    let value = |mark, made| for_seat(mark, made).and_then(|standing| standing.value);
    let lost_from = winner.and_then(|winner| {
        let won = (0..=total)
            .rev()
            .take_while(|&made| value(winner, made) == Some(Value::Win));
        won.last()
    });
    let is_unproved = |&number: &usize| {
        let mover = rules.mark_after(board.starter(), number - 1);
        let (before, after) = (value(mover, number - 1), value(mover, number));
        before != Some(Value::Loss) && after != Some(Value::Win) && before.and(after).is_none()
    };
    let unproved = (1..=total).filter(is_unproved).collect();
    let first_seat = (0..=total)
        .map(|made| for_seat(Mark::FIRST, made))
        .collect();

    let criticisms = criticism::criticise(board, &mut standings, lost_from, meter);
    Review {
        unproved,
        criticisms,
        lost_from,
        standings: first_seat,
    }
}
