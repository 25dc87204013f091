//! Labels under the variants in which a typed number is not a square's.

use std::collections::BTreeMap;

use display::{Labels, Scene};
use square::Place;
use variants::{MovesBy, RenjuBoard, RowsFrom, RulesExt};

/// The next column is `q`, and typing that alone quits the game.
const MAX_COLUMNS_TYPED_BY_LETTER: usize = 16;

/// Stands on a square that is forbidden to the seat to move.
const FORBIDDEN: &str = "!";

/// `scene`, with the labels that a player of its variant needs.
pub(crate) fn for_its_variant<'a>(scene: &Scene<'a>) -> Scene<'a> {
    let (chosen, size) = (&scene.labels, scene.board.size());
    let moves_by = scene.board.rules().moves_by();
    let mut scene = scene.clone();
    if moves_by != MovesBy::Square && chosen.are_numbers(size) {
        scene.labels = Labels::Coordinates;
    }
    let has_coordinates = scene.labels.are_coordinates(size);
    (scene.column_name, scene.names_rows) = match moves_by {
        MovesBy::Square | MovesBy::SmallBoard => {
            (has_coordinates.then_some(letter as _), has_coordinates)
        }
        // The player must always see the names of the columns.
        MovesBy::Column
            if size.width() > MAX_COLUMNS_TYPED_BY_LETTER || *chosen == Labels::Numbers =>
        {
            (Some(number as _), may_be_coordinates(chosen))
        }
        MovesBy::Column => (Some(letter as _), may_be_coordinates(chosen)),
    };
    scene
}

/// Puts a note on each forbidden square that has none, where the labels leave room for one.
pub(crate) fn mark_forbidden(scene: &mut Scene) {
    let forbidden = scene.board.forbidden();
    if forbidden.is_empty() || !scene.labels.are_coordinates(scene.board.size()) {
        return;
    }
    let marked = forbidden.into_iter().map(|it| (it, FORBIDDEN.to_owned()));
    let mut notes = BTreeMap::from_iter(marked);
    if let Labels::Notes(given) = &scene.labels {
        notes.extend(given.clone());
    }
    scene.labels = Labels::Notes(notes);
}

/// The place whose own name is what `scene` calls `place`.
pub(crate) fn renamed(place: Place, scene: &Scene) -> Place {
    let rows_from = if scene.counts_rows_up {
        RowsFrom::Bottom
    } else {
        RowsFrom::Top
    };
    rows_from.renamed(place, scene.board.size())
}

/// The letter of the column at `x`.
pub(crate) fn letter(x: usize) -> String {
    Place::new(x, 0).column_name()
}

fn number(x: usize) -> String {
    (x + 1).to_string()
}

/// Whether the columns go by `1 2 3` rather than by `a b c`.
pub(crate) fn numbers_columns(scene: &Scene) -> bool {
    scene.column_name.is_some_and(|name| name(0) == number(0))
}

/// Whether nobody has asked for numbers, or for no labels.
pub(crate) fn may_be_coordinates(labels: &Labels) -> bool {
    *labels != Labels::Numbers && *labels != Labels::None
}

/// The note for `place`, if it has one.
pub(crate) fn note_at<'a>(place: Place, scene: &'a Scene) -> Option<&'a str> {
    match &scene.labels {
        Labels::Notes(notes) => Some(notes.get(&place)?),
        Labels::Auto | Labels::Numbers | Labels::Coordinates | Labels::None => None,
    }
}
