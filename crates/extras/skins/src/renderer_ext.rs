use std::any::Any;
use std::rc::Rc;

use board::Board;
use display::{Marker, Picture, Renderer, Skin, Window};
use variants::{RenjuBoard, RowsFrom};

use crate::fitted::{Fitted, Named};
use crate::{Status, TooLarge};

/// A renderer that fits its window, in the first of `classic`, `grid` and `compact` that does.
pub fn renderer(markers: Vec<Marker>) -> Renderer {
    with(Fitted::default(), Renderer::new(markers))
}

/// What a [`Renderer`] can do once its skin is wrapped to fit a window. A method that
/// returns one wraps the skin, if that has not been done.
pub trait RendererExt {
    /// Draws in `skin`, which goes by `name`, in any variant and any window.
    fn choosing(self, name: &str, skin: Box<dyn Skin>) -> Renderer;

    /// With colour on and no skin chosen, prefers the skin that is made for the
    /// game: `rack` for gravity, and `go` for five in a row.
    fn with_themes(self) -> Renderer;

    /// Lets a chosen skin give way wherever another fits better, and makes each remark only once.
    fn in_play(self) -> Renderer;

    /// Draws Black's stones black under five or more too, whichever seat started.
    fn with_swaps(self) -> Renderer;

    /// Fills the fields of its skins, such as `{name1}`, from `status`. So do all its clones.
    fn set_status(&self, status: Status);

    /// Counts the rows from that side.
    fn counting_rows(self, rows_from: RowsFrom) -> Renderer;

    /// The side that it counts them from.
    fn rows_from(&self) -> RowsFrom;

    /// The same with no skin chosen, and a sentence that says so, if `board` fits better that way.
    fn fallback(&self, board: &Board, window: Window) -> Option<(Renderer, String)>;

    /// Whether boards come out as sentences, for a screen reader. Then nothing else
    /// that the game says should be a picture either.
    fn is_spoken(&self) -> bool;

    /// The name of the skin that is chosen, or else of the one that `board` is drawn in.
    fn name_of_skin(&self, board: &Board, window: Window) -> String;

    /// [`Renderer::draw`], with the one reason for which our skins fail.
    fn picture(&self, board: &Board, window: Window) -> Result<Picture, TooLarge>;

    /// Whether the picture of `board` numbers the squares or, where a move is a column, the columns.
    fn shows_numbers(&self, board: &Board, window: Window) -> bool;

    /// What the skin that `board` is drawn in calls each side, such as `Red`.
    fn side_names(&self, board: &Board, window: Window) -> Vec<Option<String>>;

    /// What to say under the picture of `board`, of what was done to make it fit, and of any forbidden squares.
    fn remarks(&self, board: &Board, window: Window) -> Vec<String>;
}

impl RendererExt for Renderer {
    fn choosing(self, name: &str, skin: Box<dyn Skin>) -> Renderer {
        let mut fitted = fitted(&self);
        let name = name.to_owned();
        fitted.chosen = Some(Named { name, skin });
        fitted.has_told_of_fallback = Rc::default();
        with(fitted, self)
    }

    fn with_themes(self) -> Renderer {
        let has_themes = true;
        with(
            Fitted {
                has_themes,
                ..fitted(&self)
            },
            self,
        )
    }

    fn in_play(self) -> Renderer {
        let is_in_play = true;
        with(
            Fitted {
                is_in_play,
                ..fitted(&self)
            },
            self,
        )
    }

    fn with_swaps(self) -> Renderer {
        with(
            Fitted {
                has_swaps: true,
                ..fitted(&self)
            },
            self,
        )
    }

    fn counting_rows(self, rows_from: RowsFrom) -> Renderer {
        with(
            Fitted {
                rows_from,
                ..fitted(&self)
            },
            self,
        )
    }

    fn set_status(&self, status: Status) {
        if let Some(fitted) = (self.skin() as &dyn Any).downcast_ref::<Fitted>() {
            fitted.status.replace(status);
        }
    }

    fn rows_from(&self) -> RowsFrom {
        fitted(self).rows_from
    }

    fn fallback(&self, board: &Board, window: Window) -> Option<(Renderer, String)> {
        let (mut fitted, scene) = (fitted(self), self.scene(board, window));
        if !fitted.fits_better_unchosen(&scene) {
            return None;
        }
        let chosen = fitted.chosen.take()?.name;
        let used = fitted.in_use(&scene).name;
        let sentence = format!("The skin {chosen} does not fit this window, so this is {used}.");
        (used != chosen).then(|| (with(fitted, self.clone()), sentence))
    }

    fn picture(&self, board: &Board, window: Window) -> Result<Picture, TooLarge> {
        self.draw(board, window).or(Err(TooLarge))
    }

    fn is_spoken(&self) -> bool {
        fitted(self).chosen.is_some_and(|chosen| chosen.is_spoken())
    }

    fn name_of_skin(&self, board: &Board, window: Window) -> String {
        let fitted = fitted(self);
        match &fitted.chosen {
            Some(chosen) => chosen.name.clone(),
            None => fitted.in_use(&self.scene(board, window)).name,
        }
    }

    fn shows_numbers(&self, board: &Board, window: Window) -> bool {
        fitted(self).shows_numbers(&self.scene(board, window))
    }

    fn side_names(&self, board: &Board, window: Window) -> Vec<Option<String>> {
        let scene = self.scene(board, window);
        let in_use = fitted(self).in_use(&scene);
        let name = |mark| in_use.drawing()?.side_name(mark, &scene);
        board.rules().marks().map(name).collect()
    }

    fn remarks(&self, board: &Board, window: Window) -> Vec<String> {
        let (fitted, mut remarks) = (fitted(self), Vec::new());
        if fitted.is_in_play
            && !fitted.has_told_of_fallback.get()
            && let Some((_, sentence)) = self.fallback(board, window)
        {
            fitted.has_told_of_fallback.set(true);
            remarks.push(sentence);
        }
        if !fitted.has_told_of_bands.get() && fitted.is_banded(&self.scene(board, window)) {
            fitted.has_told_of_bands.set(fitted.is_in_play);
            let skin = if fitted.is_in_play { "skin" } else { "--skin" };
            remarks.push(format!(
                "Cut into bands to fit. The smallest drawing is {skin} compact; or try {skin} words."
            ));
        }
        let name = |place| fitted.rows_from.renamed(place, board.size()).to_string();
        // Any other skin may draw nothing itself, and so has nothing said under it.
        let forbidden = Vec::from_iter(board.forbidden().into_iter().map(name));
        if !forbidden.is_empty() && (self.skin() as &dyn Any).is::<Fitted>() {
            remarks.push(format!("Forbidden to Black: {}.", forbidden.join(" ")));
        }
        remarks
    }
}

fn fitted(renderer: &Renderer) -> Fitted {
    let skin: &dyn Any = renderer.skin();
    skin.downcast_ref().cloned().unwrap_or_else(|| Fitted {
        chosen: Some(Named {
            name: renderer.skin_name().to_owned(),
            skin: dyn_clone::clone_box(renderer.skin()),
        }),
        ..Fitted::default()
    })
}

fn with(fitted: Fitted, renderer: Renderer) -> Renderer {
    renderer.with_skin("fitted", Box::new(fitted))
}
