//! Checks exercise 9 of `docs/exercises.md`.

mod dots;

use board::{Board, Rules};
use display::{Marker, Renderer, Window};

/// Each is a size, and its picture after X has played b2.
const PICTURES: [(&str, &str); 3] = [
    ("3x2", " 1 : 2 : 3\n...:...:...\n 4 :(X): 6\n"),
    (
        "5x2",
        " 1  : 2  : 3  : 4  : 5\n....:....:....:....:....\n 6  :(X) : 8  : 9  : 10\n",
    ),
    (
        "9x2",
        "   a   b   c   d   e   f   g   h   i\n\
         1  . : . : . : . : . : . : . : . : .\n  \
           ...:...:...:...:...:...:...:...:...\n\
         2  . :(X): . : . : . : . : . : . : .\n",
    ),
];

#[test]
fn dots_rules_a_board_of_any_size() {
    let renderer = Renderer::new(Marker::usual()).with_skin("dots", Box::new(dots::Dots));
    for (size, expected) in PICTURES {
        let mut board = Board::new(Rules::usual(size.parse().unwrap()));
        board.play("b2".parse().unwrap()).unwrap();
        let drawn = renderer.draw(&board, Window::default()).unwrap().text;
        assert!(
            drawn == expected,
            "\n{drawn}\nNot yet: on {size} the picture should be\n\n{expected}"
        );
    }
}
