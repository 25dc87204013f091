//! What the four shapes that cross at an empty square add up to.
//!
//! A rating is the sum of a weight for each shape and one for the threat that
//! they make together. The weights for scores are a logistic fit to the
//! engine's own games and searches at five in a row, where 200 points multiply
//! the odds of winning by e. Those for ordering moves are estimates.

use std::sync::LazyLock;

use super::shape::{Shape, Star};

/// What a mark on a square would threaten. Stronger is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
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
    pub(crate) const COUNT: usize = Threat::Win as usize + 1;

    fn of(mut shapes: [Shape; 4]) -> Threat {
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

    /// What the crossing adds to its shapes, in the order of [`Rating`]'s fields.
    fn weights(self) -> [i16; 4] {
        match self {
            Threat::Nothing => [0, 0, 0, 0],
            Threat::Crossing => [12, 8, 20, 12],
            Threat::Three => [0, 0, 0, 0],
            Threat::ThreeAndTwo => [50, 11, 30, 20],
            Threat::ThreeAndClosedThree => [35, 18, 30, 20],
            Threat::DoubleThree => [194, 17, 150, 80],
            Threat::Four => [0, 0, 0, 0],
            Threat::FourAndTwo => [50, 28, 30, 20],
            Threat::FourAndClosedThree => [29, 37, 40, 30],
            Threat::FourAndThree => [13, 104, 250, 120],
            Threat::Fork => [0, 0, 1000, 200],
            Threat::Win => [0, 0, 4000, 2000],
        }
    }
}

impl Shape {
    /// What the shape is worth alone, in the order of [`Rating`]'s fields.
    fn weights(self) -> [i16; 4] {
        match self {
            Shape::Nothing => [0, 0, 0, 0],
            Shape::One => [0, 0, 2, 1],
            Shape::OpenOne => [0, 0, 4, 2],
            Shape::Two => [1, 2, 10, 6],
            Shape::OpenTwo => [3, 3, 25, 15],
            Shape::WideTwo => [6, 4, 35, 22],
            Shape::Three => [7, 8, 30, 20],
            Shape::OpenThree => [34, 21, 65, 40],
            Shape::WideThree => [34, 22, 90, 60],
            Shape::Four => [46, 32, 50, 40],
            Shape::OpenFour => [0, 0, 100, 80],
            Shape::Five => [0, 0, 0, 0],
        }
    }
}

/// What an empty square means to one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rating {
    /// What it adds to the seat's score when the seat is to move.
    pub(crate) on_turn: i16,
    /// What it adds when the other seat is to move.
    pub(crate) waiting: i16,
    /// How much the seat wants to play there.
    pub(crate) to_play: i16,
    /// How much another seat wants to get there first.
    pub(crate) to_block: i16,
    pub(crate) threat: Threat,
}

impl Rating {
    fn of(shapes: [Shape; 4]) -> Rating {
        let threat = Threat::of(shapes);
        let [on_turn, waiting, to_play, to_block] = std::array::from_fn(|field| {
            let alone: i16 = shapes.iter().map(|shape| shape.weights()[field]).sum();
            alone + threat.weights()[field]
        });
        Rating {
            on_turn,
            waiting,
            to_play,
            to_block,
            threat,
        }
    }
}

/// The rating of every [`Star`], worked out once.
#[derive(Clone, Copy)]
pub(crate) struct Ratings(&'static [Rating]);

impl Ratings {
    pub(crate) fn new() -> Ratings {
        static ALL: LazyLock<Vec<Rating>> = LazyLock::new(|| {
            let mut stars = vec![Star::default()];
            for axis in 0..4 {
                let variants = |star: &Star| Shape::ALL.map(|shape| star.with(axis, shape));
                stars = stars.iter().flat_map(variants).collect();
            }
            let mut ratings = vec![Rating::default(); Star::INDICES];
            for star in stars {
                ratings[star.index()] = Rating::of([0, 1, 2, 3].map(|axis| star.shape(axis)));
            }
            ratings
        });
        Ratings(&ALL)
    }

    #[inline]
    pub(crate) fn of(self, star: Star) -> Rating {
        self.0[star.index()]
    }
}
