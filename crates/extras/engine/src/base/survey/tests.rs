//! Holds the survey's short cuts to the `Board` and its views.

use board::{Board, Direction, Size, View};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use square::Place;
use variants::Known;

use super::super::dice::Dice;
use super::{Survey, lines, plain};

fn sizes() -> impl Iterator<Item = Size> {
    (1..=7).flat_map(|width| (2..=6).map(move |height| Size::new(width, height).unwrap()))
}

#[test]
fn a_square_is_located_where_the_view_has_it() {
    for (size, direction) in sizes().flat_map(|size| Direction::ALL.map(|it| (size, it))) {
        for place in size.places() {
            let (column, row) = lines::locate(place, size, direction);
            assert_eq!(
                View::new(size, direction).place_at(column, row),
                Some(place)
            );
        }
    }
}

#[test]
fn squares_come_by_distance_as_a_sort_would_have_them() {
    for (size, sign) in sizes().flat_map(|size| [(size, 1), (size, -1)]) {
        let mut sorted: Vec<Place> = size.places().collect();
        sorted.sort_by_key(|&place| sign * plain::distance(place, size));
        assert_eq!(
            Vec::from_iter(plain::by_distance(size, sign)),
            sorted,
            "{size}"
        );
    }
}

#[test]
fn trying_the_moves_shows_what_the_lines_do() {
    let dice = &mut Dice::seed_from_u64(1);
    let (mut wins, mut losses, mut blocks) = (0, 0, 0);
    let is_read = |it: &&Known| Survey::knows(it.usual_rules());
    for &variant in Known::ALL.iter().filter(is_read).cycle().take(80) {
        let sizes = if variant == Known::Renju {
            &["9x7"][..]
        } else {
            &["3", "5x4", "9x7"]
        };
        let size = sizes.choose(dice).unwrap().parse().unwrap();
        let mut board = Board::new(variant.rules_on(size).unwrap());
        while let Some(&random) = board.legal_moves().choose(dice) {
            let (read, tried) = (Survey::of(&board), Survey::by_trial(&board, false));
            let winning = read.winning_places(board.turn());
            assert_eq!(tried.winning_places(board.turn()), winning, "{board:?}");
            assert_eq!(tried.losing, read.losing, "{board:?}");
            assert_eq!(tried.legal_count(), read.legal_count());
            wins += winning.len();
            losses += read.losing.len();
            // Every move but the block is a blunder, and sometimes that is too.
            if let (Some(&[block]), []) = (read.urgent_places().as_deref(), &winning[..]) {
                let others = board.legal_moves().into_iter().filter(|&it| it != block);
                assert!(
                    others.into_iter().all(|it| tried.is_blunder(it)),
                    "{board:?}"
                );
                blocks += 1;
            }
            board.play(random).unwrap();
        }
    }
    assert!(
        wins > 50 && losses > 50 && blocks > 50,
        "{wins}, {losses}, {blocks}"
    );
}
