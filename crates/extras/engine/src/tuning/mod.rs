//! What `crates/extras/tuner` needs of the searches: to run them with other numbers,
//! and to see a position as the heuristic's judges do.
//!
//! This follows the searches' insides, so any release may change it.

pub mod ultimate;

use board::{Board, Rules, Size};
use square::Place;

use crate::base::{Cell, Dice, Limits, Meter, Root, Search, Value};
use crate::searches::standard::heuristic::judge::Judge;
pub use crate::searches::standard::heuristic::knobs::Knobs;
use crate::searches::standard::heuristic::network::NetworkJudge;
pub use crate::searches::standard::heuristic::network::ORDERING_UNIT;
pub use crate::searches::standard::heuristic::network::role::Role;
pub use crate::searches::standard::heuristic::network::view::View;
use crate::searches::standard::heuristic::network::view::Views;
pub use crate::searches::standard::heuristic::network::weights::{
    FEATURE_UNIT, HIDDEN, LEAD_UNIT, MAX_FEATURE, Network, TOTAL_SCALE, WEIGHT_UNIT, WIDTH,
};
pub use crate::searches::standard::heuristic::{Heuristic, Tuning};
use crate::searches::standard::solver::Solver;
pub use crate::searches::standard::solver::weights::Weights;
use crate::searches::{gravity, standard};
pub use crate::shapes::shape::Shape;
pub use crate::shapes::threat::Threat;
use crate::shapes::{Choice, Duel, Fours};

/// What a search made of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opinion {
    /// The move to play.
    pub best: Place,
    /// The mover's lead, in points of which [`LEAD_UNIT`] multiply its odds by
    /// e. A forced win or loss is over 10,000.
    pub lead: i16,
}

/// What `search` makes of `board`, with no prover before it. `None` if play has ended,
/// or it is not sound for those rules.
pub fn opinion(
    search: &mut Heuristic,
    board: &Board,
    limits: Limits,
    dice: &mut Dice,
) -> Option<Opinion> {
    let meter = &mut Meter::start(limits);
    let root = Root::of(board).filter(|_| Heuristic::is_sound_for(board.rules()))?;
    let (best, score) = search.decide(&root, meter, dice)?;
    Some(Opinion {
        best: best.place(board.size()),
        lead: score.points() as i16,
    })
}

/// What is left to decide in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Nothing that the search would ask a judge: a win by fours is in sight.
    Decided,
    /// The rival would win on this square.
    Block(Place),
    /// How to stop a fork.
    Defend,
    /// Any move.
    Free,
}

/// What is seen from an empty square. Of each pair, the first is the mover's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    /// By axis.
    pub views: [[View; 2]; 4],
    /// How many marks are a knight's move away.
    pub knights: [u8; 2],
}

/// An unfinished position of five in a row for two, as the judges see it.
pub struct Scene {
    size: Size,
    duel: Duel,
}

impl Scene {
    /// `None` for any other board.
    pub fn of(board: &Board) -> Option<Scene> {
        let (size, duel) = (board.size(), Duel::of(board, &mut unlimited()).ok()?);
        let rules = board.rules();
        let is_known =
            Heuristic::is_sound_for(rules) && rules.seats() == 2 && NetworkJudge::knows(&duel);
        (is_known && board.outcome().is_none()).then_some(Scene { size, duel })
    }

    /// Makes a move, which must be legal and must not win.
    pub fn play(&mut self, place: Place) {
        self.duel.play(self.cell(place));
    }

    /// The empty squares.
    pub fn free_places(&self) -> impl Iterator<Item = Place> {
        self.duel.board().free_cells().map(|cell| self.place(cell))
    }

    /// What is left to decide.
    pub fn stage(&mut self) -> Stage {
        if self.duel.static_result().is_some() {
            return Stage::Decided;
        }
        match self.duel.choice() {
            Choice::Block(cell) => Stage::Block(self.place(cell)),
            _ if matches!(
                self.duel.find_vcf(Fours::Every, &mut unlimited()),
                Ok(Some(_))
            ) =>
            {
                Stage::Decided
            }
            Choice::Defend => Stage::Defend,
            Choice::Free => Stage::Free,
        }
    }

    /// The moves that the search would try.
    pub fn moves(&self) -> Vec<Place> {
        let cells = self.duel.moves().into_iter();
        cells.map(|cell| self.place(cell)).collect()
    }

    /// What is seen from the empty square `place`.
    pub fn sight(&self, place: Place) -> Sight {
        let (cell, turn, views) = (self.cell(place), self.duel.turn(), Views::new(&self.duel));
        let of_axis = |axis| {
            let seen = views.of(self.duel.patterns(cell, axis));
            [seen[turn], seen[1 - turn]]
        };
        let board = self.duel.board();
        let marks_of = |seat| {
            let room = &mut Default::default();
            board.knights_moves(cell, Some(seat), room).len() as u8
        };
        Sight {
            views: [0, 1, 2, 3].map(of_axis),
            knights: [turn, 1 - turn].map(marks_of),
        }
    }

    /// The mover's role, and then its rival's.
    pub fn roles(&self) -> [Role; 2] {
        let (roles, turn) = (Role::by_seat(&self.duel), self.duel.turn());
        [roles[turn], roles[1 - turn]]
    }

    /// The lead that `network` gives, and the ordering score of each of [`Scene::moves`].
    pub fn judged_by(&self, network: &Network) -> Option<(i32, Vec<i16>)> {
        let duel = &self.duel;
        let mut judge = NetworkJudge::new(network, duel, &mut unlimited()).ok()?;
        Some((judge.lead(duel), judge.ordering_scores(duel, &duel.moves())))
    }

    fn cell(&self, place: Place) -> Cell {
        Cell::at(place, self.size)
    }

    fn place(&self, cell: Cell) -> Place {
        cell.place(self.size)
    }
}

fn unlimited() -> Meter {
    Meter::start(Limits::nodes(u64::MAX))
}

/// How many positions the solver's df-pn takes, with `weights`, to say whether the
/// seat that began can win. It is an error if `limits` run out first. `None` for a
/// board that is not the solver's.
pub fn dfpn(board: &Board, weights: Weights, limits: Limits) -> Option<Result<u64, u64>> {
    let meter = &mut Meter::start(limits);
    Root::of(board).filter(|_| standard::is_sound_for(board.rules()))?;
    let solver = Solver::new(board, meter.memory(), meter)?;
    Some(solver.time_dfpn(weights, board.turn() == board.starter(), meter))
}

/// The search for gravity, with no book. It keeps its table between questions.
pub struct GravitySolver(Box<dyn Search>);

impl GravitySolver {
    /// `None` for rules that it is not sound for.
    pub fn new(rules: Rules) -> Option<GravitySolver> {
        gravity::search_for(rules).map(GravitySolver)
    }

    /// A move that is proved to win, if there is one and it is found within `limits`.
    pub fn winning_move(&mut self, board: &Board, limits: Limits) -> Option<Place> {
        let meter = &mut Meter::start(limits.without_book());
        let proof = self.0.prove(&Root::of(board)?, meter)?;
        (proof.value == Some(Value::Win)).then_some(proof.best)
    }
}
