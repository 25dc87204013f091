use std::fmt::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::{Scene, Skin};

const MOST_BYTES: usize = 64 << 20;

/// The skin and the board together make a picture too large to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board would be over 64 MiB when drawn in this skin; choose a smaller one")]
#[non_exhaustive]
pub struct TooLarge;

/// What a skin writes on. It stops the skin at the limit, so that no skin has
/// to work out its size in advance.
#[derive(Default)]
pub(crate) struct Page(String);

impl Page {
    pub(crate) fn of(skin: &dyn Skin, scene: &Scene) -> Result<Page, TooLarge> {
        let mut page = Page::default();
        page.add(skin, scene)?;
        Ok(page)
    }

    /// Draws below what is there, with a blank line between.
    pub(crate) fn add(&mut self, skin: &dyn Skin, scene: &Scene) -> Result<(), TooLarge> {
        if !self.0.is_empty() {
            self.0.push('\n');
        }
        skin.draw(scene, self).map_err(|_| TooLarge)
    }

    /// A colour code runs from an escape to an `m`, and takes up no room.
    pub(crate) fn width(&self) -> usize {
        let after_code = |piece: &str| piece.split_once('m').map_or(0, |(_, text)| text.width());
        let width = |line: &str| match line.split_once('\x1b') {
            Some((plain, rest)) => {
                plain.width() + rest.split('\x1b').map(after_code).sum::<usize>()
            }
            None => line.width(),
        };
        self.0.lines().map(width).fold(0, usize::max)
    }

    pub(crate) fn height(&self) -> usize {
        self.0.lines().count()
    }

    /// The text, with no spaces at the ends of its lines.
    pub(crate) fn finish(self) -> String {
        let lines = self.0.lines().map(str::trim_end);
        lines.flat_map(|line| [line, "\n"]).collect()
    }
}

impl Write for Page {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.0.len() + text.len() > MOST_BYTES {
            return Err(fmt::Error);
        }
        self.0.write_str(text)
    }
}
