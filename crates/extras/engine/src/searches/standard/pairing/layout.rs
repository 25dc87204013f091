//! Lays dominoes on a board: first by the endless pattern, then by local search
//! where marks have broken it, or where lines are too short for it.
//!
//! Each step puts a domino into an unguarded line, and lifts those in its way.
//! It takes the place that leaves the fewest lines unguarded, with some noise.

use rand::{RngExt, SeedableRng};

use super::check::{Partners, STEPS_PER_NODE};
use super::tiling::{PERIOD, partner_offset};
use crate::base::{Cell, Dice, Meter, Seat, Spent};
use crate::shapes::FlatBoard;

/// The search gives up after this many steps.
const MAX_STEPS: usize = 30_000;
/// The most that chance adds to a place's count of unguarded lines.
const NOISE: i32 = 8;
/// How many of the attacker's marks help to choose where the pattern lies.
const MARKS_FITTED: usize = 64;

/// Two squares that follow each other along an axis.
#[derive(Clone, Copy)]
struct Domino {
    axis: usize,
    halves: [Cell; 2],
}

/// The dominoes of one defender. A line is known by its axis and first square.
pub(super) struct Layout<'flat> {
    flat: &'flat FlatBoard,
    defender: Seat,
    /// By square.
    dominoes: Vec<Option<Domino>>,
    /// By line, its dominoes and defending marks. Where no line starts, 1 more.
    guards: Vec<Vec<u16>>,
    /// The lines with no guard, and some that have since been given one.
    unguarded: Vec<(usize, Cell)>,
}

