//! Names, scores and the other fields in a skin's text.

use board::{Board, Rules};
use display::{Marker, Window};
use skins::drawing::Drawing;
use skins::{BuiltIn, RendererExt, Status};
use unicode_width::UnicodeWidthStr;

const FRAMED: &str = "\
+-----------------------+
| {name1} vs {name2}    |
|  {score1} - {score2}  |
+-----------------------+
|   @   |   @   |   @   |
+-------+-------+-------+
|   @   |   @   |   @   |
+-------+-------+-------+
|   @   |   @   |   @   |
+------[ {turn} ]-------+";

const PANEL: &str = "\
@ | @ | @    #####################
--+---+--    # {name1}  {score1} #
@ | @ | @    # {name2}  {score2} #
--+---+--    #####################
@ | @ | @";

const DIVIDED: &str = "\
+---------+---------+
| {name1} | {name2} |
+---------+---------+

       @ | @
       @ | @";

const NAMES: [[&str; 2]; 4] = [
    ["You", "Computer"],
    ["Bartholomew Fitzgerald-Smythe the Second", "A"],
    ["井上さん", "👩‍👩‍👧 Zoe\u{308} 🇳🇴"],
    ["{name2} {turn}", "@ @ | @"],
];

fn drawn(
    text: &str,
    names: [&str; 2],
    (size, moves): (&str, &str),
    width: Option<usize>,
) -> String {
    let mut board = Board::new(Rules::usual(size.parse().unwrap()));
    for name in moves.split_whitespace() {
        board.play(name.parse().unwrap()).unwrap();
    }
    let drawing: Drawing = text.parse().unwrap();
    let renderer = skins::renderer(Marker::usual()).choosing("own", Box::new(drawing));
    renderer.set_status(Status {
        seats: vec![(names[0].to_owned(), 12), (names[1].to_owned(), 3)],
        earlier_rounds: 15,
        ended_after: None,
    });
    let height = None;
    renderer
        .draw(&board, Window { width, height })
        .unwrap()
        .text
}

/// Each skin, and how many of its first lines make a rectangle.
fn boxes() -> [(&'static str, usize); 5] {
    let file = |name| BuiltIn::named(name).unwrap().file().unwrap();
    [
        (FRAMED, 10),
        (PANEL, 4),
        (DIVIDED, 3),
        (file("scoreboard"), 7),
        (file("arcade"), 17),
    ]
}

#[test]
fn each_field_is_filled_in_and_other_braces_are_text() {
    let text = "@ @\n@ @\n{name1}/{marker2}/{score1}/{turn}/{round}/{move}/{name3}/{name7}/{X}";
    let caption = |moves| {
        drawn(text, NAMES[0], ("3", moves), None)
            .lines()
            .last()
            .unwrap()
            .trim()
            .to_owned()
    };
    assert_eq!(caption("b2"), "You/O/12/Computer/16/2//{name7}/{X}");
    assert!(caption("a1 a2 b1 b2 c1").contains("/Nobody/16/5/"));
}

#[test]
fn a_frame_keeps_its_shape_with_any_names_on_any_board_from_move_to_move() {
    for ((text, lines), names) in boxes()
        .into_iter()
        .flat_map(|it| NAMES.map(|names| (it, names)))
    {
        for (size, width) in [("3", None), ("4", None), ("3", Some(56))] {
            let pictures = ["", "b2"].map(|moves| drawn(text, names, (size, moves), width));
            let widths = pictures.iter().flat_map(|it| it.lines().take(lines));
            let widths = Vec::from_iter(widths.map(UnicodeWidthStr::width));
            let is_even = widths
                .iter()
                .all(|it| *it == widths[0] && *it <= width.unwrap_or(*it));
            assert!(is_even, "{}", pictures.concat());
            let is_whole = names.iter().all(|name| pictures[0].contains(name));
            assert!(is_whole || width.is_some(), "{}", pictures[0]);
        }
    }
}

#[test]
fn they_are_laid_out_as_they_were_drawn() {
    let picture = |(text, _)| {
        [0, 1]
            .map(|it| drawn(text, NAMES[it], ("3", "b2"), Some(56)))
            .concat()
    };
    insta::assert_snapshot!(boxes().map(picture).concat());
}
