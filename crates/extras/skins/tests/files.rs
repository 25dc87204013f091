//! Skin files as people write them, right and wrong.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use skins::drawing::{Counting, Drawing, DrawingError, Filling, Plan, Sheet};
use unicode_width::UnicodeWidthStr;

const GRID: &str = "+---+---+\n| @ | @ |\n+---+---+\n| @ | @ |\n+---+---+\n";

/// `text`, stretched, with `filling` in every slot.
fn stretched(text: &str, columns: usize, rows: usize, filling: &str) -> Vec<String> {
    let drawing: Drawing = text.parse().unwrap();
    let sheet = Sheet::planned(
        &drawing,
        Plan {
            slot_width: filling.width(),
            ..Plan::new(columns, rows)
        },
    );
    let fillings = vec![
        Filling {
            text: filling.to_owned(),
            width: filling.width(),
            is_bracketed: false
        };
        columns
    ];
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
    let drawing = "{^v^}\n<@-@>\n ~ ~\n<@-@>\n(===)";
    assert_eq!(
        trimmed(stretched(drawing, 1, 1, "x")),
        ["{^}", "<x>", "(=)"]
    );
    assert_eq!(
        trimmed(stretched(drawing, 3, 2, "x")),
        ["{^v^v^}", "<x-x-x>", " ~ ~ ~", "<x-x-x>", "(=====)"]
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
        ("@ @\n@\t@", DrawingError::Misaligned(2, 1)),
        (
            "@ @ {turn}\n@ @ {turn}",
            DrawingError::WordAmongSquares(1, "{turn}".into()),
        ),
        (
            "@ @\n\u{1b}[1m\n@ @",
            DrawingError::Invisible(2, "\u{1b}".into()),
        ),
        (
            "@ @\n@ @\u{202e}",
            DrawingError::Invisible(2, "\u{202e}".into()),
        ),
        ("@ @\n@", DrawingError::SlotCount(2, 1)),
        ("@ @ @\n@ @", DrawingError::UnequalRows(2, 2, 1, 3)),
        ("@ @  @\n@ @  @", DrawingError::UnevenColumns(1)),
        ("@ @\n@ @\nAda @ home", DrawingError::SlotCount(3, 1)),
        ("me@example.org", DrawingError::NoSlots),
        ("@ @@\n@ @@", DrawingError::UnequalSlots(1)),
        ("\n\n@ @\n-\n@  @", DrawingError::Misaligned(5, 3)),
        ("井@ @\n|@ @", DrawingError::Misaligned(2, 1)),
        ("@ @\n-\n@ @\n-\n-\n@ @", DrawingError::UnevenRows(6)),
        ("@ @\n@ @\n-\n@ @", DrawingError::UnequalHeights(4, 1)),
        ("@|@|@|@\n@|@:@/@", DrawingError::IrregularLine(2)),
        (
            "@ @\n-\n@ @\n=\n@ @\n~\n@ @\n*\n@ @\n^\n@ @",
            DrawingError::IrregularRows(4, 2),
        ),
        (
            "a Hi b\n@    @\n@    @",
            DrawingError::WordAmongSquares(1, "Hi".into()),
        ),
        ("5 @ @\n7 @ @", DrawingError::Miscount(1, "5".into())),
        (
            "@ vs @\n@    @",
            DrawingError::WordAmongSquares(1, "vs".into()),
        ),
    ];
    for (text, error) in cases {
        assert_eq!(text.parse::<Drawing>(), Err(error), "{text:?}");
    }
}

#[test]
fn no_separator_or_switch_of_direction_gets_through() {
    let kin =
        "\u{2028}\u{2029}\u{85}\u{b}\u{c}\u{9b}\u{61c}\u{200f}\u{202a}\u{2066}\u{206a}\u{fff9}";
    for character in kin.chars() {
        let fault = format!("{GRID}a{character}b")
            .parse::<Drawing>()
            .unwrap_err();
        assert!(matches!(fault, DrawingError::Invisible(6, _)), "{fault}");
        assert!(!fault.to_string().contains(character), "{fault:?}");
    }
}