impl<'flat> Layout<'flat> {
    /// The endless pattern; `None` if there are too few squares for any pairing.
    pub(super) fn new(
        flat: &'flat FlatBoard,
        defender: Seat,
        meter: &mut Meter,
    ) -> Result<Option<Layout<'flat>>, Spent> {
        let cells = || Cell::all(flat.area());
        let mut guards = Vec::new();
        for axis in flat.axes() {
            let mut counts: Vec<u16> = cells()
                .map(|cell| axis.line_from(cell).is_none().into())
                .collect();
            for cell in cells().filter(|&cell| flat.owner(cell) == Some(defender)) {
                meter.spend(1)?;
                let stretch = axis.around(cell);
                stretch.cells[..=stretch.centre]
                    .iter()
                    .for_each(|start| counts[start.index()] += 1);
            }
            meter.spend((flat.area() / STEPS_PER_NODE) as u64)?;
            guards.push(counts);
        }
        let mut layout = Layout {
            flat,
            defender,
            dominoes: vec![None; flat.area()],
            guards,
            unguarded: Vec::new(),
        };
        if !layout.has_room() {
            return Ok(None);
        }
        layout.lay_pattern(meter)?;
        let lines = (0..flat.axes().len()).flat_map(|axis| cells().map(move |cell| (axis, cell)));
        layout.unguarded = lines
            .filter(|&(axis, cell)| layout.guards[axis][cell.index()] == 0)
            .collect();
        Ok(Some(layout))
    }

    pub(super) fn partners(&self) -> Partners {
        let partner = |(cell, domino): (Cell, &Option<Domino>)| {
            domino
                .as_ref()?
                .halves
                .into_iter()
                .find(|&half| half != cell)
        };
        Cell::all(self.flat.area())
            .zip(&self.dominoes)
            .map(partner)
            .collect()
    }

    /// Moves dominoes until every line is guarded, or it gives up.
    pub(super) fn repair(&mut self, meter: &mut Meter) -> Result<(), Spent> {
        let dice = &mut Dice::seed_from_u64(0);
        for _ in 0..MAX_STEPS {
            let Some((axis, start)) = self.pick_unguarded(dice) else {
                break;
            };
            let line = self.flat.axes()[axis].line_from(start).unwrap_or_default();
            meter.spend(1 + (3 * line.len().pow(2) / STEPS_PER_NODE) as u64)?;
            let dominoes = line.windows(2).map(|two| Domino {
                axis,
                halves: [two[0], two[1]],
            });
            let fitting =
                dominoes.filter(|it| it.halves.iter().all(|&half| self.flat.is_free(half)));
            let Some(best) = fitting.min_by_key(|&it| self.harm(it) + dice.random_range(0..=NOISE))
            else {
                continue;
            };
            for half in best.halves {
                self.lift(half);
            }
            self.lay(best);
        }
        Ok(())
    }

    /// A domino guards at most one line fewer than a line has squares.
    fn has_room(&self) -> bool {
        let needed = self
            .flat
            .axes()
            .iter()
            .zip(&self.guards)
            .map(|(axis, guards)| {
                let lines = guards.iter().filter(|&&count| count == 0).count();
                lines.div_ceil(axis.line_length() - 1)
            });

        2 * needed.sum::<usize>() <= self.flat.free_cells().count()
    }

    /// Lays the pattern so that the most marks of the attacker have been answered.
    fn lay_pattern(&mut self, meter: &mut Meter) -> Result<(), Spent> {
        let flat = self.flat;
        let partner = |cell: Cell, shift: usize| {
            let (x, y) = (cell.index() % flat.width(), cell.index() / flat.width());
            let (across, down) = partner_offset(x + shift % PERIOD, y + shift / PERIOD);
            let x = x.checked_add_signed(across).filter(|&x| x < flat.width())?;
            let index = y.checked_add_signed(down)? * flat.width() + x;
            (index < flat.area()).then(|| Cell::numbered(index))
        };
        let is_attackers =
            |&cell: &Cell| flat.owner(cell).is_some_and(|side| side != self.defender);
        let attacks: Vec<Cell> = Cell::all(flat.area())
            .filter(is_attackers)
            .take(MARKS_FITTED)
            .collect();
        let unanswered = |&shift: &usize| {
            let partners = attacks.iter().filter_map(|&cell| partner(cell, shift));
            partners
                .filter(|&cell| flat.owner(cell) != Some(self.defender))
                .count()
        };
        let shift = (0..PERIOD * PERIOD).min_by_key(unanswered).unwrap_or(0);

        for cell in flat.free_cells() {
            meter.spend(u64::from(cell.index() % 8 == 0))?;
            let Some(other) = partner(cell, shift).filter(|&other| flat.is_free(other)) else {
                continue;
            };
            if let Some(axis) = flat
                .axes()
                .iter()
                .position(|axis| axis.around(cell).after().next() == Some(other))
            {
                self.lay(Domino {
                    axis,
                    halves: [cell, other],
                });
            }
        }
        Ok(())
    }

    fn pick_unguarded(&mut self, dice: &mut Dice) -> Option<(usize, Cell)> {
        while !self.unguarded.is_empty() {
            let (axis, start) = self
                .unguarded
                .swap_remove(dice.random_range(0..self.unguarded.len()));
            if self.guards[axis][start.index()] == 0 {
                return Some((axis, start));
            }
        }
        None
    }

    /// The first squares of the lines that hold `domino`.
    fn lines_holding(&self, domino: Domino) -> impl Iterator<Item = Cell> + use<'flat> {
        self.flat.axes()[domino.axis]
            .around(domino.halves[1])
            .before()
    }

    /// About how many more lines would be unguarded if `domino` were laid.
    fn harm(&self, domino: Domino) -> i32 {
        let lines_with = |domino: Domino, guards: u16| {
            let lines = self.lines_holding(domino);
            lines
                .filter(|start| self.guards[domino.axis][start.index()] == guards)
                .count() as i32
        };
        let in_the_way = domino
            .halves
            .into_iter()
            .filter_map(|half| self.dominoes[half.index()]);
        in_the_way.map(|other| lines_with(other, 1)).sum::<i32>() - lines_with(domino, 0)
    }

    fn lay(&mut self, domino: Domino) {
        for half in domino.halves {
            self.dominoes[half.index()] = Some(domino);
        }
        for start in self.lines_holding(domino) {
            self.guards[domino.axis][start.index()] += 1;
        }
    }

    /// Lifts the domino on `cell`, if there is one.
    fn lift(&mut self, cell: Cell) {
        let Some(domino) = self.dominoes[cell.index()] else {
            return;
        };
        for half in domino.halves {
            self.dominoes[half.index()] = None;
        }
        for start in self.lines_holding(domino) {
            let guards = &mut self.guards[domino.axis][start.index()];
            *guards -= 1;
            if *guards == 0 {
                self.unguarded.push((domino.axis, start));
            }
        }
    }
}
