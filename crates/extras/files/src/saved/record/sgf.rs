//! SGF: `(;SZ[15];B[hh];W[ig](;B[ii])(;B[gg]))`.

use std::collections::BTreeMap;

use board::Size;
use square::Mark;

use super::score_sheet::{ScoreSheet, WrittenMove};
use super::sgf_entry::{Entry, Property};
use super::sgf_main_line::{self, MAX_VALUES};
use super::{Caveat, Verdict};
use crate::saved::LineError;

/// With no `SZ`, the first of these that holds the game. The standard says 19 for
/// Go, but programs for five in a row write Go's `GM[1]` and mean 15.
const USUAL_SIDES: [&str; 2] = ["15", "19"];

/// Game `number`, which is empty if there is none, and how many games there are.
pub(super) fn read(
    file: &str,
    start: usize,
    number: usize,
) -> Result<(ScoreSheet, usize), LineError> {
    let (main_line, games) = sgf_main_line::read(file, start, number)?;
    let find = |is_wanted: fn(&Entry) -> bool| main_line.iter().find(|entry| is_wanted(entry));
    let says_go =
        find(|entry| matches!(entry.property, Property::Game) && entry.value == "1").is_some();

    // The size is wanted first, wherever it stands.
    let mut sheet = match find(|entry| matches!(entry.property, Property::Size)) {
        Some(given) => score_sheet(given.size()?, given.offset, &main_line)?,
        None => with_no_size(start, &main_line, says_go)?,
    };
    if says_go
        && find(|entry| {
            matches!(entry.property, Property::Komi | Property::Rules) && !names_our_game(entry)
        })
        .is_some()
    {
        sheet.caveats.insert(0, Caveat::LooksLikeGo);
    }
    Ok((sheet, games))
}

/// Whether `entry` names rules of five in a row, and so is no sign of Go.
fn names_our_game(entry: &Entry) -> bool {
    let value = entry.value.to_lowercase();
    ["renju", "gomoku", "free"]
        .iter()
        .any(|name| value.contains(name))
}

fn with_no_size(start: usize, main_line: &[Entry], says_go: bool) -> Result<ScoreSheet, LineError> {
    let [usual, larger] = USUAL_SIDES.map(|side| side.parse::<Size>().expect("both are sizes"));
    let mut sheet =
        score_sheet(usual, start, main_line).or_else(|_| score_sheet(larger, start, main_line))?;
    if says_go || sheet.size != usual {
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
    let mut turns = BTreeMap::new();
    let mut squares_set_up = 0;

    for entry in main_line {
        match entry.property {
            // The standard says 4, but programs for five in a row also write Go's 1, and 5.
            Property::Game if !["1", "4", "5"].contains(&entry.value) => {
                return Err(entry.fault("is a record of some other game"));
            }
            Property::Game | Property::Size | Property::Komi => {}
            Property::Name(mark) => sheet.names.extend(entry.name().map(|name| (mark, name))),
            Property::Result => sheet.verdict = Verdict::from_sgf(entry.value),
            Property::Rules => sheet.caveats.extend(entry.other_rules()),
            Property::Turn => _ = turns.insert(sheet.moves.len(), entry.turn()?),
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
    sheet.starter = first_mover.or(turns.get(&0).copied()).unwrap_or(fewest);
    let is_due = |made: usize, mark: Mark| (sheet.starter.seat() + made) % 2 == mark.seat();
    let odd_one = turns.into_iter().find(|&(made, mark)| !is_due(made, mark));
    sheet
        .caveats
        .extend(odd_one.map(|(made, _)| Caveat::TurnIgnored(made)));
    Ok(sheet)
}
