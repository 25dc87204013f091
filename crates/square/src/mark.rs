/// Whose square it is: every seat at the table has a mark of its own.
///
/// A mark has no shape. The `X` or `O` that stands for it on the screen is a
/// *marker*, and belongs to the `display` crate.
// It is only a number, but a type of its own, so that the compiler will not let
// a row or a score be passed where a mark is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark(usize);

impl Mark {
    /// The mark of the first seat, usually drawn as X.
    pub const FIRST: Mark = Mark(0);
    /// The mark of the second seat, usually drawn as O.
    pub const SECOND: Mark = Mark(1);

    /// The mark of the seat with this index, counted from 0.
    pub const fn of_seat(index: usize) -> Mark {
        Mark(index)
    }

    /// The index of the seat that makes this mark, counted from 0.
    pub const fn seat(self) -> usize {
        self.0
    }
}
