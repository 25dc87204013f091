//! Which skin a board is drawn in, in a window of 80x24.

use board::Board;
use display::{Colour, Labels, Marker, Renderer, Window};
use skins::{BuiltIn, RendererExt};
use variants::Known;

/// What is left for a board beside two blank lines and a prompt.
const WINDOW: Window = Window {
    width: Some(80),
    height: Some(21),
};

fn board(variant: Known, size: &str) -> Board {
    Board::new(variant.rules_on(size.parse().unwrap()).unwrap())
}

fn in_skin(name: &str) -> Renderer {
    skins::renderer(Marker::usual()).choosing(name, BuiltIn::named(name).unwrap().skin())
}

fn themed(markers: Vec<Marker>) -> Renderer {
    skins::renderer(markers)
        .with_colour(Colour::On)
        .with_themes()
}

#[test]
fn each_game_opens_in_its_theme_if_that_fits() {
    for (variant, size, expected) in [
        (Known::Gravity, "7x6", "rack"),
        (Known::Gravity, "15", "compact"),
        (Known::Standard, "15", "go"),
        (Known::Standard, "19", "go"),
        (Known::Standard, "20", "compact"),
        (Known::Standard, "3", "classic"),
    ] {
        let name = themed(Marker::usual()).name_of_skin(&board(variant, size), WINDOW);
        assert_eq!(name, expected, "{size}");
    }
}

#[test]
fn a_theme_needs_colour_and_hides_no_choice() {
    let usual = || themed(Marker::usual());
    for renderer in [
        usual().with_colour(Colour::Off),
        usual().with_labels(Labels::Numbers),
        usual().choosing("compact", BuiltIn::COMPACT.skin()),
        themed(vec!["❌".parse().unwrap(), "O".parse().unwrap()]),
        skins::renderer(Marker::usual()).with_colour(Colour::On),
    ] {
        let name = renderer.name_of_skin(&board(Known::Standard, "15"), WINDOW);
        assert_eq!(name, "compact");
    }
}

#[test]
fn the_sides_are_named_by_the_skin_that_is_drawn() {
    let name = |size| {
        let board = board(Known::Gravity, size);
        let renderer = themed(Marker::usual());
        renderer.side_names(&board, WINDOW).remove(1)
    };
    assert_eq!((name("7x6"), name("15")), (Some("Yellow".to_owned()), None));
}

#[test]
fn rack_leaves_room_for_the_greeting_two_moves_and_the_prompt() {
    let picture = in_skin("rack").draw(&board(Known::Gravity, "7x6"), WINDOW);
    assert!(picture.unwrap().text.lines().count() + 3 + 2 <= 21);
}

#[test]
fn a_skin_that_does_not_fit_has_a_fallback_that_does() {
    let board = board(Known::Standard, "15");
    for skin in BuiltIn::ALL {
        let (name, renderer) = (skin.name(), in_skin(skin.name()));
        let fallback = renderer.fallback(&board, WINDOW);
        let is_kept = ["compact", "go", "words"].contains(&name);
        assert_eq!(fallback.is_none(), is_kept, "{name}");
        let renderer = fallback.map_or(renderer, |(other, _)| other);
        let picture = renderer.draw(&board, WINDOW).unwrap();
        assert!(renderer.remarks(&board, WINDOW).is_empty() && picture.text.lines().count() <= 21);
    }
}

#[test]
fn where_nothing_fits_a_skin_gives_way_only_to_be_rid_of_bands() {
    let gives_way = |name, size| {
        let fallback = in_skin(name).fallback(&board(Known::Standard, size), WINDOW);
        fallback.is_some()
    };
    assert!(gives_way("grid", "25"));
    assert!(!gives_way("grid", "5x25") && !gives_way("grid", "40") && !gives_way("words", "25"));
}

#[test]
fn the_cores_three_skins_draw_what_the_files_of_the_same_names_do() {
    for in_code in display::BuiltIn::ALL {
        let plain = Renderer::new(Marker::usual()).with_skin(in_code.name(), in_code.skin());
        for (size, moves) in [("3", "b2 a1"), ("3", "a1 a2 b1 b2 c1"), ("7x5", "a1 g5")] {
            let mut board = board(Known::Standard, size);
            for name in moves.split(' ') {
                board.play(name.parse().unwrap()).unwrap();
            }
            let draw = |renderer: &Renderer| renderer.draw(&board, Window::default()).unwrap().text;
            assert_eq!(draw(&plain), draw(&in_skin(in_code.name())));
        }
    }
}
