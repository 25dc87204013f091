//! Proves wins and losses on boards of any size, for two seats under standard
//! rules, exact or renju, by a proof-number search that follows threats first.
//!
//! The attacker's moves are chosen freely, but the defender gets all of its
//! own, counter-threats included. `docs/engine/threats.md` has the pictures.
//!
//! | files | what they know |
//! |---|---|
//! | `status`, `knowledge` | What is known of a position, and where that is kept |
//! | `step`, `search`, `attack`, `defence` | The search, and each side's turn in it |
//! | `attacks`, `defences`, `guess`, `select` | Which moves there are, and which to work on |
//! | `zone`, `walk`, `cover` | Why most answers to a quiet move need no search |
//! | `fouls` | Which short cuts renju takes away |
//! | `value`, `line` | Who wins, and how soon |
//! | `prover`, `exact` | The questions that it answers. Start here |

mod attack;
mod attacks;
mod cover;
mod defence;
mod defences;
mod exact;
mod fouls;
mod guess;
mod knowledge;
mod line;
mod prover;
mod search;
mod select;
mod status;
mod step;
#[cfg(test)]
mod tests;
mod value;
mod walk;
mod zone;

pub(crate) use self::prover::ThreatProver;
