//! The docs offer `big.rs` as the model for a skin in code. A test is a crate
//! of its own, so this compiles only while that file uses nothing private.

#[path = "../src/big.rs"]
mod copy;

use board::{Board, Rules};
use display::{BuiltIn, Marker, Renderer, Skin, Window};

#[test]
fn a_copy_of_the_big_skin_works_outside_the_crate() {
    let mut board = Board::new(Rules::default());
    board.play("b2".parse().unwrap()).unwrap();
    let draw = |skin: Box<dyn Skin>| {
        let renderer = Renderer::new(Marker::usual()).with_skin("big", skin);
        renderer.draw(&board, Window::default()).unwrap()
    };
    let built_in = BuiltIn::named("big").unwrap().skin();
    assert_eq!(draw(Box::new(copy::Big)), draw(built_in));
}
