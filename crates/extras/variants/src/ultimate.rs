//! Ultimate: nine small boards make one big one, and the square that you take in
//! its small board sends your rival to the small board in that position.
//!
//! ```text
//! . . . | . . . | * * *
//! . . . | . . . | * * *     X took the top right square of the centre board,
//! . . . | . . . | * * *     so O must play in the top right board.
//! ------+-------+------
//! . . . | . . X | . . .
//! ```
//!
//! Nothing is stored for it. Who holds a small board is read off the map, and where
//! the mover was sent is read off the last move, so an undo has nothing to forget.

use std::collections::BTreeSet;

use board::{Board, Outcome, Rules, Size, Variant, Win, WinRule};
use player::join_or;
use square::{Mark, Place};

use crate::small_board::{LINES, SIDE, has_line};
use crate::{RulesExt, SmallBoard, SmallBoardState};

const SENDING: &str = "The square that you take in a small board sends your rival to the small board in that position; there, type just the square. A won or full board is closed, and whoever is sent there may choose any open one.";
const MAJORITY: &str = "If all close with no line, whoever has more boards wins.";

/// Nine small boards make one big one, and a move says in which the rival must play.
///
/// With `MAJORITY_WINS`, if nobody gets a line of small boards, the seat with more wins.
/// Each value of it makes a type of its own.
pub struct Ultimate<const MAJORITY_WINS: bool>;

impl<const MAJORITY_WINS: bool> Variant for Ultimate<MAJORITY_WINS> {
    fn name(&self) -> &'static str {
        if MAJORITY_WINS {
            "ultimate-majority"
        } else {
            "ultimate"
        }
    }

    fn describe(&self, _rules: Rules) -> String {
        "Ultimate: win three small boards in a line.".to_owned()
    }

    fn details(&self) -> Vec<String> {
        let mut details = vec![SENDING.to_owned()];
        details.extend(MAJORITY_WINS.then(|| MAJORITY.to_owned()));
        details
    }

    fn describe_outcome(&self, board: &Board, names: &[String], line: &str) -> Option<String> {
        let Outcome::Won(win) = board.outcome()? else {
            return None;
        };
        let winner = &names[win.mark().seat()];
        if !win.places().is_empty() {
            return Some(format!(
                "{winner} wins with a line of boards, the last by {line}!"
            ));
        }
        let rival = board.rules().mark_after(win.mark(), 1);
        let [own, rivals] = [win.mark(), rival].map(|mark| board.small_boards_won_by(mark).len());
        Some(format!("{winner} wins on boards, {own} to {rivals}!"))
    }

    // The sending rule leaves nothing to choose.
    fn check_rules(&self, rules: Rules) -> Result<(), String> {
        if rules.size() != size() {
            return Err(format!(
                "ultimate is nine small boards of 3x3, so its size is 9x9, not {}",
                rules.size()
            ));
        }
        if rules.win() != WinRule::InARow(SIDE) {
            return Err("ultimate is always won with 3 in a row".to_owned());
        }
        match rules.seats() {
            2 => Ok(()),
            seats => Err(format!("ultimate is for two players, not {seats}")),
        }
    }

    fn check_set_up(&self, _board: &Board) -> Result<(), String> {
        let reason =
            "ultimate cannot start from a position, which does not tell where the mover was sent";
        Err(reason.to_owned())
    }

    fn allows(&self, board: &Board, place: Place) -> bool {
        let Some(small) = SmallBoard::holding(place) else {
            return false;
        };
        match sent_to(board) {
            Some(only) => small == only,
            None => board.state_of(small) == SmallBoardState::Open,
        }
    }

    fn why_not(&self, board: &Board, _place: Place) -> String {
        if let Some(small) = sent_to(board) {
            return format!(
                "that square is outside the {small} board, where you must play because the last move was in the {small} square of its board"
            );
        }
        let open = small_boards_that_are(SmallBoardState::Open, board);
        let names = Vec::from_iter(open.iter().map(SmallBoard::to_string));
        format!(
            "that square is in a small board that is won or full, so play in the {} board",
            join_or(&names, " or ")
        )
    }

    fn has_move(&self, board: &Board) -> bool {
        SmallBoard::all().any(|small| board.state_of(small) == SmallBoardState::Open)
    }

    fn judge(&self, board: &Board, last: Place) -> Option<Outcome> {
        // A move that leaves its small board open changes nothing on the big one.
        let (maker, small) = (board.mark_at(last)?, SmallBoard::holding(last)?);
        if board.state_of(small) == SmallBoardState::Open {
            return None;
        }
        let won = board.small_boards_won_by(maker);
        if has_line(|spot| won.contains(&SmallBoard::at(spot))) {
            return Some(Outcome::Won(Win::new(maker, lines_in(small, maker, board))));
        }
        if self.has_move(board) {
            return None;
        }
        let mut marks = board.rules().marks();
        let leader = marks.find(|&mark| is_majority(mark, &board.small_boards_won_by(mark), board));
        Some(Outcome::Won(Win::new(leader?, BTreeSet::new())))
    }
}

