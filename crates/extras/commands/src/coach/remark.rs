//! The coach's word on one move of a round.

use board::Board;
use engine::{Criticism, Review, Survey, Value};
use player::Notation;
use square::{Mark, Place};

use crate::coach::friendly::Sequel;
use crate::coach::{Coach, Diagram, Passage, a_standing};

impl Coach {
    /// The board after the last move of `board`, which is a position of the round of `review`, and what that move did.
    pub(super) fn remark(&self, board: &Board, review: &Review) -> Vec<Passage> {
        let (mut diagram, mut before) = (Diagram::of(board), board.clone());
        let number = board.moves().len();
        let words = match (before.take_back(), mistake_at(number, review)) {
            (None, _) => self.outlook(board, review),
            (Some(played), None) => Some(format!(
                "{} {}",
                self.deed(&before, played, board),
                self.outlook(board, review).unwrap_or_default()
            )),
            (Some(played), Some(mistake)) => {
                let mut aside = "";
                if self.has_pictures {
                    diagram.notes.insert(mistake.better, "*".to_owned());
                    aside = ", marked *,";
                }
                let allowed = self.what_it_allowed(&before, played, &Sequel::of(mistake));
                // Two bare numbers with a stop between them would look like one.
                let square = if self.typing.numbers_squares(board) {
                    "Square "
                } else {
                    ""
                };
                let better = self.what_would_have_held(mistake, aside);
                Some(format!("{allowed} {square}{better}"))
            }
        };
        let words = words.map(|it| Passage::Text(it.trim_end().to_owned()));
        Vec::from_iter([Passage::Diagram(diagram)].into_iter().chain(words))
    }

    /// `b2 blocks O.`
    fn deed(&self, before: &Board, played: Place, after: &Board) -> String {
        let (mover, next) = (before.turn(), after.turn());
        let blocks = Survey::of(before).winning_places(next).contains(&played);
        let threats = after
            .outcome()
            .map_or_else(|| Survey::of(after).winning_places(mover).len(), |_| 0);
        let deed = self.sending(played, before).unwrap_or_else(|| {
            match (after.winner(), blocks, threats) {
                (Some(winner), _, _) if winner == mover => "completes a line".to_owned(),
                (Some(_), _, _) => "loses at once".to_owned(),
                _ if after.outcome().is_some() => "ends the round in a draw".to_owned(),
                (_, true, 0) => format!("blocks {}", self.name(next)),
                (_, true, _) => format!("blocks {}, with a threat", self.name(next)),
                (_, _, 0) => "makes no direct threat".to_owned(),
                (_, _, 1) => "threatens to complete a line".to_owned(),
                _ => "makes two threats at once".to_owned(),
            }
        });
        format!("{} {deed}.", self.typing.name(played, before))
    }

    /// Who stands better on `board`, if play goes on from it and the review got that far.
    fn outlook(&self, board: &Board, review: &Review) -> Option<String> {
        let of_first =
            review.standings[board.moves().len()].filter(|_| board.outcome().is_none())?;
        let (leader, lead) = match of_first.estimate < Default::default() {
            true => (Mark::SECOND, -of_first.estimate),
            false => (Mark::FIRST, of_first.estimate),
        };
        Some(match (of_first.value, a_standing(lead)) {
            (Some(Value::Draw), _) => "With best play it is a draw.".to_owned(),
            (Some(_), _) => format!("{} has a proved win.", self.name(leader)),
            (None, "about level") => "The game seems about level.".to_owned(),
            (None, standing) => format!("{} seems to stand {standing}.", self.name(leader)),
        })
    }
}

/// The criticism of the move with this `number`, if it has one.
pub(super) fn mistake_at(number: usize, review: &Review) -> Option<&Criticism> {
    review.criticisms.iter().find(|it| it.number == number)
}
