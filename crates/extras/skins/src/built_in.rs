use display::Skin;

use crate::big::Big;
use crate::drawing::Drawing;
use crate::words::Words;

/// A skin that comes with the game.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    name: &'static str,
    source: Source,
}

/// What a built-in skin is made from.
#[derive(Clone, Copy, Debug)]
enum Source {
    /// The text of a skin file. `include_str!` copies a file into the program
    /// as it is compiled, so there is nothing to install beside the program.
    File(&'static str),
    Big,
    Words,
}

impl BuiltIn {
    /// The game as it is drawn on paper.
    pub const CLASSIC: BuiltIn = BuiltIn::of_file("classic", include_str!("../skins/classic.txt"));
    /// Ruled with `+`, `-` and `|`.
    pub const GRID: BuiltIn = BuiltIn::of_file("grid", include_str!("../skins/grid.txt"));
    /// One row a line, for big boards.
    pub const COMPACT: BuiltIn = BuiltIn::of_file("compact", include_str!("../skins/compact.txt"));
    pub(crate) const GO: BuiltIn = BuiltIn::of_file("go", include_str!("../skins/go.toml"));
    pub(crate) const RACK: BuiltIn = BuiltIn::of_file("rack", include_str!("../skins/rack.toml"));

    /// All of them, in the order of the gallery.
    pub const ALL: &[BuiltIn] = &[
        BuiltIn::CLASSIC,
        BuiltIn::of_file("round", include_str!("../skins/round.txt")),
        BuiltIn::GRID,
        BuiltIn::COMPACT,
        BuiltIn::of_file("boxes", include_str!("../skins/boxes.txt")),
        BuiltIn::of_file("castle", include_str!("../skins/castle.txt")),
        BuiltIn::GO,
        BuiltIn::RACK,
        BuiltIn::of_file("chalk", include_str!("../skins/chalk.toml")),
        BuiltIn::of_file("chess", include_str!("../skins/chess.toml")),
        BuiltIn::of_file("scoreboard", include_str!("../skins/scoreboard.toml")),
        BuiltIn::of_file("arcade", include_str!("../skins/arcade.toml")),
        BuiltIn {
            name: "big",
            source: Source::Big,
        },
        BuiltIn {
            name: "words",
            source: Source::Words,
        },
    ];

    // Only a `const fn` may be called to make a constant, as this is above.
    const fn of_file(name: &'static str, text: &'static str) -> BuiltIn {
        BuiltIn {
            name,
            source: Source::File(text),
        }
    }

    /// The one with this name, in any letter case.
    pub fn named(name: &str) -> Option<BuiltIn> {
        for skin in BuiltIn::ALL {
            if skin.name.eq_ignore_ascii_case(name) {
                return Some(*skin);
            }
        }
        None
    }

    /// What a player types to get it.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Its skin file; `None` for one that is code.
    pub fn file(self) -> Option<&'static str> {
        match self.source {
            Source::File(text) => Some(text),
            Source::Big | Source::Words => None,
        }
    }

    /// The skin itself. The three arms make three different types, and the box
    /// lets the caller treat them all alike.
    pub fn skin(self) -> Box<dyn Skin> {
        match self.source {
            Source::File(text) => {
                // No user can change this text, so a fault in it is our bug.
                let drawing: Drawing = text.parse().expect("the tests draw every built-in skin");
                Box::new(drawing)
            }
            Source::Big => Box::new(Big),
            Source::Words => Box::new(Words),
        }
    }
}