/// What a [`Board`] can be asked under Ultimate.
pub trait UltimateBoard {
    /// How the play on `small` stands. It has a meaning only under Ultimate.
    fn state_of(&self, small: SmallBoard) -> SmallBoardState;

    /// The small boards that `mark` has won, in reading order.
    fn small_boards_won_by(&self, mark: Mark) -> Vec<SmallBoard>;

    /// The small boards where the mover may play, in reading order. There are
    /// none once play has ended, or if the rules have no small boards.
    fn playable_small_boards(&self) -> Vec<SmallBoard>;
}

impl UltimateBoard for Board {
    fn state_of(&self, small: SmallBoard) -> SmallBoardState {
        let mut marks = [None; SIDE * SIDE];
        for (mark, place) in marks.iter_mut().zip(small.places()) {
            *mark = self.mark_at(place);
        }
        for mark in self.rules().marks() {
            if has_line(|spot| marks[spot.y * SIDE + spot.x] == Some(mark)) {
                return SmallBoardState::Won(mark);
            }
        }
        if marks.contains(&None) {
            SmallBoardState::Open
        } else {
            SmallBoardState::Drawn
        }
    }

    fn small_boards_won_by(&self, mark: Mark) -> Vec<SmallBoard> {
        small_boards_that_are(SmallBoardState::Won(mark), self)
    }

    fn playable_small_boards(&self) -> Vec<SmallBoard> {
        if self.outcome().is_some() || !self.rules().has_small_boards() {
            return Vec::new();
        }
        match sent_to(self) {
            Some(only) => vec![only],
            None => small_boards_that_are(SmallBoardState::Open, self),
        }
    }
}

/// The small board where the mover must play; `None` if there is a choice.
fn sent_to(board: &Board) -> Option<SmallBoard> {
    let small = SmallBoard::sent_to_by(*board.moves().last()?);
    (board.state_of(small) == SmallBoardState::Open).then_some(small)
}

fn small_boards_that_are(state: SmallBoardState, board: &Board) -> Vec<SmallBoard> {
    let is_wanted = |small: &SmallBoard| board.state_of(*small) == state;
    SmallBoard::all().filter(is_wanted).collect()
}

/// The squares of the lines that `mark` has in `small`.
fn lines_in(small: SmallBoard, mark: Mark, board: &Board) -> BTreeSet<Place> {
    let mut places = BTreeSet::new();
    for line in LINES.iter() {
        let line = line.iter().map(|&spot| small.place_at(spot));
        if line.clone().all(|place| board.mark_at(place) == Some(mark)) {
            places.extend(line);
        }
    }
    places
}

/// Whether `mark` would win by the count, with `small_boards` against what its rival has.
pub(crate) fn is_majority(mark: Mark, small_boards: &[SmallBoard], board: &Board) -> bool {
    let rivals = board.small_boards_won_by(board.rules().mark_after(mark, 1));
    board.rules().majority_wins() && small_boards.len() > rivals.len()
}

/// The one size that nine small boards make.
pub(crate) fn size() -> Size {
    Size::new(SIDE * SIDE, SIDE * SIDE).expect("9x9 is within the limits")
}
