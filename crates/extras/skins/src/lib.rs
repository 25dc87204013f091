//! The skins of the shipped game.
//!
//! **Owns** skin files ([`drawing`]) and pasted boards ([`printed`]); the [`BuiltIn`] skins; and
//! two skins that wrap another: one for Ultimate, and one that fits a window.
//!
//! **Must not know** what a match is, or any I/O. It is told names and scores as a [`Status`].
//!
//! **Rejected:** fitting a window in the renderer. Every reader of the core would have to
//! pass through it. A skin that wraps the chosen one does the same, and the core never knows.

mod big;
mod built_in;
pub mod drawing;
mod drawn;
mod fitted;
mod labels;
mod limit;
mod measure;
mod nested;
pub mod printed;
mod renderer_ext;
mod slots;
mod status;
mod words;

pub use built_in::BuiltIn;
pub use limit::TooLarge;
pub use renderer_ext::{RendererExt, renderer};
pub use status::Status;
