use board::{Line, Rules, WinRule};

use crate::{Known, SmallBoard};

/// How a move is named. Prompts, labels and lists of moves ask the rules for
/// this, and so need not know which variants there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovesBy {
    /// A player names the square to mark.
    Square,
    /// A player names a column, and the rules find the square.
    Column,
    /// A player names the square, or gives the number of a small board and of a square in it.
    SmallBoard,
}

/// What [`Rules`] can be asked about the known variants. Any other is none of these things.
pub trait RulesExt: Copy {
    /// Which of ours the variant is; `None` for one from outside.
    fn known(self) -> Option<Known>;

    /// Whether the variant is `known`.
    fn is(self, known: Known) -> bool {
        self.known() == Some(known)
    }

    /// How a move is named.
    fn moves_by(self) -> MovesBy {
        if self.is(Known::Gravity) {
            MovesBy::Column
        } else if self.has_small_boards() {
            MovesBy::SmallBoard
        } else {
            MovesBy::Square
        }
    }

    /// Whether it is gomoku, exact five or renju, for two.
    fn is_five_in_a_row(self) -> bool;

    /// Whether the seat that completes a line loses by it.
    fn line_loses(self) -> bool {
        self.is(Known::Misere)
    }

    /// Whether a move can take an old mark off the board.
    fn marks_vanish(self) -> bool {
        self.is(Known::Vanishing)
    }

    /// Whether the board is made of [`SmallBoard`]s. Then a line wins only
    /// its small board, and it takes a line of those to win the round.
    fn has_small_boards(self) -> bool {
        self.known().is_some_and(Known::has_small_boards)
    }

    /// Whether `line` counts for anything. One that leaves its small board does not.
    fn counts(self, line: Line) -> bool {
        let mut small_boards = line.places().map(SmallBoard::holding);
        !self.has_small_boards() || small_boards.next() == small_boards.last()
    }

    /// Whether the seat with more small boards wins, when all are closed with no line.
    fn majority_wins(self) -> bool {
        self.is(Known::UltimateMajority)
    }
}

impl RulesExt for Rules {
    fn known(self) -> Option<Known> {
        Known::of(self.variant())
    }

    fn is_five_in_a_row(self) -> bool {
        matches!(
            self.known(),
            Some(Known::Standard | Known::Exact | Known::Renju)
        ) && (self.win(), self.seats()) == (WinRule::InARow(5), 2)
    }
}
