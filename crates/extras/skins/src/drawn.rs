//! A skin file as a skin.

use crate::drawing::numbering::Numbering;
use crate::status::{Fields, Status};
use std::fmt::{self, Write};

use crate::drawing::{Counting, Drawing, Plan, Sheet};
use square::Mark;
use variants::{MovesBy, RulesExt};

use crate::labels::{letter, numbers_columns};
use crate::slots::{Slots, markers};
use crate::words::{read_emphasis, wrapped};
use display::{Colour, Labels, Scene, Skin};

/// A taller picture scrolls its letters off the top, so they are repeated below.
const TALL: usize = 22;

/// A drawing as one ninth of a larger picture. Its labels and its title would be
/// wrong nine times over, and so would any sentence under it.
#[derive(Clone)]
pub(crate) struct SmallDrawing(Drawing);

impl SmallDrawing {
    pub(crate) fn of(drawing: &Drawing) -> SmallDrawing {
        let mut bare = drawing.clone();
        bare.labels.clear();
        bare.insets.clear();
        SmallDrawing(bare)
    }
}

impl Skin for SmallDrawing {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let slots = Slots::new(&self.0, scene);
        let plan = plan(&self.0, scene, &slots, Counting::FromTopLeft);
        self.0.draw_lines(&slots, scene, plan, out)
    }
}

impl Drawing {
    fn draw_lines(
        &self,
        slots: &Slots,
        scene: &Scene,
        plan: Plan,
        out: &mut dyn Write,
    ) -> fmt::Result {
        let sheet = Sheet::planned(self, plan);
        let board = sheet.board_lines();

        for index in 0..sheet.height() {
            // The letters go under a title, next to the board that they name.
            if index == board.start {
                scene.write_letters(out, sheet.slot(0), sheet.step())?;
            }
            // A line between two rows has no slots, and so nothing to fill.
            let mut fillings = Vec::new();
            if let Some((y, line)) = sheet.slots_on(index) {
                for cell in scene.row(y) {
                    fillings.push(slots.filling(cell, line));
                }
            }
            let margin = scene.margin(sheet.row_on(index));
            writeln!(out, "{margin}{}", sheet.line(index, &fillings))?;
            if index + 1 == board.end && board.len() > TALL {
                scene.write_letters(out, sheet.slot(0), sheet.step())?;
            }
        }
        Ok(())
    }
}

impl Skin for Drawing {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        self.draw_with(Status::default().fields(scene), scene, out)
    }
}

/// A drawing, and what its fields are filled with.
#[derive(Clone)]
pub(crate) struct LiveDrawing(pub Drawing, pub Fields);

impl Skin for LiveDrawing {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        self.0.draw_with(self.1.clone(), scene, out)
    }
}

impl Drawing {
    fn draw_with(&self, fields: Fields, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let counting = counting(scene);
        let scene = &without_second_labels(self, scene);
        let mut slots = Slots::new(self, scene);
        // With no grid round it, an empty square needs a dot to be seen at all.
        slots.shows_labels =
            self.labels.is_empty() || !(names_squares(self, scene) || self.has_grid());
        let plan = plan(self, scene, &slots, counting);
        self.draw_lines(&slots, scene, Plan { fields, ..plan }, out)?;

        // What brackets had no room to show is said in words, under the first band.
        if !slots.have_brackets() && scene.columns.start == 0 {
            for sentence in read_emphasis(scene) {
                writeln!(out, "{}", wrapped(&sentence, scene))?;
            }
        }
        Ok(())
    }

    /// Whether it has numbers for a player to type; `None` if its labels are only the game's.
    pub(crate) fn shows_numbers(&self, scene: &Scene) -> Option<bool> {
        if moves_by_column(scene) {
            // Columns that count in an unusual way are redrawn as 1, 2, 3.
            let counts =
                |it| matches!(it, Numbering::Columns(by) if by.is_from_one() || !by.is_usual());
            self.has_labels(counts).then_some(true)
        } else {
            let counts_squares = self.has_labels(|it| matches!(it, Numbering::Squares(_)));
            (!self.labels.is_empty()).then_some(counts_squares)
        }
    }

    /// What it calls the side that plays `mark`, such as `Red`.
    pub(crate) fn side_name(&self, mark: Mark, scene: &Scene) -> Option<String> {
        let looks = self.looks.of_seats(&markers(scene));
        looks.get(mark.seat())?.name.clone()
    }
}

/// A drawing with labels of its own gets the game's only for what its own leave out.
fn without_second_labels<'a>(drawing: &Drawing, scene: &Scene<'a>) -> Scene<'a> {
    let mut scene = scene.clone();
    if drawing.labels.is_empty() {
        return scene;
    }
    // Where a move is a column, the rows need no names and the squares lose theirs.
    let by_column = moves_by_column(&scene);
    let names_squares = names_squares(drawing, &scene);
    let names_columns = !names_squares && !drawing.has_labels(|it| !it.goes_down());
    scene.column_name = names_columns.then_some(scene.column_name.unwrap_or(letter));
    scene.names_rows = !names_squares && !drawing.has_labels(|it| !it.goes_across()) && !by_column;

    if scene.labels == Labels::None || scene.labels.are_numbers(scene.board.size()) {
        scene.labels = Labels::Coordinates;
    }
    scene
}

fn names_squares(drawing: &Drawing, scene: &Scene) -> bool {
    drawing.has_labels(|it| it.goes_across() && it.goes_down()) && !moves_by_column(scene)
}

fn moves_by_column(scene: &Scene) -> bool {
    scene.board.rules().moves_by() == MovesBy::Column
}

/// Tells `drawing` what it needs to know of `scene`.
fn plan(drawing: &Drawing, scene: &Scene, slots: &Slots, counting: Counting) -> Plan {
    let size = scene.board.size();
    let mut plan = Plan::new(size.width(), size.height());
    plan.columns = scene.columns();
    plan.is_coloured = scene.colour == Colour::On;
    plan.leaves_a_margin = slots.have_brackets_beside();
    plan.slot_width = slots.width();
    if let Some(column_name) = scene.column_name {
        // Letters may overhang a slot, but must not touch the next ones.
        let letters = column_name(size.far_corner().x).len();
        let needed = (letters + 1).saturating_sub(drawing.across.gap());
        plan.slot_width = plan.slot_width.max(needed);
    }
    if let Some(width) = scene.window.width {
        plan.room = Some(width.saturating_sub(scene.margin(None).len()));
    }
    (plan.counting, plan.counts_rows_up) = (counting, scene.counts_rows_up);
    plan
}

/// However a drawing's labels count, they must show what a player types.
fn counting(scene: &Scene) -> Counting {
    if !moves_by_column(scene) {
        Counting::FromTopLeft
    } else if numbers_columns(scene) {
        Counting::ColumnNumbers
    } else {
        Counting::Columns
    }
}
