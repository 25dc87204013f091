//! `tictactoe lines`

use std::collections::BTreeSet;

use crate::sandbox::{Sandbox, output};

#[test]
fn the_lesson_reads_well() {
    let lesson = output("lines --size 5 --win 3", "");
    assert!(lesson.contains("10 diagonals"));
    insta::assert_snapshot!(lesson);
}

#[test]
fn the_json_holds_each_line_once_and_the_lesson_counts_as_many() {
    for (rules, count) in [
        ("--size 9 --win 3", 224),
        ("--size 5x3 --win line", 14),
        ("--size 1x4", 2),
    ] {
        let json: serde_json::Value =
            serde_json::from_str(&output(&format!("lines --json {rules}"), "")).unwrap();
        let lines: Vec<BTreeSet<String>> = serde_json::from_value(json["lines"].clone()).unwrap();
        assert_eq!(
            (lines.len(), BTreeSet::from_iter(&lines).len()),
            (count, count)
        );
        assert!(output(&format!("lines {rules}"), "").ends_with(&format!(" {count} in total\n")));
    }
}

#[test]
fn a_huge_board_gets_only_counts_and_its_list_is_refused() {
    let counts = output("lines --size 256", "");
    assert!(counts.ends_with(" 256032 in total\n") && !counts.contains("a1"));
    Sandbox::new()
        .run("lines --size 256 --json", "")
        .refused("a million");
}
