//! Whole games at a scripted console. A `;` in a script ends a line.

use std::io;
use std::num::NonZeroU32;

use board::Rules;
use commands::Options;
use engine::Budget;
use game::{Extension, Game, Match, Next, Seat, Session, Step, Table, Usage};
use player::{Action, Command, Human, Player, Script, Turn};
use seats::{Kind, Level};
use square::{Mark, Place};
use variants::Known;

const X_WINS: &str = "a1;a2;b1;b2;c1";

fn seat(player: Box<dyn Player>, index: usize) -> Seat {
    Seat::new(player, display::Marker::usual().remove(index))
}

fn between(kinds: &str) -> Match {
    let players = kinds
        .split(' ')
        .map(|kind| kind.parse::<Kind>().unwrap().player());
    let seats = players.zip(0..).map(|(player, index)| seat(player, index));
    Match::new(Rules::default(), Table::new(seats.collect()).unwrap())
}

fn limited(mut start: Match, first_to: u32, rounds: u32) -> Match {
    start.length.first_to = NonZeroU32::new(first_to);
    start.length.rounds = NonZeroU32::new(rounds);
    start
}

fn play(start: Match, script: &str) -> (Match, String) {
    let mut console = Script::new(&script.replace(';', "\n"));
    let game = Game::new(start, &mut console).without_boards();
    let end = commands::plug_in(game, Options::new(Budget::nodes(100_000)))
        .play()
        .unwrap();
    (end, console.transcript().to_owned())
}

fn moves(played: &Match) -> String {
    let names: Vec<String> = played
        .board()
        .moves()
        .iter()
        .map(Place::to_string)
        .collect();
    names.join(" ")
}

/// The wins of X and O, and the draws.
fn score(played: &Match) -> [u32; 3] {
    [Some(Mark::FIRST), Some(Mark::SECOND), None].map(|winner| played.score().won_by(winner))
}

#[test]
fn computers_play_one_round_unless_told_and_give_up_a_race_after_a_hundred() {
    assert_eq!(score(&play(between("expert expert"), "").0), [0, 0, 1]);
    let (end, said) = play(limited(between("expert expert"), 1, 0), "");
    assert_eq!(score(&end), [0, 0, 100]);
    assert!(said.contains("Stopped after 100 rounds"));
}

#[test]
fn undo_is_one_move_between_humans_and_takes_a_computers_reply_too() {
    assert_eq!(moves(&play(between("human human"), "a1;b2;undo").0), "a1");
    assert_eq!(
        moves(&play(between("human expert"), "a1;c3;undo").0),
        "a1 b2"
    );
}

#[test]
fn undo_stops_at_the_first_turn_of_a_human() {
    let (end, said) = play(between("medium human"), "b1;undo;undo");
    assert_eq!(end.board().moves().len(), 1);
    assert_eq!(said.matches("nothing to undo").count(), 1);
}

#[test]
fn undo_after_the_end_mends_the_score() {
    for script in [
        format!("{X_WINS};undo"),
        format!("{X_WINS};y;undo"),
        "a1;a2;b1;b2;resign;undo".into(),
    ] {
        let (end, _) = play(between("human human"), &script);
        assert_eq!(
            (moves(&end).as_str(), score(&end)),
            ("a1 a2 b1 b2", [0, 0, 0]),
            "{script}"
        );
    }
}

#[test]
fn the_round_before_is_in_reach_until_a_human_moves() {
    let start = || limited(between("human expert"), 0, 3);
    let (end, said) = play(start(), "a1;resign;review;undo");
    assert!(said.contains("Moves: 1. X a1, 2. O b2."));
    assert_eq!((moves(&end).as_str(), end.round_number()), ("a1 b2", 1));

    let (end, _) = play(start(), "a1;resign;b1;b3;undo;undo;undo");
    assert_eq!((end.board().moves().len(), end.round_number()), (1, 2));
}

#[test]
fn redo_goes_forward_unannounced_until_a_new_move_is_made() {
    let (end, said) = play(between("human human"), "a1;b2;undo;undo;redo;redo;redo");
    assert_eq!(moves(&end), "a1 b2");
    assert_eq!(said.matches(" plays ").count(), 2);
    assert_eq!(
        moves(&play(between("human human"), "a1;b2;undo;undo;c3;redo").0),
        "c3"
    );
}

#[test]
fn new_clears_the_board_keeps_the_score_and_can_be_undone() {
    let script = format!("{X_WINS};new;b2;c3;new");
    let (end, _) = play(between("human human"), &script);
    assert_eq!((moves(&end).as_str(), score(&end)), ("", [1, 0, 0]));
    assert_eq!(
        moves(&play(between("human human"), &format!("{script};undo")).0),
        "b2 c3"
    );
}

