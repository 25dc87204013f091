//! How each command of the shipped game is typed, and what it does.
#![expect(missing_docs, reason = "each constant holds its own description")]

use game::{Access, Usage};
use player::Command;

/// A guest reaches no file, and learns no path.
const NO_FILES: Access = Access::HostOnly("this game cannot reach any files");

/// What `help` lists, under headings.
pub(crate) const COMMON: [(&str, &[Usage]); 4] = [
    ("In a round", &[HINT, UNDO, REPLAY, RULES]),
    ("Who plays", &[EASIER, HARDER, PLAYERS, NAME]),
    ("What you play", &[VARIANT, SKIN]),
    ("To finish", &[NEW, QUIT]),
];

/// What `help more` lists.
pub(crate) const MORE: [(&str, &[Usage]); 3] = [
    (
        "Going over it, and ending it",
        &[REVIEW, RETRY, REDO, RESIGN, DRAW],
    ),
    (
        "Setting up, and keeping",
        &[LEVEL, MARKER, SIZE, WIN, REMEMBER, SAVE],
    ),
    (
        "Reading out",
        &[BOARD, SCORE, LAST, ROW, COLUMN, DIAGONAL, WHAT],
    ),
];

pub const HINT: Usage = Usage::for_anybody("hint", "suggest a move, and say why");
pub const UNDO: Usage = Usage::for_anybody("undo", "take your last move back");
pub const REPLAY: Usage = Usage::for_anybody("replay", "go through the round with the coach");
pub const EASIER: Usage = Usage::for_anybody("easier", "have the computer play less well");
pub const HARDER: Usage = Usage::for_anybody("harder", "have it play better");
pub const MARKER: Usage = Usage::for_anybody("marker #", "give the person to move another marker");
pub const DIAGONAL: Usage =
    Usage::for_anybody("diagonal b2", "read out the diagonals through a square");
pub const REVIEW: Usage =
    Usage::for_anybody("review", "replay only the moves that changed the result");
pub const RETRY: Usage =
    Usage::for_anybody("retry", "go back to a mistake, and look for a better move");
pub const LEVEL: Usage =
    Usage::for_anybody("level LEVEL", "1 to 10, easy, medium, hard, expert or auto");
pub const PLAYERS: Usage =
    Usage::for_anybody("players Mia Dad", "play with a friend; or players Mia easy");
pub const VARIANT: Usage = Usage::for_anybody(
    "variant connect4",
    "or gomoku, renju, ultimate, misere or standard",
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
pub const BOARD: Usage = Usage::for_anybody(
    "board 5",
    "read out a board of Ultimate; board alone redraws",
);
pub const SCORE: Usage = Usage::for_anybody("score", "tell the score");
pub const LAST: Usage = Usage::for_anybody("last", "repeat the last moves");
pub const ROW: Usage = Usage::for_anybody("row 2", "read a row out");
pub const COLUMN: Usage = Usage::for_anybody("column b", "read a column out");
pub const WHAT: Usage = Usage::for_anybody("what b2", "say what is in a square");
pub const HELP: Usage = Usage::for_anybody("help [more]", "list the commands (also ?)");

/// All of them. The most needed come first.
pub fn all() -> impl Iterator<Item = Usage> {
    let listed = COMMON
        .into_iter()
        .chain(MORE)
        .flat_map(|(_, usages)| usages);
    listed.copied().chain([HELP])
}

/// The first word of each.
pub fn words() -> Vec<&'static str> {
    all().map(Usage::word).collect()
}

/// Whether `command` is one of the ways into a replay.
pub fn goes_over(command: &Command) -> bool {
    [REPLAY, REVIEW, RETRY]
        .map(Usage::word)
        .contains(&command.word())
}
