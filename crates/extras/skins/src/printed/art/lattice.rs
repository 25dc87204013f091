//! Finding squares by what repeats between them, whatever is drawn in them.
//!
//! Lines that are alike, a step apart, may be the rules between rows. Columns that are alike may
//! be the walls. What then differs from square to square is the marks.

use crate::drawing::axis::{Axis, Span, is_flush, union};
use crate::drawing::glyph::Glyph;
use crate::drawing::line::Line;

/// More columns than lie from one square to the next, and lines. With so many blanks put round
/// the picture, no square is off the page.
pub(super) const MARGIN: usize = 32;
const TALLEST: usize = 16;

/// Labels and a frame may reach so many columns past the squares.
const BORDER: usize = 8;
const MAX_GUESSES: usize = 3000;
const SHAPES: [(usize, usize); 5] = [(7, 6), (6, 6), (5, 5), (4, 4), (3, 3)];

/// Where the slots lie: across, and down.
pub(super) type Grid = (Axis, Axis);

/// Each way to cut `page` up. The most squares come first, and then the smallest slots.
pub(super) fn grids(page: &[Line]) -> impl Iterator<Item = Grid> {
    SHAPES.into_iter().flat_map(|(across, down)| {
        let mut guesses = Vec::new();
        let is_drawn = |it: &Axis| MARGIN < it.start && it.span().end < page.len() - MARGIN;
        let rules = gutters(page, 3..TALLEST, down);
        for rules in rules.filter(is_drawn).take(MAX_GUESSES / 10) {
            let inner = &page[rules.span()];
            let inked = inner.iter().filter(|it| !it.is_blank()).map(Line::extent);
            let inked = inked.reduce(union).unwrap_or(0..0);
            let column = |x| Vec::from_iter(inner.iter().map(|line| line.at(x)));
            let columns = Vec::from_iter((0..inked.end + MARGIN).map(column));
            let is_whole =
                |it: &Axis| MARGIN < it.start && is_flush(&it.span(), &inked, it.step + BORDER);
            let walls = gutters(&columns, rules.step..MARGIN.min(5 * rules.step), across);

            guesses.extend(walls.filter(is_whole).map(|walls| (walls, rules)));
        }
        let guesses = guesses.into_iter().take(MAX_GUESSES);
        let mut grids = Vec::from_iter(guesses.filter_map(|it| between(it, page)));
        grids.sort_by_key(|(across, down)| across.size * down.size);
        grids.dedup();
        grids
    })
}

/// Each even choice of `items` that are alike, and could part so many `squares`.
fn gutters<T: PartialEq>(items: &[T], steps: Span, squares: usize) -> impl Iterator<Item = Axis> {
    let all = steps.flat_map(move |step| {
        let starts = step..items.len().saturating_sub((squares - 1) * step);
        starts.map(move |start| Axis::new(start..start + 1, step, squares - 1))
    });
    all.filter(|it| {
        let (first, between) = (&items[it.start], &items[it.span()]);
        it.slots().all(|at| items[at.start] == *first) && between.iter().any(|it| it != first)
    })
}

/// The slots in the squares that these walls and rules part, if all else repeats.
fn between((walls, rules): Grid, page: &[Line]) -> Option<Grid> {
    let across = squares(walls, rules, &|x, y| page[y].at(x))?;
    let down = squares(rules, walls, &|y, x| page[y].at(x))?;
    // Each spot is compared with the same spot of the second square, which has others all round it.
    let first = |axis: Axis, at: usize| axis.start + (at - axis.start) % axis.step;
    let is_inside = |x: usize, y: usize| x < across.first().end && y < down.first().end;
    let spots = down.span().flat_map(|y| across.span().map(move |x| (x, y)));
    let spots = spots.map(|(x, y)| (page[y].at(x), first(across, x), first(down, y)));
    let spots = spots.filter(|&(glyph, x, y)| is_inside(x, y) || !glyph.is_blank());
    let differing = spots.filter(|&(it, x, y)| it != page[y + down.step].at(x + across.step));
    let mut differing = differing.map(|(_, x, y)| (x..x + 1, y..y + 1));
    let corner = differing.clone().next()?;
    let (columns, mut lines) = differing.try_fold(corner, |all, (x, y)| {
        is_inside(x.start, y.start).then(|| (union(all.0, x), union(all.1, y)))
    })?;
    // A rule or a wall that runs through a slot too shows that the real squares are smaller.
    let column = |x| Line::of(rules.span().map(|y| page[y].at(x).clone()).collect());
    let (rule, wall) = (&page[rules.start], &column(walls.start));
    let has_rule = lines.clone().any(|y| page[y + down.step] == *rule);
    let has_wall = columns.clone().any(|x| column(x + across.step) == *wall);
    if (has_rule && !rule.is_blank()) || (has_wall && !wall.is_blank()) {
        return None;
    }
    // Art is centred in its slot. One more line keeps art that sat low from rising.
    let is_bare = |x: Span, y: usize| Line::of(page[y].copy(x)).is_blank();
    let sits_low =
        |x: Span, y| is_bare(x.clone(), lines.start + y) && !is_bare(x, lines.end - 1 + y);
    let wholes = down.span().map(|y| page[y].whole(columns.clone()));
    let across = Axis::new(wholes.reduce(union)?, across.step, across.count);
    let mut rows = (0..down.count).map(|y| y * down.step);
    let has_room = lines.len() + 1 < down.step && is_bare(across.first(), lines.end);
    lines.end += usize::from(has_room && rows.any(|y| across.slots().any(|x| sits_low(x, y))));
    Some((across, Axis::new(lines, down.step, down.count)))
}

/// What lies between `gutters`, which may be thick. They are measured through the middle of
/// each square that the `other` ones make.
fn squares<'a>(gutters: Axis, other: Axis, at: &dyn Fn(usize, usize) -> &'a Glyph) -> Option<Axis> {
    let (start, step, middle) = (gutters.start, gutters.step, other.start - other.step / 2);
    let middles = || (0..=other.count).map(|index| middle + index * other.step);
    let is_even = |&along: &usize| {
        let mut copies = (0..gutters.count).map(|index| along + index * step);
        copies.all(|copy| middles().all(|it| at(copy, it) == at(along, middle)))
    };
    let before = (start - step / 2..start).rev().take_while(is_even);
    let band = before.chain((start..start + step / 2).take_while(is_even));
    let inked = band.filter(|&it| !at(it, middle).is_blank());
    let first = inked.clone().min().unwrap_or(start);
    let last = inked.max().unwrap_or(start);
    is_even(&start).then(|| Axis::new(last + 1 - step..first, step, gutters.count + 1))
}
