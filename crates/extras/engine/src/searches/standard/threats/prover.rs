//! The questions that the threat prover answers.

use board::{Board, Rules, WinRule};
use square::Place;
use variants::Known;

use super::cover::Covers;
use super::knowledge::{Knowledge, Message};
use super::search::ProofSearch;
use super::step::Step;
use crate::base::{Cell, Finding, Limit, Limits, Link, Meter, Moves, Spent, Terms, Value};
use crate::shapes::Threat;

/// The nodes that reading a line may take after the budget is spent. It mostly
/// takes none, as the table holds the whole proof.
const RESERVE: u64 = 5_000;

/// A forced win for one side or the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    /// A win or a loss, for the side to move.
    pub(crate) value: Value,
    /// The winner needs at most this many moves of its own, whatever the defence.
    pub(crate) moves: usize,
    /// Legal moves of both sides, to the end of the round. Never empty.
    pub(crate) line: Vec<Place>,
}

impl Proof {
    /// Reads a win of `moves` from the table, and shortens it while `meter` lasts.
    fn read(
        search: &mut ProofSearch,
        board: &Board,
        moves: Moves,
        meter: &mut Meter,
    ) -> Option<Proof> {
        let reserve = &mut Meter::start(Limits::nodes(RESERVE));
        let line = search.line(moves, meter, reserve).ok()?;
        let shortest = search
            .table
            .get(search.key())
            .and_then(|entry| entry.win(Limit::of(moves)));
        let places = line.iter().map(|cell| cell.place(board.size()));
        Some(Proof {
            value: if search.is_attackers_turn() {
                Value::Win
            } else {
                Value::Loss
            },
            moves: shortest.map_or(moves, |(fewer, _)| fewer).into(),
            line: places.collect(),
        })
    }
}

impl From<Proof> for Finding {
    fn from(proof: Proof) -> Finding {
        let best = proof.line[0];
        Finding {
            plies: Some(2 * proof.moves - usize::from(proof.value == Value::Win)),
            line: proof.line,
            ..Finding::proved(best, proof.value)
        }
    }
}

/// A search, and all that it has found so far. It may be asked about any
/// unfinished boards that have the same rules, in any order, and a question
/// that was cut short goes on from where it was.
pub(crate) struct ThreatProver {
    table: Knowledge,
    covers: Covers,
}

impl ThreatProver {
    pub(crate) fn is_sound_for(rules: Rules) -> bool {
        matches!(
            Terms::of(rules),
            Some(Terms {
                variant: Known::Standard | Known::Exact | Known::Renju,
                win: WinRule::InARow(_) | WinRule::WholeLine,
                seats: 2,
                size: _
            })
        )
    }

    /// Its tables start empty, and may grow to `memory` bytes.
    pub(crate) fn new(memory: usize) -> ThreatProver {
        ThreatProver::linked(Link::alone(), memory)
    }

    /// The same, as one thread of several.
    pub(crate) fn linked(link: Link<Message>, memory: usize) -> ThreatProver {
        ThreatProver {
            table: Knowledge::new(link, memory / 8 * 7),
            covers: Covers::within(memory / 8),
        }
    }

    /// The first proof that it finds of a win for either side.
    pub(crate) fn prove(&mut self, board: &Board, meter: &mut Meter) -> Option<Proof> {
        let mut search = self.search(board, meter).ok()?;
        let mover = search.duel.turn();
        let moves = search.find_winner(&[mover, 1 - mover], meter).ok()??;
        Proof::read(
            &mut search,
            board,
            moves,
            &mut Meter::start(Limits::nodes(0)),
        )
    }

    /// The shortest win against the longest defence that `meter` allows, on a
    /// board whose value is thought to be `value`. It ends early once nothing
    /// shorter can exist. `None` if it cannot prove that value itself.
    pub(crate) fn refine(
        &mut self,
        board: &Board,
        value: Value,
        meter: &mut Meter,
    ) -> Option<Proof> {
        let mut search = self.search(board, meter).ok()?;
        search.attacker = match value {
            Value::Win => search.duel.turn(),
            Value::Loss => 1 - search.duel.turn(),
            Value::Draw => return None,
        };
        let moves = search.settle(Limit::NONE, meter).ok()??;
        Proof::read(&mut search, board, moves, meter)
    }

    /// What the legal move `place` is proved to be worth to the side to move.
    /// No move is worth more than `ceiling`.
    pub(crate) fn value_of(
        &mut self,
        board: &Board,
        place: Place,
        ceiling: Option<Value>,
        meter: &mut Meter,
    ) -> Option<Value> {
        let mut search = self.search(board, meter).ok()?;
        let (cell, mover) = (Cell::at(place, board.size()), search.duel.turn());
        if search.duel.mover().rating(cell).threat == Threat::Win {
            return Some(Value::Win);
        } else if search.duel.is_forbidden(cell, 0) {
            return Some(Value::Loss);
        }
        let seats: &[usize] = match ceiling {
            Some(Value::Loss | Value::Draw) => &[1 - mover],
            Some(Value::Win) | None => &[1 - mover, mover],
        };
        let won = search.after(Step::Mark(cell), meter, |search, meter| {
            search.find_winner(seats, meter)
        });
        won.ok()??;
        Some(if search.attacker == mover {
            Value::Win
        } else {
            Value::Loss
        })
    }

    pub(super) fn search(
        &mut self,
        board: &Board,
        meter: &mut Meter,
    ) -> Result<ProofSearch<'_>, Spent> {
        ProofSearch::new(board, &mut self.table, &mut self.covers, meter)
    }
}
