//! The rules on a flat board, for the variants that [`is_sound_for`] names.
//!
//! It says each rule a second time, so the tests play it beside a `Board`.
//!
//! Under vanishing, a seat's oldest mark of K is in the way but can be part of
//! no new line. So a mark leaves the [`Windows`] one round before it leaves the
//! board, and a complete line is then simply a full window.

use board::{Board, Direction, Rules, WinRule};
use variants::{Known, RulesExt};

use super::game::{Ending, Game};
use super::windows::{FAR, Windows};
use crate::base::{Cell, Meter, Seat, Spent, Terms, marks_by_age, zobrist};
use crate::shapes::{Axis, FlatBoard};

/// What an open line is worth to its owner, by its gaps.
const LINE_WORTH: [i32; FAR + 1] = [0, 48, 12, 4, 2, 1, 1, 0];

/// What marking a square of an open line is worth, by the line's gaps.
const SQUARE_WORTH: [i32; FAR + 1] = [0, 512, 48, 12, 4, 2, 1, 0];

/// Setting up this many squares of an axis costs about as much as one position.
const SQUARES_PER_NODE: usize = 4;

/// Updating this many windows costs about as much as one position.
const WINDOWS_PER_NODE: usize = 32;

/// Whether a [`FlatGame`] plays by `rules`.
pub(crate) fn is_sound_for(rules: Rules) -> bool {
    use {Known::*, WinRule::*};
    let Some(Terms {
        variant,
        win,
        seats,
        size: _,
    }) = Terms::of(rules)
    else {
        return false;
    };
    matches!(
        (variant, win, seats),
        (Standard | Gravity, InARow(_) | WholeLine, 2..=6)
            | (Misere, InARow(_) | WholeLine, 2)
            | (Vanishing, InARow(_), 2..=6)
    )
}

pub(super) struct FlatGame {
    has_gravity: bool,
    line_loses: bool,
    /// Under vanishing, the most marks that the board holds.
    max_marks: Option<usize>,
    seats: usize,
    board: FlatBoard,
    /// For each column, how many of its squares are empty. Only gravity asks.
    room: Vec<usize>,
    windows: Windows,
    /// Every mark so far, oldest first, and the key from before it was made.
    history: Vec<(Cell, Seat, u128)>,
    key: u128,
    turn: Seat,
    moves_left: usize,
    extra_effort: u64,
}

impl FlatGame {
    pub(super) fn seats(&self) -> usize {
        self.seats
    }

    pub(super) fn is_legal(&self, cell: Cell) -> bool {
        let below = cell.index() + self.board.width();
        let would_fall = || below < self.board.area() && self.board.is_free(Cell::numbered(below));
        self.board.is_free(cell) && !(self.has_gravity && would_fall())
    }

    /// A square on which the next seat would win.
    pub(super) fn threat(&self) -> Option<Cell> {
        self.winning_move_of(self.next_seat())
    }

    /// How well `seat` seems to stand. Only the differences between seats count.
    pub(super) fn evaluation(&self, seat: Seat) -> i32 {
        let lines = self.windows.open(seat).iter().zip(LINE_WORTH);
        let worth: i32 = lines.map(|(count, worth)| count * worth).sum();
        if self.line_loses { -worth } else { worth }
    }

    fn next_seat(&self) -> Seat {
        if self.turn + 1 == self.seats {
            0
        } else {
            self.turn + 1
        }
    }

    /// Under vanishing, the mark that the newest one takes off the board, and
    /// the mark that it takes out of the windows.
    fn displaced(&self) -> (Option<Cell>, Option<Cell>) {
        let Some(most) = self.max_marks else {
            return (None, None);
        };
        let aged = |age: usize| Some(self.history[self.history.len().checked_sub(age + 1)?].0);
        (aged(most), aged(most - self.seats))
    }

    fn set(&mut self, cell: Cell, owner: Option<Seat>) {
        self.board.set(cell, owner);
        if self.has_gravity {
            let room = &mut self.room[cell.index() % self.board.width()];
            *room = if owner.is_some() {
                *room - 1
            } else {
                *room + 1
            };
        }
    }

    /// Puts a mark down, and says if it completes a line.
    fn mark(&mut self, cell: Cell, seat: Seat) -> bool {
        self.history.push((cell, seat, self.key));
        self.set(cell, Some(seat));
        let completes = self.windows.add(&self.board, cell, seat);
        let Some(most) = self.max_marks else {
            self.key ^= zobrist::wide(cell.index() * self.seats + seat);
            return completes;
        };
        // Each mark's part of the key is turned by its age, which also tells whose it is.
        self.key = self.key.rotate_left(1) ^ zobrist::wide(cell.index());
        let (gone, fading) = self.displaced();
        if let Some(gone) = gone {
            self.set(gone, None);
            self.key ^= zobrist::wide(gone.index()).rotate_left(most as u32);
        }
        if let Some(fading) = fading {
            self.windows.remove(&self.board, fading, seat);
        }
        completes
    }

