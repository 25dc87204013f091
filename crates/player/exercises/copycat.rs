//! The player that you change in exercise 10 of `docs/exercises.md`.

use std::io;

use player::{Action, Player, Turn};

#[derive(Clone)]
pub struct Copycat;

impl Player for Copycat {
    fn choose(&mut self, turn: Turn) -> io::Result<Action> {
        let first = turn.board.legal_moves().first().copied();
        Ok(Action::play_or_resign(first))
    }
}
