//! The learned evaluation: a network with one hidden layer, which is a sum of one row
//! for each part of the position, and is kept up to date as the parts change (NNUE).

pub(crate) mod features;
mod rows;
pub(crate) mod weights;

use std::ops::ControlFlow;

use self::features::{Feature, Held, Part, marks};
use self::rows::{RowId, Rows};
use self::weights::{Network, Row, WIDTH};
use crate::base::ultimate::{Move, Position, SPOTS, Spot, Spots};
use crate::base::vectors::{self, DOT_UNIT, Vector};
use crate::base::{Score, Value};

/// So many points of a score multiply the odds by e.
pub const UNIT: i32 = 256;

/// A legal move, and how good it looks for whoever makes it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rated {
    pub(super) made: Move,
    pub(super) score: Score,
    /// Whether the game ends with it or with the reply, so that the score is no guess.
    pub(super) is_exact: bool,
}

impl Rated {
    /// A move that leaves the rival with the true score `next`.
    fn exact(made: Move, next: Score) -> Rated {
        Rated {
            made,
            score: next.for_last_mover(),
            is_exact: true,
        }
    }

    /// A move after which the hidden layer is the sum of `terms`.
    #[inline(always)]
    fn guessed(made: Move, terms: [&Row; 3], output: &Row) -> Rated {
        let next = vectors::clipped_square_dot(terms, output) * UNIT / DOT_UNIT;
        Rated {
            made,
            score: Score::estimate(-next),
            is_exact: false,
        }
    }
}

/// Rates moves. What it remembers saves time, and never changes an answer.
pub(super) struct Judge<'network> {
    rows: Rows<'network>,
    /// One for each seat, which sees the position in its own way.
    sums: [Sum; 2],
}

/// The sum of the rows of the parts that a move leaves alone. A search goes from one
/// position to a like one, so the last sum is mended and not made again.
#[derive(Clone)]
struct Sum {
    total: Row,
    /// For each small board, the marks that are counted, if any are, and their row.
    small: [(Option<Held>, RowId); SPOTS],
    big: RowId,
}

impl Sum {
    const EMPTY: Sum = Sum {
        total: Vector([0; WIDTH]),
        small: [(None, RowId::NOTHING); SPOTS],
        big: RowId::NOTHING,
    };

    /// Counts all of `position` but the small board `played`, as the mover's rival sees it.
    fn count_all_but(&mut self, played: Spot, position: &Position, rows: &mut Rows) {
        let (viewer, counted) = (position.rival(), position.open() & !Spots::only(played));
        let wanted = |board| counted.has(board).then(|| marks(position, board, viewer));
        let mut stale = Spots::NONE;
        for (index, (held, _)) in self.small.iter().enumerate() {
            let board = Spot::new(index);
            stale = stale
                | if *held == wanted(board) {
                    Spots::NONE
                } else {
                    Spots::only(board)
                };
        }
        for board in stale {
            let held = wanted(board);
            let new = held.map_or(RowId::NOTHING, |it| rows.of_part(Part::Small(board, it)));
            let (_, old) = std::mem::replace(&mut self.small[board.index()], (held, new));
            vectors::replace(&mut self.total, &rows[old], &rows[new]);
        }
        let big = rows.of_part(Part::big(position, viewer));
        if big != self.big {
            vectors::replace(&mut self.total, &rows[self.big], &rows[big]);
            self.big = big;
        }
    }

    /// Rates a move that closes its small board, and so changes the big one.
    fn rate_closing(&self, position: &Position, made: Move, rows: &mut Rows) -> Rated {
        let next = position.after(made);
        if let Some(score) = at_a_glance(&next) {
            return Rated::exact(made, score);
        }
        let (big, mut total) = (rows.of_part(Part::big(&next, next.mover())), self.total);
        vectors::replace(&mut total, &rows[self.big], &rows[big]);
        let (choice, output) = (
            rows.of_part(Part::choice(&next)),
            rows.of_part(Part::Output(Feature::output(&next))),
        );
        Rated::guessed(
            made,
            [&total, &rows[RowId::NOTHING], &rows[choice]],
            &rows[output],
        )
    }

    /// Rates a move that leaves its small board open. Most do, so the next position is
    /// not made. `deadly` are the small boards where the rival now has a line in one.
    #[inline(always)]
    fn rate_quiet(&self, position: &Position, made: Move, deadly: Spots, rows: &mut Rows) -> Rated {
        let (Move { board, square }, viewer) = (made, position.rival());
        let sent_to = Some(square).filter(|&it| position.open().has(it));
        if !deadly.is_empty() && position.after(made).has_line_in_one() {
            return Rated::exact(made, Score::win(1));
        }
        let [own, rivals] = marks(position, board, viewer);
        let held = [own, rivals | Spots::only(square)];
        let choice = match sent_to {
            Some(_) if square == board => rows.of_part(Part::SentTo(board, held)),
            Some(_) => rows.of_part(Part::SentTo(square, marks(position, square, viewer))),
            None => rows.of_part(Part::FreeChoice),
        };
        let changed = rows.of_part(Part::Small(board, held));
        let output = rows.of_part(Part::Output(Feature::output_if_sent(position, sent_to)));
        Rated::guessed(
            made,
            [&self.total, &rows[changed], &rows[choice]],
            &rows[output],
        )
    }
}

impl<'network> Judge<'network> {
    pub(super) fn new(network: &'network Network, bytes: usize) -> Judge<'network> {
        Judge {
            rows: Rows::new(network, bytes),
            sums: [Sum::EMPTY; 2],
        }
    }

    /// Adds the moves of the unfinished `position` to `rated`. It stops at one whose
    /// score is `enough`, and then says so.
    pub(super) fn rate_moves(
        &mut self,
        position: &Position,
        enough: Score,
        rated: &mut Vec<Rated>,
    ) -> ControlFlow<Rated> {
        if self.rows.is_nearly_full() {
            self.rows.forget();
            self.sums = [Sum::EMPTY; 2];
        }
        let (rows, sum) = (&mut self.rows, &mut self.sums[position.rival()]);
        let mut found = |it: Rated| {
            rated.push(it);
            if it.score >= enough {
                ControlFlow::Break(it)
            } else {
                ControlFlow::Continue(())
            }
        };
        for board in position.playable() {
            sum.count_all_but(board, position, rows);
            let closing = position.closing(board);
            for square in closing {
                found(sum.rate_closing(position, Move { board, square }, rows))?;
            }
            let deadly = position.deciding(position.rival());
            for square in position.free(board) & !closing {
                found(sum.rate_quiet(position, Move { board, square }, deadly, rows))?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// The true score, if the game is over or the mover has a line in one.
#[inline]
pub(super) fn at_a_glance(position: &Position) -> Option<Score> {
    match position.value() {
        Some(Value::Win) => Some(Score::win(0)),
        Some(Value::Draw) => Some(Score::EVEN),
        Some(Value::Loss) => Some(-Score::win(0)),
        None => position.has_line_in_one().then_some(Score::win(1)),
    }
}
