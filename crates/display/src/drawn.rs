//! A skin file as a skin. `Drawing` comes from a crate that has never heard of
//! `Skin`; a trait can be given to a type from outside.

use std::fmt::{self, Write};

use drawing::{Drawing, Filling, Sheet};

use crate::{Cell, Scene, Skin};

/// A taller picture scrolls its letters off the top, so they are repeated below.
const TALL: usize = 22;

impl Skin for Drawing {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let columns = scene.columns().len();
        let rows = scene.rows().len();
        let sheet = Sheet::new(self, columns, rows, slot_width(self, scene));

        scene.write_letters(out, sheet.first_slot(), sheet.step())?;
        for index in 0..sheet.height() {
            // A line between two rows has no slots, and so nothing to fill.
            let row = sheet.row_on(index);
            let mut fillings = Vec::new();
            if let Some(y) = row {
                for cell in scene.row(y) {
                    fillings.push(filling(&cell));
                }
            }
            writeln!(out, "{}{}", scene.margin(row), sheet.line(index, &fillings))?;
        }
        if sheet.height() > TALL {
            scene.write_letters(out, sheet.first_slot(), sheet.step())?;
        }
        Ok(())
    }
}

/// How wide a slot must be for all that goes in it and above it.
fn slot_width(drawing: &Drawing, scene: &Scene) -> usize {
    let mut width = scene.text_width();
    if needs_brackets_inside_slots(drawing, scene) {
        width = width.max(scene.marker_width() + 2);
    }
    if scene.edges.names_columns {
        // Letters may overhang a slot, but must not touch the next ones.
        let last_column = scene.board().size().far_corner().x;
        let letters = scene.edges.column_name(last_column).len();
        width = width.max((letters + 1).saturating_sub(drawing.gap()));
    }
    width
}

/// Brackets stand on the blanks beside a slot, if the drawing has enough.
fn needs_brackets_inside_slots(drawing: &Drawing, scene: &Scene) -> bool {
    let board = scene.board();
    if board.moves().is_empty() && board.winner().is_none() {
        return false; // Nothing is in brackets yet.
    }
    // Two neighbours cannot share one blank for their brackets.
    let has_several = board.winner().is_some() || board.next_to_vanish().is_some();
    let is_crowded = drawing.gap() == 1 && has_several;
    is_crowded || !drawing.has_blanks_beside_slots()
}

/// What goes in the slot of `cell`.
fn filling(cell: &Cell) -> Filling {
    // A square with no label is still one blank wide.
    let width = cell.width().max(1);
    match cell.emphasis {
        Some(_) => Filling::bracketed(cell.centred(width + 2), width + 2),
        None => Filling::new(cell.centred(width), width),
    }
}
