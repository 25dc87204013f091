//! A skin written in code, with marks five lines high.
//!
//! It uses only the `display` crate, so you can copy this file into a program of your own.

use std::fmt::{self, Write};

use display::{Cell, Scene, Skin};

/// How many lines high a mark is, and how many dots wide.
const SIDE: usize = 5;
const MIDDLE_LINE: usize = SIDE / 2;

/// A space, a bracket and another space stand at each side of a mark.
const PADDING: usize = 3;

/// A picture of a mark. Each `#` is a dot, drawn with the marker itself.
type Art = [&'static str; SIDE];

const CROSS: Art = ["#   #", " # # ", "  #  ", " # # ", "#   #"];
const RING: Art = [" ### ", "#   #", "#   #", "#   #", " ### "];
const DIAMOND: Art = ["  #  ", " ### ", "#####", " ### ", "  #  "];

/// Draws each mark large, out of many copies of its marker.
#[derive(Clone)]
pub struct Big;

impl Skin for Big {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let width = square_width(scene);
        // From one square to the next is the square's width and one `|`.
        scene.write_letters(out, 0..width, width + 1)?;
        for y in scene.rows() {
            if y > 0 {
                write_divider(scene, out)?;
            }
            for line in 0..SIDE {
                write_line(scene, y, line, out)?;
            }
        }
        Ok(())
    }
}

/// Wide enough for a mark, and for the longest label of an empty square.
fn square_width(scene: &Scene) -> usize {
    let mark_width = PADDING + SIDE * scene.marker_width() + PADDING;
    mark_width.max(scene.text_width())
}

/// Writes the `-----+-----` between two rows.
fn write_divider(scene: &Scene, out: &mut dyn Write) -> fmt::Result {
    let dashes = "-".repeat(square_width(scene));
    let pieces = vec![dashes; scene.columns().len()];
    writeln!(out, "{}{}", scene.margin(None), pieces.join("+"))
}

/// Writes one of the five lines of row `y`. A terminal prints a whole line at
/// a time, so each square in the row gives one slice of its picture.
fn write_line(scene: &Scene, y: usize, line: usize, out: &mut dyn Write) -> fmt::Result {
    let width = square_width(scene);
    let mut slices = Vec::new();
    for cell in scene.row(y) {
        if cell.mark.is_some() {
            let slice = slice_of_mark(&cell, line, scene.marker_width());
            slices.push(cell.paint_centred(&slice, width));
        } else if line == MIDDLE_LINE {
            slices.push(cell.centred(width));
        } else {
            slices.push(" ".repeat(width));
        }
    }
    // The row's number is written once, beside its middle line.
    let margin = if line == MIDDLE_LINE {
        scene.margin(Some(y))
    } else {
        scene.margin(None)
    };
    writeln!(out, "{margin}{}", slices.join("|"))
}

/// One line of a mark's art, between its brackets.
fn slice_of_mark(cell: &Cell, line: usize, dot_width: usize) -> String {
    let art = match cell.text.as_str() {
        "X" | "x" | "❌" => CROSS,
        "O" | "o" | "⭕" => RING,
        _ => DIAMOND,
    };
    let mut dots = String::new();
    for spot in art[line].chars() {
        if spot == '#' {
            // `X` is padded if it plays against a marker as wide as `⭕`.
            dots += &cell.text;
            dots += &" ".repeat(dot_width - cell.width());
        } else {
            dots += &" ".repeat(dot_width);
        }
    }
    let (open, close) = match cell.emphasis {
        Some(emphasis) => emphasis.brackets(),
        None => (" ", " "),
    };
    format!("{open} {dots} {close}")
}
