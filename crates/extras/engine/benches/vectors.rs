//! Times the search for five in a row with the widest vectors that the processor has, and
//! with those that every processor has. It fails if the two choose differently.

use std::error::Error;
use std::time::{Duration, Instant};

use board::{Board, Rules};
use engine::tuning::{Heuristic, Network, Tuning, opinion};
use engine::{Dice, Limits};
use rand::SeedableRng;

const OPENINGS: [&str; 3] = ["h8 i7 j10 g7", "h8 h7 i5 j7 j9", "b3 d2 c5"];
const MOVES: usize = 8;
const NODES: u64 = 100_000;

fn main() -> Result<(), Box<dyn Error>> {
    let networks = [
        Network::built_in(),
        Box::leak(Box::new(Network::built_in().on_plain_vectors())),
    ];
    let mut times = [Duration::ZERO; 2];
    for opening in OPENINGS {
        let mut board = Board::new(Rules::usual("15x15".parse()?));
        for name in opening.split(' ') {
            board.play(name.parse()?)?;
        }
        for _ in 0..MOVES {
            let [wide, plain] = networks.map(|network| {
                let tuning = Tuning {
                    network: Some(network),
                    ..Tuning::default()
                };
                let (dice, began) = (&mut Dice::seed_from_u64(0), Instant::now());
                let opinion = opinion(
                    &mut Heuristic::tuned(tuning),
                    &board,
                    Limits::nodes(NODES),
                    dice,
                );
                (opinion, began.elapsed())
            });
            assert_eq!(wide.0, plain.0);
            times = [times[0] + wide.1, times[1] + plain.1];
            board.play(wide.0.ok_or("no move")?.best)?;
        }
    }
    let [wide, plain] = times;
    let ratio = plain.div_duration_f64(wide);
    println!("widest {wide:.2?}, plain {plain:.2?}: {ratio:.2} times as fast");
    Ok(())
}
