//! The whole of the rules, laid open so that a search can name those that it is
//! sound for.
//!
//! A search does that with a pattern that has no `..`, and lists its variants and
//! win rules. Then nothing new in `board` can slip past it:
//!
//! | what is new | what happens |
//! |---|---|
//! | A variant, a win rule, or more seats | No pattern fits, and the fallback plays |
//! | A field of `Rules` | Wherever it is not the default there are no terms, and the fallback plays |
//! | A field of [`Terms`] | Each pattern is a compile error until it names that field |

use board::{Rules, Size, WinRule};
use variants::{Known, RulesExt};

/// All that sets one game apart from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) variant: Known,
    pub(crate) win: WinRule,
    pub(crate) seats: usize,
    pub(crate) size: Size,
}

impl Terms {
    /// `None` if there is more to `rules` than terms can say.
    pub(crate) fn of(rules: Rules) -> Option<Terms> {
        let terms = Terms {
            variant: rules.known()?,
            win: rules.win(),
            seats: rules.seats(),
            size: rules.size(),
        };
        let plain = Rules::new(terms.size, terms.win).and_then(|it| it.with_seats(terms.seats));
        (plain.and_then(|it| it.with_variant(terms.variant.variant())) == Ok(rules))
            .then(|| terms.simplest())
    }

    /// With no room for a longer line, exact is the standard game.
    fn simplest(self) -> Terms {
        match (self.variant, self.win) {
            (Known::Exact, WinRule::InARow(length))
                if length == self.size.width().max(self.size.height()) =>
            {
                Terms {
                    variant: Known::Standard,
                    ..self
                }
            }
            _ => self,
        }
    }
}
