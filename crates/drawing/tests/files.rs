//! Skin files as people write them, right and wrong.

use drawing::{Drawing, DrawingError, Filling, Sheet};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unicode_width::UnicodeWidthStr;

const GRID: &str = "+---+---+\n| @ | @ |\n+---+---+\n| @ | @ |\n+---+---+\n";

/// `text`, stretched, with `filling` in every slot.
fn stretched(text: &str, columns: usize, rows: usize, filling: &str) -> Vec<String> {
    let drawing: Drawing = text.parse().unwrap();
    let sheet = Sheet::new(&drawing, columns, rows, filling.width());
    let fillings = vec![Filling::new(filling.to_owned(), filling.width()); columns];
    let line = |index| sheet.line(index, sheet.row_on(index).map_or(&[], |_| &fillings));
    (0..sheet.height()).map(line).collect()
}

fn trimmed(lines: Vec<String>) -> Vec<String> {
    lines
        .iter()
        .map(|line| line.trim_end().to_owned())
        .collect()
}

#[test]
fn the_part_between_the_slots_repeats_and_the_rest_is_the_edge() {
    let drawing = "top\n<@-@>\n ~ ~\n<@-@>\nend";
    assert_eq!(trimmed(stretched(drawing, 1, 1, "x")), ["t", "<x>", "e"]);
    assert_eq!(
        trimmed(stretched(drawing, 3, 2, "x")),
        ["topop", "<x-x-x>", " ~ ~ ~", "<x-x-x>", "endnd"]
    );
}

#[test]
fn a_slot_grows_by_repeating_its_first_column() {
    assert_eq!(
        trimmed(stretched(GRID, 2, 1, "123")),
        ["+-----+-----+", "| 123 | 123 |", "+-----+-----+"]
    );
}

#[test]
fn wide_characters_in_the_drawing_keep_their_columns() {
    let forest = "🌲🌲🌲🌲🌲\n🌲@@🌲@@🌲\n🌲@@🌲@@🌲";
    assert_eq!(
        trimmed(stretched(forest, 3, 1, "井")),
        ["🌲🌲🌲🌲🌲🌲🌲", "🌲井🌲井🌲井🌲"]
    );
}

#[test]
fn the_ways_that_editors_save_a_file_make_no_difference() {
    let variants = [
        GRID.replace('\n', "\r\n"),
        GRID.replace('\n', "\r"),
        GRID.replace('\n', "   \n"),
        GRID.replace(' ', "\u{a0}"),
        format!("\u{feff}{GRID}"),
        format!("\n  \n{GRID}\n\n "),
        GRID.trim_end().to_owned(),
    ];
    for variant in variants {
        assert_eq!(variant.parse::<Drawing>(), GRID.parse(), "{variant:?}");
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    let cases = [
        ("", DrawingError::NoSlots),
        ("\n@ @\n", DrawingError::OneRow(2)),
        ("@ @\n@\t@", DrawingError::Tab(2)),
        (
            "@ @\n\u{1b}[1m\n@ @",
            DrawingError::Invisible(2, "\u{1b}".into()),
        ),
        (
            "@ @\n@ @\u{202e}",
            DrawingError::Invisible(2, "\u{202e}".into()),
        ),
        ("@ @\n@", DrawingError::SlotCount(2, 1)),
        ("@ @ @\n@ @ @", DrawingError::SlotCount(1, 3)),
        ("@ @@\n@ @@", DrawingError::UnequalSlots(1)),
        ("\n\n@ @\n-\n@  @", DrawingError::Misaligned(5, 3)),
        ("井@ @\n|@ @", DrawingError::Misaligned(2, 1)),
        ("@ @\n@ @\n@ @", DrawingError::ThirdRow(3)),
    ];
    for (text, error) in cases {
        assert_eq!(text.parse::<Drawing>(), Err(error), "{text:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..Default::default() })]

    #[test]
    fn no_bytes_make_the_parser_panic(
        noise in prop::collection::vec(any::<u8>(), 0..12),
        at in 0..GRID.len(),
        keeps_the_rest: bool,
    ) {
        let rest = if keeps_the_rest { &GRID[at..] } else { "" };
        let bytes = [&GRID.as_bytes()[..at], &noise, rest.as_bytes()].concat();
        let text = String::from_utf8_lossy(&bytes);
        match text.parse::<Drawing>() {
            Ok(_) => prop_assert!(stretched(&text, 3, 3, "x").len() >= 3),
            Err(error) => prop_assert!(error.to_string().contains("line ")),
        }
    }

    #[test]
    fn every_line_of_any_drawing_stretches_to_one_width(
        decoration in prop::collection::vec("[-| 井é🌲]{0,9}", 3),
        slots in "[|井 ]{0,3}@[|井 ]{1,3}@[|井]{0,2}",
        columns in 1..5_usize,
        filling in "x{1,4}",
    ) {
        let text = [&decoration[0], &slots, &decoration[1], &slots, &decoration[2]].map(String::as_str).join("\n");
        let lines = stretched(&text, columns, 3, &filling);
        prop_assert!(lines.iter().all(|line| line.width() == lines[0].width()), "{lines:#?}");
        prop_assert_eq!(lines.concat().matches(&filling).count(), columns * 3);
    }
}
