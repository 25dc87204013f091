//! Ultimate, as a player meets it. The rule itself is tested in `board`.

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::sandbox::{HUMANS, Sandbox, output};

/// X takes the top left board with the last of these.
const ONE_BOARD: &str = "12,21,13,31,11";

/// X takes the three top boards.
const WON: &str = "14,41,15,51,16,62,24,42,25,52,26,63,34,43,37,73,35,55,53,33,36";

fn show(flags: &str) -> String {
    output(&format!("show --variant ultimate {flags}"), "")
}

#[test]
fn a_move_is_a_name_two_digits_or_one_where_the_board_is_no_choice() {
    for typed in ["f4;h2", "53;35", "53;5", "５３;centre", "row 4 col 6;H 2"] {
        let said = output(&format!("ultimate {HUMANS} --quiet"), typed);
        assert!(
            said.contains("X plays f4\n") && said.contains("O plays h2\n"),
            "{said}"
        );
    }
    assert_eq!(show("--moves 53,5,5"), show("--moves f4h2e5"));
}

#[test]
fn a_refused_move_says_where_the_mover_may_play() {
    let said = output(&format!("ultimate {HUMANS} --quiet"), "5;50;5 3;j1;53;55");
    assert_eq!(
        said.matches("a move is a small board and a square").count(),
        3
    );
    assert!(
        said.contains("a choice of boards")
            && said.contains("O, choose a square in the top right board")
    );
    let refusal = said.rsplit("Sorry").next().unwrap().lines().next().unwrap();
    assert!(refusal.contains("top right"), "{refusal}");
}

#[test]
fn the_picture_shows_where_to_play_who_holds_what_and_the_last_move() {
    insta::assert_snapshot!(
        show(&format!("--moves {ONE_BOARD},53"))
            + &show(&format!("--moves {ONE_BOARD},53 --skin words"))
    );
}

#[test]
fn a_game_opens_within_80_by_24() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("ultimate-majority");
    let said = crate::sandbox::Run::of(command.env("COLUMNS", "80"), "").ok();
    assert!(
        said.lines().count() <= 24 && said.lines().all(|line| line.width() <= 80),
        "{said}"
    );
}

#[test]
fn every_skin_draws_it_in_one_frame_with_true_labels() {
    let sandbox = Sandbox::new();
    sandbox.write("own.txt", "  My game\n  a   b\n1 @ : @\n2 @ : @\n");
    let names = output("skins --list", "").replace("words\n", "own.txt\n");
    for skin in names.lines() {
        let picture = sandbox
            .run(
                &format!("show --variant ultimate --skin {skin} --moves {ONE_BOARD},53"),
                "",
            )
            .ok();
        let lines: Vec<&str> = picture.lines().collect();
        assert_eq!(lines[0].replace(' ', ""), "abcdefghi", "{picture}");
        assert!(
            lines[1..]
                .iter()
                .all(|line| line.width() == lines[1].width()),
            "{picture}"
        );
        let rows: String = lines[1..].iter().filter_map(|line| line.get(..1)).collect();
        assert_eq!(rows.replace(' ', ""), "123456789", "{picture}");
        assert!(
            picture.contains("1 X won")
                && picture.contains("3 HERE")
                && !picture.contains("My game")
        );

        let empty = sandbox
            .run(&format!("show --variant ultimate --skin {skin}"), "")
            .ok();
        assert_eq!(
            empty.lines().nth(1).unwrap().width(),
            lines[1].width(),
            "{picture}"
        );
    }
}

#[test]
fn the_json_names_who_holds_each_board_and_the_line_that_won() {
    let analysis = |flags: &str| -> Value {
        serde_json::from_str(&output(&format!("analyze --json --time 0.1 {flags}"), "")).unwrap()
    };
    let won = analysis(&format!("--variant ultimate --moves {WON}"));
    assert_eq!(
        won["boards"],
        json!(["X", "X", "X", "O", null, null, null, null, null])
    );
    assert_eq!(
        (&won["winner"], &won["winning_squares"]),
        (&json!("X"), &json!(["g2", "h2", "i2"]))
    );
    assert!(analysis("").get("boards").is_none());
}

#[test]
fn a_hint_says_where_the_move_sends_the_rival_and_undo_brings_the_board_back() {
    let said = output(
        &format!("ultimate {HUMANS} --quiet --time 0.05 --moves 53"),
        "hint;5;undo;rules",
    );
    assert!(said.contains("sends X to the"), "{said}");
    assert_eq!(
        said.matches("O, choose a square in the top right board")
            .count(),
        4
    );
    assert_eq!(said.matches("sends your rival").count(), 2);
}

#[test]
fn other_sizes_lines_seats_and_positions_are_refused() {
    for (flags, cause) in [
        ("--size 8", "9x9"),
        ("--win 4", "row"),
        ("--player 1 --player 2 --player 3", "two"),
        (
            &format!("--position {}", ["........."; 9].join("/")),
            "position",
        ),
    ] {
        Sandbox::new()
            .run(&format!("ultimate {flags}"), "")
            .refused(cause);
    }
}
