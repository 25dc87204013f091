use std::collections::BTreeMap;
use std::fmt::{self, Write};

use board::Outcome;

use crate::{Cell, Scene, Skin};

/// Past this many squares, hearing "empty" for each is too slow.
const MOST_READ_BY_ROWS: usize = 25;

/// The board in sentences, for a screen reader.
#[derive(Clone)]
pub(crate) struct Words;

impl Skin for Words {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let board = scene.board();
        let mut sentences = match board.size().area() {
            ..=MOST_READ_BY_ROWS => scene.rows().map(|y| read_row(scene, y)).collect(),
            _ => read_marks(scene),
        };
        if let Some(last) = board.moves().last() {
            sentences.push(format!("Last move: {last}."));
        }
        if let Some(Outcome::Won(win)) = board.outcome() {
            sentences.push(format!("Winning squares: {win}."));
        }
        let width = scene.window.width.unwrap_or(usize::MAX);
        writeln!(out, "{}", textwrap::fill(&sentences.join("\n"), width))
    }
}

/// `Row 1: a1 X, b1 empty, c1 O.`
fn read_row(scene: &Scene, y: usize) -> String {
    let read = |cell: Cell| match is_worth_reading(&cell, scene) {
        true => format!("{} {}", cell.place, cell.text),
        false => format!("{} empty", cell.place),
    };
    let squares: Vec<String> = scene.row(y).map(read).collect();
    format!("Row {}: {}.", y + 1, squares.join(", "))
}

/// `X: h8, i9.`
fn read_marks(scene: &Scene) -> Vec<String> {
    let mut groups: BTreeMap<_, Vec<String>> = BTreeMap::new();
    let cells = scene.rows().flat_map(|y| scene.row(y));
    for cell in cells.filter(|cell| is_worth_reading(cell, scene)) {
        let names = groups.entry((cell.mark, cell.text)).or_default();
        names.push(cell.place.to_string());
    }
    let (corner, free) = (
        scene.board().size().far_corner(),
        scene.board().free_count(),
    );
    let mut sentences = vec![format!("From a1 to {corner}, with {free} empty.")];
    for ((_, text), names) in groups {
        sentences.push(format!("{text}: {}.", names.join(", ")));
    }
    sentences
}

/// A marker or a note is. A number or a dot only says "empty".
fn is_worth_reading(cell: &Cell, scene: &Scene) -> bool {
    cell.mark.is_some() || scene.labels.note(cell.place).is_some()
}
