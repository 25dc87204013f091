use std::collections::BTreeSet;

use board::{Board, Line, Outcome, Rules, Standard, Variant, Win, WinRule};
use square::Place;

/// Exactly so many in a row win, and a longer line does nothing.
pub struct Exact;

impl Variant for Exact {
    fn name(&self) -> &'static str {
        "exact"
    }

    fn describe(&self, rules: Rules) -> String {
        format!("Exact on {}: {}, and no more.", rules.size(), rules.goal())
    }

    fn details(&self) -> Vec<String> {
        vec!["A longer line is allowed, but does not win.".to_owned()]
    }

    fn check_rules(&self, rules: Rules) -> Result<(), String> {
        match rules.win() {
            WinRule::InARow(_) => Ok(()),
            WinRule::WholeLine => Err("exact needs a number in a row, not whole lines".to_owned()),
        }
    }

    fn has_move(&self, board: &Board) -> bool {
        Standard.has_move(board)
    }

    fn judge(&self, board: &Board, last: Place) -> Option<Outcome> {
        let mut runs = board.complete_lines_through(last);
        runs.retain(|run| run.length() == board.rules().line_length(run.direction()));
        let places: BTreeSet<Place> = runs.into_iter().flat_map(Line::places).collect();
        let mark = board.mark_at(last).filter(|_| !places.is_empty())?;
        Some(Outcome::Won(Win::new(mark, places)))
    }
}
