//! `--variant`, `--position`, `--turn` and the spellings of `--moves`.

use crate::sandbox::{HUMANS, Run, Sandbox, output};

/// Runs two humans with `flags`, and with `value` for the last of them.
fn start(sandbox: &Sandbox, flags: &str, value: &str) -> Run {
    let mut command = sandbox.command(&format!("{HUMANS} --quiet --save game.toml {flags}"));
    Run::of(command.arg(value), "")
}

/// The match that those flags begin.
#[track_caller]
fn begun(flags: &str, value: &str) -> game::Match {
    let sandbox = Sandbox::new();
    start(&sandbox, flags, value).ok();
    files::saved::from_toml(&sandbox.read("game.toml"))
        .unwrap()
        .played
}

#[track_caller]
fn moves(flags: &str, list: &str) -> String {
    let played = begun(&format!("{flags} --moves"), list);
    let names: Vec<String> = played
        .board()
        .moves()
        .iter()
        .map(ToString::to_string)
        .collect();
    names.join(" ")
}

#[test]
fn a_list_of_moves_may_be_written_as_people_and_programs_write_one() {
    for list in [
        "b2a1c3",
        "1. b2 a1 2. c3",
        "1.b2 a1 2.c3",
        "1. b2 1... a1 2. c3",
        "1. 5 2. 1 3. 9",
        "12. b2 a1\n13. c3",
        "B2;A1;C3",
        r#"["b2", "a1", "c3"]"#,
        "('b2','a1','c3')",
        "[5, 1, 9]",
        "5 1 9.",
        "b2-a1-c3.",
        "b-2 1a ｃ３",
        "ｂ２ａ１、ｃ３",
        "centre, top left; row 3 col 3",
    ] {
        assert_eq!(moves("", list), "b2 a1 c3", "{list}");
    }
    assert_eq!(moves("--size 15", "h8i9j10"), "h8 i9 j10");
    assert_eq!(moves("--size 30", "aa10ab1 z30"), "aa10 ab1 z30");
    assert_eq!(moves("", "(2,2)"), "b2");
    assert_eq!(moves("", "[]"), "");
}

#[test]
fn numbers_that_could_be_pairs_of_coordinates_are_refused_and_no_others() {
    for list in [
        "7,8 9,10",
        "7,8;9,10",
        "7,8, 9,10",
        "7, 8  9, 10",
        "7 8, 9 10",
        "(7,8) (9,10)",
        "[[7, 8], [9, 10]]",
        "1. 7,8 2. 9,10",
        "7,8 h8 9,10",
        "７，８　９，１０",
    ] {
        start(&Sandbox::new(), "--size 15 --moves", list).refused("ambiguous");
    }
    assert_eq!(moves("--size 15", "7,8"), "g1 h1");
    assert_eq!(moves("", "1,5 9,2"), "a1 b2 c3 b1");
    assert_eq!(moves("--size 15", "7,8 9,16"), "g1 h1 i1 a2");
    for list in [
        "7 8 9 10",
        "7,8,9,10",
        "7, 8, 9, 10",
        "[7, 8, 9, 10]",
        "7,8 9 10",
    ] {
        assert_eq!(moves("--size 15", list), "g1 h1 i1 j1", "{list}");
    }
}

#[test]
fn no_square_is_ever_dropped_as_a_moves_number() {
    for list in ["5. 1 9", "1. 2. 3.", "b2 1. c3", "1. b2 3. a1", "1. b2 2."] {
        start(&Sandbox::new(), "--moves", list).refused("a move's number or a square");
    }
    start(&Sandbox::new(), "--moves", "1.5").refused("not understood");
    start(&Sandbox::new(), "--moves", "b2a1b2").refused("move 3 (b2): b2 is taken");
}

#[test]
fn under_gravity_a_move_is_a_column_or_its_landing_square() {
    for list in [
        "4453",
        "44 53",
        "d d e c",
        "d 4,5 C",
        "d6 d5 e6 c6",
        "d6d5e6c6",
        "1. 4 4 2. 5 3",
    ] {
        assert_eq!(moves("--variant gravity", list), "d6 d5 e6 c6", "{list}");
    }
    assert_eq!(
        moves("--variant gravity --size 20x4", "12 17 12"),
        "l4 q4 l3"
    );
    for (list, cause) in [
        ("d1", "lowest free square"),
        (
            "48",
            "move 2 (8): that was not understood: a move is a column",
        ),
        ("4444444", "move 7 (4): column d is full"),
    ] {
        start(&Sandbox::new(), "--variant gravity --moves", list).refused(cause);
    }
}

