//! One look over the board: who can win at once, and which squares promise most.
//!
//! | file | job |
//! |---|---|
//! | `lines` | Reads the open lines, under the rules that [`Survey::knows`] |
//! | `small_boards` | Reads a board of Ultimate |
//! | `trial` | Tries the moves on the `Board`, under any others |
//! | `plain` | Orders the squares that promise nothing |
//!
//! | variant | what changes |
//! |---|---|
//! | Gravity | Only landing squares count, and one just below the next seat's winning square comes last |
//! | Misère | No square wins, the least promise is best, and a square that completes a line comes last |
//! | Vanishing | A mark that goes on its owner's next move is in the way, but in no line |
//! | Exact, and Black under renju | A line with one of its owner's marks just beyond it is not open |
//! | Renju | A square that is forbidden to the seat to move comes last, and is no block |
//! | Ultimate | Only the wins of the seat to move are known, and promise counts where a move sends the rival |
//! | Unknown | No square has promise, and only the wins of the seat to move are known |
//!
//! Its work follows the marks, so a big board costs little more than a small one.

mod lines;
mod plain;
mod small_boards;
#[cfg(test)]
mod tests;
mod trial;

use board::{Board, Direction, Rules, WinRule};
use rand::seq::IndexedRandom;
use square::{Mark, Place};
use variants::{Known, RenjuBoard, RulesExt};

use self::lines::Lines;
use self::trial::Trial;
use super::cell::Cell;
use super::dice::Dice;
use super::marks::{legal_moves, marks_by_age};
use super::sort;
use super::terms::Terms;
use super::ultimate::{self, Sight};

/// What the open lines of a position offer to the seat whose turn it is.
#[derive(Clone, Debug)]
pub struct Survey {
    rules: Rules,
    turn: Mark,
    pub(crate) lines: Lines,
    legal: Legal,
    /// The legal moves that would win at once, and for whom. Like the next two,
    /// they are in order.
    winning: Vec<(Mark, Place)>,
    /// The moves that lose at once.
    losing: Vec<Place>,
    /// Those, and the moves that are seen to let the next seat win at once.
    blunders: Vec<Place>,
}

/// The legal moves.
#[derive(Clone, Debug)]
enum Legal {
    /// The `count` squares that are not taken.
    Free { is_taken: Vec<bool>, count: usize },
    /// In reading order.
    Listed(Vec<Place>),
}

/// Orders moves, and smaller is better: whether it is a blunder, then its
/// promise, then its distance from the centre.
type Rank = (bool, i32, i32);

impl Survey {
    /// Surveys `board`.
    pub fn of(board: &Board) -> Survey {
        Survey::taken(board, &mut |_| false)
    }

    /// Whether open lines tell who wins under `rules`, in the ways of the table above.
    pub(crate) fn knows(rules: Rules) -> bool {
        matches!(
            Terms::of(rules),
            Some(Terms {
                variant: Known::Standard
                    | Known::Gravity
                    | Known::Misere
                    | Known::Vanishing
                    | Known::Exact
                    | Known::Renju,
                win: WinRule::InARow(_) | WinRule::WholeLine,
                seats: 2..=6,
                size: _,
            })
        )
    }

    /// `misses` is asked once for each row, column or diagonal, which is then left
    /// out. Under unknown rules it is asked once for the whole board, and under
    /// Ultimate once more, for where the moves send the rival.
    pub(crate) fn taken(board: &Board, misses: &mut dyn FnMut(Direction) -> bool) -> Survey {
        if Survey::knows(board.rules()) {
            Survey::by_lines(board, misses)
        } else if ultimate::is_sound_for(board.rules()) {
            // That is as easy to overlook as a diagonal.
            let sight = Sight {
                lines: !misses(Direction::Across),
                sending: !misses(Direction::DownLeft),
            };
            let legal = in_reading_order(board);
            let (trial, lines) = small_boards::read(board, &legal, sight);
            Survey::of_trial(board, trial, lines, legal)
        } else {
            Survey::by_trial(board, misses(Direction::Across))
        }
    }

    fn by_lines(board: &Board, misses: &mut dyn FnMut(Direction) -> bool) -> Survey {
        let (rules, turn, marks) = (board.rules(), board.turn(), marks_by_age(board));
        let (mut lines, forbidden) = (Lines::read(board, &marks, misses), board.forbidden());
        lines.set_apart(&forbidden, rules.size());
        let legal = if rules.is(Known::Gravity) {
            Legal::Listed(in_reading_order(board))
        } else {
            let mut is_taken = vec![false; rules.size().area()];
            for &(place, _) in &marks {
                is_taken[Cell::at(place, rules.size()).index()] = true;
            }
            Legal::Free {
                is_taken,
                count: board.free_count(),
            }
        };
        let mut survey = Survey {
            rules,
            turn,
            lines,
            legal,
            winning: Vec::new(),
            losing: forbidden.clone(),
            blunders: forbidden,
        };
        for &(mark, place) in &survey.lines.completing {
            let wait = (mark.seat() + rules.seats() - turn.seat()) % rules.seats();
            let (below, is_legal) = (Place::new(place.x, place.y + 1), survey.is_legal(place));
            match rules.known() {
                Some(Known::Misere) if wait == 0 => {
                    survey.losing.push(place);
                    survey.blunders.push(place);
                }
                Some(Known::Misere) => {}
                // The round is drawn before that seat's turn comes.
                Some(Known::Vanishing) if wait >= board.moves_left() => {}
                Some(Known::Gravity) if wait == 1 && survey.is_legal(below) => {
                    survey.blunders.push(below)
                }
                _ if is_legal => survey.winning.push((mark, place)),
                _ => {}
            }
        }
        survey
    }

