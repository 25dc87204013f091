use board::Board;
use square::Place;

/// What a player does with a turn.
pub enum Action {
    /// Mark this square. Whether that is allowed is for the board to say.
    Play(Place),
    /// Give up, so that the other player wins.
    Resign,
    /// Go back to this player's last turn.
    Undo,
    /// Leave, with no winner.
    Quit,
}

impl Action {
    /// What to tell somebody whose line made no sense.
    pub const USAGE: &str = "type the number of a square, undo or resign";

    pub fn parse(line: &str, board: &Board) -> Option<Action> {
        match line.trim() {
            "resign" => Some(Action::Resign),
            "undo" => Some(Action::Undo),
            word => {
                let number = word.parse().ok()?;
                let place = board.place_numbered(number)?;
                Some(Action::Play(place))
            }
        }
    }
}
