//! Whole games through a pipe.

use insta::assert_snapshot;

use crate::sandbox::{HUMANS, Run, Sandbox, output};

/// The result that a transcript announces, in the words of `common-faults.tsv`.
fn result(transcript: &str) -> &str {
    let announced = [
        ("X wins", "X wins"),
        ("O wins", "O wins"),
        ("It's a draw", "draw"),
    ];
    let found = announced
        .iter()
        .find(|(phrase, _)| transcript.contains(phrase));
    found.map_or("playing", |(_, result)| result)
}

fn starter(args: &str, typed: &str) -> String {
    let transcript = output(&format!("{HUMANS} --player human --quiet {args}"), typed);
    let line = transcript
        .lines()
        .find(|line| line.contains(" plays "))
        .unwrap();
    line[..1].to_owned()
}

#[test]
fn no_common_fault_of_other_programs_is_made() {
    for row in include_str!("common-faults.tsv").lines().skip(1) {
        let [size, win, typed, expected, fault] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("bad row: {row}");
        };
        let transcript = output(
            &format!("{HUMANS} --size {size} --win {win}"),
            &typed.replace(' ', ";"),
        );
        assert_eq!(result(&transcript), expected, "{fault}");
        if let Some((_, after_the_end)) = transcript.split_once("Score:") {
            assert!(!after_the_end.contains("choose"), "{fault}");
        }
    }
}

#[test]
fn any_rectangle_is_playable_to_the_far_corner() {
    for (size, corner) in [
        ("4x9", "d9"),
        ("2x254", "b254"),
        ("53x87", "ba87"),
        ("256", "iv256"),
        ("1x7", "a7"),
    ] {
        let transcript = output(&format!("--size {size} --time 0.05 --skin compact"), corner);
        assert!(transcript.contains(&format!("X plays {corner}")), "{size}");
        assert!(
            transcript.contains("O plays ") && transcript.contains("(O)"),
            "{size}"
        );
    }
}

#[test]
fn a_game_against_the_computer_reads_well() {
    assert_snapshot!(output(
        "--seed 1 --level medium",
        "1;1;2,3;what;hint;9;help;undo;redo;7;4;8;review;n"
    ));
}

#[test]
fn a_match_between_named_humans_reads_well() {
    let args =
        "--player human:Ada:❌ --player human:Bo --size 5x4 --win line --first-to 2 --skin grid";
    assert_snapshot!(output(args, "a1;b1;a2;b2;a3;b3;a4;score;resign"));
}

#[test]
fn setup_asks_for_everything_and_asks_again_after_a_mistake() {
    let typed =
        "chess;;0;4x3;9;line;7;3;;Ada;@;easy;Ada;Bo;@;;wizard;human;;;Cy;ada;clasic;compact;0;2;a1";
    assert_snapshot!(output("setup --seed 1", typed));
}

#[test]
fn setup_with_every_default_is_the_usual_game() {
    let transcript = output("setup --seed 1", &format!("{}5", ";".repeat(12)));
    assert!(transcript.ends_with(&output("--seed 1", "5")));
}

#[test]
fn the_help_has_the_common_things() {
    assert_snapshot!(output("--help", ""));
}

#[test]
fn a_seed_repeats_a_game_and_another_seed_does_not() {
    let game = |seed| {
        output(
            &format!("--player easy --player hard --size 9 --rounds 3 --quiet --seed {seed}"),
            "",
        )
    };
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn the_starter_can_be_chosen_drawn_or_asked_for() {
    assert_eq!(starter("--first 2", "5"), "O");
    assert_eq!(starter("--first ask", "9;3;5"), "A");
    assert_eq!(starter("--first ask --moves a1", "o;5"), "A");
    let mut drawn: Vec<String> = (0..20)
        .map(|seed| starter(&format!("--first random --seed {seed}"), "5"))
        .collect();
    drawn.sort();
    drawn.dedup();
    assert_eq!(drawn, ["A", "O", "X"]);
}

#[test]
fn given_moves_are_not_announced_and_belong_to_the_first_round() {
    let transcript = output(&format!("{HUMANS} --quiet --moves a1,a2+b1,+b2"), "c1;y;a1");
    let moves: Vec<&str> = transcript
        .lines()
        .filter(|line| line.contains(" plays "))
        .collect();
    assert_eq!(moves, ["X plays c1 (3)", "O plays a1 (1)"]);
}

#[test]
fn a_default_marker_is_the_first_that_nobody_chose() {
    let args = "show --player human --player easy::X --player hard:Cy:: --skin compact --labels none --moves 1,2,3";
    assert_eq!(output(args, ""), " O  X (:)\n\n\n");
}

#[test]
fn six_computers_finish_a_round() {
    let seats =
        "--player easy --player medium --player hard --player expert --player medium --player easy";
    let transcript = output(
        &format!("{seats} --size 8 --win 3 --time 0.02 --quiet --seed 1"),
        "",
    );
    assert_eq!(
        transcript.matches(" wins").count() + transcript.matches("It's a draw").count(),
        1
    );
}

#[test]
fn colour_is_off_in_a_pipe_unless_asked_for() {
    let is_coloured = |args: &str, variable: &str| {
        let run = Run::of(Sandbox::new().command(args).env(variable, "1"), "");
        run.ok().contains('\x1b')
    };
    assert!(!is_coloured("show --moves b2", "CLICOLOR"));
    assert!(is_coloured("show --moves b2 --color always", "NO_COLOR"));
    assert!(is_coloured("--color always skins", "NO_COLOR"));
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(output(&format!("completions {shell}"), "").contains("first-to"));
    }
}
