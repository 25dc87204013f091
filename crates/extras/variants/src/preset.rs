use std::fmt;
use std::str::FromStr;

use board::{Rules, Size};

use crate::{Known, RulesExt, UnknownVariant};

/// A game that people ask for by name: a variant, on its usual board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// Any variant, by its own name.
    Of(Known),
    /// The standard game on 15x15.
    Gomoku,
}

impl Preset {
    /// The variant that it is played in.
    pub fn variant(self) -> Known {
        match self {
            Preset::Of(variant) => variant,
            Preset::Gomoku => Known::Standard,
        }
    }

    /// The board that it is played on unless somebody chooses another.
    pub fn usual_size(self) -> Size {
        match self {
            Preset::Of(variant) => variant.usual_size(),
            Preset::Gomoku => Size::new(15, 15).expect("15x15 is within the limits"),
        }
    }

    /// The board for a change to it from `old`: its usual one, unless somebody chose the old one.
    pub fn size_after(self, old: Rules) -> Size {
        let has_one_size = self.variant().has_small_boards();
        if has_one_size || Some(old.size()) == old.known().map(Known::usual_size) {
            self.usual_size()
        } else {
            old.size()
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Preset::Of(variant) => variant.fmt(f),
            Preset::Gomoku => f.pad("gomoku"),
        }
    }
}

impl FromStr for Preset {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Preset, UnknownVariant> {
        if text.trim().eq_ignore_ascii_case("gomoku") {
            return Ok(Preset::Gomoku);
        }
        Ok(Preset::Of(text.parse()?))
    }
}
