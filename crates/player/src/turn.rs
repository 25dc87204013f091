use std::time::Duration;

use board::Board;

use crate::{Console, Naming, Notation};

/// A random number generator. Unlike `StdRng`, it gives the same numbers for a seed
/// on every platform and in every release.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

/// The most that a player should think on one move. Nothing enforces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// For this long.
    Time(Duration),
    /// About so many positions, which searches call nodes. That is the same on every machine.
    Nodes(u64),
}

impl Budget {
    /// A limit on time.
    pub fn time(time: Duration) -> Budget {
        Budget::Time(time)
    }

    /// A limit on positions.
    pub fn nodes(nodes: u64) -> Budget {
        Budget::Nodes(nodes)
    }
}

/// What a player is lent for one turn. It is only a bundle, so its fields are public.
// The lifetime `'a` says that a `Turn` cannot outlive the board and the console
// that it borrows. So a player cannot keep either for later.
pub struct Turn<'a> {
    /// The position, which has a legal move. A player can look, but not mark it.
    pub board: &'a Board,
    /// The way to the keyboard and the screen.
    pub console: &'a mut dyn Console,
    /// The only source of chance, so that a seed repeats a game.
    pub dice: Dice,
    /// How much to think.
    pub budget: Budget,
    /// What to call the player.
    pub name: String,
    /// How moves are typed.
    pub notation: Box<dyn Notation>,
    /// The first word of each command that is on offer.
    pub commands: Vec<&'static str>,
}

impl<'a> Turn<'a> {
    /// A turn for a player called "Player", with squares named by coordinates, and no commands.
    pub fn new(board: &'a Board, console: &'a mut dyn Console, dice: Dice, budget: Budget) -> Self {
        Turn {
            board,
            console,
            dice,
            budget,
            name: "Player".to_owned(),
            notation: Box::new(Naming::Coordinates),
            commands: Vec::new(),
        }
    }
}
