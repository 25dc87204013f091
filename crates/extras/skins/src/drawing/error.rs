pub(crate) type Result<T> = std::result::Result<T, DrawingError>;

/// Why some text is not a skin file. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DrawingError {
    /// This line has a character that fills no column, or commands a terminal.
    #[error("line {0} has a control or invisible character, {1:?}; remove it")]
    Invisible(usize, String),
    /// No line has a slot.
    #[error("no line from line 1 on has a slot; draw a board with @ where its marks go")]
    NoSlots,
    /// Only this line has slots.
    #[error("only line {0} has slots; draw a second row, with the same runs of @, below it")]
    OneRow(usize),
    /// This line has this many slots, which is fewer than two.
    #[error(
        "line {0} needs two slots or more and has {1}; draw runs of @ with gaps between, \
         and use @ for nothing else outside a word"
    )]
    SlotCount(usize, usize),
    /// The slots of this line differ in width.
    #[error("line {0} has slots of different widths; give each the same number of @")]
    UnequalSlots(usize),
    /// The slots of this line are not under those of that line.
    #[error("line {0} has slots that do not line up with line {1}; put each @ under an @")]
    Misaligned(usize, usize),
    /// This line has this many slots, and that line has that many.
    #[error("line {0} has {1} slots, but line {2} has {3}; give every row the same number")]
    UnequalRows(usize, usize, usize, usize),
    /// The gaps between the slots of this line differ.
    #[error("line {0} has slots that are unevenly spaced; make the gaps between them alike")]
    UnevenColumns(usize),
    /// The gap above this line differs from the one between the first two rows.
    #[error("line {0} starts a row that is unevenly spaced; make the gaps between rows alike")]
    UnevenRows(usize),
    /// The slots that start on this line differ in height from those that start on that.
    #[error("line {0} starts slots of another height than line {1} does; make them alike")]
    UnequalHeights(usize, usize),
    /// This line changes from square to square in a way that cannot go on.
    #[error(
        "line {0} does not repeat from square to square, so it cannot be stretched; \
         draw the squares alike, or alike in turn"
    )]
    IrregularLine(usize),
    /// This line is unlike that one, a row above it.
    #[error(
        "line {0} does not repeat line {1}, so the rows cannot be stretched; \
         draw the rows alike, or alike in turn"
    )]
    IrregularRows(usize, usize),
    /// This line has labels, of which this is one, that cannot go on counting.
    #[error(
        "line {0} has labels, such as {1:?}, that cannot go on counting on other boards; \
         count from 1 or a, at the same spot by each column, row or square, or remove them"
    )]
    Miscount(usize, String),
    /// This line has this word where stretching would repeat it.
    #[error("line {0} has {1:?} among the squares; move it above, below or beside the board")]
    WordAmongSquares(usize, String),
    /// This line of a TOML skin is wrong, for this reason.
    #[error("line {0} {1}")]
    Setting(usize, String),
    /// A TOML skin is too long to be one.
    #[error("it is over 64 KiB, the limit for a skin file")]
    TooLong,
}
