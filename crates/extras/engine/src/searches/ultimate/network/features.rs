//! What the network is shown of a position.
//!
//! It is not shown marks. What matters about a small board is which squares are
//! free, since those are where it can send the rival, and what each would do for each
//! side. The big board is shown in the same way, with small boards for squares.
//!
//! A position falls into [`Part`]s, of which a move changes few.

use std::sync::LazyLock;

use crate::base::Seat;
use crate::base::ultimate::{LINES, Position, SPOTS, SQUARES, Spot, Spots};

/// The ways to turn or mirror a square.
pub const SYMMETRIES: usize = 8;

/// A free spot is on no line that a side can still make, or at best on one where
/// that side has no marks, one, or two.
const PROMISES: usize = 4;
/// A small board is as good as its best square, or better if two squares win it.
const STRENGTHS: usize = PROMISES + 1;
/// The output has other weights as more small boards close.
const PHASE_BY_CLOSED: [usize; SPOTS + 1] = [0, 1, 1, 2, 2, 3, 3, 3, 3, 3];
const PHASES: usize = 4;

// The kinds of feature, by what they belong to. Each constant is the first of a run.
// A small board has each of its kinds twice: once more for when the mover is sent to it.
const SQUARE_KINDS: usize = 2 * PROMISES * PROMISES;

const STRENGTH: usize = 0;
const BIG_PROMISE: usize = STRENGTH + 2 * STRENGTHS * STRENGTHS;
const CLOSED: usize = BIG_PROMISE + PROMISES * PROMISES;
const SENT_OUTPUT: usize = CLOSED + 3;
const BOARD_KINDS: usize = SENT_OUTPUT + 2 * PHASES;

const RULE: usize = 0;
const FREE_CHOICE: usize = RULE + 2;
const FREE_OUTPUT: usize = FREE_CHOICE + 1;
const GAME_KINDS: usize = FREE_OUTPUT + 2 * PHASES;

const FIRST_OF_BOARDS: usize = SQUARE_KINDS * SQUARES;
const FIRST_OF_GAME: usize = FIRST_OF_BOARDS + BOARD_KINDS * SPOTS;

static IMAGES: LazyLock<Vec<[Feature; SYMMETRIES]>> = LazyLock::new(|| {
    let images = |feature: Feature| std::array::from_fn(|symmetry| feature.turned(symmetry));
    Feature::all().map(images).collect()
});

/// A fact about a position, which has weights of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feature(u16);

impl Feature {
    /// How many there are.
    pub const COUNT: usize = FIRST_OF_GAME + GAME_KINDS;

    /// Every one, in the order of their indices.
    pub fn all() -> impl Iterator<Item = Feature> {
        (0..Feature::COUNT as u16).map(Feature)
    }

    /// Calls `found` with each input of an unfinished position, as its mover sees it.
    #[cfg(any(test, feature = "tuning"))]
    pub fn each_input(position: &Position, mut found: impl FnMut(Feature)) {
        let viewer = position.mover();
        for board in position.open() {
            Part::Small(board, marks(position, board, viewer)).features(&mut found);
        }
        Part::big(position, viewer).features(&mut found);
        Part::choice(position).features(&mut found);
    }

    /// The feature whose weights turn the hidden layer of `position` into its score.
    pub fn output(position: &Position) -> Feature {
        Feature::output_if_sent(position, position.sent_to())
    }

    #[inline]
    pub(super) fn output_if_sent(position: &Position, sent_to: Option<Spot>) -> Feature {
        let phase = PHASE_BY_CLOSED[(!position.open()).count()];
        let kind = usize::from(position.majority_wins()) * PHASES + phase;
        match sent_to {
            Some(board) => Feature::of_board(SENT_OUTPUT + kind, board),
            None => Feature::of_game(FREE_OUTPUT + kind),
        }
    }

    /// Whether [`Feature::output`] can give it.
    #[cfg(feature = "tuning")]
    pub fn is_output(self) -> bool {
        let sent = FIRST_OF_BOARDS + SENT_OUTPUT * SPOTS..FIRST_OF_GAME;
        sent.contains(&self.index()) || self.index() >= FIRST_OF_GAME + FREE_OUTPUT
    }

    /// A number below [`Feature::COUNT`].
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// What it becomes when the board is turned or mirrored in each way.
    #[inline]
    pub fn images(self) -> [Feature; SYMMETRIES] {
        IMAGES[self.index()]
    }

    fn of_square(kind: usize, board: Spot, square: Spot) -> Feature {
        Feature((kind * SQUARES + board.index() * SPOTS + square.index()) as u16)
    }

