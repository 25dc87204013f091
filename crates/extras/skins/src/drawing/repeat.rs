//! Which part of a line, or of the list of lines, repeats.

use super::axis::{Axis, Span};
use super::glyph::Glyph;
use super::line::Line;

/// The most squares, or characters of a motif, after which a pattern may start again.
const MAX_SQUARES: usize = 4;
const LONGEST_MOTIF: usize = 8;

/// A head, a body that repeats, and a tail. Only the body changes in length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Repeat {
    body: Span,
    period: usize,
    /// The body is a motif like `o0o0`, which need not keep step with the slots.
    pub(crate) is_motif: bool,
}

impl Repeat {
    /// From one slot to the next, which is all that two slots can show.
    pub(crate) fn by_square(axis: Axis) -> Repeat {
        Repeat::new(axis.start..axis.last().start, axis.step)
    }

    fn new(body: Span, period: usize) -> Repeat {
        Repeat {
            body,
            period,
            is_motif: false,
        }
    }

    /// What to copy to position `at` when the tail has moved by `shift`. The
    /// body starts `phase` positions into its pattern.
    pub(crate) fn source(&self, at: usize, shift: isize, phase: usize) -> usize {
        if at >= self.body.end.saturating_add_signed(shift) {
            at.saturating_add_signed(-shift)
        } else if at < self.body.start {
            at
        } else {
            self.body.start + (at - self.body.start + phase) % self.period
        }
    }

    /// How long something of `length` becomes, without the blanks that follow it.
    pub(crate) fn length(&self, length: usize, shift: isize) -> usize {
        let tail = self.body.end.saturating_add_signed(shift);
        if length <= self.body.start {
            length.min(tail)
        } else {
            tail + length.saturating_sub(self.body.end)
        }
    }

    /// Whether neighbouring squares differ, as on a chessboard.
    pub(crate) fn alternates(&self, axis: Axis) -> bool {
        self.period > axis.step && !self.is_motif
    }
}

/// Something to find a [`Repeat`] in: the glyphs of a line, or a list of lines.
pub(crate) struct Sequence<'a, T> {
    items: &'a [T],
    /// What follows the items, for ever.
    blank: &'a T,
    axis: Axis,
    /// No body may reach past this.
    limit: usize,
}

impl<'a, T: PartialEq> Sequence<'a, T> {
    pub(crate) fn new(items: &'a [T], blank: &'a T, axis: Axis, limit: usize) -> Self {
        Sequence {
            items,
            blank,
            axis,
            limit,
        }
    }

    fn is_same(&self, one: usize, other: usize) -> bool {
        let item = |at| self.items.get(at).unwrap_or(self.blank);
        item(one) == item(other)
    }

    /// The first position in `range` that is unlike the one a `period` later.
    pub(crate) fn first_break(&self, range: Span, period: usize) -> Option<usize> {
        let end = range.end.saturating_sub(period).min(self.items.len());
        (range.start..end).find(|&at| !self.is_same(at, at + period))
    }

    /// Every square is alike.
    pub(crate) fn alike(&self) -> Option<Repeat> {
        let is_alike = self.first_break(self.axis.span(), self.axis.step).is_none();
        is_alike.then(|| Repeat::by_square(self.axis))
    }

    /// Every square is alike, but for the slots at the two ends.
    pub(crate) fn alike_inside(&self) -> Option<Repeat> {
        let inside = self.axis.first().end..self.axis.last().start;
        let is_alike = self.first_break(inside.clone(), self.axis.step).is_none();
        is_alike.then(|| Repeat::new(inside, self.axis.step))
    }

    /// The squares take turns.
    pub(crate) fn alike_in_turn(&self) -> Option<Repeat> {
        let most = (self.axis.count / 2).clamp(2, MAX_SQUARES);
        (2..=most).find_map(|squares| self.with_period(squares * self.axis.step))
    }

    /// The body is made as long as it can be, so that the first and last
    /// squares take their turn whole, with whatever is drawn round their slots.
    fn with_period(&self, period: usize) -> Option<Repeat> {
        let mut body = self.axis.span();
        if self.first_break(body.clone(), period).is_some() {
            return None;
        }
        while body.start > 0 && self.is_same(body.start - 1, body.start - 1 + period) {
            body.start -= 1;
        }
        while body.end < self.limit && self.is_same(body.end, body.end - period) {
            body.end += 1;
        }
        Some(Repeat::new(body, period))
    }
}

impl<'a> Sequence<'a, Glyph> {
    pub(crate) fn of_line(line: &'a Line, across: Axis, width: usize) -> Self {
        Sequence::new(line.glyphs(), &Glyph::Blank, across, width)
    }

    /// A short motif runs from end to end, whatever the slots do.
    pub(crate) fn motif(&self) -> Option<Repeat> {
        let span = self.axis.span();
        let longest = LONGEST_MOTIF.min(span.len() / 2);
        let period = (1..=longest).find(|&it| self.first_break(span.clone(), it).is_none())?;
        let mut motif = self.items.iter().skip(span.start).take(period);
        // A bar belongs to the grid, and so does a motif as long as a square.
        let is_of_the_grid = period.is_multiple_of(self.axis.step)
            || (self.axis.step.is_multiple_of(period) && motif.any(Glyph::is_bar));
        if period == 1 || is_of_the_grid {
            return None;
        }
        let mut repeat = self.with_period(period)?;
        repeat.is_motif = true;
        Some(repeat)
    }
}
