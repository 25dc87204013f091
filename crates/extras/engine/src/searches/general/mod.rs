//! The searches that know only legal moves and outcomes, and so take no short cut
//! that the rules could make unsound.
//!
//! | search | for | proves on | guesses by |
//! |---|---|---|---|
//! | [`General`] | The rules that [`is_sound_for`] names | `flat`, with its `windows` | `guess` |
//! | [`Fallback`] | Any rules at all | `refereed`, which asks the `Board` | `monte_carlo` |
//! | [`SmallBoardProver`] | Ultimate | `small_boards` | It does not guess |
//! | [`ShapeProver`] | Exact and renju | `shaped` | Nor does this |
//!
//! All prove in the same way: `game` is what a proof may ask of a position,
//! `prover` answers yes or no, `choice` makes a move of that, and `proofs` keeps
//! the table from one question to the next.

mod choice;
mod flat;
mod game;
mod guess;
mod monte_carlo;
mod proofs;
mod prover;
mod refereed;
mod shaped;
mod small_boards;
#[cfg(test)]
mod tests;
mod windows;

use std::marker::PhantomData;

use board::{Board, Rules};
use square::Place;

use self::flat::FlatGame;
pub(crate) use self::flat::is_sound_for;
use self::game::Game;
use self::proofs::Proofs;
use self::refereed::Refereed;
use self::shaped::ShapedGame;
use self::small_boards::SmallBoardGame;
use crate::base::{Dice, Finding, Meter, Root, Search, Spent};

/// The search for every game that the engine knows, and has no faster one for.
#[derive(Default)]
pub(crate) struct General(Proofs);

impl Search for General {
    fn prove(&mut self, root: &Root, meter: &mut Meter) -> Option<Finding> {
        self.0.prove::<FlatGame>(root.board, meter)
    }

    fn guess(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        guess::best_move(root, meter, dice)
    }

    fn refine(
        &mut self,
        root: &Root,
        proof: Finding,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Finding {
        self.0.refine::<FlatGame>(root.board, proof, meter, dice)
    }
}

/// The search for rules that the engine has never heard of.
#[derive(Default)]
pub(crate) struct Fallback(Proofs);

impl Search for Fallback {
    fn prove(&mut self, root: &Root, meter: &mut Meter) -> Option<Finding> {
        self.0.prove::<Refereed>(root.board, meter)
    }

    fn guess(&mut self, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
        let survey = root.survey();
        let sensible = || survey.most_sensible(usize::MAX);
        let moves = survey.urgent_places().unwrap_or_else(sensible);
        monte_carlo::best_move(root.board, &moves, meter, dice)
    }

    fn refine(
        &mut self,
        root: &Root,
        proof: Finding,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Finding {
        self.0.refine::<Refereed>(root.board, proof, meter, dice)
    }
}

/// The exact proofs of Ultimate.
pub(crate) type SmallBoardProver = ProverOn<SmallBoardGame>;

/// The exact proofs of exact and renju, draws included.
pub(crate) type ShapeProver = ProverOn<ShapedGame>;

impl ShapeProver {
    pub(crate) fn is_sound_for(rules: Rules) -> bool {
        shaped::is_sound_for(rules)
    }
}

/// The prover alone, for a team that has a guesser of its own.
pub(crate) struct ProverOn<G>(Proofs, PhantomData<G>);

impl<G> Default for ProverOn<G> {
    fn default() -> Self {
        ProverOn(Proofs::default(), PhantomData)
    }
}

impl<G: Game> ProverOn<G> {
    /// As [`Search::prove`].
    pub(crate) fn prove(&mut self, root: &Root, meter: &mut Meter) -> Option<Finding> {
        self.0.prove::<G>(root.board, meter)
    }

    /// As [`Search::refine`].
    pub(crate) fn refine(
        &mut self,
        root: &Root,
        proof: Finding,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Finding {
        self.0.refine::<G>(root.board, proof, meter, dice)
    }
}

/// What the prover plays on.
#[derive(Clone, Copy)]
pub(crate) enum Backend {
    /// That of [`General`].
    Flat,
    /// That of [`SmallBoardProver`].
    SmallBoards,
    /// That of [`Fallback`].
    Refereed,
}

impl Backend {
    /// Those of the legal `moves` by which the side to move on an unfinished `board`
    /// forces a win with at most `own_moves` moves of its own. In misère that win comes
    /// on the reply to the last of them. With more than two seats it must hold against
    /// all the others together.
    ///
    /// It stops once it has found `enough`. With a budget of nodes, the answer and
    /// whether there is one are the same on every machine.
    pub(crate) fn winning_moves(
        self,
        board: &Board,
        moves: &[Place],
        own_moves: usize,
        enough: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Place>, Spent> {
        let plies = own_moves.saturating_mul(board.rules().seats());
        // A win by Ultimate's count, or under unknown rules, can come on the rival's move,
        // which is one too late.
        let to_own_move = plies.saturating_sub(1);
        match self {
            Backend::Flat => proofs::winning_moves::<FlatGame>(board, moves, plies, enough, meter),
            Backend::SmallBoards => {
                proofs::winning_moves::<SmallBoardGame>(board, moves, to_own_move, enough, meter)
            }
            Backend::Refereed => {
                proofs::winning_moves::<Refereed>(board, moves, to_own_move, enough, meter)
            }
        }
    }
}
