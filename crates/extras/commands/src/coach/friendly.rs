//! A mistake as a friend would put it: what it allowed, and what would have held.

use board::Board;
use engine::{Criticism, Review, Survey, Value};
use player::Notation;
use square::{Mark, Place};

use crate::coach::Coach;

/// What the rival can make of a move.
pub(crate) struct Sequel {
    /// What the position is then proved to be worth to the mover.
    pub value: Option<Value>,
    pub reply: Option<Place>,
    /// A proved loss comes within this many moves of the rival.
    pub within: Option<usize>,
}

impl Coach {
    /// `b1 lets X force a win, starting at b2.`
    pub(crate) fn what_it_allowed(&self, board: &Board, played: Place, sequel: &Sequel) -> String {
        let cost = self.cost_of(board, played, sequel);
        match self.sending(played, board) {
            Some(deed) => format!("{cost} It {deed}."),
            None => cost,
        }
    }

    fn cost_of(&self, board: &Board, played: Place, sequel: &Sequel) -> String {
        let square = |place| self.typing.name(place, board);
        let (name, mut after) = (square(played), board.clone());
        if after.play(played).is_err() || after.outcome().is_some() {
            return match after.winner() {
                Some(_) => format!("{name} loses at once."),
                None => format!("{name} ends the round in a draw."),
            };
        }
        let (rival, Some(reply)) = (after.turn(), sequel.reply) else {
            return match sequel.value {
                Some(Value::Loss) => {
                    format!("{name} lets {} force a win.", self.name(after.turn()))
                }
                Some(_) => format!("{name} lets the win slip."),
                None => format!("{name} seems to give ground."),
            };
        };
        _ = after.play(reply); // The engine's moves are legal.
        let (who, reply) = (self.name(rival), square(reply));
        if after.winner() == Some(rival) {
            return format!("{name} lets {who} win at once, at {reply}.");
        }
        match sequel.value {
            Some(Value::Loss) if sequel.within == Some(2) && has_two_threats(&after, rival) => {
                format!("{name} lets {who} make two threats at once, at {reply}.")
            }
            Some(Value::Loss) => format!("{name} lets {who} force a win, starting at {reply}."),
            Some(_) => format!("{name} lets the win slip: {who} holds with {reply}."),
            None => format!("{name} seems to hand {who} the better game, with {reply}."),
        }
    }

    /// `b2 would have held the draw.` Any `aside` follows the name of the square.
    pub(crate) fn what_would_have_held(&self, criticism: &Criticism, aside: &str) -> String {
        let (mut board, mover) = (criticism.position.clone(), criticism.position.turn());
        let better = self.typing.name(criticism.better, &board);
        let wins_at_once = board.play(criticism.better).is_ok() && board.winner() == Some(mover);
        let deed = match criticism.before.value {
            _ if wins_at_once => "would have won on the spot",
            Some(Value::Win) if has_two_threats(&board, mover) => {
                "would have won, with two threats at once"
            }
            Some(Value::Win) => "would have kept the win in hand",
            Some(Value::Draw) => "would have held the draw",
            _ => "looks better, though that is not proved",
        };
        format!("{better}{aside} {deed}.")
    }

    /// What there is to say of a round with no turning point.
    pub(crate) fn nothing_to_point_out(&self, board: &Board, review: &Review) -> String {
        match review.lost_from {
            _ if board.moves().is_empty() => "There are no moves to review yet.",
            Some(0) => "No move decided it: against best play this game is lost from the start.",
            _ if review.unproved.is_empty() => "Well played: no move gave anything away.",
            _ => "No move stands out as a mistake, though not every one could be proved sound.",
        }
        .to_owned()
    }
}

impl Sequel {
    pub(crate) fn of(criticism: &Criticism) -> Sequel {
        Sequel {
            value: criticism.after.value,
            reply: criticism.punishment.first().copied(),
            within: criticism.within,
        }
    }
}

fn has_two_threats(board: &Board, mark: Mark) -> bool {
    board.outcome().is_none() && Survey::of(board).winning_places(mark).len() > 1
}
