//! Typing on a real pseudo-terminal.

use rexpect::session::spawn_command;

use crate::keyboard::{Keyboard, PATIENCE_MS};
use crate::sandbox::{HUMANS, Sandbox};

#[test]
fn lines_can_be_edited_recalled_completed_and_pasted() {
    let sandbox = Sandbox::new();
    let mut keyboard = Keyboard::humans(&sandbox);
    keyboard.send("x\x7f2\x1b[Db\r", "X plays 5");
    keyboard.send("\x1b[A\r", "is taken");
    keyboard.send("sk\tcom\t\r", "Skin: compact");
    assert!(keyboard.send("a1\rc3\r", "X plays 9").contains(" O  2  3"));
}

#[test]
fn a_stray_escape_never_plays_another_square() {
    let sandbox = Sandbox::new();
    let mut keyboard = Keyboard::humans(&sandbox);
    keyboard.send("\x1bb2\r", "X plays 5");
    for lost_digit in ["\x1b1 1\r", "\x1b3,3\r", "\x1b7\r"] {
        keyboard.send(lost_digit, "not understood");
    }
    keyboard.send("1\r", "O plays 1");
}

#[test]
fn completion_offers_no_name_that_could_command_the_terminal() {
    let sandbox = Sandbox::new();
    for name in ["my\x1b[2Jskin", "mystic"] {
        sandbox.write(&format!("config/tictactoe/skins/{name}.txt"), "@ @\n@ @");
    }
    Keyboard::humans(&sandbox).send("skin my\t\r", "Skin: mystic");
}

#[test]
fn save_asks_before_it_replaces_another_unfinished_match() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&format!("{HUMANS} --save game.toml"), "c3")
        .ok();
    let mut keyboard = Keyboard::humans(&sandbox);
    keyboard.send("save game.toml\r", "Replace it?");
    keyboard.send("n\r", "Not saved");
    assert!(sandbox.read("game.toml").contains("c3"));
    keyboard.send("save game.toml\ry\r", "Saved to");
    keyboard.send("b2\rsave game.toml\r", "Saved to");
    assert!(sandbox.read("game.toml").contains("b2"));
}

#[test]
fn typing_a_skin_again_shows_the_edit() {
    let sandbox = Sandbox::new();
    let mut keyboard = Keyboard::humans(&sandbox);
    for edge in ["*", "~"] {
        sandbox.write("own.txt", "* @ * @ *\n* @ * @ *".replace('*', edge));
        assert!(
            keyboard
                .send("skin own.txt\r", "Skin: ")
                .contains(&format!("{edge} 5 {edge}"))
        );
    }
}

#[test]
fn a_terminal_gets_colour_unless_it_says_no() {
    for (name, value, is_coloured) in [
        ("NO_COLOR", "", true),
        ("NO_COLOR", "0", false),
        ("TERM", "dumb", false),
        ("CLICOLOR", "0", false),
        ("CLICOLOR", "1", true),
        ("CLICOLOR_FORCE", "0", true),
    ] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command("show --moves b2");
        command.env(name, value);
        let shown = spawn_command(command, Some(PATIENCE_MS))
            .unwrap()
            .exp_eof()
            .unwrap();
        assert_eq!(shown.contains('\x1b'), is_coloured, "{name}={value}");
    }
}

#[test]
fn setup_on_a_terminal_asks_three_questions_unless_more_are_wanted() {
    let sandbox = Sandbox::new();
    let mut keyboard = Keyboard::spawn(&sandbox, "setup");
    keyboard.until("", "Which game?");
    keyboard.until("3\r", "Against whom");
    keyboard.until("friend\r\r\r", "Anything else");
    assert!(keyboard.send("\r", "on 15x15: get 5").contains(" (O).\r"));

    let mut keyboard = Keyboard::spawn(&sandbox, "setup");
    keyboard.until("", "Which game?");
    keyboard.until("connect4\reasy\rsize, remember\r", "Board size");
    keyboard.send("8x7\r\r\r", "Gravity on 8x7");
    let settings = sandbox.read("config/tictactoe/config.toml");
    assert!(
        settings.contains("\"gravity\"") && settings.contains("\"easy\""),
        "{settings}"
    );
}

#[test]
fn under_gravity_the_prompt_calls_the_columns_what_the_picture_does() {
    let sandbox = Sandbox::new();
    sandbox.write("digits.txt", " 1 2 3\n|@|@|@|\n|@|@|@|\n");
    for (flags, range, landing) in [
        ("--skin grid", "a to g: ", "plays d6\r"),
        ("--labels numbers", "1 to 7: ", "plays column 4"),
        ("--skin digits.txt", "1 to 7: ", "plays column 4"),
    ] {
        for typed in ["d\r", "4\r"] {
            let mut keyboard = Keyboard::spawn(&sandbox, &format!("connect4 {HUMANS} {flags}"));
            keyboard.until("", &format!("choose a column, {range}"));
            keyboard.until(typed, landing);
        }
    }
}

#[test]
fn a_review_on_a_terminal_waits_at_each_turning_point() {
    let sandbox = Sandbox::new();
    let mut keyboard = Keyboard::spawn(&sandbox, "review --moves a1,b1,c1,b2,a2 --color never");
    let first = keyboard.until("", "Press Enter for the next");
    assert!(
        first.contains("Move 2 of 5, by O, is turning point 1 of 3."),
        "{first}"
    );
    assert!(first.contains("b1 lets X force a win") && first.contains("b2, marked *, would"));
    assert!(!first.contains("How it swung") && !first.contains("Move 3"));
    keyboard.until("more\r", "How it swung");
    assert!(
        keyboard
            .send("\r", "Move 3 of 5, by X")
            .contains("lets the win slip")
    );
    keyboard.send("retry\r", "Back before move 3");
    keyboard.send("b2\r", "Right");
    assert!(
        keyboard
            .send("\r", "Move 5 of 5")
            .contains("a2 lets O win at once, at b3")
    );
    assert_eq!(keyboard.end("\r").1, 0);
}

#[test]
fn installing_over_a_skin_asks_first() {
    let sandbox = Sandbox::new();
    let installed = "config/tictactoe/skins/mine.txt";
    sandbox.write(installed, "old");
    sandbox.write("mine.txt", "@ @\n@ @");
    for (answer, kept) in [("n\r", "old"), ("y\r", "@ @\n@ @")] {
        let mut keyboard = Keyboard::spawn(&sandbox, "skins --install mine.txt");
        keyboard.until("", "Replace it?");
        keyboard.end(answer);
        assert_eq!(sandbox.read(installed), kept);
    }
}

#[test]
fn a_watched_skin_fits_the_window() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "tall.txt",
        format!("TOP\n @ | @\n{} @ | @", "   |\n".repeat(20)),
    );
    let mut shell = sandbox.with_usual_signals("sh");
    shell.args([
        "-c",
        "stty rows 24 cols 80; exec \"$0\" skins tall.txt --watch",
    ]);
    shell.arg(env!("CARGO_BIN_EXE_tictactoe"));
    let mut keyboard = Keyboard(
        rexpect::session::spawn_command(shell, Some(crate::keyboard::PATIENCE_MS)).unwrap(),
    );
    let shown = keyboard.until("", "Watching");
    assert!(
        shown.contains("TOP") && shown.contains("do not fit"),
        "{shown}"
    );
    assert!((18..=22).contains(&shown.lines().count()), "{shown}");
}
