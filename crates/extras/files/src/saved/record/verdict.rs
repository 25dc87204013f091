//! How a record says that its game ended, which its moves may not show.

use square::Mark;

use crate::saved::round::{End, SavedRound};

/// A game's result. Each case but the last names the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// By a line, or for a reason that is not given.
    Won(Mark),
    /// The other side resigned.
    WonByResignation(Mark),
    /// The other side ran out of time.
    WonOnTime(Mark),
    /// The other side forfeited.
    WonByForfeit(Mark),
    /// Nobody won.
    Drawn,
}

impl Verdict {
    /// Who won.
    pub fn winner(self) -> Option<Mark> {
        match self {
            Verdict::Won(winner)
            | Verdict::WonByResignation(winner)
            | Verdict::WonOnTime(winner)
            | Verdict::WonByForfeit(winner) => Some(winner),
            Verdict::Drawn => None,
        }
    }

    /// How `round` has ended, if it has.
    pub(super) fn of(round: &SavedRound) -> Option<Verdict> {
        Some(match (&round.end, round.winner) {
            (End::Open, _) => return None,
            (End::Resign, Some(winner)) => Verdict::WonByResignation(winner),
            (End::Forfeit(_), Some(winner)) => Verdict::WonByForfeit(winner),
            (_, Some(winner)) => Verdict::Won(winner),
            (_, None) => Verdict::Drawn,
        })
    }

    /// Reads the value of SGF's `RE`; `None` for one that gives no result.
    pub(super) fn from_sgf(value: &str) -> Option<Verdict> {
        let value = value.to_lowercase().replace(' ', "");
        let (side, how) = value.split_once('+').unwrap_or((&value, ""));
        let winner = match side {
            "b" | "black" | "1-0" => Mark::FIRST,
            "w" | "white" | "0-1" => Mark::SECOND,
            "0" | "draw" | "jigo" | "1/2-1/2" => return Some(Verdict::Drawn),
            _ => return None,
        };
        Some(match how.chars().next() {
            Some('r') => Verdict::WonByResignation(winner),
            Some('t') => Verdict::WonOnTime(winner),
            Some('f') => Verdict::WonByForfeit(winner),
            _ => Verdict::Won(winner),
        })
    }

    pub(super) fn to_sgf(self, black: Mark) -> String {
        let how = match self {
            Verdict::Drawn => return "0".to_owned(),
            Verdict::Won(_) => "",
            Verdict::WonByResignation(_) => "R",
            Verdict::WonOnTime(_) => "T",
            Verdict::WonByForfeit(_) => "F",
        };
        let side = if self.winner() == Some(black) {
            'B'
        } else {
            'W'
        };
        format!("{side}+{how}")
    }
}
