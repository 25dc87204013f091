//! The keys of a TOML skin, and the checks on each.

use text::whole_number;
use toml::de::{DeTable, DeValue};
use unicode_segmentation::UnicodeSegmentation;

use super::source::{Source, Text, Value};
use super::{Art, Look, Looks, Style};
use crate::drawing::line::Line;
use crate::drawing::{Drawing, DrawingError, read};

const FORMAT: u64 = 2;

/// Parsing takes many times a file's size in memory, so this is checked first.
const MAX_BYTES: usize = 64 << 10;

/// Each piece of art is padded to a rectangle, so their number must be bounded.
const MAX_ITEMS: usize = 32;

/// A side's name stands in every prompt.
const LONGEST_NAME: usize = 40;

pub(super) const KEYS: [&str; 13] = [
    "format",
    "board",
    "slot_height",
    "about",
    "author",
    "style",
    "win",
    "last",
    "squares",
    "empty",
    "edges",
    "brackets",
    "marks",
];

const KEYS_OF_A_MARK: [&str; 4] = ["marker", "name", "style", "art"];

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
    if text.len() > MAX_BYTES {
        return Err(DrawingError::TooLong);
    }
    let source = Source::new(text);
    let file = source.read()?;
    // A later format may have other keys, so its number is looked at first.
    if let Some(format) = file.get("format") {
        check_format(format, &source)?;
    }
    source.allow_only(&file, &KEYS)?;

    let lacks = |what: &str| DrawingError::Setting(1, format!("starts a skin with no {what}"));
    if !file.contains_key("format") {
        return Err(lacks("format; put format = 2 at the top"));
    }
    let board = file.get("board").ok_or_else(|| {
        lacks("board; put board = ''' above any [[marks]], then the drawing, then '''")
    })?;
    let mut drawing = match source.picture("board", &source.text("board", board)?, read::picture) {
        Err(DrawingError::NoSlots) => {
            let what = "a board with no slots; put @ where its marks go";
            return Err(source.fault(board.span(), what));
        }
        read => read?,
    };
    if let Some(height) = file.get("slot_height") {
        let lines = whole_number(height.get_ref()).and_then(|lines| lines.try_into().ok());
        let wanted = "a number of lines, with no quotes";
        let lines = lines.ok_or_else(|| source.wrong_kind("slot_height", height, wanted))?;
        let what = "a slot_height that does not suit the board; draw twice that many lines of @, \
                    each straight below the last, with no labels beside them";
        let joined = drawing.with_slots_of_height(lines);
        drawing = joined.ok_or_else(|| source.fault(height.span(), what))?;
    }
    let checker = Checker {
        source,
        slot: (drawing.slot_width(), drawing.slot_height()),
    };
    drawing.looks = checker.looks(&file)?;
    Ok(drawing)
}

fn check_format(format: &Value, source: &Source) -> Result<(), DrawingError> {
    let what = match whole_number(format.get_ref()) {
        Some(FORMAT) => return Ok(()),
        Some(newer @ 3..) => format!(
            "format {newer}, which is newer than this program; update it, or try format = 2"
        ),
        Some(older) => format!(
            "format {older}, but a skin in TOML has format = 2; is this some other kind of file?"
        ),
        None => return Err(source.wrong_kind("format", format, "the number 2, with no quotes")),
    };
    Err(source.fault(format.span(), &what))
}

/// Turns what a file says into [`Looks`], or says on which line it cannot.
struct Checker<'a> {
    source: Source<'a>,
    /// The width and height that art must keep to.
    slot: (usize, usize),
}

