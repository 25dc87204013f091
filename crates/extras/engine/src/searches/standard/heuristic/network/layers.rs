//! The layers that follow the first: from the totals of a board's features to the lead,
//! and to the policy that its moves are scored by.

use super::features::BySeat;
use super::role::Role;
use super::weights::{HIDDEN, LEAD_UNIT, Network, WIDTH};

/// The policy is rounded to this many steps, so that the dot product is of whole numbers.
pub(super) const POLICY_UNIT: f32 = 1024.0;
/// Keeps the dot product within 32 bits.
const MAX_POLICY: f32 = 8192.0;

type Units = [f32; HIDDEN];

impl Network {
    /// The lead of the seat `turn`, on a board with these `totals`.
    #[inline(always)]
    pub(super) fn lead(&self, totals: &BySeat<i32>, turn: usize, roles: [Role; 2]) -> i32 {
        let hidden = self.hidden(totals, turn, roles);
        let mut terms = hidden;
        for (term, weight) in terms.iter_mut().zip(&self.lead) {
            *term *= weight;
        }
        let units = self.layer(&hidden, &self.second.weights, &self.second.bias);
        for unit in 0..HIDDEN {
            terms[unit] += units[unit] * self.second.lead[unit];
        }
        (LEAD_UNIT * (sum_by_lanes(&terms) + self.lead_bias)) as i32
    }

    /// What each feature of a square counts for on that board, by seat.
    #[inline(always)]
    pub(super) fn policy(
        &self,
        totals: &BySeat<i32>,
        turn: usize,
        roles: [Role; 2],
    ) -> BySeat<i16> {
        let hidden = self.hidden(totals, turn, roles);
        let policy = self.vectors.run(
            #[inline(always)]
            || {
                let mut policy = self.policy_bias;
                for (weights, &unit) in self.policy.iter().zip(&hidden) {
                    add_times(&mut policy, weights, unit);
                }
                for it in &mut policy {
                    *it = (*it * POLICY_UNIT).clamp(-MAX_POLICY, MAX_POLICY);
                }
                policy
            },
        );
        let mut rounded = [[0; WIDTH]; 2];
        for feature in 0..WIDTH {
            rounded[turn][feature] = policy[feature] as i16;
            rounded[1 - turn][feature] = policy[WIDTH + feature] as i16;
        }
        rounded
    }

    /// The first hidden layer: what that board is like, for the seat `turn`.
    #[inline(always)]
    fn hidden(&self, totals: &BySeat<i32>, turn: usize, roles: [Role; 2]) -> Units {
        let mut inputs = [0.0; 2 * WIDTH];
        for feature in 0..WIDTH {
            inputs[feature] = totals[turn][feature] as f32;
            inputs[WIDTH + feature] = totals[1 - turn][feature] as f32;
        }
        self.layer(
            &inputs,
            &self.hidden,
            &self.hidden_bias[roles[turn] as usize],
        )
    }

    /// The units of a hidden layer. `run` makes this a function of its own, without which
    /// the compiler does most of the sums one number at a time.
    #[inline(always)]
    fn layer<const N: usize>(&self, inputs: &[f32; N], rows: &[Units; N], bias: &Units) -> Units {
        self.vectors.run(
            #[inline(always)]
            || {
                // Each half of the inputs has its own sums, so that the processor need not
                // wait for the last step.
                let (mut sums, mut others) = (*bias, [0.0; HIDDEN]);
                for input in 0..N / 2 {
                    add_times(&mut sums, &rows[input], inputs[input]);
                    add_times(&mut others, &rows[N / 2 + input], inputs[N / 2 + input]);
                }
                for (sum, other) in sums.iter_mut().zip(&others) {
                    *sum = (*sum + other).max(0.0);
                }
                sums
            },
        )
    }
}

/// Adds eight at a time. That rounds differently from one by one, and is quicker.
#[inline(always)]
fn sum_by_lanes(terms: &Units) -> f32 {
    let mut lanes = [0.0; 8];
    for eight in terms.as_chunks().0 {
        add_times(&mut lanes, eight, 1.0);
    }
    lanes.iter().sum()
}

#[inline(always)]
fn add_times<const N: usize>(sums: &mut [f32; N], weights: &[f32; N], times: f32) {
    for (sum, weight) in sums.iter_mut().zip(weights) {
        *sum += weight * times;
    }
}
