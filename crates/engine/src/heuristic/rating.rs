//! What the four shapes that cross at an empty square add up to.

use std::sync::LazyLock;

use super::shape::Shape;

/// What a mark on a square would threaten. Stronger is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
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
    pub(super) const COUNT: usize = Threat::Win as usize + 1;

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
            Threat::Crossing => [6, 4, 20, 12],
            Threat::Three => [0, 0, 0, 0],
            Threat::ThreeAndTwo => [20, 10, 30, 20],
            Threat::ThreeAndClosedThree => [25, 12, 30, 20],
            Threat::DoubleThree => [120, 30, 150, 80],
            Threat::Four => [0, 0, 0, 0],
            Threat::FourAndTwo => [25, 12, 30, 20],
            Threat::FourAndClosedThree => [40, 15, 40, 30],
            Threat::FourAndThree => [150, 40, 250, 120],
            Threat::Fork => [0, 40, 1000, 200],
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
            Shape::Two => [1, 1, 10, 6],
            Shape::OpenTwo => [3, 2, 25, 15],
            Shape::WideTwo => [4, 3, 35, 22],
            Shape::Three => [5, 4, 30, 20],
            Shape::OpenThree => [16, 9, 65, 40],
            Shape::WideThree => [22, 12, 90, 60],
            Shape::Four => [20, 12, 50, 40],
            Shape::OpenFour => [0, 20, 100, 80],
            Shape::Five => [0, 0, 0, 0],
        }
    }
}

/// What an empty square means to one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rating {
    /// What it adds to the seat's score when the seat is to move.
    pub(super) on_turn: i16,
    /// What it adds when the other seat is to move.
    pub(super) waiting: i16,
    /// How much the seat wants to play there.
    pub(super) to_play: i16,
    /// How much another seat wants to get there first.
    pub(super) to_block: i16,
    pub(super) threat: Threat,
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

const SHAPES: usize = Shape::ALL.len();

/// The rating of every four shapes, worked out once.
#[derive(Clone, Copy)]
pub(super) struct Ratings(&'static [Rating]);

impl Ratings {
    pub(super) fn new() -> Ratings {
        static ALL: LazyLock<Vec<Rating>> = LazyLock::new(|| {
            let shapes = |index| [3, 2, 1, 0].map(|at| Shape::ALL[index / SHAPES.pow(at) % SHAPES]);
            (0..SHAPES.pow(4)).map(shapes).map(Rating::of).collect()
        });
        Ratings(&ALL)
    }

    #[inline]
    pub(super) fn of(self, shapes: [Shape; 4]) -> Rating {
        let append = |index, &shape| index * SHAPES + shape as usize;
        self.0[shapes.iter().fold(0, append)]
    }
}
