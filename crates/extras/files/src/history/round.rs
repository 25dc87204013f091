//! The line of one finished round.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::io::{self, BufRead};
use std::num::ParseIntError;
use std::str::FromStr;

use board::{Board, Rules};
use chrono::NaiveDate;
use game::{Ending, Match, Seat, Step, Table};
use seats::{Kind, Level};
use square::{Mark, Place};

use crate::MatchExt;
use crate::history::reader::{Entry, for_each_entry};
use crate::history::{Unread, line};

const KIND: &str = "round";

/// Stands for no winner, and for an empty list.
const NONE: &str = "-";

/// Tells one round from every other. A later line with the same one replaces the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundId(pub u64);

impl fmt::Display for RoundId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for RoundId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<RoundId, ParseIntError> {
        u64::from_str_radix(text, 16).map(RoundId)
    }
}

/// In format 2, this and a level follow the kind `auto`.
const AT: char = '@';

/// In the place of the ending, this is followed by the cause.
const FORFEIT: &str = "forfeit: ";

/// The line for the round of `played`; `None` unless it has ended.
pub fn round_line(id: RoundId, date: NaiveDate, played: &Match) -> Option<String> {
    let board = played.board();
    let number = |mark: Mark| (mark.seat() + 1).to_string();
    let ending = match (played.round().ending()?, board.outcome()) {
        (Ending::Resigned(_), _) => "resign".to_owned(),
        (Ending::Forfeited(_, cause), _) => format!("{FORFEIT}{cause}"),
        (_, None) => "draw".to_owned(),
        (_, Some(_)) => "board".to_owned(),
    };
    let set_up = board.set_up_marks().iter();
    let mut fields = vec![
        id.to_string(),
        date.to_string(),
        line::write_rules(board.rules()),
        played.round().winner().map_or(NONE.to_owned(), number),
        ending,
        number(board.starter()),
        list(set_up.map(|(place, mark)| format!("{place}={}", number(*mark)))),
        list(board.moves().iter().map(Place::to_string)),
    ];
    for seat in played.table().seats() {
        let kind = match Kind::of(seat)? {
            Kind::Auto(level) => format!("{}{AT}{}", Kind::AUTO, level.number()),
            other => other.to_string(),
        };
        let [marker, name] = [seat.marker.to_string(), seat.name.to_string()];
        fields.extend([kind, line::write_text(&marker), line::write_text(&name)]);
    }
    Some(line::write(KIND, &fields))
}

fn list(items: impl Iterator<Item = String>) -> String {
    let items: Vec<String> = items.collect();
    if items.is_empty() {
        NONE.to_owned()
    } else {
        items.join(" ")
    }
}

/// The rules of the line before. Most lines repeat them, and they are slow to read.
#[derive(Default)]
pub(crate) struct LastRules(Option<([String; 3], Rules)>);

impl LastRules {
    fn read(&mut self, words: [&str; 3], seats: usize) -> Option<Rules> {
        match &self.0 {
            Some((last, rules)) if *last == words && rules.seats() == seats => Some(*rules),
            _ => {
                let [size, win, variant] = words;
                let rules = line::read_rules(size, win, variant, seats)?;
                self.0 = Some((words.map(str::to_owned), rules));
                Some(rules)
            }
        }
    }
}

/// A round's line, cut into fields. Most are read only when they are wanted.
pub(crate) struct Fields<'a> {
    line: &'a str,
    pub id: RoundId,
    date: &'a str,
    pub rules: Rules,
    pub winner: Option<Mark>,
    ending: &'a str,
    starter: Mark,
    set_up: &'a str,
    moves: &'a str,
    /// The kind, marker and name of each.
    pub seats: Vec<[&'a str; 3]>,
    /// What any `auto` played at. Format 1 does not say.
    pub auto_level: Option<Level>,
}

