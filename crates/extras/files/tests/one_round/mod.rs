//! Saving and loading a match with no past rounds and no comments.

use files::saved::{SavedGame, Unsavable};
use game::Match;

pub fn from_toml(text: &str) -> Result<Match, text::LineError> {
    files::saved::from_toml(text).map(|loaded| loaded.played)
}

pub fn to_toml(played: &Match) -> Result<String, Unsavable> {
    files::saved::to_toml(&SavedGame::of(played), &Default::default())
}
