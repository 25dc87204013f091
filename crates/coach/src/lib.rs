//! The engine's findings, in a player's words: `hint` and `review`.
//!
//! **Owns** the wording of advice, for the game and for `analyze` alike.
//!
//! **Must not know** matches, skins or files.
//!
//! **Rejected:** sentences inside the engine. It hands back data, so that its
//! tests never depend on wording and JSON needs no words at all.

mod hint;
mod review;

use engine::Value;
use player::Naming;
use square::Mark;

/// Somebody who watches a board, and knows what to call the players and squares.
#[derive(Clone, Debug)]
pub struct Coach {
    names: Vec<String>,
    naming: Naming,
}

impl Coach {
    /// A coach for seats with these names, in order.
    pub fn new(names: Vec<String>, naming: Naming) -> Coach {
        Coach { names, naming }
    }

    fn name(&self, mark: Mark) -> &str {
        self.names.get(mark.seat()).map_or("?", String::as_str)
    }
}

fn a_result(value: Value) -> &'static str {
    match value {
        Value::Win => "a win",
        Value::Draw => "a draw",
        Value::Loss => "a loss",
    }
}
