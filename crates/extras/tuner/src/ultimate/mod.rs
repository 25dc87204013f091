//! What the network for Ultimate learns from. `docs/engine/ultimate.md` has the command.
//!
//! | file | what it knows |
//! |---|---|
//! | `self_play` | A game |
//! | `model` | The network, and its gradients |

pub mod model;
mod self_play;
#[cfg(test)]
mod tests;

/// The bytes that one search may take.
pub const MEMORY: usize = 64 << 20;
