//! The engine's network in floating point, with its gradients.
//!
//! It has the layers of the engine's `network`, and a test holds the two to the
//! same answers.

use std::array::from_fn;
use std::fmt;
use std::iter::repeat;

use anyhow::{Context, Result};
use engine::tuning::{
    FEATURE_UNIT, HIDDEN, MAX_FEATURE, Nearness, Network, TOTAL_SCALE, View, WEIGHT_UNIT, WIDTH,
};

use super::sample::{Sample, logistic};

/// A square's features: the mover's, and then its rival's.
pub const BOTH: usize = 2 * WIDTH;
pub type Row = [f32; BOTH];
const CUT_OFF: f32 = MAX_FEATURE as f32 / FEATURE_UNIT;

/// Every weight, or one number for each: a gradient, say.
#[derive(Clone)]
pub struct Model {
    pub views: Vec<Row>,
    pub hidden: [[f32; HIDDEN]; BOTH],
    pub hidden_bias: [f32; HIDDEN],
    pub lead: [f32; HIDDEN],
    pub lead_bias: [f32; 1],
    pub policy: [Row; HIDDEN],
    pub policy_bias: Row,
    pub nearness: [[f32; Nearness::INDICES]; 2],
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

/// How wrong the two answers were: their cross-entropies.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    pub lead: f32,
    pub ordering: f32,
}

impl fmt::Display for Loss {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Loss { lead, ordering } = self;
        write!(
            out,
            "loss {lead:.4} on the lead and {ordering:.4} on the ordering"
        )
    }
}

impl Model {
    pub fn zero() -> Model {
        Model {
            views: vec![[0.0; BOTH]; View::INDICES],
            hidden: [[0.0; HIDDEN]; BOTH],
            hidden_bias: [0.0; HIDDEN],
            lead: [0.0; HIDDEN],
            lead_bias: [0.0],
            policy: [[0.0; BOTH]; HIDDEN],
            policy_bias: [0.0; BOTH],
            nearness: [[0.0; Nearness::INDICES]; 2],
            second: Second::default(),
        }
    }

    /// The layers, in the order of the engine's file.
    pub fn layers(&mut self) -> Vec<&mut [f32]> {
        vec![
            self.views.as_flattened_mut(),
            self.hidden.as_flattened_mut(),
            &mut self.hidden_bias,
            &mut self.lead,
            &mut self.lead_bias,
            self.policy.as_flattened_mut(),
            &mut self.policy_bias,
            self.nearness.as_flattened_mut(),
            self.second.weights.as_flattened_mut(),
            &mut self.second.bias,
            &mut self.second.lead,
        ]
    }

    /// The engine's file.
    pub fn into_file(mut self) -> Vec<u8> {
        let units = [FEATURE_UNIT].into_iter().chain(repeat(WEIGHT_UNIT));
        let layers = self.layers().into_iter().zip(units);
        let weights = layers.flat_map(|(layer, unit)| layer.iter().map(move |it| it * unit));
        weights
            .flat_map(|weight| (weight.round() as i16).to_le_bytes())
            .collect()
    }

    /// As the engine plays with it.
    pub fn into_network(self) -> Result<Network> {
        Network::read(&self.into_file()).context("the engine's layers differ")
    }

    pub fn forward(&self, sample: &Sample) -> Pass {
        let mut totals = [0.0; BOTH];
        let mut features = Vec::with_capacity(sample.groups.len());
        for group in &sample.groups {
            let [mut sums, mut rivals] = [[0.0; BOTH]; 2];
            for [own, rival] in group.sight {
                add_times(&mut sums, &self.views[own.index()], 1.0);
                add_times(&mut rivals, &self.views[rival.index()], 1.0);
            }
            add_times(&mut sums, &swapped(&rivals), 1.0);
            sums.iter_mut()
                .for_each(|sum| *sum = sum.clamp(0.0, CUT_OFF));
            add_times(&mut totals, &sums, TOTAL_SCALE * f32::from(group.count));
            features.push(sums);
        }
        let hidden = weighed(&totals, &self.hidden, self.hidden_bias).map(|sum| sum.max(0.0));
        let layer = &self.second;
        let second = weighed(&hidden, &layer.weights, layer.bias).map(|sum| sum.max(0.0));
        let lead = dot(&hidden, &self.lead) + self.lead_bias[0] + dot(&second, &layer.lead);
        let policy = weighed(&hidden, &self.policy, self.policy_bias);
        let scores = sample.choices.iter().map(|choice| {
            let near = |mark: usize| self.nearness[mark][choice.nearness[mark].index()];
            dot(&features[usize::from(choice.group)], &policy) + near(0) + near(1)
        });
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

    /// Adds to `slopes` the gradient of the lead's loss plus `ordering_weight`
    /// times the ordering's. Each `by_x` is that sum's derivative by x.
    pub fn backward(&self, sample: &Sample, ordering_weight: f32, slopes: &mut Model) {
        let pass = self.forward(sample);
        let mut by_features = vec![[0.0; BOTH]; pass.features.len()];
        let mut by_policy = [0.0; BOTH];
        if let Some(best) = sample.best {
            for (index, (choice, chance)) in sample.choices.iter().zip(pass.chances()).enumerate() {
                let by_score = ordering_weight * (chance - f32::from(index == best));
                let group = usize::from(choice.group);
                add_times(&mut by_policy, &pass.features[group], by_score);
                add_times(&mut by_features[group], &pass.policy, by_score);
                for (slopes, nearness) in slopes.nearness.iter_mut().zip(choice.nearness) {
                    slopes[nearness.index()] += by_score;
                }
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
        add_times(&mut slopes.hidden_bias, &by_hidden, 1.0);
        for (slopes, &total) in slopes.hidden.iter_mut().zip(&pass.totals) {
            add_times(slopes, &by_hidden, total);
        }

        let by_totals: Row = from_fn(|feature| dot(&self.hidden[feature], &by_hidden));
        let groups = sample.groups.iter().zip(&pass.features);
        for ((group, features), by_sums) in groups.zip(&mut by_features) {
            add_times(by_sums, &by_totals, TOTAL_SCALE * f32::from(group.count));
            for (by_sum, &feature) in by_sums.iter_mut().zip(features) {
                let is_cut_off = (feature <= 0.0) | (feature >= CUT_OFF);
                *by_sum = if is_cut_off { 0.0 } else { *by_sum };
            }
            let by_rivals = swapped(by_sums);
            for [own, rival] in group.sight {
                add_times(&mut slopes.views[own.index()], by_sums, 1.0);
                add_times(&mut slopes.views[rival.index()], &by_rivals, 1.0);
            }
        }
    }
}

impl Pass {
    /// The softmax of the scores.
    fn chances(&self) -> Vec<f32> {
        let top = self.scores.iter().copied().fold(f32::MIN, f32::max);
        let mut chances: Vec<f32> = self.scores.iter().map(|it| (it - top).exp()).collect();
        let sum: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= sum);
        chances
    }

    pub fn loss(&self, sample: &Sample) -> Loss {
        let surprise = |chance: f32| -chance.max(f32::MIN_POSITIVE).ln();
        Loss {
            lead: sample.share * surprise(logistic(self.lead))
                + (1.0 - sample.share) * surprise(logistic(-self.lead)),
            ordering: sample.best.map_or(0.0, |it| surprise(self.chances()[it])),
        }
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
