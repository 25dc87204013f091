//! Our own `bot` and `gomocup` in a seat, and the commands that cannot take one.

use crate::sandbox::{Run, Sandbox};

/// Plays `flags` against our own `bot`.
fn against_our_bot(flags: &str, bot_flags: &str) -> String {
    let command = format!("'{}' bot {bot_flags}", env!("CARGO_BIN_EXE_tictactoe"));
    let sandbox = Sandbox::new();
    Run::of(
        sandbox
            .command(&format!("--quiet {flags} --program"))
            .arg(command),
        "",
    )
    .ok()
}

#[test]
fn our_own_brain_opens_by_swap2_from_either_seat() {
    let command = format!("gomocup:'{}' gomocup", env!("CARGO_BIN_EXE_tictactoe"));
    let flags = "exact --size 9 --opening swap2 --player 2 --rounds 2 --quiet --program-time 0.03 --program";
    let said = Run::of(Sandbox::new().command(flags).arg(command), "").ok();
    assert!(
        said.contains("O takes") && said.contains("O puts down") && !said.contains("it answered"),
        "{said}"
    );
}

#[test]
fn what_cannot_seat_a_program_is_a_bad_flag() {
    for (flags, cause) in [
        ("--program ./missing", "cannot start ./missing"),
        ("--program sh+'bot", "never closed"),
        ("--player program --player easy", "give --program"),
        ("--program a --program b", "given 2 times"),
        ("--program sh --level 3", "--level"),
        (
            "--player program --player 1 --player 2 --program sh",
            "a game of two",
        ),
    ] {
        Sandbox::new().run(flags, "").refused(cause);
    }
}

#[test]
fn our_bot_plays_every_variant_from_any_start_without_a_fault() {
    for variant in variants::Known::ALL {
        let flags = format!("--variant {variant} --player 2 --rounds 2");
        let said = against_our_bot(&flags, "--level 5");
        assert!(
            !said.contains("forfeits") && said.contains("Round 2"),
            "{said}"
        );
    }
    for start in [
        "--moves b2,a1,c3",
        "--size 5x4 --win line",
        "--position X.../.O../..O./.... --first 2",
    ] {
        let said = against_our_bot(&format!("--player 1 {start}"), "--time 0.05");
        assert!(
            !said.contains("forfeits") && !said.contains("X wins"),
            "{said}"
        );
    }
}

#[test]
fn the_bot_answers_a_referee_and_names_what_it_cannot_follow() {
    let sandbox = Sandbox::new();
    let mut bot = sandbox.command("bot");
    let turn = "0 1\r\n6\r\n2 2\r\n2 1\r\n2 0\r\n1 2\r\n1 0\r\n0 2\r\n";
    assert_eq!(
        Run::of(bot.env("TICTACTOE_MOVES", "a1 b2"), turn).ok(),
        "0 2\n"
    );
    sandbox
        .run("bot", "4 4;1;0 0")
        .refused("does not fit these rules");
    sandbox.run("bot", "-1 -1;81").refused("--variant ultimate");
    sandbox.run("bot", "hello").refused("not ROW COLUMN");
}
