//! Steps 2 to 2c, and 5: who plays, and how they are spoken to.

use std::collections::HashSet;

use crate::judge::{Mark, Position, Value, then_every_square};
use crate::{Program, Verdict};

pub(super) fn computer(program: &Program) -> Verdict {
    for (flags, person) in [("--o computer", "X"), ("--x computer --o human", "O")] {
        let screen = program.run(flags, &then_every_square("", 9))?;
        Position::new(3, 3, 3).replay(&screen, |_, _| None)?;
        let asked: HashSet<&str> = screen.prompts().into_iter().collect();
        let wanted = format!("{person} is the one human, so {person} alone should be asked.");
        screen.expect(asked == HashSet::from([person]), &wanted)?;
    }

    const GAMES: usize = 12;
    let mut openings = HashSet::new();
    for game in 1..=GAMES {
        let screen = program.run("--x computer --o computer", "")?;
        let wanted = "a computer should choose only free squares, so nothing should be refused.";
        screen.expect(!screen.has("Sorry"), wanted)?;
        Position::new(3, 3, 3).replay(&screen, |_, _| None)?;
        openings.insert(screen.moves()[0].1);
        let wanted =
            format!("the computer should choose at random, but {GAMES} games began alike.");
        screen.expect(game < GAMES || openings.len() > 1, &wanted)?;
    }
    program.refuses("--o cat")
}

pub(super) fn names(program: &Program) -> Verdict {
    let screen = program.play("--x-name Cross --o-name Nought", "1 4 2 5 9 6")?;
    let asked = screen.prompts().join(" ");
    let wanted = format!(
        "each prompt should have the player's name in place of the mark, as in `Cross, choose a square: `. They ask `{asked}`."
    );
    screen.expect(asked == "Cross Nought Cross Nought Cross Nought", &wanted)?;
    let wanted = "each move should be announced with the player's name, as in `Cross plays 1` and `Nought plays 4`.";
    screen.expect(
        screen.has("Cross plays 1") && screen.has("Nought plays 4"),
        wanted,
    )?;
    let wanted = "O has three in a row, and the result should use the name: `Nought wins!`";
    screen.expect(screen.has("Nought wins!"), wanted)?;
    screen.ends_with("Nought wins!")?;
    screen.shows("X X 3 / O O O / 7 8 X")?;

    let screen = program.play("--x-name Cross", "1 4 2 5 3")?;
    let asked = screen.prompts().join(" ");
    let wanted = format!("with no `--o-name`, O should be called `O`. The prompts ask `{asked}`.");
    screen.expect(asked == "Cross O Cross O Cross", &wanted)?;
    screen.ends_with("Cross wins!")?;
    let screen = program.play("--o computer --o-name Robot", "5")?;
    let wanted = "a computer has a name too, so its move should be announced like `Robot plays 1`.";
    screen.expect(screen.has("Robot plays "), wanted)
}

pub(super) fn script(program: &Program) -> Verdict {
    let screen = program.play("--script 1,4,4,oops,2,5,3", "")?;
    let wanted = "a line of the script should be shown after its prompt: `X, choose a square: 1`";
    screen.expect(screen.has("X, choose a square: 1\n"), wanted)?;
    screen.asks("X O X X X O X")?;
    let wanted =
        "the second 4 and `oops` should each be refused with `Sorry`, as if they were typed.";
    let is_refused = |index| screen.reply(index).unwrap_or_default().contains("Sorry");
    screen.expect(is_refused(2) && is_refused(3), wanted)?;
    screen.says("X wins!")?;

    let screen = program.run("--script 5,1", "9 8")?;
    let wanted = "only the script's 5 and 1 should be played. The keyboard should not be read.";
    screen.expect(screen.moves() == [("X", 5), ("O", 1)], wanted)?;
    screen.says("Goodbye.")
}

pub(super) fn expert(program: &Program) -> Verdict {
    for opening in ["1 9 3 7", "5 9 3 7", "8 6 9", "2 4 1"] {
        let screen = program.run("--o expert", &then_every_square(opening, 9))?;
        Position::new(3, 3, 3).replay(&screen, |at, number| better(at, number, Mark::O, 9))?;
    }
    let screen = program.run("--x expert --size 4x1 --win 2", &then_every_square("", 4))?;
    Position::new(4, 1, 2).replay(&screen, |at, number| better(at, number, Mark::X, 4))?;

    let typed = then_every_square("16 15 14 12", 16);
    let screen = program.run("--o expert --size 4x4 --win 4", &typed)?;
    Position::new(4, 4, 4).replay(&screen, |at, number| better(at, number, Mark::O, 2))
}

/// Names a better square than `number`, if it is the expert's move and there is one.
fn better(position: &Position, number: usize, expert: Mark, depth: usize) -> Option<String> {
    if position.turn != expert {
        return None;
    }
    let value = position.value_of(number, depth);
    if value == Value::Win {
        return None;
    }
    let mut free = position.free().into_iter();
    let best = free.find(|other| *other != number && position.value_of(*other, depth) > value)?;
    let harm = if value == Value::Loss {
        "lets the other side force a win"
    } else {
        "gives up a win that it could force"
    };
    Some(format!(
        "the expert should not play {number}, which {harm}. {best} is better."
    ))
}
