//! Boards drawn as a new user would draw them, in `drawings/`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use board::{Board, Rules};
use display::{Labels, Marker, Renderer, Window};
use skins::RendererExt;
use skins::drawing::Drawing;
use square::Place;
use unicode_width::UnicodeWidthStr;
use variants::Known;

/// Drawings, and what must be in their picture just once on any board.
const WORDS: [(&str, &[&str]); 12] = [
    ("banner", &["TIC TAC TOE"]),
    ("crest", &["<*>"]),
    ("framed-title", &["TIC-TAC-TOE", "by Ada"]),
    ("hash-frame", &["Tic-tac-toe"]),
    ("letter-spaced", &["T I C   T A C   T O E"]),
    ("score-panel", &["Players", "X: Ada", "O: Bob"]),
    ("side-notes", &["X goes first", "Type q to quit"]),
    ("title-and-labels", &["My game", "good", "luck", "by @ada"]),
    ("title-in-rule", &["MY GAME"]),
    ("titled", &["MY BOARD", "me@example.org"]),
    ("wide-characters", &["井字棋"]),
    ("wide-title", &["Welcome", "Crosses!", "luck!"]),
];

/// The text of each file in `folder`, by name.
fn files(folder: &str) -> BTreeMap<String, String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(folder);
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let named = paths.filter(|path| path.is_file()).map(|path| {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        (name, fs::read_to_string(path).unwrap())
    });
    named.collect()
}

fn renderer(text: &str) -> Renderer {
    let drawing: Drawing = text.parse().unwrap();
    skins::renderer(Marker::usual()).choosing("own", Box::new(drawing))
}

fn after(size: &str, moves: &str) -> Board {
    let mut board = Board::new(Rules::usual(size.parse().unwrap()));
    for name in moves.split_whitespace() {
        board.play(name.parse().unwrap()).unwrap();
    }
    board
}

fn draw(renderer: &Renderer, board: &Board) -> String {
    draw_within(None, renderer, board)
}

fn draw_within(width: Option<usize>, renderer: &Renderer, board: &Board) -> String {
    let height = None;
    renderer.draw(board, Window { width, height }).unwrap().text
}

fn with_gravity(size: &str) -> Board {
    let rules = Rules::usual(size.parse().unwrap());
    Board::new(rules.with_variant(Known::Gravity.variant()).unwrap())
}

#[test]
fn on_its_own_size_each_draws_as_itself_unless_it_is_narrow_or_its_labels_mislead() {
    let emptied = |text: &str| {
        let text = text.replace('@', " ");
        Vec::from_iter(text.lines().map(|line| line.trim_end().to_owned()))
    };
    let narrow = "brackets chequered connect-four from-zero full-width joined wide-characters";
    let misleading = "chess-labels keypad named-labels numbers-on-top";
    for (name, text) in files("drawings") {
        let is_changed = [narrow, misleading]
            .join(" ")
            .split(' ')
            .any(|it| it == name);
        let renderer = renderer(&text).with_labels(Labels::None);
        let is_itself = |size| emptied(&draw(&renderer, &after(size, ""))) == emptied(&text);
        let is_kept = ["3", "2", "4", "7x6"].into_iter().any(is_itself);
        assert_eq!(is_kept, !is_changed, "{name}");
    }
}

#[test]
fn no_square_moves_from_the_first_move_to_the_last() {
    // The far corner stays empty, and shows where the last column is.
    let notes = Labels::Notes([(Place::new(2, 2), "%".to_owned())].into());
    let tight = [
        "@ @\n@ @",
        "@ | @\n@ | @",
        "|@|@|\n|@|@|",
        "_@_|_@_\n_@_|_@_",
    ];
    for text in files("drawings")
        .into_values()
        .chain(tight.map(String::from))
    {
        let renderer = renderer(&text).with_labels(notes.clone());
        for variant in [Known::Standard, Known::Vanishing] {
            let mut board = Board::new(Rules::default().with_variant(variant.variant()).unwrap());
            let corner = |board: &Board| {
                let picture = draw(&renderer, board);
                picture
                    .lines()
                    .find_map(|it| Some(it[..it.find('%')?].width()))
                    .unwrap()
            };
            let at_first = corner(&board);
            for name in ["a1", "a2", "b1", "b2", "a3", "b3", "c1"] {
                board.play(name.parse().unwrap()).unwrap();
                assert_eq!(corner(&board), at_first, "{}", draw(&renderer, &board));
            }
        }
    }
}

#[test]
fn every_square_can_be_seen_and_has_the_name_that_plays_it() {
    for (text, expected) in [
        ("  0 1\n2 @ @\n1 @ @\n0 @ @", "  a b c\n1 . . .\n2(X). .\n"),
        ("  1 2\nA @ @\nB @ @", "  a b c\n1 . . .\n2(X). .\n"),
        (" A B\n @ @\n @ @", "   A B C\n1  . . .\n2 (X). .\n"),
        ("1 @ @\n2 @ @", "  a b c\n1 . . .\n2(X). .\n"),
        (
            " @ | @\n @ | @\n 1   2",
            "1    |   |\n2 (X)|   |\n   a   b   c\n",
        ),
    ] {
        assert_eq!(draw(&renderer(text), &after("3x2", "a2")), expected);
    }
}

