//! A skin file: a plain drawing, or the keys of a TOML skin and the checks on each.

use std::str::FromStr;

use text::{excerpt, line_at, near, whole_number};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_segmentation::UnicodeSegmentation;

use super::definition::Drawing;
use super::entry::Entry;
use super::error::{DrawingError, Result};
use super::line::Line;
use super::looks::{Art, Look, Looks, Style};
use super::numbering::Numbering;
use super::read;
use super::repeat::Repeat;

/// Parsing takes many times a file's size in memory, so this is checked first.
pub(crate) const MAX_TOML_BYTES: usize = 64 << 10;

/// A side's name stands in every prompt.
const LONGEST_NAME: usize = 40;

const KEYS: &str = "format, board, slot_height, about, author, style, win, last, squares, empty, \
                    edges, brackets, marks";
const KEYS_OF_A_MARK: &str = "marker, name, style, art";

impl FromStr for Drawing {
    type Err = DrawingError;

    fn from_str(text: &str) -> Result<Drawing> {
        // A caller may have used `fs::read_to_string`, which keeps a byte order mark.
        let text = text.trim_start_matches('\u{feff}');
        let file = &text.replace("\r\n", "\n").replace('\r', "\n");
        if !is_toml(file) {
            return read::picture(Line::all(file), 1);
        } else if file.len() > MAX_TOML_BYTES {
            return Err(DrawingError::TooLong);
        }
        let table = DeTable::parse(file).map_err(|error| not_toml(file, &error))?;
        let (key, value) = ("", &Spanned::new(0..0, DeValue::Table(table.into_inner())));
        of_toml(Entry { file, key, value })
    }
}

/// Whether some line sets one of the two keys that every TOML skin has.
fn is_toml(text: &str) -> bool {
    let mut settings = text.lines().filter_map(|line| line.split_once('='));
    settings.any(|(key, value)| {
        let first = value.trim_start().chars().next().unwrap_or(' ');
        let (key, is_text) = (key.trim().trim_matches(['"', '\'']), "\"'".contains(first));
        (key == "board" && is_text) || (key == "format" && (is_text || first.is_ascii_digit()))
    })
}

fn not_toml(file: &str, error: &toml::de::Error) -> DrawingError {
    let is_odd = |it: char| !it.is_ascii_graphic();
    let cause = error.message().replace(is_odd, " ");
    let advice = match cause.contains("escape") {
        true => "put art between ''' and ''', where a backslash is only a backslash",
        false => {
            "each setting is key = value, with text in quotes and a drawing between ''' and '''"
        }
    };
    let line = text::line_of_toml_error(file, error);
    DrawingError::Setting(line, format!("is not valid TOML ({cause}); {advice}"))
}

fn of_toml(file: Entry) -> Result<Drawing> {
    // A later format may have other keys, so its number is looked at first.
    let format = file.get("format").map(check_format).transpose()?;
    check_keys(file, KEYS)?;
    let lacks = |what: &str| DrawingError::Setting(1, format!("starts a skin with no {what}"));
    format.ok_or(lacks("format; put format = 2 at the top"))?;
    let no_board = lacks("board; put board = ''' above any [[marks]], then the drawing, then '''");
    let board = file.get("board").ok_or(no_board)?;
    let drawing = board.picture(read::picture);
    let what = "a board with no slots; put @ where its marks go";
    board.ensure(drawing != Err(DrawingError::NoSlots), what)?;
    let mut drawing = drawing?;
    if let Some(height) = file.get("slot_height") {
        join_slots(&mut drawing, height)?;
    }

    let art = |entry: Entry| art(entry, drawing.slot_size());
    let brackets = |it: Entry| it.to(DeValue::as_bool, "true or false, with no quotes");
    drawing.looks = Looks {
        about: file.get("about").map(Entry::phrase).transpose()?,
        author: file.get("author").map(Entry::phrase).transpose()?,
        style: file.get("style").map_or(Ok(Style::default()), style)?,
        win: file.get("win").map(style).transpose()?,
        last: file.get("last").map(style).transpose()?,
        squares: file
            .get("squares")
            .map_or(Ok(vec![]), |it| it.each(style))?,
        empty: file.get("empty").map_or(Ok(vec![]), |it| it.each(art))?,
        edges: file.get("edges").map_or(Ok(vec![]), |it| edges(it, &art))?,
        stays_tight: file.get("brackets").map(brackets).transpose()? == Some(false),
        marks: file.get("marks").map_or(Ok(vec![]), |it| marks(it, &art))?,
    };
    Ok(drawing)
}

fn check_format(entry: Entry) -> Result<()> {
    let format = entry.to(whole_number, "the number 2, with no quotes")?;
    let cause = match format {
        3.. => "which is newer than this program; update it, or try format = 2",
        _ => "but a skin in TOML has format = 2; is this some other kind of file?",
    };
    entry.ensure(format == 2, &format!("format {format}, {cause}"))
}

