use board::Board;
use engine::Limits;
use engine::tuning::ultimate::{self, AlphaBeta, Knobs, Network, Position, UNIT};
use variants::Known;

use super::entrant::Entrant;
use super::model::{Sample, Weights};
use super::{MEMORY, knobs};
use crate::contest;
use crate::learning::{Model, logistic};
use crate::openings::{at_random, dice_for};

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

#[test]
fn more_positions_win_more_games() {
    let entrants: [Entrant; 2] = ["300", "3"].map(|it| it.parse().unwrap());
    let opening = |number| {
        at_random(
            Known::UltimateMajority.usual_rules(),
            2,
            &mut dice_for(1, number),
        )
    };
    let score = contest::score(entrants, &Vec::from_iter((0..8).map(opening)), 1).unwrap();
    assert!(score > 0.7, "{score}");
}

#[test]
fn turned_knobs_are_written_as_a_match_takes_them() {
    let text = knobs::turn("20".parse().unwrap(), 8, 1).unwrap();
    let Ok(Entrant(_, _, read)) = format!("1,{text}").parse() else {
        panic!("{text}");
    };
    assert_ne!(read, Knobs::TUNED);
    for wrong in [
        "1,late=-1",
        "1,early=1",
        "1,expert,late=1",
        "1,program=x",
        "soon",
    ] {
        assert!(wrong.parse::<Entrant>().is_err(), "{wrong}");
    }
}