#[test]
fn a_draw_can_be_called_only_once_no_line_is_open_and_that_is_said_once() {
    let (end, said) = play(
        between("human human"),
        "b2;a1;c1;a3;a2;c2;draw;b1;b3;board;score;draw",
    );
    assert_eq!(
        said.matches("too soon for a draw: the line b1 b2 b3")
            .count(),
        1
    );
    assert_eq!(said.matches("No line can be completed").count(), 1);
    assert_eq!((end.board().free_count(), score(&end)), (1, [0, 0, 1]));
}

#[test]
fn after_the_end_commands_for_a_round_in_play_change_nothing() {
    let (end, said) = play(between("human human"), "resign;resign;draw;hint");
    assert_eq!(said.matches("already over").count(), 3);
    assert_eq!(score(&end), [0, 1, 0]);
}

#[test]
fn a_hint_or_an_undo_does_not_change_what_the_computer_does() {
    for seed in 0..20 {
        let mut start = between("human easy");
        start.seed = seed;
        let plain = moves(&play(start.clone(), "b2").0);
        assert_eq!(moves(&play(start, "hint;a1;undo;review;hint;b2").0), plain);
    }
}

#[test]
fn a_new_level_outlasts_undo() {
    let (end, _) = play(between("human expert"), "a1;resign;y;level easy;undo");
    assert_eq!(
        Kind::of(&end.table()[Mark::SECOND]),
        Some(Kind::Computer(Level::Easy))
    );
    assert!(
        play(between("human human"), "level easy")
            .1
            .contains("no computer")
    );
}

fn between_two(player: impl Player + Clone + 'static) -> Match {
    let seats = [0, 1].map(|index| seat(Box::new(player.clone()), index));
    Match::new(Rules::default(), Table::new(seats.into()).unwrap())
}

#[test]
fn a_player_from_outside_can_be_interactive() {
    #[derive(Clone)]
    struct Guest;
    impl Player for Guest {
        fn choose(&mut self, turn: Turn) -> io::Result<Action> {
            Human.choose(turn)
        }
        fn is_interactive(&self) -> bool {
            true
        }
    }
    let (end, said) = play(between_two(Guest), &format!("a1;a1;draw;undo;{X_WINS}"));
    assert_eq!(score(&end), [1, 0, 0]);
    assert!(said.contains("Play again?"));
}

/// A command from outside.
struct Moves;

impl Extension for Moves {
    fn commands(&self) -> &[Usage] {
        const { &[Usage::for_anybody("moves", "count the moves")] }
    }

    fn run(&mut self, _: &Command, session: &mut Session) -> io::Result<Next> {
        session.reply(&format!(
            "{} so far.",
            session.current().board().moves().len()
        ))
    }
}

#[test]
fn a_command_from_outside_is_run_listed_and_guessed_at_like_any_other() {
    let mut console = Script::new("b2\nＭoves\nmvoes\nhelp");
    let game = Game::new(between("human human"), &mut console);
    let game = commands::plug_in(game, Options::new(Budget::nodes(1)));
    game.with_extension(Box::new(Moves)).play().unwrap();
    for words in [
        "1 so far.",
        "the nearest command is moves",
        "count the moves",
    ] {
        assert!(console.transcript().contains(words), "{words}");
    }
}

#[test]
fn a_match_begins_its_own_next_round_and_knows_who_started_the_first() {
    let start = between("human human human").started_by(Mark::SECOND);
    let mut played = start;
    for round in 1..8 {
        assert_eq!(played.round_number(), round);
        assert_eq!(played.board().starter().seat(), round as usize % 3);
        assert_eq!(seats::first_starter(&played), Mark::SECOND);
        played.apply(Step::Resign).unwrap();
        played.begin_next_round();
    }
}

fn in_variant(variant: Known) -> Match {
    let rules = variant.usual_rules();
    Match::new(rules, between("human human").table().clone())
}

#[test]
fn under_gravity_a_column_is_asked_for_and_the_landing_square_is_named() {
    let (end, said) = play(in_variant(Known::Gravity), "4;d;d1;d4;undo;redo");
    assert_eq!(moves(&end), "d6 d5 d4");
    assert!(said.contains("X, choose a column, a to g: 4\nX plays d6\n"));
    assert!(
        said.contains("a mark cannot stay there: it falls to the lowest free square of its column")
    );
}

#[test]
fn in_misere_the_seat_that_did_not_make_the_line_wins() {
    let (end, said) = play(in_variant(Known::Misere), X_WINS);
    assert_eq!(score(&end), [0, 1, 0]);
    assert!(said.contains("X has made the line a1 b1 c1, so O wins!"));

    let three = between("human human human").table().clone();
    assert!(seats::new_match(end.board().rules(), three).is_err());
}

#[test]
fn under_vanishing_a_blocked_board_is_no_draw_but_100_moves_are() {
    let ring = "a1;b1;c1;a2;c2;b3;a3;";
    let script = format!("{ring}draw;{}a1;b1", ring.repeat(13));
    let (end, said) = play(in_variant(Known::Vanishing), &script);
    assert!(said.contains("too soon for a draw"));
    assert!(said.contains("No line in 100 moves. It's a draw."));
    assert_eq!(score(&end), [0, 0, 1]);
}
