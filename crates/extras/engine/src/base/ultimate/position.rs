//! The engine's own copy of a game of Ultimate. It is small enough to copy for each
//! move, so nothing is ever taken back. `docs/engine/README.md` has what that saves.

use board::Board;
use square::Place;
use variants::{RulesExt, SmallBoard};

use super::super::marks::Seat;
use super::super::value::Value;
use super::super::zobrist;
use super::spots::{SPOTS, Spot, Spots};

/// The most moves that a position can have, and that a game can.
pub(crate) const SQUARES: usize = SPOTS * SPOTS;

/// A square, as its small board and its spot in that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub(crate) board: Spot,
    pub(crate) square: Spot,
}

impl Move {
    /// The move at `place`; `None` if that is off the board.
    pub fn at(place: Place) -> Option<Move> {
        let spot = |small: SmallBoard| Spot::new(small.number() - 1);
        Some(Move {
            board: spot(SmallBoard::holding(place)?),
            square: spot(SmallBoard::sent_to_by(place)),
        })
    }

    /// Where it is on the 9x9.
    pub fn place(self) -> Place {
        let (board, square) = (self.board.index(), self.square.index());
        Place::new(board % 3 * 3 + square % 3, board / 3 * 3 + square / 3)
    }

    /// A number below [`SQUARES`].
    pub(crate) fn index(self) -> usize {
        self.board.index() * SPOTS + self.square.index()
    }
}

/// A position, under either rule. Seat 0 is whoever moved first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// For each seat, its marks in each small board. A closed one is emptied, for
    /// what it holds no longer matters, and so more positions come to be the same.
    marks: [[Spots; SPOTS]; 2],
    won: [Spots; 2],
    open: Spots,
    /// `None` when the mover has a free choice.
    sent_to: Option<Spot>,
    mover: u8,
    majority_wins: bool,
    value: Option<Value>,
}

impl Position {
    /// A copy of `board`, which must be a board of Ultimate.
    pub fn of(board: &Board) -> Position {
        let start = Position {
            marks: [[Spots::NONE; SPOTS]; 2],
            won: [Spots::NONE; 2],
            open: Spots::ALL,
            sent_to: None,
            mover: 0,
            majority_wins: board.rules().majority_wins(),
            value: None,
        };
        let moves = board.moves().iter().filter_map(|&place| Move::at(place));
        moves.fold(start, |position, made| position.after(made))
    }

    /// The position after the legal move `made`.
    #[inline(always)]
    pub fn after(&self, made: Move) -> Position {
        let (mover, rival, mut next) = (self.mover(), self.rival(), *self);
        let before = self.marks(mover, made.board);
        let (board, square) = (Spots::only(made.board), Spots::only(made.square));
        next.marks[mover][made.board.index()] = before | square;
        next.mover ^= 1;

        let wins_board = before.completing().has(made.square);
        if wins_board || self.free(made.board) == square {
            next.marks[mover][made.board.index()] = Spots::NONE;
            next.marks[rival][made.board.index()] = Spots::NONE;
            next.open = self.open & !board;
            if wins_board {
                next.won[mover] = self.won[mover] | board;
            }
            if wins_board && self.won[mover].completing().has(made.board) {
                next.value = Some(Value::Loss);
            } else if next.open.is_empty() {
                next.value = Some(next.value_by_count());
            }
        }
        next.sent_to = Some(made.square).filter(|&spot| next.open.has(spot));
        next
    }

    fn value_by_count(&self) -> Value {
        let [own, rivals] = [self.mover(), self.rival()].map(|seat| self.won[seat].count());
        if !self.majority_wins || own == rivals {
            Value::Draw
        } else if own > rivals {
            Value::Win
        } else {
            Value::Loss
        }
    }

    /// How the game has ended for the side that would move; `None` while it goes on.
    pub fn value(&self) -> Option<Value> {
        self.value
    }

