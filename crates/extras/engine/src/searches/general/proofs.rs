//! Asks the prover about a board, and keeps its table for the next question.

use board::Board;
use rand::seq::SliceRandom;
use square::Place;

use super::choice::Verdict;
use super::game::{Game, order};
use super::prover::{Entry, Prover};
use crate::base::{Cell, Dice, Finding, Link, Memory, Meter, Spent, Value, Workers};

/// What has been proved so far. Every question must name the same [`Game`].
#[derive(Default)]
pub(super) struct Proofs {
    /// Made when first wanted, for only then is the limit on memory known.
    workers: Option<Workers<Memory<Entry>>>,
}

impl Proofs {
    pub(super) fn prove<G: Game>(&mut self, board: &Board, meter: &mut Meter) -> Option<Finding> {
        let verdict = self.workers(meter).race(meter, &|memory, meter| {
            Prover::new(G::of(board, meter)?, memory).verdict(meter)
        });
        Some(finding(board, verdict.ok()??))
    }

    pub(super) fn refine<G: Game>(
        &mut self,
        board: &Board,
        proof: Finding,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Finding {
        let (Some(value), Ok(game)) = (proof.value, G::of(board, meter)) else {
            return proof;
        };
        let mut prover = Prover::new(game, self.workers(meter).lead());
        let mut verdict = Verdict {
            value,
            best: Cell::at(proof.best, board.size()),
            plies: proof.plies,
        };
        let mut moves = prover.game.legal_moves();
        moves.shuffle(dice);
        // A lost game is played out with moves that look like moves.
        if value == Value::Loss && order(&prover.game, &mut moves, meter).is_err() {
            return proof;
        }
        // Running out leaves the best so far.
        let _ = prover.refine(&mut verdict, &moves, meter);
        finding(board, verdict)
    }

    fn workers(&mut self, meter: &Meter) -> &mut Workers<Memory<Entry>> {
        // The rest is for the lists of moves, which are long on a large board.
        let new = || Workers::new(meter, meter.memory() / 4 * 3, Memory::new);
        self.workers.get_or_insert_with(new)
    }
}

/// Up to `enough` of `moves` by which the side to move wins within `plies`.
pub(super) fn winning_moves<G: Game>(
    board: &Board,
    moves: &[Place],
    plies: usize,
    enough: usize,
    meter: &mut Meter,
) -> Result<Vec<Place>, Spent> {
    let memory = &mut Memory::new(Link::alone(), meter.memory());
    let mut prover = Prover::new(G::of(board, meter)?, memory);
    let (us, mut winning) = (prover.game.turn(), Vec::new());
    for &place in moves {
        let cell = Cell::at(place, board.size());
        if winning.len() < enough && prover.wins_after(cell, us, plies, meter)?.is_some() {
            winning.push(place);
        }
    }
    Ok(winning)
}

fn finding(board: &Board, verdict: Verdict) -> Finding {
    Finding {
        plies: verdict.plies,
        ..Finding::proved(verdict.best.place(board.size()), verdict.value)
    }
}
