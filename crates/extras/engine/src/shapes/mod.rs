//! What searches share about lines. A [`Position`] keeps, for every empty square,
//! what a mark there would make. From the bottom up:
//!
//! | files | what they know |
//! |---|---|
//! | `geometry`, `flat_board` | Which squares lie in line, and who has each |
//! | `shape`, `pattern`, `threat`, `foul` | What a mark would make, and whether renju forbids that |
//! | `rating` | What that is worth |
//! | `shortlist`, `chart`, `prospects`, `position` | The same for a whole board, as moves come and go |
//! | `duel`, `vcf` | With two seats: forced moves, and wins by fours |

mod chart;
mod duel;
mod flat_board;
mod foul;
mod geometry;
mod pattern;
mod position;
mod prospects;
mod rating;
pub(crate) mod shape;
mod shortlist;
pub(crate) mod threat;
mod vcf;

pub(crate) use self::chart::{Change, Neighbour};
pub(crate) use self::duel::{Choice, Duel};
pub(crate) use self::flat_board::FlatBoard;
pub(crate) use self::geometry::{Axis, AxisId};
pub(crate) use self::pattern::{Flank, Goal, Pattern};
pub(crate) use self::position::Position;
pub(crate) use self::prospects::Prospects;
pub(crate) use self::shape::Shape;
pub(crate) use self::threat::Threat;
pub(crate) use self::vcf::Fours;
