//! Reading the rounds of a saved game, by playing each one out.

use std::collections::BTreeMap;

use board::{Board, Rules};
use game::{Match, Step, Table};
use square::{Mark, Place};

use crate::MatchExt;
use crate::saved::comments::Anchor;
use crate::saved::field::{Fault, Field, Group};
use crate::saved::format::MAX_ROUNDS;
use crate::saved::position;
use crate::saved::round::SavedRound;

/// Reads the rounds of one match, oldest first.
pub(crate) struct RoundReader<'a> {
    rules: Rules,
    table: Table,
    /// An empty board for each starter. To make a large one for every round would take minutes.
    spare: BTreeMap<Mark, Match>,
    /// How many it has read.
    count: usize,
    /// Where each round and each move starts.
    anchors: &'a mut Vec<(usize, Anchor)>,
}

impl<'a> RoundReader<'a> {
    pub(crate) fn new(rules: Rules, table: Table, anchors: &'a mut Vec<(usize, Anchor)>) -> Self {
        RoundReader {
            rules,
            table,
            spare: BTreeMap::new(),
            count: 0,
            anchors,
        }
    }

    pub(crate) fn past(&mut self, field: Field) -> Result<Vec<SavedRound>, Fault> {
        let rounds = field.items("past")?;
        if rounds.len() >= MAX_ROUNDS {
            return Err(field.fault(format!("a saved game holds at most {MAX_ROUNDS} rounds")));
        }
        rounds
            .into_iter()
            .map(|round| self.past_round(round))
            .collect()
    }

    /// The round whose keys stand by themselves in `file`.
    pub(crate) fn newest(&mut self, file: Group) -> Result<Match, Fault> {
        let mut played = self.play(file)?;
        if let Some(ended) = file.get("ended") {
            end_early(ended, file, "resign, forfeit or draw", &mut played)?;
        }
        Ok(played)
    }

    fn past_round(&mut self, field: Field) -> Result<SavedRound, Fault> {
        let group = field.group("a round", "{ starter = ..., moves = ... }")?;
        group.allow_only(&["starter", "position", "ended", "cause", "moves"])?;
        self.anchors
            .push((field.start(), Anchor::Round(self.count)));
        let mut played = self.play(group)?;
        let is_restarted = match group.get("ended") {
            Some(ended) if ended.text("ended")?.eq_ignore_ascii_case("restart") => true,
            Some(ended) => {
                end_early(
                    ended,
                    group,
                    "resign, forfeit, draw or restart",
                    &mut played,
                )?;
                false
            }
            None => false,
        };
        if played.round().is_over() == is_restarted {
            return Err(field.fault("a past round must either end, or say ended = \"restart\""));
        }
        let round = SavedRound::of(played.round());
        if round.set_up.is_empty() {
            while played.take_back().is_some() {}
            self.spare.insert(round.starter, played);
        }
        Ok(round)
    }

    fn play(&mut self, group: Group) -> Result<Match, Fault> {
        let starter = starter(group.required("starter")?, self.rules.seats())?;
        let seated = |board| {
            Match::from_position(board, self.table.clone()).expect("the rules have these seats")
        };
        let mut played = match group.get("position") {
            Some(rows) => seated(position::read(rows, self.rules, starter)?),
            None => (self.spare.remove(&starter))
                .unwrap_or_else(|| seated(Board::started_by(self.rules, starter))),
        };
        let moves = group.required("moves")?;
        for (made, field) in moves.items("moves")?.into_iter().enumerate() {
            let blame = |cause: String| field.fault(format!("move {}: {cause}", made + 1));
            let place = field.text("a move")?.parse::<Place>();
            let place = place.map_err(|error| blame(error.to_string()))?;
            let applied = played.apply(Step::Move(place));
            applied.map_err(|error| blame(error.to_string()))?;
            let round = self.count;
            self.anchors
                .push((field.start(), Anchor::Move { round, made, place }));
        }
        self.count += 1;
        Ok(played)
    }
}

fn starter(field: Field, seats: usize) -> Result<Mark, Fault> {
    match field.number("starter", 1..=seats) {
        Ok(number) => Ok(Mark::of_seat(number - 1)),
        Err(_) => Err(field.fault(format!("the starter must be a seat from 1 to {seats}"))),
    }
}

/// `choices` are the words that would do here.
fn end_early(field: Field, round: Group, choices: &str, played: &mut Match) -> Result<(), Fault> {
    let step = match field.text("ended")?.to_lowercase().as_str() {
        "resign" => Step::Resign,
        "forfeit" => Step::Forfeit(text::printable(round.required("cause")?.text("cause")?)),
        "draw" => Step::Draw,
        _ => return Err(field.fault(format!("ended must be {choices}"))),
    };
    field.check(played.replay(step))
}
