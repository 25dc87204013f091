//! The contract that every built-in skin keeps.

use board::{Board, Rules};
use display::{Colour, Labels, Marker, Renderer, Window};
use skins::drawing::Drawing;
use skins::{BuiltIn, RendererExt};
use square::Place;
use unicode_width::UnicodeWidthStr;

const SIZES: [&str; 8] = ["2x1", "1x2", "1x12", "3", "4", "7x6", "28x11", "54x2"];
const LABELS: [Labels; 3] = [Labels::Numbers, Labels::Coordinates, Labels::None];
const MARKERS: [[&str; 2]; 4] = [["X", "O"], ["❌", "Q"], ["e\u{301}", "井"], ["👩‍🚀", "❤️"]];

fn after(size: &str, moves: &str) -> Board {
    let mut board = Board::new(Rules::usual(size.parse().unwrap()));
    for name in moves.split_whitespace() {
        board.play(name.parse().unwrap()).unwrap();
    }
    board
}

/// The first seat is on a1, and the second has just played in the far corner.
fn corners(size: &str) -> Board {
    let corner = after(size, "").size().far_corner();
    after(size, &format!("a1 {corner}"))
}

fn renderer(skin: BuiltIn, markers: [&str; 2]) -> Renderer {
    let markers = markers.map(|text| text.parse().unwrap());
    skins::renderer(markers.into()).choosing(skin.name(), skin.skin())
}

fn draw(renderer: &Renderer, board: &Board) -> String {
    renderer.draw(board, Window::default()).unwrap().text
}

fn window(width: usize, height: usize) -> Window {
    let (width, height) = (Some(width), Some(height));
    Window { width, height }
}

fn is_toml(skin: &BuiltIn) -> bool {
    skin.file().is_some_and(|text| text.starts_with("format"))
}

/// Those that draw a mark with its marker, and have no colours of their own.
fn plain_skins() -> impl Iterator<Item = BuiltIn> {
    BuiltIn::ALL.iter().copied().filter(|skin| !is_toml(skin))
}

/// Runs `check` on every plain skin, size, pair of markers and kind of label.
fn for_every_case(check: impl Fn(BuiltIn, &Renderer, &Board, [&str; 2])) {
    for skin in plain_skins() {
        for (size, markers) in SIZES
            .iter()
            .flat_map(|size| MARKERS.map(|pair| (size, pair)))
        {
            for labels in LABELS {
                check(
                    skin,
                    &renderer(skin, markers).with_labels(labels),
                    &corners(size),
                    markers,
                );
            }
        }
    }
}

/// The columns at which `text` starts, anywhere in `picture`.
fn columns_of(text: &str, picture: &str) -> Vec<usize> {
    let starts =
        |line: &str| Vec::from_iter(line.match_indices(text).map(|(at, _)| line[..at].width()));
    picture.lines().flat_map(starts).collect()
}

#[test]
fn every_mark_is_there_and_the_last_stands_out_without_colour() {
    for_every_case(|skin, renderer, board, [first, last]| {
        let picture = draw(renderer, board);
        assert!(
            picture.contains(first) && picture.contains(last),
            "{picture}"
        );
        let cue = match skin.name() {
            "words" => format!("Last move: {}.", board.size().far_corner()),
            "big" => "( ".to_owned(),
            _ => format!("({last})"),
        };
        assert!(picture.contains(&cue), "{picture}");
    });
}

#[test]
fn no_line_is_wider_than_the_window_and_no_mark_is_lost_in_the_bands() {
    for_every_case(|_, renderer, board, [first, last]| {
        let whole = draw(renderer, board);
        for width in [24, 41, 80] {
            let picture = renderer.draw(board, window(width, 24)).unwrap().text;
            assert!(
                picture.lines().all(|line| line.width() <= width),
                "{picture}"
            );
            for marker in [first, last] {
                assert_eq!(
                    picture.matches(marker).count(),
                    whole.matches(marker).count()
                );
            }
        }
    });
}

#[test]
fn marks_to_the_left_never_push_a_square_out_of_line() {
    for_every_case(|skin, renderer, board, [_, last]| {
        let corner = board.size().far_corner();
        if skin.name() != "words" && corner.x > 0 && corner.y > 0 {
            let crowded = after(
                &board.size().to_string(),
                &format!("{} {corner}", Place::new(0, corner.y)),
            );
            assert_eq!(
                columns_of(last, &draw(renderer, &crowded)),
                columns_of(last, &draw(renderer, board))
            );
        }
    });
}

#[test]
fn edge_labels_line_up_past_z_and_past_row_nine() {
    for skin in plain_skins().filter(|skin| skin.name() != "words") {
        for (column, width) in [("a", 300), ("z", 300), ("ab", 300), ("ab", 40)] {
            let board = after("28x11", &format!("{column}10"));
            let picture = renderer(skin, ["X", "O"])
                .draw(&board, window(width, 24))
                .unwrap()
                .text;
            let lines: Vec<&str> = picture.lines().collect();
            let row = lines
                .iter()
                .position(|line| line.starts_with("10") && line.contains('X'))
                .unwrap();
            let letters = lines[..row]
                .iter()
                .rfind(|line| line.contains(char::is_lowercase))
                .unwrap();
            let label = columns_of(&format!(" {column} "), &format!("{letters} "))[0] + 1;
            let mark = columns_of("X", lines[row])[0];
            assert!((label..label + column.len()).contains(&mark), "{picture}");
        }
    }
}

