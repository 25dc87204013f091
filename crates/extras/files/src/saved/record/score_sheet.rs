//! What a record says, in whichever format, and playing that out.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Display;

use board::{Board, Rules, Size, WinRule};
use display::Marker;
use game::{Match, Name, Seat, Step, Table};
use player::Human;
use square::{Mark, Place};
use variants::Known;

use super::rule::Named;
use super::{Caveat, Verdict};
use crate::saved::LineError;

const FIVE: usize = 5;

/// A longer name is cut to what a seat can hold.
const LONGEST_NAME: usize = 40;

/// A game as it was written down. No rule has been checked yet. Each `offset`
/// is where in the file to lay the blame.
pub(super) struct ScoreSheet {
    pub(super) rule: Named,
    pub(super) size: Size,
    pub(super) size_offset: usize,
    pub(super) set_up: BTreeMap<Place, Mark>,
    pub(super) set_up_offset: usize,
    pub(super) starter: Mark,
    pub(super) moves: Vec<WrittenMove>,
    pub(super) caveats: Vec<Caveat>,
    names: BTreeMap<Mark, Name>,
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
            rule: Named::Nothing,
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

    /// Takes `text` as the name of the player of `mark`, unless it is blank or unsafe to print.
    pub(super) fn name(&mut self, mark: Mark, text: &str) {
        // A record's own word on its encoding is too often wrong, and we guess none.
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return self.caveats.push(Caveat::NameLeftOut(mark));
        }
        let spaced = text
            .chars()
            .map(|c| if c.is_whitespace() { ' ' } else { c });
        let name = String::from_iter(spaced.take(LONGEST_NAME)).parse().ok();
        self.names.extend(name.map(|name| (mark, name)));
    }

    /// Plays the moves through the same checks as any others.
    pub(super) fn play(&self, rule: Known, file: &str) -> Result<Match, LineError> {
        let rules = Rules::new(self.size, WinRule::InARow(FIVE));
        let Ok(rules) = rules.and_then(|rules| rules.with_variant(rule.variant())) else {
            let cause = format!("{} has no room for five in a row", self.size);
            return Err(LineError::at(file, self.size_offset, cause));
        };
        if rule == Known::Renju && self.set_up.is_empty() && self.starter != Mark::FIRST {
            return Err(LineError::at(
                file,
                self.size_offset,
                "under renju Black moves first",
            ));
        }
        let start = self.start(rules);
        let mut played = start.map_err(|cause| LineError::at(file, self.set_up_offset, cause))?;

        // Passes at the end are only how some programs close a game.
        let passes = self.moves.iter().rev().take_while(|it| it.place.is_none());
        let moves = &self.moves[..self.moves.len() - passes.count()];
        for (made, written) in moves.iter().enumerate() {
            let blame = |cause: &dyn Display| {
                LineError::at(file, written.offset, format!("move {}: {cause}", made + 1))
            };
            if played.board().winner().is_some() {
                return Err(blame(&format!(
                    "the round is already over, under the rule {rule}"
                )));
            }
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
        Ok(played)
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
}
