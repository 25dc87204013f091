//! Pasted boards whose marks are several lines of art. Those in `art/` are each in another style.

use std::fs;

use board::{Board, Rules};
use display::{Marker, Window};
use skins::RendererExt;
use skins::printed::{Note, convert};

const SLASHES: &str = include_str!("art/slashes.txt");

fn drawn(text: &str, size: &str) -> String {
    let mut board = Board::new(Rules::usual(size.parse().unwrap()));
    for name in ["a1", "b1"] {
        board.play(name.parse().unwrap()).unwrap();
    }
    let skin = Box::new(convert(text).unwrap().drawing);
    let renderer = skins::renderer(Marker::usual()).choosing("own", skin);
    renderer.draw(&board, Window::default()).unwrap().text
}

/// A board with these three squares in its top row.
fn board_of(squares: [[&str; 2]; 3]) -> String {
    let row = |squares: [[&str; 2]; 3]| {
        [0, 1]
            .map(|line| squares.map(|it| it[line]).join(" | ") + "\n")
            .concat()
    };
    [squares, [["  "; 2]; 3], [["  "; 2]; 3]]
        .map(row)
        .join("---+----+---\n")
}

#[test]
fn each_plays_on_another_board_with_x_in_a1_and_o_in_b1() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/art")).unwrap();
    let mut paths = Vec::from_iter(folder.map(|it| it.unwrap().path()));
    paths.sort();
    let mut pictures = String::new();
    for path in paths {
        let text = fs::read_to_string(&path).unwrap();
        pictures += &format!(
            "== {}\n{}",
            path.file_stem().unwrap().display(),
            drawn(&text, "4x1")
        );
        let imported = convert(&text).unwrap().text;
        assert_eq!(drawn(&imported, "5"), drawn(&text, "5"), "{imported}");
    }
    insta::assert_snapshot!(pictures);
}

#[test]
fn what_is_lacking_is_named_and_adding_it_is_enough() {
    let (cross, ring, none) = (["\\/", "/\\"], ["/\\", "\\/"], ["  "; 2]);
    let fault = |squares| convert(&board_of(squares)).unwrap_err().to_string();
    assert!(fault([cross, none, cross]).ends_with("draw an O in another square, such as c3"));
    assert!(fault([none, ring, none]).ends_with("draw an X in another square, such as c3"));

    let discs = [["##"; 2], none, ["%%"; 2]];
    assert!(fault(discs).ends_with("add the line X = a1 or X = c1"));
    for (line, first) in [("X = a1", "##"), ("x=C1", "%%")] {
        let picture = drawn(&(board_of(discs) + line), "3x1");
        assert!(
            picture.trim().starts_with(first) && !picture.contains('='),
            "{picture}"
        );
    }
}

#[test]
fn it_may_be_the_board_of_a_toml_skin() {
    let file = format!("format = 2\nbrackets = false\nboard = '''\n{SLASHES}'''\nstyle = 'red'\n");
    assert_eq!(drawn(&file, "4"), drawn(SLASHES, "4"));
}

#[test]
fn squares_that_are_numbered_in_another_way_are_told_of() {
    let notes = |text| convert(text).unwrap().notes;
    assert_eq!(notes(include_str!("art/own-boxes.txt")), [Note::Renumbered]);
    assert_eq!(notes("7|8|9\n4|X|6\n1|2|3"), [Note::Renumbered]);
    for usual in [SLASHES, "1|2|3\n4|X|6\n7|8|9", "0 0 1\n0 2 0\n0 0 0"] {
        assert_eq!(notes(usual), []);
    }
}
