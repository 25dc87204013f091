use std::io;

use board::{Board, Size};
use dyn_clone::DynClone;
use engine::{Budget, Dice};
use square::Place;

use crate::{Action, Console, Kind};

/// Anything that can take a turn. The game treats every player alike.
///
/// ```
/// use std::io;
///
/// use player::{Action, Player, Turn};
///
/// /// Always takes the first free square.
/// #[derive(Clone)]
/// struct Reader;
///
/// impl Player for Reader {
///     fn choose(&mut self, turn: Turn) -> io::Result<Action> {
///         let first = turn.board.free_places().next();
///         Ok(Action::play_or_resign(first))
///     }
/// }
/// ```
pub trait Player: DynClone {
    /// Decides what to do. It fails only if the console does.
    fn choose(&mut self, turn: Turn) -> io::Result<Action>;

    /// Which of the game's own players this is, so that a saved game can make
    /// another. Any other player leaves it `None`.
    fn kind(&self) -> Option<Kind> {
        None
    }
}

// Lets a struct that holds a `Box<dyn Player>` derive `Clone`.
dyn_clone::clone_trait_object!(Player);

/// What a player is lent for one turn.
#[non_exhaustive]
pub struct Turn<'a> {
    /// The position, which has a free square. A player can look, but not mark it.
    pub board: &'a Board,
    /// The way to the keyboard and the screen.
    pub console: &'a mut dyn Console,
    /// The only source of chance, so that a seed repeats a game.
    pub dice: Dice,
    /// The most that a player should think.
    pub budget: Budget,
    /// What to call the player.
    pub name: String,
    /// What to call the squares.
    pub naming: Naming,
}

/// What the squares are called on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Naming {
    /// `5`
    Numbers,
    /// `b2`
    Coordinates,
}

impl Naming {
    /// What a player types for `place`: `5`, or `b2`.
    pub fn of(self, place: Place, size: Size) -> String {
        match self {
            Naming::Numbers => size.number_of(place).to_string(),
            Naming::Coordinates => place.to_string(),
        }
    }

    /// `b2 (5)`, or just `b2`.
    pub fn in_full(self, place: Place, size: Size) -> String {
        match self {
            Naming::Numbers => format!("{place} ({})", size.number_of(place)),
            Naming::Coordinates => place.to_string(),
        }
    }
}

impl<'a> Turn<'a> {
    /// A turn for a player called "Player", with squares named by coordinates.
    pub fn new(board: &'a Board, console: &'a mut dyn Console, dice: Dice, budget: Budget) -> Self {
        Turn {
            board,
            console,
            dice,
            budget,
            name: "Player".to_owned(),
            naming: Naming::Coordinates,
        }
    }
}
