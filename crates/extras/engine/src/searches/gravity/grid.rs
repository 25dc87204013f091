//! Which bit is which square, and what shifts can tell about all squares at once.
//!
//! Bits run up each column, and a *guard* bit that is never set lies between
//! columns, so that no line wraps round. This is Tromp's layout. On 4x3:
//!
//! ```text
//!   3  7 11 15    guards
//!   2  6 10 14    upper row
//!   1  5  9 13    lower row
//!   0  4  8 12    upper row
//! ```
//!
//! Rows pair off from the top, into an *upper* and a *lower* one. On a board of
//! even height those are the literature's even and odd rows.

use square::Place;

use super::mask::Mask;

/// A board's size and the length of its lines.
pub(super) trait Grid: Send + Sync + Copy + 'static {
    type Mask: Mask;

    fn width(self) -> u32;
    fn height(self) -> u32;
    /// How many in a row win.
    fn length(self) -> u32;
    /// The bottom square of each column.
    fn floor(self) -> Self::Mask;
    fn upper_rows(self) -> Self::Mask;

    fn shape(self) -> (u32, u32, u32) {
        (self.width(), self.height(), self.length())
    }

    fn area(self) -> u32 {
        self.width() * self.height()
    }

    /// How far apart the bits of one row are.
    fn stride(self) -> u32 {
        self.height() + 1
    }

    fn guards(self) -> Self::Mask {
        self.floor().raised(self.height())
    }

    fn squares(self) -> Self::Mask {
        self.guards() - self.floor()
    }

    /// From one square of a line to the next: across, both diagonals, and up.
    fn steps(self) -> [u32; 4] {
        [self.stride(), self.stride() - 1, self.stride() + 1, 1]
    }

    fn square_at(self, place: Place) -> Self::Mask {
        let row = self.height() - 1 - place.y as u32;
        Self::Mask::bit(place.x as u32 * self.stride() + row)
    }

    fn place_of(self, square: Self::Mask) -> Place {
        let (column, row) = (
            square.index() / self.stride(),
            square.index() % self.stride(),
        );
        Place::new(column as usize, (self.height() - 1 - row) as usize)
    }

    /// The first square of each line within `set` that runs by `step`.
    #[inline(always)]
    fn line_starts(self, mut set: Self::Mask, step: u32) -> Self::Mask {
        // Two runs end to end make one twice as long.
        let mut run = 1;
        while 2 * run < self.length() {
            set = set & set.lowered(run * step);
            run *= 2;
        }
        set & set.lowered((self.length() - run) * step)
    }

    /// The squares of the lines that begin at `starts` and run by `step`.
    #[inline(always)]
    fn lines_from(self, mut starts: Self::Mask, step: u32) -> Self::Mask {
        let mut run = 1;
        while 2 * run < self.length() {
            starts = starts | starts.raised(run * step);
            run *= 2;
        }
        starts | starts.raised((self.length() - run) * step)
    }

    #[inline(always)]
    fn has_line(self, set: Self::Mask) -> bool {
        let mut starts = Self::Mask::NONE;
        for step in self.steps() {
            starts = starts | self.line_starts(set, step);
        }
        !starts.is_empty()
    }

    /// The squares of all the lines within `set`.
    #[inline(always)]
    fn on_lines(self, set: Self::Mask) -> Self::Mask {
        let mut squares = Self::Mask::NONE;
        for step in self.steps() {
            squares = squares | self.lines_from(self.line_starts(set, step), step);
        }
        squares
    }

    /// The squares of `free` that would complete a line of `marks`.
    #[inline(always)]
    fn threats(self, marks: Self::Mask, free: Self::Mask) -> Self::Mask {
        let [across, falling, rising, _] = self.steps();
        // No mark lies above a free square, so a column is only looked down.
        let mut threats = free;
        for distance in 1..self.length() {
            threats = threats & marks.raised(distance);
        }
        for step in [across, falling, rising] {
            // A square needs some marks behind it, and the rest ahead of it.
            // Each round allows one more ahead, in place of the furthest behind.
            let (mut all_ahead, mut completing) = (free, free);
            for ahead in 1..self.length() {
                all_ahead = all_ahead & marks.lowered(ahead * step);
                let behind = marks.raised((self.length() - ahead) * step);
                completing = all_ahead | (completing & behind);
            }
            threats = threats | completing;
        }
        threats
    }

    /// The whole of each column that holds a square of `set`.
    fn columns_of(self, set: Self::Mask) -> Self::Mask {
        let guards = ((set | self.guards()) - self.floor()) & self.guards();
        guards - guards.lowered(self.height())
    }

    /// In each column, the squares above the lowest of `set`.
    fn above(self, set: Self::Mask) -> Self::Mask {
        let stops = set | self.guards();
        !(stops ^ (stops - self.floor())) & self.squares()
    }

    /// In each column, the squares below the lowest of `set`.
    fn below(self, set: Self::Mask) -> Self::Mask {
        self.columns_of(set) & !self.above(set) & !set
    }

    /// `set` with left and right exchanged. It may hold guards.
    fn mirrored(self, set: Self::Mask) -> Self::Mask {
        let first_column = !(!Self::Mask::NONE).raised(self.stride());
        (0..self.width()).fold(Self::Mask::NONE, |image, column| {
            image.raised(self.stride()) | (set.lowered(column * self.stride()) & first_column)
        })
    }
}

/// Any board that fits `M`.
#[derive(Clone, Copy, Debug)]
pub(super) struct AnyGrid<M> {
    width: u32,
    height: u32,
    length: u32,
    floor: M,
    upper_rows: M,
}

impl<M: Mask> AnyGrid<M> {
    /// `None` if the squares and their guards need more bits than `M` has.
    pub(super) fn new(width: u32, height: u32, length: u32) -> Option<AnyGrid<M>> {
        if width * (height + 1) > M::BITS {
            return None;
        }
        let columns = (0..width).map(|column| M::bit(column * (height + 1)));
        let floor = columns.fold(M::NONE, M::bitor);
        let rows = (0..height).rev().step_by(2).map(|row| floor.raised(row));
        Some(AnyGrid {
            width,
            height,
            length,
            floor,
            upper_rows: rows.fold(M::NONE, M::bitor),
        })
    }
}

impl<M: Mask> Grid for AnyGrid<M> {
    type Mask = M;

    fn width(self) -> u32 {
        self.width
    }

    fn height(self) -> u32 {
        self.height
    }

    fn length(self) -> u32 {
        self.length
    }

    fn floor(self) -> M {
        self.floor
    }

    fn upper_rows(self) -> M {
        self.upper_rows
    }
}

/// 7x6 with four in a row. The compiler knows its numbers, so it unrolls every
/// loop above and shifts by constants.
#[derive(Clone, Copy, Debug)]
pub(super) struct ConnectFour;

impl Grid for ConnectFour {
    type Mask = u64;

    fn width(self) -> u32 {
        7
    }

    fn height(self) -> u32 {
        6
    }

    fn length(self) -> u32 {
        4
    }

    fn floor(self) -> u64 {
        1 | 1 << 7 | 1 << 14 | 1 << 21 | 1 << 28 | 1 << 35 | 1 << 42
    }

    fn upper_rows(self) -> u64 {
        self.floor() * 0b10_1010
    }
}
