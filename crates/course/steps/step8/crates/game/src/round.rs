use board::{Board, MoveError, Outcome, Rules};
use square::{Mark, Place};

/// One board, played until it is won, full or given up.
#[derive(Clone)]
pub struct Round {
    board: Board,
    /// Who has given up. The board knows nothing of that.
    resigned: Option<Mark>,
}

impl Round {
    pub fn new(rules: Rules) -> Round {
        Round {
            board: Board::new(rules),
            resigned: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn play(&mut self, place: Place) -> Result<(), MoveError> {
        self.board.play(place)
    }

    /// Gives up for whoever is to move.
    pub fn resign(&mut self) {
        self.resigned = Some(self.board.turn());
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.resigned {
            Some(loser) => Some(Outcome::Won(loser.other())),
            None => self.board.outcome(),
        }
    }
}
