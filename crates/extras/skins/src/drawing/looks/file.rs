//! The keys of a TOML skin, and the checks on each.

use serde::Deserialize;
use toml::Spanned;
use unicode_segmentation::UnicodeSegmentation;

use super::list::List;
use super::source::Source;
use super::{Art, Look, Looks, Style};
use crate::drawing::line::Line;
use crate::drawing::{Drawing, DrawingError, read};

const FORMAT: u32 = 2;

/// Parsing takes many times a file's size in memory, so this is checked first.
const MAX_BYTES: usize = 64 << 10;

/// Each piece of art is padded to a rectangle, so their number must be bounded.
const MAX_ITEMS: usize = 32;

/// A side's name stands in every prompt.
const LONGEST_NAME: usize = 40;

pub(super) const KEYS_ABOVE_MARKS: [&str; 11] = [
    "format",
    "board",
    "slot_height",
    "about",
    "author",
    "win",
    "last",
    "squares",
    "empty",
    "edges",
    "brackets",
];

type Text = Spanned<String>;

/// This is read first and alone, since a later format may have other keys.
#[derive(Deserialize)]
struct Version {
    format: Option<Spanned<u32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SkinFile {
    format: Option<u32>,
    board: Option<Text>,
    slot_height: Option<Spanned<usize>>,
    about: Option<Text>,
    author: Option<Text>,
    style: Option<Spanned<StyleText>>,
    win: Option<Spanned<StyleText>>,
    last: Option<Spanned<StyleText>>,
    squares: Option<Spanned<List<StyleText>>>,
    empty: Option<Spanned<List<String>>>,
    edges: Option<Spanned<List<List<String>>>>,
    brackets: Option<bool>,
    marks: Option<Spanned<List<MarkEntry>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MarkEntry {
    marker: Option<Text>,
    name: Option<Text>,
    style: Option<Spanned<StyleText>>,
    art: Option<Text>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StyleText {
    Words(String),
    /// A colour's number needs no quotes.
    Number(i64),
}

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
    source.read::<Version>()?.check(&source)?;
    let file: SkinFile = source.read()?;

    let lacks = |what: &str| DrawingError::Setting(1, format!("starts a skin with no {what}"));
    if file.format.is_none() {
        return Err(lacks("format; put format = 2 at the top"));
    }
    let board = file.board.as_ref().ok_or_else(|| {
        lacks("board; put board = ''' above any [[marks]], then the drawing, then '''")
    })?;
    let mut drawing = match source.picture("board", board, read::picture) {
        Err(DrawingError::NoSlots) => {
            let what = "a board with no slots; put @ where its marks go";
            return Err(source.fault(board.span(), what));
        }
        read => read?,
    };
    if let Some(height) = &file.slot_height {
        let joined = drawing.with_slots_of_height(*height.get_ref());
        let what = "a slot_height that does not suit the board; draw twice that many lines of @, \
                    each straight below the last, with no labels beside them";
        drawing = joined.ok_or_else(|| source.fault(height.span(), what))?;
    }
    let checker = Checker {
        source,
        slot: (drawing.slot_width(), drawing.slot_height()),
    };
    drawing.looks = checker.looks(file)?;
    Ok(drawing)
}

impl Version {
    fn check(self, source: &Source) -> Result<(), DrawingError> {
        let Some(format) = self.format else {
            return Ok(());
        };
        let what = match *format.get_ref() {
            FORMAT => return Ok(()),
            newer @ 3.. => format!(
                "format {newer}, which is newer than this program; update it, or try format = 2"
            ),
            older => format!(
                "format {older}, but a skin in TOML has format = 2; \
                 is this some other kind of file?"
            ),
        };
        Err(source.fault(format.span(), &what))
    }
}

/// Turns what a file says into [`Looks`], or says on which line it cannot.
struct Checker<'a> {
    source: Source<'a>,
    /// The width and height that art must keep to.
    slot: (usize, usize),
}

impl Checker<'_> {
    fn looks(&self, file: SkinFile) -> Result<Looks, DrawingError> {
        let mut earlier = Vec::new();
        Ok(Looks {
            about: self.phrase(file.about)?,
            author: self.phrase(file.author)?,
            style: self.optional_style(file.style)?.unwrap_or_default(),
            win: self.optional_style(file.win)?,
            last: self.optional_style(file.last)?,
            squares: self.each("squares", file.squares, |it| self.style(it))?,
            empty: self.each("empty", file.empty, |it| self.art("empty", &it))?,
            edges: self.edges(file.edges)?,
            stays_tight: file.brackets == Some(false),
            marks: self.each("marks", file.marks, |it| {
                let look = self.mark(it.into_inner(), &earlier)?;
                earlier.push(look.clone());
                Ok(look)
            })?,
        })
    }

    fn each<T, U>(
        &self,
        key: &str,
        list: Option<Spanned<List<T>>>,
        read: impl FnMut(Spanned<T>) -> Result<U, DrawingError>,
    ) -> Result<Vec<U>, DrawingError> {
        let Some(list) = list else {
            return Ok(Vec::new());
        };
        let (span, items) = (list.span(), List::items(list));
        if items.len() > MAX_ITEMS {
            let what = format!("{} entries in {key}; keep to {MAX_ITEMS}", items.len());
            return Err(self.source.fault(span, &what));
        }
        items.into_iter().map(read).collect()
    }

    fn edges(&self, rows: Option<Spanned<List<List<String>>>>) -> Result<Vec<Art>, DrawingError> {
        let Some(span) = rows.as_ref().map(Spanned::span) else {
            return Ok(Vec::new());
        };
        let row = |row| self.each("edges", Some(row), |it| self.art("edges", &it));
        let rows = self.each("edges", rows, row)?;
        if rows.len() != 3 || rows.iter().any(|row| row.len() != 3) {
            let what = "edges of the wrong shape; write three lists of three: \
                        the top row, a middle row and the bottom row";
            return Err(self.source.fault(span, what));
        }
        Ok(rows.concat())
    }

    fn mark(&self, entry: MarkEntry, earlier: &[Look]) -> Result<Look, DrawingError> {
        let marker = entry.marker.map(|it| self.marker(&it, earlier));
        Ok(Look {
            marker: marker.transpose()?,
            name: entry.name.map(|it| self.name(&it, earlier)).transpose()?,
            style: self.optional_style(entry.style)?,
            art: entry.art.map(|it| self.mark_art(&it)).transpose()?,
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

    fn style(&self, text: Spanned<StyleText>) -> Result<Style, DrawingError> {
        let style = match text.get_ref() {
            StyleText::Words(words) => Style::read(words),
            StyleText::Number(number) => Style::read(&number.to_string()),
        };
        style.map_err(|what| self.source.fault(text.span(), &what))
    }

    fn optional_style(
        &self,
        text: Option<Spanned<StyleText>>,
    ) -> Result<Option<Style>, DrawingError> {
        text.map(|text| self.style(text)).transpose()
    }

    fn phrase(&self, text: Option<Text>) -> Result<Option<String>, DrawingError> {
        text.map(|text| self.one_line(&text)).transpose()
    }

    /// Text that is safe to print, on one line.
    fn one_line(&self, text: &Text) -> Result<String, DrawingError> {
        let words: Vec<&str> = text.get_ref().split_ascii_whitespace().collect();
        let line = Line::read(&words.join(" "), self.source.line(text.span()))?;
        Ok(line.text(line.extent()))
    }
}
