//! What goes in the slots of a skin file: markers, labels or the skin's own art.

use crate::drawing::glyph::Glyph;
use crate::drawing::{Art, Drawing, Filling, Look, Style};
use crate::labels::note_at;
use colored::Colorize;
use square::Place;
use variants::RulesExt;

use display::{Cell, Colour, Emphasis, Scene};

/// The slots of one drawing, as they are to be filled for one scene.
pub(crate) struct Slots<'a> {
    drawing: &'a Drawing,
    scene: &'a Scene<'a>,
    /// One for each seat.
    looks: Vec<Look>,
    brackets: Brackets,
    /// If this is false, an empty square with no note is left blank.
    pub(crate) shows_labels: bool,
}

/// Where the brackets round a mark go.
#[derive(Clone, Copy, PartialEq)]
enum Brackets {
    /// On the columns beside the slot, unless the slot has room.
    Beside,
    /// In the slot, which is widened if need be.
    Inside,
    /// There is no room, and the skin asks not to be widened.
    Nowhere,
}

impl<'a> Slots<'a> {
    pub(crate) fn new(drawing: &'a Drawing, scene: &'a Scene<'a>) -> Slots<'a> {
        let mut looks = drawing.looks.of_seats(&markers(scene));
        if scene.colour == Colour::Off {
            drop_art_that_only_colour_tells_apart(&mut looks);
        }
        let mut slots = Slots {
            drawing,
            scene,
            looks,
            brackets: Brackets::Beside,
            shows_labels: true,
        };
        slots.brackets = slots.find_room_for_brackets();
        slots
    }

    pub(crate) fn have_brackets(&self) -> bool {
        self.brackets != Brackets::Nowhere
    }

    pub(crate) fn have_brackets_beside(&self) -> bool {
        self.brackets == Brackets::Beside
    }

    /// How wide a slot must be for all that goes in it.
    pub(crate) fn width(&self) -> usize {
        let width = self.label_width().max(self.widest_mark());
        if self.brackets == Brackets::Inside {
            width.max(self.widest_mark() + 2)
        } else {
            width
        }
    }

    fn label_width(&self) -> usize {
        self.scene.labels.width(self.scene.board.size())
    }

    fn widest_mark(&self) -> usize {
        let mut widest = 1;
        for (seat, marker) in markers(self.scene).into_iter().enumerate() {
            let width = match &self.looks[seat].art {
                Some(art) => art.width(),
                None => Art::of_text(marker).width(),
            };
            widest = widest.max(width);
        }
        widest
    }

    /// This does not look at the moves, so that a board keeps its width all through a round.
    fn find_room_for_brackets(&self) -> Brackets {
        // The last move and the next to vanish cannot share one column for their brackets.
        let has_two_kinds = self.scene.board.rules().marks_vanish();
        let is_crowded = self.drawing.across.gap() == 1 && has_two_kinds;
        let is_wide_enough =
            self.drawing.across.size.max(self.label_width()) >= self.widest_mark() + 2;

        let may_widen = !self.drawing.looks.stays_tight;
        let has_margin = self.drawing.across.start > 0;
        // A skin that may not be widened gives up more of its drawing instead.
        let can_spare_columns = if may_widen {
            self.drawing
                .is_beside_every_slot(|it| it.is_blank() || it.is_one_of("_"))
        } else {
            has_margin
                && self
                    .drawing
                    .is_beside_every_slot(|it| it.is_blank() || it.is_level())
        };

        if !is_crowded && has_margin && self.drawing.is_beside_every_slot(Glyph::is_blank) {
            Brackets::Beside
        } else if is_wide_enough {
            Brackets::Inside
        } else if !is_crowded && can_spare_columns {
            Brackets::Beside
        } else if may_widen {
            Brackets::Inside
        } else {
            Brackets::Nowhere
        }
    }

    /// What goes on one `line` of the slot of `cell`. Most slots have only line 0.
    pub(crate) fn filling(&self, mut cell: Cell, line: usize) -> Filling {
        if !self.shows_labels && cell.mark.is_none() && note_at(cell.place, self.scene).is_none() {
            cell.text.clear();
        }
        let cell = &cell;
        let plain = Art::of_text(&cell.text);
        let art = self.art_for(cell).unwrap_or(&plain);
        let Some(text) = art.line(line, self.drawing.down.size) else {
            return Filling::default(); // The slot is higher than its art.
        };
        let (open, mut close) = match cell.emphasis {
            Some(emphasis) if self.have_brackets() => emphasis.brackets(),
            _ => return unbracketed(self.paint(cell, text), art.width()),
        };
        let Place { x, y } = cell.place;
        if self.shares_brackets_with_next(x, y) {
            close = " ";
        }
        if x > self.scene.columns().start && self.shares_brackets_with_next(x - 1, y) {
            return unbracketed(self.paint(cell, &format!("{text}{close}")), art.width() + 1);
        }
        let whole = format!("{open}{text}{close}");
        Filling {
            is_bracketed: true,
            ..unbracketed(self.paint(cell, &whole), art.width() + 2)
        }
    }

    /// Winning marks with only one column between them share a pair: `[X X X]`.
    fn shares_brackets_with_next(&self, x: usize, y: usize) -> bool {
        let is_winning = |x| self.scene.emphasis(Place::new(x, y)) == Some(Emphasis::Winning);
        self.have_brackets_beside()
            && self.drawing.across.gap() == 1
            && is_winning(x)
            && is_winning(x + 1)
    }

    /// The skin's own picture for `cell`, if it has one.
    fn art_for(&self, cell: &Cell) -> Option<&Art> {
        if let Some(mark) = cell.mark {
            return self.looks[mark.seat()].art.as_ref();
        }
        // A number or a note tells the player something, so art never hides it.
        let has_number = self.scene.labels.are_numbers(self.scene.board.size());
        if has_number || note_at(cell.place, self.scene).is_some() {
            return None;
        }
        let (place, size) = (cell.place, self.scene.board.size());
        self.drawing
            .looks
            .empty_art(place.x, place.y, size.width(), size.height())
    }

    /// `text` in the skin's colours, or else in the cell's.
    fn paint(&self, cell: &Cell, text: &str) -> String {
        if cell.colour == Colour::Off {
            return text.to_owned();
        }
        let style = match cell.mark {
            Some(mark) => self.looks[mark.seat()].style,
            // Art for an empty square is part of the drawing, and is painted with it.
            None if self.art_for(cell).is_some() => return text.to_owned(),
            None => None,
        };
        // The inner of two styles wins wherever they differ.
        if let Some(inner) = self.style_of(cell.emphasis) {
            let text = inner.paint(text);
            return match style {
                Some(style) => style.paint(&text),
                None => Cell {
                    emphasis: None,
                    ..cell.clone()
                }
                .paint(&text),
            };
        }
        let Some(style) = style else {
            return cell.paint(text);
        };
        // Reversing a solid disc would make a hole of it, so brackets alone mark art.
        let is_bracketed_art = self.have_brackets() && self.art_for(cell).is_some();
        if cell.emphasis == Some(Emphasis::Winning) && !is_bracketed_art {
            style.paint(&text.reversed().to_string())
        } else {
            style.paint(text)
        }
    }

    /// How the skin makes a square stand out, if it says.
    fn style_of(&self, emphasis: Option<Emphasis>) -> Option<Style> {
        match emphasis? {
            Emphasis::Winning => self.drawing.looks.win,
            Emphasis::LastMove => self.drawing.looks.last,
            Emphasis::NextRemoval => None,
        }
    }
}

fn unbracketed(text: String, width: usize) -> Filling {
    Filling {
        text,
        width,
        is_bracketed: false,
    }
}

/// The marker of each seat that is playing.
pub(crate) fn markers<'a>(scene: &Scene<'a>) -> Vec<&'a str> {
    let marks = scene.board.rules().marks();
    marks.map(|mark| scene.marker(mark)).collect()
}

/// A red disc and a yellow one are the same without colour, so such seats go
/// back to their markers.
fn drop_art_that_only_colour_tells_apart(looks: &mut [Look]) {
    let originals = looks.to_vec();
    for (seat, look) in looks.iter_mut().enumerate() {
        for (other_seat, other) in originals.iter().enumerate() {
            if other_seat != seat && other.art == originals[seat].art {
                look.art = None;
            }
        }
    }
}
