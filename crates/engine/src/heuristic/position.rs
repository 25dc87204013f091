//! The search's own copy of a board.
//!
//! A move changes only the squares in line with it, so it costs the same on
//! every size of board. The number of seats is a constant of the type, which
//! lets the compiler unroll the loops over them.

use board::{Board, Direction};

use super::geometry::{Axis, Cell};
use super::pattern::{Digit, Patterns};
use super::prospects::{Checkpoint, Neighbour, Prospects};
use super::shape::Shape;
use super::shortlist::Shortlist;
use super::zobrist;
use crate::budget::{Meter, Spent};

/// Who has a square, if anybody: a seat's index.
type Owner = Option<u8>;

/// What it takes to undo a move.
struct Played<const SEATS: usize> {
    /// `None` for a pass.
    cell: Option<Cell>,
    candidates: usize,
    checkpoints: [Checkpoint; SEATS],
}

/// The marks on a board, and what each seat could make of the empty squares.
pub(crate) struct Position<const SEATS: usize> {
    axes: Vec<(Axis, Patterns)>,
    owners: Vec<Owner>,
    prospects: [Prospects; SEATS],
    /// The squares where the marks have given somebody an open two or better.
    candidates: Shortlist,
    /// Room for the neighbours of one move.
    neighbours: Vec<Neighbour>,
    turn: usize,
    free: usize,
    hash: u64,
    played: Vec<Played<SEATS>>,
}

impl<const SEATS: usize> Position<SEATS> {
    /// Copies `board`. On the largest boards that alone can use up `meter`.
    pub(crate) fn of(board: &Board, meter: &mut Meter) -> Result<Self, Spent> {
        let (rules, size) = (board.rules(), board.size());
        let mut axes = Vec::new();
        for direction in Direction::ALL {
            let patterns = Patterns::new(rules.line_length(direction));
            axes.push((Axis::new(rules, direction, meter)?, patterns));
        }
        let longest = size.width().max(size.height());
        let mut position = Position {
            axes,
            owners: vec![None; size.area()],
            prospects: std::array::from_fn(|_| Prospects::new(size.area())),
            candidates: Shortlist::new(size.area()),
            neighbours: vec![Neighbour::default(); 8 * longest],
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
        position.prospects.iter_mut().for_each(Prospects::level);
        for (place, mark) in crate::marks::marks_by_age(board) {
            meter.spend(position.node_cost_of_move())?;
            position.turn = mark.seat();
            position.mark(Cell::at(place, size));
            position.prospects.iter_mut().for_each(Prospects::forget);
        }
        position.turn = board.turn().seat();
        position.prospects.iter_mut().for_each(Prospects::tidy);
        position
            .candidates
            .retain(|cell| position.owners[cell.index()].is_none());
        Ok(position)
    }

    /// The index of the seat to move.
    pub(crate) fn turn(&self) -> usize {
        self.turn
    }

    /// The prospects of the seat that moves `turns` from now.
    pub(crate) fn prospects(&self, turns: usize) -> &Prospects {
        &self.prospects[(self.turn + turns) % SEATS]
    }

    pub(crate) fn axes(&self) -> impl Iterator<Item = &Axis> {
        self.axes.iter().map(|(axis, _)| axis)
    }

    /// The index of the seat that has marked `cell`.
    pub(crate) fn owner(&self, cell: Cell) -> Option<usize> {
        self.owners[cell.index()].map(usize::from)
    }

    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.owners[cell.index()].is_none()
    }

    /// The empty squares, in reading order.
    pub(crate) fn free_cells(&self) -> impl Iterator<Item = Cell> {
        Cell::all(self.area()).filter(|&cell| self.is_free(cell))
    }

    pub(crate) fn area(&self) -> usize {
        self.owners.len()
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

    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    /// The candidate moves: the empty squares that are worth a look.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Cell> {
        let listed = self.candidates.cells().iter().copied();
        listed.filter(|cell| self.owners[cell.index()].is_none())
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
        self.turn = (self.turn + 1) % SEATS;
    }

    fn remember(&mut self, cell: Option<Cell>) {
        self.played.push(Played {
            cell,
            candidates: self.candidates.cells().len(),
            checkpoints: std::array::from_fn(|seat| self.prospects[seat].checkpoint()),
        });
    }

