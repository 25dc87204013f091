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
    /// Reads rows that are drawn with the markers of `table`. With no row ends, they are
    /// those of the first of `sizes` that has so many squares, or else of a square.
    pub fn read(
        text: &str,
        table: &Table,
        moves_by: MovesBy,
        mut sizes: impl Iterator<Item = Size>,
    ) -> Result<Diagram> {
        let markers = markers(table);
        let rows = picture::rows(text, &markers, moves_by);
        ensure!(
            !rows.is_empty(),
            "give the rows from the top, like X.O/.X./..O"
        );

        let (mut squares, mut width) = (Vec::new(), 0);
        for (row, number) in rows.iter().zip(1..) {
            let row = read_row(row, &markers).with_context(|| format!("row {number}"))?;
            ensure!(
                number == 1 || row.len() == width,
                "the rows must be equally long, but row 1 has {width} squares and row {number} has {}",
                row.len()
            );
            width = row.len();
            squares.extend(row);
        }
        let area = squares.len();
        let size = match sizes.find(|size| size.area() == area) {
            _ if rows.len() > 1 || text.trim().ends_with('/') => Size::new(width, rows.len())?,
            Some(size) => size,
            None if area.isqrt().pow(2) == area => Size::new(area.isqrt(), area.isqrt())?,
            None => Size::new(area, 1)?,
        };
        let marks = size.places().zip(squares);
        let marks = marks
            .filter_map(|(place, mark)| Some((place, mark?)))
            .collect();
        Ok(Diagram { size, marks })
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
