//! The engine's network in floating point, with its gradients.
//!
//! It has the layers of the engine's `network`, and a test holds the two to the
//! same answers.

use std::array::from_fn;
use std::iter::{repeat, repeat_n};
use std::ops::Range;

use anyhow::{Context, Result};
use engine::tuning::{
    FEATURE_UNIT, HIDDEN, MAX_FEATURE, Network, Role, Shape, TOTAL_SCALE, Tuning, View,
    WEIGHT_UNIT, WIDTH,
};
use engine::{Dice, Limits};
use rand::RngExt;

use super::sample::{Sample, samples_of};
use super::self_play;
use crate::learning::record::Record;
use crate::learning::{Model, logistic};

/// How much the ordering's loss counts beside the lead's. It is the greater by
/// far, and would take all the features for itself.
pub const ORDERING_WEIGHT: f32 = 0.06;

/// A square's features: the mover's, and then its rival's.
pub const BOTH: usize = 2 * WIDTH;
pub type Row = [f32; BOTH];
const CUT_OFF: f32 = MAX_FEATURE as f32 / FEATURE_UNIT;

/// Every weight, or one number for each: a gradient, say.
#[derive(Clone)]
pub struct Weights {
    pub views: Vec<Row>,
    pub roles: [Row; Role::COUNT],
    pub knight: Row,
    pub hidden: [[f32; HIDDEN]; BOTH],
    pub hidden_bias: [[f32; HIDDEN]; Role::COUNT],
    pub lead: [f32; HIDDEN],
    pub lead_bias: [f32; 1],
    pub policy: [Row; HIDDEN],
    pub policy_bias: Row,
    pub second: Second,
}

/// The second hidden layer, and what it adds to the lead.
#[derive(Clone, Default)]
pub struct Second {
    pub weights: [[f32; HIDDEN]; HIDDEN],
    bias: [f32; HIDDEN],
    pub lead: [f32; HIDDEN],
}

/// What each layer made of one sample.
pub struct Pass {
    features: Vec<Row>,
    totals: Row,
    hidden: [f32; HIDDEN],
    second: [f32; HIDDEN],
    policy: Row,
    /// The logarithm of the mover's odds.
    pub lead: f32,
    /// For each choice, the logarithm of its chance to be best, but for a constant.
    pub scores: Vec<f32>,
}

impl Model for Weights {
    type Sample = Sample;

    const BATCH: usize = 256;
    const DECAY: f32 = 0.002;
    const MAX_WEIGHT: f32 = 14.0;

    fn zero() -> Weights {
        Weights {
            views: vec![[0.0; BOTH]; View::INDICES],
            hidden: [[0.0; HIDDEN]; BOTH],
            roles: [[0.0; BOTH]; Role::COUNT],
            knight: [0.0; BOTH],
            hidden_bias: [[0.0; HIDDEN]; Role::COUNT],
            lead: [0.0; HIDDEN],
            lead_bias: [0.0],
            policy: [[0.0; BOTH]; HIDDEN],
            policy_bias: [0.0; BOTH],
            second: Second::default(),
        }
    }

    /// Views of one shape start alike, so one that is seldom met does as the others do.
    fn random(dice: &mut Dice) -> Weights {
        let (mut model, mut by_shape) = (Weights::zero(), [[0.0; BOTH]; Shape::ALL.len()]);
        let starts = [
            (by_shape.as_flattened_mut(), 0.1),
            (model.hidden.as_flattened_mut(), 0.1),
            (&mut model.lead, 0.2),
            (&mut model.policy_bias, 0.1),
            (model.second.weights.as_flattened_mut(), 0.2),
            (&mut model.second.lead, 0.2),
        ];
        for (layer, most) in starts {
            layer.fill_with(|| dice.random_range(-most..most));
        }
        model.views = Vec::from_iter(View::shapes().iter().map(|&it| by_shape[it as usize]));
        model
    }

