//! Positions to show a skin on, under any rules.

use anyhow::Result;
use board::{Board, Rules};
use square::Place;
use variants::{MovesBy, RulesExt};

/// Enough to show both marks, with and without brackets.
const MOVES_TO_MID_GAME: usize = 4;

pub fn after(rules: Rules, moves: &str) -> Result<Board> {
    let mut board = Board::new(rules);
    for name in moves.split_whitespace() {
        board.play(name.parse()?)?;
    }
    Ok(board)
}

/// Under gravity the legal moves go by column, so that a sample fills from the left.
fn moves_from_the_left(board: &Board) -> Vec<Place> {
    let mut moves = board.legal_moves();
    if board.rules().moves_by() == MovesBy::Column {
        moves.sort_by_key(|place| place.x);
    }
    moves
}

/// A few moves about the centre.
pub fn mid_game(rules: Rules) -> Result<Board> {
    let (mut board, centre) = (Board::new(rules), rules.size().centre());
    for _ in 0..MOVES_TO_MID_GAME {
        let distance = |place: &Place| place.x.abs_diff(centre.x) + place.y.abs_diff(centre.y);
        if let Some(nearest) = moves_from_the_left(&board).into_iter().min_by_key(distance) {
            board.play(nearest)?;
        }
    }
    Ok(board)
}

/// The first seat takes the lowest line that there is, and the other keeps away from it.
pub fn ended(rules: Rules) -> Result<Board> {
    let mut board = Board::new(rules);
    let lines = rules
        .lines()
        .filter(|line| rules.counts(*line))
        .map(|line| Vec::from_iter(line.places()));
    let line = lines.max_by_key(|line| line.iter().map(|place| place.y).sum::<usize>());
    let line = line.unwrap_or_default();
    loop {
        let wants_the_line = board.turn() == board.starter();
        let fault = |place: &Place| line.contains(place) != wants_the_line;
        match moves_from_the_left(&board).into_iter().min_by_key(fault) {
            Some(place) => board.play(place)?,
            None => return Ok(board),
        }
    }
}
