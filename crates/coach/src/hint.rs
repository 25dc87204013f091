use board::{Board, Direction, Line};
use engine::{Advice, Budget, Dice, Reason, Value};
use square::Place;

use crate::{Coach, a_result};

impl Coach {
    /// The best move, why, and whether that is proved; `None` if play has ended.
    pub fn hint(&self, board: &Board, budget: Budget, dice: &mut Dice) -> Option<String> {
        let advice = engine::assess(board, budget, dice)?;
        let proof = match advice.value {
            Some(value) => format!("Proved: with best play you have {}.", a_result(value)),
            None => "This is not proved.".to_owned(),
        };
        let square = self.naming.in_full(advice.best, board.size());
        Some(format!(
            "Hint: {square} {}. {proof}",
            self.explain(&advice, board)
        ))
    }

    /// What the advised move does, to follow its name: "completes the top row".
    pub fn explain(&self, advice: &Advice, board: &Board) -> String {
        let words = match (advice.reason, advice.value) {
            (Reason::Completes(line), _) => return format!("completes {}", describe(line, board)),
            (Reason::Blocks(mark), _) => return format!("blocks {}", self.name(mark)),
            (Reason::Forks, _) => "makes two threats at once",
            (Reason::Threatens, Some(Value::Draw)) => "makes a threat and holds the draw",
            (Reason::Threatens, _) => "threatens to complete a line",
            (_, Some(Value::Win)) => "leads to a forced win",
            (_, Some(Value::Draw)) => "holds the draw",
            (_, Some(Value::Loss)) => "fights on",
            (_, None) => "looks the most promising",
        };
        words.to_owned()
    }
}

fn describe(line: Line, board: &Board) -> String {
    let start = line.places().next().unwrap_or(Place::new(0, 0));
    let corner = board.size().far_corner();
    let (strip, full_length) = match line.direction() {
        Direction::Across if start.y == 0 => ("the top row".to_owned(), corner.x + 1),
        Direction::Across if start.y == corner.y => ("the bottom row".to_owned(), corner.x + 1),
        Direction::Across => (format!("row {}", start.row_name()), corner.x + 1),
        Direction::Down if start.x == 0 => ("the left column".to_owned(), corner.y + 1),
        Direction::Down if start.x == corner.x => ("the right column".to_owned(), corner.y + 1),
        Direction::Down => (format!("column {}", start.column_name()), corner.y + 1),
        Direction::DownLeft | Direction::DownRight => return format!("the diagonal from {start}"),
    };
    if line.length() == full_length {
        strip
    } else {
        format!("a line in {strip}")
    }
}