    pub(crate) fn take_back(&mut self) {
        let Some(played) = self.played.pop() else {
            return;
        };
        for (prospects, checkpoint) in self.prospects.iter_mut().zip(&played.checkpoints) {
            prospects.go_back(checkpoint);
        }
        self.candidates.truncate(played.candidates);
        self.turn = (self.turn + SEATS - 1) % SEATS;
        if let Some(cell) = played.cell {
            self.free += 1;
            self.hash ^= zobrist::mark(cell, self.turn);
            self.owners[cell.index()] = None;
        }
    }

    fn node_cost_of_move(&self) -> u64 {
        let lengths: usize = self.axes().map(Axis::line_length).sum();
        (SEATS * lengths).div_ceil(48) as u64
    }

    fn see_edges(&mut self, cell: Cell) {
        let mut shapes = [Shape::Nothing; 4];
        let neighbours: [Neighbour; 4] = std::array::from_fn(|index| {
            let (axis, patterns) = &mut self.axes[index];
            let edges = patterns.of_edges(axis.around(cell));
            shapes[index] = patterns.shape(edges, || read(axis, &self.owners, cell, 0));
            let digit = Digit {
                own: 0,
                in_the_way: edges,
            };
            Neighbour {
                cell,
                axis: index as u16,
                digit,
            }
        });
        let shape_of = |neighbour: Neighbour, _| shapes[usize::from(neighbour.axis)];
        for prospects in &mut self.prospects {
            prospects.update(&neighbours, |digit| digit.in_the_way, shape_of);
            prospects.forget();
        }
    }

    fn mark(&mut self, marked: Cell) {
        let mover = self.turn;
        self.owners[marked.index()] = Some(mover as u8);
        self.turn = (mover + 1) % SEATS;
        self.free -= 1;
        self.hash ^= zobrist::mark(marked, mover);

        let count = self.gather_neighbours(marked);
        let neighbours = &self.neighbours[..count];
        for (seat, prospects) in self.prospects.iter_mut().enumerate() {
            let mut shape_of = |neighbour: Neighbour, pattern| {
                let (axis, patterns) = &mut self.axes[usize::from(neighbour.axis)];
                patterns.shape(pattern, || read(axis, &self.owners, neighbour.cell, seat))
            };
            prospects.fill(marked);
            if seat != mover {
                prospects.update(neighbours, |digit| digit.in_the_way, shape_of);
                continue;
            }
            prospects.update(
                neighbours,
                |digit| digit.own,
                |neighbour, pattern| {
                    let shape = shape_of(neighbour, pattern);
                    self.candidates
                        .add_if(shape >= Shape::OpenTwo, neighbour.cell);
                    shape
                },
            );
        }
    }

    /// Lists the empty squares in line with `marked`, and counts them. A marked
    /// square is not kept up: by the time it is empty again, this move has
    /// been taken back too.
    fn gather_neighbours(&mut self, marked: Cell) -> usize {
        let mut count = 0;
        for (index, (axis, patterns)) in (0..).zip(&self.axes) {
            let stretch = axis.around(marked);
            for (&cell, &digit) in stretch.cells.iter().zip(patterns.digits(stretch)) {
                self.neighbours[count] = Neighbour {
                    cell,
                    axis: index,
                    digit,
                };
                count += usize::from(self.owners[cell.index()].is_none());
            }
        }
        count
    }
}

/// Reads from the marks what `seat` would make on `cell`.
#[cold]
fn read(axis: &Axis, owners: &[Owner], cell: Cell, seat: usize) -> Shape {
    let stretch = axis.around(cell);
    let own = Some(seat as u8);
    let is_usable = |cell: &Cell| [None, own].contains(&owners[cell.index()]);
    let first = stretch.centre - stretch.before().take_while(is_usable).count();
    let last = stretch.centre + stretch.after().take_while(is_usable).count();
    if last - first + 1 < axis.line_length() {
        return Shape::Nothing;
    }
    let is_owned = |&other: &Cell| other == cell || owners[other.index()] == own;
    let owned: Vec<bool> = stretch.cells[first..=last].iter().map(is_owned).collect();
    Shape::of(&owned, axis.line_length())
}
