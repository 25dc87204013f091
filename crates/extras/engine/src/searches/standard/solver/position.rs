//! A position, posed as a question: can the attacker force a win?
//!
//! The defender succeeds with a draw or with a line of its own, so there are
//! two answers and no scores. Asking once for each side gives the value.
//!
//! One fact carries most of the solver: *an extra mark never hurts its owner*.
//! So passing never helps, and a square on no open line, where a move is just
//! a pass, can be left out of the game without changing the answer.
//!
//! It keeps lines as masks, and not the engine's flat board, so that zones and
//! pairings take an instruction a line. The threat prover, which plays on that
//! board, takes over 7 times as long to prove wins with four in a row.

use super::squares::{Spot, Squares};
use crate::base::Limit;

/// One of the two players, named from the board that the search began on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Side {
    /// The one whose turn it is.
    Us,
    Them,
}

/// What a player is trying to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Role {
    /// To complete a line first.
    Attacker,
    /// To prevent that.
    Defender,
}

impl Role {
    pub(super) fn other(self) -> Role {
        match self {
            Role::Attacker => Role::Defender,
            Role::Defender => Role::Attacker,
        }
    }
}

/// The open lines of both sides, and whose turn it is.
///
/// A line keeps the squares that it had in the arena. Those of them that are
/// still `free` are its gaps, and the others hold its owner's marks.
#[derive(Clone, Debug)]
pub(super) struct Position {
    pub(super) free: Squares,
    pub(super) attack: Vec<Squares>,
    pub(super) defence: Vec<Squares>,
    pub(super) attacker: Side,
    pub(super) turn: Role,
    pub(super) limit: Limit,
}

impl Position {
    /// The gaps of each line that `role` can still complete.
    pub(super) fn gaps(&self, role: Role) -> impl Iterator<Item = Squares> {
        let lines = match role {
            Role::Attacker => &self.attack,
            Role::Defender => &self.defence,
        };
        lines.iter().map(|&line| line & self.free)
    }

    /// The position after a move that does not complete a line. `None` is a
    /// move on a square that is out of play.
    pub(super) fn after(&self, spot: Option<Spot>) -> Position {
        let taken: Squares = spot.into_iter().collect();
        let free = self.free - taken;
        let (attack, defence) = match self.turn {
            Role::Attacker => (
                advanced(&self.attack, taken, free),
                spoiled(&self.defence, taken),
            ),
            Role::Defender => (
                spoiled(&self.attack, taken),
                advanced(&self.defence, taken, free),
            ),
        };
        let limit = match self.turn {
            Role::Attacker => self.limit.after_a_move(),
            Role::Defender => self.limit,
        };
        Position {
            free,
            attack,
            defence,
            attacker: self.attacker,
            turn: self.turn.other(),
            limit,
        }
    }
}

/// The opponent's `lines` that are still open once `taken` is marked.
fn spoiled(lines: &[Squares], taken: Squares) -> Vec<Squares> {
    let mut open = lines.to_vec();
    keep(&mut open, |line| !line.meets(taken));
    open
}

/// The mover's `lines` once `taken` is marked. A line whose gaps now include
/// all those of a shortened one is dropped: it could never be finished first.
fn advanced(lines: &[Squares], taken: Squares, free: Squares) -> Vec<Squares> {
    let mut needed = lines.to_vec();
    for &shortened in lines.iter().filter(|line| line.meets(taken)) {
        let gaps = shortened & free;
        keep(&mut needed, |line| {
            (line == shortened) | !gaps.is_within(line)
        });
    }
    needed
}

/// `Vec::retain` without a branch for the processor to guess wrong.
fn keep(lines: &mut Vec<Squares>, is_kept: impl Fn(Squares) -> bool) {
    let mut count = 0;
    for index in 0..lines.len() {
        let line = lines[index];
        lines[count] = line;
        count += usize::from(is_kept(line));
    }
    lines.truncate(count);
}