#[test]
fn on_other_sizes_each_looks_as_it_should() {
    let mut pictures = String::new();
    for (name, text) in files("drawings") {
        pictures += &format!("== {name}\n");
        for (size, moves) in [("1x2", ""), ("4x4", "b2 a1")] {
            pictures += &(draw(&renderer(&text), &after(size, moves)) + "\n");
        }
    }
    insta::assert_snapshot!("stretched", pictures);
}

#[test]
fn each_that_cannot_be_stretched_is_refused_with_its_line_and_the_cause() {
    let fault = |(name, text): (String, String)| {
        format!("{name}: {}\n", text.parse::<Drawing>().unwrap_err())
    };
    let faults: String = files("drawings/refused").into_iter().map(fault).collect();
    insta::assert_snapshot!("refused", faults);
}

#[test]
fn words_appear_once_and_whole_on_any_board_and_in_bands() {
    let files = files("drawings");
    for (name, words) in WORDS {
        let renderer = renderer(&files[name]);
        for size in ["1x2", "2x1", "2", "5x4", "12x11", "30x2"] {
            for width in [None, Some(36)] {
                let picture = draw_within(width, &renderer, &after(size, "a1"));
                for word in words {
                    assert_eq!(picture.matches(word).count(), 1, "{word}\n{picture}");
                }
            }
        }
    }
}

#[test]
fn no_line_is_wider_than_the_window() {
    for (name, text) in files("drawings") {
        for (size, width) in [("3", 30), ("11x3", 30), ("28x4", 61)] {
            let picture = draw_within(Some(width), &renderer(&text), &after(size, "a1"));
            assert!(
                picture.lines().all(|it| it.width() <= width),
                "{name}\n{picture}"
            );
        }
    }
}

#[test]
fn short_lines_do_not_pay_for_a_long_title() {
    // Padded to the title's width, these lines would be over the limit of 64 MiB.
    let text = "A long title. ".repeat(2000) + &"\n*".repeat(3000) + "\n @ @\n @ @";
    assert!(draw(&renderer(&text), &after("3", "")).len() < 2 * text.len());
}

#[test]
fn labels_and_chequers_go_on_from_band_to_band() {
    let files = files("drawings");
    let in_bands = |name: &str, width| {
        let renderer = renderer(&files[name]).with_labels(Labels::None);
        draw_within(Some(width), &renderer, &after("5x2", ""))
    };
    assert!(in_bands("edge-labels", 15).contains("\n\n    D   E\n"));
    assert!(in_bands("corner-numbers", 18).contains("\n9    |10\n"));
    assert!(in_bands("chequered", 19).contains("\n\n+-----+-----+\n|     |#   #|\n"));
}

#[test]
fn a_drawing_with_labels_gets_none_of_the_games_but_does_get_notes() {
    let files = files("drawings");
    for name in ["edge-labels", "corner-numbers", "numbers-beside-slots"] {
        let with = |labels| draw(&renderer(&files[name]).with_labels(labels), &after("5", ""));
        assert_eq!(with(Labels::Numbers), with(Labels::None));
        assert_eq!(with(Labels::Coordinates), with(Labels::None));
        let noted = with(Labels::Notes([(Place::new(1, 1), "win".to_owned())].into()));
        assert!(noted.contains("win") && !noted.contains('.'), "{noted}");
    }
    // The prompt asks for what the drawing shows.
    let numbers = |name: &str, size: &str| {
        let (renderer, board) = (
            renderer(&files[name]),
            Board::new(Rules::usual(size.parse().unwrap())),
        );
        renderer.shows_numbers(&board, Window::default())
    };
    assert!(numbers("corner-numbers", "9") && !numbers("edge-labels", "3"));
}

#[test]
fn under_gravity_a_drawings_own_labels_show_only_what_can_be_typed() {
    let files = files("drawings");
    let labels = |name: &str, size| {
        let picture = draw(&renderer(&files[name]), &with_gravity(size));
        let labels = picture.split(|it: char| !it.is_alphanumeric());
        Vec::from_iter(labels.filter(|label| !label.is_empty())).join(" ")
    };
    assert_eq!(labels("corner-numbers", "3x2"), "a b c");
    assert_eq!(labels("connect-four", "3x2"), "1 2 3");
    assert_eq!(labels("edge-labels", "3x2"), "A B C 1 2");
    assert_eq!(labels("from-zero", "3x2"), "1 2 3");
    assert_eq!(labels("numbers-on-top", "3x2"), "1 2 3");
    assert!(labels("edge-labels", "17x2").ends_with("15 16 17 1 2"));
}
