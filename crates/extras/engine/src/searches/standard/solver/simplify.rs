//! Takes out of a position what cannot change its answer.
//!
//! - **Lines out of reach.** Under a limit, a line with more gaps than its
//!   owner has moves left is never completed in time.
//! - **Twins.** Two squares that lie on one line and on no other are a pair:
//!   when the attacker takes one, the defender takes the other, which spoils
//!   the line and leaves the attacker a mark that is of no use elsewhere. This
//!   needs a defender with no lines of its own, or the exchange would change
//!   those too.
//! - **Dead squares.** A move on no open line is a pass.
//!
//! Fewer lines make fewer moves to try, and more positions alike in the table.

use super::position::{Position, Role};
use super::squares::Squares;
use crate::base::Limit;

/// The squares that each role relies on to make the removed lines harmless.
/// They belong in the zone of its proof.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reserved {
    attacker: Squares,
    defender: Squares,
}

impl Reserved {
    pub(super) fn by(self, role: Role) -> Squares {
        match role {
            Role::Attacker => self.attacker,
            Role::Defender => self.defender,
        }
    }
}

impl Position {
    pub(super) fn simplify(&mut self) -> Reserved {
        let mut reserved = Reserved::default();
        if self.limit != Limit::NONE {
            let marks = usize::from(self.limit.moves());
            let replies = marks.saturating_sub(usize::from(self.turn == Role::Attacker));
            reserved.defender = remove_longer(&mut self.attack, self.free, marks);
            reserved.attacker = remove_longer(&mut self.defence, self.free, replies);
        }
        if self.defence.is_empty() {
            while let Some(twins) = self.twins() {
                self.attack.retain(|line| !line.meets(twins));
                reserved.defender |= twins;
            }
        }
        self.free &= self.attack.iter().chain(&self.defence).copied().collect();
        reserved
    }

    /// Two squares that lie on one of the attacker's lines and on no other.
    fn twins(&self) -> Option<Squares> {
        let (mut seen, mut shared) = (Squares::NONE, Squares::NONE);
        for gaps in self.gaps(Role::Attacker) {
            shared |= seen & gaps;
            seen |= gaps;
        }
        let mut private = self.gaps(Role::Attacker).map(|gaps| gaps - shared);
        let enough = private.find(|squares| squares.has_several())?;
        Some(enough.spots().take(2).collect())
    }
}

/// Removes the lines with more than `most` gaps, and returns those gaps.
fn remove_longer(lines: &mut Vec<Squares>, free: Squares, most: usize) -> Squares {
    let mut removed = Squares::NONE;
    lines.retain(|&line| {
        let in_reach = (line & free).len() <= most;
        if !in_reach {
            removed |= line & free;
        }
        in_reach
    });
    removed
}
