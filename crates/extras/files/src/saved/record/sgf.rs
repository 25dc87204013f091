//! SGF: `(;SZ[15];B[hh];W[ig](;B[ii])(;B[gg]))`.

use board::Size;
use square::Mark;
use text::excerpt;

use super::rule::Named;
use super::score_sheet::{ScoreSheet, WrittenMove};
use super::sgf_entry::{Entry, Property, names_squares};
use super::sgf_main_line::{self, MAX_VALUES};
use super::{Caveat, RecordChoice, Verdict, sgf_go};
use crate::saved::LineError;

/// With no `SZ`, the first of these that holds the game. The standard says 19 for
/// Go, but programs for five in a row write Go's `GM[1]` and mean 15.
const USUAL_SIDES: [&str; 2] = ["15", "19"];

/// The game of `choice`, which is empty if there is none, and how many games there are.
pub(super) fn read(
    file: &str,
    start: usize,
    choice: RecordChoice,
) -> Result<(ScoreSheet, usize), LineError> {
    let (main_line, games) = sgf_main_line::read(file, start, choice.game.get())?;
    if choice.variant.is_none() {
        sgf_go::refuse_go(&main_line)?;
    }
    // The size is wanted first, wherever it stands.
    let given = main_line
        .iter()
        .find(|it| matches!(it.property, Property::Size));
    let sheet = match (given, choice.size) {
        (Some(given), _) => score_sheet(given.size()?, given.offset, &main_line)?,
        (None, Some(size)) => score_sheet(size, start, &main_line)?,
        (None, None) => with_no_size(start, &main_line)?,
    };
    Ok((sheet, games))
}

fn with_no_size(start: usize, main_line: &[Entry]) -> Result<ScoreSheet, LineError> {
    let [usual, larger] = USUAL_SIDES.map(|side| side.parse::<Size>().expect("both are sizes"));
    let mut sheet =
        score_sheet(usual, start, main_line).or_else(|_| score_sheet(larger, start, main_line))?;
    let says_go = |it: &Entry| matches!(it.property, Property::Game) && it.value == "1";
    if main_line.iter().any(says_go) || sheet.size != usual {
        sheet.caveats.insert(0, Caveat::SizeTaken(sheet.size));
    }
    Ok(sheet)
}

fn score_sheet(
    size: Size,
    size_offset: usize,
    main_line: &[Entry],
) -> Result<ScoreSheet, LineError> {
    let mut sheet = ScoreSheet::new(size, size_offset);
    // Whose turn each `PL` says it is, after how many moves.
    let mut turns = Vec::new();
    let mut squares_set_up = 0;

    for entry in main_line {
        match entry.property {
            // The standard says 4, but programs for five in a row also write Go's 1, and 5.
            Property::Game if !["1", "4", "5"].contains(&entry.value.as_ref()) => {
                return Err(entry.fault("is a record of some other game"));
            }
            Property::Unknown if names_squares(&entry.value, size) => {
                let name = excerpt(entry.name);
                return Err(entry.fault(format!(
                    "is in {name}, which may hold moves and is not known here; write them like ;B[hh];W[ig]"
                )));
            }
            Property::Game
            | Property::Size
            | Property::Komi
            | Property::Handicap
            | Property::Unknown => {}
            Property::Name(mark) => sheet.name(mark, &entry.value),
            Property::Result => sheet.verdict = Verdict::from_sgf(&entry.value),
            Property::Rules => sheet.rule = Named::in_sgf(&entry.value),
            Property::Turn => turns.push((sheet.moves.len(), entry.turn()?, entry)),
            Property::Move(mark) => sheet.moves.push(WrittenMove {
                place: entry.move_on(size, sheet.moves.len() + 1)?,
                mark: Some(mark),
                offset: entry.offset,
            }),
            Property::SetUp(_) if !sheet.moves.is_empty() => {
                return Err(entry.fault("is set up in mid-game, which no move can do"));
            }
            Property::SetUp(mark) => {
                for place in entry.squares(size)? {
                    match mark {
                        Some(mark) => sheet.set_up.insert(place, mark),
                        None => sheet.set_up.remove(&place),
                    };
                    squares_set_up += 1;
                }
                if squares_set_up > MAX_VALUES {
                    return Err(entry.fault("sets up more squares than any board has"));
                }
                sheet.set_up_offset = entry.offset;
            }
        }
    }

    let count = |mark: &Mark| sheet.set_up.values().filter(|&set| set == mark).count();
    let fewest = std::cmp::min_by_key(Mark::FIRST, Mark::SECOND, count);
    let first_mover = sheet.moves.first().and_then(|first| first.mark);
    let told = turns.first().filter(|(made, ..)| *made == 0);
    sheet.starter = first_mover
        .or(told.map(|(_, mark, _)| *mark))
        .unwrap_or(fewest);
    for (made, mark, entry) in turns {
        if (sheet.starter.seat() + made) % 2 != mark.seat() {
            let number = made + 1;
            let cause = format!("in PL goes against the order of turns, before move {number}");
            return Err(entry.fault(cause));
        }
    }
    Ok(sheet)
}
