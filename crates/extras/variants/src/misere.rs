use board::{Board, Outcome, Rules, Standard, Variant, Win};
use square::Place;

/// Whoever completes a line loses.
pub struct Misere;

impl Variant for Misere {
    fn name(&self) -> &'static str {
        "misere"
    }

    fn describe(&self, rules: Rules) -> String {
        let (size, goal) = (rules.size(), rules.goal());
        format!("Misère on {size}: if you {goal}, you lose.")
    }

    fn describe_outcome(&self, board: &Board, names: &[String], line: &str) -> Option<String> {
        let Outcome::Won(win) = board.outcome()? else {
            return None;
        };
        let winner = &names[win.mark().seat()];
        let loser = &names[board.rules().mark_after(win.mark(), 1).seat()];
        Some(format!(
            "{loser} has made the line {line}, so {winner} wins!"
        ))
    }

    // With three seats a line would make one loser, and no winner.
    fn check_rules(&self, rules: Rules) -> Result<(), String> {
        match rules.seats() {
            2 => Ok(()),
            seats => Err(format!("misère is for two players, not {seats}")),
        }
    }

    fn has_move(&self, board: &Board) -> bool {
        Standard.has_move(board)
    }

    fn judge(&self, board: &Board, last: Place) -> Option<Outcome> {
        let Outcome::Won(line) = Standard.judge(board, last)? else {
            return None;
        };
        let other = board.rules().mark_after(line.mark(), 1);
        Some(Outcome::Won(Win::new(other, line.places().clone())))
    }
}
