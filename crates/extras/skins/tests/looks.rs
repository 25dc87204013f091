//! The colour and art of a TOML skin, on a board.

use board::{Board, Rules};
use display::{Colour, Labels, Marker, Renderer, Window};
use skins::RendererExt;
use skins::drawing::Drawing;

const BLOCKS: &str =
    " @@@ | @@@\n @@@ | @@@\n @@@ | @@@\n-----+-----\n @@@ | @@@\n @@@ | @@@\n @@@ | @@@";
const TIGHT: &str = "|@|@|\n|@|@|";
const WON: &str = "a1 a2 b1 b2 c1";

fn renderer(board: &str, settings: &str) -> Renderer {
    let text = format!("format = 2\nboard = '''\n{board}'''\n{settings}");
    let drawing: Drawing = text.parse().unwrap();
    skins::renderer(Marker::usual()).choosing("own", Box::new(drawing))
}

/// The picture of a 3x2 board.
fn draw(renderer: &Renderer, moves: &str) -> String {
    let mut board = Board::new(Rules::usual("3x2".parse().unwrap()));
    for name in moves.split_whitespace() {
        board.play(name.parse().unwrap()).unwrap();
    }
    renderer.draw(&board, Window::default()).unwrap().text
}

fn in_colour(renderer: Renderer) -> Renderer {
    colored::control::set_override(true);
    renderer.with_colour(Colour::On)
}

#[test]
fn art_is_centred_and_a_seat_with_none_shows_its_marker() {
    let renderer = renderer(BLOCKS, "[[marks]]\nart = '''\n  \\ /\n   x\n  / \\\n'''");
    let picture = draw(&renderer, "a1 b1 c1");
    assert_eq!(
        Vec::from_iter(picture.lines().take(3)),
        [
            r" \ / |     |(\ /)",
            r"  x  |  O  |( x )",
            r" / \ |     |(/ \)"
        ]
    );
}

#[test]
fn an_empty_square_shows_its_art_only_when_it_has_no_number() {
    let renderer = renderer(TIGHT, "brackets = false\nempty = ['.', '#']");
    assert_eq!(draw(&renderer, ""), "|1|2|3|\n|4|5|6|\n");
    assert_eq!(
        draw(&renderer.with_labels(Labels::None), ""),
        "|.|#|.|\n|#|.|#|\n"
    );
}

#[test]
fn a_drawing_that_is_not_to_be_widened_still_shows_the_last_move_and_the_line() {
    let tight = renderer(TIGHT, "brackets = false");
    assert_eq!(draw(&tight, "b1"), "|1|X|3|\n|4|5|6|\nLast move: b1.\n");
    assert!(draw(&tight, WON).contains("|X|X|X|\n|O|O|6|\nLast move: c1.\nWinning squares: a1"));

    let ruled = renderer("-@--@-\n-@--@-", "brackets = false");
    assert_eq!(draw(&ruled, WON), "[X][X][X]\n-O--O--6-\n");
}

#[test]
fn art_that_only_colour_tells_apart_gives_way_to_markers_without_it() {
    let discs = "marks = [{ art = '●', style = 'red' }, { art = '●', style = 'yellow' }]";
    let renderer = renderer(" @  @\n @  @", discs);
    assert!(draw(&renderer, "a1 b1").starts_with(" X (O)"));
    assert!(draw(&in_colour(renderer), "a1 b1").starts_with(" \x1b[31m●\x1b[0m \x1b[33m(●)"));
}

#[test]
fn squares_take_their_styles_in_turn_over_that_of_the_drawing() {
    let settings = "style = 'white on green'\nsquares = ['on red', 'on blue']\nempty = '.'";
    let settings = format!("{settings}\nbrackets = false");
    let renderer = in_colour(renderer(TIGHT, &settings)).with_labels(Labels::None);
    let picture = draw(&renderer, "").replace("\x1b[42;37m|\x1b[0m", "|");
    let picture = picture.replace("\x1b[41;37m.\x1b[0m", "r");
    assert_eq!(
        picture.replace("\x1b[44;37m.\x1b[0m", "b"),
        "|r|b|r|\n|b|r|b|\n"
    );
}

#[test]
fn a_skin_styles_the_last_move_and_the_winning_line_over_the_marks_own_style() {
    let settings = "last = 'underline'\nwin = 'on green'\nmarks = [{ style = 'red' }]";
    let renderer = in_colour(renderer(" @  @\n @  @", settings));
    assert!(draw(&renderer, "a1").starts_with("\x1b[31m\x1b[4m(X)\x1b[0m"));
    // The second seat has no style, and keeps its usual colour.
    let picture = draw(&renderer, "a1 b1");
    assert!(picture.starts_with(" \x1b[31mX\x1b[0m \x1b[1;38;5;166m\x1b[4m(O)"));
    let won = draw(&renderer, WON);
    assert_eq!(won.matches("\x1b[31m\x1b[42m[X]").count(), 3, "{won:?}");
    assert!(!won.contains("\x1b[4m") && !won.contains("\x1b[7m"));
}
