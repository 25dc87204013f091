use crate::action::Action;
use crate::matches::Match;
use crate::referee::Outcome;
use crate::skin::Skin;
use crate::square::Place;

/// The conversation around a match.
pub struct Game {
    current: Match,
    /// The match as it was before each move, oldest first.
    history: Vec<Match>,
    skin: Box<dyn Skin>,
}

impl Game {
    pub fn new(start: Match, skin: Box<dyn Skin>) -> Game {
        Game {
            current: start,
            history: Vec::new(),
            skin,
        }
    }

    pub fn play(&mut self) {
        loop {
            println!("\n{}", self.skin.draw(&self.current.board));
            if let Some(outcome) = self.current.board.outcome() {
                self.announce(outcome);
                return;
            }
            let before = self.current.clone();
            match self.current.ask_player() {
                Action::Play(place) => self.make_move(place, before),
                Action::Undo => self.undo(),
                Action::Quit => {
                    println!("\nGoodbye.");
                    return;
                }
            }
        }
    }

    fn make_move(&mut self, place: Place, before: Match) {
        match self.current.board.play(place) {
            Ok(()) => {
                let name = before.name_of(before.board.turn());
                println!("{name} plays {}", before.board.number_of(place));
                self.history.push(before);
            }
            Err(error) => println!("Sorry, {error}."),
        }
    }

    /// Takes back two moves: the other player's reply, and the move before it.
    fn undo(&mut self) {
        if self.history.len() < 2 {
            println!("Sorry, you have no move to undo.");
            return;
        }
        self.history.pop();
        if let Some(earlier) = self.history.pop() {
            self.current = earlier;
        }
    }

    fn announce(&self, outcome: Outcome) {
        match outcome {
            Outcome::Won(mark) => println!("{} wins!", self.current.name_of(mark)),
            Outcome::Drawn => println!("It is a draw."),
        }
    }
}
