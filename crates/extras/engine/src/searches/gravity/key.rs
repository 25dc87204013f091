//! What a position is filed under. Positions that play alike share a key.

use super::grid::Grid;
use super::mask::Mask;
use super::position::Position;

/// Mirror images meet only while a board has few marks, and are costly to make.
const MAX_MARKS_TO_MIRROR: u32 = 12;

/// For each side, the height of every column and those of its marks that are
/// still on an open line. Who owns the other, *dead* marks makes no difference.
///
/// Equal keys mean equal scores: this is no hash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key<M>(M, M);

impl<M: Mask> Key<M> {
    #[inline(always)]
    pub(super) fn of(grid: impl Grid<Mask = M>, position: &Position<M>) -> Key<M> {
        let reachable = position.reachable(grid);
        // One bit on top of each column's marks. In a full column it is the guard.
        let heights = (position.mover | position.follower) + grid.floor();
        let live = |marks: M| (marks & grid.on_lines(marks | reachable)) | heights;
        let key = Key(live(position.mover), live(position.follower));
        if grid.area() - u32::from(position.free_count) > MAX_MARKS_TO_MIRROR {
            return key;
        }
        key.min(Key(grid.mirrored(key.0), grid.mirrored(key.1)))
    }

    pub(super) fn hash(self) -> u64 {
        let first = self.0.folded().wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let both = first.rotate_left(32) ^ self.1.folded();
        let product = u128::from(both) * 0xC2B2_AE3D_27D4_EB4F;
        (product >> 64) as u64 ^ product as u64
    }
}
