use std::fs;

use board::Board;
use engine::tuning::{
    LEAD_UNIT, Network, ORDERING_UNIT, Ratings, Scene, Shape, Threat, Tuning, View,
};
use rand::RngExt;

use super::deepening::{Batch, ROUND, deepen};
use super::model::Model;
use super::record::Record;
use super::sample::{Sample, logistic, samples_of};
use super::{GAMES, NETWORK, RATINGS, fit, learn, ratings, self_play, training};
use crate::openings::{self, dice_for};

fn games(count: usize) -> Vec<Record> {
    self_play::series(Tuning::default(), 100, openings::for_tuning, 0..count, 1).unwrap()
}

fn samples(records: &[Record]) -> Vec<Sample> {
    let of_record = |record| samples_of(record).unwrap();
    records.iter().flat_map(of_record).collect()
}

/// Its weights are whole steps of the engine's file, so writing it loses nothing.
fn any_model() -> Model {
    let (mut model, dice) = (Model::zero(), &mut dice_for(2, 0));
    for layer in model.layers() {
        layer.fill_with(|| f32::from(dice.random_range(-32..=32_i8)) / 128.0);
    }
    model
}

#[test]
fn a_record_reads_back_as_it_was_written() {
    for record in games(5) {
        assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
    }
}

