use std::collections::BTreeSet;

use board::{Board, Outcome, Rules, Standard, Variant, Win, WinRule};
use square::{Mark, Place};

use crate::foul::{FIVE, Stones};
use crate::open_line::can_complete;
use crate::{Exact, Foul, Known, RulesExt};

/// Five in a row, with some moves forbidden to Black.
///
/// The board takes a forbidden move, and it loses the round. That is how records and
/// programs are judged. A person is stopped before it gets that far.
pub struct Renju;

/// What a [`Board`] can be asked under renju. Under any other variant nothing is forbidden.
pub trait RenjuBoard {
    /// The seat that starts the round, or the first seat in a position that was set up.
    fn black(&self) -> Mark;

    /// The rule that the seat to move would break at the free square `place`.
    fn foul_at(&self, place: Place) -> Option<Foul>;

    /// Each square that is forbidden to the seat to move, in reading order.
    fn forbidden(&self) -> Vec<Place>;

    /// Whether the seat to move has a free square that is not forbidden.
    fn has_allowed_move(&self) -> bool;

    /// The rule that the last move broke.
    fn last_foul(&self) -> Option<Foul>;
}

impl RenjuBoard for Board {
    fn black(&self) -> Mark {
        if self.set_up_marks().is_empty() {
            self.starter()
        } else {
            Mark::FIRST
        }
    }

    fn foul_at(&self, place: Place) -> Option<Foul> {
        let is_free = self.size().contains(place) && self.mark_at(place).is_none();
        (awaits_black(self) && is_free).then(|| Stones::of(self, self.black()).foul_at(place))?
    }

    fn forbidden(&self) -> Vec<Place> {
        if !awaits_black(self) {
            return Vec::new();
        }
        Stones::of(self, self.black()).forbidden()
    }

    fn has_allowed_move(&self) -> bool {
        self.free_places()
            .any(|place| self.foul_at(place).is_none())
    }

    fn last_foul(&self) -> Option<Foul> {
        let last = *self.moves().last()?;
        let is_blacks = self.rules().is(Known::Renju) && self.mark_at(last) == Some(self.black());
        is_blacks.then(|| Stones::of(self, self.black()).foul_at(last))?
    }
}

fn awaits_black(board: &Board) -> bool {
    board.rules().is(Known::Renju) && board.outcome().is_none() && board.turn() == board.black()
}

impl Variant for Renju {
    fn name(&self) -> &'static str {
        "renju"
    }

    fn describe(&self, rules: Rules) -> String {
        format!("Renju on {}: {}.", rules.size(), rules.goal())
    }

    fn details(&self) -> Vec<String> {
        let sentences = [
            "Whoever starts a round is Black, and needs exactly five. For White, five or more will do.",
            "Black may not make six in a row, two fours, or two open threes, except with a five.",
        ];
        sentences.map(str::to_owned).into()
    }

    fn describe_outcome(&self, board: &Board, names: &[String], _line: &str) -> Option<String> {
        let foul = board.last_foul()?.kind();
        let (loser, winner) = (&names[board.black().seat()], &names[board.winner()?.seat()]);
        Some(format!(
            "{loser} has made {foul}. That is forbidden, so {winner} wins!"
        ))
    }

    fn check_rules(&self, rules: Rules) -> Result<(), String> {
        match (rules.seats(), rules.win()) {
            (2, WinRule::InARow(FIVE)) => Ok(()),
            (2, _) => Err("renju needs five in a row".to_owned()),
            (seats, _) => Err(format!("renju is for two players, not {seats}")),
        }
    }

    // Clubs let Black pass, so it is not made to foul where White could never make five.
    fn has_move(&self, board: &Board) -> bool {
        let white = board.rules().mark_after(board.black(), 1);
        let is_open_to_white = |line| can_complete(line, white, board);
        board.has_allowed_move() || board.rules().lines().any(is_open_to_white)
    }

    fn judge(&self, board: &Board, last: Place) -> Option<Outcome> {
        if board.mark_at(last) != Some(board.black()) {
            return Standard.judge(board, last);
        }
        let white = board.rules().mark_after(board.black(), 1);
        let by_foul = |_| Outcome::Won(Win::new(white, BTreeSet::new()));
        Exact
            .judge(board, last)
            .or_else(|| board.last_foul().map(by_foul))
    }
}
