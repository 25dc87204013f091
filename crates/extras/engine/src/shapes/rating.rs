//! What the four shapes that cross at an empty square add up to.
//!
//! A rating is the sum of a weight for each shape and one for the threat that
//! they make together. The weights for ordering moves are estimates. Those for scores
//! are in `ratings.txt`, and are learned as `docs/engine/tuning.md` says.

use std::sync::LazyLock;

use super::rating_file::{RatingsError, Weights};
use super::shape::Shape;
use super::shape::Star;
use super::threat::Threat;

impl Threat {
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
