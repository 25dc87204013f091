//! What the four shapes that cross at an empty square add up to.
//!
//! A rating is the sum of a weight for each shape and one for the threat that
//! they make together. The weights for ordering moves are estimates. Those for scores
//! come in two sets:
//!
//! - `ratings.txt` is learned, as `docs/engine/tuning.md` says, and judges a long search.
//! - The *fixed* ones, below, are part of what levels 1 to 9 are. The constants of the
//!   threat prover and of the multiplayer search are in their points too.

use std::sync::LazyLock;

use super::rating_file::{RatingsError, Weights};
use super::shape::Shape;
use super::shape::Star;
use super::threat::Threat;

const FIXED_TEMPO: i16 = 65;

impl Threat {
    /// What the crossing adds to its shapes' fixed score, on turn and waiting.
    fn points(self) -> [i16; 2] {
        match self {
            Threat::Crossing => [12, 8],
            Threat::ThreeAndTwo => [50, 11],
            Threat::ThreeAndClosedThree => [35, 18],
            Threat::DoubleThree => [194, 17],
            Threat::FourAndTwo => [50, 28],
            Threat::FourAndClosedThree => [29, 37],
            Threat::FourAndThree => [13, 104],
            Threat::Nothing | Threat::Three | Threat::Four | Threat::Fork | Threat::Win => [0, 0],
        }
    }

    /// What the crossing adds to its shapes, to play there and to block.
    fn ordering_weights(self) -> [i16; 2] {
        match self {
            Threat::Nothing => [0, 0],
            Threat::Crossing => [20, 12],
            Threat::Three => [0, 0],
            Threat::ThreeAndTwo => [30, 20],
            Threat::ThreeAndClosedThree => [30, 20],
            Threat::DoubleThree => [150, 80],
            Threat::Four => [0, 0],
            Threat::FourAndTwo => [30, 20],
            Threat::FourAndClosedThree => [40, 30],
            Threat::FourAndThree => [250, 120],
            Threat::Fork => [1000, 200],
            Threat::Win => [4000, 2000],
        }
    }
}

impl Shape {
    /// The shape's fixed score, on turn and waiting.
    fn points(self) -> [i16; 2] {
        match self {
            Shape::Two => [1, 2],
            Shape::OpenTwo => [3, 3],
            Shape::WideTwo => [6, 4],
            Shape::Three => [7, 8],
            Shape::OpenThree => [34, 21],
            Shape::WideThree => [34, 22],
            Shape::Four => [46, 32],
            Shape::Nothing | Shape::One | Shape::OpenOne | Shape::OpenFour | Shape::Five => [0, 0],
        }
    }

    /// What the shape is worth alone, to play there and to block.
    fn ordering_weights(self) -> [i16; 2] {
        match self {
            Shape::Nothing => [0, 0],
            Shape::One => [2, 1],
            Shape::OpenOne => [4, 2],
            Shape::Two => [10, 6],
            Shape::OpenTwo => [25, 15],
            Shape::WideTwo => [35, 22],
            Shape::Three => [30, 20],
            Shape::OpenThree => [65, 40],
            Shape::WideThree => [90, 60],
            Shape::Four => [50, 40],
            Shape::OpenFour => [100, 80],
            Shape::Five => [0, 0],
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
    fn of(shapes: [Shape; 4], weights: &Weights) -> Rating {
        let threat = Threat::of(shapes);
        let sum = |of_shape: &dyn Fn(Shape) -> [i16; 2], of_threat: [i16; 2]| {
            let add = |sum: [i16; 2], more: [i16; 2]| [sum[0] + more[0], sum[1] + more[1]];
            shapes.into_iter().map(of_shape).fold(of_threat, add)
        };
        let of_threat = weights.threats[threat as usize];
        let [on_turn, waiting] = sum(&|shape| weights.shapes[shape as usize], of_threat);
        let [to_play, to_block] = sum(&Shape::ordering_weights, threat.ordering_weights());
        Rating {
            on_turn,
            waiting,
            to_play,
            to_block,
            threat,
        }
    }
}

/// Something for every [`Star`], in an array that any index is sure to fit.
type ByStar<T> = Box<[T; Star::INDICES]>;

/// The rating of every four shapes that can cross, worked out once.
#[derive(Debug)]
pub struct Ratings {
    /// What having the move is worth.
    pub(crate) tempo: i16,
    ratings: ByStar<Rating>,
    /// The same threats again, packed close for a search that needs no more.
    threats: ByStar<Threat>,
}

impl Ratings {
    /// The learned ratings.
    pub fn built_in() -> &'static Ratings {
        static BUILT_IN: LazyLock<Ratings> = LazyLock::new(|| {
            Ratings::read(include_str!("ratings.txt")).expect("a test reads the same file")
        });
        &BUILT_IN
    }

    pub(crate) fn fixed() -> &'static Ratings {
        static FIXED: LazyLock<Ratings> = LazyLock::new(|| {
            Ratings::weighted_by(&Weights {
                tempo: FIXED_TEMPO,
                shapes: Shape::ALL.map(Shape::points).into(),
                threats: Threat::ALL.map(Threat::points).into(),
            })
        });
        &FIXED
    }

    /// Reads a text that is laid out as `ratings.txt` is.
    pub fn read(text: &str) -> Result<Ratings, RatingsError> {
        Ok(Ratings::weighted_by(&Weights::read(text)?))
    }

    fn weighted_by(weights: &Weights) -> Ratings {
        let mut stars = vec![Star::default()];
        for axis in 0..4 {
            let variants = |star: &Star| Shape::ALL.map(|shape| star.with(axis, shape));
            stars = stars.iter().flat_map(variants).collect();
        }
        let (mut ratings, mut threats) = (by_star(), by_star());
        for star in stars {
            let rating = Rating::of([0, 1, 2, 3].map(|axis| star.shape(axis)), weights);
            (ratings[star.index()], threats[star.index()]) = (rating, rating.threat);
        }
        Ratings {
            tempo: weights.tempo,
            ratings,
            threats,
        }
    }

    #[inline]
    pub(crate) fn of(&self, star: Star) -> Rating {
        self.ratings[star.index()]
    }

    #[inline]
    pub(crate) fn threat(&self, star: Star) -> Threat {
        self.threats[star.index()]
    }
}

fn by_star<T: Clone + Default>() -> ByStar<T> {
    let sized = vec![T::default(); Star::INDICES].try_into();
    sized.unwrap_or_else(|_| unreachable!("it was made that long"))
}
