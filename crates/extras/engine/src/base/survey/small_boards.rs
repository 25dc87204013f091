//! What one look shows of Ultimate, where a line wins only its small board, and a block
//! is as often made by sending the rival elsewhere.

use board::Board;
use square::Place;

use super::super::cell::Cell;
use super::super::ultimate::{Move, Position, Sight};
use super::super::value::Value;
use super::lines::Lines;
use super::trial::Trial;

/// The moves that stand out, and the promise of each of `legal`, which are in reading order.
pub(super) fn read(board: &Board, legal: &[Place], sight: Sight) -> (Trial, Lines) {
    let (position, size) = (Position::of(board), board.size());
    let (mut trial, mut lines) = (Trial::default(), Lines::none(size));
    for &place in legal {
        let Some(made) = Move::at(place) else {
            continue;
        };
        lines.promise[Cell::at(place, size).index()] = position.promise(made, sight);
        let next = position.after(made);
        match next.value().map(Value::reversed) {
            Some(Value::Win) if sight.lines => trial.winning.push(place),
            Some(Value::Loss) => {
                trial.losing.push(place);
                trial.blunders.push(place);
            }
            None if sight.sending && next.winning_move().is_some() => trial.blunders.push(place),
            _ => {}
        }
    }
    (trial, lines)
}
