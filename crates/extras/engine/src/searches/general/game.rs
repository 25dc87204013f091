//! All that the prover knows about a game.

use board::Board;

use crate::base::{Cell, Meter, Seat, Spent, sort};

/// How a round has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won(Seat),
    Drawn,
}

/// An unfinished position, on which moves can be made and taken back.
///
/// The methods without a body are the rules. Those with one only save time or
/// give an opinion, and a game need not know any better.
pub(crate) trait Game: Sized {
    /// Copies `board`. On the largest boards that alone can use up `meter`.
    fn of(board: &Board, meter: &mut Meter) -> Result<Self, Spent>;

    fn turn(&self) -> Seat;

    /// The round lasts at most this many more moves.
    fn moves_left(&self) -> usize;

    /// Equal for two positions that allow the same play, for as long as both
    /// have moves left.
    fn key(&self) -> u128;

    fn legal_moves(&self) -> Vec<Cell>;

    /// Makes a legal move, and says if that ended the round.
    fn play(&mut self, cell: Cell) -> Option<Ending>;

    fn take_back(&mut self);

    /// How many ordinary positions a move counts as on a [`Meter`], beyond the first.
    fn extra_effort(&self) -> u64;

    /// A move that wins at once. It may miss one, which the search then finds.
    fn winning_move(&self) -> Option<Cell> {
        None
    }

    /// The last of the next `plies` moves that could make `seat` the winner,
    /// counted from 1; or 0 if none could.
    fn last_chance(&self, _seat: Seat, plies: usize) -> usize {
        plies
    }

    /// How good a legal move looks.
    fn move_score(&self, _cell: Cell) -> i32 {
        0
    }
}

/// Puts the best-looking of `moves` first.
pub(super) fn order(game: &impl Game, moves: &mut [Cell], meter: &mut Meter) -> Result<(), Spent> {
    let effort = game.extra_effort();
    let mut keys = Vec::with_capacity(moves.len());
    for chunk in moves.chunks(16) {
        meter.spend(1 + 8 * effort)?;
        keys.extend(chunk.iter().map(|&cell| -i64::from(game.move_score(cell))));
    }
    sort::by_keys(moves, keys);
    Ok(())
}
