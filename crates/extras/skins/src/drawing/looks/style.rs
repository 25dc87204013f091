use std::env;

use anstyle::RgbColor;
use colored::{Color, ColoredString, Styles};

use text::{excerpt, near};

const COLOURS: [&str; 8] = [
    "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white",
];

/// Colours that a terminal has no name for, by their numbers among its 256.
const MIXED_COLOURS: [(&str, u8); 6] = [
    ("grey", 244),
    ("gray", 244),
    ("orange", 208),
    ("brown", 94),
    ("pink", 211),
    ("purple", 129),
];

const EFFECTS: [(&str, Styles); 5] = [
    ("bold", Styles::Bold),
    ("dim", Styles::Dimmed),
    ("italic", Styles::Italic),
    ("underline", Styles::Underline),
    ("reverse", Styles::Reversed),
];

const TWO_COLOURS: &str = "two colours for one thing; write one, and one more after `on` \
                           for the background, like \"white on green\"";
const NO_COLOUR: &str =
    "a style that stops short of its colour; write one like \"bright white on green\"";

/// Colours and effects, such as `bold yellow on #1d5c2e`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    colour: Option<Color>,
    background: Option<Color>,
    effects: colored::Style,
}

impl Style {
    /// `text` in this style, if the process-wide switch of the `colored` crate
    /// allows it. Parts of `text` that are painted already keep their colours.
    pub fn paint(self, text: &str) -> String {
        if text.is_empty() || self == Style::default() {
            return text.to_owned();
        }
        let mut painted = ColoredString::from(text);
        painted.fgcolor = self.colour;
        painted.bgcolor = self.background;
        painted.style = self.effects;
        painted.to_string()
    }

    /// This style, with what it leaves open taken from `under`.
    pub(super) fn over(self, under: Style) -> Style {
        Style {
            colour: self.colour.or(under.colour),
            background: self.background.or(under.background),
            effects: self.effects | under.effects,
        }
    }

    /// Reads a style, or says what is wrong with it.
    pub(crate) fn read(text: &str) -> Result<Style, String> {
        let text = text.to_lowercase().replace("bright", "bright ");
        let parts = |word| {
            // The dash of a number below 0 joins no two words.
            let is_joined = !is_a_number(word);
            word.split(move |it| is_joined && matches!(it, '_' | '-'))
        };
        let words = text.split_whitespace().flat_map(parts);
        let mut words = words.filter(|word| !word.is_empty());
        let mut style = Style::default();
        while let Some(word) = words.next() {
            if let Some((_, effect)) = EFFECTS.iter().find(|(name, _)| *name == word) {
                style.effects |= *effect;
                continue;
            }
            let (target, word) = match word {
                "on" => (&mut style.background, words.next()),
                _ => (&mut style.colour, Some(word)),
            };
            let colour = match word {
                Some("bright") => named(words.next(), "bright ")?,
                Some(code) if code.starts_with('#') => exact(code)?,
                Some(number) if is_a_number(number) => numbered(number)?,
                _ => named(word, "")?,
            };
            if target.replace(colour).is_some() {
                return Err(TWO_COLOURS.to_owned());
            }
        }
        Ok(style)
    }
}

fn named(name: Option<&str>, shade: &str) -> Result<Color, String> {
    let name = name.ok_or(NO_COLOUR)?;
    if COLOURS.contains(&name) {
        return Ok(Color::from(format!("{shade}{name}")));
    }
    if let Some(&(_, number)) = MIXED_COLOURS.iter().find(|(known, _)| *known == name) {
        let colour = shade.is_empty().then_some(Color::AnsiColor(number));
        return colour.ok_or(format!(
            "bright {name}, which has only one shade; try {name}"
        ));
    }
    let words = COLOURS.into_iter().chain(EFFECTS.map(|(name, _)| name));
    let words = words.chain(MIXED_COLOURS.map(|(name, _)| name));
    let suggestion = match name {
        "violet" => Some("purple".to_owned()),
        _ if rgb(name).is_some() => Some(format!("#{name}")),
        _ => near(name, words.chain(["bright"])).map(str::to_owned),
    };
    let all = COLOURS.join(", ");
    let advice = match suggestion {
        Some(word) => format!("try {word}"),
        None => format!("use {all}, one of those after bright, a number from 0 to 255, or #rrggbb"),
    };
    Err(format!("the unknown colour {:?}; {advice}", excerpt(name)))
}

/// Six digits are more likely a hex code that has lost its `#`.
fn is_a_number(word: &str) -> bool {
    word.len() != 6 && word.parse::<i64>().is_ok()
}

fn numbered(number: &str) -> Result<Color, String> {
    let fault = format!("the colour {}; use a number from 0 to 255", excerpt(number));
    number.parse().map(Color::AnsiColor).or(Err(fault))
}

/// Six hex digits, or three that each stand for two.
fn rgb(digits: &str) -> Option<RgbColor> {
    let values = digits.chars().map(|it| u8::try_from(it.to_digit(16)?).ok());
    match values.collect::<Option<Vec<u8>>>()?[..] {
        [r, g, b] => Some(RgbColor(r * 0x11, g * 0x11, b * 0x11)),
        [r, r2, g, g2, b, b2] => Some(RgbColor(r << 4 | r2, g << 4 | g2, b << 4 | b2)),
        _ => None,
    }
}

/// On a terminal that does not claim every colour, one of 256 stands in.
/// `colored` alone would choose among 16, and turn a dark green black.
fn exact(code: &str) -> Result<Color, String> {
    let advice = "write # and three or six hex digits, like #f80 or #1d5c2e";
    let fault = format!("the colour {:?}; {advice}", excerpt(code));
    let colour @ RgbColor(r, g, b) = rgb(&code[1..]).ok_or(fault)?;
    Ok(match env::var("COLORTERM").as_deref() {
        Ok("truecolor" | "24bit") => Color::TrueColor { r, g, b },
        _ => Color::AnsiColor(among_256(colour)),
    })
}

/// The palette has few dark colours and many greys, so the very nearest to a
/// dark green is a grey. A colour with a clear hue keeps it instead.
fn among_256(colour: RgbColor) -> u8 {
    const CLEAR_HUE: u8 = 48;
    // What red, green and blue can each be, in the palette's 6x6x6 cube.
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

    let RgbColor(r, g, b) = colour;
    if r.max(g).max(b) - r.min(g).min(b) < CLEAR_HUE {
        return anstyle_lossy::rgb_to_xterm(colour).index();
    }
    let nearest = |value: u8| LEVELS.into_iter().min_by_key(|it| it.abs_diff(value));
    let [r, g, b] = [r, g, b].map(|value| nearest(value).unwrap_or(value));
    anstyle_lossy::rgb_to_xterm(RgbColor(r, g, b)).index()
}
