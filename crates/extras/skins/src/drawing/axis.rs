/// Some columns, or some lines.
pub(crate) type Span = std::ops::Range<usize>;

/// Where the slots lie in one direction: across, in columns, or down, in lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Axis {
    pub(crate) start: usize,
    pub(crate) size: usize,
    /// From the start of one slot to the start of the next.
    pub(crate) step: usize,
    pub(crate) count: usize,
}

impl Axis {
    /// So many slots like the `first`, each a `step` after the last.
    pub(crate) fn new(first: Span, step: usize, count: usize) -> Axis {
        let (start, size) = (first.start, first.len());
        Axis {
            start,
            size,
            step,
            count,
        }
    }

    pub(crate) fn slot(self, index: usize) -> Span {
        let start = self.start + index * self.step;
        start..start + self.size
    }

    pub(crate) fn slots(self) -> impl Iterator<Item = Span> + Clone {
        (0..self.count).map(move |index| self.slot(index))
    }

    pub(crate) fn first(self) -> Span {
        self.slot(0)
    }

    pub(crate) fn last(self) -> Span {
        self.slot(self.count - 1)
    }

    /// From the start of the first slot to the end of the last.
    pub(crate) fn span(self) -> Span {
        self.start..self.last().end
    }

    pub(crate) fn gap(self) -> usize {
        self.step - self.size
    }

    /// Which slot covers `at`, and how far into the slot that is.
    pub(crate) fn slot_at(self, at: usize) -> Option<(usize, usize)> {
        let offset = at.checked_sub(self.start)?;
        let (index, within) = (offset / self.step, offset % self.step);
        (index < self.count && within < self.size).then_some((index, within))
    }

    /// How far the far edge moves when there are `count` slots instead.
    pub(crate) fn shift(self, count: usize) -> isize {
        distance(self.count * self.step, count * self.step)
    }
}

/// How far `to` lies beyond `from`; negative if it lies before.
pub(crate) fn distance(from: usize, to: usize) -> isize {
    to.cast_signed() - from.cast_signed()
}

pub(crate) fn overlap(one: &Span, other: &Span) -> bool {
    one.start < other.end && other.start < one.end
}

/// The least range that holds both.
pub(crate) fn union(one: Span, other: Span) -> Span {
    one.start.min(other.start)..one.end.max(other.end)
}

/// Whether the two start and end alike, give or take `slack`.
pub(crate) fn is_flush(one: &Span, other: &Span, slack: usize) -> bool {
    one.start.abs_diff(other.start) <= slack && one.end.abs_diff(other.end) <= slack
}
