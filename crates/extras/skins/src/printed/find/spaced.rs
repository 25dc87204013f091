//! Rows with no walls, in which every square has a sign: `. X .`, `┼─●─┼`.

use std::collections::BTreeSet;
use std::ops::Range;

use super::columns::{Columns, Square};
use crate::printed::glyph::{is_blank, is_level};
use crate::printed::line::{Column, Line};
use crate::printed::sign::Sign;

/// Two signs are evenly spaced wherever they are.
const FEWEST_SQUARES: usize = 3;

/// Where the squares of `line` may be, if it is a row.
pub(super) fn guesses(line: &Line) -> BTreeSet<Columns> {
    let signs = Sign::all(line);
    // A dash is an empty square in `X - O`, and joins two in `+ - + - +`.
    let undashed = signs.iter().filter(|sign| !is_level(&sign.text));
    let mut guesses = BTreeSet::new();
    for chosen in [Vec::from_iter(&signs), Vec::from_iter(undashed)] {
        // Numbers of one digit and of two line up at one end or the other.
        let ends: [fn(&&Sign) -> Column; 2] = [|it| it.columns.start, |it| it.columns.end - 1];
        for end in ends {
            for chain in chains(&Vec::from_iter(chosen.iter().map(end))) {
                // The signs at the ends may be labels.
                let trims = [(0, 0), (1, 0), (0, -1), (1, -1)];
                guesses.extend(trims.map(|(left, more)| chain.resized(left, more)));
            }
        }
    }
    guesses.retain(|it| it.count >= FEWEST_SQUARES && read(it, line, &signs).is_some());
    guesses
}

/// The runs of `places` that are evenly spaced.
fn chains(places: &[Column]) -> Vec<Columns> {
    let strides: Vec<Range<Column>> = places.windows(2).map(|it| it[0]..it[1]).collect();
    let runs = strides.chunk_by(|one, next| one.len() == next.len());
    runs.map(|run| Columns {
        start: run[0].start,
        step: run[0].end - run[0].start,
        count: run.len() + 1,
        wall: None,
        width: 1,
    })
    .collect()
}

/// The squares of `line`, if it has a sign on each, and they are all joined alike.
pub(super) fn read(columns: &Columns, line: &Line, signs: &[Sign]) -> Option<Vec<Square>> {
    let sign_of = |x| {
        let column = columns.area(x).start;
        let sign = signs.get(signs.partition_point(|it| it.columns.end <= column))?;
        (sign.columns.contains(&column) && !sign.is_a_word()).then_some(sign)
    };
    let row: Vec<&Sign> = columns.all().map(sign_of).collect::<Option<_>>()?;
    let mut joints = BTreeSet::new();
    for pair in row.windows(2) {
        if pair[0].columns.end >= pair[1].columns.start {
            return None;
        }
        let between = pair[0].whole.end..pair[1].whole.start;
        let glyphs = between.map(|column| line.over(column));
        joints.insert(BTreeSet::from_iter(glyphs.filter(|it| !is_blank(it))));
    }
    let is_joint = |glyph: &&str| is_level(glyph) || *glyph == ",";
    let is_even = joints.len() == 1 && joints.iter().flatten().all(is_joint);
    is_even.then(|| row.into_iter().cloned().map(Square::Sign).collect())
}
