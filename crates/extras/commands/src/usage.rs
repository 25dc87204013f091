//! How each command of the shipped game is typed, and what it does.
#![expect(missing_docs, reason = "each constant holds its own description")]

use game::{Access, Usage};

/// A guest reaches no file, and learns no path.
const NO_FILES: Access = Access::HostOnly("this game cannot reach any files");

/// All of them, as `help` lists them. The most needed come first.
pub const ALL: &[Usage] = &[
    HINT, UNDO, REVIEW, RETRY, LEVEL, PLAYERS, VARIANT, SIZE, WIN, SKIN, NEW, REMEMBER, SAVE,
    RESIGN, QUIT, RULES, NAME, REDO, DRAW, BOARD, SCORE, LAST, ROW, COLUMN, WHAT, HELP,
];

pub const HINT: Usage = Usage::for_anybody("hint", "suggest a move, and say why");
pub const UNDO: Usage = Usage::for_anybody("undo", "go back to the last turn of a person");
pub const REVIEW: Usage = Usage::for_anybody("review", "find the moves that changed the result");
pub const RETRY: Usage =
    Usage::for_anybody("retry", "go back to a mistake, and look for a better move");
pub const LEVEL: Usage =
    Usage::for_anybody("level LEVEL", "1 to 10, easy, medium, hard, expert or auto");
pub const PLAYERS: Usage =
    Usage::for_anybody("players 2", "play with a friend; or players human:Ada easy");
pub const VARIANT: Usage = Usage::for_anybody(
    "variant gravity",
    "or gomoku, ultimate, misere, vanishing or standard",
);
pub const SIZE: Usage = Usage::for_anybody("size 7x6", "begin a new match on another board");
pub const WIN: Usage =
    Usage::for_anybody("win 4", "begin one with another number in a row, or line");
pub const SKIN: Usage = Usage::for_anybody(
    "skin [NAME|FILE|next]",
    "change the look, or list the skins",
);
pub const NEW: Usage =
    Usage::for_anybody("new", "clear the board, and keep the score (also restart)");
pub const REMEMBER: Usage = Usage {
    form: "remember",
    meaning: "start with these settings from now on",
    access: NO_FILES,
};
pub const SAVE: Usage = Usage {
    form: "save FILE",
    meaning: "write the match to a file",
    access: NO_FILES,
};
pub const RESIGN: Usage = Usage::for_anybody("resign", "give the round up");
pub const QUIT: Usage = Usage::for_anybody("quit", "leave (also q or exit)");
pub const RULES: Usage = Usage::for_anybody("rules", "say how this game is played");
pub const NAME: Usage = Usage::for_anybody("name NAME", "give the person to move a name");
pub const REDO: Usage = Usage::for_anybody("redo", "go forward again");
pub const DRAW: Usage = Usage::for_anybody("draw", "end a round that nobody can win");
pub const BOARD: Usage = Usage::for_anybody("board", "draw the board again");
pub const SCORE: Usage = Usage::for_anybody("score", "tell the score");
pub const LAST: Usage = Usage::for_anybody("last", "repeat the last moves");
pub const ROW: Usage = Usage::for_anybody("row 2", "read a row out");
pub const COLUMN: Usage = Usage::for_anybody("column b", "read a column out");
pub const WHAT: Usage = Usage::for_anybody("what b2", "say what is in a square");
pub const HELP: Usage = Usage::for_anybody("help", "list these commands (also ?)");

/// The first word of each.
pub fn words() -> Vec<&'static str> {
    ALL.iter().map(|usage| usage.word()).collect()
}
