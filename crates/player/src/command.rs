use crate::{InputError, Level};

/// Something a player asks of the game, other than a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// List the commands.
    Help,
    /// Draw the board again.
    Board,
    /// Tell the score.
    Score,
    /// Clear the board.
    New,
    /// Set every computer to this level.
    Level(Level),
    /// List the skins.
    Skins,
    /// Change to the next skin of the list.
    NextSkin,
    /// Change to the skin with this name or path.
    Skin(String),
    /// Suggest a move.
    Hint,
    /// Go back to a human's last turn.
    Undo,
    /// Go forward again.
    Redo,
    /// Point out the round's mistakes.
    Review,
    /// Write the match to this path.
    Save(String),
    /// End a round that nobody can win.
    Draw,
    /// Give the round up.
    Resign,
    /// Leave.
    Quit,
}

impl Command {
    /// How each command is typed, and what it does.
    pub const USAGE: &[(&str, &str)] = &[
        ("hint", "suggest a move, and say why"),
        ("undo", "take back your last move"),
        ("redo", "go forward again"),
        ("review", "find the moves that changed the result"),
        ("board", "draw the board again"),
        ("score", "tell the score"),
        (
            "skin [NAME|FILE|next]",
            "change the look, or list the skins",
        ),
        ("level LEVEL", "easy, medium, hard or expert"),
        ("save FILE", "write the match to a file"),
        ("new", "clear the board, and keep the score"),
        ("draw", "end a round that nobody can win"),
        ("resign", "give the round up"),
        ("help", "list these commands (also ?)"),
        ("quit", "leave (also q or exit)"),
    ];

    /// Reads a typed line; `None` if it does not start with a command's word.
    pub(crate) fn parse(line: &str) -> Result<Option<Command>, InputError> {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (word.to_lowercase(), rest.trim());
        Ok(Some(match (word.as_str(), rest) {
            ("help" | "?", _) => Command::Help,
            ("board", "") => Command::Board,
            ("score", "") => Command::Score,
            ("new", "") => Command::New,
            ("level", level) => Command::Level(level.parse()?),
            ("skin" | "skins", "") => Command::Skins,
            ("skin", next) if next.eq_ignore_ascii_case("next") => Command::NextSkin,
            ("skin", name) => Command::Skin(unquoted(name)),
            ("hint", "") => Command::Hint,
            ("undo", "") => Command::Undo,
            ("redo", "") => Command::Redo,
            ("review", "") => Command::Review,
            ("save", path) if unquoted(path).is_empty() => return Err(InputError::NoFile),
            ("save", path) => Command::Save(unquoted(path)),
            ("draw", "") => Command::Draw,
            ("resign", "") => Command::Resign,
            ("quit" | "q" | "exit", "") => Command::Quit,
            _ if Command::USAGE.iter().any(|(usage, _)| *usage == word) => {
                return Err(InputError::StandsAlone(word));
            }
            _ => return Ok(None),
        }))
    }
}

/// A path needs no quotes here, but people who use a shell will type them.
fn unquoted(path: &str) -> String {
    let inside = |quote| path.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or(inside('\'')).unwrap_or(path).to_owned()
}
