//! Who stands better, as a number.

use std::ops::Neg;

use super::value::Value;

/// An estimate is kept in this many steps on each side of zero.
const STEPS: i16 = 1000;

/// An opinion stops this far short of a proof.
const MAX_OPINION: f64 = 0.99;

/// How well the side to move stands, from -1 to 1. Only a proved value reaches
/// either end; anything else is an opinion. Better compares greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Estimate(i16);

impl Estimate {
    /// Neither side stands better.
    pub const EVEN: Estimate = Estimate(0);

    /// An opinion from a search's score, which is `lead` times that of a side
    /// that is clearly ahead. A `lead` of 1 gives 0.5.
    pub(crate) fn of_lead(lead: f64) -> Estimate {
        let opinion = MAX_OPINION * lead / (1.0 + lead.abs());
        Estimate((opinion * f64::from(STEPS)).round() as i16)
    }

    /// The same, but short of either end, for when nothing is proved.
    pub(crate) fn as_opinion(self) -> Estimate {
        let most = (MAX_OPINION * f64::from(STEPS)) as i16;
        Estimate(self.0.clamp(-most, most))
    }

    /// For a sort that puts the best first.
    pub(crate) fn key(self) -> i32 {
        -i32::from(self.0)
    }

    /// The number, from -1 to 1.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / f64::from(STEPS)
    }
}

impl From<Value> for Estimate {
    fn from(value: Value) -> Estimate {
        match value {
            Value::Win => Estimate(STEPS),
            Value::Draw => Estimate::EVEN,
            Value::Loss => Estimate(-STEPS),
        }
    }
}

impl Neg for Estimate {
    type Output = Estimate;

    /// The same estimate, as the other side sees it.
    fn neg(self) -> Estimate {
        Estimate(-self.0)
    }
}
