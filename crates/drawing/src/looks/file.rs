//! Reading a TOML skin, key by key, so that each fault is named in its terms.

use toml::de::DeTable;
use unicode_segmentation::UnicodeSegmentation;

use super::values::{Source, Value};
use super::{Art, Look, Looks};
use crate::{Drawing, DrawingError, read};

const FORMAT: u32 = 2;

/// Parsing takes many times a file's size in memory, so this is checked first.
const MOST_BYTES: usize = 64 << 10;

/// Each piece of art is padded to a rectangle, so their number must be bounded.
const MOST_ITEMS: usize = 32;

const KEYS: [&str; 9] = [
    "format", "board", "about", "style", "squares", "empty", "edges", "brackets", "marks",
];
const MARK_KEYS: [&str; 3] = ["marker", "style", "art"];

/// Whether some line sets one of the two keys that every TOML skin has.
pub(crate) fn is_toml(text: &str) -> bool {
    let mut settings = text.lines().filter_map(|line| line.split_once('='));
    settings.any(|(key, value)| {
        let first = value.trim_start().chars().next().unwrap_or(' ');
        match key.trim().trim_matches(['"', '\'']) {
            "format" => first.is_ascii_digit() || first == '"' || first == '\'',
            "board" => first == '"' || first == '\'',
            _ => false,
        }
    })
}

pub(crate) fn read_toml(text: &str) -> Result<Drawing, DrawingError> {
    if text.len() > MOST_BYTES {
        return Err(DrawingError::TooLong);
    }
    let source = Source::new(text);
    let table = DeTable::parse(text).map_err(|error| not_toml(&error, &source))?;
    let values = source.values(table.get_ref());
    let find = |key: &str| values.iter().copied().find(|value| value.key == key);

    // The format comes first, since a later one may have other keys.
    if let Some(format) = find("format") {
        check_format(format)?;
    }
    if let Some(unknown) = values.iter().find(|value| !KEYS.contains(&value.key)) {
        return Err(unknown.unknown_key(&KEYS));
    }
    let lacks = |what: &str| DrawingError::Setting(1, format!("starts a skin with no {what}"));
    find("format").ok_or_else(|| lacks("format; put format = 2 at the top"))?;
    let board = find("board").ok_or_else(|| {
        lacks("board; put board = ''' above any [[marks]], then the drawing, then '''")
    })?;
    let mut drawing = board.picture(read::picture).map_err(|error| match error {
        DrawingError::NoSlots => board.fault("a board with no slots; put @ where its marks go"),
        other => other,
    })?;

    let mut looks = Looks::default();
    for &value in &values {
        match value.key {
            "about" => looks.about = Some(value.phrase()?),
            "style" => looks.style = value.style()?,
            "squares" => looks.squares = each(value, Value::style)?,
            "empty" => looks.empty = each(value, |item| item.art(&drawing))?,
            "edges" => looks.edges = edges(value, &drawing)?,
            "brackets" => looks.stays_tight = !value.flag()?,
            "marks" => looks.marks = marks(value, &drawing)?,
            _ => {}
        }
    }
    drawing.looks = looks;
    Ok(drawing)
}

fn not_toml(error: &toml::de::Error, source: &Source) -> DrawingError {
    let line = source.line_at(error.span().map_or(0, |span| span.start));
    let cause = error
        .message()
        .replace(|it: char| !it.is_ascii_graphic(), " ");
    let advice = if cause.contains("escape") {
        "put art between ''' and ''', where a backslash is only a backslash"
    } else {
        "each setting is key = value, with text in quotes and a drawing between ''' and '''"
    };
    DrawingError::Setting(line, format!("is not valid TOML ({cause}); {advice}"))
}

fn check_format(value: Value) -> Result<(), DrawingError> {
    match value.number()? {
        FORMAT => Ok(()),
        newer @ 3.. => Err(value.fault(&format!(
            "format {newer}, which is newer than this program; update it, or try format = 2"
        ))),
        older => Err(value.fault(&format!(
            "format {older}, but a skin in TOML has format = 2; is this some other kind of file?"
        ))),
    }
}

fn each<'a, T>(
    list: Value<'a>,
    read: impl FnMut(Value<'a>) -> Result<T, DrawingError>,
) -> Result<Vec<T>, DrawingError> {
    let items = list.items();
    if items.len() > MOST_ITEMS {
        let (count, key) = (items.len(), list.key);
        return Err(list.fault(&format!("{count} entries in {key}; keep to {MOST_ITEMS}")));
    }
    items.into_iter().map(read).collect()
}

fn edges(value: Value, drawing: &Drawing) -> Result<Vec<Art>, DrawingError> {
    let rows = each(value, |row| each(row, |item| item.art(drawing)))?;
    if rows.len() != 3 || rows.iter().any(|row| row.len() != 3) {
        return Err(value.fault(
            "edges of the wrong shape; write three lists of three: \
             the top row, a middle row and the bottom row",
        ));
    }
    Ok(rows.concat())
}

fn marks(list: Value, drawing: &Drawing) -> Result<Vec<Look>, DrawingError> {
    let mut markers = Vec::new();
    each(list, |entry| {
        let mut look = Look::default();
        for value in entry.table()? {
            match value.key {
                "marker" => look.marker = Some(marker(value, &mut markers)?),
                "style" => look.style = Some(value.style()?),
                "art" => look.art = Some(mark_art(value, drawing)?),
                key if KEYS.contains(&key) => {
                    return Err(value.fault(&format!("{key} under [[marks]]; move it above them")));
                }
                _ => return Err(value.unknown_key(&MARK_KEYS)),
            }
        }
        Ok(look)
    })
}

fn marker(value: Value, taken: &mut Vec<String>) -> Result<String, DrawingError> {
    let marker = value.phrase()?;
    if marker.graphemes(true).count() != 1 {
        return Err(value.fault("a marker that is not one character; write one like \"X\""));
    }
    if taken.contains(&marker) {
        return Err(value.fault("the same marker as an earlier entry; give each its own"));
    }
    taken.push(marker.clone());
    Ok(marker)
}

fn mark_art(value: Value, drawing: &Drawing) -> Result<Art, DrawingError> {
    let art = value.art(drawing)?;
    if art.width() == 0 {
        return Err(
            value.fault("blank art, which would hide the mark; draw some, or remove the key")
        );
    }
    Ok(art)
}