#[test]
fn colour_adds_nothing_but_colour() {
    colored::control::set_override(true);
    for_every_case(|skin, renderer, board, _| {
        let draw = |renderer: &Renderer| renderer.draw(board, window(60, 24)).unwrap().text;
        let coloured = draw(&renderer.clone().with_colour(Colour::On));
        let (start, rest) = coloured.split_once('\x1b').unwrap_or((&coloured, "m"));
        let rest: String = rest
            .split('\x1b')
            .map(|piece| piece.split_once('m').unwrap().1)
            .collect();
        assert_eq!(format!("{start}{rest}"), draw(renderer));
        assert_eq!(coloured.contains('\x1b'), skin.name() != "words");
    });
}

#[test]
fn a_skin_with_colour_and_art_needs_neither_colour_nor_a_wide_window() {
    colored::control::set_override(true);
    for skin in BuiltIn::ALL.iter().copied().filter(is_toml) {
        for (size, markers) in SIZES.into_iter().zip(MARKERS.into_iter().cycle()) {
            let draw =
                |renderer: Renderer, board| renderer.draw(&board, window(41, 24)).unwrap().text;
            let plain = draw(renderer(skin, markers), corners(size));
            assert!(plain.contains('(') && !plain.contains('\x1b'), "{plain}");
            assert!(plain.lines().all(|line| line.width() <= 41), "{plain}");

            let coloured = draw(
                renderer(skin, markers).with_colour(Colour::On),
                corners(size),
            );
            let stripped = console::strip_ansi_codes(&coloured);
            assert!(coloured != stripped && stripped.lines().map(str::trim_end).eq(plain.lines()));
        }
        let with_first_on = |moves| draw(&renderer(skin, ["X", "O"]), &after("3", moves));
        assert_ne!(with_first_on("a1 b1 c1"), with_first_on("b1 a1 c1"));
    }
}

#[test]
fn every_plain_skin_but_boxes_is_ascii() {
    for skin in plain_skins() {
        let picture = draw(&renderer(skin, ["X", "O"]), &corners("7x6"));
        assert_eq!(picture.is_ascii(), skin.name() != "boxes", "{picture}");
    }
}

#[test]
fn every_skin_looks_as_it_should() {
    for &skin in BuiltIn::ALL {
        let pictures = [
            draw(&renderer(skin, ["X", "O"]), &after("3", "b2 a1 c1")),
            draw(&renderer(skin, ["X", "O"]), &after("3", "a1 b2 b1 c3 c1")),
            draw(&renderer(skin, ["❌", "é"]), &after("9x3", "a1 i3")),
        ];
        insta::assert_snapshot!(skin.name(), pictures.join("\n"));
    }
}

#[test]
fn with_no_skin_chosen_the_roomiest_that_fits_is_used() {
    let cases = [
        ("3", 80, 21, "classic"),
        ("7", 80, 21, "grid"),
        ("7", 80, 50, "classic"),
        ("15x3", 80, 21, "grid"),
        ("19", 80, 21, "compact"),
    ];
    for (size, width, height, expected) in cases {
        let skin =
            skins::renderer(Marker::usual()).name_of_skin(&corners(size), window(width, height));
        assert_eq!(skin, expected, "{size}");
    }
}

#[test]
fn a_band_holds_one_column_however_narrow_the_window() {
    let picture = renderer(BuiltIn::GRID, ["X", "O"])
        .draw(&corners("2x1"), window(1, 1))
        .unwrap();
    assert_eq!(picture.text, "+---+\n| X |\n+---+\n\n+---+\n|(O)|\n+---+\n");
}

#[test]
fn a_tight_drawing_makes_room_for_brackets() {
    let in_skin = |text: &str, moves| {
        let skin = Box::new(text.parse::<Drawing>().unwrap());
        draw(
            &skins::renderer(Marker::usual()).choosing("own", skin),
            &after("3x2", moves),
        )
    };
    assert_eq!(
        in_skin("|@|@|\n|@|@|", "b1"),
        "| 1 |(X)| 3 |\n| 4 | 5 | 6 |\n"
    );
    assert_eq!(in_skin(" @ @\n @ @", "b1"), " 1(X)3\n 4 5 6\n");
    assert_eq!(in_skin(" @ @\n @ @", "a1 a2 b1 b2 c1"), "[X X X]\n O O 6\n");
    assert_eq!(in_skin("@ | @\n@ | @", "a1"), "(X)| 2 | 3\n 4 | 5 | 6\n");
    assert_eq!(
        in_skin("_@_|_@_\n_@_|_@_", "b1"),
        "_1_|(X)|_3_\n_4_|_5_|_6_\n"
    );
}

#[test]
fn a_picture_over_64_mib_is_refused() {
    let wide = format!("@{0}@\n@{0}@", "-".repeat(2000))
        .parse::<Drawing>()
        .unwrap();
    let renderer = skins::renderer(Marker::usual()).choosing("wide", Box::new(wide));
    let error = renderer
        .picture(&corners("256"), Window::default())
        .unwrap_err();
    assert!(error.to_string().contains("64 MiB"));
}

#[test]
fn a_marker_is_one_visible_character_that_is_no_label() {
    for text in [
        "", "XO", " ", "\u{3000}", "\t", "\u{1b}", "\u{200b}", "\u{301}", "7", ".",
    ] {
        assert!(text.parse::<Marker>().is_err(), "{text:?}");
    }
}
