//! What a move of Ultimate does: the small board that it takes, and where it sends the rival.

use board::{Board, Outcome};
use square::{Mark, Place};
use variants::{RulesExt, SmallBoard, SmallBoardState, UltimateBoard};

use crate::coach::Coach;

impl Coach {
    /// To follow the move's name: "takes the centre board and sends O to the top left board".
    /// `None` under rules that have no small boards.
    pub(crate) fn sending(&self, place: Place, board: &Board) -> Option<String> {
        let small = SmallBoard::holding(place).filter(|_| board.rules().has_small_boards())?;
        let (mover, mut after) = (board.turn(), board.clone());
        after.play(place).ok()?;
        let rival = self.name(after.turn());

        let mut deeds = Vec::new();
        if after.state_of(small) == SmallBoardState::Won(mover) {
            deeds.push(format!("takes the {small} board"));
        } else if would_take(place, small, after.turn(), board) {
            deeds.push(format!("blocks {rival} in the {small} board"));
        }
        let next = SmallBoard::sent_to_by(place);
        deeds.push(match after.outcome() {
            Some(Outcome::Won(win)) if !win.places().is_empty() => {
                "completes a line of boards".to_owned()
            }
            Some(Outcome::Won(win)) => format!(
                "ends the round with {} ahead on boards",
                self.name(win.mark())
            ),
            Some(Outcome::Drawn) => "ends the round in a draw".to_owned(),
            None if after.state_of(next) != SmallBoardState::Open => {
                format!("lets {rival} choose a board, as the {next} one is closed")
            }
            None if next
                .places()
                .any(|it| would_take(it, next, after.turn(), &after)) =>
            {
                format!("sends {rival} to the {next} board, which {rival} can take")
            }
            None => format!("sends {rival} to the {next} board"),
        });
        Some(deeds.join(" and "))
    }
}

/// Whether `mark` at the free `place` would have a line in `small`.
fn would_take(place: Place, small: SmallBoard, mark: Mark, board: &Board) -> bool {
    let is_held = |other: Place| other == place || board.mark_at(other) == Some(mark);
    board.mark_at(place).is_none()
        && board.state_of(small) == SmallBoardState::Open
        && board
            .rules()
            .lines_through(place)
            .any(|line| board.rules().counts(line) && line.places().all(is_held))
}
