//! The marks on a board, read without a walk over all its squares.

use board::{Board, WinRule};
use square::{Mark, Place};
use variants::{GravityBoard, Known, RulesExt};

/// A seat, by its index.
pub(crate) type Seat = usize;

/// What [`Board::marks`] gives, but oldest first. It holds where no mark moves, and
/// only the oldest ever go.
pub(crate) fn marks_by_age(board: &Board) -> Vec<(Place, Mark)> {
    let (rules, moves) = (board.rules(), board.moves());
    let mut marks = board.set_up_marks().to_vec();
    let still_there = board.size().area() - board.free_count() - marks.len();
    let played = moves.iter().enumerate().skip(moves.len() - still_there);
    marks.extend(played.map(|(made, &place)| (place, rules.mark_after(board.starter(), made))));
    marks
}

/// The marks that will be gone once their owners have made `turns` more moves.
/// With one turn, those are the marks that are in the way but are part of no
/// future line.
pub(crate) fn vanishing_within(board: &Board, turns: usize) -> &[Place] {
    let (rules, moves) = (board.rules(), board.moves());
    let (Some(Known::Vanishing), WinRule::InARow(length)) = (rules.known(), rules.win()) else {
        return &[];
    };
    let older_than = |rounds: usize| moves.len().saturating_sub(rounds * rules.seats());
    &moves[older_than(length)..older_than(length.saturating_sub(turns))]
}

/// Whether no more moves can be made. The board draws a round in which the side to move has
/// none, but it takes the variant's word for that, and an unknown variant may be wrong.
pub(crate) fn is_over(board: &Board) -> bool {
    let is_allowed = |place| board.variant().allows(board, place);
    board.outcome().is_some()
        || board.rules().known().is_none() && !board.free_places().any(is_allowed)
}

/// The legal moves. Under gravity they go by column, and are found without a look at every square.
pub(crate) fn legal_moves(board: &Board) -> Vec<Place> {
    if board.rules().is(Known::Gravity) && board.outcome().is_none() {
        board.landing_places()
    } else {
        board.legal_moves()
    }
}
