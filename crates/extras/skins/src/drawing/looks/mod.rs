//! What a TOML skin adds to its drawing: colour, art, and a line about itself.

mod art;
mod style;

pub use art::Art;
pub use style::Style;

/// The keys of a TOML skin, but for its board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Looks {
    /// What the skin says of itself.
    pub about: Option<String>,
    /// Who drew it.
    pub author: Option<String>,
    pub(crate) style: Style,
    /// The winning line is painted in this, over its own style.
    pub win: Option<Style>,
    /// And the last move in this.
    pub last: Option<Style>,
    pub(super) squares: Vec<Style>,
    pub(super) empty: Vec<Art>,
    /// Three rows of three: the corners, the sides and the middle.
    pub(super) edges: Vec<Art>,
    /// Whether its slots must not be widened to make room for brackets.
    pub stays_tight: bool,
    pub(super) marks: Vec<Look>,
}

/// How a skin shows the marks of one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub(super) marker: Option<String>,
    /// What the seat is called, such as `Red`, if it has no name of its own.
    pub name: Option<String>,
    /// What is drawn in place of the marker.
    pub art: Option<Art>,
    /// What it is painted in, in place of the seat's own colour.
    pub style: Option<Style>,
}

/// Which of `choices` falls to a square, when they take turns as on a chessboard.
fn in_turn<T>(choices: &[T], x: usize, y: usize) -> Option<&T> {
    choices.get((x + y).checked_rem(choices.len())?)
}

impl Looks {
    /// The style of the slot in column `x` and row `y`.
    pub(crate) fn square(&self, x: usize, y: usize) -> Style {
        in_turn(&self.squares, x, y).map_or(self.style, |square| square.over(self.style))
    }

    /// The look of each seat, given their markers in order. A seat gets the
    /// entry that names its marker, or else the next that names none.
    pub fn of_seats(&self, markers: &[&str]) -> Vec<Look> {
        let mut unnamed = self.marks.iter().filter(|look| look.marker.is_none());
        let named = |marker| self.marks.iter().find(|it| it.marker.as_deref() == marker);
        let look = |it| named(Some(it)).or_else(|| unnamed.next()).cloned();
        let looks = markers.iter().copied().map(look);
        looks.map(Option::unwrap_or_default).collect()
    }

    /// What an empty square shows, in column `x` of `columns` and row `y` of `rows`.
    pub fn empty_art(&self, x: usize, y: usize, columns: usize, rows: usize) -> Option<&Art> {
        let third = |at: usize, count| 1 + usize::from(at + 1 == count) - usize::from(at == 0);
        let (across, down) = (third(x, columns), third(y, rows));
        let (empty, edge) = (in_turn(&self.empty, x, y), down * 3 + across);
        let inner = empty.filter(|_| (across, down) == (1, 1));
        inner.or(self.edges.get(edge)).or(empty)
    }
}