    fn layers(&mut self) -> Vec<&mut [f32]> {
        vec![
            self.views.as_flattened_mut(),
            self.roles.as_flattened_mut(),
            &mut self.knight,
            self.hidden.as_flattened_mut(),
            self.hidden_bias.as_flattened_mut(),
            &mut self.lead,
            &mut self.lead_bias,
            self.policy.as_flattened_mut(),
            &mut self.policy_bias,
            self.second.weights.as_flattened_mut(),
            &mut self.second.bias,
            &mut self.second.lead,
        ]
    }

    fn units() -> impl Iterator<Item = f32> {
        repeat_n(FEATURE_UNIT, (View::INDICES + Role::COUNT + 1) * BOTH).chain(repeat(WEIGHT_UNIT))
    }

    /// The engine wants a network that lasts, so this leaks one.
    fn play(file: &[u8], numbers: Range<usize>, limits: Limits, seed: u32) -> Result<Vec<Record>> {
        let network = Network::read(file).context("the engine's layers differ")?;
        let tuning = Tuning {
            network: Some(Box::leak(Box::new(network))),
            ..Tuning::default()
        };
        self_play::series(tuning, &self_play::GAMES, numbers, limits, seed)
    }

    fn samples(record: &Record) -> Result<Vec<Sample>> {
        samples_of(record)
    }

    fn error(&self, sample: &Sample) -> f32 {
        logistic(self.forward(sample).lead) - sample.share
    }

    /// The loss is the cross-entropy of both answers. Each `by_x` is its derivative by x.
    fn backward(&self, sample: &Sample, slopes: &mut Weights) {
        let pass = self.forward(sample);
        let mut by_features = vec![[0.0; BOTH]; pass.features.len()];
        let mut by_policy = [0.0; BOTH];
        if let Some(best) = sample.best {
            for (index, (&group, chance)) in sample.choices.iter().zip(pass.chances()).enumerate() {
                let by_score = ORDERING_WEIGHT * (chance - f32::from(index == best));
                let group = usize::from(group);
                add_times(&mut by_policy, &pass.features[group], by_score);
                add_times(&mut by_features[group], &pass.policy, by_score);
            }
        }
        add_times(&mut slopes.policy_bias, &by_policy, 1.0);
        for (slopes, &unit) in slopes.policy.iter_mut().zip(&pass.hidden) {
            add_times(slopes, &by_policy, unit);
        }

        let by_lead = logistic(pass.lead) - sample.share;
        slopes.lead_bias[0] += by_lead;
        add_times(&mut slopes.lead, &pass.hidden, by_lead);

        let mut by_hidden =
            from_fn(|unit| by_lead * self.lead[unit] + dot(&self.policy[unit], &by_policy));
        let (layer, second_slopes) = (&self.second, &mut slopes.second);
        add_times(&mut second_slopes.lead, &pass.second, by_lead);
        let by_second = relu_slopes(&pass.second, layer.lead.map(|it| by_lead * it));
        add_times(&mut second_slopes.bias, &by_second, 1.0);
        for (unit, by_unit) in by_hidden.iter_mut().enumerate() {
            add_times(
                &mut second_slopes.weights[unit],
                &by_second,
                pass.hidden[unit],
            );
            *by_unit += dot(&layer.weights[unit], &by_second);
        }
        let by_hidden = relu_slopes(&pass.hidden, by_hidden);
        add_times(
            &mut slopes.hidden_bias[sample.roles[0] as usize],
            &by_hidden,
            1.0,
        );
        for (slopes, &total) in slopes.hidden.iter_mut().zip(&pass.totals) {
            add_times(slopes, &by_hidden, total);
        }

        let by_totals: Row = from_fn(|feature| dot(&self.hidden[feature], &by_hidden));
        let mut by_role = [0.0; BOTH];
        let groups = sample.groups.iter().zip(&pass.features);
        for ((group, features), by_sums) in groups.zip(&mut by_features) {
            add_times(by_sums, &by_totals, TOTAL_SCALE * f32::from(group.count));
            for (by_sum, &feature) in by_sums.iter_mut().zip(features) {
                let is_cut_off = (feature <= 0.0) | (feature >= CUT_OFF);
                *by_sum = if is_cut_off { 0.0 } else { *by_sum };
            }
            add_times(&mut by_role, by_sums, 1.0);
            let by_rivals = swapped(by_sums);
            let [own_knights, rivals_knights] = group.sight.knights.map(f32::from);
            add_times(&mut slopes.knight, by_sums, own_knights);
            add_times(&mut slopes.knight, &by_rivals, rivals_knights);
            for [own, rival] in group.sight.views {
                add_times(&mut slopes.views[own.index()], by_sums, 1.0);
                add_times(&mut slopes.views[rival.index()], &by_rivals, 1.0);
            }
        }
        for (role, by_role) in sample.roles.into_iter().zip([by_role, swapped(&by_role)]) {
            add_times(&mut slopes.roles[role as usize], &by_role, 1.0);
        }
    }
}

