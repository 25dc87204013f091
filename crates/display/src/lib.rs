//! Turns a board into text, in a look that can be swapped.
//!
//! **Owns** the [`Skin`] trait, three skins, [`Marker`]s, labels and colour. It returns strings.
//!
//! **Must not know** who is playing, or any I/O.
//!
//! **Rejected:** a skin as a list of settings (corner, rule, padding). Every new look
//! would need a new setting. A skin is a trait instead, so it can be any code at all:
//! one that reads a drawing from a file, or one that wraps another skin.

mod built_in;
mod cell;
mod labels;
mod marker;
mod renderer;
mod scene;
mod skin;

pub use built_in::BuiltIn;
pub use cell::{Cell, Colour, Emphasis};
pub use labels::Labels;
pub use marker::{Marker, MarkerError, is_unsafe};
pub use renderer::{Picture, Renderer};
pub use scene::{Scene, Window};
pub use skin::Skin;
