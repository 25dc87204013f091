//! What a move does, in terms that a player would use.

use board::{Board, Line, Outcome};
use square::{Mark, Place};
use variants::{Known, RulesExt};

use super::marks::vanishing_within;
use super::sort;
use super::survey::Survey;

/// The plainest thing that a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It completes this line, and wins.
    Completes(Line),
    /// It takes a square where this mark would have won.
    Blocks(Mark),
    /// It leaves two or more squares to win on.
    Forks,
    /// It leaves one square to win on.
    Threatens,
    /// None of these: its point lies further ahead.
    Builds,
    /// In misère, it completes this line, and loses.
    Concedes(Line),
}

impl Reason {
    /// What the legal move `place` does on `board`, of which `survey` is the survey.
    pub(crate) fn of(board: &Board, survey: &Survey, place: Place) -> Reason {
        let line = completed_line(board, survey, place);
        let blocked = blocked_rival(board, survey, place);
        match (line, blocked, threats_after(board, survey, place).len()) {
            (Some(line), _, _) if survey.loses_at_once(place) => Reason::Concedes(line),
            (Some(line), _, _) => Reason::Completes(line),
            (_, Some(rival), _) => Reason::Blocks(rival),
            (_, _, 0) => Reason::Builds,
            (_, _, 1) => Reason::Threatens,
            _ => Reason::Forks,
        }
    }
}

/// The squares of `line` that the mover would still lack after playing `place`,
/// if its marks in `gone` did not count.
fn gaps_after(
    board: &Board,
    line: Line,
    place: Place,
    gone: &[Place],
) -> impl Iterator<Item = Place> {
    let me = Some(board.turn());
    let is_mine =
        move |other| other == place || board.mark_at(other) == me && !gone.contains(&other);
    line.places().filter(move |&other| !is_mine(other))
}

/// The line with which `place` ends the round, as the board itself judges it.
fn completed_line(board: &Board, survey: &Survey, place: Place) -> Option<Line> {
    if !survey.loses_at_once(place) && !survey.winning_places(board.turn()).contains(&place) {
        return None;
    }
    let mut after = board.clone();
    after.play(place).ok()?;
    let Outcome::Won(win) = after.outcome()? else {
        return None;
    };
    let (winning, mut lines) = (win.places(), board.rules().lines_through(place));
    lines.find(|line| board.rules().counts(*line) && line.places().all(|it| winning.contains(&it)))
}

/// The soonest rival that would have won on `place`.
fn blocked_rival(board: &Board, survey: &Survey, place: Place) -> Option<Mark> {
    let rules = board.rules();
    let mut rivals = (1..rules.seats()).map(|turns| rules.mark_after(board.turn(), turns));
    rivals.find(|&rival| survey.winning_places(rival).contains(&place))
}

/// Where the mover could win on its next turn after the legal move `place`, if
/// nobody stopped it. In reading order.
pub(crate) fn threats_after(board: &Board, survey: &Survey, place: Place) -> Vec<Place> {
    let (rules, me) = (board.rules(), board.turn());
    let mut threats = match rules.known() {
        _ if !Survey::knows(rules) => return Vec::new(),
        Some(Known::Standard | Known::Gravity) => survey.winning_places(me),
        // The move may also spoil an older threat, by making its line too long.
        Some(Known::Exact | Known::Renju) => {
            let mut after = board.clone();
            let goes_on = after.play(place).is_ok() && after.outcome().is_none();
            return Vec::from_iter(
                goes_on
                    .then(|| Survey::of(&after).winning_places(me))
                    .into_iter()
                    .flatten(),
            );
        }
        // An older threat loses a mark with this move.
        Some(Known::Vanishing) if board.moves_left() > rules.seats() => Vec::new(),
        _ => return Vec::new(),
    };
    let uncovers = rules.is(Known::Gravity) && place.y > 0;
    let above = uncovers.then(|| Place::new(place.x, place.y - 1));
    threats.extend(above.filter(|&above| survey.lines.completes(me, above)));
    let opened = above.or(board.next_removal());
    let is_playable = |gap| Some(gap) == opened || survey.is_legal(gap);
    for line in rules.lines_through(place) {
        let mut gaps = gaps_after(board, line, place, vanishing_within(board, 2));
        if let (Some(gap), None) = (gaps.next(), gaps.next()) {
            threats.extend(Some(gap).filter(|&gap| is_playable(gap)));
        }
    }
    threats.retain(|&threat| threat != place);
    sort::places(&mut threats);
    threats
}
