//! Finding the squares of a printed board.
//!
//! Each line suggests some [`Columns`]: between its walls, or on its signs. For
//! each of those, every even choice of lines is a [`Reading`]. `checks` throws
//! out the readings that leave something unexplained, and the shape of the
//! board decides among the rest.

mod checks;
mod columns;
mod reading;
mod spaced;
mod tight;
mod walled;

use std::collections::{BTreeMap, BTreeSet};

use crate::printed::found::Found;
use crate::printed::line::Line;
use crate::printed::sign::Sign;
use columns::Columns;
use reading::{Reading, Table};

/// The search must end soon on any text.
const MAX_GUESSES: usize = 300;

/// How usual a board of some size is, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Unusual,
    Square,
    /// Seven by six, which is often a line or a column away from a square.
    Rack,
}

/// `lines` with an `@` in each square, if there is just one way to do that.
pub(crate) fn put_in_slots(lines: &[Line]) -> Option<Found> {
    only_reading(lines).or_else(|| {
        // A wall of `#` may be taken for a part of a picture, so the grid is read by itself.
        let grid = walled::tallest_doubtful_wall(lines)?;
        let mut found = only_reading(&lines[grid.clone()])?;
        found.lines = [&lines[..grid.start], &found.lines, &lines[grid.end..]].concat();
        Some(found)
    })
}

fn only_reading(lines: &[Line]) -> Option<Found> {
    // A ruled grid could also be read as a Go board, so walls are tried first.
    let mut found = best_readings(lines, walled::guesses);
    if found.is_empty() {
        let either = |line: &Line| &spaced::guesses(line) | &walled::doubtful_guesses(line);
        found = best_readings(lines, either);
    }
    if found.is_empty() {
        found = best_readings(&tight::spread(lines)?, spaced::guesses);
    }
    let only = found.pop()?;
    let is_alone = found.iter().all(|other| other.lines == only.lines);
    is_alone.then_some(only)
}

/// What the sound readings of the most usual shape make of `lines`.
fn best_readings(lines: &[Line], guesses: fn(&Line) -> BTreeSet<Columns>) -> Vec<Found> {
    let mut votes: BTreeMap<Columns, usize> = BTreeMap::new();
    for columns in lines.iter().flat_map(guesses) {
        *votes.entry(columns).or_default() += 1;
    }
    // A board has two rows at least.
    votes.retain(|_, lines| *lines >= 2);
    if votes.len() > MAX_GUESSES {
        return Vec::new();
    }
    let signs: Vec<Vec<Sign>> = lines.iter().map(Sign::all).collect();
    let mut found: BTreeMap<Shape, Vec<Found>> = BTreeMap::new();
    for columns in votes.into_keys() {
        let table = Table::new(lines, &signs, columns);
        for reading in table.readings().filter(Reading::is_sound) {
            let shape = match (table.columns.count, reading.rows.len()) {
                (7, 6) => Shape::Rack,
                (columns @ 3.., rows) if columns == rows => Shape::Square,
                _ => Shape::Unusual,
            };
            let one = Found::of(reading.with_slots(), reading.is_renumbered());
            found.entry(shape).or_default().push(one);
        }
    }
    found.pop_last().map_or(Vec::new(), |(_, best)| best)
}
