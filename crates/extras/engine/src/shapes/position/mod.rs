//! A flat board, and what each seat could make of its empty squares.
//!
//! A move changes only the squares in line with it, so it costs the same on
//! every size of board. The most seats that it has room for is a constant of the
//! type, which lets the compiler unroll the loops over two.

mod fouls;
mod marking;

use board::{Board, Direction};
use square::Mark;

use super::chart::{Change, Chart, Checkpoint, Neighbour};
use super::flat_board::FlatBoard;
use super::foul::Fouls;
use super::geometry::{Axis, reach};
use super::pattern::{Goal, Pattern, Patterns};
use super::prospects::Prospects;
use super::shape::Shape;
use super::shortlist::Shortlist;
use crate::base::{Cell, Meter, Overline, Seat, Spent, marks_by_age, zobrist};

/// What it takes to undo a move.
struct Played<const SEATS: usize> {
    /// `None` for a pass.
    cell: Option<Cell>,
    candidates: usize,
    checkpoint: Checkpoint<SEATS>,
}

/// The marks on a board, and what each seat could make of the empty squares.
pub(crate) struct Position<const SEATS: usize> {
    board: FlatBoard,
    /// By seat and axis.
    patterns: [[Patterns; 4]; SEATS],
    /// By seat, the shape of every pattern, where one table serves all four axes.
    shapes: Option<[&'static [Shape]; SEATS]>,
    /// Only under renju.
    fouls: Option<Fouls>,
    chart: Chart<SEATS>,
    /// The squares where the marks have given somebody an open two or better.
    candidates: Shortlist,
    /// Room for the neighbours of one move.
    neighbours: Vec<Neighbour>,
    seats: usize,
    turn: Seat,
    free: usize,
    hash: u64,
    played: Vec<Played<SEATS>>,
}

impl<const SEATS: usize> Position<SEATS> {
    /// Copies `board`. On the largest boards that alone can use up `meter`.
    pub(crate) fn of(board: &Board, meter: &mut Meter) -> Result<Self, Spent> {
        let (rules, size) = (board.rules(), board.size());
        let flat = FlatBoard::empty(rules, FlatBoard::SQUARES_PER_NODE, meter)?;
        let lengths = Direction::ALL.map(|direction| rules.line_length(direction));
        let patterns: [_; SEATS] = std::array::from_fn(|seat| {
            let overline = Overline::of(board, Mark::of_seat(seat));
            lengths.map(|length| {
                let reach = reach(rules, length);
                Patterns::new(Goal {
                    length,
                    reach,
                    overline,
                })
            })
        });
        let tables = patterns.each_ref().map(|by_axis| by_axis[0].shapes);
        let longest = size.width().max(size.height());
        let mut position = Position {
            shapes: Some(tables).filter(|it| !it[0].is_empty() && lengths == [lengths[0]; 4]),
            fouls: Fouls::of(board),
            board: flat,
            patterns,
            chart: Chart::new(size.area()),
            candidates: Shortlist::new(size.area()),
            neighbours: vec![Neighbour::default(); 8 * longest],
            seats: rules.seats(),
            turn: 0,
            free: size.area(),
            hash: 0,
            played: Vec::new(),
        };
        for cell in Cell::all(size.area()) {
            // Sixteen empty squares take about as long as one move.
            meter.spend(u64::from(cell.index() % 16 == 0))?;
            position.see_edges(cell);
        }
        position.chart.level();
        for (place, mark) in marks_by_age(board) {
            meter.spend(position.node_cost_of_move())?;
            position.turn = mark.seat();
            position.mark(Cell::at(place, size));
            position.chart.forget();
        }
        position.turn = board.turn().seat();
        position.chart.tidy();
        position
            .candidates
            .retain(|cell| position.board.is_free(cell));
        Ok(position)
    }

    pub(crate) fn turn(&self) -> Seat {
        self.turn
    }

    pub(crate) fn seats(&self) -> usize {
        if SEATS == 2 { 2 } else { self.seats }
    }

