//! A small neural network that judges five in a row, under every rule. It learned from the
//! engine's own games: `docs/engine/tuning.md` has the command.
//!
//! ```text
//! what a square sees --sum--> its features --sum over squares--> hidden --> lead
//!                                    |                              |
//!                                    +------ dot product <- policy -+
//!                                                 |
//!                                           ordering score
//! ```
//!
//! A second hidden layer reads the first, and adds to the lead.
//!
//! | file | what it knows |
//! |---|---|
//! | `view` | What a seat sees from a square along one axis |
//! | `role` | Which rule a seat plays by |
//! | `weights` | The learned numbers, and their file |
//! | `features` | The first layer, kept up to date as moves come and go |
//! | `layers` | The other layers |
//! | this one | The judge that asks them |

mod features;
mod layers;
pub(crate) mod role;
#[cfg(test)]
mod tests;
pub(crate) mod view;
pub(crate) mod weights;

use self::features::Features;
use self::layers::POLICY_UNIT;
use self::role::Role;
use self::weights::{FEATURE_UNIT, Network};
use super::judge::Judge;
use crate::base::{Cell, Meter, Spent};
use crate::shapes::Duel;

/// The points of an ordering score that make a move e times as likely to be best.
pub const ORDERING_UNIT: f32 = 64.0;
/// Keeps an ordering score well within 16 bits.
const MAX_ORDERING_SCORE: i32 = 4000;
/// How much of a dot product of features and policy makes one of those points.
const STEPS_PER_POINT: i32 = (FEATURE_UNIT * POLICY_UNIT / ORDERING_UNIT) as i32;

/// With more marks the totals can be far beyond any that a network has seen,
/// and its opinions are then worse than the ratings'.
const MAX_MARKS: usize = 200;

/// Judges by a [`Network`].
pub(crate) struct NetworkJudge<'a> {
    network: &'a Network,
    features: Features<'a>,
    roles: [Role; 2],
}

impl<'a> NetworkJudge<'a> {
    /// Whether `duel` is like the positions that a network learns from.
    pub(crate) fn knows(duel: &Duel) -> bool {
        duel.board()
            .axes()
            .iter()
            .all(|axis| axis.line_length() == view::LINE)
            && duel.board().area() - duel.free_count() <= MAX_MARKS
    }

    /// A judge for a search that starts from `duel`.
    pub(crate) fn new(
        network: &'a Network,
        duel: &Duel,
        meter: &mut Meter,
    ) -> Result<NetworkJudge<'a>, Spent> {
        Ok(NetworkJudge {
            network,
            features: Features::of(network, duel, meter)?,
            roles: Role::by_seat(duel),
        })
    }

    /// What `work` makes of the judge, once that has caught up with `duel`.
    #[inline(always)]
    fn judging<T>(&mut self, duel: &Duel, work: impl FnOnce(&Self) -> T) -> T {
        self.network.vectors.run(
            #[inline(always)]
            || {
                self.features.catch_up(duel);
                work(self)
            },
        )
    }

    #[inline(always)]
    fn scores_of(&self, duel: &Duel, cells: &[Cell]) -> Vec<i16> {
        let policy = self
            .network
            .policy(self.features.totals(), duel.turn(), self.roles);
        let mut scores = vec![0; cells.len()];
        for (rounded, &cell) in scores.iter_mut().zip(cells) {
            let score = self.features.dot(cell, &policy) / STEPS_PER_POINT;
            *rounded = score.clamp(-MAX_ORDERING_SCORE, MAX_ORDERING_SCORE) as i16;
        }
        scores
    }
}

impl Judge for NetworkJudge<'_> {
    fn lead(&mut self, duel: &Duel) -> i32 {
        self.judging(
            duel,
            #[inline(always)]
            |it| it.network.lead(it.features.totals(), duel.turn(), it.roles),
        )
    }

    fn lead_after(&mut self, duel: &Duel, cell: Cell) -> Option<i32> {
        Some(-self.judging(
            duel,
            #[inline(always)]
            |it| {
                it.network.lead(
                    &it.features.totals_after(duel, cell),
                    1 - duel.turn(),
                    it.roles,
                )
            },
        ))
    }

    fn ordering_scores(&mut self, duel: &Duel, cells: &[Cell]) -> Vec<i16> {
        self.judging(
            duel,
            #[inline(always)]
            |it| it.scores_of(duel, cells),
        )
    }

    fn taken_back(&mut self, duel: &Duel) {
        self.features.go_back_to(duel.ply());
    }
}
