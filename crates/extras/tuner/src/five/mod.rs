//! What the judges of five in a row learn from.
//!
//! | file | what it knows |
//! |---|---|
//! | `self_play` | A game |
//! | `sample` | What one position teaches |
//! | `model` | The network, and its gradients |
//! | `ratings` | The same for the ratings, and the games that they learn from |

pub mod model;
pub mod ratings;
mod sample;
mod self_play;
#[cfg(test)]
mod tests;
