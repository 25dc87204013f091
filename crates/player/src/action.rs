use square::Place;

/// What a player does with a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Mark this square. Whether it is free is for the board to say.
    Play(Place),
    /// Give the round up.
    Resign,
    /// Lose it by a fault, for this cause.
    Forfeit(String),
    /// Leave the game.
    Quit,
    /// Ask something of the game. The turn is not used up.
    Command(Command),
}

/// A typed line, cut in two after its first word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    word: String,
    argument: String,
}

impl Action {
    /// Plays `place`, or resigns if there is none.
    pub fn play_or_resign(place: Option<Place>) -> Action {
        match place {
            Some(place) => Action::Play(place),
            None => Action::Resign,
        }
    }
}

impl Command {
    /// Cuts `line` in two.
    pub fn new(line: &str) -> Command {
        let line = line.trim();
        let (word, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Command {
            word: word.to_lowercase(),
            argument: argument.trim().to_owned(),
        }
    }

    /// The `skin` of `Skin round`.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// The `round` of `Skin round`. It may be empty.
    pub fn argument(&self) -> &str {
        &self.argument
    }
}
