use super::axis::{Span, distance};

/// Which part of a label, a title or a name stays put when it or its surroundings grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Left,
    Centre,
    Right,
}

impl Anchor {
    /// By where `piece` was drawn in `frame`.
    pub(crate) fn of(piece: &Span, frame: &Span) -> Anchor {
        let left = distance(frame.start, piece.start);
        let right = distance(piece.end, frame.end);
        // Centring by eye is often a column or two out.
        match left.abs_diff(right) / 2 <= left.unsigned_abs().min(right.unsigned_abs()) {
            true => Anchor::Centre,
            false if left.abs() <= right.abs() => Anchor::Left,
            false => Anchor::Right,
        }
    }

    /// Where `piece` starts, once it has this `width` and `frame` has become `grown`.
    pub(crate) fn start(self, piece: &Span, width: usize, [frame, grown]: [&Span; 2]) -> usize {
        let middle = |it: &Span| it.start.midpoint(it.end);
        let growth = distance(piece.len(), width);
        piece.start.saturating_add_signed(match self {
            Anchor::Left => distance(frame.start, grown.start),
            Anchor::Centre => distance(middle(frame), middle(grown)) - growth / 2,
            Anchor::Right => distance(frame.end, grown.end) - growth,
        })
    }
}
