//! What the four shapes that cross at an empty square add up to.
//!
//! A rating is the sum of a weight for each shape and one for the threat that they make
//! together. Each weight has the four parts of a [`Rating`]. The two for scores are fitted by
//! `tuner rate`, and the two for ordering moves are estimates.

use std::sync::LazyLock;

use super::shape::Shape;
use super::shape::Star;
use super::threat::Threat;

/// What having the move is worth.
pub(super) const TEMPO: i32 = 57;

impl Threat {
    /// What the crossing adds to its shapes.
    fn weights(self) -> [i16; 4] {
        match self {
            Threat::Nothing | Threat::Three | Threat::Four => [0; 4],
            Threat::Crossing => [13, 11, 20, 12],
            Threat::ThreeAndTwo => [57, 17, 30, 20],
            Threat::ThreeAndClosedThree => [40, 16, 30, 20],
            Threat::DoubleThree => [148, 8, 150, 80],
            Threat::FourAndTwo => [49, 36, 30, 20],
            Threat::FourAndClosedThree => [26, 41, 40, 30],
            Threat::FourAndThree => [-2, 101, 250, 120],
            Threat::Fork => [0, 0, 1000, 200],
            Threat::Win => [0, 0, 4000, 2000],
        }
    }
}

impl Shape {
    /// What the shape is worth alone.
    fn weights(self) -> [i16; 4] {
        match self {
            Shape::Nothing | Shape::Five => [0; 4],
            Shape::One => [0, 0, 2, 1],
            Shape::OpenOne => [0, 0, 4, 2],
            Shape::Two => [1, 2, 10, 6],
            Shape::OpenTwo => [4, 3, 25, 15],
            Shape::WideTwo => [9, 5, 35, 22],
            Shape::Three => [9, 10, 30, 20],
            Shape::OpenThree => [36, 28, 65, 40],
            Shape::WideThree => [44, 29, 90, 60],
            Shape::Four => [55, 45, 50, 40],
            Shape::OpenFour => [0, 0, 100, 80],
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
        let add = |sum: [i16; 4], more: [i16; 4]| [0, 1, 2, 3].map(|it| sum[it] + more[it]);
        let weights = shapes.map(Shape::weights).into_iter();
        let [on_turn, waiting, to_play, to_block] = weights.fold(threat.weights(), add);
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
pub(super) struct Ratings {
    ratings: ByStar<Rating>,
    /// The same threats again, packed close for a search that needs no more.
    threats: ByStar<Threat>,
}

impl Ratings {
    pub(super) fn all() -> &'static Ratings {
        static ALL: LazyLock<Ratings> = LazyLock::new(Ratings::tabulate);
        &ALL
    }

    fn tabulate() -> Ratings {
        let mut stars = vec![Star::default()];
        for axis in 0..4 {
            let variants = |star: &Star| Shape::ALL.map(|shape| star.with(axis, shape));
            stars = stars.iter().flat_map(variants).collect();
        }
        let (mut ratings, mut threats) = (by_star(), by_star());
        for star in stars {
            let rating = Rating::of([0, 1, 2, 3].map(|axis| star.shape(axis)));
            (ratings[star.index()], threats[star.index()]) = (rating, rating.threat);
        }
        Ratings { ratings, threats }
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
