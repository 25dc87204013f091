//! How a board looks. It prints nothing.

mod cell;
mod skin;

pub use skin::{Classic, Compact, Skin};
