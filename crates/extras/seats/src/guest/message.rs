//! What passes between `host` and `join`. Each message is a line, with tabs between its fields.

use std::fmt;

use display::Labels;
use square::Place;
use variants::RowsFrom;

use crate::guest::Sketch;

/// How many lines the game has taken from the host. A line of the guest's carries the last
/// that its screen knew of, which shows whether it was typed before the host's move was seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp(pub(crate) u64);

/// From the host. Nothing in it is to be trusted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToGuest {
    /// A sentence.
    Say(String),
    /// Lines that are not to be wrapped.
    Show(String),
    /// A question, which the next line answers.
    Ask(String),
    /// The host's name, and the host's words.
    Chat(String, String),
    /// What to stamp lines with from now on.
    Stamp(Stamp),
    /// The round's serial number, and the match as the text of a saved game.
    Round(u64, String),
    /// One more move in that round.
    Move(Place),
    /// A board to draw.
    Draw(Sketch),
    /// The game has ended as it should.
    End,
}

/// From `join`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToHost {
    /// The first message, which is sent again when the guest changes skin.
    Preferences(Preferences),
    /// A line that was typed.
    Line(Stamp, String),
}

/// What the host's sentences depend on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// What to call the guest.
    pub name: Option<String>,
    /// How many lines there are for a list.
    pub height: Option<u16>,
    /// What the guest's empty squares show.
    pub labels: Labels,
    /// Where the guest's row 1 is.
    pub rows_from: RowsFrom,
    /// Whether the guest has a screen reader, and so is to be sent no picture.
    pub is_spoken: bool,
}

const LABELS: [(&str, Labels); 4] = [
    ("auto", Labels::Auto),
    ("numbers", Labels::Numbers),
    ("coordinates", Labels::Coordinates),
    ("none", Labels::None),
];

impl ToGuest {
    pub(crate) fn read(line: &str) -> Option<ToGuest> {
        let (kind, rest) = line.split_once('\t')?;
        Some(match kind {
            "say" => ToGuest::Say(rest.to_owned()),
            "show" => ToGuest::Show(rest.replace('\t', "\n")),
            "ask" => ToGuest::Ask(rest.to_owned()),
            "chat" => {
                let (name, words) = rest.split_once('\t')?;
                ToGuest::Chat(name.to_owned(), words.to_owned())
            }
            "stamp" => ToGuest::Stamp(Stamp(rest.parse().ok()?)),
            "round" => {
                let (serial, text) = rest.split_once('\t')?;
                ToGuest::Round(serial.parse().ok()?, text.replace('\t', "\n"))
            }
            "move" => ToGuest::Move(rest.parse().ok()?),
            "draw" => ToGuest::Draw(Sketch::read(rest)?),
            "end" => ToGuest::End,
            _ => return None,
        })
    }
}

impl fmt::Display for ToGuest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ToGuest::Say(text) => write!(f, "say\t{text}"),
            ToGuest::Show(lines) => write!(f, "show\t{}", lines.replace('\n', "\t")),
            ToGuest::Ask(prompt) => write!(f, "ask\t{prompt}"),
            ToGuest::Chat(name, words) => write!(f, "chat\t{name}\t{words}"),
            ToGuest::Stamp(Stamp(stamp)) => write!(f, "stamp\t{stamp}"),
            ToGuest::Round(serial, text) => {
                write!(f, "round\t{serial}\t{}", text.replace('\n', "\t"))
            }
            ToGuest::Move(place) => write!(f, "move\t{place}"),
            ToGuest::Draw(sketch) => write!(f, "draw\t{sketch}"),
            ToGuest::End => write!(f, "end\t"),
        }
    }
}

impl ToHost {
    pub(crate) fn read(line: &str) -> Option<ToHost> {
        let (kind, rest) = line.split_once('\t')?;
        if kind != "preferences" {
            return Some(ToHost::Line(Stamp(kind.parse().ok()?), rest.to_owned()));
        }
        let [name, height, labels, rows_from, is_spoken] = Vec::from_iter(rest.split('\t'))[..]
        else {
            return None;
        };
        Some(ToHost::Preferences(Preferences {
            name: Some(name.to_owned()).filter(|name| !name.is_empty()),
            height: height.parse().ok(),
            labels: LABELS.into_iter().find(|(word, _)| *word == labels)?.1,
            rows_from: rows_from.parse().ok()?,
            is_spoken: is_spoken.parse().ok()?,
        }))
    }
}

impl fmt::Display for ToHost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ToHost::Line(Stamp(stamp), line) => write!(f, "{stamp}\t{line}"),
            ToHost::Preferences(it) => {
                let name = it.name.as_deref().unwrap_or_default();
                let height = it.height.map(|lines| lines.to_string()).unwrap_or_default();
                let named = LABELS.into_iter().find(|(_, labels)| *labels == it.labels);
                let labels = named.map_or("auto", |(word, _)| word);
                write!(
                    f,
                    "preferences\t{name}\t{height}\t{labels}\t{}\t{}",
                    it.rows_from, it.is_spoken
                )
            }
        }
    }
}
