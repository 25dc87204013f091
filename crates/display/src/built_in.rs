use std::fmt::{self, Write};

use crate::{Scene, Skin};

/// A skin that comes with this crate, and the name that it goes by.
#[derive(Clone, Copy)]
pub struct BuiltIn {
    name: &'static str,
    /// A function is a value too. This one makes the skin.
    make: fn() -> Box<dyn Skin>,
}

impl BuiltIn {
    /// The game as it is drawn on paper.
    pub const CLASSIC: BuiltIn = BuiltIn::new("classic", || Box::new(Classic));
    /// Each square in a ring.
    pub const ROUND: BuiltIn = BuiltIn::new("round", || Box::new(Round));
    /// One row a line, for big boards.
    pub const COMPACT: BuiltIn = BuiltIn::new("compact", || Box::new(Compact));
    /// All three.
    pub const ALL: [BuiltIn; 3] = [BuiltIn::CLASSIC, BuiltIn::ROUND, BuiltIn::COMPACT];

    const fn new(name: &'static str, make: fn() -> Box<dyn Skin>) -> BuiltIn {
        BuiltIn { name, make }
    }

    /// What a player types to get it.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The skin itself. The box lets the caller treat three different types alike.
    pub fn skin(self) -> Box<dyn Skin> {
        (self.make)()
    }
}

#[derive(Clone)]
struct Compact;

impl Skin for Compact {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let width = scene.text_width() + 2; // With room for a bracket at each side.
        scene.write_letters(out, 0..width, width)?;
        for y in scene.rows() {
            let squares = cells(scene, y, width).concat();
            writeln!(out, "{}{squares}", scene.margin(Some(y)))?;
        }
        Ok(())
    }
}

#[derive(Clone)]
struct Classic;

impl Skin for Classic {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let width = scene.text_width() + 4;
        let blank = repeated(scene, &" ".repeat(width), "|");
        scene.write_letters(out, 0..width, width + 1)?;
        for y in scene.rows() {
            if y > 0 {
                writeln!(out, "{}", repeated(scene, &"-".repeat(width), "+"))?;
            }
            let squares = cells(scene, y, width).join("|");
            writeln!(out, "{blank}\n{}{squares}\n{blank}", scene.margin(Some(y)))?;
        }
        Ok(())
    }
}

#[derive(Clone)]
struct Round;

impl Skin for Round {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let width = scene.text_width() + 2;
        let gap = " ".repeat(scene.text_width());
        let rule = format!("  {}  ", "-".repeat(scene.text_width()));
        scene.write_letters(out, 0..width + 2, width + 3)?;
        for y in scene.rows() {
            if y > 0 {
                writeln!(out, "{}", repeated(scene, &rule, "+"))?;
            }
            let squares = cells(scene, y, width).join("| |");
            writeln!(out, "{}", repeated(scene, &format!(" /{gap}\\ "), " "))?;
            writeln!(out, "{}|{squares}|", scene.margin(Some(y)))?;
            writeln!(out, "{}", repeated(scene, &format!(" \\{gap}/ "), " "))?;
        }
        Ok(())
    }
}

fn cells(scene: &Scene, y: usize, width: usize) -> Vec<String> {
    scene.row(y).map(|cell| cell.centred(width)).collect()
}

/// A line with `piece` under each column, and `joint` between the pieces.
fn repeated(scene: &Scene, piece: &str, joint: &str) -> String {
    scene.margin(None) + &vec![piece; scene.columns().len()].join(joint)
}
