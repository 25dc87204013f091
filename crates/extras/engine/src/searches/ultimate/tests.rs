//! Holds the fast position to the `Board`, the judge to the plain sum of its features,
//! and the guesser's proofs to the exact prover.

use board::Board;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use square::Place;
use variants::{Known, SmallBoard, SmallBoardState, UltimateBoard};

use super::Guesser;
use super::network::features::Feature;
use super::network::weights::{Network, WIDTH};
use super::network::{Judge, Rated};
use super::network::{UNIT, at_a_glance};
use crate::base::Score;
use crate::base::ultimate::{Move, Position};
use crate::base::vectors::{CLIP, Vector, WEIGHT_UNIT};
use crate::base::{Dice, Limits, Meter, Root, Value, any_dice};
use crate::searches::general::SmallBoardProver;

const MEMORY: usize = 64 << 20;

/// Every position of a random game, the last included.
fn random_game(seed: u64) -> Vec<Board> {
    let variant = [Known::Ultimate, Known::UltimateMajority][seed as usize % 2];
    let mut board = Board::new(variant.usual_rules());
    let (dice, mut boards) = (&mut Dice::seed_from_u64(seed), vec![board.clone()]);
    while let Some(&place) = board.legal_moves().choose(dice) {
        board.play(place).unwrap();
        boards.push(board.clone());
    }
    boards
}

fn rated(judge: &mut Judge, position: &Position) -> Vec<Rated> {
    let mut rated = Vec::new();
    assert!(
        judge
            .rate_moves(position, Score::MAX, &mut rated)
            .is_continue()
    );
    rated
}

/// The network's score, worked out from nothing and with no rounding.
fn plain_points(position: &Position) -> f64 {
    let (mut hidden, mut output) = (Vector([0; WIDTH]), Vector([0; WIDTH]));
    Feature::each_input(position, |feature| {
        Network::learned().add_to(&mut hidden, feature)
    });
    Network::learned().add_to(&mut output, Feature::output(position));
    let term = |(sum, weight): (i16, i16)| {
        let clipped = f64::from(sum.clamp(0, CLIP)) / f64::from(CLIP);
        clipped * clipped * f64::from(weight) / f64::from(WEIGHT_UNIT)
    };
    hidden.0.into_iter().zip(output.0).map(term).sum::<f64>() * f64::from(UNIT)
}

/// The free squares of the open small boards. No other will ever be played.
fn live_squares(board: &Board) -> usize {
    let open = SmallBoard::all().filter(|&small| board.state_of(small) == SmallBoardState::Open);
    let places = open.flat_map(SmallBoard::places);
    places.filter(|&it| board.mark_at(it).is_none()).count()
}

#[test]
fn the_fast_position_has_the_moves_and_the_endings_of_the_board() {
    for boards in (0..100).map(random_game) {
        let winner = boards.last().and_then(Board::winner);
        for board in &boards {
            let position = Position::of(board);
            assert_eq!(position.value(), Value::of_finished(board));
            assert_eq!(position.moves_left(), live_squares(board));
            assert!(winner.is_none_or(|mark| position.could_win(mark.seat())));
            if board.outcome().is_none() {
                let mut places: Vec<Place> = position.moves().map(Move::place).collect();
                places.sort();
                assert_eq!(places, board.legal_moves());
            }
        }
    }
}

#[test]
fn a_judge_with_too_little_memory_still_rates_each_move_as_the_plain_sum_does() {
    let mut judge = Judge::new(Network::learned(), 0);
    for board in (0..30)
        .flat_map(random_game)
        .filter(|it| it.outcome().is_none())
    {
        let position = Position::of(&board);
        let rated = rated(&mut judge, &position);
        assert_eq!(rated.len(), position.moves().count());
        for Rated {
            made,
            score,
            is_exact,
        } in rated
        {
            let next = position.after(made);
            assert_eq!(
                at_a_glance(&next).map(Score::for_last_mover),
                is_exact.then_some(score)
            );
            // Each lane may lose a part in 2,000 by rounding.
            assert!(is_exact || (f64::from(score.points()) + plain_points(&next)).abs() < 24.0);
        }
    }
}

#[test]
fn a_turned_or_mirrored_position_gets_the_same_ratings() {
    let mut judge = Judge::new(Network::learned(), MEMORY);
    let mut points = |board: &Board| {
        let rated = rated(&mut judge, &Position::of(board)).into_iter();
        let mut points: Vec<i32> = rated.map(|it| it.score.points()).collect();
        points.sort_unstable();
        points
    };
    let turns: [fn(Place) -> Place; 2] = [
        |it| Place::new(8 - it.y, it.x),
        |it| Place::new(8 - it.x, it.y),
    ];
    for (seed, turn) in (0..20).zip(turns.iter().cycle()) {
        let board = random_game(seed).swap_remove(8 + seed as usize);
        let mut image = Board::new(board.rules());
        board
            .moves()
            .iter()
            .for_each(|&place| image.play(turn(place)).unwrap());
        assert_eq!(points(&image), points(&board));
    }
}

#[test]
fn what_the_guesser_proves_is_true_however_soon_it_is_stopped() {
    let mut proofs = [0, 0];
    for seed in 0..60 {
        // Like a review, it keeps its table from one position to the next.
        let (mut guesser, mut prover) = (Guesser::default(), SmallBoardProver::default());
        let boards = random_game(seed);
        let endgames = boards
            .iter()
            .rev()
            .skip(1)
            .take_while(|it| it.moves_left() <= 24);
        for (board, nodes) in endgames.zip(
            [0, 3, 10, 40, 200, 2000]
                .into_iter()
                .cycle()
                .skip(seed as usize),
        ) {
            let (meter, dice) = (&mut Meter::start(Limits::nodes(nodes)), &mut any_dice());
            let finding = guesser.best_move(board, MEMORY, meter, dice).unwrap();
            let Some(value) = finding.value else { continue };

            let (root, meter) = (
                Root::of(board).unwrap(),
                &mut Meter::start(Limits::nodes(u64::MAX)),
            );
            let exact = prover.prove(&root, meter).unwrap();
            let exact = prover.refine(&root, exact, meter, dice);
            assert_eq!(exact.value, Some(value), "{:?}", board.moves());
            assert!(exact.plies <= finding.plies, "{exact:?}, {finding:?}");
            let kept = root.value_after(finding.best, meter, |next, meter| {
                prover.prove(next, meter)?.value
            });
            assert_eq!(kept, Some(value));
            proofs[usize::from(value == Value::Win)] += 1;
        }
    }
    assert!(proofs.iter().all(|&count| count > 30), "{proofs:?}");
}
