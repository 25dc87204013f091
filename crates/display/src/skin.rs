use std::any::Any;
use std::fmt::{self, Write};

use dyn_clone::DynClone;

use crate::Scene;

/// A way to draw a board. It only lays out the cells that the [`Scene`] hands it:
/// markers, labels and colour are settled before it is called.
pub trait Skin: DynClone + Any {
    /// Writes `scene` to `out`, which is anything that `write!` can write to. Each column
    /// should add the same width, so that a wide board can be drawn in pieces.
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result;
}

// This makes a `Box<dyn Skin>` cloneable, as `player/src/player.rs` explains for players.
dyn_clone::clone_trait_object!(Skin);
