use crate::action::Action;
use crate::board::Board;
use crate::player::Seat;
use crate::referee::Outcome;
use crate::square::Mark;

/// The turn loop. It owns the board, and lends it to one player at a time.
pub struct Game {
    board: Board,
    x: Seat,
    o: Seat,
}

impl Game {
    pub fn new(board: Board, x: Seat, o: Seat) -> Game {
        Game { board, x, o }
    }

    pub fn play(&mut self) {
        loop {
            println!("\n{}", self.board);
            if let Some(outcome) = self.board.outcome() {
                self.announce(outcome);
                return;
            }
            let seat = match self.board.turn() {
                Mark::X => &mut self.x,
                Mark::O => &mut self.o,
            };
            match seat.player.choose(&self.board) {
                Action::Play(place) => match self.board.play(place) {
                    Ok(()) => println!("{} plays {}", seat.name, self.board.number_of(place)),
                    Err(error) => println!("Sorry, {error}."),
                },
                Action::Quit => {
                    println!("\nGoodbye.");
                    return;
                }
            }
        }
    }

    fn announce(&self, outcome: Outcome) {
        match outcome {
            Outcome::Won(Mark::X) => println!("{} wins!", self.x.name),
            Outcome::Won(Mark::O) => println!("{} wins!", self.o.name),
            Outcome::Drawn => println!("It is a draw."),
        }
    }
}
