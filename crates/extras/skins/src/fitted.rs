//! A skin that wraps another, and fits it to the window.

use crate::drawn::LiveDrawing;
use crate::status::Status;
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::fmt::{self, Write};
use std::rc::Rc;

use board::{Board, WinRule};
use display::{Colour, Marker, Scene, Skin, Window};
use square::Mark;
use variants::{Known, MovesBy, RenjuBoard, RowsFrom, RulesExt};

use crate::BuiltIn;
use crate::drawing::Drawing;
use crate::labels::{for_its_variant, mark_forbidden, may_be_coordinates, numbers_columns};
use crate::limit::Limited;
use crate::measure::{columns_in_a_band, fits, fits_across};
use crate::nested::Nested;
use crate::words::Words;

/// Draws in the chosen skin, or else in the roomiest that fits. A board that is too
/// wide is cut into bands of columns, one below another.
#[derive(Clone, Default)]
pub(crate) struct Fitted {
    pub chosen: Option<Named>,
    /// Whether, with no skin chosen, one that is made for the game comes first.
    pub has_themes: bool,
    /// Nobody can play on a board that does not fit, so in play a chosen skin gives way.
    pub is_in_play: bool,
    pub rows_from: RowsFrom,
    /// Whether Black changes hands at five or more too, as it does under exact and renju.
    pub has_swaps: bool,
    /// It is shared by every clone, so that a listener can keep it up to date.
    pub status: Rc<RefCell<Status>>,
    /// In play each remark is made once, whichever clone of the skin makes it.
    pub has_told_of_fallback: Rc<Cell<bool>>,
    pub has_told_of_bands: Rc<Cell<bool>>,
}

#[derive(Clone)]
pub(crate) struct Named {
    pub name: String,
    pub skin: Box<dyn Skin>,
}

impl Skin for Fitted {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let named = self.in_use(scene);
        let (skin, by_colour) = (self.ready(&named, scene), self.by_colour(&named, scene));
        let scene = &Scene {
            board: by_colour.as_ref().unwrap_or(scene.board),
            ..scene.clone()
        };
        let mut scene = for_its_variant(scene);
        scene.counts_rows_up = self.rows_from == RowsFrom::Bottom;
        if !named.is_spoken() {
            mark_forbidden(&mut scene);
        }
        let (all, out) = (scene.columns.end, &mut Limited::new(out));
        let count = columns_in_a_band(skin.as_ref(), &scene).or(Err(fmt::Error))?;
        for start in (0..all).step_by(count) {
            if start > 0 {
                writeln!(out)?;
            }
            let columns = start..all.min(start + count); // The last band may be narrower.
            skin.draw(
                &Scene {
                    columns,
                    ..scene.clone()
                },
                out,
            )?;
        }
        Ok(())
    }
}

impl Fitted {
    /// Whether the picture numbers the squares or, where a move is a column, the columns.
    pub(crate) fn shows_numbers(&self, scene: &Scene) -> bool {
        let chosen = self.chosen.as_ref().filter(|_| !self.falls_back(scene));
        let by_skin = chosen.and_then(|chosen| chosen.drawing()?.shows_numbers(scene));
        match scene.board.rules().moves_by() {
            MovesBy::Square => by_skin.unwrap_or(scene.labels.are_numbers(scene.board.size())),
            MovesBy::Column => by_skin.unwrap_or(numbers_columns(&for_its_variant(scene))),
            MovesBy::SmallBoard => false,
        }
    }

    /// The board with its seats changed over, if `skin` would draw the second seat's black stones white.
    fn by_colour(&self, skin: &Named, scene: &Scene) -> Option<Board> {
        let (board, rules) = (scene.board, scene.board.rules());
        let has_colours = rules.is(Known::Exact)
            || rules.is(Known::Renju)
            || (self.has_swaps && rules.is_five_in_a_row());
        let is_swapped = has_colours && rules.seats() == 2 && board.black() == Mark::SECOND;
        let first = is_swapped.then(|| skin.drawing()?.side_name(Mark::FIRST, scene))??;
        first.eq_ignore_ascii_case("black").then(|| {
            let mut swapped = Board::new(rules);
            board.moves().iter().for_each(|&it| _ = swapped.play(it));
            swapped
        })
    }

