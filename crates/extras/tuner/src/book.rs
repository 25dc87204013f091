//! Makes the opening book for gravity on 7x6: the first player's winning move,
//! wherever that is hard to find, against every reply to the book's own moves.

use std::collections::{BTreeSet, VecDeque};

use anyhow::{Context, Result};
use board::Board;
use engine::Limits;
use engine::tuning::GravitySolver;
use square::{Mark, Place};
use variants::GravityBoard;

/// A win that takes more positions than this goes into the book. The default
/// second buys ten times as many, which leaves room for a slow machine.
pub const EASY: u64 = 200_000;

/// The book from `start`, which the side to move wins: a game on each line, one
/// column a digit. It leaves out the wins that `easy` finds.
pub fn make(start: Board, easy: Limits) -> Result<String> {
    let rules = start.rules();
    let solver = || GravitySolver::new(rules).context("these rules have no book");
    // One solver keeps its table, for each proof holds most of those after it.
    let mut patient = solver()?;
    let (mut book, mut seen) = (String::new(), BTreeSet::new());
    let mut games = VecDeque::from([start]);
    while let Some(mut game) = games.pop_front() {
        if !seen.insert(lesser_image(&game)) || solver()?.winning_move(&game, easy).is_some() {
            continue;
        }
        let winning = patient.winning_move(&game, Limits::nodes(u64::MAX));
        game.play(winning.context("the side to move does not win")?)?;
        book.extend(game.moves().iter().map(|place| (place.x + 1).to_string()));
        book.push('\n');
        for reply in game.landing_places() {
            let mut next = game.clone();
            next.play(reply)?;
            games.push_back(next);
        }
    }
    Ok(book)
}

/// The same for a position and for its mirror image.
fn lesser_image(board: &Board) -> BTreeSet<(Place, Mark)> {
    let last = board.size().width() - 1;
    let mirrored = |&(place, mark): &(Place, Mark)| (Place::new(last - place.x, place.y), mark);
    let marks = Vec::from_iter(board.marks());
    BTreeSet::from_iter(marks.iter().map(mirrored)).min(BTreeSet::from_iter(marks))
}

#[cfg(test)]
mod tests {
    use board::{Rules, WinRule};
    use engine::Value;
    use variants::Known;

    use super::*;

    #[test]
    fn every_game_of_a_book_ends_in_a_winning_move() {
        let rules = Rules::new("4x4".parse().unwrap(), WinRule::InARow(3)).unwrap();
        let start = Board::new(rules.with_variant(Known::Gravity.variant()).unwrap());
        let book = make(start.clone(), Limits::nodes(0)).unwrap();
        assert!(book.lines().count() > 3, "{book}");
        for game in book.lines() {
            let mut board = start.clone();
            for column in game.bytes().map(|digit| usize::from(digit - b'1')) {
                board.play(board.landing_place(column).unwrap()).unwrap();
            }
            assert_eq!(
                engine::prove(&board, Limits::nodes(100_000)),
                Some(Value::Loss),
                "{game}"
            );
        }
        assert_eq!(make(start, Limits::nodes(100_000)).unwrap(), "");
    }
}
