use crate::{Rules, Size};

/// Why there can be no game under some rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// The text is not a size.
    #[error("a size is columns x rows, like 7x6, or one number for a square board")]
    MalformedSize,
    /// A side is 0, or too long.
    #[error("each side must be from 1 to {} squares", Size::MAX_SIDE)]
    SideOutOfRange,
    /// The board is 1x1.
    #[error("a 1x1 board has no room for a line")]
    OneSquare,
    /// The text is not a win rule.
    #[error("a win rule is how many in a row, like 4, or the word line")]
    MalformedWinRule,
    /// The number in a row is below 2, or fits nowhere.
    #[error("on {0} the number in a row must be from 2 to {longer}, the longer side", longer = .0.longer_side())]
    RowOutOfRange(Size),
    /// Whole lines on a board one square thick: the first move would win.
    #[error("winning by a whole line needs both sides to be at least 2, and the board is {0}")]
    TooThin(Size),
    /// Too few seats, or too many.
    #[error("a game takes 2 to {max} players, not {0}", max = Rules::MAX_SEATS)]
    SeatsOutOfRange(usize),
    /// The variant refuses them, for this reason.
    #[error("{0}")]
    Variant(String),
}
