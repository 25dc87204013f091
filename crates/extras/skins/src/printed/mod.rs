//! Turns a board that another program prints into a skin file.
//!
//! **Owns** what a paste needs: dropping its fence and tabs, finding its
//! squares, and putting an `@` in each. Text goes in and text comes out.
//!
//! **Must not know** how a drawing is stretched. It asks `drawing` only whether
//! the result can be read.
//!
//! **Rejected:** taking the likeliest reading. A wrong guess makes a skin that
//! looks nearly right and plays wrong, while a refusal costs a minute. So every
//! way to read the text is tried, and it is refused unless one stands out.
//!
//! ```
//! let skin = skins::printed::convert("X | 2 | 3\n4 | O | 6\n7 | 8 | 9")?;
//! assert_eq!(skin.text, "@ | @ | @\n@ | @ | @\n@ | @ | @\n");
//! # Ok::<(), skins::printed::ConvertError>(())
//! ```
//!
//! `paste` cleans the text, `find` looks for the squares, and `mend` puts right
//! what would mislead around them.

mod find;
mod glyph;
mod line;
mod mend;
mod paste;
mod sign;

use crate::drawing::{Drawing, DrawingError};
use toml::Spanned;
use toml::de::DeTable;
use toml_writer::ToTomlValue;

use line::Line;

/// Parsing TOML takes many times its size in memory. `drawing` refuses a longer file.
const MAX_TOML_BYTES: usize = 64 << 10;

const HOW_TO_PUT_IN_SLOTS: &str = "put an @ in each square of one board, as in \"@ | @ | @\"";

/// A skin file in our own format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Converted {
    /// The file, with its slots put in.
    pub text: String,
    /// What it reads as.
    pub drawing: Drawing,
}

/// Why some text makes no skin.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConvertError {
    /// It has no slots, and there is no one way to put them in.
    #[error(
        "no line has a slot, and it is not certain where the squares are; {HOW_TO_PUT_IN_SLOTS}"
    )]
    Uncertain,
    /// Its squares were found, but the board cannot be stretched.
    #[error("{0}; or {HOW_TO_PUT_IN_SLOTS}")]
    Unstretchable(DrawingError),
    /// It has slots of its own, and this fault.
    #[error(transparent)]
    Drawing(#[from] DrawingError),
}

/// Converts a printed board, a drawing, or a TOML skin that holds either.
pub fn convert(text: &str) -> Result<Converted, ConvertError> {
    let mut text = paste::unfenced(text);
    match board_of_toml_skin(&text) {
        Some(board) => {
            let redrawn = redraw(board.get_ref())?;
            if redrawn.lines().ne(board.get_ref().lines()) {
                text.replace_range(board.span(), &quoted(&redrawn));
            }
        }
        None => text = redraw(&text)?,
    }
    // Until here every line has kept its number, for the sake of messages.
    let drawing = text.parse()?;
    Ok(Converted {
        text: paste::trimmed(&text),
        drawing,
    })
}

/// The picture with its slots, line for line.
fn redraw(picture: &str) -> Result<String, ConvertError> {
    let lines = Line::all(picture);
    let plain = Line::all(&console::strip_ansi_codes(picture));
    if Line::join(&plain).parse::<Drawing>() != Err(DrawingError::NoSlots) {
        return Ok(Line::join(&mend::around_slots(lines)));
    }
    let slotted = find::put_in_slots(&plain).ok_or(ConvertError::Uncertain)?;
    let text = Line::join(&mend::around_slots(mend::short_rules(slotted)));
    match text.parse::<Drawing>() {
        Ok(_) => Ok(text),
        Err(error) => Err(ConvertError::Unstretchable(error)),
    }
}

fn board_of_toml_skin(text: &str) -> Option<Spanned<String>> {
    let file = (text.len() <= MAX_TOML_BYTES).then(|| DeTable::parse(text).ok())??;
    let board = file.get_ref().get("board")?;
    Some(Spanned::new(
        board.span(),
        board.get_ref().as_str()?.to_owned(),
    ))
}

fn quoted(picture: &str) -> String {
    if picture.contains("'''") || picture.contains(|it: char| it.is_control() && it != '\n') {
        picture.to_toml_value()
    } else {
        format!("'''\n{picture}'''")
    }
}
