//! Changing the level and the rules during play. A `;` in a script ends a line.

use std::io;
use std::num::NonZeroU32;

use board::Rules;
use commands::Options;
use engine::{Budget, Resources};
use game::{Game, Match, Seat, Table};
use player::{Console, Script};
use seats::{Kind, Level};
use square::Mark;

/// A script that may say that it is a terminal.
struct Typist {
    script: Script,
    is_terminal: bool,
}

impl Console for Typist {
    fn say(&mut self, text: &str) -> io::Result<()> {
        self.script.say(text)
    }
    fn show(&mut self, picture: &str) -> io::Result<()> {
        self.script.show(picture)
    }
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.script.ask(prompt)
    }
    fn is_terminal(&self) -> bool {
        self.is_terminal
    }
}

fn against(opponent: &str) -> Match {
    let seats = [("human", "X"), (opponent, "O")].map(|(kind, marker)| {
        Seat::new(
            kind.parse::<Kind>().unwrap().player(),
            marker.parse().unwrap(),
        )
    });
    Match::new(Rules::default(), Table::new(seats.into()).unwrap())
}

fn play_at(is_terminal: bool, start: Match, script: &str) -> (Match, String) {
    let script = Script::new(&script.replace(';', "\n"));
    let mut console = Typist {
        script,
        is_terminal,
    };
    let game = Game::new(start, &mut console).without_boards();
    let end = commands::plug_in(game, Options::new(Budget::nodes(10_000)))
        .play()
        .unwrap();
    (end, console.script.transcript().to_owned())
}

fn piped(start: Match, script: &str) -> (Match, String) {
    play_at(false, start, script)
}

fn opponent(played: &Match) -> Option<Kind> {
    Kind::of(&played.table()[Mark::SECOND])
}

#[test]
fn auto_goes_down_after_each_round_that_it_wins_and_says_so() {
    let (end, said) = piped(against("auto"), &"resign;y;".repeat(6));
    assert_eq!(opponent(&end), Some(Kind::Auto(Level::Easy)));
    assert!(said.contains("O [auto, at 5]") && said.contains("O goes down to level 4."));
    assert_eq!(said.matches("goes down").count(), 4);
}

#[test]
fn auto_goes_up_after_each_round_that_it_loses_as_far_as_10() {
    let mut played = against("auto");
    for number in [6, 7, 8, 9, 10, 10] {
        seats::adjust_auto_levels(&mut played, Resources::default(), Mark::FIRST);
        assert_eq!(opponent(&played), Level::numbered(number).map(Kind::Auto));
    }
}

#[test]
fn undoing_the_end_of_a_round_puts_auto_back() {
    let (end, _) = piped(against("auto"), "resign;y;undo");
    assert_eq!(opponent(&end), Some(Kind::AUTO));
}

#[test]
fn a_bare_name_is_a_level_and_a_bare_number_is_a_move() {
    for (line, kind) in [
        ("easy", "1"),
        ("level 3", "3"),
        ("auto", "auto"),
        ("level AUTO", "auto"),
        ("3", "10"),
    ] {
        assert_eq!(
            opponent(&piped(against("expert"), line).0),
            kind.parse().ok(),
            "{line}"
        );
    }
}

#[test]
fn a_size_or_a_variant_brings_its_own_number_in_a_row() {
    for (script, expected) in [
        ("size 5", "standard 5x5 4"),
        ("size 5;win 3", "standard 5x5 3"),
        ("size 5;win 3;size 15", "standard 15x15 5"),
        ("variant gravity", "gravity 7x6 4"),
        ("gravity;variant misère", "misere 3x3 3"),
        ("size 5;win line;variant gravity", "gravity 5x5 4"),
        ("win 4", "standard 3x3 3"),
        ("variant vanishing;win line", "vanishing 3x3 3"),
    ] {
        let rules = piped(against("human"), script).0.board().rules();
        let found = format!(
            "{} {} {}",
            rules.variant().name(),
            rules.size(),
            rules.win()
        );
        assert_eq!(found, expected, "{script}");
    }
}

#[test]
fn rules_that_make_no_game_are_refused_with_the_cause() {
    for (line, cause) in [
        ("win 4", "from 2 to 3"),
        ("size", "columns x rows"),
        ("variant go", "the variants are"),
    ] {
        assert!(piped(against("human"), line).1.contains(cause), "{line}");
    }
}

#[test]
fn new_rules_begin_a_new_match_that_undo_can_leave() {
    let (end, said) = piped(against("human"), "resign;y;b2;size 4");
    assert_eq!(
        (end.round_number(), end.board().starter()),
        (1, Mark::FIRST)
    );
    assert!(said.contains("Tic-tac-toe on 4x4") && !said.contains("Leave this round"));

    let (end, _) = piped(against("human"), "resign;y;b2;size 4;undo");
    assert_eq!((end.round_number(), end.board().moves().len()), (2, 1));
}

#[test]
fn a_terminal_is_asked_before_a_round_in_play_is_left() {
    let width = |script| {
        play_at(true, against("human"), script)
            .0
            .board()
            .size()
            .width()
    };
    assert_eq!(
        ["size 4", "b2;size 4;n", "b2;size 4;y"].map(width),
        [4, 3, 4]
    );
}

#[test]
fn a_variant_is_suggested_once_after_three_draws_on_3x3() {
    let drawn = "b2;a1;c1;a3;a2;c2;b1;b3;c3;score;y;";
    let suggestions = |rounds| {
        piped(against("human"), &drawn.repeat(rounds))
            .1
            .matches("variant vanishing")
            .count()
    };
    assert_eq!([2, 3, 5].map(suggestions), [0, 1, 1]);
}

#[test]
fn only_a_terminal_is_offered_a_review_of_the_deciding_round() {
    let mut start = against("human");
    start.length.first_to = NonZeroU32::new(1);
    let script = "a1;a2;b1;b2;c1;y";
    let (_, said) = play_at(true, start.clone(), script);
    assert_eq!(said.matches("Review the last round?").count(), 1);
    assert!(said.contains("Move 2"));
    assert!(piped(start, script).1.ends_with("X takes the match!\n"));
}
