//! Starting from a given position, instead of from an empty board.

use std::collections::{BTreeMap, BTreeSet};

use square::{Mark, Place};

use crate::{Board, Outcome, Rules, Size, Win};

/// Why the rules cannot hold a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetUpError {
    /// The board has no such square.
    #[error("{0} is off the board, which runs from a1 to {corner}", corner = .1.far_corner())]
    OffTheBoard(Place, Size),
    /// A mark, or the turn, belongs to a seat that is not at the table.
    #[error("there is no player number {number} in this game", number = .0.seat() + 1)]
    NoSuchSeat(Mark),
    /// More than one seat has won.
    #[error("two players each have a complete line, but a round ends at the first")]
    TwoWinners,
    /// The variant refuses it, for this reason.
    #[error("{0}")]
    Variant(String),
}

impl Board {
    /// A board that holds `marks` before any move is made, with `turn` to move.
    /// The seats need not have equally many marks.
    pub fn set_up(
        rules: Rules,
        marks: BTreeMap<Place, Mark>,
        turn: Mark,
    ) -> Result<Board, SetUpError> {
        check_seat(turn, rules)?;
        for (&place, &mark) in &marks {
            check_seat(mark, rules)?;
            if !rules.size().contains(place) {
                return Err(SetUpError::OffTheBoard(place, rules.size()));
            }
        }
        let mut board = Board::holding(rules, marks.into_iter().collect(), turn);
        let checked = board.variant().check_set_up(&board);
        checked.map_err(SetUpError::Variant)?;
        board.conclude(board.judge_every_mark()?);
        Ok(board)
    }

    /// A position may be won already, and by several lines.
    fn judge_every_mark(&self) -> Result<Option<Outcome>, SetUpError> {
        let mut winner = None;
        let mut places = BTreeSet::new();
        for &(place, _) in self.set_up_marks() {
            if !places.contains(&place)
                && let Some(Outcome::Won(win)) = self.variant().judge(self, place)
            {
                if winner.is_some() && winner != Some(win.mark()) {
                    return Err(SetUpError::TwoWinners);
                }
                winner = Some(win.mark());
                places.extend(win.places());
            }
        }
        Ok(winner.map(|mark| Outcome::Won(Win::new(mark, places))))
    }
}

fn check_seat(mark: Mark, rules: Rules) -> Result<(), SetUpError> {
    if mark.seat() >= rules.seats() {
        return Err(SetUpError::NoSuchSeat(mark));
    }
    Ok(())
}
