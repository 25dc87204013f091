//! Checks the quick ways to a network's opinion against working it out afresh.

use board::{Board, Rules, WinRule};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use square::Place;

use super::super::judge::Judge;
use super::NetworkJudge;
use super::weights::Network;
use crate::base::{Cell, Dice, Limits, Meter};
use crate::shapes::Duel;

const FILE: &[u8] = include_bytes!("weights.bin");

fn board(size: &str, moves: impl IntoIterator<Item = Place>) -> Board {
    let mut board = Board::new(Rules::new(size.parse().unwrap(), WinRule::InARow(5)).unwrap());
    for place in moves {
        board.play(place).unwrap();
    }
    board
}

fn places(names: &str) -> impl Iterator<Item = Place> {
    names.split(' ').map(|name| name.parse().unwrap())
}

fn judge_of(board: &Board) -> (Duel, NetworkJudge<'static>) {
    let meter = &mut Meter::start(Limits::nodes(u64::MAX));
    let duel = Duel::of(board, meter).unwrap();
    let judge = NetworkJudge::new(Network::built_in(), &duel, meter);
    (duel, judge.unwrap())
}

/// The lead, and the ordering score of each of `places`.
fn opinion(board: &Board, places: impl Iterator<Item = Place>) -> (i32, Vec<i16>) {
    let (duel, mut judge) = judge_of(board);
    let cells: Vec<Cell> = places.map(|it| Cell::at(it, board.size())).collect();
    (judge.lead(&duel), judge.ordering_scores(&duel, &cells))
}

#[test]
fn the_file_is_within_256_kib_and_is_refused_at_any_other_length() {
    assert!(FILE.len() <= 256 << 10);
    assert!(Network::read(FILE).is_some());
    assert!(Network::read(&FILE[1..]).is_none());
    assert!(Network::read(&[FILE, &[0, 0]].concat()).is_none());
}

#[test]
fn an_opinion_is_the_same_after_any_moves_and_take_backs_as_afresh() {
    let dice = &mut Dice::seed_from_u64(1);
    for size in ["15x15", "9x6", "5x5", "20x1", "3x11"] {
        let mut board = board(size, [Place::new(0, 0)]);
        let (mut duel, mut judge) = judge_of(&board);
        for _ in 0..400 {
            let place = board.free_places().choose(dice).unwrap();
            if duel.ply() > 0 && dice.random_ratio(2, 5) {
                board.take_back();
                duel.take_back();
                judge.taken_back(&duel);
            } else if board.play(place).is_ok() && board.outcome().is_some() {
                board.take_back();
            } else {
                duel.play(Cell::at(place, board.size()));
            }
            // A search often makes several moves before it asks.
            if dice.random_ratio(1, 3) {
                let cells: Vec<Cell> = duel.board().free_cells().collect();
                let kept_up = (judge.lead(&duel), judge.ordering_scores(&duel, &cells));
                assert_eq!(kept_up, opinion(&board, board.free_places()), "\n{board:?}");
            }
        }
    }
}

#[test]
fn the_lead_after_a_move_is_the_same_whether_or_not_it_is_made() {
    let dice = &mut Dice::seed_from_u64(2);
    let (mut duel, mut judge) = judge_of(&board("12x9", places("f5 g6")));
    for _ in 0..40 {
        let cell = *duel
            .board()
            .free_cells()
            .collect::<Vec<_>>()
            .choose(dice)
            .unwrap();
        let foreseen = judge.lead_after(&duel, cell);
        duel.play(cell);
        assert_eq!(foreseen, Some(-judge.lead(&duel)));
    }
}

#[test]
fn the_widest_vectors_and_the_plain_ones_give_the_same_numbers() {
    let (dice, meter) = (
        &mut Dice::seed_from_u64(3),
        &mut Meter::start(Limits::nodes(u64::MAX)),
    );
    let (mut duel, mut wide) = judge_of(&board("15x15", places("h8 i9")));
    let network = Network::built_in().on_plain_vectors();
    let mut plain = NetworkJudge::new(&network, &duel, meter).unwrap();
    for _ in 0..120 {
        let cells: Vec<Cell> = duel.board().free_cells().collect();
        let cell = *cells.choose(dice).unwrap();
        let [wide, plain] = [&mut wide, &mut plain].map(|judge| {
            let scores = judge.ordering_scores(&duel, &cells);
            (judge.lead(&duel), judge.lead_after(&duel, cell), scores)
        });
        assert_eq!(wide, plain);
        duel.play(cell);
    }
}

#[test]
fn a_mirrored_board_gets_the_mirrored_opinion() {
    let moves = || places("c2 d4 e3 d3 d2 b2 f4 g5 e2");
    let original = board("15x15", moves());
    let mirrors: [fn(Place) -> Place; 2] = [
        |place| Place::new(14 - place.x, place.y),
        |place| Place::new(place.y, place.x),
    ];
    for mirror in mirrors {
        assert_eq!(
            opinion(
                &board("15x15", moves().map(mirror)),
                original.free_places().map(mirror)
            ),
            opinion(&original, original.free_places())
        );
    }
}

#[test]
fn marks_far_from_every_edge_get_one_opinion_on_any_size_of_board() {
    let moves = || places("j10 k11 k10 l10 j12");
    let near = || places("i10 j11 m9");
    assert_eq!(
        opinion(&board("21x21", moves()), near()),
        opinion(&board("200x40", moves()), near())
    );
}

#[test]
fn marks_that_work_together_lead_marks_that_are_scattered() {
    let (ahead, _) = opinion(
        &board("15x15", places("h8 a1 i8 o1 h9 a15")),
        [].into_iter(),
    );
    let (behind, _) = opinion(
        &board("15x15", places("a1 h8 o1 i8 a15 h9")),
        [].into_iter(),
    );
    assert!(ahead > 300 && behind < -100, "{ahead} and {behind}");
}

#[test]
fn a_board_with_hundreds_of_marks_is_left_to_the_ratings() {
    let knows = |marks: usize| {
        let apart = (0..marks).map(|mark| Place::new(mark % 20 * 5, mark / 20 * 5));
        NetworkJudge::knows(&judge_of(&board("100x100", apart)).0)
    };
    assert!(knows(100) && !knows(300));
}