    fn by_trial(board: &Board, is_blind: bool) -> Survey {
        let trial = if is_blind {
            Trial::default()
        } else {
            Trial::of(board)
        };
        Survey::of_trial(
            board,
            trial,
            Lines::none(board.size()),
            in_reading_order(board),
        )
    }

    fn of_trial(board: &Board, trial: Trial, lines: Lines, legal: Vec<Place>) -> Survey {
        Survey {
            rules: board.rules(),
            turn: board.turn(),
            lines,
            legal: Legal::Listed(legal),
            winning: trial.winning.iter().map(|&it| (board.turn(), it)).collect(),
            losing: trial.losing,
            blunders: trial.blunders,
        }
    }

    /// The legal moves that would win at once for `mark`, in reading order. Under
    /// Ultimate, or rules that the engine does not know, only the seat to move has any.
    pub fn winning_places(&self, mark: Mark) -> Vec<Place> {
        let own = self.winning.iter().filter(|&&(winner, _)| winner == mark);
        own.map(|&(_, place)| place).collect()
    }

    /// Where `mark` would make a line that is too long to win, and no other that does.
    pub fn overlong_places(&self, mark: Mark) -> Vec<Place> {
        let own = self.lines.overlong.iter().filter(|it| it.0 == mark);
        let idle = own.filter(|it| !self.lines.completes(mark, it.1));
        let mut places = Vec::from_iter(idle.map(|it| it.1));
        sort::places(&mut places);
        places
    }

    /// The squares that win now, or else those where the soonest rival would, but for any
    /// that are forbidden.
    pub fn urgent_places(&self) -> Option<Vec<Place>> {
        let in_turn = (0..self.rules.seats()).map(|turns| self.rules.mark_after(self.turn, turns));
        let mut winning = in_turn.map(|mark| self.winning_places(mark));
        let mut places = winning.find(|places| !places.is_empty())?;
        places.retain(|&place| !self.loses_at_once(place));
        (!places.is_empty()).then_some(places)
    }

    /// Up to `count` legal moves, the one in the most promising open lines
    /// first. Among equals, the nearer to the centre comes first. In misère
    /// both are the other way round.
    pub fn most_promising(&self, count: usize) -> Vec<Place> {
        let mut ranked = self.ranked(count);
        if count < ranked.len() {
            ranked.select_nth_unstable(count);
            ranked.truncate(count);
        }
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, place)| place).collect()
    }

    /// The legal moves that tie for the most promise.
    pub fn best_places(&self) -> Vec<Place> {
        let mut ranked = self.ranked(1);
        let best = ranked.iter().map(|&(rank, _)| rank).min();
        ranked.retain(|&(rank, _)| Some(rank) == best);
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, place)| place).collect()
    }

    /// The most promising, with no blunder among them unless every move is one.
    pub(crate) fn most_sensible(&self, count: usize) -> Vec<Place> {
        let mut places = self.most_promising(count);
        if places.first().is_some_and(|&best| !self.is_blunder(best)) {
            places.retain(|&place| !self.is_blunder(place));
        }
        places
    }

    /// One of the urgent places, or else one of the best. It is the move of a
    /// search that has no time to look.
    pub(crate) fn choice(&self, dice: &mut Dice) -> Option<Place> {
        let places = self.urgent_places().unwrap_or_else(|| self.best_places());
        places.choose(dice).copied()
    }

    pub(crate) fn legal_count(&self) -> usize {
        match &self.legal {
            Legal::Free { count, .. } => *count,
            Legal::Listed(places) => places.len(),
        }
    }

    pub(crate) fn is_legal(&self, place: Place) -> bool {
        match &self.legal {
            Legal::Free { is_taken, .. } => is_taken.get(self.index(place)) == Some(&false),
            Legal::Listed(places) => places.binary_search(&place).is_ok(),
        }
    }

    /// Whether the legal move `place` ends the round with another seat the winner.
    pub(crate) fn loses_at_once(&self, place: Place) -> bool {
        self.losing.binary_search(&place).is_ok()
    }

    fn is_blunder(&self, place: Place) -> bool {
        self.blunders.binary_search(&place).is_ok()
    }

    fn index(&self, place: Place) -> usize {
        place.y * self.rules.size().width() + place.x
    }

    /// Some legal moves with their ranks: the best `count` are among them, and so
    /// are all that tie with the best.
    fn ranked(&self, count: usize) -> Vec<(Rank, Place)> {
        let size = self.rules.size();
        let sign = if self.rules.is(Known::Misere) { -1 } else { 1 };
        let promise = |place| self.lines.promise[self.index(place)];
        let ranked = |place: Place| {
            let distance = plain::distance(place, size);
            (
                (
                    self.is_blunder(place),
                    -sign * promise(place),
                    sign * distance,
                ),
                place,
            )
        };
        if let Legal::Listed(places) = &self.legal {
            return places.iter().copied().map(ranked).collect();
        }
        let mut best: Vec<(Rank, Place)> = Vec::new();
        for place in
            plain::by_distance(size, sign).filter(|&it| promise(it) == 0 && self.is_legal(it))
        {
            let (rank, place) = ranked(place);
            if best.len() >= count && best.first().is_none_or(|&(first, _)| first != rank) {
                break;
            }
            best.push((rank, place));
        }
        let promising = self.lines.promising.iter().copied();
        best.extend(promising.filter(|&place| self.is_legal(place)).map(ranked));
        best
    }
}

fn in_reading_order(board: &Board) -> Vec<Place> {
    let mut places = legal_moves(board);
    sort::places(&mut places);
    places
}
