use colored::{Color, Colorize};
use square::{Mark, Place};
use unicode_width::UnicodeWidthStr;

/// One colour a seat, by its number among a terminal's 256. Blue and orange come
/// first because every common kind of colour blindness tells them apart, and
/// all six are middle tones that read on black and on white.
const SEAT_COLOURS: [u8; 6] = [33, 166, 29, 133, 136, 244];

/// Whether to write colour codes. Colour only ever repeats what the text says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// Plain text.
    Off,
    /// Colour, if the process-wide switch of the `colored` crate allows it.
    On,
}

/// Why a square stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// It was played last: `(X)`.
    LastMove,
    /// It is in the line that ended the round: `[X]`.
    Winning,
    /// The next move takes it off the board: `{X}`.
    NextRemoval,
}

impl Emphasis {
    /// What goes before and after the marker.
    pub fn brackets(self) -> (&'static str, &'static str) {
        match self {
            Emphasis::LastMove => ("(", ")"),
            Emphasis::Winning => ("[", "]"),
            Emphasis::NextRemoval => ("{", "}"),
        }
    }
}

/// One square, ready to draw. It is only a bundle, so its fields are public.
#[derive(Clone, Debug)]
pub struct Cell {
    /// Where it is.
    pub place: Place,
    /// Whose it is.
    pub mark: Option<Mark>,
    /// Its marker, or the label of an empty square, with no colour.
    pub text: String,
    /// Why it stands out, if it does.
    pub emphasis: Option<Emphasis>,
    /// Whether it is to be painted.
    pub colour: Colour,
}

impl Cell {
    /// How many columns its text fills: `❌` is one character, three bytes and two columns.
    pub fn width(&self) -> usize {
        self.text.width()
    }

    /// The cell in its brackets and colour, padded to `width` columns.
    pub fn centred(&self, width: usize) -> String {
        let (open, close) = match self.emphasis {
            Some(emphasis) => emphasis.brackets(),
            None => ("", ""),
        };
        self.paint_centred(&format!("{open}{}{close}", self.text), width)
    }

    /// `text` in this cell's colour. Empty squares are dim.
    pub fn paint(&self, text: &str) -> String {
        if self.colour == Colour::Off || text.is_empty() {
            return text.to_owned();
        }
        let coloured = match self.mark {
            Some(mark) => text.color(seat_colour(mark)),
            None => return text.dimmed().to_string(),
        };
        match self.emphasis {
            Some(Emphasis::Winning) => coloured.bold().reversed().to_string(),
            Some(Emphasis::NextRemoval) => coloured.dimmed().to_string(),
            Some(Emphasis::LastMove) | None => coloured.bold().to_string(),
        }
    }

    /// `text` in this cell's colour, padded to `width` columns.
    pub fn paint_centred(&self, text: &str, width: usize) -> String {
        // Measure before painting, as colour codes take up no room.
        let left = width.saturating_sub(text.width()) / 2;
        // Spaces at the end stay unpainted, so that they can be trimmed away.
        let text = text.trim_end();
        let right = width.saturating_sub(left + text.width());
        " ".repeat(left) + &self.paint(text) + &" ".repeat(right)
    }
}

fn seat_colour(mark: Mark) -> Color {
    Color::AnsiColor(SEAT_COLOURS[mark.seat() % SEAT_COLOURS.len()])
}