    /// The legal moves of an unfinished game.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.playable().into_iter().flat_map(|board| {
            let squares = self.free(board).into_iter();
            squares.map(move |square| Move { board, square })
        })
    }

    /// Whether the mover can complete a line of small boards with this move.
    #[inline]
    pub(crate) fn has_line_in_one(&self) -> bool {
        !(self.deciding(self.mover()) & self.playable()).is_empty()
    }

    /// The small boards where one move of `seat` would complete a line of them.
    #[inline]
    pub(crate) fn deciding(&self, seat: Seat) -> Spots {
        let wanted = (self.won[seat].completing() & self.open).into_iter();
        wanted
            .filter(|&board| !self.taking(seat, board).is_empty())
            .collect()
    }

    /// The squares with which the mover would win or fill the open small `board`.
    #[inline]
    pub(crate) fn closing(&self, board: Spot) -> Spots {
        let free = self.free(board);
        if free.count() == 1 {
            free
        } else {
            self.taking(self.mover(), board)
        }
    }

    /// A move that wins at once, by a line of small boards or by the count.
    pub(crate) fn winning_move(&self) -> Option<Move> {
        if !self.has_line_in_one() && self.open.count() > 1 {
            return None;
        }
        self.moves()
            .find(|&made| self.after(made).value == Some(Value::Loss))
    }

    /// Whether `seat` would win if it took every small board that it still can.
    pub(crate) fn could_win(&self, seat: Seat) -> bool {
        let is_winnable = |&board: &Spot| (!self.marks(seat ^ 1, board)).has_line();
        let hopes = self.won[seat] | self.open.into_iter().filter(is_winnable).collect();
        hopes.has_line() || self.majority_wins && hopes.count() > self.won[seat ^ 1].count()
    }

    /// The game lasts at most this many more moves.
    pub(crate) fn moves_left(&self) -> usize {
        self.open
            .into_iter()
            .map(|board| self.free(board).count())
            .sum()
    }

    /// The squares with which `seat` would win the open small `board`.
    pub(crate) fn taking(&self, seat: Seat, board: Spot) -> Spots {
        self.marks(seat, board).completing() & self.free(board)
    }

    /// The small boards where the mover may play.
    pub(crate) fn playable(&self) -> Spots {
        self.sent_to.map_or(self.open, Spots::only)
    }

    /// The free squares of an open small board.
    pub(crate) fn free(&self, board: Spot) -> Spots {
        !(self.marks(0, board) | self.marks(1, board))
    }

    pub(crate) fn marks(&self, seat: Seat, board: Spot) -> Spots {
        self.marks[seat][board.index()]
    }

    pub(crate) fn won(&self, seat: Seat) -> Spots {
        self.won[seat]
    }

    pub(crate) fn open(&self) -> Spots {
        self.open
    }

    pub(crate) fn sent_to(&self) -> Option<Spot> {
        self.sent_to
    }

    pub(crate) fn mover(&self) -> Seat {
        usize::from(self.mover & 1)
    }

    pub(crate) fn rival(&self) -> Seat {
        self.mover() ^ 1
    }

    pub(crate) fn majority_wins(&self) -> bool {
        self.majority_wins
    }

    /// A hash of all that it holds.
    pub(crate) fn key(&self) -> u64 {
        zobrist::of_words(self.words())
    }

    /// Two such hashes.
    pub(crate) fn wide_key(&self) -> u128 {
        let [a, b, c, d] = self.words();
        u128::from(zobrist::of_words([a, b, c, d])) << 64
            | u128::from(zobrist::of_words([d, c, b, a]))
    }

    fn words(&self) -> [u64; 4] {
        let word = |sets: &[Spots]| {
            sets.iter()
                .fold(0, |it, set| it << SPOTS | set.index() as u64)
        };
        let [first, second] = &self.marks;
        let rest = word(&[
            first[7],
            first[8],
            second[7],
            second[8],
            self.won[0],
            self.won[1],
        ]);
        let turn = word(&[self.open, self.playable()]) << 2;
        let turn = turn | u64::from(self.mover) << 1 | u64::from(self.majority_wins);
        [word(&first[..7]), word(&second[..7]), rest, turn]
    }
}