impl<'a> Fields<'a> {
    pub(crate) fn of(text: &'a str, last_rules: &mut LastRules) -> Option<Fields<'a>> {
        let fields: Vec<&str> = line::fields(KIND, text)?.split('\t').collect();
        let (
            &[
                id,
                date,
                size,
                win,
                variant,
                winner,
                ending,
                starter,
                set_up,
                moves,
            ],
            seats,
        ) = fields.split_first_chunk()?;
        let (seats, []) = seats.as_chunks() else {
            return None;
        };
        let rules = last_rules.read([size, win, variant], seats.len())?;
        let (mut seats, mut auto_level) = (seats.to_vec(), None);
        for [kind, _, _] in &mut seats {
            if let Some((auto, level)) = kind.split_once(AT) {
                (*kind, auto_level) = (auto, Some(level.parse().ok()?));
            }
        }
        Some(Fields {
            auto_level,
            line: text,
            id: id.parse().ok()?,
            date,
            rules,
            winner: if winner == NONE {
                None
            } else {
                Some(seat(winner, rules)?)
            },
            ending,
            starter: seat(starter, rules)?,
            set_up,
            moves,
            seats,
        })
    }
}

fn seat(number: &str, rules: Rules) -> Option<Mark> {
    rules
        .marks()
        .nth(number.parse::<usize>().ok()?.checked_sub(1)?)
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(' ').filter(|item| *item != NONE)
}

/// A finished round. It keeps only its line, as there may be very many.
#[derive(Clone, Debug)]
pub struct KeptRound(Box<str>);

/// The rounds in `file`, newest first.
pub fn rounds(file: &mut dyn BufRead) -> io::Result<(Vec<KeptRound>, Option<Unread>)> {
    let mut rounds = Vec::new();
    let mut places = HashMap::new();
    let unread = for_each_entry(file, &mut |entry, _| {
        if let Entry::Round(fields) = entry {
            if let Some(replaced) = places.insert(fields.id, rounds.len()) {
                rounds[replaced] = None;
            }
            rounds.push(Some(KeptRound(fields.line.into())));
        }
    })?;
    Ok((rounds.into_iter().rev().flatten().collect(), unread))
}

impl KeptRound {
    /// The local day on which it ended, like `2026-12-26`.
    pub fn date(&self) -> &str {
        self.fields().date
    }

    /// What it was played under.
    pub fn rules(&self) -> Rules {
        self.fields().rules
    }

    /// The name of each seat, in order.
    pub fn names(&self) -> Vec<&str> {
        self.fields()
            .seats
            .iter()
            .map(|[_, _, name]| line::read_text(name))
            .collect()
    }

    /// The kind of each seat, as `--player` names it.
    pub fn kinds(&self) -> Vec<&str> {
        self.fields()
            .seats
            .iter()
            .map(|[kind, _, _]| *kind)
            .collect()
    }

    /// Who won.
    pub fn winner(&self) -> Option<Mark> {
        self.fields().winner
    }

    /// The names of its moves.
    pub fn moves(&self) -> Vec<&str> {
        items(self.fields().moves).collect()
    }

    /// The round played out again; `None` if its line has been edited into no game.
    pub fn replay(&self) -> Option<Match> {
        let fields = self.fields();
        let mut seats = Vec::new();
        for [kind, marker, name] in &fields.seats {
            let (marker, name) = (line::read_text(marker), line::read_text(name));
            let mut seat = Seat::new(kind.parse::<Kind>().ok()?.player(), marker.parse().ok()?);
            seat.name = name.parse().ok()?;
            seats.push(seat);
        }
        let mut marks = BTreeMap::new();
        for item in items(fields.set_up) {
            let (place, number) = item.split_once('=')?;
            marks.insert(place.parse().ok()?, seat(number, fields.rules)?);
        }
        let board = if marks.is_empty() {
            Board::started_by(fields.rules, fields.starter)
        } else {
            Board::set_up(fields.rules, marks, fields.starter).ok()?
        };

        let mut played = Match::from_position(board, Table::new(seats).ok()?).ok()?;
        for name in items(fields.moves) {
            played.apply(Step::Move(name.parse().ok()?)).ok()?;
        }
        match fields.ending {
            "resign" => played.apply(Step::Resign).ok()?,
            "draw" => played.replay(Step::Draw).ok()?,
            other => {
                if let Some(cause) = other.strip_prefix(FORFEIT) {
                    played.apply(Step::Forfeit(text::printable(cause))).ok()?;
                }
            }
        }
        Some(played)
    }

    fn fields(&self) -> Fields<'_> {
        Fields::of(&self.0, &mut LastRules::default()).expect("only a line that reads is kept")
    }
}
