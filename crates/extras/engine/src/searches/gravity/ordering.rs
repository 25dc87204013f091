//! Which move the solver tries first. A poor guess costs time, never truth.

use board::{Direction, Rules};

use super::grid::Grid;
use super::mask::Mask;
use super::position::Position;

/// For each threat in a row that zugzwang would give its owner.
const GOOD_THREAT: i32 = 300;
const OTHER_THREAT: i32 = 150;
/// Against each safe reply, since a narrow tree is quick to search.
const REPLY: i32 = 40;
/// For each column between the move and the nearer edge.
const CENTRE: i32 = 40;
/// For each line that the move extends, by whether it has a mark already.
const EXTENDED: [i32; 2] = [15, 45];
/// For each line that it blocks, by whether that has no mark, one or more.
const BLOCKED: [i32; 3] = [15, 40, 65];

/// A square's history stays within this, either way.
const MAX_HISTORY: i32 = 1024;
/// Each success or failure takes it this fraction of the way there.
const HISTORY_RATE: i32 = 32;
/// History is kept this many times finer than the other terms.
const HISTORY_SCALE: i32 = 4;

/// The rating of a move that is left for last, because another thread is trying it.
pub(super) const DEFERRED: i32 = i32::MIN;

/// What is known about one square.
#[derive(Clone, Debug, Default)]
struct Record<M> {
    /// Its rows and diagonals. A line up a column is too easily blocked to count.
    lines: Vec<M>,
    centre: i32,
    /// The *history heuristic*: how it has done lately, for each side.
    history: [i32; 2],
}

/// Rates moves, and learns from how they turn out.
#[derive(Debug)]
pub(super) struct Ordering<M> {
    squares: Vec<Record<M>>,
}

impl<M: Mask> Ordering<M> {
    pub(super) fn new(grid: impl Grid<Mask = M>, rules: Rules) -> Ordering<M> {
        let mut squares = vec![Record::default(); M::BITS as usize];
        for place in rules.size().places() {
            let columns_to_edge = place.x.min(rules.size().width() - 1 - place.x);
            squares[grid.square_at(place).index() as usize].centre =
                CENTRE * columns_to_edge as i32;
        }
        for line in rules
            .lines()
            .filter(|line| line.direction() != Direction::Down)
        {
            let places = line.places().map(|place| grid.square_at(place));
            let line = places.fold(M::NONE, M::bitor);
            for square in line.singles() {
                squares[square.index() as usize].lines.push(line);
            }
        }
        Ordering { squares }
    }

    /// How promising `square` is in `position`, where it leads to `next`.
    #[inline(always)]
    pub(super) fn rate(
        &self,
        grid: impl Grid<Mask = M>,
        position: &Position<M>,
        square: M,
        next: &Position<M>,
    ) -> i32 {
        let record = &self.squares[square.index() as usize];
        // A playable threat is blocked at once, and does not last.
        let threats = next.follower_threats & !next.playable;
        let good_threats = threats & position.mover_rows(grid);
        let mut rating = record.centre
            + record.history[side(position)] / HISTORY_SCALE
            + GOOD_THREAT * good_threats.count() as i32
            + OTHER_THREAT * (threats ^ good_threats).count() as i32
            - REPLY * next.safe_moves().count() as i32;
        for &line in &record.lines {
            let (ours, theirs) = (line & position.mover, line & position.follower);
            let (has_ours, has_theirs) = (!ours.is_empty(), !theirs.is_empty());
            // Products, for the processor could not predict these as branches.
            let blocked = usize::from(has_theirs) + usize::from(theirs.has_several());
            rating += i32::from(!has_theirs) * EXTENDED[usize::from(has_ours)];
            rating += i32::from(!has_ours) * BLOCKED[blocked];
        }
        rating
    }

    /// `square` succeeded in `position`, after the moves `failed` had not.
    pub(super) fn learn(&mut self, position: &Position<M>, square: M, failed: M) {
        if failed.is_empty() {
            return;
        }
        let mut nudge = |square: M, towards: i32| {
            let history = &mut self.squares[square.index() as usize].history[side(position)];
            *history += (towards - *history) / HISTORY_RATE;
        };
        nudge(square, MAX_HISTORY);
        failed
            .singles()
            .for_each(|other| nudge(other, -MAX_HISTORY));
    }
}

fn side<M>(position: &Position<M>) -> usize {
    usize::from(position.free_count % 2)
}
