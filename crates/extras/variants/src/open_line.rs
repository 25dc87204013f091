//! Spotting that only a draw is left, before the board is full.

use board::{Board, Line};
use square::Mark;

use crate::small_board::has_line;
use crate::ultimate::is_majority;
use crate::{Known, RulesExt, SmallBoard, SmallBoardState, UltimateBoard};

/// Why it is too soon for a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StillOpen {
    /// Somebody could still complete this line. Under Ultimate it is a line of one
    /// small board, perhaps complete already, that counts toward a possible win.
    #[error("it is too soon for a draw: the line {0} can still be completed")]
    Line(Line),
    /// The variant is from outside, and may be won by something other than a line.
    #[error("under these rules a round must be played to its end")]
    UnknownRules,
}

/// Refuses a draw unless it is certain that nobody can win. Under gravity or
/// vanishing, the order of the moves may yet rule out a line that is counted as open.
pub fn check_draw(board: &Board) -> Result<(), StillOpen> {
    let rules = board.rules();
    if rules.known().is_none() {
        return Err(StillOpen::UnknownRules);
    }
    let open = if rules.has_small_boards() {
        open_small_line(board)
    } else {
        // The last move usually lies on one, which spares a walk over the board.
        let last = board.moves().last().into_iter();
        let nearby = last.flat_map(|&place| rules.lines_through(place));
        let is_open = |line: &Line| rules.marks().any(|mark| can_complete(*line, mark, board));
        nearby.chain(rules.lines()).find(is_open)
    };
    open.map_or(Ok(()), |line| Err(StillOpen::Line(line)))
}

/// Whether nobody else is in the way, and `mark` has turns enough to fill the gaps.
pub(crate) fn can_complete(line: Line, mark: Mark, board: &Board) -> bool {
    let mut gaps = 0;
    for place in line.places() {
        match board.mark_at(place) {
            Some(found) if found == mark => {}
            // A mark that will vanish is not in the way for ever.
            Some(_) if !board.rules().marks_vanish() => return false,
            Some(_) | None => gaps += 1,
        }
    }
    // Black can lose by a forbidden move on a line that there is no time to complete.
    board.rules().is(Known::Renju) || gaps <= turns_left(mark, board)
}

/// How many of the moves that are left belong to `mark`.
fn turns_left(mark: Mark, board: &Board) -> usize {
    let seats = board.rules().seats();
    let wait = (mark.seat() + seats - board.turn().seat()) % seats;
    board.moves_left().saturating_sub(wait).div_ceil(seats)
}

/// A line in a small board, made or still possible, of a seat that could yet win.
fn open_small_line(board: &Board) -> Option<Line> {
    for mark in board.rules().marks() {
        // Suppose that `mark` gets every small board that it still can.
        let mut winnable = Vec::new();
        let mut example = None;
        for small in SmallBoard::all() {
            if let Some(line) = line_open_to(mark, small, board) {
                winnable.push(small);
                example = Some(line);
            }
        }
        let could_line_up = has_line(|spot| winnable.contains(&SmallBoard::at(spot)));
        if could_line_up || is_majority(mark, &winnable, board) {
            return example;
        }
    }
    None
}

/// A line with which `mark` has won `small`, or still could.
fn line_open_to(mark: Mark, small: SmallBoard, board: &Board) -> Option<Line> {
    let rival = board.rules().mark_after(mark, 1);
    if board.state_of(small) == SmallBoardState::Won(rival) {
        return None;
    }
    let rules = board.rules();
    let lines = small.places().flat_map(|place| rules.lines_through(place));
    let mut lines = lines.filter(|line| rules.counts(*line));
    lines.find(|line| line.places().all(|it| board.mark_at(it) != Some(rival)))
}
