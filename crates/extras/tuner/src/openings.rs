//! Random openings, which keep two programs from playing one game over and over.
//!
//! A match against another program starts from three marks, and tuning never does. So no
//! opening of such a match played any part in tuning.

use board::{Board, Rules};
use engine::tuning::{self, Heuristic};
use engine::{Dice, Limits};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use square::Place;
use variants::RulesExt;

/// The side of the patch of squares that an opening's marks lie in.
const PATCH: usize = 5;
const MATCH_MARKS: usize = 3;
const TUNING_MARKS: [usize; 5] = [2, 4, 4, 5, 6];
/// So few random moves leave a game of Ultimate open.
const ULTIMATE_MOVES: usize = 4;
/// An opening with a greater lead than this, after a search of so many
/// positions, would mostly be won by the same side whoever played it.
const LOPSIDED: (i16, u64) = (400, 600);
/// On some boards every opening is lopsided.
const MAX_OPENINGS_TRIED: usize = 20;

/// The dice of one game in a series. They depend on no other game, so the
/// series is the same on any number of threads.
pub fn dice_for(series: u32, game: usize) -> Dice {
    Dice::seed_from_u64(u64::from(series) << 32 | game as u64)
}

/// Where the three marks of a match's opening lie. Either way they are near an edge, for
/// in the middle the first player would win by itself.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Kind {
    /// Together, in a patch of 5x5 at an edge.
    Patch,
    /// Each anywhere from one to three squares in from the nearest edge.
    Scattered,
}

/// Three marks.
pub fn for_a_match(rules: Rules, kind: Kind, dice: &mut Dice) -> Board {
    match kind {
        Kind::Patch => scattered(
            rules,
            &patch_at(near_an_edge(rules, dice)),
            MATCH_MARKS,
            dice,
        ),
        Kind::Scattered => scattered(rules, &band_of(rules), MATCH_MARKS, dice),
    }
}

/// Any other number of marks. They are scattered half of the time, and else in a patch.
pub fn for_tuning(rules: Rules, dice: &mut Dice) -> Board {
    let marks = TUNING_MARKS.choose(dice).copied().unwrap_or_default();
    let corner = match dice.random_range(0..4) {
        0 => near_an_edge(rules, dice),
        1 => anywhere(rules, dice),
        _ => return scattered(rules, &band_of(rules), marks, dice),
    };
    scattered(rules, &patch_at(corner), marks, dice)
}

/// One of those that either side could win.
pub fn level(rules: Rules, dice: &mut Dice) -> Board {
    if rules.has_small_boards() {
        return scattered(rules, &|_| true, ULTIMATE_MOVES, dice);
    }
    let mut opening = for_tuning(rules, dice);
    for _ in 1..MAX_OPENINGS_TRIED {
        let (search, limits) = (&mut Heuristic::default(), Limits::nodes(LOPSIDED.1));
        if tuning::opinion(search, &opening, limits, dice)
            .is_some_and(|it| it.lead.abs() < LOPSIDED.0)
        {
            break;
        }
        opening = for_tuning(rules, dice);
    }
    opening
}

/// The furthest that a patch's top left corner can be.
fn last_corner(rules: Rules) -> Place {
    let size = rules.size();
    Place::new(
        size.width().saturating_sub(PATCH),
        size.height().saturating_sub(PATCH),
    )
}

fn anywhere(rules: Rules, dice: &mut Dice) -> Place {
    let last = last_corner(rules);
    Place::new(dice.random_range(0..=last.x), dice.random_range(0..=last.y))
}

fn near_an_edge(rules: Rules, dice: &mut Dice) -> Place {
    let (Place { x, y }, last) = (anywhere(rules, dice), last_corner(rules));
    let edges = [(0, y), (last.x, y), (x, 0), (x, last.y)];
    let (x, y) = edges[dice.random_range(0..edges.len())];
    Place::new(x, y)
}

fn patch_at(corner: Place) -> impl Fn(Place) -> bool {
    move |place| {
        (corner.x..corner.x + PATCH).contains(&place.x)
            && (corner.y..corner.y + PATCH).contains(&place.y)
    }
}

/// The squares from one to three in from the nearest edge.
fn band_of(rules: Rules) -> impl Fn(Place) -> bool {
    let last = Place::new(rules.size().width() - 1, rules.size().height() - 1);
    move |it| (1..=3).contains(&it.x.min(it.y).min(last.x - it.x).min(last.y - it.y))
}

/// Up to `marks` marks on squares that `is_allowed`, short of ending the game.
fn scattered(
    rules: Rules,
    is_allowed: &dyn Fn(Place) -> bool,
    marks: usize,
    dice: &mut Dice,
) -> Board {
    let mut board = Board::new(rules);
    for _ in 0..marks {
        let is_open = |&place: &Place| is_allowed(place) && board.check_move(place).is_ok();
        let place = board.free_places().filter(is_open).choose(dice);
        if place.is_some_and(|place| board.play(place).is_ok()) && board.outcome().is_some() {
            board.take_back();
        }
    }
    board
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn gomoku() -> Rules {
        Rules::usual("15".parse().unwrap())
    }

    #[test]
    fn no_opening_of_a_match_is_one_of_tuning() {
        for game in 0..200 {
            let dice = &mut dice_for(1, game);
            for kind in [Kind::Patch, Kind::Scattered] {
                assert_eq!(for_a_match(gomoku(), kind, dice).moves().len(), 3);
            }
            assert_ne!(for_tuning(gomoku(), dice).moves().len(), 3);
        }
    }

    #[test]
    fn scattered_marks_lie_one_to_three_squares_in() {
        let opening = |game| for_a_match(gomoku(), Kind::Scattered, &mut dice_for(1, game));
        let places = (0..50).flat_map(|game| opening(game).moves().to_vec());
        let depths = places.map(|it| it.x.min(it.y).min(14 - it.x).min(14 - it.y));
        assert_eq!(depths.collect::<BTreeSet<_>>(), [1, 2, 3].into());
    }
}
