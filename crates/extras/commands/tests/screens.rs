//! A host and a guest, each at a console of their own. A `;` in a script ends a line.

use std::io;

use board::Rules;
use commands::Options;
use display::{Labels, Marker, Renderer};
use game::{Game, Match, Seat, Table};
use player::{Budget, Console, Human, Script};
use skins::{BuiltIn, RendererExt};
use square::Mark;

fn shipped(start: Match, console: &mut dyn Console) -> Game<'_> {
    commands::plug_in(
        Game::new(start, console),
        Options::new(Budget::nodes(10_000)),
    )
}

/// The match at the end, and what each of the two saw. X is the host.
fn play(host: &str, guest: &str) -> (Match, String, String) {
    let seats = ["X", "O"].map(|marker| Seat::new(Box::new(Human), marker.parse().unwrap()));
    let start = Match::new(Rules::default(), Table::new(seats.into()).unwrap());
    let [mut host, mut guest] = [host, guest].map(|typed| Script::new(&typed.replace(';', "\n")));
    let looks = Renderer::new(Marker::usual()).with_labels(Labels::Coordinates);
    let game = shipped(start, &mut host);
    let end = game.with_screen(Mark::SECOND, &mut guest, looks).play();
    let [host, guest] = [host, guest].map(|console| console.transcript().to_owned());
    (end.unwrap(), host, guest)
}

#[test]
fn news_goes_to_both_in_their_own_terms_and_a_reply_to_whoever_asked() {
    let (_, host, guest) = play("b2", "b2;a1");
    assert!(host.contains("O plays a1 (1)\n") && guest.contains("O plays a1\n"));
    assert!(!host.contains("O, choose") && !guest.contains("X, choose"));
    assert!(!host.contains("is taken") && guest.contains("b2 is taken by X"));
}

#[test]
fn another_round_needs_a_yes_from_each_screen() {
    assert_eq!(play("resign;y", "n").0.round_number(), 1);
    let (end, host, _) = play("resign;y", "review;y");
    assert_eq!(end.round_number(), 2);
    assert_eq!(host.matches("Play again?").count(), 1);
}

/// A script that says it is a terminal.
struct Watched(Script);

impl Console for Watched {
    fn say(&mut self, text: &str) -> io::Result<()> {
        self.0.say(text)
    }
    fn show(&mut self, picture: &str) -> io::Result<()> {
        self.0.show(picture)
    }
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.0.ask(prompt)
    }
    fn is_terminal(&self) -> bool {
        true
    }
}

#[test]
fn a_skin_names_the_sides_on_its_own_terminal_unless_a_name_is_taken() {
    let play = |guest_name: &str| {
        let mut seats = ["X", "O"].map(|it| Seat::new(Box::new(Human), it.parse().unwrap()));
        seats[1].name = guest_name.parse().unwrap();
        let start = Match::new(Rules::default(), Table::new(seats.into()).unwrap());
        let mut host = Watched(Script::new("a1\nundo\na1\na2\nb1\nc1"));
        let mut guest = Script::new("a2\ny\na2\nb2");
        let looks = Renderer::new(Marker::usual());
        let go = looks
            .clone()
            .choosing("go", BuiltIn::named("go").unwrap().skin());
        let game = shipped(start, &mut host).with_renderer(go).with_screen(
            Mark::SECOND,
            &mut guest,
            looks,
        );
        game.play().unwrap();
        (
            host.0.transcript().to_owned(),
            guest.transcript().to_owned(),
        )
    };
    let (host, guest) = play("O");
    for sentence in [
        "Black (X), choose",
        "White plays a2",
        "a2 is taken by White (O)",
        "Round 1: Black starts.",
        "Black wins with a1 b1 c1!",
        "Score: Black 1, White 0",
    ] {
        assert!(host.contains(sentence), "{sentence}\n{host}");
    }
    assert!(guest.contains("X wins with") && !guest.contains("Black"));
    assert!(play("Black").0.contains("X plays a1"));
}
