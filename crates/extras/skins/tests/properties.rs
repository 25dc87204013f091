//! What holds for every drawing, tried on ones made at random.

use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use skins::drawing::{Drawing, Filling, Plan, Sheet};
use unicode_width::UnicodeWidthStr;

/// `sheet` as text, with `filling` in each of the `columns` slots of every row.
fn filled(sheet: &Sheet, columns: usize, filling: &str) -> String {
    let fillings = vec![
        Filling {
            text: filling.to_owned(),
            width: filling.len(),
            is_bracketed: false
        };
        columns
    ];
    let line = |index| sheet.line(index, sheet.slots_on(index).map_or(&[], |_| &fillings));
    let lines = (0..sheet.height()).map(|index| line(index).trim_end().to_owned() + "\n");
    lines.collect()
}

/// The skin file that has `drawing` on a board of another size.
fn redrawn(drawing: &Drawing, (columns, rows): (usize, usize)) -> String {
    let sheet = Sheet::planned(
        drawing,
        Plan {
            slot_width: 0,
            ..Plan::new(columns, rows)
        },
    );
    filled(&sheet, columns, &"@".repeat(drawing.slot_size().0))
}

fn tidied(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
    lines.join("\n").trim_matches('\n').to_owned() + "\n"
}

/// The rule for a plain 2x2 drawing: which of `length` lines or columns are copied.
fn copies(square: Range<usize>, length: usize, count: usize, growth: usize) -> Vec<usize> {
    let mut squares = vec![square.clone(); count - 1];
    squares.push(square.end..length);
    let grown = squares
        .into_iter()
        .flat_map(|it| vec![it.start; growth].into_iter().chain(it));
    (0..square.start).chain(grown).collect()
}

prop_compose! {
    /// A 3x3 board with any of a frame, blocks, three kinds of label, a title and a signature.
    fn boards()(
        (width, height) in (1..4_usize, 1..3_usize),
        (wall, rule, cross) in ("[|#:║]", "[-=~]", "[+*o]"),
        (frame, letters, numbers, corners) in any::<(bool, bool, bool, bool)>(),
        title in prop::option::of("Go on|Hi"),
        signature in prop::option::of("a@b|by me"),
    ) -> String {
        let inside = width + 2;
        let row = |squares: [String; 3], wall: &str| {
            let edge = if frame { wall } else { "" };
            format!("{edge}{}{edge}\n", squares.join(wall))
        };
        let indent = if numbers { "  " } else { "" };
        let rule = indent.to_owned() + &row([0; 3].map(|_| rule.repeat(inside)), &cross);
        let mut text = title.map_or(String::new(), |title| format!("{indent}{title}\n\n"));
        if letters {
            text += indent;
            text += &row(["A", "B", "C"].map(|letter| format!("{letter:^inside$}")), " ");
        }
        for y in 0..3 {
            text += if y > 0 || frame { &rule } else { "" };
            if corners {
                text += indent;
                text += &row([1, 2, 3].map(|x| format!("{:<inside$}", 3 * y + x)), &wall);
            }
            for line in 0..height {
                let number = format!("{} ", y + 1);
                text += if numbers && line == 0 { &number } else { indent };
                text += &row([0; 3].map(|_| format!(" {} ", "@".repeat(width))), &wall);
            }
        }
        text += if frame { &rule } else { "" };
        text + &signature.map_or(String::new(), |signature| format!("{indent}{signature}\n"))
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_grid_cut_from_a_stretched_drawing_gives_that_skin_again(
        text in boards(),
        cut in (2..7_usize, 2..7_usize),
        size in (1..10_usize, 1..10_usize),
    ) {
        let drawing: Drawing = text.parse().unwrap();
        prop_assert_eq!(redrawn(&drawing, (3, 3)), tidied(&text));

        let piece = redrawn(&drawing, cut);
        let again: Drawing = piece.parse().unwrap();
        prop_assert_eq!(redrawn(&again, size), redrawn(&drawing, size), "from\n{}", piece);
    }

    #[test]
    fn a_two_by_two_drawing_with_no_words_is_stretched_by_plain_copying(
        above in prop::collection::vec("[-_=~*^.' ]{0,13}[-_*]", 0..3),
        between in prop::collection::vec("[-_=~*^.' ]{0,14}", 0..3),
        below in prop::collection::vec("[-_=~*^.' ]{0,13}[-_*]", 0..3),
        (left, gap, right) in ("[|(o ]{0,3}", "[|)(o ]{1,3}", "[|)o ]{0,3}"),
        (width, growth) in (1..3_usize, 0..3_usize),
        (columns, rows) in (1..5_usize, 1..5_usize),
    ) {
        let slot = "@".repeat(width);
        let slots = vec![format!("{left}{slot}{gap}{slot}{right}")];
        let lines = [&above, &slots, &between, &slots, &below].map(Vec::as_slice).concat();
        let down = above.len()..above.len() + 1 + between.len();
        let across = copies(left.len()..left.len() + width + gap.len(), 20, columns, growth);

        let mut expected = String::new();
        for line in copies(down, lines.len(), rows, 0) {
            let glyph = |&column| lines[line].chars().nth(column).unwrap_or(' ');
            expected += &format!("{}\n", String::from_iter(across.iter().map(glyph)).trim_end());
        }
        let drawing: Drawing = lines.join("\n").parse().unwrap();
        let sheet = Sheet::planned(&drawing, Plan { slot_width: width + growth, ..Plan::new(columns, rows) });
        prop_assert_eq!(filled(&sheet, columns, &"@".repeat(width + growth)), expected);
    }

    #[test]
    fn a_damaged_drawing_is_refused_or_keeps_every_slot_and_draws_as_itself(
        text in boards(),
        damage in prop::collection::vec((any::<prop::sample::Index>(), "[-|+ aB12.(井🌲]{1,4}", any::<bool>()), 1..4),
        (columns, rows) in (1..6_usize, 1..6_usize),
        (start, slot_width, room) in (0..2_usize, 0..6_usize, prop::option::of(0..40_usize)),
    ) {
        let mut characters: Vec<char> = text.chars().collect();
        for (index, patch, is_inserted) in damage {
            let at = index.index(characters.len());
            let covered = characters[at..].iter().take(patch.width());
            let covered = covered.take_while(|it| !"@\n".contains(**it)).count();
            characters.splice(at..if is_inserted { at } else { at + covered }, patch.chars());
        }
        let text: String = characters.into_iter().collect();
        let drawing = match text.parse::<Drawing>() {
            Ok(drawing) => drawing,
            Err(error) => {
                prop_assert!(error.to_string().contains("line "));
                return Ok(());
            }
        };
        let mut plan = Plan::new(start + columns, rows);
        (plan.columns.start, plan.slot_width, plan.room) = (start, slot_width, room);
        let picture = filled(&Sheet::planned(&drawing, plan), columns, "%");
        let slots = columns * rows * drawing.slot_size().1;
        prop_assert_eq!(picture.matches('%').count(), slots, "\n{}", text);

        let is_itself = |rows| redrawn(&drawing, (3, rows)) == tidied(&text);
        prop_assert!((2..=6).any(is_itself), "\n{}\n{}", text, redrawn(&drawing, (3, 3)));
    }
}
