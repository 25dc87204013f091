//! PlayOK's records: the tags of PGN, and then the moves, with rows counted from the bottom.
//!
//! ```text
//! [Black "Ann"]
//! [White "Bo"]
//! [Result "0-1"]
//! [GameType "61,15"]
//!
//! 1. h8 i9 2. j9 white 3. -- g7 0-1
//! ```
//!
//! The tag `Black` names whoever put down the opening, and `1-0` says that this player won.
//! `black` or `white` is a choice of side under swap2, and `--` is a turn with no stone.

use board::Size;
use square::{Mark, Place};
use text::excerpt;
use variants::Known;

use super::rule::Named;
use super::score_sheet::{ScoreSheet, WrittenMove};
use super::{Verdict, trim_start};
use crate::saved::LineError;

const GAME_TYPE: &str = "GameType";
const FIVE_IN_A_ROW: &str = "61";
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// The stones of swap2's first offer. After that many it is the rival who chooses.
const FIRST_OFFER: usize = 3;

/// A line, with where it starts.
type Line<'a> = (usize, &'a str);

pub(super) fn is_playok(file: &str) -> bool {
    let mut tags = trim_start(file).lines().map_while(tag);
    tags.any(|(name, _)| name == GAME_TYPE)
}

/// Game `number`, if there is one, and how many games there are.
pub(super) fn read(file: &str, number: usize) -> Result<(Option<ScoreSheet>, usize), LineError> {
    let (mut games, mut is_in_tags, mut wanted) = (0, false, Vec::new());
    let mut offset = file.len() - trim_start(file).len();
    for line in file[offset..].split_inclusive('\n') {
        if !line.trim().is_empty() {
            let was_in_tags = std::mem::replace(&mut is_in_tags, tag(line).is_some());
            games += usize::from(is_in_tags && !was_in_tags);
            wanted.extend((games == number).then_some((offset, line)));
        }
        offset += line.len();
    }
    let sheet = (!wanted.is_empty()).then(|| score_sheet(file, &wanted));
    Ok((sheet.transpose()?, games))
}

fn score_sheet(file: &str, lines: &[Line]) -> Result<ScoreSheet, LineError> {
    let tags = || lines.iter().map_while(|(_, line)| tag(line));
    let value = |wanted| {
        tags()
            .find(|(name, _)| *name == wanted)
            .map_or("", |(_, value)| value)
    };
    let start = lines[0].0;
    let mut game_type = value(GAME_TYPE).split(',');
    let size = game_type
        .next()
        .filter(|it| *it == FIVE_IN_A_ROW)
        .and(game_type.next());
    let Some(size) = size.and_then(|side| side.parse::<Size>().ok()) else {
        let cause = "this is a record of some other game: five in a row has GameType \"61,15\"";
        return Err(LineError::at(file, start, cause));
    };

    let mut sheet = ScoreSheet::new(size, start);
    sheet.rule = Named::Rule(Known::Exact);
    let mut is_opener_black = true;
    for &(offset, line) in &lines[tags().count()..] {
        for word in line.split_whitespace().filter(|word| !is_passed_over(word)) {
            let made = sheet.moves.len();
            if let "black" | "white" = word {
                is_opener_black = (word == "black") == (made > FIRST_OFFER);
                continue;
            }
            let named = word
                .parse::<Place>()
                .ok()
                .filter(|place| size.contains(*place));
            let Some(named) = named.filter(|_| made < size.area()) else {
                let cause = format!(
                    "move {}: {} is not a free square of {size}",
                    made + 1,
                    excerpt(word)
                );
                return Err(LineError::at(file, offset, cause));
            };
            let place = Some(Place::new(named.x, size.height() - 1 - named.y));
            sheet.moves.push(WrittenMove {
                place,
                mark: None,
                offset,
            });
        }
    }

    let (opener, rival) = match is_opener_black {
        true => (Mark::FIRST, Mark::SECOND),
        false => (Mark::SECOND, Mark::FIRST),
    };
    sheet.name(opener, value("Black"));
    sheet.name(rival, value("White"));
    sheet.verdict = match value("Result") {
        "1-0" => Some(Verdict::Won(opener)),
        "0-1" => Some(Verdict::Won(rival)),
        other => Verdict::from_sgf(other),
    };
    Ok(sheet)
}

/// The name and the value of `[Name "value"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    line.trim()
        .strip_prefix('[')?
        .strip_suffix("\"]")?
        .split_once(" \"")
}

/// A turn's number, a turn with no stone, or the result.
fn is_passed_over(word: &str) -> bool {
    let is_number = word
        .strip_suffix('.')
        .is_some_and(|it| it.parse::<u32>().is_ok());
    is_number || word == "--" || RESULTS.contains(&word)
}
