//! What a record says, in whichever format, and playing that out.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Display;

use board::{Board, Outcome, Rules, Size, WinRule};
use display::Marker;
use game::{Match, Name, Seat, Step, Table};
use player::Human;
use square::{Mark, Place};

use super::{Caveat, Verdict};
use crate::saved::LineError;

const FIVE: usize = 5;

/// A game as it was written down. No rule has been checked yet. Each `offset`
/// is where in the file to lay the blame.
pub(super) struct ScoreSheet {
    pub(super) size: Size,
    pub(super) size_offset: usize,
    pub(super) set_up: BTreeMap<Place, Mark>,
    pub(super) set_up_offset: usize,
    pub(super) starter: Mark,
    pub(super) moves: Vec<WrittenMove>,
    pub(super) caveats: Vec<Caveat>,
    pub(super) names: BTreeMap<Mark, Name>,
    pub(super) verdict: Option<Verdict>,
}

pub(super) struct WrittenMove {
    /// `None` for a pass.
    pub(super) place: Option<Place>,
    /// Whose move it is said to be, if the format says.
    pub(super) mark: Option<Mark>,
    pub(super) offset: usize,
}

impl ScoreSheet {
    pub(super) fn new(size: Size, size_offset: usize) -> ScoreSheet {
        ScoreSheet {
            size,
            size_offset,
            set_up: BTreeMap::new(),
            set_up_offset: size_offset,
            starter: Mark::FIRST,
            moves: Vec::new(),
            caveats: Vec::new(),
            names: BTreeMap::new(),
            verdict: None,
        }
    }

    /// Plays the moves through the same checks as any others.
    pub(super) fn play(mut self, file: &str) -> Result<(Match, Vec<Caveat>), LineError> {
        let Ok(rules) = Rules::new(self.size, WinRule::InARow(FIVE)) else {
            let cause = format!("{} has no room for five in a row", self.size);
            return Err(LineError::at(file, self.size_offset, cause));
        };
        let start = self.start(rules);
        let mut played = start.map_err(|cause| LineError::at(file, self.set_up_offset, cause))?;

        // Passes at the end are only how some programs close a game.
        while self.moves.pop_if(|last| last.place.is_none()).is_some() {}
        for (made, written) in self.moves.iter().enumerate() {
            if self.may_go_on_after(played.board().outcome()) {
                self.caveats.push(Caveat::EndsEarly(made));
                break;
            }
            let blame = |cause: &dyn Display| {
                LineError::at(file, written.offset, format!("move {}: {cause}", made + 1))
            };
            let Some(place) = written.place else {
                return Err(blame(&"it is a pass, which this game does not have"));
            };
            let turn = played.board().turn();
            played
                .apply(Step::Move(place))
                .map_err(|error| blame(&error))?;
            if written.mark.is_some_and(|mark| mark != turn) {
                let due = &played.table()[turn];
                return Err(blame(&format!(
                    "{place} is played out of turn: it is {due}'s move"
                )));
            }
        }
        Ok((played, self.caveats))
    }

    fn start(&self, rules: Rules) -> Result<Match, Box<dyn Error>> {
        let board = Board::set_up(rules, self.set_up.clone(), self.starter)?;
        let markers = Marker::usual().into_iter().take(rules.seats());
        let seats = markers.map(|marker| Seat::new(Box::new(Human), marker));
        let unnamed: Vec<Seat> = seats.collect();
        let mut named = unnamed.clone();
        for (mark, name) in &self.names {
            named[mark.seat()].name = name.clone();
        }
        // A program that plays itself has the same name on both sides.
        let table = Table::new(named).or_else(|_| Table::new(unnamed))?;
        Ok(Match::from_position(board, table)?)
    }

    /// Whether other rules would explain more moves after a win. Six in a row
    /// does not win under exact five, which a record may not own up to.
    fn may_go_on_after(&self, outcome: Option<&Outcome>) -> bool {
        let Some(Outcome::Won(win)) = outcome else {
            return false;
        };
        let names_rules = |caveat: &Caveat| matches!(caveat, Caveat::OtherRules(_));
        win.places().len() > FIVE || self.caveats.iter().any(names_rules)
    }
}
