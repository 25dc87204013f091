//! The part of a board that is still in play, as bit masks.
//!
//! A line that holds both sides' marks can never be completed, and in any
//! other line only the empty squares remain to be fought over. So the rest of
//! the game is fully described by the *gaps* of each side's open lines. The
//! shape of the board and the win rule no longer matter, and a large board
//! fits as soon as few enough of its squares do.

use std::collections::BTreeMap;

use board::{Board, Direction, Line, Rules, View};
use square::{Mark, Place};

use super::position::{Position, Role, Side};
use super::squares::{Spot, Squares};
use crate::base::{Limit, Meter, Spent, sort};

/// Reading this many squares of the board costs about as much as one position.
const SQUARES_PER_NODE: u64 = 16;

/// The empty squares that lie on an open line, and those lines.
#[derive(Debug)]
pub(super) struct Arena {
    /// By spot. The more lines a square lies on, the lower its number.
    places: Vec<Place>,
    spots: BTreeMap<Place, Spot>,
    ours: Vec<Squares>,
    theirs: Vec<Squares>,
}

impl Arena {
    /// `None` if too many squares are in play, or `meter` runs out.
    pub(super) fn of(board: &Board, meter: &mut Meter) -> Option<Arena> {
        let mut open_lines = Vec::new();
        let mut crossings: BTreeMap<Place, i32> = BTreeMap::new();
        for line in lines(board.rules()) {
            let Some(open) = OpenLine::read(board, line, meter).ok()? else {
                continue;
            };
            for &place in &open.gaps {
                *crossings.entry(place).or_default() += 1;
            }
            if crossings.len() > Squares::CAPACITY {
                return None;
            }
            open_lines.push(open);
        }

        let mut places: Vec<Place> = crossings.keys().copied().collect();
        sort::by_key(&mut places, |place| -crossings[place]);
        let mut spots = BTreeMap::new();
        spots.extend(places.iter().copied().zip(Squares::ALL.spots()));
        let lines_for = |mark: Mark| {
            let usable = open_lines.iter().filter(|open| open.is_open_to(mark));
            let masks = usable.map(|open| open.gaps.iter().map(|gap| spots[gap]).collect());
            shortest(masks.collect())
        };
        Some(Arena {
            ours: lines_for(board.turn()),
            theirs: lines_for(board.rules().mark_after(board.turn(), 1)),
            places,
            spots,
        })
    }

    /// Every square in play, in the order of their spots.
    pub(super) fn places(&self) -> &[Place] {
        &self.places
    }

    /// `None` for a square that is taken, or on no open line.
    pub(super) fn spot_at(&self, place: Place) -> Option<Spot> {
        self.spots.get(&place).copied()
    }

    /// The gaps of each line that `side` can still complete. Those along one
    /// row, column or diagonal stand together, in order.
    pub(super) fn lines(&self, side: Side) -> &[Squares] {
        match side {
            Side::Us => &self.ours,
            Side::Them => &self.theirs,
        }
    }

    /// Asks whether `attacker` can win within `limit`, with us to move.
    pub(super) fn question(&self, attacker: Side, limit: Limit) -> Position {
        let (attack, defence, turn) = match attacker {
            Side::Us => (&self.ours, &self.theirs, Role::Attacker),
            Side::Them => (&self.theirs, &self.ours, Role::Defender),
        };
        Position {
            free: self.spots.values().copied().collect(),
            attack: attack.clone(),
            defence: defence.clone(),
            attacker,
            turn,
            limit,
        }
    }
}

/// What [`Rules::lines`] gives, but with no column read before it is reached. On a
/// big board the solver mostly gives up within the first.
pub(super) fn lines(rules: Rules) -> impl Iterator<Item = Line> {
    Direction::ALL.into_iter().flat_map(move |direction| {
        let columns = View::new(rules.size(), direction).columns();
        columns.flat_map(move |column| column.windows(rules.line_length(direction)))
    })
}

/// A line of the board in which at most one side has marks.
#[derive(Debug, Default)]
pub(super) struct OpenLine {
    owner: Option<Mark>,
    pub(super) gaps: Vec<Place>,
}

impl OpenLine {
    /// `None` if both sides have marks in `line`.
    pub(super) fn read(
        board: &Board,
        line: Line,
        meter: &mut Meter,
    ) -> Result<Option<OpenLine>, Spent> {
        meter.spend(1 + line.length() as u64 / SQUARES_PER_NODE)?;
        let mut open = OpenLine::default();
        for place in line.places() {
            match board.mark_at(place) {
                None => open.gaps.push(place),
                Some(mark) if open.is_open_to(mark) => open.owner = Some(mark),
                Some(_) => return Ok(None),
            }
        }
        Ok(Some(open))
    }

    pub(super) fn is_open_to(&self, mark: Mark) -> bool {
        self.owner.is_none_or(|owner| owner == mark)
    }
}

/// Leaves out each line that cannot be completed without completing another.
fn shortest(lines: Vec<Squares>) -> Vec<Squares> {
    let mut needed: Vec<Squares> = Vec::new();
    for line in lines {
        if !needed.iter().any(|it| it.is_within(line)) {
            needed.retain(|&it| !line.is_within(it));
            needed.push(line);
        }
    }
    needed
}
