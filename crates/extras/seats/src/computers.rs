//! Changing the computers that sit at a match.

use engine::Resources;
use game::Match;
use square::Mark;

use crate::{Kind, Level};

/// The seat and the kind of each of our own computers, in order.
pub fn computers(current: &Match) -> Vec<(Mark, Kind)> {
    let seated = |mark| Some((mark, Kind::of(&current.table()[mark])?));
    let kinds = current.rules().marks().filter_map(seated);
    kinds.filter(|(_, kind)| kind.level().is_some()).collect()
}

/// Puts in the place of each of those a new one, of the kind that `change` gives.
pub fn replace_computers(
    current: &mut Match,
    resources: Resources,
    change: impl Fn(Mark, Kind) -> Kind,
) {
    for (mark, kind) in computers(current) {
        let mut seat = current.table()[mark].clone();
        seat.player = change(mark, kind).player_with(resources);
        let reseated =
            crate::with_seat(current.table(), mark, seat).and_then(|it| current.reseat(it));
        reseated.expect("the names and the markers are as they were");
    }
}

/// Lets each of those take `resources`, and puts any `auto` at its `standing`, if it has one.
pub fn equip_computers(current: &mut Match, resources: Resources, standing: Option<Level>) {
    replace_computers(current, resources, |_, kind| match (kind, standing) {
        (Kind::Auto(_), Some(level)) => Kind::Auto(level),
        _ => kind,
    });
}

/// After a round that `winner` won, moves each `auto` a level down if it won, and a
/// level up if it lost. There is nothing below 1 or above 10, so there it stays.
pub fn adjust_auto_levels(current: &mut Match, resources: Resources, winner: Mark) {
    replace_computers(current, resources, |mark, kind| {
        let Kind::Auto(level) = kind else {
            return kind;
        };
        let number = if mark == winner {
            level.number() - 1
        } else {
            level.number() + 1
        };
        Level::numbered(number).map_or(kind, Kind::Auto)
    });
}
