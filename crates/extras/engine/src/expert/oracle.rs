//! Exact answers about wins within a number of the winner's own moves.

use board::{Board, Direction, View, WinRule};
use square::Place;
use variants::Known;

use crate::base::{Meter, Spent, Survey, Terms, marks_by_age, pay_for, sort};
use crate::searches::general::Backend;
use crate::searches::standard::threats::ThreatProver;

/// Short wins need only a small table.
pub(crate) const MEMORY: usize = 32 << 20;

/// With more squares than this, the general search cannot try each as a first move.
const MAX_TRIED: usize = 64 * 64;

/// Answers for unfinished boards of one set of rules. `choice.rs` says which is for which.
pub(crate) enum Oracle {
    Threats(Box<ThreatProver>),
    General(Backend),
}

impl Oracle {
    /// Enough positions to find most wins `within` so many moves. Showing that
    /// there is none takes far more.
    pub(crate) fn nodes_for_a_quick_look(&self, within: usize) -> u64 {
        match self {
            Oracle::Threats(_) => 60 << within,
            Oracle::General(_) => 20_000,
        }
    }

    /// The moves by which the side to move wins `within` so many moves. It may
    /// stop once it has found `enough`.
    pub(crate) fn winning_moves(
        &mut self,
        board: &Board,
        within: usize,
        enough: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Place>, Spent> {
        if within == 0 || board.outcome().is_some() {
            return Ok(Vec::new());
        }
        pay_for(board, meter)?;
        match self {
            Oracle::Threats(prover) => prover.winning_moves(board, within as u8, enough, meter),
            Oracle::General(backend) => {
                let moves =
                    telling_moves(board, within).unwrap_or_else(|| crate::base::legal_moves(board));
                backend.winning_moves(board, &moves, within, enough, meter)
            }
        }
    }

    pub(crate) fn wins(
        &mut self,
        board: &Board,
        within: usize,
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        Ok(!self.winning_moves(board, within, 1, meter)?.is_empty())
    }

    /// The first move of the quickest win, if there is one `within` so many moves.
    pub(crate) fn quickest_win(
        &mut self,
        board: &Board,
        within: usize,
        meter: &mut Meter,
    ) -> Result<Option<Place>, Spent> {
        for moves in 1..=within {
            if let Some(&place) = self.winning_moves(board, moves, 1, meter)?.first() {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// A move of the side to move after which the other cannot win `within` so
    /// many moves. Of several, it is the one that looks most natural.
    fn escape(
        &mut self,
        board: &Board,
        within: usize,
        meter: &mut Meter,
    ) -> Result<Option<Place>, Spent> {
        let survey = Survey::of(board);
        // Any move but a win or a block loses at once.
        let moves = match survey.urgent_places() {
            Some(urgent) => urgent,
            None => {
                telling_moves(board, within).unwrap_or_else(|| survey.most_promising(usize::MAX))
            }
        };
        let mut board = board.clone();
        for place in moves {
            if board.play(place).is_ok() {
                // Under the majority rule of Ultimate, a move can end in its maker's loss.
                let has_lost = within > 0 && board.winner() == Some(board.turn());
                if !has_lost && !self.wins(&board, within, meter)? {
                    return Ok(Some(place));
                }
                board.take_back();
            }
        }
        Ok(None)
    }

    /// Like [`Oracle::escape`], but quick where there is none. On a big board
    /// that saves a proof for each of thousands of moves.
    pub(crate) fn refutation(
        &mut self,
        board: &Board,
        within: usize,
        meter: &mut Meter,
    ) -> Result<Option<Place>, Spent> {
        if let Oracle::Threats(prover) = self
            && prover.loses_within(board, within as u8, meter)?
        {
            return Ok(None);
        }
        self.escape(board, within, meter)
    }

    /// The move that holds out longest, for a side that must lose `within` so
    /// many moves of the other.
    pub(crate) fn longest_defence(
        &mut self,
        board: &Board,
        within: usize,
        meter: &mut Meter,
    ) -> Result<Option<Place>, Spent> {
        for survived in (0..within).rev() {
            if let Some(place) = self.escape(board, survived, meter)? {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }
}

/// On a big board under vanishing: the moves in line with a mark, and two others.
///
/// Those two stand for all the rest. Nobody can fill an empty line `within` fewer
/// moves than it has squares, so moves that lie only on such lines are all alike.
fn telling_moves(board: &Board, within: usize) -> Option<Vec<Place>> {
    let Terms {
        variant: Known::Vanishing,
        win: WinRule::InARow(length),
        seats: 2,
        size,
    } = Terms::of(board.rules())?
    else {
        return None;
    };
    if size.area() <= MAX_TRIED || within >= length {
        return None;
    }
    let mut near = Vec::new();
    for (place, _) in marks_by_age(board) {
        for view in Direction::ALL.map(|direction| View::new(size, direction)) {
            near.extend(view.column_around(place, length - 1).places());
        }
    }
    sort::places(&mut near);
    let far = size.places().filter(|it| near.binary_search(it).is_err());
    let moves = near.iter().copied().chain(far.take(2));
    Some(moves.filter(|&it| board.mark_at(it).is_none()).collect())
}
