//! Steps 7 and 8: other rules, and crates.

use crate::{Program, Verdict};

pub(super) fn gravity_and_misere(program: &Program) -> Verdict {
    let gravity = "--variant gravity --size 4x3";
    program
        .play(gravity, "!2 !6 10 !2 6 2")?
        .shows("1 X 3 4 / 5 O 7 8 / 9 X 11 12")?;
    program.play(gravity, "9 5 10 6 11")?.ends_with("X wins!")?;
    program.play(gravity, "9 10 5 undo !6 !1 11")?;
    program.play(&format!("{gravity} --rounds 2"), "resign !1 9")?;
    let screen = program.run(&format!("{gravity} --x computer --o expert"), "")?;
    screen.ends_well()?;
    let wanted = "a computer should choose only legal squares, so nothing should be refused.";
    screen.expect(!screen.has("Sorry"), wanted)?;

    let misere = "--variant misere";
    program.play(misere, "1 4 2 5 3")?.ends_with("O wins!")?;
    program.play(misere, "1 4 2 5 9 6")?.ends_with("X wins!")?;
    let screen = program.run(&format!("{misere} --x expert --o expert"), "")?;
    screen.expect(
        screen.has("It is a draw."),
        "two experts should draw at misère.",
    )?;
    // Only an end square is safe here. In the standard game a middle one wins.
    let screen = program.run(
        &format!("{misere} --x expert --size 4x1 --win 2"),
        "1 2 3 4",
    )?;
    let wanted = "the expert should not lose this. Does your minimax take every line for a win?";
    screen.expect(screen.has("X wins!") || screen.has("It is a draw."), wanted)?;

    program
        .play("--variant standard", "1 4 2 5 3")?
        .ends_with("X wins!")?;
    program.refuses("--variant chess")
}

/// The board, and something that the board must not know.
const FEWEST_CRATES: usize = 2;

pub(super) fn crates(program: &Program) -> Verdict {
    let wanted = format!(
        "the program should use at least {FEWEST_CRATES} crates of your own, and it uses {}.",
        program.own_crates()
    );
    let screen = program.play("", "")?;
    screen.expect(program.own_crates() >= FEWEST_CRATES, &wanted)
}
