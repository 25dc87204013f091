//! A skin file as a skin. `Drawing` comes from a crate that has never heard of
//! `Skin`; a trait can be given to a type from outside.

use std::fmt::{self, Write};

use drawing::{Drawing, Filling, Sheet};
use unicode_width::UnicodeWidthStr;

use crate::{Cell, Scene, Skin};

/// A taller picture scrolls its letters off the top, so they are repeated below.
const TALL: usize = 22;

impl Skin for Drawing {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let (columns, rows) = (scene.columns().len(), scene.rows().len());
        let sheet = Sheet::new(self, columns, rows, slot_width(self, scene));

        scene.write_letters(out, sheet.first_slot(), sheet.step())?;
        for index in 0..sheet.height() {
            let row = sheet.row_on(index);
            let cells = row.into_iter().flat_map(|y| scene.row(y));
            let line = sheet.line(index, &cells.map(filling).collect::<Vec<_>>());
            writeln!(out, "{}{line}", scene.margin(row))?;
        }
        if sheet.height() > TALL {
            scene.write_letters(out, sheet.first_slot(), sheet.step())?;
        }
        Ok(())
    }
}

/// How wide a slot must be for all that goes in it and above it.
fn slot_width(drawing: &Drawing, scene: &Scene) -> usize {
    let (board, mut needed) = (scene.board(), scene.text_width());
    // Two winning neighbours cannot share one blank for their brackets.
    let is_crowded = drawing.gap() == 1 && board.winner().is_some();
    if !board.moves().is_empty() && (is_crowded || !drawing.has_blanks_beside_slots()) {
        needed = needed.max(scene.marker_width() + 2);
    }
    if scene.has_coordinates() {
        // Letters may overhang a slot, but must not touch the next ones.
        let letters = board.size().far_corner().column_name().len();
        needed = needed.max((letters + 1).saturating_sub(drawing.gap()));
    }
    needed
}

fn filling(cell: Cell) -> Filling {
    let width = cell.text.width().max(1);
    match cell.emphasis {
        Some(_) => Filling::bracketed(cell.centred(width + 2), width + 2),
        None => Filling::new(cell.centred(width), width),
    }
}
