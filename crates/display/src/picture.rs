use std::fmt::{self, Write};

use crate::{Scene, Skin};

const MAX_BYTES: usize = 64 * 1024 * 1024;

/// The room there is for a board, in characters. `None`, the default, is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    /// How long a line may be.
    pub width: Option<usize>,
    /// How many lines can be seen at once.
    pub height: Option<usize>,
}

/// A drawn board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    /// Whole lines, each with its line end.
    pub text: String,
}

/// The skin and the board together make a picture too large to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board would be over 64 MiB when drawn in this skin; choose a smaller one")]
pub struct TooLarge;

impl Picture {
    /// What `skin` makes of `scene`.
    pub fn of(skin: &dyn Skin, scene: &Scene) -> Result<Picture, TooLarge> {
        let mut picture = Picture::default();
        skin.draw(scene, &mut picture).or(Err(TooLarge))?;
        Ok(picture)
    }
}

// This one method is all that `write!` needs. It stops a skin at the limit, so that
// no skin has to work out its size in advance.
impl Write for Picture {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.text.len() + text.len() > MAX_BYTES {
            return Err(fmt::Error);
        }
        self.text.push_str(text);
        Ok(())
    }
}