    /// The skin that `scene` is drawn in.
    pub(crate) fn in_use(&self, scene: &Scene) -> Named {
        match &self.chosen {
            Some(chosen) if !self.falls_back(scene) => chosen.clone(),
            Some(_) | None => self.roomiest(scene),
        }
    }

    pub(crate) fn falls_back(&self, scene: &Scene) -> bool {
        self.is_in_play && self.fits_better_unchosen(scene)
    }

    /// Whether `scene` does not fit its window in the chosen skin, and would fit better in another.
    pub(crate) fn fits_better_unchosen(&self, scene: &Scene) -> bool {
        let Some(chosen) = &self.chosen else {
            return false;
        };
        if scene.window == Window::default() || chosen.is_spoken() {
            return false;
        }
        let (labelled, chosen) = (&for_its_variant(scene), self.ready(chosen, scene));
        if fits(chosen.as_ref(), labelled) {
            return false;
        }
        // Where no skin fits whole, one that scrolls is still better than one in bands.
        let other = self.ready(&self.roomiest(scene), scene);
        let saves_bands =
            fits_across(other.as_ref(), labelled) && !fits_across(chosen.as_ref(), labelled);
        saves_bands || fits(other.as_ref(), labelled)
    }

    pub(crate) fn is_banded(&self, scene: &Scene) -> bool {
        scene.window.width.is_some() && {
            let skin = self.ready(&self.in_use(scene), scene);
            let band = columns_in_a_band(skin.as_ref(), &for_its_variant(scene));
            band.is_ok_and(|count| count < scene.columns.len())
        }
    }

    /// `named`, as it draws `scene`: nine times over in Ultimate, and otherwise with its fields filled in.
    fn ready(&self, named: &Named, scene: &Scene) -> Box<dyn Skin> {
        if scene.board.rules().has_small_boards() && !named.is_spoken() {
            Box::new(Nested::around(named.skin.as_ref()))
        } else if let Some(drawing) = named.drawing() {
            Box::new(LiveDrawing(
                drawing.clone(),
                self.status.borrow().fields(scene),
            ))
        } else {
            named.skin.clone()
        }
    }

    /// The skin to use when none is chosen.
    fn roomiest(&self, scene: &Scene) -> Named {
        // Ultimate's own frame is all the ruling that it needs.
        if scene.board.rules().has_small_boards() {
            return BuiltIn::COMPACT.into();
        }
        let labelled = for_its_variant(scene);
        let choices = [
            self.theme(scene),
            Some(BuiltIn::CLASSIC),
            Some(BuiltIn::GRID),
        ];
        let mut choices = choices.into_iter().flatten().map(Named::from);
        let fitting = choices.find(|named| fits(named.skin.as_ref(), &labelled));
        fitting.unwrap_or_else(|| BuiltIn::COMPACT.into())
    }

    /// A theme has its own marks and labels, so it would hide those that somebody chose.
    fn theme(&self, scene: &Scene) -> Option<BuiltIn> {
        let is_usual =
            Marker::usual().starts_with(scene.markers) && may_be_coordinates(&scene.labels);
        let rules = scene.board.rules();
        if !self.has_themes || scene.colour == Colour::Off || !is_usual {
            None
        } else if rules.moves_by() == MovesBy::Column {
            Some(BuiltIn::RACK)
        } else {
            (rules.win() == WinRule::InARow(5)).then_some(BuiltIn::GO)
        }
    }
}

impl Named {
    /// Sentences need not fit the window at once.
    pub(crate) fn is_spoken(&self) -> bool {
        (self.skin.as_ref() as &dyn Any).is::<Words>()
    }

    /// Its skin file; `None` for one that is code.
    pub(crate) fn drawing(&self) -> Option<&Drawing> {
        (self.skin.as_ref() as &dyn Any).downcast_ref()
    }
}

impl From<BuiltIn> for Named {
    fn from(built_in: BuiltIn) -> Named {
        Named {
            name: built_in.name().to_owned(),
            skin: built_in.skin(),
        }
    }
}