fn check_keys(entry: Entry, known: &str) -> Result<()> {
    let wanted = "[[marks]] on a line, with its keys below";
    let table = entry.to(DeValue::as_table, wanted)?;
    let is_among = |keys: &str, key: &str| keys.split(", ").any(|it| it == key);
    let Some(odd) = table.keys().find(|key| !is_among(known, key.get_ref())) else {
        return Ok(());
    };
    let key: &str = odd.get_ref();
    let unknown = format!("has the unknown key {:?}", excerpt(key));
    let what = match (key, near(key, known.split(", "))) {
        // In TOML, every key after [[marks]] belongs to it.
        _ if is_among(KEYS, key) && key != "marks" => {
            format!("has {key} under [[marks]]; move it above them")
        }
        (_, Some(near)) => format!("{unknown}; try {near}"),
        ("color" | "colour" | "colors" | "colours" | "background", _) => unknown + "; try style",
        _ => format!("{unknown}; the keys here are {known}"),
    };
    let line = line_at(entry.file, odd.span().start);
    Err(DrawingError::Setting(line, what))
}

/// Takes lines of slots that touch for two rows. A picture cannot say that by itself.
fn join_slots(drawing: &mut Drawing, entry: Entry) -> Result<()> {
    let height = entry.to(whole_number, "a number of lines, with no quotes")?;
    let has_labels = drawing.has_labels(Numbering::goes_down);
    let down = &mut drawing.down;
    if height != down.size as u64 {
        let is_two_rows = down.step == 1 && height.checked_mul(2) == Some(down.count as u64);
        let what = "a slot_height that does not suit the board; draw twice that many lines of @, \
                    each straight below the last, with no labels beside them";
        entry.ensure(is_two_rows && !has_labels, what)?;
        (down.size, down.step, down.count) = (down.count / 2, down.count / 2, 2);
        drawing.rows = Repeat::by_square(*down);
    }
    Ok(())
}

fn style(entry: Entry) -> Result<Style> {
    // A colour's number needs no quotes.
    let text = match whole_number(entry.value.get_ref()) {
        Some(number) => number.to_string(),
        None => entry.to(DeValue::as_str, "text in quotes")?.to_owned(),
    };
    Style::read(&text).map_err(|what| entry.fault(&what))
}

/// Art that fits a slot of this size.
fn art(entry: Entry, (width, height): (usize, usize)) -> Result<Art> {
    let art = Art::trimmed(&entry.picture(Line::checked)?.0);
    let (wide, high) = (art.width(), art.lines.len());
    let (columns, lines) = (wide.max(width), high.max(height));
    let what = format!(
        "art {wide} wide and {high} high, which does not fit a slot {width} wide and \
         {height} high; make it smaller, or draw each slot as {columns} by {lines} of @"
    );
    entry.ensure(wide <= width && high <= height, &what)?;
    Ok(art)
}

fn edges(entry: Entry, art: &dyn Fn(Entry) -> Result<Art>) -> Result<Vec<Art>> {
    let rows = entry.each(|row| row.each(art))?;
    let what = "edges of the wrong shape; write three lists of three: \
                the top row, a middle row and the bottom row";
    entry.ensure(rows.iter().map(Vec::len).eq([3, 3, 3]), what)?;
    Ok(rows.concat())
}

fn marks(list: Entry, art: &dyn Fn(Entry) -> Result<Art>) -> Result<Vec<Look>> {
    let mut earlier = Vec::new();
    // No two entries share a marker, or a name.
    let mut own = |entry: Entry, longest: usize, fault: &str| {
        let (key, text) = (entry.key.to_owned(), entry.phrase()?);
        entry.ensure((1..=longest).contains(&text.graphemes(true).count()), fault)?;
        let what = format!("the same {key} as an earlier entry; give each its own");
        entry.ensure(!earlier.contains(&(key.clone(), text.clone())), &what)?;
        earlier.push((key, text.clone()));
        Ok(text)
    };
    let bad_marker = "a marker that is not one character; write one like \"X\"";
    let bad_name =
        format!("a name that is not 1 to {LONGEST_NAME} characters; write one like \"Red\"");
    let blank = "blank art, which would hide the mark; draw some, or remove the key";
    let seen = |it: Entry| art(it).and_then(|art| it.ensure(art.width() > 0, blank).map(|()| art));
    list.each(|mark| {
        check_keys(mark, KEYS_OF_A_MARK)?;
        let marker = mark.get("marker").map(|it| own(it, 1, bad_marker));
        let name = mark.get("name").map(|it| own(it, LONGEST_NAME, &bad_name));
        Ok(Look {
            marker: marker.transpose()?,
            name: name.transpose()?,
            style: mark.get("style").map(style).transpose()?,
            art: mark.get("art").map(seen).transpose()?,
        })
    })
}
