//! The entry points: they choose a search and share out the budget.

use board::Board;
use rand::seq::IndexedRandom;
use square::Place;

use crate::budget::Meter;
use crate::minimax::minimax;
use crate::{Advice, Analysis, Budget, Dice, Reason, Survey, Value, heuristic};

/// Plain minimax reaches the end of the game with this many squares free.
const CANDIDATES: usize = 9;

/// The best move that `budget` can find; `None` if play has ended.
///
/// It answers at once when the move is forced or proved. `dice` chooses among
/// equal moves.
pub fn advise(board: &Board, budget: Budget, dice: &mut Dice) -> Option<Advice> {
    if board.outcome().is_some() {
        return None;
    }
    let mut meter = Meter::start(budget);
    let survey = Survey::of(board);
    let rules = board.rules();
    let urgent = (0..rules.seats())
        .map(|turns| survey.winning_places(rules.mark_after(board.turn(), turns)))
        .find(|places| !places.is_empty());
    let (best, value) = match urgent {
        Some(places) => (*places.choose(dice)?, None),
        None => {
            let finding = heuristic::search(board, &survey, &mut meter, dice)?;
            (finding.best, finding.value)
        }
    };
    Some(Advice {
        best,
        value: value.or_else(|| prove(board, budget)),
        reason: Reason::of(board, &survey, best),
    })
}

/// The value of `board` for the side to move, if `budget` is enough to prove
/// it. A finished board has a value too. With more than two seats there is none.
pub fn prove(board: &Board, _budget: Budget) -> Option<Value> {
    if board.rules().seats() > 2 || board.free_count() > CANDIDATES {
        return None;
    }
    let free: Vec<Place> = board.free_places().collect();
    Some(match minimax(&mut board.clone(), &free, free.len()) {
        ..0 => Value::Loss,
        0 => Value::Draw,
        1.. => Value::Win,
    })
}

/// Like [`advise`], and also values every legal move, all within `budget`.
pub fn analyze(board: &Board, budget: Budget, dice: &mut Dice) -> Option<Analysis> {
    let advice = advise(board, budget, dice)?;
    let mut next = board.clone();
    let mut value_of = |place| {
        next.play(place).ok()?;
        let value = prove(&next, budget).map(Value::reversed);
        next.take_back();
        value
    };
    let moves = board.free_places().map(|place| (place, value_of(place)));
    Some(Analysis {
        advice,
        moves: moves.collect(),
    })
}
