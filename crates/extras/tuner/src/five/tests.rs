use board::Board;
use engine::Limits;
use engine::tuning::{LEAD_UNIT, Network, ORDERING_UNIT, Role, Scene, Shape, Threat, Tuning, View};
use rand::RngExt;

use super::model::{ORDERING_WEIGHT, Weights};
use super::sample::{Sample, samples_of};
use super::{ratings, self_play};
use crate::learning::record::Record;
use crate::learning::trainee::Trainee;
use crate::learning::{Model, logistic};
use crate::openings::dice_for;

/// So many games of each kind.
fn games(count: usize) -> Vec<Record> {
    let (tuning, limits) = (Tuning::default(), Limits::nodes(100));
    let of_kind = |kind| self_play::series(tuning, &[kind], 0..count, limits, 1).unwrap();
    self_play::GAMES.into_iter().flat_map(of_kind).collect()
}

fn samples(records: &[Record]) -> Vec<Sample> {
    let of_record = |record| samples_of(record).unwrap();
    records.iter().flat_map(of_record).collect()
}

/// Its weights are whole steps of the engine's file, so writing it loses nothing.
fn any_model() -> Weights {
    let (mut model, dice) = (Weights::zero(), &mut dice_for(2, 0));
    for layer in model.layers() {
        layer.fill_with(|| f32::from(dice.random_range(-32..=32_i8)) / 128.0);
    }
    model
}

/// The mean cross-entropy of the lead, and of the ordering.
fn losses(model: &Weights, samples: &[Sample]) -> [f64; 2] {
    let surprise = |chance: f32| -f64::from(chance).ln() / samples.len() as f64;
    samples.iter().fold([0.0; 2], |[lead, ordering], sample| {
        let (pass, share) = (model.forward(sample), f64::from(sample.share));
        let [won, lost] = [pass.lead, -pass.lead].map(|lead| surprise(logistic(lead)));
        let best = sample.best.map_or(0.0, |it| surprise(pass.chances()[it]));
        [lead + share * won + (1.0 - share) * lost, ordering + best]
    })
}

#[test]
fn a_record_reads_back_as_it_was_written() {
    for record in games(1) {
        assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
    }
}

#[test]
fn the_model_and_the_engine_give_the_same_answers_under_every_rule() {
    // The engine cuts a large policy off and the model does not, so this one is kept small.
    let mut model = any_model();
    for weight in model.policy.as_flattened_mut() {
        *weight /= 4.0;
    }
    let network = Network::read(&model.to_file()).unwrap();
    let mut compared = 0;
    for record in games(1) {
        let (mut board, mut samples) = (
            Board::new(record.rules().unwrap()),
            samples_of(&record).unwrap(),
        );
        for turn in &record.turns {
            if turn.opinion.is_some() {
                let pass = model.forward(&samples.remove(0));
                let (lead, scores) = Scene::of(&board).unwrap().judged_by(&network).unwrap();
                assert!((lead as f32 - pass.lead * LEAD_UNIT).abs() < 1.5);
                assert_eq!(scores.len(), pass.scores.len());
                for (score, expected) in scores.into_iter().zip(pass.scores) {
                    assert!((f32::from(score) - expected * ORDERING_UNIT).abs() < 2.0);
                    compared += 1;
                }
            }
            board.play(turn.played).unwrap();
        }
    }
    assert!(compared > 1000);
}

