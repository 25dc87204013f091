//! The lines that the offset and the mirror find, against other ways to find them.

use std::collections::BTreeSet;

use board::{Direction, Line, Rules, RulesError, Size, View, WinRule};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use square::Place;

fn rules(size: &str, win: &str) -> Result<Rules, RulesError> {
    Rules::new(size.parse()?, win.parse()?)
}

fn sorted(lines: impl Iterator<Item = Line>) -> Vec<Vec<Place>> {
    let mut lines: Vec<Vec<Place>> = lines.map(|line| line.places().collect()).collect();
    lines.sort();
    lines
}

/// The usual method: from every square, step in each of four directions.
fn by_stepping(rules: Rules) -> Vec<Vec<Place>> {
    let (width, height) = (rules.size().width(), rules.size().height());
    let steps = [
        (1, 0, width),
        (0, 1, height),
        (1, 1, width.min(height)),
        (-1, 1, width.min(height)),
    ];
    let mut lines = Vec::new();
    for start in rules.size().places() {
        for (dx, dy, whole) in steps {
            let length = match rules.win() {
                WinRule::InARow(k) => k,
                _ => whole,
            };
            let step = |n: usize| {
                let x = start.x.checked_add_signed(dx * n as isize)?;
                Some(Place::new(x, start.y + dy * n)).filter(|&place| rules.size().contains(place))
            };
            lines.extend((0..length).map(step).collect::<Option<Vec<Place>>>());
        }
    }
    lines.sort();
    lines
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let win =
        prop_oneof![3 => (2..9_usize).prop_map(WinRule::InARow), 1 => Just(WinRule::WholeLine)];
    (1..13_usize, 1..13_usize, win).prop_filter_map("no such game", |(width, height, win)| {
        Rules::new(Size::new(width, height).ok()?, win).ok()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn offsetting_finds_the_same_lines_as_stepping(rules in any_rules()) {
        prop_assert_eq!(sorted(rules.lines()), by_stepping(rules));
    }

    #[test]
    fn the_lines_through_a_square_are_those_that_hold_it(rules in any_rules(), x in 0..14_usize, y in 0..14_usize) {
        let place = Place::new(x, y);
        let mut expected = by_stepping(rules);
        expected.retain(|line| line.contains(&place));
        prop_assert_eq!(sorted(rules.lines_through(place)), expected);
    }

    #[test]
    fn every_view_shows_each_square_once(rules in any_rules()) {
        for direction in Direction::ALL {
            let seen: Vec<Place> = View::new(rules.size(), direction).columns().flat_map(Line::places).collect();
            prop_assert_eq!(seen.len(), rules.size().area());
            prop_assert_eq!(BTreeSet::from_iter(seen), rules.size().places().collect());
        }
    }
}

#[test]
fn boards_have_their_known_numbers_of_lines() {
    for (size, win, count) in [
        ("3", "3", 8),
        ("9", "3", 224),
        ("5x3", "line", 14),
        ("7x6", "4", 69),
        ("1x5", "3", 3),
    ] {
        assert_eq!(rules(size, win).unwrap().lines().count(), count, "{size}");
    }
}

#[test]
fn the_usual_rule_follows_the_shorter_side_and_fits_the_longer() {
    for (size, k) in [
        ("2x1", 2),
        ("2", 2),
        ("3", 3),
        ("2x254", 3),
        ("4x9", 4),
        ("6", 4),
        ("7", 5),
        ("256", 5),
    ] {
        assert_eq!(
            Rules::usual(size.parse().unwrap()).win(),
            WinRule::InARow(k),
            "{size}"
        );
    }
}

#[test]
fn rules_that_make_no_game_are_refused_with_the_cause() {
    let cases = [
        ("1", "2", "1x1"),
        ("0x3", "2", "1 to 256"),
        ("257", "5", "1 to 256"),
        ("99999999999999999999999", "5", "1 to 256"),
        ("3x", "3", "columns x rows"),
        ("3x3x3", "3", "columns x rows"),
        ("3", "1", "from 2 to 3"),
        ("5x3", "6", "from 2 to 5"),
        ("3", "row", "the word line"),
        ("1x5", "line", "at least 2"),
    ];
    for (size, win, cause) in cases {
        let message = rules(size, win).unwrap_err().to_string();
        assert!(message.contains(cause), "{size} {win}: {message}");
    }
}
