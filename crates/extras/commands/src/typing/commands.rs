//! A command under another name, in other letters, or with a slip of the fingers in it.

use board::Size;
use player::Command;
use seats::Kind;
use variants::{Preset, RowsFrom};

use super::squares::read_square;
use super::words::plain_letters;
use super::{InputError, Part};
use crate::usage::{
    self, BOARD, COLUMN, DIAGONAL, EASIER, HARDER, HELP, HINT, LEVEL, MARKER, NAME, NEW, PLAYERS,
    QUIT, REPLAY, RESIGN, REVIEW, ROW, RULES, SAVE, SKIN, UNDO, VARIANT, WHAT,
};

/// Shorter words are too like the names of columns.
const SHORTEST_GUESSED: usize = 3;

/// From here on, a word is still plain with two slips in it.
const LONG_WORD: usize = 6;

/// Why a line that is, or is nearly, a command cannot be taken as one.
#[derive(Debug, thiserror::Error)]
pub(super) enum CommandError {
    #[error("type {0} with nothing after it")]
    StandsAlone(String),
    /// The second part is an example.
    #[error("{0} needs something after it, like: {0} {1}")]
    NeedsMore(String, &'static str),
    #[error("name a file to save to, like: save game.toml")]
    NoFile,
    #[error("that was not understood: the nearest command is {0}")]
    Slip(String),
}

/// The command that `line` stands for, under its usual word.
pub(super) fn read(line: &str, on_offer: &[&str]) -> Result<Option<Command>, CommandError> {
    // Only the word is put in plain letters. The rest may be a path.
    let typed = Command::new(&in_other_words(line, on_offer).unwrap_or(line.to_owned()));
    let (word, rest) = (plain_letters(typed.word()), typed.argument());
    if word == "q" && !rest.is_empty() {
        return Ok(None); // `q 3` is a square on a wide board.
    }
    let whole = whole_command(&word);
    let command = Command::new(&match (word.as_str(), &whole) {
        (_, Some(whole)) => whole.clone(),
        ("?", None) => HELP.word().to_owned(),
        ("what's", None) => format!("{} {rest}", WHAT.word()),
        (_, None) => format!("{word} {rest}"),
    });
    if !on_offer.contains(&command.word()) {
        return slip_in(line, &word, on_offer).map_or(Ok(None), |it| Err(CommandError::Slip(it)));
    }
    if whole.is_some() && !rest.is_empty() {
        return Err(CommandError::StandsAlone(word));
    }
    check_argument(command)
}

/// The command that a person means by the whole of `line`, who has read no list of them.
fn in_other_words(line: &str, on_offer: &[&str]) -> Option<String> {
    let plain = plain_letters(line);
    let words = Vec::from_iter(
        plain
            .split([' ', '?', '!', '.', ','])
            .filter(|it| !["", "please"].contains(it)),
    );
    let is_a_question = on_offer.contains(&"yes");
    let usage = match words[..] {
        ["sure" | "ok" | "okay" | "yeah" | "yep" | "yes"] if is_a_question => {
            return Some("yes".to_owned());
        }
        ["nope" | "stop"] | ["no", "thanks"] if is_a_question => return Some("no".to_owned()),
        ["play", "connect", "four" | "4"] | ["connect", "four" | "4"] => {
            return Some("connect4".to_owned());
        }
        ["play", game] if game.parse::<Preset>().is_ok() => return Some(game.to_owned()),
        ["what", "went", "wrong"]
        | ["why" | "how", "did", "i", "lose"]
        | ["what", "did", "i", "do", "wrong"] => REVIEW,
        ["show" | "can", .., "game" | "round"]
        | ["show" | "can", .., "game" | "round" | "that", "again"] => REPLAY,
        ["show", .., "board"] => BOARD,
        ["what", "now"] | ["what" | "where", "should", "i", "do" | "play" | "go"] => HINT,
        ["bye" | "goodbye"] => QUIT,
        ["how", ..]
        | ["instructions"]
        | ["what", "do" | "should", "i", "do" | "type"]
        | ["what", "are", "the", "rules"] => RULES,
        ["back" | "oops" | "takeback"]
        | ["go" | "take", "back"]
        | ["take", "it" | "that", "back"] => UNDO,
        ["give", "up"] | ["i", "give", "up"] | ["i", "resign"] | ["surrender"] => RESIGN,
        ["too", "hard"] | ["make", "it", "easier"] => EASIER,
        ["too", "easy"] | ["make", "it", "harder"] => HARDER,
        ["new", "game"] | ["start", "again" | "over"] | ["play", "again"] => NEW,
        _ => return None,
    };
    Some(usage.word().to_owned())
}

/// The command that `word` is all by itself, if it takes nothing after it.
fn whole_command(word: &str) -> Option<String> {
    // A level's name will do alone. Its number will not: that is a move.
    let is_level = word
        .parse::<Kind>()
        .is_ok_and(|kind| kind.level().is_some());
    match word {
        "restart" => Some(NEW.word().to_owned()),
        "skins" => Some(SKIN.word().to_owned()),
        "q" | "exit" => Some(QUIT.word().to_owned()),
        _ if is_level && word.starts_with(char::is_alphabetic) => {
            Some(format!("{} {word}", LEVEL.word()))
        }
        _ if word.parse::<Preset>().is_ok() => Some(format!("{} {word}", VARIANT.word())),
        _ if usage::all().any(|it| it.form == word) => Some(word.to_owned()),
        _ => None,
    }
}

fn check_argument(command: Command) -> Result<Option<Command>, CommandError> {
    let (word, is_bare) = (command.word(), command.argument().is_empty());
    let needs = |example| Err(CommandError::NeedsMore(word.to_owned(), example));
    let names_no_part = Part::asked_for_by(&command).is_none();
    match word {
        _ if word == SAVE.word() && unquoted(command.argument()).is_empty() => {
            Err(CommandError::NoFile)
        }
        _ if is_bare && (word == PLAYERS.word() || word == ROW.word()) => needs("2"),
        _ if is_bare && word == MARKER.word() => needs("#"),
        _ if names_no_part && word == DIAGONAL.word() => needs("b2"),
        _ if names_no_part && !is_bare && word == BOARD.word() => {
            Err(CommandError::StandsAlone(word.to_owned()))
        }
        _ if is_bare && word == NAME.word() => needs("Ada"),
        _ if is_bare && word == COLUMN.word() => needs("b"),
        _ if names_no_part && word == WHAT.word() => needs("b2"),
        // `row 2 column 3` is a move.
        _ if names_no_part && (word == ROW.word() || word == COLUMN.word()) => Ok(None),
        _ => Ok(Some(command)),
    }
}

/// The command that `word`, which begins `line`, is a slip or two away from.
fn slip_in(line: &str, word: &str, on_offer: &[&str]) -> Option<String> {
    let is_a_square = matches!(
        read_square(line, Size::default(), RowsFrom::Top),
        Ok(_) | Err(InputError::SeveralSquares(_))
    );
    if is_a_square || word.len() < SHORTEST_GUESSED || !word.chars().all(char::is_alphabetic) {
        return None;
    }
    let is_near = |known: &&str| {
        let max_slips = if known.len() >= LONG_WORD { 2 } else { 1 };
        let takes_more = usage::all().all(|it| it.form != *known);
        // A short word is a slip away from too many others, such as "how" from "row".
        let begins_alike =
            known.len() >= LONG_WORD || word.chars().take(2).any(|it| known.starts_with(it));
        on_offer.contains(known)
            && begins_alike
            && (takes_more || Command::new(line).argument().is_empty())
            && *known != "yes"
            && *known != "no"
            && text::slips(word, known) <= max_slips
    };
    // Of two that are as near, the one that `help` lists first is the likelier.
    let known = usage::words().into_iter().chain(on_offer.iter().copied());
    text::nearest(word, known.filter(is_near)).map(str::to_owned)
}

/// A path or a name needs no quotes here, but people who use a shell will type them.
pub fn unquoted(text: &str) -> &str {
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    ['"', '\''].into_iter().find_map(inside).unwrap_or(text)
}
