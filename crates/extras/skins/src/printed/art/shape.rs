//! Telling a drawn X from a drawn O.

use crate::drawing::Art;

/// What some art looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Cross,
    Ring,
}

impl Shape {
    /// A cross has a waist, and a ring has a hole. Failing that, its letters may tell.
    pub(super) fn of(art: &Art) -> Option<Shape> {
        let rows = Vec::from_iter(art.lines.iter().map(|it| Vec::from_iter(it.trim().chars())));
        let widest = |rows: &[Vec<char>]| rows.iter().map(Vec::len).max().unwrap_or(0);
        let is_waist = |y: usize| rows[y].len() < widest(&rows[..y]).min(widest(&rows[y + 1..]));
        let has_hole = |y: usize| rows[y].contains(&' ') && rows[y].len() == widest(&rows);
        let begins = |y: usize, with: &str| rows[y].first().is_some_and(|it| with.contains(*it));
        let is_all = |letters: &str| rows.iter().flatten().all(|it| letters.contains(*it));
        let (inner, last) = (1..rows.len() - 1, rows.len() - 1);
        if inner.clone().any(is_waist) || (begins(0, "\\╲▀▚") && begins(last, "/╱▄▞")) {
            Some(Shape::Cross)
        } else if inner.clone().any(has_hole) || begins(0, "/╱╭┌╔┏(") || is_all("Oo0 ") {
            Some(Shape::Ring)
        } else {
            is_all("Xx ").then_some(Shape::Cross)
        }
    }
}
