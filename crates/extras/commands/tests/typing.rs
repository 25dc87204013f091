//! What a person types, and what they are told.

use board::{Board, Rules};
use commands::typing::{Typing, unquoted};
use commands::usage;
use engine::{Budget, Dice};
use player::{Action, Answer, Command, Human, Naming, Player, Script, Turn};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use variants::Known;

const TYPING: Typing = Typing {
    naming: Naming::Coordinates,
    rows_from: variants::RowsFrom::Top,
    has_one_name: false,
};

/// The square that `line` names on `size`, or the error's message.
fn read(line: &str, size: &str) -> String {
    describe(TYPING.read_action(line, &empty(size)))
}

fn empty(size: &str) -> Board {
    Board::new(Rules::usual(size.parse().unwrap()))
}

fn describe(parsed: Result<Action, String>) -> String {
    match parsed {
        Ok(Action::Play(place)) => place.to_string(),
        Ok(Action::Command(command)) => {
            format!("{}({})", command.word(), unquoted(command.argument()))
        }
        Ok(other) => format!("{other:?}"),
        Err(cause) => cause,
    }
}

fn ask(moves: &str, typed: &str) -> (Action, String) {
    let mut board = Board::new(Rules::default());
    for name in moves.split_whitespace() {
        board.play(name.parse().unwrap()).unwrap();
    }
    let mut console = Script::new(typed);
    let mut turn = Turn::new(
        &board,
        &mut console,
        Dice::seed_from_u64(0),
        Budget::nodes(0),
    );
    turn.notation = Box::new(Typing::from(Naming::Numbers));
    (Human.choose(turn).unwrap(), console.transcript().to_owned())
}

#[test]
fn a_square_can_be_named_in_many_ways() {
    for line in ["b3", "B3", "b 3", "3b", "3 B", "8", " 8 \r", "\tb3", "08"] {
        assert_eq!(read(line, "3"), "b3", "{line:?}");
    }
}

#[test]
fn punctuation_full_width_forms_and_rows_with_columns_are_read() {
    for line in [
        "ｃ２",
        "Ｃ　２",
        "６",
        "ｃー２。",
        "c-2",
        "c - 2",
        "c2.",
        "6.",
        "(c,2)",
        "[c2]",
        "row 2 col 3",
        "Col 3, Row 2",
        "row2 column3",
        "row=2 col=c",
        "middle right",
        "right center",
    ] {
        assert_eq!(read(line, "3"), "c2", "{line:?}");
    }
    for line in ["(2,2)", "（２、２）", "2-2"] {
        assert_eq!(read(line, "3"), "b2", "{line:?}");
    }
    assert_eq!(read("ｕｎｄｏ", "3"), "undo()");
    assert_eq!(read("save ｂ３", "3"), "save(ｂ３)");
}

#[test]
fn sides_and_middles_are_played_only_where_they_name_one_square() {
    for (line, size, square) in [
        ("top left", "3", "a1"),
        ("Top-Right", "4", "d1"),
        ("the lower left corner", "5x4", "a4"),
        ("bottom middle", "5x4", "c4"),
        ("center", "15", "h8"),
        ("middle middle", "3", "b2"),
        ("left", "5x1", "a1"),
    ] {
        assert_eq!(read(line, size), square, "{line}");
    }
    for (line, size) in [
        ("top", "3"),
        ("col 2", "3"),
        ("centre", "4"),
        ("middle left", "5x4"),
    ] {
        assert!(read(line, size).contains("more than one square"), "{line}");
    }
}

#[test]
fn a_cyrillic_letter_is_called_one() {
    assert!(read("с3", "3").starts_with("с is a Cyrillic letter"));
}

#[test]
fn under_gravity_a_lone_letter_or_number_is_a_column() {
    let size = "17x2".parse().unwrap();
    let mut board = Board::new(Known::Gravity.rules_on(size).unwrap());
    for name in ["a2", "a1", "d2"] {
        board.play(name.parse().unwrap()).unwrap();
    }
    let read = |line| describe(TYPING.read_action(line, &board));
    for line in ["d", "D", "4", "４", "d1", "col 4", "col d"] {
        assert_eq!(read(line), "d1", "{line}");
    }
    assert_eq!(["q", "17", "middle"].map(read), ["quit()", "q2", "i2"]);
    assert_eq!(read("a"), "column a is full");
    for line in ["0", "18", "r", "-1", "whom", "z9", "1 2 3"] {
        assert!(read(line).contains("from a to q or from 1 to 17"), "{line}");
    }
}

