//! How the cost of moving, drawing and loading grows, as ratios within one run.
//!
//! `cargo bench --bench scaling`

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use board::{Board, Rules, Size, WinRule};
use display::{Marker, Window};
use files::saved;
use game::{Match, Seat, Step, Table};
use player::Human;
use skins::{BuiltIn, RendererExt};
use square::Place;

const RUNS: usize = 15;

fn main() -> Result<()> {
    moving("anywhere", Size::MAX_SIDE)?;
    moving("within 15x15", 15)?;
    drawing()?;
    loading()?;
    starting()
}

/// The quickest of several runs, which is the least disturbed.
fn time(mut work: impl FnMut() -> Result<()>) -> Result<f64> {
    let mut best = Duration::MAX;
    for _ in 0..RUNS {
        let started = Instant::now();
        work()?;
        best = best.min(started.elapsed());
    }
    Ok(best.as_secs_f64())
}

/// Tries the squares within `reach` of two edges, in scattered order. All over
/// a large board, that gets no help from the cache.
fn moving(region: &str, reach: usize) -> Result<()> {
    const MOVES: usize = 100_000;
    let cost = |size: &str| {
        let mut board = Board::new(Rules::new(size.parse()?, WinRule::InARow(5))?);
        let places: Vec<Place> = board
            .size()
            .places()
            .filter(|place| place.x.max(place.y) < reach)
            .collect();
        time(|| {
            for count in 0..MOVES {
                board.play(places[count * 7919 % places.len()])?;
                black_box(board.take_back());
            }
            Ok(())
        })
        .map(|seconds| seconds * 1e9 / MOVES as f64)
    };
    let (small, large) = (cost("15")?, cost("256")?);
    println!(
        "a move and its win check, {region}: {small:.0} ns on 15x15, {large:.0} ns on 256x256, ratio {:.2}",
        large / small
    );
    Ok(())
}

fn drawing() -> Result<()> {
    for skin in BuiltIn::ALL {
        let renderer = skins::renderer(Marker::usual()).choosing(skin.name(), skin.skin());
        let cost = |side: usize| {
            let played = crowded(side, side * side / 3)?;
            let draw = || Ok(renderer.draw(played.board(), Window::default())?.text.len());
            let bytes: Result<usize> = draw();
            anyhow::Ok(time(|| draw().map(|bytes| _ = black_box(bytes)))? * 1e9 / bytes? as f64)
        };
        let (small, large) = (cost(25)?, cost(250)?);
        println!(
            "drawing {}: {small:.1} ns a byte on 25x25, {large:.1} on 250x250, ratio {:.2}",
            skin.name(),
            large / small
        );
    }
    Ok(())
}

/// Both boards are as full, since making the empty one is part of the cost.
fn loading() -> Result<()> {
    let cost = |side, moves| {
        let text = saved::to_toml(
            &saved::SavedGame::of(&crowded(side, moves)?),
            &Default::default(),
        )?;
        time(|| Ok(saved::from_toml(&text).map(|loaded| _ = black_box(loaded))?))
    };
    let (few, many) = (cost(81, 6_000)? * 1e3, cost(256, 60_000)? * 1e3);
    println!(
        "loading: {few:.1} ms for 6,000 moves on 81x81, {many:.1} ms for 60,000 on 256x256, ratio {:.1}",
        many / few
    );
    Ok(())
}

fn starting() -> Result<()> {
    let seconds = time(|| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
        ensure!(
            program
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .status()?
                .success()
        );
        Ok(())
    })?;
    println!(
        "from launch to the first prompt on 3x3, and out again: {:.1} ms",
        seconds * 1e3
    );
    Ok(())
}

/// Five in a row on a square board, after `moves` moves that complete no line.
fn crowded(side: usize, moves: usize) -> Result<Match> {
    let seats = Marker::usual()
        .into_iter()
        .take(2)
        .map(|marker| Seat::new(Box::new(Human), marker));
    let rules = Rules::new(side.to_string().parse()?, WinRule::InARow(5))?;
    let mut played = Match::new(rules, Table::new(seats.collect())?);
    // Pairs of marks, shifted by a pair on each row, never make more than two in a row.
    let (first, second): (Vec<Place>, Vec<Place>) = rules
        .size()
        .places()
        .partition(|place| (place.x / 2 + place.y) % 2 == 0);
    for place in first
        .into_iter()
        .zip(second)
        .flat_map(<[Place; 2]>::from)
        .take(moves)
    {
        played.apply(Step::Move(place))?;
    }
    Ok(played)
}
