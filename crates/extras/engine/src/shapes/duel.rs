//! What can be told about a game for two without making a move: who has won
//! already, which moves are left, and who seems to stand better.
//!
//! Proofs rest on this file. Where it narrows the choice to [`Choice::Block`]
//! or [`Choice::Defend`], every move that it leaves out loses by force.

use super::position::Position;
use super::prospects::Prospects;
use super::score::Evaluation;
use super::shape::Shape;
use super::threat::Threat;
use crate::base::Cell;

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
    pub(crate) fn mover(&self) -> &Prospects {
        self.prospects(0)
    }

    pub(crate) fn rival(&self) -> &Prospects {
        self.prospects(1)
    }

    /// The result, where the threats on the board already decide it.
    pub(crate) fn static_result(&self) -> Option<Evaluation> {
        let (mover, rival) = (self.mover(), self.rival());
        let win_after = |moves| Evaluation::win(self.ply() + moves);
        if mover.has(Threat::Win) {
            Some(win_after(1))
        } else if rival.has(Threat::Win) {
            (rival.count(Threat::Win) > 1).then(|| -win_after(2))
        } else if mover.has(Threat::Fork) {
            Some(win_after(3))
        } else if mover.count(Threat::DoubleThree) > 0 && !rival.has(Threat::Four) {
            Some(win_after(5))
        } else {
            (self.free_count() == 0).then_some(Evaluation::EVEN)
        }
    }

    /// By how many points the side to move seems to be ahead.
    pub(crate) fn lead(&self) -> i32 {
        self.mover().tempo() + self.mover().totals().on_turn - self.rival().totals().waiting
    }

    pub(crate) fn choice(&self) -> Choice {
        if !self.rival().has(Threat::Fork) {
            return Choice::Free;
        }
        let winning = self.rival().fours(Threat::Win).next();
        winning.map_or(Choice::Defend, Choice::Block)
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
        match self.choice() {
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
        }
    }

    /// The squares that spoil every fork of the rival. A fork is spoiled on
    /// its own square, or on a square that it would win on.
    pub(crate) fn fork_stoppers(&self) -> Vec<Cell> {
        let spoilers = |fork| self.winning_after(fork, 1).chain([fork]);
        let mut forks = self.rival().fours(Threat::Fork);
        let mut stoppers: Vec<Cell> = forks.next().into_iter().flat_map(spoilers).collect();
        for fork in forks {
            stoppers.retain(|&stopper| spoilers(fork).any(|cell| cell == stopper));
        }
        stoppers
    }

    /// The squares that the seat `turns` from now would newly win on, if it
    /// had a mark on `cell`.
    pub(crate) fn winning_after(&self, cell: Cell, turns: usize) -> impl Iterator<Item = Cell> {
        let own = Some((self.turn() + turns) % 2);
        let is_own = move |cell: &Cell| self.board().owner(*cell) == own;
        let axes = self.board().axes().iter().enumerate();
        let with_four =
            axes.filter(move |&(index, _)| self.prospects(turns).shape(cell, index) >= Shape::Four);
        with_four.flat_map(move |(_, axis)| {
            // The run through `cell`, a gap at either end, and the run beyond it.
            let stretch = axis.around(cell);
            let before = stretch.before().take_while(is_own).count();
            let after = stretch.after().take_while(is_own).count();
            let wins_on = |side: &mut dyn Iterator<Item = Cell>| {
                let gap = side.next().filter(|&gap| self.board().is_free(gap))?;
                let joined = before + 1 + after + 1 + side.take_while(is_own).count();
                (joined >= axis.line_length()).then_some(gap)
            };
            let first = wins_on(&mut stretch.before().skip(before));
            first
                .into_iter()
                .chain(wins_on(&mut stretch.after().skip(after)))
        })
    }
}
