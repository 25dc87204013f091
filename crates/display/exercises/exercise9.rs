//! Checks exercise 9 of `docs/exercises.md`.

use board::{Board, Rules};
use display::{BuiltIn, Marker, Renderer, Window};

/// A 5x4 board with an X in its corner.
fn picture(built_in: BuiltIn) -> String {
    let mut board = Board::new(Rules::usual("5x4".parse().unwrap()));
    board.play("a1".parse().unwrap()).unwrap();
    let renderer = Renderer::new(Marker::usual()).with_skin("any", built_in.skin());
    renderer.draw(&board, Window::default()).unwrap().text
}

#[test]
fn dots_is_a_built_in_skin_with_a_look_of_its_own() {
    let Some(dots) = BuiltIn::named("dots") else {
        panic!("\nNot yet: `BuiltIn::ALL` should hold a skin called dots.\n");
    };
    if let Some(file) = dots.file()
        && let Err(error) = file.parse::<display::Drawing>()
    {
        panic!("\nNot yet: the file is not a skin: {error}\n");
    }
    let drawn = picture(dots);
    for other in BuiltIn::ALL {
        assert!(
            other.name() == "dots" || picture(*other) != drawn,
            "\n{drawn}\nNot yet: dots should not look the same as {}.\n",
            other.name()
        );
    }
}
