//! What every skin shows of gravity, vanishing marks, misère, set-ups and notes.

use std::collections::BTreeMap;

use board::{Board, Rules};
use display::{Labels, Marker, Window};
use skins::{BuiltIn, RendererExt};
use square::{Mark, Place};
use variants::Known;

fn after(variant: Known, size: &str, moves: &str) -> Board {
    let rules = Rules::usual(size.parse().unwrap());
    let mut board = Board::new(rules.with_variant(variant.variant()).unwrap());
    for name in moves.split_whitespace() {
        board.play(name.parse().unwrap()).unwrap();
    }
    board
}

fn draw(skin: BuiltIn, labels: Labels, board: &Board) -> String {
    let renderer = skins::renderer(Marker::usual()).choosing(skin.name(), skin.skin());
    let picture = renderer.with_labels(labels).draw(board, Window::default());
    picture.unwrap().text
}

fn pictures() -> impl Iterator<Item = BuiltIn> {
    let all = BuiltIn::ALL.iter().copied();
    all.filter(|skin| skin.name() != "words")
}

fn in_words(board: &Board) -> String {
    draw(BuiltIn::named("words").unwrap(), Labels::Auto, board)
}

/// The first that is not a part of a frame round a title.
fn first_line(picture: &str) -> String {
    Vec::from_iter(
        picture
            .lines()
            .find(|it| !it.contains(['╔', '║', '╠']))
            .unwrap()
            .split_whitespace(),
    )
    .join(" ")
}

#[test]
fn under_gravity_columns_are_named_and_squares_are_never_numbered() {
    let board = after(Known::Gravity, "4x3", "b3");
    for skin in pictures() {
        for labels in [
            Labels::Auto,
            Labels::Numbers,
            Labels::Coordinates,
            Labels::None,
        ] {
            let picture = draw(skin, labels, &board);
            let names = first_line(&picture);
            assert!(names == "a b c d" || names == "1 2 3 4", "{picture}");
            assert!(!picture.contains(['5', '6', '7', '8', '9']), "{picture}");
        }
    }
    assert_eq!(
        draw(BuiltIn::COMPACT, Labels::Numbers, &board),
        " 1  2  3  4\n .  .  .  .\n .  .  .  .\n . (X) .  .\n"
    );
    assert!(in_words(&board).contains("Columns: a to d, or 1 to 4."));
}

#[test]
fn under_gravity_no_column_is_named_by_the_letter_that_quits() {
    let board = after(Known::Gravity, "17x2", "");
    let numbers = Vec::from_iter((1..=17).map(|number| number.to_string())).join(" ");
    for skin in pictures() {
        assert_eq!(first_line(&draw(skin, Labels::Auto, &board)), numbers);
    }
    assert!(in_words(&board).contains("Columns: 1 to 17."));
}

#[test]
fn the_mark_that_vanishes_next_can_be_told_without_colour() {
    let before = after(Known::Vanishing, "3", "a1 b1 c1 a2 b2");
    let board = after(Known::Vanishing, "3", "a1 b1 c1 a2 b2 c2");
    for skin in pictures() {
        assert!(!draw(skin, Labels::Auto, &before).contains('{'));
        let picture = draw(skin, Labels::Auto, &board);
        assert!(picture.contains('{') && picture.contains('('), "{picture}");
    }
    assert_eq!(
        draw(BuiltIn::COMPACT, Labels::Auto, &board),
        "{X} O  X\n O  X (O)\n 7  8  9\n"
    );
    assert!(in_words(&board).contains("Next to vanish: a1."));
    assert!(!in_words(&before).contains("vanish"));
}

#[test]
fn in_misere_the_line_is_shown_but_not_called_winning() {
    let moves = "a1 a2 b1 b2 c1";
    let board = after(Known::Misere, "3", moves);
    for skin in pictures() {
        let standard = draw(skin, Labels::Auto, &after(Known::Standard, "3", moves));
        assert_eq!(draw(skin, Labels::Auto, &board), standard);
    }
    let words = in_words(&board);
    assert!(words.contains("Losing line: a1") && !words.contains("inning"));
}

#[test]
fn a_set_up_board_has_marks_and_perhaps_a_win_but_no_last_move() {
    let set_up = |count| {
        let marks = BTreeMap::from_iter((0..count).map(|x| (Place::new(x, 0), Mark::FIRST)));
        Board::set_up(Rules::default(), marks, Mark::SECOND).unwrap()
    };
    let tight = |board: &Board| {
        let skin: skins::drawing::Drawing = "|@|@|\n|@|@|".parse().unwrap();
        let renderer = skins::renderer(Marker::usual()).choosing("tight", Box::new(skin));
        first_line(&renderer.draw(board, Window::default()).unwrap().text)
    };
    assert_eq!(tight(&set_up(2)), "| X | X | 3 |");
    assert_eq!(tight(&set_up(3)), "|[X]|[X]|[X]|");
    let words = in_words(&set_up(2));
    assert!(words.contains("a1 X, b1 X") && !words.contains("Last"));
}

#[test]
fn notes_show_in_every_skin() {
    let notes = BTreeMap::from([
        (Place::new(0, 0), "77".to_owned()),
        (Place::new(2, 2), "a long note".to_owned()),
    ]);
    for variant in [Known::Standard, Known::Gravity] {
        for &skin in BuiltIn::ALL {
            let board = after(variant, "3", "b3");
            let picture = draw(skin, Labels::Notes(notes.clone()), &board);
            assert_eq!(picture.matches("77").count(), 1, "{picture}");
            assert_eq!(picture.matches("a long note").count(), 1, "{picture}");
        }
    }
}
