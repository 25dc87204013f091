use crate::action::Action;
use crate::console::Console;
use crate::matches::Match;
use crate::referee::Outcome;
use crate::skin::Skin;
use crate::square::{Mark, Place};

/// The conversation around a match.
pub struct Game {
    current: Match,
    /// The match as it was before each move of this round, oldest first.
    history: Vec<Match>,
    skin: Box<dyn Skin>,
}

impl Game {
    pub fn new(current: Match, skin: Box<dyn Skin>) -> Game {
        Game {
            current,
            history: Vec::new(),
            skin,
        }
    }

    pub fn play(&mut self, console: &mut dyn Console) {
        loop {
            console.say(&format!("\n{}", self.skin.draw(self.current.board())));
            if let Some(outcome) = self.current.outcome() {
                self.announce(outcome, console);
                if self.current.is_last_round() {
                    return;
                }
                self.current.begin_next_round();
                self.history.clear();
                continue;
            }
            let before = self.current.clone();
            match self.current.ask_player(console) {
                Action::Play(place) => self.make_move(place, before, console),
                Action::Resign => self.resign(console),
                Action::Undo => self.undo(console),
                Action::Quit => {
                    console.say("\nGoodbye.");
                    return;
                }
            }
        }
    }

    fn make_move(&mut self, place: Place, before: Match, console: &mut dyn Console) {
        let mark = self.current.board().turn();
        match self.current.play(place) {
            Ok(()) => {
                self.history.push(before);
                let number = self.current.board().number_of(place);
                console.say(&format!("{} plays {number}", self.current.name_of(mark)));
            }
            Err(error) => console.say(&format!("Sorry, {error}.")),
        }
    }

    /// Takes back two moves: the other player's reply, and the move before it.
    fn undo(&mut self, console: &mut dyn Console) {
        if self.history.len() < 2 {
            console.say("Sorry, you have no move to undo.");
            return;
        }
        self.history.pop();
        if let Some(earlier) = self.history.pop() {
            self.current = earlier;
        }
    }

    fn resign(&mut self, console: &mut dyn Console) {
        let mark = self.current.board().turn();
        console.say(&format!("{} resigns.", self.current.name_of(mark)));
        self.current.resign();
    }

    fn announce(&self, outcome: Outcome, console: &mut dyn Console) {
        match outcome {
            Outcome::Won(mark) => console.say(&format!("{} wins!", self.current.name_of(mark))),
            Outcome::Drawn => console.say("It is a draw."),
        }
        let mut scores = Vec::new();
        for mark in [Mark::X, Mark::O] {
            let name = self.current.name_of(mark);
            scores.push(format!("{name} {}", self.current.score_of(mark)));
        }
        console.say(&format!("Score: {}", scores.join(", ")));
    }
}