    /// The seat that moves `turns` from now, within one round.
    fn seat_after(&self, turns: usize) -> Seat {
        match self.turn + turns {
            seat if SEATS == 2 => seat % 2,
            seat if seat < self.seats => seat,
            seat => seat - self.seats,
        }
    }

    /// The prospects of the seat that moves `turns` from now.
    #[inline]
    pub(crate) fn prospects(&self, turns: usize) -> Prospects<'_, SEATS> {
        Prospects {
            chart: &self.chart,
            seat: self.seat_after(turns),
        }
    }

    pub(crate) fn board(&self) -> &FlatBoard {
        &self.board
    }

    pub(crate) fn free_count(&self) -> usize {
        self.free
    }

    /// How many moves the search has made.
    pub(crate) fn ply(&self) -> usize {
        self.played.len()
    }

    /// The square that the search marked `plies` moves ago.
    pub(crate) fn marked_ago(&self, plies: usize) -> Option<Cell> {
        self.played[self.played.len().checked_sub(plies)?].cell
    }

    /// What the search's move after its first `ply` changed: its own square, and then the others.
    #[inline]
    pub(crate) fn changes_at(&self, ply: usize) -> &[Change<SEATS>] {
        let next = self.played.get(ply + 1).map(|it| &it.checkpoint);
        self.chart.changes(&self.played[ply].checkpoint, next)
    }

    /// The pattern of the empty square `cell` along one axis, for each seat.
    #[inline]
    pub(crate) fn patterns(&self, cell: Cell, axis: usize) -> [Pattern; SEATS] {
        self.chart.squares[cell.index()].patterns[axis]
    }

    /// The pattern that `cell` has on an empty board.
    pub(crate) fn edge_pattern(&self, cell: Cell, axis: usize) -> Pattern {
        self.patterns[0][axis].of_edges(self.board.axes()[axis].around(cell))
    }

    /// What `seat` needs along `axis`.
    pub(crate) fn goal(&self, seat: Seat, axis: usize) -> Goal {
        self.patterns[seat][axis].goal
    }

    /// Whether an extra mark never hurts its owner, so that no move is worse than a pass.
    pub(crate) fn is_monotone(&self) -> bool {
        let goal = self.goal(0, 0);
        goal.reach < goal.length
    }

    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    /// The candidate moves: the empty squares that are worth a look.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Cell> {
        let listed = self.candidates.cells().iter().copied();
        listed.filter(|&cell| self.board.is_free(cell))
    }

    /// Whether the empty square `cell` is among the candidates.
    pub(crate) fn is_candidate(&self, cell: Cell) -> bool {
        self.candidates.contains(cell)
    }

    /// How many ordinary positions this one counts as on a [`Meter`].
    pub(crate) fn node_cost(&self) -> u64 {
        self.node_cost_of_move() + self.candidates.cells().len() as u64 / 256
    }

    /// Marks the empty square `cell` for the seat whose turn it is.
    pub(crate) fn play(&mut self, cell: Cell) {
        self.remember(Some(cell));
        self.mark(cell);
    }

    /// Hands on the turn without a mark: the *null move*.
    pub(crate) fn pass(&mut self) {
        self.remember(None);
        self.turn = self.seat_after(1);
    }

    fn remember(&mut self, cell: Option<Cell>) {
        self.played.push(Played {
            cell,
            candidates: self.candidates.cells().len(),
            checkpoint: self.chart.checkpoint(),
        });
    }

    pub(crate) fn take_back(&mut self) {
        let Some(played) = self.played.pop() else {
            return;
        };
        self.chart.go_back(&played.checkpoint);
        self.candidates.truncate(played.candidates);
        self.turn = self.seat_after(self.seats() - 1);
        if let Some(cell) = played.cell {
            self.free += 1;
            self.hash ^= zobrist::mark(cell, self.turn);
            self.board.set(cell, None);
        }
    }

    fn node_cost_of_move(&self) -> u64 {
        let lengths: usize = self.board.axes().iter().map(Axis::line_length).sum();
        (self.seats() * lengths).div_ceil(48) as u64
    }

    /// Saves work for a search that asks no seat for its points.
    pub(crate) fn stop_counting_points(&mut self) {
        self.chart.counts_points = false;
    }
}
