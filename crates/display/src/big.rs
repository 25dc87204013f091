use std::fmt::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::{Cell, Emphasis, Scene, Skin};

const SIDE: usize = 5;

/// A picture of a mark. Each `#` is drawn with the marker itself.
type Art = [&'static str; SIDE];

const CROSS: Art = ["#   #", " # # ", "  #  ", " # # ", "#   #"];
const RING: Art = [" ### ", "#   #", "#   #", "#   #", " ### "];
const DIAMOND: Art = ["  #  ", " ### ", "#####", " ### ", "  #  "];

/// Marks five lines high. No skin file could do this: a slot is one line.
#[derive(Clone)]
pub(crate) struct Big;

impl Skin for Big {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let dot = scene.marker_width();
        // A space, a bracket and a space stand at each side of the art.
        let width = (SIDE * dot + 6).max(scene.text_width());
        let rule = vec!["-".repeat(width); scene.columns().len()].join("+");

        scene.write_letters(out, 0..width, width + 1)?;
        for y in scene.rows() {
            if y > 0 {
                writeln!(out, "{}{rule}", scene.margin(None))?;
            }
            let cells: Vec<Cell> = scene.row(y).collect();
            for line in 0..SIDE {
                let is_middle = line == SIDE / 2;
                let slices = cells.iter().map(|cell| match cell.mark {
                    Some(_) => cell.paint_centred(&slice(cell, line, dot), width),
                    None if is_middle => cell.centred(width),
                    None => " ".repeat(width),
                });
                let margin = scene.margin(is_middle.then_some(y));
                writeln!(out, "{margin}{}", slices.collect::<Vec<_>>().join("|"))?;
            }
        }
        Ok(())
    }
}

/// One line of a mark's art, between its brackets.
fn slice(cell: &Cell, line: usize, dot: usize) -> String {
    let art = match cell.text.as_str() {
        "X" | "x" | "❌" => CROSS,
        "O" | "o" | "⭕" => RING,
        _ => DIAMOND,
    };
    let gap = |marker: &str| " ".repeat(dot - marker.width());
    let dots = art[line].chars().map(|spot| match spot {
        '#' => cell.text.clone() + &gap(&cell.text),
        _ => gap(""),
    });
    let (open, close) = cell.emphasis.map_or((" ", " "), Emphasis::brackets);
    format!("{open} {} {close}", dots.collect::<String>())
}