#[test]
fn two_numbers_are_played_only_where_they_can_mean_one_square() {
    assert_eq!(read("2,2", "3"), "b2");
    assert_eq!(read("5 2", "5x3"), "e2");
    assert_eq!(read("2, 5", "5x3"), "e2");
    assert!(read("2,3", "3").contains("b3 or c2"));
}

#[test]
fn anything_shaped_like_a_square_but_beyond_the_edge_is_told_the_range() {
    for line in [
        "0",
        "10",
        "-1",
        "a0",
        "d1",
        "a4",
        "zzz9",
        "0,1",
        "2,-2",
        "row 4 col 1",
        "4 4",
        "99999999999999999999999",
    ] {
        assert!(
            read(line, "3").contains("off the board, which runs from a1 to c3"),
            "{line}"
        );
    }
}

#[test]
fn anything_else_is_shown_an_example() {
    for line in [
        "a",
        "aa",
        "1.5",
        "1 2 3",
        "b2 b3",
        "é1",
        "\u{1b}[A",
        "--",
        "top bottom",
        "row 2 row 3",
        "b2?",
    ] {
        assert!(
            read(line, "3").contains("not understood: type a square, like b2"),
            "{line}"
        );
    }
}

#[test]
fn every_command_in_the_help_is_understood_in_any_case() {
    for usage in usage::all() {
        let line = usage.form.replace("LEVEL", "easy").to_uppercase();
        let action = TYPING.read_action(&line, &empty("3"));
        assert!(
            matches!(action, Ok(Action::Command(_))),
            "{line}: {action:?}"
        );
    }
}

#[test]
fn q_quits_but_q3_is_a_square() {
    assert_eq!(
        ["q", "q3", "q 3"].map(|line| read(line, "19")),
        ["quit()", "q3", "q3"]
    );
}

#[test]
fn a_path_keeps_its_case_and_spaces_and_loses_its_quotes() {
    for line in ["SAVE My Game.toml ", "save \"My Game.toml\""] {
        assert_eq!(read(line, "3"), "save(My Game.toml)");
    }
}

#[test]
fn a_command_with_the_wrong_ending_says_what_it_takes() {
    assert!(read("save", "3").contains("name a file"));
    assert!(read("undo 2", "3").contains("undo with nothing after it"));
}

#[test]
fn the_prompt_lists_the_free_squares_as_a_sentence() {
    assert_eq!(
        ask("c1 a2 c2 c3 b3 a3", "").1,
        "Player, choose 1, 2, or 5: \n"
    );
    assert_eq!(
        ask("c1 a2 c2 c3 b3 a3 a1", "").1,
        "Player, choose 2 or 5: \n"
    );
    assert_eq!(ask("c1 a2 c2 c3 b3 a3 a1 b1", "").1, "Player, choose 5: \n");
}

#[test]
fn nonsense_gets_one_message_and_an_empty_line_none() {
    let (action, transcript) = ask("", "\nwhat\n5");
    assert_eq!(action, Action::Play("b2".parse().unwrap()));
    assert_eq!(transcript.matches("Sorry").count(), 1);
}

#[test]
fn the_end_of_input_is_quit() {
    assert_eq!(ask("", "").0, Action::Quit);
}

#[test]
fn a_question_takes_yes_no_or_a_command_and_nothing_else() {
    let answer =
        |typed| Human::answer("Again?", &mut Script::new(typed), &TYPING, &usage::words()).unwrap();
    assert_eq!(answer("yellow\n\nnope\n NO "), Answer::No);
    assert_eq!(answer("5\nY"), Answer::Yes);
    assert_eq!(
        answer("HARD"),
        Answer::Instead(Action::Command(Command::new("level hard")))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..Default::default() })]

    #[test]
    fn no_line_names_a_square_off_the_board(line in "[a-e0-9, -]{0,5}|.{0,12}") {
        let board = empty("4x3");
        if let Ok(Action::Play(place)) = TYPING.read_action(&line, &board) {
            prop_assert!(board.size().contains(place));
        }
    }
}
