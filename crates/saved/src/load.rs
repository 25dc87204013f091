//! The file is read into plain structs, and a `Match` is then built from them
//! through the same checks that play uses.

use std::fmt::Display;
use std::num::NonZeroU32;
use std::str::FromStr;

use board::Rules;
use game::{Length, Match, Score, Seat, Step, Table};
use player::Kind;
use serde::Deserialize;
use square::Mark;
use toml::{Spanned, Value};

use crate::FORMAT;

/// Why some text is not a saved match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct LoadError {
    line: usize,
    cause: String,
}

/// A value, with where it stood in the file.
type Text = Spanned<String>;

#[derive(Deserialize)]
struct Header {
    format: Spanned<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMatch {
    format: Spanned<i64>,
    size: Spanned<Value>,
    win: Spanned<Value>,
    seats: Spanned<Vec<SavedSeat>>,
    first_to: Option<NonZeroU32>,
    rounds: Option<NonZeroU32>,
    seed: u64,
    score: Spanned<SavedScore>,
    starter: Spanned<usize>,
    ended: Option<Text>,
    moves: Vec<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a kind, a name and a marker")]
struct SavedSeat {
    kind: Text,
    name: Text,
    marker: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "wins and draws")]
struct SavedScore {
    wins: Vec<u32>,
    draws: u32,
}

/// The text of a file, which can say on what line a fault lies.
struct Source<'a>(&'a str);

/// Reads what [`to_toml`](crate::to_toml) wrote, in this or any earlier release.
pub fn from_toml(text: &str) -> Result<Match, LoadError> {
    let source = Source(text.trim_start_matches('\u{feff}'));
    let saved = source.read()?;
    let (rules, table) = (source.rules(&saved)?, source.table(&saved.seats)?);
    let seats = table.seats().len();

    let mut loaded = Match::new(rules, table).started_by(source.starter(&saved.starter, seats)?);
    loaded.length.first_to = saved.first_to;
    loaded.length.rounds = saved.rounds;
    loaded.seed = saved.seed;
    loaded.earlier = source.score(&saved.score, seats, loaded.length)?;
    source.replay(&saved, &mut loaded)?;
    Ok(loaded)
}

impl Source<'_> {
    fn read(&self) -> Result<SavedMatch, LoadError> {
        let saved = toml::from_str::<SavedMatch>(self.0);
        // A newer format may have other keys, so its number is blamed first.
        let format = match &saved {
            Ok(saved) => Some(saved.format.clone()),
            Err(_) => toml::from_str::<Header>(self.0)
                .ok()
                .map(|header| header.format),
        };
        if let Some(format) = format.filter(|format| *format.get_ref() != FORMAT) {
            let newer = if *format.get_ref() > FORMAT {
                "newer than"
            } else {
                "not"
            };
            let cause =
                format!("format {format} is {newer} the format {FORMAT} that this program reads");
            return Err(self.fault(format.span().start, cause));
        }
        saved.map_err(|error| self.in_plain_words(&error))
    }

    /// The parser's messages speak of Rust's types, and blame line 1 for a missing key.
    fn in_plain_words(&self, error: &toml::de::Error) -> LoadError {
        let start = error.span().map_or(0, |span| span.start);
        let message = error.message();
        if let Some(key) = message
            .strip_prefix("missing field ")
            .filter(|_| start == 0)
        {
            let cause = format!("the file ends here, and has no {key}");
            return self.fault(self.0.trim_end().len(), cause);
        }
        match message.rsplit_once(", expected ") {
            Some((found, "i64" | "u32" | "u64" | "usize")) => {
                self.fault(start, format!("{found}, expected a whole number"))
            }
            Some((found, "a string")) => {
                self.fault(start, format!("{found}, expected a name in quotes"))
            }
            Some((found, "a nonzero u32")) => {
                self.fault(start, format!("{found}, expected a whole number from 1"))
            }
            _ => self.fault(start, message),
        }
    }

    fn rules(&self, saved: &SavedMatch) -> Result<Rules, LoadError> {
        // Either may be a bare number, as on the command line.
        let text = |value: &Spanned<Value>| match value.get_ref() {
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        let size = self.check(&saved.size, text(&saved.size).parse())?;
        let win = text(&saved.win).parse();
        self.check(&saved.win, win.and_then(|win| Rules::new(size, win)))
    }

    fn table(&self, saved: &Spanned<Vec<SavedSeat>>) -> Result<Table, LoadError> {
        let mut seats = Vec::new();
        for entry in saved.get_ref() {
            let kind: Kind = self.parse(&entry.kind)?;
            let mut seat = Seat::new(kind.player(), self.parse(&entry.marker)?);
            seat.name = self.parse(&entry.name)?;
            seats.push(seat);
        }
        self.check(saved, Table::new(seats))
    }

    fn score(
        &self,
        saved: &Spanned<SavedScore>,
        seats: usize,
        length: Length,
    ) -> Result<Score, LoadError> {
        let SavedScore { wins, draws } = saved.get_ref();
        let mut score = Score::default();
        score.add(None, *draws);
        for (seat, &rounds) in wins.iter().enumerate().take(seats) {
            score.add(Some(Mark::of_seat(seat)), rounds);
        }
        let checked = if wins.len() != seats {
            Err("the score needs one number of wins for each seat")
        } else if length.is_reached_by(&score) {
            Err("with this score the match ended before this round")
        } else {
            Ok(score)
        };
        self.check(saved, checked)
    }

    fn starter(&self, saved: &Spanned<usize>, seats: usize) -> Result<Mark, LoadError> {
        let seat = saved.get_ref().checked_sub(1).filter(|&seat| seat < seats);
        let seat = seat.ok_or_else(|| format!("the starter must be a seat from 1 to {seats}"));
        self.check(saved, seat.map(Mark::of_seat))
    }

    fn replay(&self, saved: &SavedMatch, loaded: &mut Match) -> Result<(), LoadError> {
        for (name, number) in saved.moves.iter().zip(1..) {
            let blame = |cause: &dyn Display| {
                self.fault(name.span().start, format!("move {number}: {cause}"))
            };
            let place = name.get_ref().parse().map_err(|error| blame(&error))?;
            loaded
                .take(Step::Move(place))
                .map_err(|error| blame(&error))?;
        }
        let Some(ended) = &saved.ended else {
            return Ok(());
        };
        let step = match ended.get_ref().to_lowercase().as_str() {
            "resign" => Step::Resign,
            "draw" => Step::Draw,
            _ => return self.check(ended, Err("ended must be resign or draw")),
        };
        self.check(ended, loaded.take(step))
    }

    fn parse<T: FromStr<Err: Display>>(&self, text: &Text) -> Result<T, LoadError> {
        self.check(text, text.get_ref().parse())
    }

    /// Blames `field` if `result` is an error.
    fn check<T, F>(
        &self,
        field: &Spanned<F>,
        result: Result<T, impl Display>,
    ) -> Result<T, LoadError> {
        result.map_err(|cause| self.fault(field.span().start, cause))
    }

    fn fault(&self, offset: usize, cause: impl Display) -> LoadError {
        let line_ends = self.0.bytes().take(offset).filter(|&byte| byte == b'\n');
        LoadError {
            line: line_ends.count() + 1,
            cause: cause.to_string(),
        }
    }
}
