//! Seating players at a match.

use board::{Board, Rules};
use game::{Match, Seat, Table, TableError};
use square::Mark;

use crate::swap2::Swap2;

/// Who started the first round of `current`.
pub fn first_starter(current: &Match) -> Mark {
    // The start has passed on once for each earlier round. To count back by
    // one seat is to count on by all the others.
    let rules = current.rules();
    let passes = current.earlier.rounds() as usize % rules.seats();
    let starter = Swap2::of(current).map_or(current.board().starter(), |it| it.opener);
    rules.mark_after(starter, rules.seats() - passes)
}

/// [`Match::new`], with an error for a table that the variant does not allow.
pub fn new_match(rules: Rules, table: Table) -> Result<Match, TableError> {
    let rules = rules.with_seats(table.seats().len())?;
    Match::from_position(Board::new(rules), table)
}

/// `table`, with `seat` in the place of the one that plays `mark`.
pub fn with_seat(table: &Table, mark: Mark, seat: Seat) -> Result<Table, TableError> {
    let mut seats = table.seats().to_vec();
    seats[mark.seat()] = seat;
    Table::new(seats)
}
