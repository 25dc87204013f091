//! Squares that are never better than some other square.
//!
//! One square *dominates* another if it lies on every open line, of either
//! side, that the other lies on. Whatever plan follows a move on the lesser
//! square also works after a move on the greater, with the two swapped: lines
//! that hold both notice nothing, and each line that holds only the greater
//! has gained the mover's mark. So if the greater loses, the lesser does too.

use super::position::{Position, Role};
use super::squares::{Spot, Squares};

impl Position {
    /// The other free squares that dominate `spot`.
    pub(super) fn dominating(&self, spot: Spot) -> Squares {
        let lines = self.gaps(Role::Attacker).chain(self.gaps(Role::Defender));
        let through = lines.filter(|gaps| gaps.contains(spot));
        through.fold(self.free - spot, |common, gaps| common & gaps)
    }
}
