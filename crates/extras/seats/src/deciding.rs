//! How a seat with no person in it plays its part in swap2.

use std::any::Any;

use board::Board;
use engine::{Limits, Preference};
use game::Seat;
use player::{Budget, Computer, Dice};

use crate::program::Program;
use crate::strategy::AtLevel;
use crate::swap2::{Colour, Decision, Task};

/// The thought that the engine gives to deciding for a player that cannot be asked.
const ON_BEHALF: Budget = Budget::Nodes(50_000);

impl Task {
    /// What the computer or program at `seat` decides, on the `board` that this task is due on.
    pub fn decided_by(
        self,
        seat: &Seat,
        board: &Board,
        budget: Budget,
        dice: &mut Dice,
    ) -> Decision {
        if let Some(decision) = Program::at(seat).and_then(|it| it.open(self, board)) {
            return decision;
        }
        let computer = (seat.player.as_ref() as &dyn Any).downcast_ref::<Computer>();
        let limits =
            match computer.and_then(|it| (it.strategy() as &dyn Any).downcast_ref::<AtLevel>()) {
                Some(level) => level.thought(board.rules(), budget),
                None => Limits::new(ON_BEHALF, Default::default()),
            };
        const ROOM: &str = "no game of five in a row ends within an opening";
        match self {
            Task::Place(count) => {
                Decision::Place(engine::even_opening(board, count, limits, dice).expect(ROOM))
            }
            // White is to move.
            Task::Choose(_) => Decision::Take(
                match engine::better_side(board, limits, dice).expect(ROOM) {
                    Preference::Mover(_) => Colour::White,
                    Preference::Waiting => Colour::Black,
                },
            ),
        }
    }
}
