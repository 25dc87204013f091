//! What every search stands on. Nothing here searches.
//!
//! | files | what they hold |
//! |---|---|
//! | `value`, `estimate`, `reason`, `advice` | What an answer is made of |
//! | `limits`, `stop`, `limit`, `dice` | What a search may spend, how far it looks, and its chance |
//! | `search`, `root`, `survey`, `finding` | What a search is asked, about what, and its answer |
//! | `terms`, `overline`, `cell`, `marks` | Rules, squares and marks, as searches read them |
//! | `table`, `zobrist` | Remembering positions |
//! | `score`, `searched` | What alpha-beta counts in, and remembers |
//! | `threads` | Running a search on several, and all that they share |
//! | `ultimate` | The rules of Ultimate, on bits |
//! | `vectors` | The loops that need vector instructions |
//! | `sort` | Putting moves in order |

mod advice;
mod cell;
mod dice;
mod estimate;
mod finding;
mod limit;
mod limits;
mod marks;
mod overline;
mod reason;
mod root;
mod score;
mod search;
mod searched;
pub(crate) mod sort;
mod stop;
mod survey;
pub(crate) mod table;
mod terms;
mod threads;
pub(crate) mod ultimate;
mod value;
pub(crate) mod vectors;
pub(crate) mod zobrist;

pub use self::advice::Advice;
pub(crate) use self::cell::Cell;
pub use self::dice::Dice;
pub(crate) use self::dice::any_dice;
pub use self::estimate::Estimate;
pub(crate) use self::finding::Finding;
pub(crate) use self::limit::{Limit, Moves};
pub use self::limits::{Limits, Resources};
pub(crate) use self::limits::{Meter, Share, Spent};
pub(crate) use self::marks::{Seat, is_over, legal_moves, marks_by_age, vanishing_within};
pub(crate) use self::overline::Overline;
pub use self::reason::Reason;
pub(crate) use self::reason::threats_after;
pub(crate) use self::root::{Root, pay_for};
pub use self::score::Score;
pub(crate) use self::score::Window;
pub(crate) use self::search::Search;
pub(crate) use self::searched::{Bound, Searched};
pub use self::stop::Stop;
pub use self::survey::Survey;
pub(crate) use self::table::Table;
pub(crate) use self::terms::Terms;
pub(crate) use self::threads::{Link, Memory, WORTH_SHARING, Workers};
pub use self::value::Value;
