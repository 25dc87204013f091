//! What the four shapes that cross at an empty square threaten together.

use super::shape::Shape;

/// What a mark on a square would threaten. Stronger is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// Less than any of the others.
    #[default]
    Nothing,
    /// Two lines that can each become a threat with one more mark.
    Crossing,
    /// An open three.
    Three,
    /// An open three, across an open two.
    ThreeAndTwo,
    /// An open three, across a three that is not open.
    ThreeAndClosedThree,
    /// Two open threes: only a four can answer.
    DoubleThree,
    /// One square to win on, so the reply is forced.
    Four,
    /// A four, across an open two.
    FourAndTwo,
    /// A four, across a three that is not open.
    FourAndClosedThree,
    /// A four, across an open three.
    FourAndThree,
    /// Two squares to win on: an open four, or two fours.
    Fork,
    /// A complete line.
    Win,
}

impl Threat {
    /// Every threat, weakest first.
    pub const ALL: [Threat; 12] = {
        use Threat::*;
        [
            Nothing,
            Crossing,
            Three,
            ThreeAndTwo,
            ThreeAndClosedThree,
            DoubleThree,
            Four,
            FourAndTwo,
            FourAndClosedThree,
            FourAndThree,
            Fork,
            Win,
        ]
    };
    pub(crate) const COUNT: usize = Threat::ALL.len();

    /// What the shapes along the four axes make together.
    pub fn of(mut shapes: [Shape; 4]) -> Threat {
        use Shape::*;
        shapes.sort_unstable();
        match (shapes[3], shapes[2]) {
            (Five, _) => Threat::Win,
            (OpenFour, _) | (Four, Four) => Threat::Fork,
            (Four, OpenThree | WideThree) => Threat::FourAndThree,
            (Four, Three) => Threat::FourAndClosedThree,
            (Four, OpenTwo | WideTwo) => Threat::FourAndTwo,
            (Four, _) => Threat::Four,
            (_, OpenThree | WideThree) => Threat::DoubleThree,
            (OpenThree | WideThree, Three) => Threat::ThreeAndClosedThree,
            (OpenThree | WideThree, OpenTwo | WideTwo) => Threat::ThreeAndTwo,
            (OpenThree | WideThree, _) => Threat::Three,
            (_, OpenTwo | WideTwo | Three) => Threat::Crossing,
            _ => Threat::Nothing,
        }
    }
}
