//! Several threads against one. The positions take well over the head start that the
//! first thread has, so that the others do take part.

use std::num::NonZeroUsize;
use std::time::Duration;

use board::Board;
use engine::{Eye, Limits, Stop, Value, advise, prove};

use crate::{after, ample, dice, variant, verdict};

const TOO_FEW: u64 = 3_000;

fn on(threads: usize, limits: Limits) -> Limits {
    limits.with_threads(NonZeroUsize::new(threads).unwrap())
}

/// From each of some games between glances, the last position that [`TOO_FEW`] positions
/// cannot prove, with its value if some more can.
fn hard_positions(start: &Board, games: u64) -> Vec<(Board, Value)> {
    let hard = |seed| {
        let (mut board, dice) = (start.clone(), &mut dice(seed));
        while let Some(place) = Eye::new(0, 40).glance(&board, dice) {
            board.play(place).unwrap();
        }
        while prove(&board, Limits::nodes(TOO_FEW)).is_some() {
            board.take_back()?;
        }
        let value = prove(&board, Limits::nodes(15 * TOO_FEW))?;
        Some((board, value))
    };
    (0..games).filter_map(hard).collect()
}

fn values_are_those_of_one_thread(start: &Board, games: u64) {
    let positions = hard_positions(start, games);
    assert!(positions.len() >= 4, "only {}", positions.len());
    for ((board, value), threads) in positions.into_iter().zip([2, 3, 5].into_iter().cycle()) {
        let moves = board.moves();
        assert_eq!(
            prove(&board, on(threads, ample())),
            Some(value),
            "{moves:?}"
        );

        // In play too, and when it is cut short, all that is called proved is true.
        for nodes in [2 * TOO_FEW, 20 * TOO_FEW] {
            let limits = on(threads, Limits::nodes(nodes));
            for ask in [advise, verdict] {
                let advice = ask(&board, limits, &mut dice(0)).unwrap();
                let next = after(&board, advice.best);
                if let Some(found) = advice.value {
                    assert_eq!(found, value, "{moves:?}");
                    assert_eq!(prove(&next, ample()), Some(value.reversed()), "{moves:?}");
                }
            }
        }
    }
}

#[test]
fn the_solver_finds_the_values_that_one_thread_does() {
    values_are_those_of_one_thread(&variant("standard", "7x4", "4", ""), 8);
    values_are_those_of_one_thread(&variant("standard", "7x7", "5", ""), 8);
}

#[test]
fn the_threat_prover_finds_the_values_that_one_thread_does() {
    values_are_those_of_one_thread(&variant("standard", "12", "5", ""), 32);
}

#[test]
fn gravity_has_the_values_that_one_thread_finds() {
    values_are_those_of_one_thread(&variant("gravity", "7x6", "4", ""), 12);
}

#[test]
fn ultimate_has_the_values_that_one_thread_finds() {
    values_are_those_of_one_thread(&variant("ultimate", "9", "3", ""), 6);
    values_are_those_of_one_thread(&variant("ultimate-majority", "9", "3", ""), 6);
}

#[test]
fn misere_has_the_values_that_one_thread_finds() {
    values_are_those_of_one_thread(&variant("misere", "4", "4", ""), 6);
}

#[test]
fn a_stop_ends_every_thread_of_every_search_with_a_legal_move() {
    static STOP: Stop = Stop::new();
    let limits = on(3, Limits::time(Duration::from_secs(3600))).until(&STOP);
    for board in [
        variant("standard", "8", "5", ""),
        variant("standard", "15", "5", "a1 c2"),
        variant("gravity", "9x7", "4", ""),
        variant("ultimate", "9", "3", "e5"),
    ] {
        STOP.lower();
        let stopper = std::thread::spawn(|| {
            std::thread::sleep(Duration::from_millis(30));
            STOP.raise();
        });
        let advice = verdict(&board, limits, &mut dice(0)).unwrap();
        assert_eq!(
            (advice.value, board.check_move(advice.best)),
            (None, Ok(()))
        );
        stopper.join().unwrap();
    }
}