    fn winning_move_of(&self, seat: Seat) -> Option<Cell> {
        if self.line_loses {
            return None;
        }
        let there = self
            .history
            .iter()
            .rev()
            .take(self.max_marks.unwrap_or(usize::MAX));
        let own = there.filter(|it| it.1 == seat).map(|it| it.0);
        self.windows
            .completing(&self.board, seat, own, |cell| self.is_legal(cell))
    }
}

impl Game for FlatGame {
    fn of(board: &Board, meter: &mut Meter) -> Result<FlatGame, Spent> {
        let (rules, size) = (board.rules(), board.size());
        let empty = FlatBoard::empty(rules, SQUARES_PER_NODE, meter)?;
        let windows_of_a_square: usize = empty.axes().iter().map(Axis::line_length).sum();
        let vanishes = rules.is(Known::Vanishing);
        let mut flat = FlatGame {
            has_gravity: rules.is(Known::Gravity),
            line_loses: rules.is(Known::Misere),
            max_marks: vanishes.then(|| rules.line_length(Direction::Across) * rules.seats()),
            seats: rules.seats(),

            room: vec![size.height(); size.width()],
            extra_effort: (windows_of_a_square / WINDOWS_PER_NODE) as u64,
            windows: Windows::new(&empty),
            board: empty,
            history: Vec::new(),
            key: 0,
            turn: board.turn().seat(),
            moves_left: board.moves_left(),
        };
        for (place, mark) in marks_by_age(board) {
            meter.spend(1 + flat.extra_effort)?;
            flat.mark(Cell::at(place, size), mark.seat());
        }
        Ok(flat)
    }

    fn turn(&self) -> Seat {
        self.turn
    }

    fn moves_left(&self) -> usize {
        self.moves_left
    }

    fn key(&self) -> u128 {
        self.key.wrapping_add(self.turn as u128)
    }

    fn legal_moves(&self) -> Vec<Cell> {
        let mut moves = Vec::with_capacity(self.board.area().min(256));
        if self.has_gravity {
            let open = self.room.iter().enumerate().filter(|(_, room)| **room > 0);
            moves.extend(open.map(|(x, room)| Cell::numbered((room - 1) * self.board.width() + x)));
        } else {
            moves.extend(self.board.free_cells());
        }
        moves
    }

    fn play(&mut self, cell: Cell) -> Option<Ending> {
        let mover = self.turn;
        let completes = self.mark(cell, mover);
        self.turn = self.next_seat();
        self.moves_left -= 1;
        match completes {
            true if self.line_loses => Some(Ending::Won(self.turn)),
            true => Some(Ending::Won(mover)),
            false => (self.moves_left == 0).then_some(Ending::Drawn),
        }
    }

    fn take_back(&mut self) {
        let (gone, fading) = self.displaced();
        let Some((cell, seat, key)) = self.history.pop() else {
            return;
        };
        if let Some(gone) = gone {
            self.set(gone, Some(seat));
        }
        if let Some(fading) = fading {
            self.windows.add(&self.board, fading, seat);
        }
        self.windows.remove(&self.board, cell, seat);
        self.set(cell, None);
        (self.key, self.turn) = (key, seat);
        self.moves_left += 1;
    }

    fn extra_effort(&self) -> u64 {
        self.extra_effort
    }

    fn winning_move(&self) -> Option<Cell> {
        self.winning_move_of(self.turn)
    }

    /// A win comes on a move of the seat that makes the line, which must have
    /// turns enough to fill one.
    fn last_chance(&self, seat: Seat, plies: usize) -> usize {
        let maker = if self.line_loses { 1 - seat } else { seat };
        let wait = (maker + self.seats - self.turn) % self.seats;
        let turns = plies.saturating_sub(wait).div_ceil(self.seats);
        // A line that is blocked now may open again when marks vanish.
        let may_open = self.max_marks.is_some() && turns > 0 && (turns > 1 || wait > 0);
        if may_open || self.windows.is_in_reach(maker, turns) {
            wait + (turns - 1) * self.seats + 1
        } else {
            0
        }
    }

    fn move_score(&self, cell: Cell) -> i32 {
        let score = self.windows.sum(&self.board, cell, |owner, marks, gaps| {
            let worth = SQUARE_WORTH[gaps] + marks as i32;
            match owner {
                None => 1,
                Some(owner) if owner != self.turn => 2 * worth,
                Some(_) if gaps == 1 => 64 * worth,
                Some(_) => 3 * worth,
            }
        });
        if self.line_loses { -score } else { score }
    }
}
