//! Chooses the searches, and shares out the budget between them.
//!
//! | files | job |
//! |---|---|
//! | `questions` | The entry points: `advise` and `prove`. Start here |
//! | `choice` | Which searches serve which rules |
//! | `plan` | When each runs, and for what share of the budget |
//! | `steps`, `standard`, `exact`, `threats`, `vanishing`, `ultimate` | Carrying that out |
//! | `line`, `oracle` | Playing a proof out; exact answers about short wins |
//! | `opening` | An even opening, and the better side of one |
//! | `eye` | A move with no search at all |

mod choice;
mod exact;
mod eye;
mod line;
mod opening;
mod oracle;
pub(crate) mod plan;
mod questions;
mod standard;
mod steps;
mod threats;
mod ultimate;
mod vanishing;

pub use self::eye::Eye;
pub use self::line::likely_line;
pub use self::opening::{Preference, better_side, even_opening};
pub(crate) use self::oracle::{MEMORY, Oracle};
pub use self::questions::{Adviser, advise, prove};
pub(crate) use self::steps::{Expert, advice};