impl Weights {
    pub fn forward(&self, sample: &Sample) -> Pass {
        let mut totals = [0.0; BOTH];
        let mut features = Vec::with_capacity(sample.groups.len());
        for group in &sample.groups {
            let [mut sums, mut rivals] = sample.roles.map(|role| self.roles[role as usize]);
            for [own, rival] in group.sight.views {
                add_times(&mut sums, &self.views[own.index()], 1.0);
                add_times(&mut rivals, &self.views[rival.index()], 1.0);
            }
            let [own_knights, rivals_knights] = group.sight.knights.map(f32::from);
            add_times(&mut sums, &self.knight, own_knights);
            add_times(&mut rivals, &self.knight, rivals_knights);
            add_times(&mut sums, &swapped(&rivals), 1.0);
            sums.iter_mut()
                .for_each(|sum| *sum = sum.clamp(0.0, CUT_OFF));
            add_times(&mut totals, &sums, TOTAL_SCALE * f32::from(group.count));
            features.push(sums);
        }
        let bias = self.hidden_bias[sample.roles[0] as usize];
        let hidden = weighed(&totals, &self.hidden, bias).map(|sum| sum.max(0.0));
        let layer = &self.second;
        let second = weighed(&hidden, &layer.weights, layer.bias).map(|sum| sum.max(0.0));
        let lead = dot(&hidden, &self.lead) + self.lead_bias[0] + dot(&second, &layer.lead);
        let policy = weighed(&hidden, &self.policy, self.policy_bias);
        let scores = sample
            .choices
            .iter()
            .map(|&group| dot(&features[usize::from(group)], &policy));
        Pass {
            lead,
            scores: scores.collect(),
            features,
            totals,
            hidden,
            second,
            policy,
        }
    }
}

impl Pass {
    /// The softmax of the scores.
    pub fn chances(&self) -> Vec<f32> {
        let top = self.scores.iter().copied().fold(f32::MIN, f32::max);
        let mut chances: Vec<f32> = self.scores.iter().map(|it| (it - top).exp()).collect();
        let sum: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= sum);
        chances
    }
}

/// `bias`, and a row of `weights` for each of `inputs`.
#[inline]
fn weighed<const N: usize>(inputs: &[f32], weights: &[[f32; N]], mut bias: [f32; N]) -> [f32; N] {
    for (weights, &input) in weights.iter().zip(inputs) {
        add_times(&mut bias, weights, input);
    }
    bias
}

/// A unit that is cut off at zero passes no slope back.
#[inline]
fn relu_slopes(units: &[f32; HIDDEN], slopes: [f32; HIDDEN]) -> [f32; HIDDEN] {
    from_fn(|unit| if units[unit] > 0.0 { slopes[unit] } else { 0.0 })
}

/// The same features, as the other seat sees them.
#[inline]
fn swapped(row: &Row) -> Row {
    let mut swapped = [0.0; BOTH];
    swapped[..WIDTH].copy_from_slice(&row[WIDTH..]);
    swapped[WIDTH..].copy_from_slice(&row[..WIDTH]);
    swapped
}

#[inline]
pub fn add_times<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], times: f32) {
    for index in 0..N {
        sums[index] += terms[index] * times;
    }
}

/// Keeps eight sums, so that the compiler can work on eight terms at once.
#[inline]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        sums = from_fn(|lane| sums[lane] + left[lane] * right[lane]);
    }
    sums.iter().sum()
}