#[test]
fn a_file_of_the_first_format_draws_as_it_always_has() {
    let lines = stretched(include_str!("fixtures/format-1.txt"), 3, 2, "xx");
    let expected = [
        ".------.------.------.",
        ":  xx  :  xx  :  xx  :",
        ":......:......:......:",
        ":  xx  :  xx  :  xx  :",
        "'------'------'------'",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn widening_a_slot_never_doubles_an_upright_stroke() {
    for stroke in ["|", "│", "║", "+", "/", ":", "#"] {
        let drawing = format!("@---@\n{stroke}   {stroke}\n@---@");
        assert_eq!(
            trimmed(stretched(&drawing, 2, 2, "xxx"))[1],
            format!(" {stroke}     {stroke}")
        );
    }
    assert_eq!(
        trimmed(stretched("┌─┬─┐\n@ @ @\n@ @ @", 2, 1, "xxx")),
        [" ┌───┐", "xxx xxx"]
    );
}

#[test]
fn lines_of_slots_that_touch_are_blocks_only_if_there_are_two_rows_of_them() {
    let height = |text: &str| text.parse::<Drawing>().unwrap().slot_size().1;
    assert_eq!(height("@ @\n@ @\n@ @\n@ @"), 1);
    assert_eq!(height("@ @\n@ @\n\n@ @\n@ @"), 2);
}

#[test]
fn an_at_sign_beside_a_letter_is_a_slot_only_where_it_is_in_the_grid() {
    assert_eq!(
        trimmed(stretched("o@o@o\no@o@o\na@b.c", 3, 1, "x")),
        ["oxoxoxo", " a@b.c"]
    );
}

#[test]
fn letters_and_digits_that_make_a_frame_are_not_words_or_labels() {
    for (drawing, top) in [
        ("A-----B\n| @ @ |\n| @ @ |", "A-------B"),
        ("d88888b\n8 @ @ 8\n8 @ @ 8", "d8888888b"),
        ("0101010\n1 @1@ 1\n0 @0@ 0", "010101010"),
        ("  v V\n  @ @\n  @ @", "  v v V"),
    ] {
        assert_eq!(trimmed(stretched(drawing, 3, 2, "x"))[0], top);
    }
}

#[test]
fn own_labels_count_on_to_the_largest_board() {
    let edges = stretched("  A B\n1 @ @\n2 @ @", 256, 256, "x");
    assert!(edges[0].starts_with("    A  B  C") && edges[0].trim_end().ends_with("IT IU IV"));
    assert!(edges[9].starts_with("  9 x  x") && edges[256].starts_with("256 x  x"));

    let corners = stretched("1  |2\n @ | @\n3  |4\n @ | @", 256, 256, "x");
    assert!(corners[0].starts_with("1    |2    |"));
    assert!(corners[510].trim_end().ends_with("65535|65536"));
    assert!(corners[511].starts_with("  x  |  x  |"));
}

#[test]
fn a_heading_over_the_row_numbers_stays_whole() {
    for heading in ["y/x", "y\\x", "Row"] {
        let lines = stretched(&format!("{heading} a b\n1   @ @\n2   @ @"), 3, 10, "x");
        assert_eq!(
            Vec::from_iter(lines[0].split_whitespace()),
            [heading, "a", "b", "c"]
        );
    }
}

#[test]
fn squares_cut_from_a_wider_numbered_board_count_afresh() {
    assert_eq!(
        trimmed(stretched("1 @ |2 @\n4 @ |5 @", 2, 2, "x")),
        ["1 x |2 x", "3 x |4 x"]
    );
}

#[test]
fn labels_that_count_in_another_way_can_be_redrawn_from_the_top_left() {
    for (drawn, usual) in [
        ("  0 1 2\n2 @ @ @\n1 @ @ @\n0 @ @ @", "a b c/1/2"),
        ("  1 2 3\nA @ @ @\nB @ @ @", "a b c/1/2"),
        ("  C B A\n1 @ @ @\n2 @ @ @", "A B C/1/2"),
        ("3 @ |4 @\n1 @ |2 @", "1   |2   |3/4   |5   |6"),
        ("a2 @ b2 @\na1 @ b1 @", "a1   b1   c1/a2   b2   c2"),
    ] {
        let drawing: Drawing = drawn.parse().unwrap();
        let mut plan = Plan::new(3, 2);
        plan.counting = Counting::FromTopLeft;
        let sheet = Sheet::planned(&drawing, plan);
        let lines = (0..sheet.height()).map(|index| sheet.line(index, &[]).trim().to_owned());
        assert_eq!(Vec::from_iter(lines).join("/"), usual);
    }
}

#[test]
fn only_strokes_that_part_the_columns_make_a_grid() {
    let has_grid = |text: &str| text.parse::<Drawing>().unwrap().has_grid();
    for grid in [GRID, "@|@\n@|@", "@  @\n- -\n@  @", "[@] [@]\n[@] [@]"] {
        assert!(has_grid(grid), "{grid}");
    }
    for bare in ["@ @\n@ @", "| @ @ |\n| @ @ |", "@@ @@\n-----\n@@ @@"] {
        assert!(!has_grid(bare), "{bare}");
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
    fn every_row_of_any_drawing_stretches_to_one_width(
        decoration in prop::collection::vec("[-| 井é🌲]{0,9}", 3),
        slots in "[|井 ]{0,3}@[|井 ]{1,3}@[|井]{0,2}",
        columns in 1..5_usize,
        filling in "x{1,4}",
    ) {
        let text = [&decoration[0], &slots, &decoration[1], &slots, &decoration[2]].map(String::as_str).join("\n");
        let lines = stretched(&text, columns, 3, &filling);
        let rows = Vec::from_iter(lines.iter().filter(|line| line.contains(&filling)));
        prop_assert!(rows.iter().all(|row| row.width() == rows[0].width()), "{lines:#?}");
        prop_assert_eq!(lines.concat().matches(&filling).count(), columns * 3);
    }
}
