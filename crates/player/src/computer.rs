use std::io;

use crate::{Action, Minimax, Player, Random, Strategy, Turn, WinOrBlock};

/// A player that works its moves out. How it does so is up to its [`Strategy`].
///
/// It keeps no copy of the game, so an undo or a reload never leaves it out of date.
#[derive(Clone)]
pub struct Computer {
    strategy: Box<dyn Strategy>,
}

/// How well a computer plays: a name for each of the plain strategies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// [`Random`]
    Easy,
    /// [`WinOrBlock`]
    Medium,
    /// [`Minimax`]
    Hard,
}

impl Computer {
    /// A computer that plays at `level`.
    pub fn new(level: Level) -> Computer {
        match level {
            Level::Easy => Computer::with_strategy(Box::new(Random)),
            Level::Medium => Computer::with_strategy(Box::new(WinOrBlock)),
            Level::Hard => Computer::with_strategy(Box::new(Minimax)),
        }
    }

    /// A computer that plays by any `strategy` at all.
    pub fn with_strategy(strategy: Box<dyn Strategy>) -> Computer {
        Computer { strategy }
    }

    /// What it plays by.
    pub fn strategy(&self) -> &dyn Strategy {
        self.strategy.as_ref()
    }
}

impl Player for Computer {
    fn choose(&mut self, mut turn: Turn) -> io::Result<Action> {
        turn.console.working(&format!("{} is thinking", turn.name));
        let place = self.strategy.pick(turn.board, turn.budget, &mut turn.dice);
        Ok(Action::play_or_resign(place))
    }

    fn description(&self) -> Option<String> {
        Some(self.strategy.name())
    }
}
