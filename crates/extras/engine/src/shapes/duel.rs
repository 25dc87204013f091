//! What can be told about a game for two without making a move: who has won
//! already, which moves are left, and who seems to stand better.
//!
//! Proofs rest on this file. Where it narrows the choice to [`Choice::Block`]
//! or [`Choice::Defend`], every move that it leaves out loses by force.
//! Under renju that takes in the moves that are forbidden to Black.

use super::position::Position;
use super::prospects::Prospects;
use super::rating::TEMPO;
use super::shape::Shape;
use super::threat::Threat;
use crate::base::{Cell, Overline, Score};

/// A position with two seats.
pub(crate) type Duel = Position<2>;

/// How free the side to move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// The rival would win on this square.
    Block(Cell),
    /// The rival would fork: stop that, or make a four.
    Defend,
    /// Nothing is pressing.
    Free,
}

impl Duel {
    pub(crate) fn mover(&self) -> Prospects<'_> {
        self.prospects(0)
    }

    pub(crate) fn rival(&self) -> Prospects<'_> {
        self.prospects(1)
    }

    /// The result, where the threats on the board already decide it.
    pub(crate) fn static_result(&self) -> Option<Score> {
        let (mover, rival) = (self.mover(), self.rival());
        if mover.has(Threat::Win) {
            Some(Score::win(1))
        } else if rival.has(Threat::Win) {
            self.cannot_block().then(|| -Score::win(2))
        } else if self.own_fork().is_some() {
            Some(Score::win(3))
        } else if self.wins_by_double_three() {
            Some(Score::win(5))
        } else {
            (self.free_count() == 0).then_some(Score::EVEN)
        }
    }

    /// Whether the rival has a square to win on that the mover cannot take in time.
    #[inline]
    pub(crate) fn cannot_block(&self) -> bool {
        match self.rival().count(Threat::Win) {
            0 => false,
            1 => {
                let mut winning = self.rival().fours(Threat::Win);
                self.is_restricted(0) && winning.any(|cell| self.is_forbidden(cell, 0))
            }
            _ => true,
        }
    }

    /// Whether the game is drawn: the mover has no allowed square, and the rival no line.
    pub(crate) fn is_drawn(&self) -> bool {
        let is_on_a_line = |cell| self.rival().lines_making(cell, Shape::One) > 0;
        !self.has_allowed_move() && !self.board().free_cells().any(is_on_a_line)
    }

    /// A fork that the mover may make.
    #[inline]
    pub(crate) fn own_fork(&self) -> Option<Cell> {
        let mut forks = self
            .mover()
            .has(Threat::Fork)
            .then(|| self.mover().fours(Threat::Fork))?;
        forks.find(|&cell| !self.is_forbidden(cell, 0))
    }

    /// The forks of the rival that only a mark in their lines can stop.
    pub(crate) fn rivals_forks(&self) -> impl Iterator<Item = Cell> {
        let forks = self.rival().fours(Threat::Fork);
        forks.filter(|&cell| self.is_surely_allowed(cell, 1))
    }

    /// Whether the mover may make a double three, which the rival has no four to answer.
    #[inline]
    pub(crate) fn wins_by_double_three(&self) -> bool {
        self.mover().count(Threat::DoubleThree) > 0
            && !self.rival().has(Threat::Four)
            && !self.is_restricted(0)
    }

    /// By how many points the side to move seems to be ahead.
    pub(crate) fn lead(&self) -> i32 {
        TEMPO + self.mover().totals().on_turn - self.rival().totals().waiting
    }

    pub(crate) fn choice(&self) -> Choice {
        if !self.rival().has(Threat::Fork) {
            return Choice::Free;
        }
        match self.rival().fours(Threat::Win).next() {
            Some(winning) => Choice::Block(winning),
            None if self.is_restricted(1) && self.rivals_forks().next().is_none() => Choice::Free,
            None => Choice::Defend,
        }
    }

    /// Whether a move on `cell` leaves the rival nothing to answer. A three that
    /// is not open may cross another, and threaten a fork there.
    pub(crate) fn is_quiet(&self, cell: Cell) -> bool {
        let mover = self.mover();
        let has_no_three = || mover.lines_making(cell, Shape::Three) == 0;
        mover.threat(cell) < Threat::Three && (!mover.has(Threat::Four) || has_no_three())
    }

    /// How promising a move looks, for move ordering.
    #[inline]
    pub(crate) fn ordering_score(&self, cell: Cell) -> i16 {
        self.mover().rating(cell).to_play + self.rival().rating(cell).to_block
    }

    /// The moves worth trying, in no order.
    pub(crate) fn moves(&self) -> Vec<Cell> {
        let mut moves = match self.choice() {
            Choice::Block(cell) => vec![cell],
            Choice::Defend => {
                let mut moves = self.fork_stoppers();
                moves.retain(|&cell| self.mover().threat(cell) < Threat::Four);
                moves.extend(self.mover().fours(Threat::Four));
                moves
            }
            Choice::Free => {
                let mut moves = Vec::with_capacity(128);
                moves.extend(self.candidates());
                moves
            }
        };
        if self.is_restricted(0) {
            moves.retain(|&cell| !self.is_forbidden(cell, 0));
        }
        moves
    }

    /// A move for when there are no [`Duel::moves`], and all is lost. Stopping one fork of
    /// several leaves room for a mistake. It is forbidden only if every move is.
    pub(crate) fn last_stand(&self) -> Option<Cell> {
        let allowed = |cell: &Cell| !self.is_forbidden(*cell, 0);
        let stopper = self.rival().fours(Threat::Fork).find(allowed);
        let best = || {
            self.allowed_cells()
                .max_by_key(|&it| self.ordering_score(it))
        };
        stopper
            .or_else(best)
            .or_else(|| self.board().free_cells().next())
    }

    /// The squares that spoil every fork of the rival. A fork is spoiled on
    /// its own square, or on a square that it would win on.
    pub(crate) fn fork_stoppers(&self) -> Vec<Cell> {
        let spoilers = |fork| self.winning_after(fork, 1).chain([fork]);
        let mut forks = self.rivals_forks();
        let mut stoppers: Vec<Cell> = forks.next().into_iter().flat_map(spoilers).collect();
        for fork in forks {
            stoppers.retain(|&stopper| spoilers(fork).any(|cell| cell == stopper));
        }
        stoppers
    }

    /// The squares that the seat `turns` from now would newly win on, if it
    /// had a mark on `cell`.
    pub(crate) fn winning_after(&self, cell: Cell, turns: usize) -> impl Iterator<Item = Cell> {
        let seat = (self.turn() + turns) % 2;
        let own = Some(seat);
        let is_own = move |cell: &Cell| self.board().owner(*cell) == own;
        let axes = self.board().axes().iter().enumerate();
        let with_four =
            axes.filter(move |&(index, _)| self.prospects(turns).shape(cell, index) >= Shape::Four);
        with_four.flat_map(move |(index, axis)| {
            // The run through `cell`, a gap at either end, and the run beyond it.
            let stretch = axis.around(cell);
            let before = stretch.before().take_while(is_own).count();
            let after = stretch.after().take_while(is_own).count();
            let wins_on = |side: &mut dyn Iterator<Item = Cell>| {
                let gap = side.next().filter(|&gap| self.board().is_free(gap))?;
                let joined = before + 1 + after + 1 + side.take_while(is_own).count();
                let goal = self.goal(seat, index);
                let is_too_long = joined > goal.length && goal.overline == Overline::DoesNotWin;
                (joined >= goal.length && !is_too_long).then_some(gap)
            };
            let first = wins_on(&mut stretch.before().skip(before));
            first
                .into_iter()
                .chain(wins_on(&mut stretch.after().skip(after)))
        })
    }
}
