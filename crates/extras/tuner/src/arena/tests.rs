use std::collections::BTreeSet;

use board::{Rules, WinRule};
use engine::Dice;

use super::{Contest, Entrant, Tally};
use crate::openings::{self, Kind, dice_for};

fn gomoku() -> Rules {
    Rules::new("15".parse().unwrap(), WinRule::InARow(5)).unwrap()
}

fn contest(entrants: [&str; 2], openings: usize) -> Contest {
    let entrants: [Entrant; 2] = entrants.map(|it| it.parse().unwrap());
    let opening = |dice: &mut Dice| openings::for_a_match(gomoku(), Kind::Patch, dice);
    Contest::play_match(&entrants, (&opening, openings), 1, &mut |_| {}).unwrap()
}

#[test]
fn the_network_beats_the_ratings_on_the_same_number_of_positions() {
    let tally = contest(["500", "500,network=none"], 30).tally;
    assert!(tally.score() > 0.6, "{tally}");
}

#[test]
fn the_expert_beats_a_search_whose_knobs_leave_it_one_move_to_try() {
    let tally = contest(
        [
            "4000,expert,threads=2",
            "2000,width=0,width_per_ply=0,futility=0",
        ],
        8,
    )
    .tally;
    assert!(tally.score() > 0.6, "{tally}");
}

#[test]
fn an_opening_that_one_side_always_wins_adds_no_uncertainty() {
    let [mut lopsided, mut mixed] = [Tally::default(); 2];
    for opening in 0..100 {
        lopsided.count([Some(0), Some(1)]);
        mixed.count([[Some(0), Some(0)], [None, Some(1)]][opening % 2]);
    }
    let starts = |tally: Tally, start| assert!(tally.to_string().starts_with(start), "{tally}");
    starts(lopsided, "100 won, 0 drawn, 100 lost: 50.0% ± 0.0");
    starts(mixed, "100 won, 50 drawn, 50 lost: 62.5% ± 7.4");
}

#[test]
fn no_opening_of_a_match_is_one_of_tuning() {
    for game in 0..200 {
        let dice = &mut dice_for(1, game);
        for kind in [Kind::Patch, Kind::Scattered] {
            assert_eq!(openings::for_a_match(gomoku(), kind, dice).moves().len(), 3);
        }
        assert_ne!(openings::for_tuning(gomoku(), dice).moves().len(), 3);
    }
}

#[test]
fn scattered_marks_lie_one_to_three_squares_in() {
    let opening = |game| openings::for_a_match(gomoku(), Kind::Scattered, &mut dice_for(1, game));
    let places = (0..50).flat_map(|game| opening(game).moves().to_vec());
    let depths = places.map(|it| it.x.min(it.y).min(14 - it.x).min(14 - it.y));
    assert_eq!(depths.collect::<BTreeSet<_>>(), [1, 2, 3].into());
}

#[test]
fn a_bad_entrant_is_refused_with_the_cause() {
    let faults = [
        ("fast", "not a limit"),
        ("1s", "100ms"),
        (
            "10ms,lait=3",
            "no knob \"lait\", only defence_ply, four_ply,",
        ),
        ("10ms,late", "late takes a number"),
        ("10ms,gap=30000", "to 2000"),
        ("10ms,late=3,expert", "no other setting"),
        ("10ms,expert,threads=0", "threads takes a number"),
        ("10ms,network=missing.bin", "cannot read missing.bin"),
        ("10ms,network=Cargo.toml", "not the size"),
        ("10ms,ratings=Cargo.toml", "in Cargo.toml, Tempo is missing"),
    ];
    for (text, cause) in faults {
        let error = text.parse::<Entrant>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[cfg(unix)]
#[test]
fn a_program_is_told_the_game_and_a_game_that_it_forfeits_is_not_counted() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let (path, heard) = (folder.path().join("rival"), folder.path().join("heard"));
    let fault_of = |reply: &str| {
        // It drops the first command after each of its moves.
        let script = format!(
            "#!/bin/sh\nwhile read line; do case $line in ABOUT) echo name=x; continue;; esac\n\
             echo $line >> {}; case $line in\n\
             START*) echo OK;; DONE|TURN*) echo MESSAGE hello; {reply}; read lost;; esac; done\n",
            heard.display()
        );
        fs::write(&path, script).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        let rival = format!("70ms,program={}", path.display());
        let report = contest([&rival, "100"], 1).to_string();
        assert!(report.starts_with("0 won, 0 drawn, 0 lost"), "{report}");
        assert!(report.contains("forfeits: 2 against 0"), "{report}");
        report
    };
    assert!(fault_of("echo 7,7").contains("h8 is"));
    let dialogue = fs::read_to_string(&heard).unwrap();
    let words: Vec<&str> = dialogue
        .lines()
        .map(|line| line.rsplit(',').next().unwrap())
        .collect();
    assert_eq!(
        words[1..4],
        ["START 15", "INFO timeout_turn 70", "INFO timeout_match 0"]
    );
    assert_eq!(words[4..9], ["BOARD", "2", "1", "2", "DONE"]);
    assert!(dialogue.lines().last().unwrap().starts_with("TURN "));

    assert!(fault_of("echo pass").contains("said \"pass\", which is not a move"));
    assert!(fault_of("true").contains("did not answer in time"));
    assert!(fault_of("exit").contains("the program has stopped"));
}
