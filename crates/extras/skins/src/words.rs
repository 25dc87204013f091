//! A skin that reads the board out in sentences, for a screen reader.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use board::Outcome;
use square::Place;
use variants::{MovesBy, RulesExt, SmallBoard, SmallBoardState, UltimateBoard};

use crate::labels::{letter, note_at, numbers_columns, renamed};
use display::{Cell, Scene, Skin};

/// Past this many squares, hearing "empty" for each is too slow.
const MAX_READ_BY_ROWS: usize = 25;

/// The board in sentences, for a screen reader.
#[derive(Clone)]
pub(crate) struct Words;

impl Skin for Words {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let board = scene.board;
        let mut sentences = if board.size().area() <= MAX_READ_BY_ROWS {
            read_by_rows(scene)
        } else {
            read_by_marks(scene)
        };
        if board.rules().moves_by() == MovesBy::Column {
            sentences.push(read_columns(scene));
        }
        if board.rules().has_small_boards() {
            sentences.extend(read_small_boards(scene));
        }
        sentences.extend(read_emphasis(scene));
        // Sentences wrap to fit the window, so they are never cut into bands.
        writeln!(out, "{}", wrapped(&sentences.join("\n"), scene))
    }
}

/// `text`, broken into lines that fit the window.
pub(crate) fn wrapped(text: &str, scene: &Scene) -> String {
    textwrap::fill(text, scene.window.width.unwrap_or(usize::MAX))
}

/// In sentences, what other skins show with brackets.
pub(crate) fn read_emphasis(scene: &Scene) -> Vec<String> {
    let (board, mut sentences) = (scene.board, Vec::new());
    let name = |place: &Place| renamed(*place, scene).to_string();
    if let Some(last) = board.moves().last().map(name) {
        sentences.push(format!("Last move: {last}."));
    }
    if let Some(oldest) = board.next_removal().as_ref().map(name) {
        sentences.push(format!("Next to vanish: {oldest}."));
    }
    if let Some(Outcome::Won(win)) = board.outcome()
        && !win.places().is_empty()
    {
        let win = Vec::from_iter(win.places().iter().map(name)).join(" ");
        if board.rules().line_loses() {
            sentences.push(format!("Losing line: {win}."));
        } else {
            sentences.push(format!("Winning squares: {win}."));
        }
    }
    sentences
}

/// Who holds each small board, and what is in the one where the move must be made.
fn read_small_boards(scene: &Scene) -> Vec<String> {
    let board = scene.board;
    let mut sentences = Vec::new();
    for small in SmallBoard::all() {
        let name = format!("Board {}, {small},", small.number());
        match board.state_of(small) {
            SmallBoardState::Won(mark) => {
                sentences.push(format!("{name} is {}'s.", scene.marker(mark)))
            }
            SmallBoardState::Drawn => sentences.push(format!("{name} is drawn.")),
            SmallBoardState::Open => {}
        }
    }
    if board.moves().is_empty() {
        sentences.push("The boards are numbered 1 to 9 from the top left, row by row, and so are the squares of each.".to_owned());
    }
    match board.playable_small_boards().as_slice() {
        [] => {}
        [small] => {
            let mut squares = Vec::new();
            for (number, place) in (1..).zip(small.places()) {
                match board.mark_at(place) {
                    Some(mark) => squares.push(format!("{number} {}", scene.marker(mark))),
                    None => squares.push(format!("{number} empty")),
                }
            }
            let (number, squares) = (small.number(), squares.join(", "));
            sentences.push(format!(
                "The move must be in board {number}, {small}: {squares}."
            ));
        }
        open => {
            let numbers = Vec::from_iter(open.iter().map(|it| it.number().to_string()));
            sentences.push(format!(
                "The move may be in any open board: {}.",
                numbers.join(", ")
            ));
        }
    }
    sentences
}

/// What there is to type when a move is a column.
fn read_columns(scene: &Scene) -> String {
    let count = scene.board.size().width();
    if numbers_columns(scene) {
        format!("Columns: 1 to {count}.")
    } else {
        let last = letter(count - 1);
        format!("Columns: a to {last}, or 1 to {count}.")
    }
}

/// A sentence for each row: `Row 1: a1 X, b1 empty, c1 O.`
fn read_by_rows(scene: &Scene) -> Vec<String> {
    let mut sentences = Vec::new();
    for y in scene.rows() {
        let mut squares = Vec::new();
        for cell in scene.row(y) {
            if is_worth_reading(&cell, scene) {
                squares.push(format!("{} {}", renamed(cell.place, scene), cell.text));
            } else {
                squares.push(format!("{} empty", renamed(cell.place, scene)));
            }
        }
        let row = renamed(Place::new(0, y), scene).row_name();
        sentences.push(format!("Row {row}: {}.", squares.join(", ")));
    }
    sentences
}

/// A sentence for each note and each seat: `X: h8, i9.`
fn read_by_marks(scene: &Scene) -> Vec<String> {
    // A `BTreeMap` is like a `HashMap` that keeps its keys in order. With the
    // mark first in the key, the seats are read in the order that they play.
    let mut groups = BTreeMap::new();
    for y in scene.rows() {
        for cell in scene.row(y) {
            if is_worth_reading(&cell, scene) {
                let names = groups.entry((cell.mark, cell.text)).or_insert(Vec::new());
                names.push(renamed(cell.place, scene).to_string());
            }
        }
    }

    let corner = scene.board.size().far_corner();
    let free = scene.board.free_count();
    let mut sentences = vec![format!("From a1 to {corner}, with {free} empty.")];
    for ((_mark, text), names) in groups {
        sentences.push(format!("{text}: {}.", names.join(", ")));
    }
    sentences
}

/// True for a marker or a note. A number or a dot only says "empty".
fn is_worth_reading(cell: &Cell, scene: &Scene) -> bool {
    cell.mark.is_some() || note_at(cell.place, scene).is_some()
}
