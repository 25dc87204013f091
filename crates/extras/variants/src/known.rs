use std::any::Any;
use std::fmt;
use std::str::FromStr;

use board::{Rules, RulesError, Size, Standard, Variant, WinRule};

use crate::{Exact, Gravity, Misere, Renju, Ultimate, Vanishing, ultimate};

/// One of the variants that come with the game, as plain data that a flag or a file can hold.
///
/// ```
/// use variants::Known;
///
/// let rules = "connect4".parse::<Known>()?.usual_rules();
/// assert_eq!(Known::of(rules.variant()), Some(Known::Gravity));
/// # Ok::<(), variants::UnknownVariant>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Known {
    /// [`Standard`]
    Standard,
    /// [`Gravity`]
    Gravity,
    /// [`Misere`]
    Misere,
    /// [`Vanishing`]
    Vanishing,
    /// [`Ultimate`]
    Ultimate,
    /// [`Ultimate`], where the seat with more small boards wins
    UltimateMajority,
    /// [`Exact`]
    Exact,
    /// [`Renju`]
    Renju,
}

/// The text names no variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the variants are standard, gravity, misere, vanishing, ultimate, ultimate-majority, exact and renju"
)]
pub struct UnknownVariant;

impl Known {
    /// All of them, the standard game first.
    pub const ALL: &[Known] = &[
        Known::Standard,
        Known::Gravity,
        Known::Misere,
        Known::Vanishing,
        Known::Ultimate,
        Known::UltimateMajority,
        Known::Exact,
        Known::Renju,
    ];

    /// The one that has the Rust type of `variant`, whatever that calls itself.
    pub fn of(variant: &dyn Variant) -> Option<Known> {
        let type_of = |variant: &dyn Variant| (variant as &dyn Any).type_id();
        let wanted = type_of(variant);
        let mut all = Known::ALL.iter().copied();
        all.find(|known| type_of(known.variant()) == wanted)
    }

    /// The variant itself.
    pub fn variant(self) -> &'static dyn Variant {
        match self {
            Known::Standard => &Standard,
            Known::Gravity => &Gravity,
            Known::Misere => &Misere,
            Known::Vanishing => &Vanishing,
            Known::Ultimate => &Ultimate::<false>,
            Known::UltimateMajority => &Ultimate::<true>,
            Known::Exact => &Exact,
            Known::Renju => &Renju,
        }
    }

    /// The board that it is played on unless somebody chooses another.
    pub fn usual_size(self) -> Size {
        match self {
            Known::Standard | Known::Misere | Known::Vanishing => Size::default(),
            Known::Gravity => Size::new(7, 6).expect("7x6 is within the limits"),
            Known::Ultimate | Known::UltimateMajority => ultimate::size(),
            Known::Exact | Known::Renju => Size::new(15, 15).expect("15x15 is within the limits"),
        }
    }

    /// Its rules for two seats, on its usual board.
    pub fn usual_rules(self) -> Rules {
        let rules = self.rules_on(self.usual_size());
        rules.expect("each variant can be played on its own board")
    }

    /// Its rules for two seats on `size`, with as many in a row as make a good game there.
    pub fn rules_on(self, size: Size) -> Result<Rules, RulesError> {
        let longest = match self {
            Known::Renju => return Rules::new(size, WinRule::InARow(5))?.with_variant(&Renju),
            Known::Standard | Known::Misere | Known::Vanishing | Known::Exact => usize::MAX,
            Known::Gravity => 4,
            Known::Ultimate | Known::UltimateMajority => 3,
        };
        let mut rules = Rules::usual(size);
        if let WinRule::InARow(length) = rules.win() {
            rules = rules.with_win(WinRule::InARow(length.min(longest)))?;
        }
        rules.with_variant(self.variant())
    }

    pub(crate) fn has_small_boards(self) -> bool {
        self == Known::Ultimate || self == Known::UltimateMajority
    }
}

impl fmt::Display for Known {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.variant().name())
    }
}

impl FromStr for Known {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Known, UnknownVariant> {
        match text.trim().to_lowercase().as_str() {
            "gomoku" => Ok(Known::Standard),
            "exact-five" => Ok(Known::Exact),
            "connect4" | "connect-four" => Ok(Known::Gravity),
            // Some keyboards send è as an e with an accent after it.
            "misère" | "mise\u{300}re" => Ok(Known::Misere),
            name => {
                let mut all = Known::ALL.iter().copied();
                let named = all.find(|known| known.variant().name() == name);
                named.ok_or(UnknownVariant)
            }
        }
    }
}
