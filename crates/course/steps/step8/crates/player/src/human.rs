use board::Board;

use crate::action::Action;
use crate::console::Console;
use crate::player::Player;

/// A person, who types at the console.
#[derive(Clone)]
pub struct Human;

impl Player for Human {
    fn choose(&mut self, name: &str, board: &Board, console: &mut dyn Console) -> Action {
        let prompt = format!("{name}, choose a square: ");
        while let Some(line) = console.ask(&prompt) {
            match Action::parse(&line, board) {
                Some(action) => return action,
                None => console.say(&format!("Sorry, {}.", Action::USAGE)),
            }
        }
        Action::Quit
    }
}
