use std::collections::BTreeMap;
use std::fmt::{self, Write};

use crate::{Cell, Emphasis, Scene, Skin};

/// Past this many squares, hearing "empty" for each is too slow.
const MOST_READ_BY_ROWS: usize = 25;

/// The board in sentences, for a screen reader.
#[derive(Clone)]
pub(crate) struct Words;

impl Skin for Words {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let cells: Vec<Cell> = scene.rows().flat_map(|y| scene.row(y)).collect();
        let mut sentences = if scene.board().size().area() <= MOST_READ_BY_ROWS {
            by_rows(scene)
        } else {
            by_marks(scene, &cells)
        };
        if let Some(last) = scene.board().moves().last() {
            sentences.push(format!("Last move: {last}."));
        }
        let winning = cells
            .iter()
            .filter(|cell| cell.emphasis == Some(Emphasis::Winning));
        let names: Vec<String> = winning.map(|cell| cell.place.to_string()).collect();
        if !names.is_empty() {
            sentences.push(format!("Winning squares: {}.", names.join(", ")));
        }

        let width = scene.width_limit.unwrap_or(usize::MAX);
        for sentence in sentences {
            writeln!(out, "{}", textwrap::fill(&sentence, width))?;
        }
        Ok(())
    }
}

/// `Row 1: a1 X, b1 empty, c1 O.`
fn by_rows(scene: &Scene) -> Vec<String> {
    let read = |cell: Cell| {
        let content = content(scene, &cell);
        format!("{} {}", cell.place, content.as_deref().unwrap_or("empty"))
    };
    let sentence = |y| {
        let squares: Vec<String> = scene.row(y).map(read).collect();
        format!("Row {}: {}.", y + 1, squares.join(", "))
    };
    scene.rows().map(sentence).collect()
}

/// `X: h8, i9.`
fn by_marks(scene: &Scene, cells: &[Cell]) -> Vec<String> {
    let mut groups: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for cell in cells {
        if let Some(content) = content(scene, cell) {
            let names = groups.entry((cell.mark, content)).or_default();
            names.push(cell.place.to_string());
        }
    }
    let (size, empty) = (scene.board().size(), scene.board().free_count());
    let mut sentences = vec![format!(
        "{} by {}, from a1 to {}. Empty squares: {empty}.",
        size.width(),
        size.height(),
        size.far_corner(),
    )];
    for ((_, content), names) in groups {
        sentences.push(format!("{content}: {}.", names.join(", ")));
    }
    sentences
}

/// The marker or the note in a square. Labels are not worth reading out.
fn content(scene: &Scene, cell: &Cell) -> Option<String> {
    match cell.mark {
        Some(_) => Some(cell.text.clone()),
        None => scene.note(cell.place),
    }
}