    fn of_board(kind: usize, board: Spot) -> Feature {
        Feature((FIRST_OF_BOARDS + kind * SPOTS + board.index()) as u16)
    }

    fn of_game(kind: usize) -> Feature {
        Feature((FIRST_OF_GAME + kind) as u16)
    }

    fn turned(self, symmetry: usize) -> Feature {
        let (index, turn) = (self.index(), |it| Spot::new(it % SPOTS).turned(symmetry));
        if index < FIRST_OF_BOARDS {
            Feature::of_square(index / SQUARES, turn(index / SPOTS), turn(index))
        } else if index < FIRST_OF_GAME {
            Feature::of_board((index - FIRST_OF_BOARDS) / SPOTS, turn(index))
        } else {
            self
        }
    }
}

/// The spots of a 3x3 that the viewer holds, and those that its rival does.
pub(super) type Held = [Spots; 2];

/// A piece of a position, whose features depend on nothing outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// An open small board.
    Small(Spot, Held),
    /// The small board that the mover is sent to, a second time.
    SentTo(Spot, Held),
    FreeChoice,
    /// No input, but the weights that the hidden layer is read with.
    Output(Feature),
    /// The big board, on which both sides hold a drawn small one.
    Big {
        held: Held,
        majority_wins: bool,
    },
}

impl Part {
    pub(super) fn big(position: &Position, viewer: Seat) -> Part {
        let held = |seat: Seat| !(position.open() | position.won(seat ^ 1));
        Part::Big {
            held: [held(viewer), held(viewer ^ 1)],
            majority_wins: position.majority_wins(),
        }
    }

    /// Where the mover may play, as the mover sees it.
    pub(super) fn choice(position: &Position) -> Part {
        match position.sent_to() {
            Some(board) => Part::SentTo(board, marks(position, board, position.mover())),
            None => Part::FreeChoice,
        }
    }

    pub(super) fn features(self, found: &mut impl FnMut(Feature)) {
        match self {
            Part::Small(board, held) | Part::SentTo(board, held) => {
                let role = usize::from(matches!(self, Part::SentTo(..)));
                let [own, rivals] = Promises::of_both(held);
                for square in !(held[0] | held[1]) {
                    let kind = (role * PROMISES + own.at(square)) * PROMISES + rivals.at(square);
                    found(Feature::of_square(kind, board, square));
                }
                let kind = (role * STRENGTHS + own.strength()) * STRENGTHS + rivals.strength();
                found(Feature::of_board(STRENGTH + kind, board));
            }
            Part::Output(feature) => found(feature),
            Part::FreeChoice => found(Feature::of_game(FREE_CHOICE)),
            Part::Big {
                held,
                majority_wins,
            } => {
                let [own, rivals] = Promises::of_both(held);
                for board in Spots::ALL {
                    let kind = match held.map(|side| side.has(board)) {
                        [false, false] => BIG_PROMISE + own.at(board) * PROMISES + rivals.at(board),
                        [true, false] => CLOSED,
                        [false, true] => CLOSED + 1,
                        [true, true] => CLOSED + 2,
                    };
                    found(Feature::of_board(kind, board));
                }
                found(Feature::of_game(RULE + usize::from(majority_wins)));
            }
        }
    }
}

pub(super) fn marks(position: &Position, board: Spot, viewer: Seat) -> Held {
    [
        position.marks(viewer, board),
        position.marks(viewer ^ 1, board),
    ]
}

/// The free spots on lines that one side can still make, where it has at least no
/// marks, one, and two.
struct Promises([Spots; PROMISES - 1]);

impl Promises {
    fn of_both([own, rivals]: Held) -> [Promises; 2] {
        [Promises::of(own, rivals), Promises::of(rivals, own)]
    }

    fn of(own: Spots, rivals: Spots) -> Promises {
        let (mut possible, mut begun) = (Spots::NONE, Spots::NONE);
        for &line in LINES.iter() {
            let line = if (line & rivals).is_empty() {
                line
            } else {
                Spots::NONE
            };
            possible = possible | line;
            begun = begun
                | if (line & own).is_empty() {
                    Spots::NONE
                } else {
                    line
                };
        }
        let winning = (own & !rivals).completing();
        Promises([possible, begun, winning].map(|spots| spots & !(own | rivals)))
    }

    fn at(&self, spot: Spot) -> usize {
        self.0.iter().filter(|spots| spots.has(spot)).count()
    }

    fn strength(&self) -> usize {
        let best = self.0.iter().filter(|spots| !spots.is_empty()).count();
        best + usize::from(self.0[PROMISES - 2].count() > 1)
    }
}
