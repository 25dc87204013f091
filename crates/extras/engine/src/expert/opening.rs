//! The expert's part in an opening such as swap2, where one side puts down marks for
//! both, and the other chooses between them.

use board::Board;
use rand::RngExt;
use square::Place;

use super::steps::Expert;
use crate::base::{Dice, Estimate, Limits, Meter, Root, Share, pay_for};

/// How many openings are compared in each pass. Every pass has an equal share of the budget.
const COMPARED: [usize; 3] = [32, 8, 2];

/// A new mark lies within this many squares of the one before, each way.
const SPREAD: usize = 3;

/// The side that the expert would rather have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    /// The side to move, with this move.
    Mover(Place),
    /// The other.
    Waiting,
}

/// Which side of a game for two seems to stand better; `None` if play has ended.
pub fn better_side(board: &Board, limits: Limits, dice: &mut Dice) -> Option<Preference> {
    let meter = &mut Meter::start(limits);
    let finding = Expert::of(board).play(&Root::of(board)?, meter, dice)?;
    Some(match finding.estimate >= Estimate::EVEN {
        true => Preference::Mover(finding.best),
        false => Preference::Waiting,
    })
}

/// The next `count` moves, of both sides, after which the game seems the most even of those
/// that were tried. `None` if the game would be over before then.
pub fn even_opening(
    board: &Board,
    count: usize,
    limits: Limits,
    dice: &mut Dice,
) -> Option<Vec<Place>> {
    let meter = &mut Meter::start(limits);
    // The imbalance of each, or the worst while it has none.
    let mut openings: Vec<(i32, Vec<Place>)> = Vec::new();
    for _ in 0..COMPARED[0] {
        if openings.is_empty() || pay_for(board, meter).is_ok() {
            openings.extend(scattered(board, count, dice).map(|moves| (i32::MAX, moves)));
        }
    }
    for (pass, compared) in COMPARED.into_iter().enumerate() {
        openings.truncate(compared);
        meter.lend(Share::one_of(COMPARED.len() - pass), |meter| {
            for (waiting, (worst, moves)) in (1..=openings.len()).rev().zip(&mut openings) {
                let found = meter.lend(Share::one_of(waiting), |it| {
                    imbalance(board, moves, it, dice)
                });
                *worst = found.unwrap_or(*worst);
            }
        });
        openings.sort_by_key(|(imbalance, _)| *imbalance);
    }
    Some(openings.into_iter().next()?.1)
}

fn imbalance(board: &Board, moves: &[Place], meter: &mut Meter, dice: &mut Dice) -> Option<i32> {
    pay_for(board, meter).ok()?;
    let mut board = board.clone();
    moves.iter().try_for_each(|&it| board.play(it)).ok()?;
    let finding = Expert::of(&board)
        .search()
        .guess(&Root::of(&board)?, meter, dice)?;
    Some(finding.estimate.key().abs())
}

/// Random moves, each near the last. The first may be anywhere, as an edge evens a game out.
fn scattered(board: &Board, count: usize, dice: &mut Dice) -> Option<Vec<Place>> {
    let (mut board, size) = (board.clone(), board.size());
    let made = board.moves().len();
    while board.moves().len() < made + count {
        let last = board.moves().last().copied();
        let mut near = |last: Option<usize>, side: usize| match last {
            // Wherever the last mark is boxed in, this still finds a square in the end.
            Some(last) if dice.random_ratio(19, 20) => {
                dice.random_range(last.saturating_sub(SPREAD)..side.min(last + SPREAD + 1))
            }
            _ => dice.random_range(0..side),
        };
        let x = near(last.map(|it| it.x), size.width());
        _ = board.play(Place::new(x, near(last.map(|it| it.y), size.height())));
        if board.outcome().is_some() {
            return None;
        }
    }
    Some(board.moves()[made..].to_vec())
}
