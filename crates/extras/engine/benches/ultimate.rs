//! Counts the openings of Ultimate on the engine's own position, times the proofs of
//! solved endgames, and times the search. It fails if a count or a value is wrong.

use std::error::Error;
use std::time::{Duration, Instant};

use board::Board;
use engine::tuning::ultimate::Position;
use engine::{Dice, Limits, advise, prove};
use rand::SeedableRng;
use variants::Known;

const SEQUENCES: [u64; 8] = [
    81,
    720,
    6_336,
    55_080,
    473_256,
    4_020_960,
    33_782_544,
    281_067_408,
];
const SOLVED: &str = include_str!("../tests/solver/ultimate-positions.tsv");
const SEARCHED: u64 = 200_000;

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let start = Position::of(&board("ultimate", "")?);
    for (length, published) in (1..).zip(SEQUENCES) {
        let began = Instant::now();
        let count = sequences(&start, length);
        println!(
            "{count} sequences of {length} moves, in {:.1?}",
            began.elapsed()
        );
        assert_eq!(count, published);
    }

    let (empty, began) = (&mut board("ultimate", "")?, Instant::now());
    assert_eq!(sequences_on_the_board(empty, 5)?, SEQUENCES[4]);
    let (slow, began) = (began.elapsed(), Instant::now());
    assert_eq!(sequences(&start, 5), SEQUENCES[4]);
    let ratio = slow.div_duration_f64(began.elapsed());
    println!("the Board takes {ratio:.0} times as long to count those of 5 moves");

    let mut times = Vec::new();
    for row in SOLVED.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let (board, began) = (board(fields[0], fields[1])?, Instant::now());
        let value = prove(&board, Limits::time(Duration::from_secs(1))).ok_or(row)?;
        times.push(began.elapsed());
        assert_eq!(format!("{value:?}").to_lowercase(), fields[2], "{row}");
    }
    times.sort();
    let (count, slowest) = (times.len(), times[times.len() - 1]);
    println!(
        "{count} endgames proved: the median in {:.1?}, the slowest in {slowest:.1?}",
        times[count / 2]
    );

    let (mut board, dice) = (board("ultimate-majority", "")?, &mut Dice::seed_from_u64(0));
    let began = Instant::now();
    for _ in 0..20 {
        board.play(
            advise(&board, Limits::nodes(SEARCHED), dice)
                .ok_or("no move")?
                .best,
        )?;
    }
    let speed = 20.0 * SEARCHED as f64 / began.elapsed().as_secs_f64();
    println!("{speed:.0} positions searched a second, over the first 20 moves");
    Ok(())
}

fn board(variant: &str, moves: &str) -> Fallible<Board> {
    let mut board = Board::new(variant.parse::<Known>()?.usual_rules());
    for name in moves.split_whitespace() {
        board.play(name.parse()?)?;
    }
    Ok(board)
}

/// No game ends this soon, so none is looked for.
fn sequences(position: &Position, length: usize) -> u64 {
    if length == 1 {
        return position.moves().count() as u64;
    }
    position
        .moves()
        .map(|made| sequences(&position.after(made), length - 1))
        .sum()
}

fn sequences_on_the_board(board: &mut Board, length: usize) -> Fallible<u64> {
    let moves = board.legal_moves();
    if length == 1 {
        return Ok(moves.len() as u64);
    }
    let mut count = 0;
    for place in moves {
        board.play(place)?;
        count += sequences_on_the_board(board, length - 1)?;
        board.take_back();
    }
    Ok(count)
}
