use board::Board;
use engine::Limits;
use engine::tuning::ultimate::{self, AlphaBeta, Knobs, Network, Position, UNIT};
use variants::Known;

use super::MEMORY;
use super::model::{Sample, Weights};
use crate::learning::{Model, logistic};
use crate::openings::dice_for;

fn start(variant: Known) -> Position {
    Position::of(&Board::new(variant.usual_rules()))
}

#[test]
fn the_engine_scores_a_move_as_the_model_that_it_was_given_does() {
    let dice = &mut dice_for(1, 0);
    let mut model = Weights::random(dice);
    model.layers()[0]
        .iter_mut()
        .for_each(|weight| *weight *= 3.0);
    let network = Network::from_bytes(&model.to_file()).unwrap();
    let mut search = AlphaBeta::new(&network, Knobs::TUNED, MEMORY);
    let (mut position, mut largest) = (start(Known::UltimateMajority), 0.0_f32);
    for _ in 0..25 {
        let opinion = ultimate::opinion(&mut search, &position, Limits::nodes(0), dice).unwrap();
        position = position.after(opinion.best);
        let lead = opinion.score.points() as f32 / UNIT as f32;
        assert!((lead + model.lead(&position)).abs() < 0.08, "{lead}");
        largest = largest.max(lead.abs());
    }
    assert!(largest > 0.3, "{largest}");
}

#[test]
fn a_slope_is_how_the_loss_changes_with_its_weight() {
    let mut model = Weights::random(&mut dice_for(1, 0));
    let (position, target) = (start(Known::Ultimate), 0.9);
    let position = position.after(position.moves().nth(5).unwrap());
    let mut slopes = Weights::zero();
    model.backward(&Sample { position, target }, &mut slopes);
    let steep = slopes
        .layers()
        .concat()
        .into_iter()
        .enumerate()
        .filter(|(_, it)| it.abs() > 0.005);
    let steep: Vec<(usize, f32)> = steep.step_by(10).collect();
    assert!(steep.len() > 20);
    for (index, slope) in steep {
        let mut loss_after = |change: f32| {
            model.layers()[0][index] += change;
            let guess = logistic(model.lead(&position));
            -target * guess.ln() - (1.0 - target) * (1.0 - guess).ln()
        };
        let measured = (loss_after(0.002) - loss_after(-0.004)) / 0.004;
        loss_after(0.002);
        assert!(
            (measured - slope).abs() < 0.001,
            "{measured} against {slope}"
        );
    }
}
