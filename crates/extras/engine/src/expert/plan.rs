//! Which search runs when, and for what share of the budget.
//!
//! `choice.rs` has the searches for each set of rules. Each question takes these steps,
//! and stops at the first that gives a proof:
//!
//! | question | steps, in order |
//! |---|---|
//! | `advise` | A forced move or a win in the book; a proof, on [`Prospect::share`]; a guess |
//! | `examine` | A proof and a guess, each on [`FIRST_TRY`]; a long proof; a guess; a proof; the last resort |
//! | `prove` | A [`LONG_PROOF`]; then as `examine` |
//!
//! `advise` and `examine` then refine a proof with what is left. Where two or more
//! searches can prove, "a proof" is these in turn:
//!
//! | rules | searches, in order |
//! |---|---|
//! | Standard, up to [`SOLVER_REACH`] squares in play | The solver |
//! | Standard, up to 64 | The threat prover, on [`THREATS_BEFORE_SOLVER`]; the solver |
//! | Standard, wider | The potential; a [`PAIRING`], but not for `advise`; the threat prover |
//! | Exact and renju | The threat prover, with over [`GENERAL_REACH`] empty squares; the general prover |
//! | Vanishing | The general search, for [`before_retrograde`]; the retrograde analysis |
//! | Ultimate | The guesser, on [`guesser_before_prover`], but not for `advise`; the prover |
//!
//! Every share is below, with those of the coach's questions. A share is of what is left
//! at that moment, and what a step does not use goes to the next.
//!
//! How one search paces its own work is no matter for the expert, and stays with
//! that search.

use crate::base::Share;

// A MOVE IN A GAME: `advise`. A forced move, or a win in the book, comes at once.
// Otherwise a proof is tried, and the rest goes to refining it or to a guess.

/// Reading the board, to see whether the solver can take it.
pub(super) const SIZING_UP: Share = Share::percent(50);

/// The solver can be counted on with up to this many squares in play.
pub(super) const SOLVER_REACH: usize = 40;

/// What a proof is sought with, and how much there is for it to search.
#[derive(Clone, Copy)]
pub(super) enum Prospect {
    Solver {
        squares_in_play: usize,
    },
    /// The board is too wide for the solver, but its potential has shown a draw.
    KnownDraw,
    /// The board is too wide for the solver. A draw by pairing is not sought,
    /// for following one would give up trying to win.
    Threats,
    Gravity {
        free_squares: usize,
    },
    /// The guesser finds the wins and losses, so a proof is sought only near the end,
    /// where it may show a draw.
    Ultimate {
        moves_left: usize,
    },
    /// `reach` is the moves that are left, or the squares if those are fewer.
    General {
        reach: usize,
    },
    Fallback,
}

impl Prospect {
    /// The proof's share.
    pub(super) fn share(self) -> Share {
        Share::percent(match self {
            Prospect::Solver { squares_in_play } if squares_in_play <= SOLVER_REACH => 90,
            Prospect::Solver { .. } => 50,
            Prospect::KnownDraw => 90,
            Prospect::Threats => 5,
            Prospect::Gravity { free_squares } if free_squares <= 40 => 75,
            Prospect::Gravity { .. } => 25,
            Prospect::Ultimate { moves_left } if moves_left <= 18 => 30,
            Prospect::Ultimate { .. } => 0,
            Prospect::General { reach } if reach <= 20 => 90,
            Prospect::General { .. } => 50,
            Prospect::Fallback => 25,
        })
    }
}

// ANY PROOF UNDER STANDARD RULES. One of these two may come first. The solver gets
// the rest, or the threat prover where the board is too wide for the solver.

/// The threat prover, before a solver that is beyond its reach. It cannot prove a
/// draw, and without the cap a draw would wait longer the more time there is.
pub(super) const THREATS_BEFORE_SOLVER: Share = Share::percent(5).at_most(50_000);
/// A pairing, on a board that is too wide for the solver.
pub(super) const PAIRING: Share = Share::percent(50);

// ANY PROOF UNDER EXACT OR RENJU.

/// With up to this many empty squares the general prover works alone, and may prove a draw.
pub(super) const GENERAL_REACH: usize = 25;

// ANY PROOF UNDER VANISHING, where the whole graph fits in the memory.

/// The general search gets this many positions, and then the retrograde analysis,
/// which costs `min_nodes` or more, gets the rest.
pub(super) fn before_retrograde(min_nodes: u64) -> u64 {
    min_nodes.max(100_000)
}

// A PROOF FOR A VERDICT UNDER ULTIMATE. The guesser comes first, and the prover gets the rest.

