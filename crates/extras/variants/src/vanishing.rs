use board::{Board, Direction, Outcome, Rules, Variant, WinRule};
use square::Place;

/// With K in a row, a seat has at most K marks. Once it has K, each of its moves
/// takes its oldest mark away.
pub struct Vanishing;

impl Vanishing {
    /// The board never fills, so a round with no winner after this many moves is drawn.
    pub const MOVE_LIMIT: usize = 100;
}

impl Variant for Vanishing {
    fn name(&self) -> &'static str {
        "vanishing"
    }

    fn describe(&self, rules: Rules) -> String {
        let (size, goal, kept) = (rules.size(), rules.goal(), marks_of_a_seat(rules));
        format!("Vanishing on {size}: {goal}, but only your {kept} newest marks stay.")
    }

    fn details(&self) -> Vec<String> {
        vec!["A mark in braces, like {X}, is the one that the next move takes away.".to_owned()]
    }

    // The board is not full, so a draw needs a reason.
    fn describe_outcome(&self, board: &Board, _names: &[String], _line: &str) -> Option<String> {
        match board.outcome()? {
            Outcome::Won(_) => None,
            Outcome::Drawn => Some(format!(
                "No line in {} moves. It's a draw.",
                board.moves().len()
            )),
        }
    }

    // There must be a K, and a free square even when every seat has K marks.
    fn check_rules(&self, rules: Rules) -> Result<(), String> {
        if rules.win() == WinRule::WholeLine {
            return Err("vanishing needs a number in a row, not whole lines".to_owned());
        }
        let (size, area, most) = (rules.size(), rules.size().area(), marks_of_all(rules));
        if area <= most {
            return Err(format!(
                "vanishing keeps up to {most} marks on the board, so it needs more squares than the {area} of {size}"
            ));
        }
        Ok(())
    }

    fn check_set_up(&self, _board: &Board) -> Result<(), String> {
        let reason =
            "vanishing cannot start from a position, which does not tell how old each mark is";
        Err(reason.to_owned())
    }

    // The board would only say that the square is taken.
    fn allows(&self, board: &Board, place: Place) -> bool {
        self.removes(board) != Some(place)
    }

    fn why_not(&self, _board: &Board, _place: Place) -> String {
        "the mark there vanishes with this move, so that square cannot be played yet".to_owned()
    }

    // The seats move in turn, so the oldest mark on the board is that of the seat to move.
    fn removes(&self, board: &Board) -> Option<Place> {
        let moves = board.moves();
        let oldest = moves.len().checked_sub(marks_of_all(board.rules()))?;
        Some(moves[oldest])
    }

    fn move_limit(&self, _rules: Rules) -> usize {
        Vanishing::MOVE_LIMIT
    }
}

fn marks_of_a_seat(rules: Rules) -> usize {
    rules.line_length(Direction::Across)
}

fn marks_of_all(rules: Rules) -> usize {
    marks_of_a_seat(rules) * rules.seats()
}
