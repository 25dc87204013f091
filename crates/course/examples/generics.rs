//! Two ways to hold "some player": `cargo run --example generics`.

trait Player {
    fn choose(&mut self) -> usize;
}

struct Corner;
struct Centre;

impl Player for Corner {
    fn choose(&mut self) -> usize {
        1
    }
}

impl Player for Centre {
    fn choose(&mut self) -> usize {
        5
    }
}

/// The two kinds are part of the game's type, and are fixed when it is compiled.
struct GenericGame<X: Player, O: Player> {
    x: X,
    o: O,
}

/// There is one type of game, and the kinds are chosen as it runs.
struct DynGame {
    x: Box<dyn Player>,
    o: Box<dyn Player>,
}

fn main() {
    let mut game = GenericGame {
        x: Corner,
        o: Centre,
    };
    println!("{} {}", game.x.choose(), game.o.choose());

    let mut game = DynGame {
        x: Box::new(Corner),
        o: Box::new(Corner),
    };
    game.o = Box::new(Centre); // A `GenericGame` would refuse this.
    println!("{} {}", game.x.choose(), game.o.choose());
}
