//! The marks of `--position "X.O/.X./..O"`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use board::Size;
use game::Table;
use square::{Mark, Place};
use variants::MovesBy;

use files::foreign::picture;

/// Marks on a grid, which no rules have looked at yet.
pub struct Diagram {
    pub size: Size,
    pub marks: BTreeMap<Place, Mark>,
}

impl Diagram {
    /// Reads rows that are drawn with the markers of `table`.
    pub fn read(text: &str, table: &Table, moves_by: MovesBy) -> Result<Diagram> {
        let markers = markers(table);
        let rows = picture::rows(text, &markers, moves_by);

        let mut marks = BTreeMap::new();
        let (mut width, mut height) = (0, 0);
        for (y, row) in rows.iter().enumerate() {
            let squares = read_row(row, &markers).with_context(|| format!("row {}", y + 1))?;
            ensure!(
                y == 0 || squares.len() == width,
                "the rows must be equally long, but row 1 has {width} squares and row {} has {}",
                y + 1,
                squares.len()
            );
            (width, height) = (squares.len(), y + 1);
            for (x, square) in squares.into_iter().enumerate() {
                marks.extend(square.map(|mark| (Place::new(x, y), mark)));
            }
        }
        ensure!(height > 0, "give the rows from the top, like X.O/.X./..O");
        let size = Size::new(width, height)?;
        Ok(Diagram { size, marks })
    }

    /// What to say of one row that could be a square board with its row ends left out.
    pub fn doubt(&self) -> Option<String> {
        let is_doubtful = self.size.height() == 1 && [9, 16].contains(&self.size.width());
        is_doubtful.then(|| {
            format!(
                "--position has one row, so the board is {}; rows end at /, as in X.O/.X./..O",
                self.size
            )
        })
    }

    /// The first seat of `table` with the fewest marks.
    pub fn usual_turn(&self, table: &Table) -> Mark {
        let count = |seat: &Mark| self.marks.values().filter(|mark| *mark == seat).count();
        let seats = (0..table.seats().len()).map(Mark::of_seat);
        seats.min_by_key(count).unwrap_or(Mark::FIRST)
    }
}

/// The seat whose marker is `text`.
pub fn seat_marked(text: &str, table: &Table) -> Result<Mark> {
    let markers = markers(table);
    match first_marker(text.trim(), &markers) {
        Some((mark, "")) => Ok(mark),
        _ => bail!(
            "{text} is nobody's marker: give one of {}",
            markers.join(", ")
        ),
    }
}

fn markers(table: &Table) -> Vec<String> {
    table.markers().iter().map(ToString::to_string).collect()
}

fn read_row(row: &str, markers: &[String]) -> Result<Vec<Option<Mark>>> {
    let mut squares = Vec::new();
    let mut rest = row.trim_start();
    while let Some(next) = rest.chars().next() {
        if let Some(after) = rest.strip_prefix('.') {
            squares.push(None);
            rest = after;
        } else if let Some((mark, after)) = first_marker(rest, markers) {
            squares.push(Some(mark));
            rest = after;
        } else if next.is_ascii_digit() {
            bail!("a number stands for an empty square only if it is that square's own");
        } else {
            let markers = markers.join(", ");
            bail!(
                "{next} is nobody's marker: a square is one of {markers}, or a dot if it is empty"
            );
        }
        rest = rest.trim_start();
    }
    Ok(squares)
}

/// The seat whose marker starts `text`, and the text after it.
fn first_marker<'a>(text: &'a str, markers: &[String]) -> Option<(Mark, &'a str)> {
    let fits = |(_, marker): &(usize, &String)| {
        let start = text.get(..marker.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(marker))
    };
    // One emoji may begin as another does, and both x and X may be seated.
    let closeness = |(_, marker): &(usize, &String)| (marker.len(), text.starts_with(*marker));
    let (seat, marker) = markers
        .iter()
        .enumerate()
        .filter(fits)
        .max_by_key(closeness)?;
    Some((Mark::of_seat(seat), &text[marker.len()..]))
}