#[test]
fn each_layers_slopes_say_how_the_loss_changes() {
    const NUDGE: f32 = 1e-4;
    let samples = samples(&games(1));
    let loss = |model: &Weights| {
        let [lead, ordering] = losses(model, &samples);
        (lead + f64::from(ORDERING_WEIGHT) * ordering) * samples.len() as f64
    };
    // No sum of these weights lies just on a cut-off, where there is no slope.
    let (mut model, mut slopes) = (any_model(), Weights::zero());
    model
        .views
        .as_flattened_mut()
        .iter_mut()
        .for_each(|it| *it += 0.0005);
    samples
        .iter()
        .for_each(|sample| model.backward(sample, &mut slopes));
    for (layer, slopes) in slopes.layers().into_iter().enumerate() {
        let steepest =
            (0..slopes.len()).max_by(|&a, &b| slopes[a].abs().total_cmp(&slopes[b].abs()));
        let index = steepest.unwrap();
        let [lower, higher] = [-NUDGE, NUDGE].map(|nudge| {
            let mut nudged = model.clone();
            nudged.layers()[layer][index] += nudge;
            loss(&nudged)
        });
        let measured = (higher - lower) as f32 / (2.0 * NUDGE);
        let error = (measured - slopes[index]).abs();
        assert!(
            error < 0.1 * measured.abs(),
            "layer {layer}: {measured}, {}",
            slopes[index]
        );
    }
}

#[test]
fn training_lowers_both_losses() {
    let (seen, dice) = ([samples(&games(3))], &mut dice_for(3, 0));
    let start = Weights::random(dice);
    let before = losses(&start, &seen[0]);
    let after = losses(&Trainee::new(start).fit(&seen, 40, dice), &seen[0]);
    assert!(
        after[0] < before[0] - 0.03 && after[1] < before[1] - 0.2,
        "{before:?}, then {after:?}"
    );
}

#[test]
fn each_seat_is_told_its_rule() {
    let roles = |line: &str| {
        let samples = samples_of(&line.parse().unwrap()).unwrap();
        Vec::from_iter(samples.iter().map(|it| it.roles))
    };
    let [five, exact, renju] =
        ["standard", "exact", "renju"].map(|it| roles(&format!("{it} 15 h8,h8,0 i9,i9,0")));
    assert_eq!(
        (five, exact),
        (vec![[Role::FiveOrMore; 2]; 2], vec![[Role::Exact; 2]; 2])
    );
    assert_eq!(
        renju,
        [[Role::Black, Role::White], [Role::White, Role::Black]]
    );
}

#[test]
fn the_ratings_find_the_threat_that_decides_the_games() {
    let shapes = View::shapes();
    let mut samples = samples(&games(3));
    for sample in &mut samples {
        let threat = |sight: [[View; 2]; 4]| Threat::of(sight.map(|it| shapes[it[0].index()]));
        let crossings = sample
            .groups
            .iter()
            .filter(|it| threat(it.sight.views) == Threat::Crossing);
        sample.share = logistic(0.1 * f32::from(crossings.map(|it| it.count).sum::<i16>()));
    }
    let text = ratings::fit(&samples, &mut dice_for(4, 0)).to_string();
    let on_turn = |line: &str| line.split_whitespace().nth(1)?.parse::<i16>().ok();
    let greatest = text.lines().max_by_key(|line| on_turn(line)).unwrap();
    assert!(greatest.starts_with("Threat::Crossing"), "{text}");
}

#[test]
fn learned_ratings_value_an_open_three_and_repeat_exactly() {
    let [text, again] = [(); 2].map(|()| ratings::learn(48, 50, 7).unwrap().to_string());
    assert_eq!(text, again);
    let on_turn = |name: &str| -> i16 {
        let mut words = text.split_whitespace().skip_while(|&word| word != name);
        words.nth(1).unwrap().parse().unwrap()
    };
    assert!(
        on_turn("Shape::WideThree") > 10 + on_turn("Shape::Two"),
        "{text}"
    );
}

#[test]
fn a_views_shape_is_the_one_on_the_board() {
    let record: Record = "standard 15 h8 a1 i8 g8 j8 a2".parse().unwrap();
    let mut scene = Scene::of(&Board::new(record.rules().unwrap())).unwrap();
    record.turns.iter().for_each(|turn| scene.play(turn.played));
    let best_shape = |name: &str, side: usize| {
        let views = scene.sight(name.parse().unwrap()).views;
        views
            .map(|views| View::shapes()[views[side].index()])
            .into_iter()
            .max()
    };
    assert_eq!(best_shape("l8", 0), Some(Shape::Four));
    assert_eq!(best_shape("i9", 0), Some(Shape::WideTwo));
    assert_eq!(best_shape("a4", 1), Some(Shape::Three));
}
