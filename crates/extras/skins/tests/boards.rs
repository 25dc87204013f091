//! Boards in the shapes that programs print. In `boards.txt` each stands beside
//! what it becomes, and `refused.txt` has those that are not certain.

use skins::drawing::{Drawing, DrawingError};
use skins::printed::{ConvertError, Note, convert};

const PLAIN: &str = " X | 2 | 3\n---+---+---\n 4 | O | 6\n---+---+---\n 7 | 8 | 9\n";
const SLOTS: &str = " @ | @ | @\n---+---+---\n @ | @ | @\n---+---+---\n @ | @ | @\n";

/// The name and the text of each board in `file`.
fn cases(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let cases = file.strip_prefix("== ").unwrap().split("\n== ");
    cases.map(|case| case.split_once('\n').unwrap())
}

fn tidied<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let text: String = lines.flat_map(|line| [line.trim_end(), "\n"]).collect();
    text.trim_matches('\n').to_owned()
}

fn converted(text: &str) -> String {
    convert(text).unwrap().text
}

#[test]
fn each_board_gets_the_slots_that_a_person_would_put_in() {
    let mut wrong = Vec::new();
    for (name, both) in cases(include_str!("boards.txt")) {
        let halves = both.lines().map(|line| line.split_once(" »").unwrap());
        let printed = tidied(halves.clone().map(|(left, _)| left));
        let slots = tidied(halves.map(|(_, right)| right.get(1..).unwrap_or("")));
        match convert(&printed) {
            Ok(skin) if tidied(skin.text.lines()) == slots => {
                assert_eq!(slots.parse(), Ok(skin.drawing), "{name}");
            }
            Ok(skin) => wrong.push(format!("{name}:\n{}", skin.text)),
            Err(error) => wrong.push(format!("{name}: {error}")),
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn what_is_not_certain_is_refused_with_the_way_to_put_in_the_slots() {
    for (name, text) in cases(include_str!("refused.txt")) {
        match convert(text) {
            Ok(skin) => panic!("{name}:\n{}", skin.text),
            Err(error) => assert!(error.to_string().contains("@ | @ | @"), "{name}: {error}"),
        }
    }
}

#[test]
fn a_paste_is_the_same_as_a_clean_board_with_or_without_its_slots() {
    for clean in [PLAIN, SLOTS] {
        for paste in [
            format!("```\n{clean}```"),
            format!("\n```text\n{clean}```\n\n"),
            format!("~~~ console\n{clean}~~~\n"),
            format!("```\r\n{}```", clean.replace('\n', "\r\n")),
            clean.replace(' ', "\u{a0}"),
        ] {
            assert_eq!(converted(&paste), SLOTS, "{paste:?}");
        }
    }
}

#[test]
fn waves_are_not_a_fence() {
    for waved in ["~~~\n@ @\n@ @\n~~~\n", "~~~~~\n@ | @\n@ | @\n~~~~~\n"] {
        assert_eq!(converted(waved), waved);
    }
}

#[test]
fn a_tab_goes_to_the_next_multiple_of_eight_columns() {
    let row = "@@      @@      @@\n";
    assert_eq!(
        converted("❌\t⬜\t⬜\n⬜\t⭕\t⬜\n⬜\t⬜\t⬜"),
        row.repeat(3)
    );
    assert_eq!(converted(&"@@\t@@  \t@@\n".repeat(3)), row.repeat(3));
}

#[test]
fn the_colours_of_a_printed_board_are_dropped_and_no_other_code_gets_through() {
    let red = |text: &str| text.replace('|', "\x1b[1;31m|\x1b[0m");
    assert_eq!(converted(&red(PLAIN)), SLOTS);
    assert_eq!(converted(&red(SLOTS)), SLOTS);
    let fault = convert(&format!("{PLAIN}\x07")).unwrap_err().to_string();
    assert!(!fault.contains(char::is_control), "{fault:?}");
}

#[test]
fn the_board_of_a_toml_skin_may_be_a_paste_too() {
    let skin = |board: &str| format!("format = 2\nboard = '''\n{board}'''\nstyle = 'red' # mine\n");
    assert_eq!(converted(&skin(PLAIN)), skin(SLOTS));
    assert_eq!(
        converted(&format!("```toml\n{}```", skin(SLOTS))),
        skin(SLOTS)
    );
    assert_eq!(convert(&skin("Hello\n")), Err(ConvertError::Uncertain));
}

#[test]
fn a_fault_keeps_the_line_that_it_has_in_the_paste() {
    let fault = DrawingError::Misaligned(3, 2);
    assert_eq!(convert("```\n@ @\n @ @\n```"), Err(fault.into()));
    let fault = convert("```\n1|2|3\n-=~+_\n4|5|6\n-----\n7|8|9\n```").unwrap_err();
    assert!(fault.to_string().starts_with("line 3 does not"), "{fault}");
}

#[test]
fn every_drawing_that_cannot_be_stretched_is_refused_for_the_same_fault_unless_that_is_a_key() {
    let refused = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/drawings/refused");
    for entry in std::fs::read_dir(refused).unwrap() {
        let text = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        let fault = text.parse::<Drawing>().unwrap_err();
        match convert(&text) {
            Ok(skin) => assert_eq!(skin.notes, [Note::DroppedKey], "{text}"),
            Err(error) => assert_eq!(error, fault.into()),
        }
    }
}

#[test]
fn every_drawing_that_was_a_skin_is_the_same_skin() {
    let drawings = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/drawings");
    let built_in = concat!(env!("CARGO_MANIFEST_DIR"), "/skins");
    let files = [drawings, built_in].map(|folder| std::fs::read_dir(folder).unwrap());
    let paths = files.into_iter().flatten().map(|it| it.unwrap().path());
    for path in paths.filter(|path| path.is_file()) {
        let text = std::fs::read_to_string(&path).unwrap();
        let before: Drawing = text.parse().unwrap();
        assert!(convert(&text).unwrap().drawing == before, "{path:?}");
    }
}
