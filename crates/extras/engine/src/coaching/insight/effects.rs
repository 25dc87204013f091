//! What a move does: the danger that it meets, and the threat that it makes.
//!
//! A threat is what a seat could force if the other one passed. The rules have
//! no pass, so the same marks are set up with the turn changed.

use board::{Board, Direction, Line, Outcome, Size, View};
use square::{Mark, Place};
use variants::{Known, RenjuBoard, RulesExt};

use crate::base::{
    Meter, Root, Survey, Value, any_dice, marks_by_age, threats_after, vanishing_within,
};
use crate::expert::{Expert, plan};

/// A win that takes more moves than this is a plan, not a threat.
const MAX_MOVES: usize = 6;

/// A forced win that a seat has if it is left alone. It is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    /// Whose it is.
    pub mark: Mark,
    /// It takes at most this many moves of that seat.
    pub moves: usize,
    /// Where it begins. For a win at once, this is every square that wins.
    pub starts: Vec<Place>,
    /// The marks, already on the board, of the line that it would complete.
    pub marks: Vec<Place>,
    /// Whether one more mark would let those win at either end, as with an open three.
    pub is_open: bool,
}

/// What a move does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    /// What a rival threatened before the move.
    pub danger: Option<Threat>,
    /// Whether the move takes a square that the danger needs.
    pub blocks: bool,
    /// What the mover threatens after it.
    pub threat: Option<Threat>,
    /// In misère: how many squares the mover could then mark without losing,
    /// and how many the rival could.
    pub safe_squares: Option<(usize, usize)>,
}

impl Effects {
    /// What the legal move `place` does. A move that ends the round does no more,
    /// and nothing is claimed under rules that the survey does not know.
    pub(crate) fn of(root: &Root, place: Place, meter: &mut Meter) -> Effects {
        let (board, me) = (root.board, root.board.turn());
        let mut after = board.clone();
        if !Survey::knows(board.rules()) || after.play(place).is_err() || after.outcome().is_some()
        {
            return Effects::default();
        }
        if board.rules().is(Known::Misere) {
            let survey = Survey::of(&after);
            let safe = |mark| survey.legal_count() - survey.lines.completions(mark);
            return Effects {
                safe_squares: Some((safe(me), safe(after.turn()))),
                ..Effects::default()
            };
        }

        let mut rivals =
            (1..board.rules().seats()).map(|turns| board.rules().mark_after(me, turns));
        let at_once =
            rivals.find_map(|rival| at_once(board, rival, root.survey().winning_places(rival)));
        let (danger, needed) = match at_once {
            Some(danger) => (Some(danger.clone()), Some(danger.starts)),
            None => by_force(board, after.turn(), meter).unzip(),
        };
        let threat = self::at_once(&after, me, threats_after(board, root.survey(), place));
        Effects {
            blocks: needed.is_some_and(|needed| needed.contains(&place))
                || danger
                    .as_ref()
                    .is_some_and(|danger| danger.is_in_line_with(place, board)),
            danger,
            threat: threat.or_else(|| Some(by_force(&after, me, meter)?.0)),
            safe_squares: None,
        }
    }
}

impl Threat {
    /// Whether one winning line holds `place` and all the marks of an open threat.
    fn is_in_line_with(&self, place: Place, board: &Board) -> bool {
        let mut lines = board.rules().lines_through(place);
        self.is_open
            && lines.any(|line| {
                let held = line.places().filter(|it| self.marks.contains(it)).count();
                held > 1 && held == self.marks.len() && held + 2 == line.length()
            })
    }
}

/// The threat to win on any of `starts`, if there are any.
fn at_once(board: &Board, mark: Mark, starts: Vec<Place>) -> Option<Threat> {
    let (start, gone) = (*starts.first()?, vanishing_within(board, 1));
    let is_own = |place: &Place| board.mark_at(*place) == Some(mark) && !gone.contains(place);
    let lines = board.rules().lines_through(start);
    let lines =
        Vec::from_iter(lines.filter(|line| line.places().all(|it| it == start || is_own(&it))));
    // Two that run one way are an overline, which may not be what wins.
    let alike = |line: &Line| {
        lines
            .iter()
            .filter(|it| it.direction() == line.direction())
            .count()
    };
    let line = lines.iter().copied().min_by_key(alike)?;
    Some(Threat {
        mark,
        moves: 1,
        starts,
        marks: line.places().filter(is_own).collect(),
        is_open: false,
    })
}

/// The win that `mark` could force if it were to move, and the squares of its line.
fn by_force(board: &Board, mark: Mark, meter: &mut Meter) -> Option<(Threat, Vec<Place>)> {
    if board.rules().seats() > 2 {
        return None;
    }
    meter.lend(plan::THREAT, |meter| {
        // A new board hashes every square.
        meter.spend(4 * board.size().area() as u64).ok()?;
        // In a position that is set up, Black is the first seat.
        let is_swapped = board.rules().is(Known::Renju) && board.black() != Mark::FIRST;
        let seat = |mark| board.rules().mark_after(mark, is_swapped.into());
        let marks = marks_by_age(board)
            .into_iter()
            .map(|(place, mark)| (place, seat(mark)));
        // This fails under vanishing, where a pass would change the marks' ages.
        let passed = Board::set_up(board.rules(), marks.collect(), seat(mark)).ok()?;
        let (threat, line) = first_win(passed, meter)?;
        Some((Threat { mark, ..threat }, line))
    })
}

fn first_win(board: Board, meter: &mut Meter) -> Option<(Threat, Vec<Place>)> {
    let (root, mut expert, dice) = (Root::of(&board)?, Expert::of(&board), &mut any_dice());
    let finding = meter.lend(plan::THREAT_PROOF, |meter| expert.judge(&root, meter, dice))?;
    if finding.value != Some(Value::Win) {
        return None;
    }
    let finding = meter.lend(plan::THREAT_REFINING, |meter| {
        expert.refine(&root, finding, meter, dice)
    });
    let moves = finding.plies?.div_ceil(2);
    if moves > MAX_MOVES {
        return None;
    }
    let line = expert.line(&root, &finding, meter);
    let mut end = board.clone();
    line.iter().try_for_each(|&place| end.play(place)).ok()?;
    let Outcome::Won(win) = end.outcome()? else {
        return None;
    };
    let threat = Threat {
        mark: board.turn(),
        moves,
        starts: vec![finding.best],
        is_open: moves == 2 && are_in_one_column(&line, &board),
        marks: Vec::from_iter(
            win.places()
                .iter()
                .copied()
                .filter(|&it| board.mark_at(it).is_some()),
        ),
    };
    Some((threat, line))
}

/// Whether one row, column or diagonal holds all of `places`.
fn are_in_one_column(places: &[Place], board: &Board) -> bool {
    Direction::ALL.into_iter().any(|direction| {
        let view = View::new(board.size(), direction);
        let column = |&place: &Place| view.column_around(place, Size::MAX_SIDE);
        places
            .windows(2)
            .all(|pair| column(&pair[0]) == column(&pair[1]))
    })
}
