use std::io;
use std::time::Duration;

use board::Board;
use engine::Mistake;
use player::Console;

use crate::{Coach, a_result};

const REVIEW_TIME: Duration = Duration::from_secs(3);

impl Coach {
    /// Lists the moves of `board`, and points out each that changed the proved
    /// result. Returns the turning point: the position before the last of them.
    pub fn review(&self, board: &Board, console: &mut dyn Console) -> io::Result<Option<Board>> {
        let total = board.moves().len();
        if total == 0 {
            return console
                .say("There are no moves to review yet.")
                .map(|()| None);
        }
        console.say(&self.list_moves(board))?;
        if board.rules().seats() > 2 {
            return console
                .say("With more than two players, no result can be proved.")
                .map(|()| None);
        }

        let mut review = engine::review(board, REVIEW_TIME, &mut |number| {
            console.working(&format!("Reviewing move {number} of {total}"));
        });
        for mistake in &review.mistakes {
            console.say(&self.point_out(mistake))?;
        }
        if !review.unproved.is_empty() {
            let moves = ranges(&review.unproved);
            console.say(&format!(
                "Could not prove in time what these moves changed: {moves}."
            ))?;
        } else if review.mistakes.is_empty() {
            console.say("No move changed the result: every one is proved sound.")?;
        }
        let Some(last) = review.mistakes.pop() else {
            return Ok(None);
        };
        console.say(&format!(
            "The turning point came just before move {}.",
            last.number
        ))?;
        Ok(Some(last.position))
    }

    fn list_moves(&self, board: &Board) -> String {
        let entry = |(made, place)| {
            let mover = board.rules().mark_after(board.starter(), made);
            format!("{}. {} {place}", made + 1, self.name(mover))
        };
        let moves: Vec<String> = board.moves().iter().enumerate().map(entry).collect();
        format!("Moves: {}.", moves.join(", "))
    }

    fn point_out(&self, mistake: &Mistake) -> String {
        let square = |place| self.naming.in_full(place, mistake.position.size());
        format!(
            "Move {}: {} turned {} into {} with {}; {} would have kept it.",
            mistake.number,
            self.name(mistake.position.turn()),
            a_result(mistake.before),
            a_result(mistake.after),
            square(mistake.played),
            square(mistake.better),
        )
    }
}

/// `1 to 4, 7`.
fn ranges(numbers: &[usize]) -> String {
    let runs = numbers.chunk_by(|left, right| left + 1 == *right);
    let name = |run: &[usize]| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    };
    runs.map(name).collect::<Vec<_>>().join(", ")
}