/// With many moves left only a win or a loss is in reach, and the guesser finds those.
pub(super) fn guesser_before_prover(moves_left: usize) -> Share {
    Share::percent(if moves_left <= 32 { 20 } else { 75 })
}

// A VERDICT, on a threat or a move of a line, or for `prove`, which starts with one more long proof.

/// A short try at a proof. Then as much for a guess, which is the answer if the
/// search is stopped.
pub(super) const FIRST_TRY: Share = Share::percent(6).at_most(200_000);
/// The long proof. A guess gets the rest, and then the proof what that leaves. If
/// a fast search gives up, the general one is the last resort.
pub(super) const LONG_PROOF: Share = Share::percent(85);

// A POSITION FOR THE COACH: `examine`. It begins with the first tries of a verdict.

/// The threats and the other moves, which are all there is if it is stopped.
pub(crate) const EARLY_LOOK: Share = Share::percent(4).at_most(400_000);

/// The shares that depend on how many moves are wanted.
pub(crate) struct Examining {
    /// The position itself.
    pub(crate) position: Share,
    /// Of that, the long proof. Whoever wants only a move wants a good guess too.
    pub(crate) proof: Share,
    /// With a proof: the shortest win, or the longest defence.
    pub(crate) refining: Share,
}

pub(crate) const BEST_MOVE: Examining = examining(85, 50, 70);
pub(crate) const FEW_MOVES: Examining = examining(90, 85, 70);
pub(crate) const ALL_MOVES: Examining = examining(60, 85, 40);

const fn examining(position: u8, proof: u8, refining: u8) -> Examining {
    Examining {
        position: Share::percent(position),
        proof: Share::percent(proof),
        refining: Share::percent(refining),
    }
}

/// With no proof: the other moves, before the proof goes on.
pub(crate) const COMPARING: Share = Share::percent(70);
/// With one: its line. The threats and the other moves get the rest.
pub(crate) const LINE: Share = Share::percent(60);
/// Within a line, each proof of a move and each refining of it.
pub(super) const MOVE_OF_A_LINE: Share = Share::percent(40);
/// A proved win is always shown, so its line may take this many positions more
/// than the budget has. It seldom needs any.
pub(super) const LINE_RESERVE: u64 = 2_000_000;

/// One threat. If it needs more, it is not one that a player would see.
pub(crate) const THREAT: Share = Share::percent(30).at_most(60_000);
/// Of that, its proof, and then its shortest win. Its line gets the rest.
pub(crate) const THREAT_PROOF: Share = Share::percent(50);
pub(crate) const THREAT_REFINING: Share = Share::percent(60);
/// Once the budget is spent, this many positions still show the plain threats.
pub(crate) const THREAT_RESERVE: u64 = 20_000;

/// The positions for each move that is compared, in the first round. Each round
/// has four times as many, up to the second number where no proof is wanted.
pub(crate) const FIRST_ROUND: u64 = 2_000;
pub(crate) const LAST_ROUGH_ROUND: u64 = 32_000;
/// With more than two seats, each rival's reply to a move that is compared.
pub(crate) const RIVALS_REPLY: Share = Share::percent(15);

// A GAME FOR THE COACH: `review_within`.

/// The positions, in three passes. The criticisms share the rest equally.
pub(crate) const JUDGING: Share = Share::percent(85);
/// The first pass proves from the end of the game back, until a proof fails.
pub(crate) const EASY_PROOFS: Share = Share::percent(10);
/// The second guesses at every other position, and the third proves again.
pub(crate) const GUESSES: Share = Share::percent(25);
/// One proof: while every later position is proved, and once one is not.
pub(crate) const FRONTIER_PROOF: Share = Share::percent(70);
pub(crate) const EARLIER_PROOF: Share = Share::percent(20);
/// Within a criticism, the shortest punishment, and then as much for its line.
/// The better move gets the rest.
pub(crate) const PUNISHMENT: Share = Share::percent(40);

// THE MEMORY, out of so many bytes. The heuristic has what these leave.

pub(super) fn solver_memory(bytes: usize) -> usize {
    bytes / 8 * 7
}

pub(super) fn lone_threats_memory(bytes: usize) -> usize {
    bytes / 8 * 5
}

/// Under exact and renju, as the next is.
pub(super) fn threats_memory_beside_general(bytes: usize) -> usize {
    bytes / 8 * 3
}

pub(super) fn general_memory_beside_threats(bytes: usize) -> usize {
    bytes / 4
}

/// Under Ultimate. The prover has the rest.
pub(super) fn guesser_memory(bytes: usize) -> usize {
    bytes / 3
}

/// For the threat prover beside the solver, and for the last resort.
pub(super) fn side_memory(bytes: usize) -> usize {
    bytes / 16
}
