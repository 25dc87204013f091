//! Boards whose marks are several lines of art.

mod lattice;
mod shape;

use square::Place;

use super::found::Found;
use super::line::Line;
use super::sign::{self, Sign};
use crate::drawing::axis::Axis;
use crate::drawing::glyph::Glyph;
use crate::drawing::{Art, read};
use lattice::{Grid, MARGIN};
use shape::Shape;

/// A sign, and its line.
type Placed = (usize, Sign);

/// X and O, and one more of each that was drawn a little differently.
const MAX_KINDS: usize = 4;

/// Why the big marks of a board are not enough to play with.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArtError {
    /// All its marks are of one kind. This is what it lacks, and a square where that could go.
    #[error("its big marks are all alike; draw {0} in another square, such as {1}")]
    Missing(&'static str, Place),
    /// These two squares hold its two kinds.
    #[error(
        "it is not certain which big mark is X; under the board, add the line X = {0} or X = {1}"
    )]
    Untold(Place, Place),
}

/// `lines` with slots in place of their art, if they have any.
pub(super) fn put_in_slots(mut lines: Vec<Line>) -> Option<Result<Found, ArtError>> {
    let told = lines.iter_mut().find_map(|line| {
        let text = line.text(line.extent()).replace(' ', "").to_lowercase();
        let place: Place = text.strip_prefix("x=")?.parse().ok()?;
        *line = Line::default();
        Some(place)
    });
    let (page, names) = page_of(&lines);
    let mut fault = None;
    for grid in lattice::grids(&page) {
        let marks = marks(&page, grid, told);
        match marks.and_then(|it| Some((it, redrawn(&lines, &names, grid)?))) {
            Some((Ok(marks), found)) => return Some(Ok(Found { marks, ..found })),
            Some((Err(lack), _)) => fault = fault.or(Some(lack)),
            None => {}
        }
    }
    fault.map(Err)
}

/// `lines` in a blank margin, without their words or the squares' names. Also those names.
fn page_of(lines: &[Line]) -> (Vec<Line>, Vec<Placed>) {
    let (mut page, mut names) = (vec![Line::default(); MARGIN], Vec::new());
    let signs = Vec::from_iter(lines.iter().map(Sign::all));
    // Art may be drawn in digits too, but those come again and again.
    let uses = |text: &str| signs.iter().flatten().filter(|it| it.text == text).count();
    for (y, mut line) in lines.iter().cloned().enumerate() {
        for sign in &signs[y] {
            let letters = sign.text.replace(['X', 'x', 'O', 'o'], "").len();
            if sign.is_a_name() && sign.text.len() <= 3 && uses(&sign.text) == 1 {
                line.write(sign.whole.clone(), " ");
                names.push((y, sign.clone()));
            } else if sign.text == "⬛" {
                line.write(sign.whole.clone(), " "); // Art in emoji is drawn on these.
            } else if sign.is_a_word() && !sign.is_a_name() && letters > 1 {
                let gap = (0..sign.columns.start).rfind(|&it| line.text(it - 1..it + 1) == "  ");
                line.write(gap.unwrap_or(0)..line.end(), " ");
            }
        }
        let margin = vec![Glyph::Blank; MARGIN];
        page.push(Line::of([&margin, line.glyphs()].concat()));
    }
    page.resize(page.len() + MARGIN, Line::default());
    (page, names)
}

/// The art of X and of O, if these slots hold big marks. One square may be `told` to have X.
fn marks(page: &[Line], grid: Grid, told: Option<Place>) -> Option<Result<Vec<Art>, ArtError>> {
    let ((across, down), mut free) = (grid, Place::new(1, 1));
    let art_at = |place: Place| {
        let lines = page.get(down.slot(place.y)).unwrap_or_default().iter();
        let lines = lines.map(|line| Line::of(line.copy(across.slot(place.x))));
        Art::trimmed(&Vec::from_iter(lines))
    };
    // A stray sign or two, or a piece of a wall, is none.
    let is_a_picture = |art: &Art| {
        let ink = art.lines.concat().replace(' ', "");
        ink.chars().count() >= 4 && !ink.trim_matches(['|', '│', '║', ':']).is_empty()
    };
    let mut kinds = Vec::<(Place, Art)>::new();
    for place in (0..down.count).flat_map(|y| (0..across.count).map(move |x| Place::new(x, y))) {
        match art_at(place) {
            art if art.lines.len() < 2 => free = place,
            art if !is_a_picture(&art) => return None,
            art if kinds.iter().all(|(_, it)| *it != art) => kinds.push((place, art)),
            _ => {}
        }
    }
    let shape = |(_, art): &(Place, Art)| match told.map(art_at) {
        Some(cross) if cross == *art => Some(Shape::Cross),
        Some(_) => Some(Shape::Ring),
        None => Shape::of(art),
    };
    let shapes = Vec::from_iter(kinds.iter().map(shape));
    let first = |shape| shapes.iter().position(|it| *it == Some(shape));
    let (cross, ring) = match (kinds.len(), first(Shape::Cross), first(Shape::Ring)) {
        (1, Some(_), _) => return Some(Err(ArtError::Missing("an O", free))),
        (1, _, Some(_)) => return Some(Err(ArtError::Missing("an X", free))),
        (1, None, None) => return Some(Err(ArtError::Missing("the other mark", free))),
        (2, Some(cross), None) if shapes.contains(&None) => (cross, 1 - cross),
        (2, None, Some(ring)) if shapes.contains(&None) => (1 - ring, ring),
        (..=MAX_KINDS, Some(cross), Some(ring)) if !shapes.contains(&None) => (cross, ring),
        (2, _, _) => return Some(Err(ArtError::Untold(kinds[0].0, kinds[1].0))),
        _ => return None,
    };
    Some(Ok(vec![kinds[cross].1.clone(), kinds[ring].1.clone()]))
}

/// `lines` with these slots, if that makes a drawing. The squares keep their names if all have one.
fn redrawn(lines: &[Line], names: &[Placed], (mut across, mut down): Grid) -> Option<Found> {
    across.start = across.start.checked_sub(MARGIN)?;
    down.start = down.start.checked_sub(MARGIN)?;
    // No square lies half outside what was drawn.
    let width = lines.iter().map(Line::width).max()?;
    let middle = |axis: Axis| axis.last().start + axis.size / 2;
    (middle(across) < width && middle(down) < lines.len()).then_some(())?;

    let (mut named, mut numbers) = (lines.to_vec(), Vec::new());
    named.resize(lines.len().max(down.span().end), Line::default());
    let mut unnamed = named.clone();
    let near = |axis: Axis, at: usize| (at + axis.gap() / 2).wrapping_sub(axis.start) / axis.step;
    for (line, name) in names {
        let (x, y) = (near(across, name.columns.start as usize), near(down, *line));
        if x < across.count && y < down.count {
            unnamed[*line].write(name.whole.clone(), " ");
            numbers.extend(name.text.parse().map(|it| (it, y * across.count + x + 1)));
        }
    }
    [named, unnamed].into_iter().find_map(|mut lines| {
        for y in down.slots().flatten() {
            let line = &mut lines[y];
            across.slots().for_each(|it| line.fill(it, &Glyph::Slot));
        }
        let drawing = read::picture(lines.clone(), 1).ok()?;
        // Of numbers that are kept as labels, the drawing itself can tell.
        let is_renumbered = drawing.counts_as_usual() && sign::are_renumbered(&numbers);
        ((drawing.across, drawing.down) == (across, down)).then(|| Found::of(lines, is_renumbered))
    })
}
