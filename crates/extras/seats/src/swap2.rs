//! The opening swap2, which takes away the advantage of moving first at five in a row.
//!
//! The *opener* puts down three stones: black, white, black. The rival takes a colour, or
//! puts down two more stones and leaves that choice to the opener. Black is whoever the
//! board says started, so to change colours is to play the same stones from the other seat.

use std::fmt;
use std::rc::Rc;

use board::Rules;
use game::{Match, Step};
use square::{Mark, Place};
use variants::RulesExt;

/// How far the opening of a match's round has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap2 {
    /// Who puts down the first stones of this round.
    pub opener: Mark,
    /// How many stones go down before a colour is chosen.
    pub stones: Stones,
    /// Whether one has been.
    pub is_chosen: bool,
}

/// How many stones an opening has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stones {
    /// The opener's.
    Three = 3,
    /// Those, and two of the rival's.
    Five = 5,
}

/// What a seat has to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Put down so many more stones.
    Place(usize),
    /// Take a colour. After three stones it may put down two more instead.
    Choose(Stones),
}

/// What a seat does about its [`Task`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    /// It puts down these, which may be fewer than are due.
    Place(Vec<Place>),
    /// It takes this colour.
    Take(Colour),
    /// It will put down two more stones.
    Two,
    /// It is a program, and loses the round for this cause.
    Forfeit(String),
}

/// The colour of some stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// That of the first.
    Black,
    /// That of the second.
    White,
}

/// The rules are not of five in a row for two, or the board is too small for an opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "swap2 is for two players at gomoku, exact five or renju, with room for more than five stones"
)]
pub struct NotForSwap2;

/// What a match holds: the opening, and the number of the round that it is of.
#[derive(Clone, Copy)]
struct Attached(Swap2, u32);

impl Swap2 {
    /// The start of an opening by `opener`.
    pub fn by(opener: Mark) -> Swap2 {
        Swap2 {
            opener,
            stones: Stones::Three,
            is_chosen: false,
        }
    }

    /// Refuses `rules` that have no use for it.
    pub fn check(rules: Rules) -> Result<(), NotForSwap2> {
        let fits = rules.is_five_in_a_row() && rules.size().area() > Stones::Five as usize;
        fits.then_some(()).ok_or(NotForSwap2)
    }

    /// That of `current`, if its rounds open so. A new round begins it afresh, with the other
    /// seat, and a stone of the opening that is taken back takes any later choice with it.
    pub fn of(current: &Match) -> Option<Swap2> {
        let Attached(kept, round) = *current.attachment.as_ref()?.downcast_ref()?;
        let (board, passes) = (current.board(), current.round_number().abs_diff(round));
        let made = board.moves().len();
        let mut now = Swap2::by(current.rules().mark_after(kept.opener, passes as usize % 2));
        if passes == 0 && made >= Stones::Three as usize {
            now.stones = kept.stones;
            now.is_chosen = kept.is_chosen && made >= kept.stones as usize;
        }
        // A round that was set up, or given more moves than this, is past its opening.
        now.is_chosen |= made > now.stones as usize || !board.set_up_marks().is_empty();
        Some(now)
    }

    /// Makes it that of `current`. Until a colour is chosen, the opener's marks stand for Black's.
    pub fn attach(self, current: &mut Match) {
        current.attachment = Some(Rc::new(Attached(self, current.round_number())));
        if Swap2::due(current).is_some() {
            give_black_to(self.opener, current);
        }
    }

    /// Whose part of the opening is next, and what that is; `None` once there is none.
    pub fn due(current: &Match) -> Option<(Mark, Task)> {
        let now = Swap2::of(current).filter(|it| !it.is_chosen && !current.round().is_over())?;
        let rival = current.rules().mark_after(now.opener, 1);
        let (placer, chooser) = match now.stones {
            Stones::Three => (now.opener, rival),
            Stones::Five => (rival, now.opener),
        };
        Some(match now.stones as usize - current.board().moves().len() {
            0 => (chooser, Task::Choose(now.stones)),
            count => (placer, Task::Place(count)),
        })
    }

    /// Carries out the `decision` of the seat that is due. Its stones must be legal.
    pub fn apply(decision: &Decision, current: &mut Match) {
        let (Some(mut now), Some((seat, _))) = (Swap2::of(current), Swap2::due(current)) else {
            return;
        };
        now.attach(current);
        match decision {
            Decision::Place(stones) => stones
                .iter()
                .for_each(|&it| _ = current.apply(Step::Move(it))),
            Decision::Forfeit(cause) => {
                // Only the seat to move can end a round.
                let passes = current.board().moves().len();
                give_black_to(current.rules().mark_after(seat, passes), current);
                _ = current.apply(Step::Forfeit(cause.clone()));
            }
            Decision::Two => now.stones = Stones::Five,
            Decision::Take(colour) => {
                let passes = usize::from(*colour == Colour::White);
                give_black_to(current.rules().mark_after(seat, passes), current);
                now.is_chosen = true;
            }
        }
        now.attach(current);
    }
}

fn give_black_to(seat: Mark, current: &mut Match) {
    if current.board().starter() != seat {
        let stones = current.board().moves().to_vec();
        *current = current.clone().started_by(seat);
        stones
            .into_iter()
            .for_each(|it| _ = current.apply(Step::Move(it)));
    }
}

impl Colour {
    /// That of the stone which comes after so many others.
    pub fn after(stones: usize) -> Colour {
        [Colour::Black, Colour::White][stones % 2]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Colour::Black => "black",
            Colour::White => "white",
        })
    }
}
