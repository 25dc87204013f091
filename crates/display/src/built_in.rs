use self::Source::{Code, File};
use crate::big::Big;
use crate::words::Words;
use crate::{Drawing, Skin};

/// A skin that comes with the game.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn(&'static str, Source);

#[derive(Clone, Copy, Debug)]
enum Source {
    File(&'static str),
    Code(fn() -> Box<dyn Skin>),
}

impl BuiltIn {
    /// The game as it is drawn on paper.
    pub const CLASSIC: BuiltIn = BuiltIn("classic", File(include_str!("../skins/classic.txt")));
    /// Ruled with `+`, `-` and `|`.
    pub const GRID: BuiltIn = BuiltIn("grid", File(include_str!("../skins/grid.txt")));
    /// One row a line, for big boards.
    pub const COMPACT: BuiltIn = BuiltIn("compact", File(include_str!("../skins/compact.txt")));

    /// All of them, in the order of the gallery.
    pub const ALL: &[BuiltIn] = &[
        BuiltIn::CLASSIC,
        BuiltIn("round", File(include_str!("../skins/round.txt"))),
        BuiltIn::GRID,
        BuiltIn::COMPACT,
        BuiltIn("boxes", File(include_str!("../skins/boxes.txt"))),
        BuiltIn("castle", File(include_str!("../skins/castle.txt"))),
        BuiltIn("big", Code(|| Box::new(Big))),
        BuiltIn("words", Code(|| Box::new(Words))),
    ];

    /// The one with this name, in any letter case.
    pub fn named(name: &str) -> Option<BuiltIn> {
        let mut all = BuiltIn::ALL.iter().copied();
        all.find(|skin| skin.name().eq_ignore_ascii_case(name))
    }

    /// What a player types to get it.
    pub fn name(self) -> String {
        self.0.to_owned()
    }

    /// Its skin file; `None` for one that is code.
    pub fn file(self) -> Option<&'static str> {
        match self.1 {
            File(text) => Some(text),
            Code(_) => None,
        }
    }

    /// The skin itself.
    pub fn skin(self) -> Box<dyn Skin> {
        match self.1 {
            File(text) => Box::new(text.parse::<Drawing>().expect("the tests draw every skin")),
            Code(make) => make(),
        }
    }
}
