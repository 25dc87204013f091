use crate::run::{feed, play, process};

const TWO_PEOPLE: [&str; 6] = [
    "step1",
    "step2 --o human",
    "step3 --o human",
    "step4 --o human",
    "step5 --o human",
    "step6 --o human",
];

#[track_caller]
fn assert_ends(command: &str, typed: &str, ending: &str) {
    let screen = play(command, typed);
    assert!(screen.trim_end().ends_with(ending), "{command}\n{screen}");
}

#[test]
fn each_of_the_eight_lines_wins() {
    let games = [
        "1 4 2 5 3",
        "4 1 5 2 6",
        "7 1 8 2 9",
        "1 2 4 3 7",
        "2 1 5 3 8",
        "3 1 6 2 9",
        "1 2 5 3 9",
        "3 1 5 2 7",
    ];
    for step in TWO_PEOPLE {
        for game in games {
            assert_ends(step, game, "X wins!");
        }
        assert_ends(step, "1 4 2 5 9 6", "O wins!");
    }
}

#[test]
fn a_full_board_is_a_draw_unless_its_last_square_wins() {
    for step in TWO_PEOPLE {
        assert_ends(step, "1 2 3 5 4 6 8 7 9", "It is a draw.");
        assert_ends(step, "1 2 3 4 5 6 8 7 9", "X wins!");
    }
}

#[test]
fn nonsense_is_refused_and_costs_no_turn() {
    let input = b"1\n\nfive\n0\n-1\n10\n18446744073709551615\n99999999999999999999\n\xff\n1\n 4 \r\n2\n5\n3";
    for step in TWO_PEOPLE {
        let (screen, status) = feed(process(step), input);
        assert_eq!(screen.matches("Sorry, ").count(), 9, "{step}\n{screen}");
        assert!(screen.ends_with("X wins!\n"), "{step}\n{screen}");
        assert_eq!(status, Some(0));
    }
}

#[test]
fn the_end_of_input_ends_the_game() {
    for step in TWO_PEOPLE {
        let (screen, status) = feed(process(step), b"5\n");
        assert!(screen.ends_with("Goodbye.\n"), "{step}\n{screen}");
        assert_eq!(status, Some(0));
    }
}

#[test]
fn computers_make_only_legal_moves_and_finish_the_game() {
    for step in ["step2", "step3 --size 5x4", "step5 --size 9x2", "step6"] {
        let screen = play(&format!("{step} --x computer --o computer"), "");
        let is_over = screen.ends_with("wins!\n") || screen.ends_with("draw.\n");
        assert!(is_over && !screen.contains("Sorry"), "{screen}");
    }
}

#[test]
fn a_bad_flag_is_refused_with_its_cause() {
    for (command, cause) in [
        ("step2 --size 4", "\"--size\" is not one of this step's"),
        ("step2 --o", "--o needs a value"),
        ("step2 --o cat", "\"cat\" is not human"),
        ("step3 --size 0x3", "sides from 1 to 9"),
        ("step3 --size 10", "sides from 1 to 9"),
        ("step3 --size big", "a size is like 7x6"),
        ("step3 --win 4", "--win must be from 2"),
        ("step3 --win 1", "--win must be from 2"),
        ("step4 --skin fur", "\"fur\" is not classic"),
    ] {
        let (screen, status) = feed(process(command), b"");
        assert!(screen.contains(cause), "{command}\n{screen}");
        assert_eq!(status, Some(2));
    }
}

#[test]
fn a_line_may_be_any_diagonal_but_may_not_go_round_the_edge() {
    let command = "step3 --o human --size 5x4";
    assert_ends(command, "6 1 12 2 18", "X wins!");
    assert_ends(command, "10 1 14 2 18", "X wins!");
    assert_ends(command, "4 11 5 12 6", "Goodbye.");
    assert_ends(&format!("{command} --win 4"), "1 6 2 7 3", "Goodbye.");
}

#[test]
fn colour_is_for_terminals_and_keeps_the_columns_straight() {
    let command = "step4 --o human --size 4 --skin compact";
    assert!(play(command, "1").contains("\n X  2  3  4\n"));

    let mut in_colour = process(command);
    in_colour.env("CLICOLOR_FORCE", "1");
    let (screen, _) = feed(in_colour, b"1\n");
    assert!(screen.contains("\x1b[1;34m X\x1b[0m"), "{screen:?}");
}

#[test]
fn on_a_big_board_the_expert_still_blocks() {
    let screen = play("step5 --size 4", "16 15");
    assert!(screen.contains("O plays 14\n"), "{screen}");
}

#[test]
fn on_a_big_board_the_expert_can_be_beaten() {
    assert_ends("step5 --size 4", "14 15 16", "X wins!");
}

#[test]
fn undo_goes_back_to_the_players_own_last_turn() {
    assert_ends("step6 --o human", "9 8 undo 7 4 8 5 9", "X wins!");
    assert_ends("step6 --o human", "9 8 7 6 undo undo 7 4 8 5 9", "X wins!");
    let screen = play("step6 --o human", "undo 5 5 undo");
    assert_eq!(screen.matches("no move to undo").count(), 2, "{screen}");
}

#[test]
fn undo_puts_the_computers_dice_back_too() {
    let screen = play("step6 --size 9", &"1 undo ".repeat(5));
    let replies: Vec<&str> = screen
        .lines()
        .filter(|line| line.starts_with("O plays"))
        .collect();
    assert_eq!(replies, [replies[0]; 5]);
}
