//! The first minutes on a terminal, and what is kept for each person.

use crate::keyboard::Keyboard;
use crate::sandbox::{Sandbox, output};

const NOTES: &str = "state/tictactoe/history-notes.tsv";
const LINES: &str = "state/tictactoe/history.tsv";

fn first_screen(sandbox: &Sandbox, args: &str) -> String {
    let mut keyboard = Keyboard::spawn(sandbox, &format!("{args} --color never"));
    keyboard.until("", "hoose")
}

/// Rounds of Mia's against `auto`, which played at each of `levels`.
fn career(levels: &[u8]) -> String {
    let line = |(id, level)| {
        format!(
            "2\tround\t{id:016x}\t2026-12-31\t3x3\t3\tstandard\t1\tboard\t1\t-\ta1 a2 b1 b2 c1\thuman\tX\tMia\tauto@{level}\tO\tO\t.\n"
        )
    };
    levels.iter().enumerate().map(line).collect()
}

#[test]
fn a_terminal_has_you_and_auto_and_a_pipe_has_x_and_the_expert() {
    let sandbox = Sandbox::new();
    let (mut keyboard, screen) = Keyboard::start(&sandbox, "--color never");
    assert!(screen.contains("You (X) vs Computer (O) [auto"), "{screen}");
    keyboard.send("5\r", "You play 5");
    keyboard.send("give up\r", "You resign. Computer wins");
    assert!(output("", "5;resign").contains("X vs O [expert]"));
}

#[test]
fn plain_words_do_what_they_say() {
    let typed = "how do i play;easier;easier;harder;5;back;hw;cow;marker #;players Mia Dad;marker dad *;what now;show the board;give up;what went wrong?;sure;play connect four;bye";
    insta::assert_snapshot!(output("--skin compact --seed 1", typed));
}

#[test]
fn each_help_fits_one_screen() {
    let typed = |line| output("--quiet", line).replacen("choose", "", 1);
    for help in [output("--help", ""), typed("help"), typed("help more")] {
        let help = help.split_once(": help").map_or(&help[..], |it| it.1);
        assert!((15..24).contains(&help.lines().count()), "{help}");
        assert!(help.lines().all(|line| line.len() <= 80), "{help}");
    }
    assert!(output("--help", "").contains("--skin words"));
}

#[test]
fn a_game_may_be_named_after_any_subcommand() {
    for task in ["show", "lines", "analyze --time 0.01 --json"] {
        let rules_of = |game| {
            let said = output(&format!("{task} {game}"), "");
            said.rsplit("\"size\"").next().unwrap().to_owned()
        };
        assert_eq!(rules_of("connect4"), rules_of("--variant gravity"));
    }
}

#[test]
fn no_label_in_a_hint_is_a_square() {
    let said = output("--moves b2+b1 --skin compact --seed 1", "hint;hint;1st");
    assert!(said.contains("1st") && !said.contains("X plays"), "{said}");
}

#[test]
fn each_person_has_a_standing_and_the_shared_one_goes_to_whoever_earned_it() {
    let sandbox = Sandbox::new();
    sandbox.write(NOTES, "auto 3x3 3 standard 2\t8\n");
    sandbox.write(LINES, career(&[7]).replacen('2', "1", 1).replace("@7", ""));
    assert!(first_screen(&sandbox, "--name Dad").contains("auto, at 5"));
    Keyboard::start(&sandbox, "--name Dad")
        .0
        .send("resign\ry\r", "4");

    assert!(first_screen(&sandbox, "--name dad").contains("auto, at 4"));
    assert!(first_screen(&sandbox, "--name Mia").contains("auto, at 8"));
    let (mut keyboard, _) = Keyboard::start(&sandbox, "--name Mia");
    keyboard.send("name Dad\r", "auto, at 4");
    insta::assert_snapshot!(sandbox.output("stats", ""));
}

#[test]
fn stats_show_a_level_over_time_in_a_plot_or_in_words() {
    let sandbox = Sandbox::new();
    sandbox.write(LINES, career(&[2, 3, 2, 3, 4, 5, 6, 5]));
    let plotted = sandbox.output("stats --name MIA", "");
    assert!(plotted.contains("2 ▂▃▂▃▃▄▅▄ 5") && plotted.contains("Getting better"));
    let spoken = sandbox.output("stats --skin words", "");
    assert!(spoken.is_ascii() && spoken.contains("from 2 to 5, and 6 at best"));
    sandbox
        .run("stats --name Bo", "")
        .refused("These have: Mia");
}

#[test]
fn remember_keeps_every_seat() {
    let sandbox = Sandbox::new();
    sandbox.output("", "players Mia Dad;marker 🐱;remember");
    assert!(sandbox.output("", "").contains("Mia (🐱) vs Dad (O)"));
    assert!(sandbox.output("--level easy", "").contains("[easy]"));
}

#[test]
fn setup_takes_yes_for_an_answer_and_asks_two_friends_their_names() {
    let sandbox = Sandbox::new();
    let mut keyboard = Keyboard::spawn(&sandbox, "setup --color never");
    keyboard.until("\rfriend\r", "Your name?");
    keyboard.until("Mia\r", "friend's name?");
    keyboard.until("Dad\ry\r", "Which?");
    // Enter keeps each earlier answer.
    keyboard.until("players\r\r\r\r#\r\r\r\r\r", "Mia (#) vs Dad (O).");
}

#[test]
fn a_replay_goes_both_ways_and_takes_a_try_and_leaves_the_match_alone() {
    let sandbox = Sandbox::new();
    let mut keyboard = Keyboard::humans(&sandbox);
    keyboard.send("a1\rb1\rb2\rc3\ra3\ra2\rc1\r", "X wins");
    for (keys, reply) in [
        ("replay\r", "Move 1 of 7"),
        ("\r", "Move 2 of 7"),
        ("last\r", "Move 7 of 7"),
        ("back\r", "Move 6 of 7"),
        ("2\r", "turning point"),
        ("retry\r", "choose a better move"),
        ("b2\r", "Right"),
        ("stop\r", "Play again?"),
        ("score\r", "X 1"),
    ] {
        keyboard.until(keys, reply);
    }
    insta::assert_snapshot!(sandbox.output("replay --skin compact", ""));
}

#[test]
fn a_diagonal_and_a_small_board_are_read_out() {
    let diagonals = output(
        "--moves b2+a1 --skin words",
        "diagonal b2;diagonal c1;diagonal",
    );
    let small = output("ultimate --moves 55+53 --skin words", "board 5;board 10");
    insta::assert_snapshot!(diagonals + &small);
}

#[test]
fn nothing_spins_under_the_skin_of_words() {
    let sandbox = Sandbox::new();
    let moves_the_cursor = |skin| {
        let args = format!("analyze gomoku --moves h8 --time 1.5 --color never --skin {skin}");
        Keyboard::spawn(&sandbox, &args).end("").0.contains('\x1b')
    };
    assert_eq!(["compact", "words"].map(moves_the_cursor), [true, false]);
}
