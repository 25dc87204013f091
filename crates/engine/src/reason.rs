//! What a move does, in terms that a player would use.

use board::{Board, Line};
use square::{Mark, Place};

use crate::Survey;

/// The plainest thing that a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It completes this line, and wins.
    Completes(Line),
    /// It takes a square where this mark would have won.
    Blocks(Mark),
    /// It leaves two or more squares to win on.
    Forks,
    /// It leaves one square to win on.
    Threatens,
    /// None of these: its point lies further ahead.
    Builds,
}

impl Reason {
    /// What the legal move `place` does on `board`, of which `survey` is the survey.
    pub(crate) fn of(board: &Board, survey: &Survey, place: Place) -> Reason {
        let (rules, me) = (board.rules(), board.turn());
        let mut completed = None;
        let mut threats = survey.winning_places(me);
        for line in rules.lines_through(place) {
            let mut gaps = line
                .places()
                .filter(|&other| other != place && board.mark_at(other) != Some(me));
            match (gaps.next(), gaps.next()) {
                (None, _) => completed = completed.or(Some(line)),
                (Some(gap), None) if board.mark_at(gap).is_none() => threats.push(gap),
                _ => {}
            }
        }
        threats.sort_unstable();
        threats.dedup();

        let mut rivals = (1..rules.seats()).map(|turns| rules.mark_after(me, turns));
        let blocked = rivals.find(|&rival| survey.winning_places(rival).contains(&place));
        match (completed, blocked, threats.len()) {
            (Some(line), _, _) => Reason::Completes(line),
            (_, Some(rival), _) => Reason::Blocks(rival),
            (_, _, 0) => Reason::Builds,
            (_, _, 1) => Reason::Threatens,
            _ => Reason::Forks,
        }
    }
}