impl Checker<'_> {
    fn looks(&self, file: &DeTable) -> Result<Looks, DrawingError> {
        let mut earlier = Vec::new();
        let empty = |it: &Value| self.art("empty", &self.source.text("empty", it)?);
        Ok(Looks {
            about: self.phrase(file, "about")?,
            author: self.phrase(file, "author")?,
            style: self.optional_style(file, "style")?.unwrap_or_default(),
            win: self.optional_style(file, "win")?,
            last: self.optional_style(file, "last")?,
            squares: self.each("squares", file.get("squares"), |it| {
                self.style("squares", it)
            })?,
            empty: self.each("empty", file.get("empty"), empty)?,
            edges: self.edges(file.get("edges"))?,
            stays_tight: self.switch(file, "brackets")? == Some(false),
            marks: self.each("marks", file.get("marks"), |it| {
                let look = self.mark(it, &earlier)?;
                earlier.push(look.clone());
                Ok(look)
            })?,
        })
    }

    /// One value alone is a list of one.
    fn each<T>(
        &self,
        key: &str,
        list: Option<&Value>,
        read: impl FnMut(&Value) -> Result<T, DrawingError>,
    ) -> Result<Vec<T>, DrawingError> {
        let Some(list) = list else {
            return Ok(Vec::new());
        };
        let items = match list.get_ref() {
            DeValue::Array(items) => items,
            _ => std::slice::from_ref(list),
        };
        if items.len() > MAX_ITEMS {
            let what = format!("{} entries in {key}; keep to {MAX_ITEMS}", items.len());
            return Err(self.source.fault(list.span(), &what));
        }
        items.iter().map(read).collect()
    }

    fn edges(&self, rows: Option<&Value>) -> Result<Vec<Art>, DrawingError> {
        let Some(span) = rows.map(Value::span) else {
            return Ok(Vec::new());
        };
        let art = |it: &Value| self.art("edges", &self.source.text("edges", it)?);
        let rows = self.each("edges", rows, |row| self.each("edges", Some(row), art))?;
        if rows.len() != 3 || rows.iter().any(|row| row.len() != 3) {
            let what = "edges of the wrong shape; write three lists of three: \
                        the top row, a middle row and the bottom row";
            return Err(self.source.fault(span, what));
        }
        Ok(rows.concat())
    }

    fn mark(&self, value: &Value, earlier: &[Look]) -> Result<Look, DrawingError> {
        let Some(entry) = value.get_ref().as_table() else {
            let wanted = "[[marks]] on a line, with its keys below";
            return Err(self.source.wrong_kind("marks", value, wanted));
        };
        self.source.allow_only(entry, &KEYS_OF_A_MARK)?;
        let marker = self
            .text(entry, "marker")?
            .map(|it| self.marker(&it, earlier));
        let name = self.text(entry, "name")?.map(|it| self.name(&it, earlier));
        let art = self.text(entry, "art")?.map(|it| self.mark_art(&it));
        Ok(Look {
            marker: marker.transpose()?,
            name: name.transpose()?,
            style: self.optional_style(entry, "style")?,
            art: art.transpose()?,
        })
    }

    fn marker(&self, text: &Text, earlier: &[Look]) -> Result<String, DrawingError> {
        let marker = self.one_line(text)?;
        let what = if marker.graphemes(true).count() != 1 {
            "a marker that is not one character; write one like \"X\""
        } else if earlier.iter().any(|it| it.marker.as_ref() == Some(&marker)) {
            "the same marker as an earlier entry; give each its own"
        } else {
            return Ok(marker);
        };
        Err(self.source.fault(text.span(), what))
    }

    fn name(&self, text: &Text, earlier: &[Look]) -> Result<String, DrawingError> {
        let name = self.one_line(text)?;
        let what = if !(1..=LONGEST_NAME).contains(&name.graphemes(true).count()) {
            &format!("a name that is not 1 to {LONGEST_NAME} characters; write one like \"Red\"")
        } else if earlier.iter().any(|it| it.name.as_ref() == Some(&name)) {
            "the same name as an earlier entry; give each its own"
        } else {
            return Ok(name);
        };
        Err(self.source.fault(text.span(), what))
    }

    fn mark_art(&self, text: &Text) -> Result<Art, DrawingError> {
        let art = self.art("art", text)?;
        if art.width() == 0 {
            let what = "blank art, which would hide the mark; draw some, or remove the key";
            return Err(self.source.fault(text.span(), what));
        }
        Ok(art)
    }

    /// Art that fits the slots.
    fn art(&self, key: &str, text: &Text) -> Result<Art, DrawingError> {
        let (width, height) = self.slot;
        let read = |text: &str, number| Art::read(text, number, self.slot);
        let art = self.source.picture(key, text, read)?;
        art.map_err(|(wide, high)| {
            let what = format!(
                "art {wide} wide and {high} high, which does not fit a slot {width} wide and \
                 {height} high; make it smaller, or draw each slot as {} by {} of @",
                wide.max(width),
                high.max(height),
            );
            self.source.fault(text.span(), &what)
        })
    }

    fn style(&self, key: &str, value: &Value) -> Result<Style, DrawingError> {
        let style = match whole_number(value.get_ref()) {
            // A colour's number needs no quotes.
            Some(number) => Style::read(&number.to_string()),
            None => Style::read(self.source.text(key, value)?.get_ref()),
        };
        style.map_err(|what| self.source.fault(value.span(), &what))
    }

    fn optional_style(&self, table: &DeTable, key: &str) -> Result<Option<Style>, DrawingError> {
        table.get(key).map(|it| self.style(key, it)).transpose()
    }

    fn switch(&self, table: &DeTable, key: &str) -> Result<Option<bool>, DrawingError> {
        let read = |value: &Value| {
            let wrong = || {
                self.source
                    .wrong_kind(key, value, "true or false, with no quotes")
            };
            value.get_ref().as_bool().ok_or_else(wrong)
        };
        table.get(key).map(read).transpose()
    }

    fn text(&self, table: &DeTable, key: &str) -> Result<Option<Text>, DrawingError> {
        table
            .get(key)
            .map(|it| self.source.text(key, it))
            .transpose()
    }

    fn phrase(&self, table: &DeTable, key: &str) -> Result<Option<String>, DrawingError> {
        self.text(table, key)?
            .map(|it| self.one_line(&it))
            .transpose()
    }

    /// Text that is safe to print, on one line.
    fn one_line(&self, text: &Text) -> Result<String, DrawingError> {
        let words: Vec<&str> = text.get_ref().split_ascii_whitespace().collect();
        let line = Line::read(&words.join(" "), self.source.line(text.span()))?;
        Ok(line.text(line.extent()))
    }
}
