//! A limit on the size of a picture, so that no skin has to work its size out in advance.

use std::fmt::{self, Write};

const MAX_BYTES: usize = 64 << 20;

/// The skin and the board together make a picture too large to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board would be over 64 MiB when drawn in this skin; choose a smaller one")]
pub struct TooLarge;

/// Passes text on until the limit, and then fails.
pub(crate) struct Limited<'a> {
    out: &'a mut dyn Write,
    room: usize,
}

impl<'a> Limited<'a> {
    pub(crate) fn new(out: &'a mut dyn Write) -> Limited<'a> {
        let room = MAX_BYTES;
        Limited { out, room }
    }
}

impl Write for Limited<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.room = self.room.checked_sub(text.len()).ok_or(fmt::Error)?;
        self.out.write_str(text)
    }
}
