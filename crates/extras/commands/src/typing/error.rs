use board::Size;
use square::Place;

/// Why a typed line is no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputError {
    /// It looks like nothing known.
    #[error("that was not understood: type a square, like {centre} or {number}, or type help", centre = .0.centre(), number = .0.number_of(.0.centre()))]
    NotUnderstood(Size),
    /// It looks like a square, but a board of this size has none such.
    #[error("that is off the board, which runs from a1 to {corner}, or 1 to {area}", corner = .0.far_corner(), area = .0.area())]
    OffTheBoard(Size),
    /// Two numbers, which could be column and row or row and column.
    #[error("that could be {0} or {1}: type the one you mean")]
    Ambiguous(Place, Place),
    /// Words such as `top`, or `middle` on 4x4, which fit several squares.
    #[error("on {0} that is more than one square: type the one you mean, like {centre}", centre = .0.centre())]
    SeveralSquares(Size),
    /// This letter may look Latin, but is not.
    #[error("{0} is a Cyrillic letter: switch the keyboard to Latin letters, or type a number")]
    Cyrillic(char),
    /// Under gravity, it is no column of a board of this size.
    #[error("type a column, from a to {last} or from 1 to {width}, or type help", last = .0.far_corner().column_name(), width = .0.width())]
    NoSuchColumn(Size),
    /// Under gravity, the column with this square at its top has no room.
    #[error("column {column} is full", column = .0.column_name())]
    ColumnFull(Place),
    /// In Ultimate, it is neither a square's name nor one or two digits.
    #[error(
        "that was not understood: a move is a small board and a square in it, like 53, or a name from a1 to i9"
    )]
    NotASmallMove,
    /// In Ultimate, one digit where there is a choice of small boards.
    #[error(
        "there is a choice of boards, so give the board's digit and then the square's, like 53"
    )]
    WhichSmallBoard,
}
