use std::io::{self, BufRead, Write};

use crate::action::Action;
use crate::board::Board;
use crate::player::Player;

/// A person at the keyboard.
#[derive(Clone)]
pub struct Human;

impl Player for Human {
    fn choose(&mut self, board: &Board) -> Action {
        let prompt = format!("{}, choose a square: ", board.turn());
        while let Some(line) = ask(&prompt) {
            match Action::parse(&line, board) {
                Some(action) => return action,
                None => println!("Sorry, {}.", Action::USAGE),
            }
        }
        Action::Quit
    }
}

/// Prints `prompt` and reads a line, or gives `None` at the end of input.
fn ask(prompt: &str) -> Option<String> {
    print!("{prompt}");
    io::stdout().flush().ok()?; // Without this, half a line waits unseen.
    let mut bytes = Vec::new();
    match io::stdin().lock().read_until(b'\n', &mut bytes) {
        Ok(0) | Err(_) => None,
        Ok(_) => Some(String::from_utf8_lossy(&bytes).into_owned()),
    }
}
