//! `--rows-from bottom`.

use square::Place;

use crate::sandbox::{HUMANS, Sandbox, output};

/// `text` with the rows of its squares' names, and of `row N`, counted the other way up.
fn upside_down(text: &str, height: usize) -> String {
    let mut after_row = false;
    let turn = |word: &str| {
        let (name, rest) =
            word.split_at(word.trim_end_matches(|c: char| !c.is_alphanumeric()).len());
        let is_row = std::mem::replace(&mut after_row, name.eq_ignore_ascii_case("row"));
        match (name.parse::<Place>(), name.parse::<usize>()) {
            (Ok(place), _) if name == place.to_string() && place.y < height => {
                format!("{}{rest}", Place::new(place.x, height - 1 - place.y))
            }
            (_, Ok(row)) if is_row => format!("{}{rest}", height + 1 - row),
            _ => word.to_owned(),
        }
    };
    text.split_inclusive(|c: char| !c.is_alphanumeric())
        .map(turn)
        .collect()
}

#[test]
fn every_sentence_names_the_same_squares_from_the_other_side() {
    let games = [
        (
            "--size 3 --labels coordinates",
            3,
            "b2;b1;b1;hint;hint;last;row 1;what b1;draw;a1;c2;c3;review;retry;hint;a1;resign",
        ),
        ("--size 3 --variant misere", 3, "a1;a2;b1;c3;c1"),
        (
            "--size 3 --variant vanishing",
            3,
            "a1;b1;c1;a2;b3;c3;a1;board",
        ),
        ("connect4", 6, "d;d5;a1;last;column d"),
        ("ultimate", 9, "53;a1;g1;last"),
        ("renju --size 9", 9, "c5;a1;d5;c1;e3;e1;e4;g1;e5;board"),
    ];
    for (rules, height, typed) in games {
        let flags = format!("{rules} {HUMANS} --seed 1 --skin words");
        let from_top = output(&flags, typed);
        let from_bottom = output(
            &format!("{flags} --rows-from bottom"),
            &upside_down(typed, height),
        );
        // The example of the greeting, and the corners, are as good either way up.
        let is_fixed = |line: &&str| line.contains("like ") || line.starts_with("From a1 to");
        let lines =
            |text: &str| String::from_iter(text.split_inclusive('\n').filter(|it| !is_fixed(it)));
        assert_eq!(
            lines(&from_bottom),
            upside_down(&lines(&from_top), height),
            "{rules}"
        );
    }
}

#[test]
fn every_skin_that_numbers_its_rows_has_row_1_last() {
    for skin in skins::BuiltIn::ALL
        .iter()
        .map(|skin| skin.name())
        .filter(|it| *it != "words")
    {
        let shown = output(
            &format!("show --size 2x11 --labels coordinates --rows-from bottom --skin {skin}"),
            "",
        );
        assert!(shown.find("11") <= shown.find("10"), "{skin}\n{shown}");
    }
    let shown = output(
        "show --size 5 --skin compact --rows-from bottom --moves a1",
        "",
    );
    assert!(
        shown.lines().last().unwrap().starts_with("1 (X)"),
        "{shown}"
    );
}

#[test]
fn json_and_files_count_from_the_top_and_the_setting_is_remembered() {
    let sandbox = Sandbox::new();
    let json = sandbox.output("analyze --json --rows-from bottom --moves a1,a2,b1,b2", "");
    assert!(json.contains(r#""best":"c3""#), "{json}");
    sandbox.output(
        &format!("--rows-from bottom {HUMANS} --save game.toml"),
        "a1;remember",
    );
    assert!(sandbox.read("game.toml").contains(r#"moves = ["a3"]"#));
    assert!(
        sandbox
            .output("show --load game.toml --skin words", "")
            .contains("Last move: a1.")
    );
    assert!(
        sandbox
            .output("show --moves a1 --skin words", "")
            .contains("Row 1: a1 X")
    );
}