#[test]
fn gravity_has_its_own_board_wherever_a_size_can_be_given() {
    let rules = |flags| begun(flags, "gravity").board().rules();
    assert_eq!(
        format!("{} {}", rules("--variant").size(), rules("--variant").win()),
        "7x6 4"
    );
    assert_eq!(rules("--win 5 --variant").size().to_string(), "7x6");
    assert!(output("lines --variant gravity", "").contains("69 in total"));
    assert!(output("show --variant gravity", "").contains('g'));
    let transcript = output("setup --variant gravity", ";;");
    assert!(transcript.contains("[7x6]") && transcript.contains("[4]"));
}

#[test]
fn setup_asks_again_until_the_variant_can_be_played() {
    let transcript = output("setup --variant vanishing", "2;3;line;3;3;2");
    assert_eq!(transcript.matches("Sorry").count(), 3, "{transcript}");
    assert!(transcript.contains("Player 1"));
}

#[test]
fn a_variant_is_saved_loaded_and_resumed() {
    let sandbox = Sandbox::new();
    let file = "state/tictactoe/match-1.toml";
    sandbox.write(file, "");
    sandbox
        .run(&format!("{HUMANS} --variant gravity --save {file}"), "4;d")
        .ok();
    assert!(sandbox.read(file).starts_with("format = 4"));
    for source in [
        "--resume".to_owned(),
        format!("--load {file} --variant gravity"),
    ] {
        assert!(sandbox.run(&source, "4").ok().contains("X plays d4"));
    }
    let contradiction = "--variant standard contradicts the saved game, which has gravity";
    sandbox
        .run("--resume --variant standard", "")
        .refused(contradiction);
}

#[test]
fn a_position_gives_the_size_the_marks_and_the_turn() {
    for rows in [
        "X.O./.X../....",
        "x . o .\r\n. x . .\r\n. . . .\r\n",
        "/X.O./\n .X../\n\n..../",
    ] {
        let played = begun("--position", rows);
        assert_eq!(
            format!("{:?}", played.board()),
            "1 . 2 .\n. 1 . .\n. . . .\n"
        );
        assert_eq!(
            (played.board().turn().seat(), played.board().moves().len()),
            (1, 0)
        );
    }
    let turn = |flags, rows| begun(flags, rows).board().turn().seat();
    assert_eq!(turn("--position", "X.O/.../..."), 0);
    assert_eq!(turn("--position", "OO./.../..."), 0);
    assert_eq!(turn("--turn o --position", "OO./.../..."), 1);
    assert_eq!(turn("--first 2 --position", "X.O/.../..."), 1);
    assert_eq!(turn("--player human::❌ --position", "X.O/.❌./❌.X"), 1);
    assert_eq!(turn("--turn", "O"), 1);
}

#[test]
fn play_goes_on_from_a_position_and_the_next_round_starts_empty() {
    let sandbox = Sandbox::new();
    let flags = format!("{HUMANS} --position XX./.../... --moves b2 --save game.toml");
    sandbox.run(&flags, "").ok();
    let transcript = sandbox
        .run("--load game.toml --save game.toml", "c1;y;a1")
        .ok();
    assert!(transcript.contains("X wins with a1 b1 c1") && transcript.contains("X plays a1"));
    assert!(sandbox.read("game.toml").starts_with("format = 4"));
}

#[test]
fn a_position_that_the_rules_cannot_hold_is_refused_with_the_cause() {
    for (flags, rows, cause) in [
        ("", "X.O/.X/...", "row 1 has 3 squares and row 2 has 2"),
        ("", "X.O//...", "row 2 has 0"),
        ("", "X.O/.?./...", "row 2: ? is nobody's marker"),
        ("", " ", "give the rows"),
        ("", "X", "1x1"),
        ("", "XXX/OOO/...", "two players each have"),
        (
            "--size 4",
            "X../.../...",
            "--size 4x4 contradicts --position, which is 3x3",
        ),
        ("--win 4", "X../.../...", "from 2 to 3"),
        ("--turn Z", "X../.../...", "--turn: Z is nobody's marker"),
        ("--moves a1", "X../.../...", "a1 is taken"),
        ("--variant gravity", "X../.../...", "gravity does not allow"),
        ("--variant vanishing", ".../.../...", "how old each mark is"),
        ("--load other.toml", "X../.../...", "cannot be used with"),
        ("--resume", "X../.../...", "cannot be used with"),
        ("--game 2", "X../.../...", "name the file with --load"),
    ] {
        let sandbox = Sandbox::new();
        start(&sandbox, &format!("{flags} --position"), rows).refused(cause);
        assert_eq!(sandbox.list(""), [""; 0]);
    }
}
