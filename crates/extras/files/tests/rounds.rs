//! Saved games of several rounds, and the comments in them.

use std::num::NonZeroUsize;

use files::saved::{Loaded, SavedGame, Unsavable, from_toml, to_toml};
use game::Step;
use square::Mark;

/// Never edit this file: every later release must load it.
fn format_4() -> String {
    include_str!("fixtures/format-4.toml").replace("\r\n", "\n")
}

fn written(loaded: &Loaded) -> String {
    to_toml(&loaded.game, &loaded.comments).unwrap()
}

fn game(text: &str) -> SavedGame {
    from_toml(text).unwrap().game
}

fn take(loaded: &mut Loaded, step: Step) {
    loaded.played.apply(step).unwrap();
    loaded.game.update(&loaded.played);
}

fn begin_round(loaded: &mut Loaded) {
    loaded.played.begin_next_round();
    assert!(loaded.game.goes_on_as(&loaded.played));
    loaded.game.begin_round(&loaded.played);
}

#[test]
fn format_4_is_written_again_as_it_was_with_its_comments() {
    for text in [format_4(), format_4().replace('\n', " \r\n")] {
        assert_eq!(written(&from_toml(&text).unwrap()), format_4());
    }
}

#[test]
fn each_round_comes_back_with_the_score_before_it() {
    let round = |number| {
        let mut loaded = from_toml(&format_4()).unwrap();
        let number = NonZeroUsize::new(number).unwrap();
        let played = loaded.game.go_back_to(number, &loaded.played)?;
        assert_eq!(game(&written(&loaded)).rounds(), number.get());
        let wins = played.earlier.won_by(Some(Mark::FIRST));
        Some((played.board().moves().len(), wins, played.round().winner()))
    };
    let first = Some(Mark::FIRST);
    assert_eq!(
        [1, 2, 3, 4, 5].map(round),
        [
            Some((3, 0, first)),
            Some((1, 1, None)),
            Some((2, 1, first)),
            Some((2, 2, None)),
            None
        ]
    );
}

#[test]
fn a_comment_goes_with_its_move_and_outlasts_it() {
    let mut loaded = from_toml(&format_4()).unwrap();
    let mut undone = loaded.clone();
    take(&mut loaded, Step::Resign);
    begin_round(&mut loaded);
    assert!(written(&loaded).contains("moves = [\"c2\", \"b2\"] }, # to be thought over\n]"));

    undone.played.take_back();
    take(&mut undone, Step::Move("a1".parse().unwrap()));
    assert!(written(&undone).ends_with("moves = [\"c2\", \"a1\"]\n# to be thought over\n"));
}

#[test]
fn a_comment_on_or_above_any_line_is_kept() {
    let file = format_4();
    let lines = Vec::from_iter(file.lines().chain([""]));
    for at in 0..lines.len() {
        for form in ["# mine\n{}", "{} # mine", "{} # mine\n# and more"] {
            let mut edited = Vec::from_iter(lines.iter().map(ToString::to_string));
            edited[at] = form.replace("{}", lines[at]);
            let edited = edited.join("\n");
            let again = written(&from_toml(&edited).unwrap());
            for comment in ["# mine", "# and more", "# too strong", "# Club night"] {
                assert_eq!(
                    again.matches(comment).count(),
                    edited.matches(comment).count(),
                    "{again}"
                );
            }
            assert!(game(&again).leads_to(&game(&format_4())));
        }
    }
}

#[test]
fn a_game_leads_only_to_one_that_holds_all_of_it() {
    let start = from_toml(&format_4()).unwrap();
    let mut later = start.clone();
    take(&mut later, Step::Resign);
    let resigned = later.game.clone();
    begin_round(&mut later);
    assert!(start.game.leads_to(&later.game) && resigned.leads_to(&later.game));
    assert!(!later.game.leads_to(&start.game) && !resigned.leads_to(&start.game));
    for (part, other) in [
        ("\"c2\"", "\"c3\""),
        ("[\"a1\"]", "[\"a2\"]"),
        ("Ada", "Bo"),
        ("seed = 7", "seed = 8"),
    ] {
        assert!(
            !game(&format_4().replace(part, other)).leads_to(&later.game),
            "{other}"
        );
    }
    // The same score, but the rounds that made it are missing.
    assert!(!start.game.leads_to(&SavedGame::of(&later.played)));
}

#[test]
fn a_fault_in_a_past_round_is_named_with_its_line() {
    for (good, bad, cause) in [
        ("\"a3\"", "\"a1\"", "line 12: move 2: a1 is taken"),
        (
            "ended = \"restart\", ",
            "",
            "line 14: a past round must either end",
        ),
        (
            "restart",
            "rain",
            "line 14: ended must be resign, forfeit, draw or restart",
        ),
        ("[2, 0]", "[1, 0]", "line 18: the score leaves out a round"),
        (
            "format = 4",
            "format = 3",
            "line 11: `past` needs format = 4",
        ),
    ] {
        let message = from_toml(&format_4().replace(good, bad))
            .err()
            .unwrap()
            .to_string();
        assert!(message.starts_with(cause), "{message}");
    }
}

#[test]
fn the_longest_match_that_is_written_loads_and_a_longer_is_not_written() {
    let text = format_4().replace("first_to = 3\n", "");
    let mut loaded = from_toml(&text).unwrap();
    while loaded.game.rounds() < 10_000 {
        take(&mut loaded, Step::Resign);
        begin_round(&mut loaded);
    }
    assert_eq!(game(&written(&loaded)).rounds(), 10_000);
    take(&mut loaded, Step::Resign);
    begin_round(&mut loaded);
    assert_eq!(
        to_toml(&loaded.game, &loaded.comments),
        Err(Unsavable::TooLong)
    );
}
