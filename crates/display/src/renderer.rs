use board::{Board, Size};
use square::Mark;

use crate::page::Page;
use crate::{BuiltIn, Colour, Labels, Marker, Scene, Skin, TooLarge};

/// The room there is for a board, in characters. `None`, the default, is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    /// No line may be longer than this.
    pub width: Option<usize>,
    /// A taller board scrolls, so a smaller skin is preferred.
    pub height: Option<usize>,
}

/// A drawn board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// Whole lines, each with its line end.
    pub text: String,
    /// Whether it was too wide, and so is cut into bands of columns.
    pub is_banded: bool,
}

/// Draws boards. It holds every choice about how they look.
///
/// ```
/// use board::{Board, Rules};
/// use display::{BuiltIn, Marker, Renderer, Window};
///
/// let mut board = Board::new(Rules::usual("3x2".parse()?));
/// board.play("a1".parse()?)?;
/// board.play("b2".parse()?)?;
///
/// let renderer = Renderer::new(Marker::usual()).with_skin("grid", BuiltIn::GRID.skin());
/// assert_eq!(renderer.draw(&board, Window::default())?.text, "\
///     +---+---+---+\n\
///     | X | 2 | 3 |\n\
///     +---+---+---+\n\
///     | 4 |(O)| 6 |\n\
///     +---+---+---+\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Renderer {
    markers: Vec<Marker>,
    /// The chosen skin, with its name.
    skin: Option<(String, Box<dyn Skin>)>,
    pub(crate) labels: Labels,
    pub(crate) colour: Colour,
}

impl Renderer {
    /// Draws with these markers, one a seat, without colour, in the first of
    /// `classic`, `grid` and `compact` that fits.
    pub fn new(markers: Vec<Marker>) -> Renderer {
        Renderer {
            markers,
            skin: None,
            labels: Labels::Auto,
            colour: Colour::Off,
        }
    }

    /// Always draws in `skin`, which goes by `name`.
    pub fn with_skin(self, name: &str, skin: Box<dyn Skin>) -> Renderer {
        let skin = Some((name.to_owned(), skin));
        Renderer { skin, ..self }
    }

    /// Names the squares in this way.
    pub fn with_labels(self, labels: Labels) -> Renderer {
        Renderer { labels, ..self }
    }

    /// Turns colour on or off.
    pub fn with_colour(self, colour: Colour) -> Renderer {
        Renderer { colour, ..self }
    }

    /// Whether the empty squares of a board of `size` show their numbers.
    pub fn numbers_squares(&self, size: Size) -> bool {
        *self.labels.on(size) == Labels::Numbers
    }

    /// Draws `board` to fit `window`.
    pub fn draw(&self, board: &Board, window: Window) -> Result<Picture, TooLarge> {
        let mut scene = Scene::new(board, self, window);
        let skin = match &self.skin {
            Some((_, skin)) => skin.clone(),
            None => roomiest_that_fits(&scene).skin(),
        };
        let columns = board.size().width();
        let band = band_width(&*skin, &scene)?;

        let mut page = Page::default();
        for start in (0..columns).step_by(band) {
            scene.columns = start..columns.min(start + band);
            page.add(&*skin, &scene)?;
        }
        Ok(Picture {
            text: page.finish(),
            is_banded: band < columns,
        })
    }

    /// The name of the skin that `board` is drawn in.
    pub fn skin_name(&self, board: &Board, window: Window) -> String {
        match &self.skin {
            Some((name, _)) => name.clone(),
            None => roomiest_that_fits(&Scene::new(board, self, window)).name(),
        }
    }

    pub(crate) fn marker(&self, mark: Mark) -> &str {
        self.markers.get(mark.seat()).map_or("?", |it| &it.0)
    }
}

fn roomiest_that_fits(scene: &Scene) -> BuiltIn {
    let Window { width, height } = scene.window;
    let fits = |page: Page| {
        width.is_none_or(|limit| page.width() <= limit)
            && height.is_none_or(|limit| page.height() <= limit)
    };
    let mut roomy = [BuiltIn::CLASSIC, BuiltIn::GRID].into_iter();
    let found = roomy.find(|skin| Page::of(&*skin.skin(), scene).is_ok_and(fits));
    found.unwrap_or(BuiltIn::COMPACT)
}

/// How many columns fit side by side; at least one. A skin is measured by
/// letting it draw, so the trait needs no second method.
fn band_width(skin: &dyn Skin, scene: &Scene) -> Result<usize, TooLarge> {
    let all = scene.columns().len();
    let Some(limit) = scene.window.width else {
        return Ok(all);
    };
    let mut trial = scene.clone();
    let mut width_of = |count| {
        trial.columns = all - count..all;
        Ok(Page::of(skin, &trial)?.width())
    };
    if all == 1 || width_of(all)? <= limit {
        return Ok(all);
    }
    let first = width_of(1)?;
    let each_further = width_of(2)?.saturating_sub(first).max(1);
    Ok(1 + limit.saturating_sub(first) / each_further)
}
