//! A hint in three steps: the idea, then where to look, then the move.

use board::Board;
use commands::coach::Coach;
use commands::typing::Typing;
use engine::Survey;
use player::Notation;
use square::Place;

#[derive(Clone, Copy)]
pub enum Step {
    Idea,
    Region,
    Move,
}

impl Step {
    pub fn next(self) -> Step {
        match self {
            Step::Idea => Step::Region,
            Step::Region | Step::Move => Step::Move,
        }
    }

    /// What this step gives away about `best`, the winning move on `board`.
    pub fn words(self, board: &Board, best: Place, typing: Typing, coach: &Coach) -> String {
        match self {
            Step::Idea => format!("Hint: {} Type hint again for more.", idea(board, best)),
            Step::Region => format!(
                "Hint: {} Type hint again for the move.",
                coach.where_to_look(board, best)
            ),
            Step::Move => format!("Hint: play {}.", typing.name(best, board)),
        }
    }
}

fn idea(board: &Board, best: Place) -> &'static str {
    let (us, mut after) = (board.turn(), board.clone());
    if after.play(best).is_ok() && after.winner().is_some() {
        return "you can complete a line now.";
    }
    let must_block = !Survey::of(board).winning_places(after.turn()).is_empty();
    match (must_block, Survey::of(&after).winning_places(us).len()) {
        (true, _) => "you must block first, and the block helps you too.",
        (false, 0) => "the move is a quiet one: it prepares a threat.",
        (false, 1) if Survey::of(&after).urgent_places().is_none() => {
            "make a four that Black may not block."
        }
        (false, 1) => "make a threat, so that the reply is forced.",
        (false, _) => "make two threats at once.",
    }
}
