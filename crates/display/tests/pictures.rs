//! The three skins, with each kind of label.

use board::{Board, Rules};
use display::{BuiltIn, Marker, Renderer, Window};

#[test]
fn each_skin_shows_the_labels_the_last_move_and_the_win() {
    let mut pictures = String::new();
    for built_in in BuiltIn::ALL {
        let renderer = Renderer::new(Marker::usual()).with_skin(built_in.name(), built_in.skin());
        for (size, moves) in [("3", "b2 a1"), ("5x2", "e2"), ("9x2", "a1 a2 b1 b2 c1")] {
            let mut board = Board::new(Rules::usual(size.parse().unwrap()));
            for name in moves.split(' ') {
                board.play(name.parse().unwrap()).unwrap();
            }
            pictures += &renderer.draw(&board, Window::default()).unwrap().text;
            pictures += "\n";
        }
    }
    insta::assert_snapshot!(pictures);
}

#[test]
fn a_marker_is_one_visible_character_that_cannot_pass_for_a_label() {
    assert!("❌".parse::<Marker>().is_ok());
    for text in ["", "XO", "7", ".", " ", "\u{200e}", "\u{1b}"] {
        assert!(text.parse::<Marker>().is_err(), "{text:?}");
    }
}
