//! What one more mark would make along one line.
//!
//! The names come from five in a row, but each stands for a number of marks
//! still *missing*, so they serve every length: a "four" lacks one mark and a
//! "three" lacks two. Below, `*` is the new mark and `O` is in the way.

use crate::base::Overline;

/// The best that a mark on an empty square would be part of. Stronger is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No room for a line, or more than four marks missing.
    #[default]
    Nothing,
    /// `O * . . . .`
    One,
    /// `. * . . . .`
    OpenOne,
    /// `O X * . . .`
    Two,
    /// `. X . . * .`: it can become an open three.
    OpenTwo,
    /// `. . X * . . .`: it can, with room to spare.
    WideTwo,
    /// `O X X * . .`
    Three,
    /// `. X X . * .`: it can become an open four.
    OpenThree,
    /// `. . X X * . .`: it can, at either end.
    WideThree,
    /// `O X X X * .`: one square to win on.
    Four,
    /// `. X X X * .`: two squares to win on.
    OpenFour,
    /// `X X X X *`: a win.
    Five,
}

impl Shape {
    /// Every shape, weakest first.
    pub const ALL: [Shape; 12] = {
        use Shape::*;
        [
            Nothing, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four,
            OpenFour, Five,
        ]
    };

    /// A line that lacks more marks than this is [`Shape::Nothing`].
    pub(crate) const MAX_MISSING: usize = 4;

    /// The weakest shape that lacks at most `missing` marks.
    pub(crate) fn lacking(missing: usize) -> Shape {
        use Shape::*;
        let weakest = [Five, Four, Three, Two, One];
        weakest.get(missing).copied().unwrap_or(Nothing)
    }

    /// How many marks its line lacks, at the least.
    pub(crate) fn missing(self) -> u8 {
        use Shape::*;
        match self {
            Five => 0,
            Four | OpenFour => 1,
            Three | OpenThree | WideThree => 2,
            Two | OpenTwo | WideTwo => 3,
            One | OpenOne => 4,
            Nothing => 5,
        }
    }

    /// The shape of `owned`: a run of squares, each the seat's own or empty, with the
    /// new mark at `centre`.
    pub(crate) fn of(owned: &[bool], centre: usize, length: usize, overline: Overline) -> Shape {
        let starts = (centre + 1).saturating_sub(length)
            ..(centre + 1).min((owned.len() + 1).saturating_sub(length));
        if starts.is_empty() {
            return Shape::Nothing;
        }
        let is_own = |square: Option<usize>| square.and_then(|it| owned.get(it)) == Some(&true);
        // A window with a mark just beyond it could only become an overline.
        let can_win = |start: usize| {
            overline == Overline::Wins
                || !(is_own(start.checked_sub(1)) || is_own(Some(start + length)))
        };
        let first = &owned[starts.start..][..length];
        let mut missing = first.iter().filter(|&&own| !own).count();
        let mut fewest = if can_win(starts.start) {
            missing
        } else {
            usize::MAX
        };
        // How many different sets of squares would complete a best window, and
        // how often two such sets differ only in their ends, as in `. X X X X .`
        let (mut ways, mut open_ways) = (1, 0);
        for start in starts.skip(1) {
            let (left, entered) = (owned[start - 1], owned[start + length - 1]);
            missing = missing + usize::from(left) - usize::from(entered);
            if !can_win(start) {
                continue;
            }
            if missing < fewest {
                (fewest, ways, open_ways) = (missing, 1, 0);
            } else if missing == fewest && !(left && entered) {
                ways += 1;
                open_ways += usize::from(!left && !entered && can_win(start - 1));
            }
        }
        match (fewest, open_ways) {
            (0, _) => Shape::Five,
            (1, _) if ways > 1 => Shape::OpenFour,
            (1, _) => Shape::Four,
            (2, 0) => Shape::Three,
            (2, 1) => Shape::OpenThree,
            (2, _) => Shape::WideThree,
            (3, 0) => Shape::Two,
            (3, 1) => Shape::OpenTwo,
            (3, _) => Shape::WideTwo,
            (4, 0) => Shape::One,
            (4, _) => Shape::OpenOne,
            _ => Shape::Nothing,
        }
    }
}

/// The shapes along the four axes through one square, in four bits each, so
/// that together they are an index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Star(u16);

impl Star {
    /// One more than the greatest index.
    pub(crate) const INDICES: usize = 1 << u16::BITS;

    pub(crate) fn with(self, axis: usize, shape: Shape) -> Star {
        Star(self.0 & !(0xf << (4 * axis)) | (shape as u16) << (4 * axis))
    }

    pub(crate) fn shape(self, axis: usize) -> Shape {
        // A table of all sixteen needs no check of bounds.
        const BY_BITS: [Shape; 16] = {
            let mut shapes = [Shape::Nothing; 16];
            shapes
                .split_at_mut(Shape::ALL.len())
                .0
                .copy_from_slice(&Shape::ALL);
            shapes
        };
        BY_BITS[usize::from(self.0 >> (4 * axis) & 0xf)]
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}
