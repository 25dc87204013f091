//! One round of a saved game.

use board::{Board, Rules};
use game::{Ending, Match, Round, Step, Table};
use square::{Mark, Place};

/// As little of a round as it takes to play it out again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedRound {
    pub starter: Mark,
    pub set_up: Vec<(Place, Mark)>,
    pub moves: Vec<Place>,
    pub end: End,
    pub winner: Option<Mark>,
}

/// How a round ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// It has not: it goes on, or was begun again.
    Open,
    /// Its moves ended it.
    Board,
    Resign,
    /// With its cause.
    Forfeit(String),
    /// The command `draw` did.
    Draw,
}

impl SavedRound {
    pub(crate) fn of(round: &Round) -> SavedRound {
        let board = round.board();
        SavedRound {
            starter: board.starter(),
            set_up: board.set_up_marks().to_vec(),
            moves: board.moves().to_vec(),
            end: match (round.ending(), board.outcome()) {
                (None, _) => End::Open,
                (Some(Ending::Resigned(_)), _) => End::Resign,
                (Some(Ending::Forfeited(_, cause)), _) => End::Forfeit(cause.to_owned()),
                (Some(_), None) => End::Draw,
                (Some(_), Some(_)) => End::Board,
            },
            winner: round.winner(),
        }
    }

    /// Whether it counts in the score.
    pub(crate) fn is_over(&self) -> bool {
        self.end != End::Open
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.set_up.is_empty() && self.moves.is_empty() && !self.is_over()
    }

    /// Whether `later` is this round, played further or not at all.
    pub(crate) fn leads_to(&self, later: &SavedRound) -> bool {
        let begins_alike = (self.starter, &self.set_up) == (later.starter, &later.set_up);
        self == later || (!self.is_over() && begins_alike && later.moves.starts_with(&self.moves))
    }

    /// A match of this one round. `rules` and `table` are those that it was played with.
    pub(crate) fn replay(&self, rules: Rules, table: Table) -> Match {
        const PLAYED: &str = "it has been played once already";
        let board = if self.set_up.is_empty() {
            Board::started_by(rules, self.starter)
        } else {
            Board::set_up(rules, self.set_up.iter().copied().collect(), self.starter).expect(PLAYED)
        };
        let early_end = match &self.end {
            End::Resign => Some(Step::Resign),
            End::Forfeit(cause) => Some(Step::Forfeit(cause.clone())),
            End::Draw => Some(Step::Draw),
            End::Open | End::Board => None,
        };
        let mut played = Match::from_position(board, table).expect(PLAYED);
        for step in self.moves.iter().copied().map(Step::Move).chain(early_end) {
            played.apply(step).expect(PLAYED);
        }
        played
    }
}
