use std::io;

use crate::options::Options;
use crate::position::Position;

/// A whole match, with all of its talk.
pub struct Session {
    options: Options,
    position: Position,
    undone: Vec<usize>,
}

enum Ending {
    WonBy(usize),
    Drawn,
    Left,
}

impl Session {
    pub fn new(options: Options) -> Session {
        Session {
            position: options.start.clone(),
            undone: Vec::new(),
            options,
        }
    }

    pub fn run(mut self) {
        let mut wins = [0, 0];
        for round in 1..=self.options.rounds {
            println!("*** Round {round} ***");
            match self.play_round() {
                Ending::WonBy(side) => {
                    wins[side] += 1;
                    println!("Hooray, {} wins!", self.options.names[side]);
                }
                Ending::Drawn => println!("No moves are left. It is a draw."),
                Ending::Left => return println!("Thanks for playing. Goodbye."),
            }
            let [x, o] = &self.options.names;
            println!("Score: {x} {}, {o} {} so far", wins[0], wins[1]);
        }
    }

    fn play_round(&mut self) -> Ending {
        self.position.moves.clear();
        self.undone.clear();
        self.options.style.print(&self.position);
        loop {
            let side = self.position.side_to_move();
            if let Some(winner) = self.position.winner() {
                return Ending::WonBy(winner);
            }
            if self.position.legal().is_empty() {
                return Ending::Drawn;
            }
            let name = self.options.names[side].clone();
            let line = match self.options.brains[side] {
                Some(brain) => brain
                    .pick(&self.position)
                    .map(|square| (square + 1).to_string()),
                None => self.ask(&name),
            };
            let result = match line.as_deref().map(str::trim) {
                None | Some("q") => return Ending::Left,
                Some("resign") => {
                    println!("{name} resigns.");
                    return Ending::WonBy(1 - side);
                }
                Some("undo") => pass_two(&mut self.position.moves, &mut self.undone, "undo"),
                Some("redo") => pass_two(&mut self.undone, &mut self.position.moves, "redo"),
                Some(word) => self.mark(&name, word),
            };
            match result {
                Ok(()) => self.options.style.print(&self.position),
                Err(cause) => eprintln!("Sorry, {cause}."),
            }
        }
    }

    fn ask(&mut self, name: &str) -> Option<String> {
        eprint!("Now {name}, choose a square: ");
        match &mut self.options.script {
            Some(script) => script.pop_front().inspect(|line| println!("{line}")),
            None => io::stdin().lines().next()?.ok(),
        }
    }

    fn mark(&mut self, name: &str, word: &str) -> Result<(), String> {
        let square = word
            .parse()
            .ok()
            .and_then(|number: usize| number.checked_sub(1));
        let square = square.ok_or("I do not follow")?;
        if let Some(side) = self.position.owner(square) {
            return Err(format!("{} has that square", ["X", "O"][side]));
        }
        if !self.position.legal().contains(&square) {
            return Err("not there".to_owned());
        }
        self.position.moves.push(square);
        self.undone.clear();
        println!("-> {name} plays {}!", square + 1);
        Ok(())
    }
}

fn pass_two(from: &mut Vec<usize>, to: &mut Vec<usize>, deed: &str) -> Result<(), String> {
    let Some(rest) = from.len().checked_sub(2) else {
        return Err(format!("you have no move to {deed}"));
    };
    to.extend(from.drain(rest..).rev());
    Ok(())
}
