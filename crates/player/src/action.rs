use board::{Board, Size, Variant};
use square::Place;

use crate::typing::{read_column, read_square};
use crate::{Command, InputError};

/// What a player does with a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Mark this square. Whether that is allowed is for the board to say.
    Play(Place),
    /// Ask something of the game. The turn is not used up.
    Command(Command),
}

impl Action {
    /// Reads a typed line as a command, or as a square of a board of `size`.
    ///
    /// ```
    /// use board::Size;
    /// use player::{Action, Command};
    /// use square::Place;
    ///
    /// let centre = Ok(Action::Play(Place::new(1, 1)));
    /// assert_eq!(Action::parse("B2", Size::default()), centre);
    /// assert_eq!(Action::parse("5", Size::default()), centre);
    /// assert_eq!(Action::parse("undo", Size::default()), Ok(Action::Command(Command::Undo)));
    /// ```
    pub fn parse(line: &str, size: Size) -> Result<Action, InputError> {
        if let Some(command) = Command::parse(line)? {
            return Ok(Action::Command(command));
        }
        let place = read_square(line, size)?;
        Ok(Action::Play(place))
    }

    /// Reads a line typed at `board`. This is [`Action::parse`], except that
    /// under gravity a lone letter or number is a column.
    pub fn parse_on(line: &str, board: &Board) -> Result<Action, InputError> {
        if board.rules().variant() != Variant::Gravity {
            return Action::parse(line, board.size());
        }
        if let Some(command) = Command::parse(line)? {
            return Ok(Action::Command(command));
        }
        let place = read_column(line, board)?;
        Ok(Action::Play(place))
    }

    /// Plays `place`, or resigns if there is none.
    pub fn play_or_resign(place: Option<Place>) -> Action {
        match place {
            Some(place) => Action::Play(place),
            None => Action::Command(Command::Resign),
        }
    }
}
