//! Seeded random games, checked after every typed line.

mod one_round;

use board::Rules;
use game::{Game, Match, Seat, Table};
use one_round::{from_toml, to_toml};
use player::Script;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seats::Kind;

/// As text, because a failing case must be printable.
fn any_match() -> impl Strategy<Value = String> {
    let kinds = prop::collection::vec("human|easy|medium|hard", 1..4);
    (kinds, "3|4x3|2x5", any::<u64>(), prop::option::of(2..5_u32)).prop_map(
        |(mut kinds, size, seed, rounds)| {
            kinds.insert(seed as usize % kinds.len(), "human".to_owned());
            let seat = |(kind, marker): (&String, &str)| {
                Seat::new(
                    kind.parse::<Kind>().unwrap().player(),
                    marker.parse().unwrap(),
                )
            };
            let table = Table::new(
                kinds
                    .iter()
                    .zip(["X", "\\", "井", "\""])
                    .map(seat)
                    .collect(),
            );
            let mut start = Match::new(Rules::usual(size.parse().unwrap()), table.unwrap());
            start.seed = seed;
            start.length.rounds = rounds.and_then(std::num::NonZeroU32::new);
            to_toml(&start).unwrap()
        },
    )
}

fn any_line() -> impl Strategy<Value = String> {
    prop_oneof![6 => "[1-9]|1[0-2]", 1 => "y|y|draw|resign|new|undo|redo|level easy"]
}

fn after(start: &Match, lines: &[String]) -> Match {
    let mut console = Script::new(&lines.join("\n"));
    let options = commands::Options::new(player::Budget::nodes(1000));
    commands::plug_in(Game::new(start.clone(), &mut console), options)
        .without_boards()
        .play()
        .unwrap()
}

fn state(played: &Match) -> String {
    format!("{}{:?}", to_toml(played).unwrap(), played.round())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 100, max_shrink_iters: 200, ..Default::default() })]

    #[test]
    fn undo_then_redo_and_save_then_load_give_back_the_same_match(
        text in any_match(),
        lines in prop::collection::vec(any_line(), 30),
    ) {
        let start = from_toml(&text).unwrap();
        for typed in (0..lines.len()).map(|count| &lines[..count]) {
            let then = |more: &[&str]| after(&start, &[typed.to_vec(), more.iter().map(|line| line.to_string()).collect()].concat());
            let now = then(&[]);
            if state(&then(&["undo"])) != state(&now) {
                prop_assert_eq!(state(&then(&["undo", "redo"])), state(&now));
            }

            let loaded = from_toml(&to_toml(&now).unwrap()).unwrap();
            prop_assert_eq!(state(&loaded), state(&now));
            let next = ["5", "y", "1"];
            prop_assert_eq!(state(&after(&loaded, &next.map(String::from))), state(&then(&next)));
        }
    }
}