#[test]
fn the_model_and_the_engine_give_the_same_answers() {
    // The engine cuts a large policy off and the model does not, so this one is kept small.
    let mut model = any_model();
    for weight in model.policy.as_flattened_mut() {
        *weight /= 4.0;
    }
    let network = model.clone().into_network().unwrap();
    let mut compared = 0;
    for record in games(4) {
        let (mut board, mut samples) = (Board::new(record.rules), samples_of(&record).unwrap());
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
    let loss = |model: &Model| {
        let loss = training::mean_loss(model, &samples);
        (loss.lead + 0.5 * loss.ordering) * samples.len() as f32
    };
    // No sum of these weights lies just on a cut-off, where there is no slope.
    let (mut model, mut slopes) = (any_model(), Model::zero());
    model
        .views
        .as_flattened_mut()
        .iter_mut()
        .for_each(|it| *it += 0.0005);
    samples
        .iter()
        .for_each(|sample| model.backward(sample, 0.5, &mut slopes));
    for (layer, slopes) in slopes.layers().into_iter().enumerate() {
        let steepest =
            (0..slopes.len()).max_by(|&a, &b| slopes[a].abs().total_cmp(&slopes[b].abs()));
        let index = steepest.unwrap();
        let [lower, higher] = [-NUDGE, NUDGE].map(|nudge| {
            let mut nudged = model.clone();
            nudged.layers()[layer][index] += nudge;
            loss(&nudged)
        });
        let measured = (higher - lower) / (2.0 * NUDGE);
        let error = (measured - slopes[index]).abs();
        assert!(
            error < 0.1 * measured.abs(),
            "layer {layer}: {measured}, {}",
            slopes[index]
        );
    }
}

#[test]
fn a_later_score_reaches_back_through_best_moves_only() {
    let shares = |line: &str| {
        let samples = samples_of(&line.parse().unwrap()).unwrap();
        samples.iter().map(|it| it.share).collect::<Vec<f32>>()
    };
    assert_eq!(shares("15 h8 i9 h9,h9,0 h10,h10,-29990"), [0.85, 0.0]);
    assert_eq!(
        shares("15 h8 i9 h9,h9,0 h10 g8,g8,-29990"),
        [0.5 - 0.35, 0.0]
    );
    assert_eq!(shares("15 h8 i9 a1,h9,0 h10,h10,-29990"), [0.5, 0.0]);
}

#[test]
fn training_lowers_both_losses() {
    let seen = samples(&games(15));
    let [before, after] = [&[], &seen[..]].map(|samples| {
        training::mean_loss(&training::train(samples, 1, &mut dice_for(3, 0)), &seen)
    });
    assert!(after.lead < before.lead - 0.03, "{before}, then {after}");
    assert!(
        after.ordering < before.ordering - 0.2,
        "{before}, then {after}"
    );
}

#[test]
fn the_ratings_find_the_threat_that_decides_the_games() {
    let shapes = View::shapes();
    let mut samples = samples(&games(15));
    for sample in &mut samples {
        let threat = |sight: [[View; 2]; 4]| Threat::of(sight.map(|it| shapes[it[0].index()]));
        let crossings = sample
            .groups
            .iter()
            .filter(|it| threat(it.sight) == Threat::Crossing);
        sample.share = logistic(0.1 * f32::from(crossings.map(|it| it.count).sum::<i16>()));
    }
    let text = ratings::fit(&samples, &mut dice_for(4, 0)).to_string();
    let on_turn = |line: &str| line.split_whitespace().nth(1)?.parse::<i16>().ok();
    let greatest = text.lines().max_by_key(|line| on_turn(line)).unwrap();
    assert!(greatest.starts_with("Threat::Crossing"), "{text}");
    assert_eq!(Ratings::read(&text).err(), None);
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
fn deepening_goes_on_from_its_folder_to_the_same_network() {
    let batches = ROUND.map(|batch| Batch {
        games: 2,
        nodes: batch.nodes / 100,
        ..batch
    });
    let start = Network::built_in();
    let [whole, resumed] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let file = |folder: &tempfile::TempDir, name| fs::read(folder.path().join(name)).unwrap();
    deepen(start, whole.path(), &batches, 2, 5).unwrap();
    // Another seed's games are none of this one's.
    deepen(start, resumed.path(), &batches, 1, 6).unwrap();
    deepen(start, resumed.path(), &batches, 1, 5).unwrap();
    assert!(file(&whole, NETWORK) != file(&resumed, NETWORK));
    deepen(start, resumed.path(), &batches, 2, 5).unwrap();
    assert!(file(&whole, NETWORK) == file(&resumed, NETWORK));

    let last_batch = resumed.path().join("seed-5-round-2-deep.txt");
    fs::write(last_batch, "15 h8 i9,i9,0\n").unwrap();
    deepen(start, resumed.path(), &batches, 2, 5).unwrap();
    assert!(file(&whole, NETWORK) != file(&resumed, NETWORK));
}

#[test]
fn the_network_that_deepening_starts_from_plays_its_first_games() {
    let batches = [Batch {
        games: 2,
        nodes: 50,
        ..ROUND[0]
    }];
    let games_of = |start: &Network| {
        let folder = tempfile::tempdir().unwrap();
        deepen(start, folder.path(), &batches, 1, 5).unwrap();
        fs::read(folder.path().join("seed-5-round-1-quick.txt")).unwrap()
    };
    assert!(games_of(Network::built_in()) != games_of(&any_model().into_network().unwrap()));
}

#[test]
fn a_views_shape_is_the_one_on_the_board() {
    let record: Record = "15 h8 a1 i8 g8 j8 a2".parse().unwrap();
    let mut scene = Scene::of(&Board::new(record.rules)).unwrap();
    record.turns.iter().for_each(|turn| scene.play(turn.played));
    let best_shape = |name: &str, side: usize| {
        let views = scene.sight(name.parse().unwrap());
        views
            .map(|views| View::shapes()[views[side].index()])
            .into_iter()
            .max()
    };
    assert_eq!(best_shape("l8", 0), Some(Shape::Four));
    assert_eq!(best_shape("i9", 0), Some(Shape::WideTwo));
    assert_eq!(best_shape("a4", 1), Some(Shape::Three));
}

#[test]
fn learning_repeats_exactly_and_never_overwrites_its_games() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let files = |folder: &tempfile::TempDir| {
        [GAMES, NETWORK, RATINGS].map(|name| fs::read(folder.path().join(name)).unwrap())
    };
    folders
        .iter()
        .for_each(|folder| learn(folder.path(), 4, 50, 5).unwrap());
    let learned = files(&folders[0]);
    assert!(learned == files(&folders[1]));

    assert!(learn(folders[0].path(), 4, 50, 6).is_err());
    fs::remove_file(folders[0].path().join(NETWORK)).unwrap();
    fit(folders[0].path(), 5).unwrap();
    assert!(learned == files(&folders[0]));
}

#[test]
fn a_bad_line_of_games_is_named_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let faults = [
        ("15 h8 h8", "h8"),
        ("15 h8 i9,i9", "one part, or three"),
        ("15 h8 z99,i9,0", "z99"),
        ("4 a1", "on 4x4"),
    ];
    for (line, cause) in faults {
        fs::write(
            folder.path().join(GAMES),
            format!("15 h8 i9,i9,0\n\n{line}\n"),
        )
        .unwrap();
        let error = format!("{:#}", fit(folder.path(), 1).unwrap_err());
        let (place, why) = error.split_once("games.txt").unwrap();
        assert!(
            place.starts_with("line 3 of") && why.contains(cause),
            "{error}"
        );
    }
}
