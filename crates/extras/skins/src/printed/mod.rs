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
//! `paste` cleans the text. `find` looks for squares that hold one sign, and `art` for those
//! that hold a picture. `mend`, `key` and `stale` take away what would mislead around them.

mod art;
mod find;
mod found;
mod glyph;
mod key;
mod line;
mod mend;
mod paste;
mod sign;
mod stale;

use toml::de::DeTable;
use toml_writer::ToTomlValue;

use crate::drawing::{Drawing, DrawingError, MAX_TOML_BYTES, read};
pub use art::ArtError;
use found::Found;
pub use found::Note;
use line::Line;

/// No printed board is larger, and the search must end soon on any text.
const MAX_LINES: usize = 120;
const MAX_COLUMNS: usize = 240;

const HOW_TO_PUT_IN_SLOTS: &str = "put an @ in each square of one board, as in \"@ | @ | @\"";

/// A skin file in our own format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Converted {
    /// The file, with its slots put in.
    pub text: String,
    /// What it reads as.
    pub drawing: Drawing,
    /// What else was done to it.
    pub notes: Vec<Note>,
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
    /// Its marks are art, and something has to be added.
    #[error(transparent)]
    Art(#[from] ArtError),
    /// It has slots of its own, and this fault.
    #[error(transparent)]
    Drawing(#[from] DrawingError),
}

/// Converts a printed board, a drawing, or a TOML skin that holds either.
pub fn convert(text: &str) -> Result<Converted, ConvertError> {
    let mut text = paste::unfenced(text);
    let file = (text.len() <= MAX_TOML_BYTES).then(|| DeTable::parse(&text).ok());
    let file = file.flatten().map(|it| it.into_inner()).unwrap_or_default();
    let board = file.get("board");
    let board = board.and_then(|it| Some((it.span(), it.get_ref().as_str()?.to_owned())));
    let picture = board.as_ref().map_or(&text, |(_, picture)| picture);
    let found = match redraw(picture) {
        // Every line has kept its number, and the whole file will give the fault with that.
        Err(ConvertError::Drawing(_)) => Found::of(Line::all(picture), false),
        redrawn => redrawn?,
    };
    let redrawn = String::from_iter(found.lines.iter().map(|it| it.text(0..it.width()) + "\n"));
    let start = "format = 2\nbrackets = false\nboard = ";
    match board {
        Some((_, picture)) if redrawn.lines().eq(picture.lines().map(str::trim_end)) => {}
        Some((span, _)) => text.replace_range(span, &quoted(&redrawn)),
        None if found.marks.is_empty() => text = redrawn,
        None => text = format!("{start}{}\n", quoted(&paste::trimmed(&redrawn))),
    }
    for (marker, art) in ["X", "O"].iter().zip(found.marks) {
        let lines = art.lines.iter().flat_map(|it| [it.trim_end(), "\n"]);
        let art = quoted(&String::from_iter(lines));
        text += &format!("\n[[marks]]\nmarker = \"{marker}\"\nart = {art}\n");
    }
    Ok(Converted {
        drawing: text.parse()?,
        text: paste::trimmed(&text),
        notes: found.notes,
    })
}

/// The picture as it stands, or else the first other way to take it that makes a board.
fn redraw(picture: &str) -> Result<Found, ConvertError> {
    let lines = Line::all(picture);
    let fault = match with_slots(lines.clone(), false) {
        Err(fault) if is_small(&lines) => fault,
        other => return other,
    };
    let template = || with_slots(Line::all(&paste::from_template(picture)?), true).ok();
    let keyless = || {
        let mut found = with_slots(key::removed(&lines)?, false).ok()?;
        found.notes.push(Note::DroppedKey);
        Some(found)
    };
    if let Some(found) = template().or_else(keyless) {
        return Ok(found);
    }
    match art::put_in_slots(lines) {
        Some(Ok(found)) => finished(found),
        // Art may be drawn in `@`, but a file that has them is more likely a drawing with a slip.
        Some(Err(lack)) if !matches!(fault, ConvertError::Drawing(_)) => Err(lack.into()),
        _ => Err(fault),
    }
}

fn is_small(lines: &[Line]) -> bool {
    lines.len() <= MAX_LINES && lines.iter().all(|line| line.width() <= MAX_COLUMNS)
}

fn with_slots(lines: Vec<Line>, is_template: bool) -> Result<Found, ConvertError> {
    if read::picture(lines.clone(), 1) == Err(DrawingError::NoSlots) {
        let found = is_small(&lines).then(|| find::put_in_slots(&lines));
        let found = found.flatten().ok_or(ConvertError::Uncertain)?;
        // A small part of a big mark may pass for a whole board.
        let rows = found
            .lines
            .iter()
            .zip(&lines)
            .filter(|(new, old)| new != old);
        let art = (rows.count() <= 3).then(|| art::put_in_slots(lines)?.ok());
        return finished(art.flatten().unwrap_or(found));
    } else if is_template {
        return finished(Found::of(lines, false));
    }
    let lines = mend::around_slots(lines, false);
    read::picture(lines.clone(), 1)?;
    Ok(Found::of(lines, false))
}

/// A board that was printed, without what was true only then.
fn finished(mut found: Found) -> Result<Found, ConvertError> {
    found.lines = mend::around_slots(found.lines, true);
    let drawing = read::picture(found.lines.clone(), 1).map_err(ConvertError::Unstretchable)?;
    let dropped = stale::remove(&mut found.lines, &drawing);
    found.notes.extend(dropped.into_iter().map(Note::Dropped));
    Ok(found)
}

fn quoted(picture: &str) -> String {
    let is_odd =
        picture.contains("'''") || picture.contains(|it: char| it.is_control() && it != '\n');
    match is_odd {
        true => picture.to_toml_value(),
        false => format!("'''\n{picture}'''"),
    }
}
