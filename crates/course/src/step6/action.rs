use crate::board::Board;
use crate::square::Place;

/// What a player does with a turn.
pub enum Action {
    /// Mark this square. Whether that is allowed is for the board to say.
    Play(Place),
    /// Go back to this player's last turn.
    Undo,
    Quit,
}

impl Action {
    /// What to tell somebody whose line made no sense.
    pub const USAGE: &str = "type the number of a square, or undo";

    pub fn parse(line: &str, board: &Board) -> Option<Action> {
        if line.trim() == "undo" {
            return Some(Action::Undo);
        }
        let number = line.trim().parse().ok()?;
        let place = board.place_numbered(number)?;
        Some(Action::Play(place))
    }
}
