//! Steps 3 to 4: other boards, and other looks.

use crate::judge::Position;
use crate::{Program, Verdict};

pub(super) fn any_size(program: &Program) -> Verdict {
    program
        .play("--size 4x3", "5 !13 12")?
        .shows("1 2 3 4 / X 6 7 8 / 9 10 11 O")?;
    for typed in [
        "18 1 19 2 20",
        "10 1 15 2 20",
        "6 1 12 2 18",
        "3 1 9 2 15",
        "10 1 14 2 18",
        "3 1 7 2 11",
    ] {
        program.play("--size 5x4", typed)?.ends_with("X wins!")?;
    }
    program
        .play("--size 3x5", "9 1 11 2 13")?
        .ends_with("X wins!")?;
    for typed in ["4 11 5 12 6", "4 1 10 2 16", "2 19 6 20 10"] {
        program
            .play("--size 5x4", typed)?
            .goes_on("a line may not go round the edge")?;
    }
    let screen = program.play("--size 5x4 --win 3", "1 20 2 18 4 11 3")?;
    let wanted = "1 2 3 4 is more than three in a row, and should win too: `X wins!`";
    screen.expect(screen.has("X wins!"), wanted)?;
    let four = "--size 5x4 --win 4";
    program
        .play(four, "1 6 2 7 3 8 5")?
        .goes_on("nobody has four side by side")?;
    program
        .play(four, "4 1 8 2 12 3 16")?
        .ends_with("X wins!")?;
    program
        .play("--size 4x1", "1 2 3 4")?
        .ends_with("It is a draw.")?;

    let screen = program.run("--size 7x6 --win 4 --x computer --o computer", "")?;
    Position::new(7, 6, 4).replay(&screen, |_, _| None)
}

pub(super) fn bad_rules(program: &Program) -> Verdict {
    for size in ["0x3", "3x0", "10x3", "3x10", "big", "3x", "3x3x3", "2x2"] {
        program.refuses(&format!("--size {size}"))?;
    }
    for win in ["0", "1", "4", "many"] {
        program.refuses(&format!("--win {win}"))?;
    }
    program.refuses("--size 5x2 --win 6")?;
    for flags in [
        "--size 9x9 --win 9",
        "--size 5x2 --win 5",
        "--size 1x2 --win 2",
    ] {
        program.play(flags, "1")?;
    }
    Ok(())
}

pub(super) fn skins(program: &Program) -> Verdict {
    program
        .play("--skin compact", "5")?
        .draws("1 2 3\n4 X 6\n7 8 9")?;
    let picture = " X  2  3  4\n 5  6  7  8\n 9 10 11  O";
    program
        .play("--skin compact --size 4x3", "1 12")?
        .draws(picture)?;

    let screen = program.play("--skin classic", "5")?;
    let wanted = "`--skin classic` should be the default, but the same game with no `--skin` prints something else.";
    screen.expect(screen.text() == program.play("", "5")?.text(), wanted)?;
    program.refuses("--skin fur")
}
