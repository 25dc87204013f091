//! The engine's findings, in a player's words: hints, analyses and reviews.
//!
//! **Owns** the wording of advice, for the game and the subcommands alike. It
//! returns text, and boards for its caller to draw. To go over a game step by step,
//! it is lent a [`Screen`].
//!
//! **Must not know** files, and decides no value itself.
//!
//! **Rejected:** sentences inside the engine. It hands back data, so that its
//! tests never depend on wording and JSON needs no words at all.

mod analysis;
mod conversation;
mod effects;
mod fouls;
mod friendly;
mod graph;
mod hint;
mod passage;
mod reading;
mod remark;
mod replay;
mod retry;
mod review;
mod sending;

use board::Board;
use engine::{Estimate, Value};
use game::{Match, Screen};
use player::Notation;
use skins::RendererExt;
use square::{Mark, Place};

use crate::typing::Typing;

pub use conversation::present;
pub use passage::{Diagram, Passage};
pub use replay::{Replay, Way};

/// Somebody who watches a board, and knows what to call the players and squares.
#[derive(Clone, Debug)]
pub struct Coach {
    names: Vec<String>,
    typing: Typing,
    has_pictures: bool,
}

impl Coach {
    /// A coach for seats with these names, in order.
    pub fn new(names: Vec<String>, typing: impl Into<Typing>) -> Coach {
        Coach {
            names,
            typing: typing.into(),
            has_pictures: true,
        }
    }

    /// A coach who calls the players of `played` and its squares what `screen` does.
    pub fn at(screen: &Screen, played: &Match) -> Coach {
        let coach = Coach::new(
            crate::table_at(screen, played).names(),
            crate::typing_at(screen, played.board()),
        );
        if screen.renderer().is_spoken() || (screen.is_quiet() && screen.is_terminal()) {
            coach.without_pictures()
        } else {
            coach
        }
    }

    /// The same coach for somebody who only hears the board: it draws no graph,
    /// and writes no notes in the squares.
    pub fn without_pictures(mut self) -> Coach {
        self.has_pictures = false;
        self
    }

    /// `board` with the moves of `line` numbered on it, where they can be seen.
    fn diagram(&self, board: &Board, line: &[Place]) -> Diagram {
        Diagram::of_line(board, if self.has_pictures { line } else { &[] })
    }

    fn name(&self, mark: Mark) -> &str {
        self.names.get(mark.seat()).map_or("?", String::as_str)
    }

    fn label(&self, place: Place, board: &Board) -> String {
        self.typing.label(place, board)
    }

    /// `1. X b2, 2. O a1`, for `moves` that `first` begins on `board`.
    fn numbered(&self, board: &Board, first: Mark, moves: &[Place]) -> String {
        let entry = |(made, &place)| {
            let mover = board.rules().mark_after(first, made);
            let entry = format!("{} {}", self.name(mover), self.label(place, board));
            // A number before a square's number would be one too many.
            if self.typing.numbers_squares(board) {
                entry
            } else {
                format!("{}. {entry}", made + 1)
            }
        };
        let entries: Vec<String> = moves.iter().enumerate().map(entry).collect();
        entries.join(", ")
    }
}

fn a_result(value: Value) -> &'static str {
    match value {
        Value::Win => "a win",
        Value::Draw => "a draw",
        Value::Loss => "a loss",
    }
}

/// `4`; or `at most 4` if the `line` that was found ends sooner than the proof
/// promises, for the true length is then not known.
fn a_count(within: usize, line: &[Place]) -> String {
    if line.len().div_ceil(2) == within {
        within.to_string()
    } else {
        format!("at most {within}")
    }
}

/// How somebody stands by `estimate`, to follow "to stand".
fn a_standing(estimate: Estimate) -> &'static str {
    match estimate.to_f64() {
        0.6.. => "much better",
        0.35.. => "better",
        0.15.. => "a little better",
        ..=-0.6 => "much worse",
        ..=-0.35 => "worse",
        ..=-0.15 => "a little worse",
        _ => "about level",
    }
}

/// `+0.25`.
fn signed(estimate: Estimate) -> String {
    // Adding zero turns a rounded -0.0 into 0.0.
    format!("{:+.2}", (estimate.to_f64() * 100.0).round() / 100.0 + 0.0)
}
