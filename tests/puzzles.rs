//! `tictactoe puzzle`

use serde_json::Value;

use crate::sandbox::{Sandbox, output};

fn names(puzzle: &Value, key: &str) -> Vec<String> {
    serde_json::from_value(puzzle[key].clone()).unwrap()
}

fn json(args: &str) -> Value {
    serde_json::from_str(&output(&format!("{args} --json"), "")).unwrap()
}

#[test]
fn the_json_holds_a_game_that_the_solution_wins() {
    let puzzle = json("puzzle --size 5 --in 3 --seed 4");
    assert_eq!(
        (&puzzle["size"], &puzzle["win"]),
        (&"5x5".into(), &4.into())
    );
    assert_eq!(
        (&puzzle["variant"], &puzzle["in"]),
        (&"standard".into(), &3.into())
    );

    let (moves, solution) = (
        names(&puzzle, "moves").join("+"),
        names(&puzzle, "solution"),
    );
    let before = json(&format!("analyze --size 5 --moves {moves}"));
    let after = json(&format!(
        "analyze --size 5 --moves {moves}+{}",
        solution.join("+")
    ));
    assert_eq!(solution.len(), 5);
    assert_eq!(
        (&before["value"], &before["to_move"]),
        (&"win".into(), &after["winner"])
    );
}

#[test]
fn the_solution_solves_it_and_the_next_is_offered() {
    let solution = names(&json("puzzle --seed 7"), "solution");
    let ours: Vec<String> = solution.into_iter().step_by(2).collect();
    let said = output("puzzle --seed 7", &format!("{};y", ours.join(";")));
    assert!(
        said.contains("Gravity on 7x6") && said.contains("Solved!"),
        "{said}"
    );
    assert!(said.contains("Another puzzle? (y/n): y\n\nPuzzle (--seed 8)."));
}

#[test]
fn a_puzzle_with_a_wrong_move_and_hints_reads_well() {
    let typed = "help;1;c1;hint;hint;hint;score;resign;n";
    insta::assert_snapshot!(output(
        "puzzle --variant vanishing --in 2 --seed 1 --skin compact",
        typed
    ));
}

#[test]
fn what_makes_no_puzzle_is_refused() {
    for (args, cause) in [
        ("--in 0", "1 to 6 moves"),
        ("--in 7", "1 to 6 moves"),
        (
            "--size 3 --in 6",
            "cannot make a win in 6 for standard on 3x3",
        ),
        ("--variant misere", "any variant but misere"),
    ] {
        Sandbox::new()
            .run(&format!("puzzle {args}"), "")
            .refused(cause);
    }
}

#[test]
fn a_win_in_1_leads_to_a_win_in_2() {
    let solution = names(&json("puzzle --in 1 --seed 7"), "solution");
    let said = output(
        "puzzle --in 1 --seed 7",
        &format!("{};y", solution.concat()),
    );
    assert!(said.contains("Find the win in 1 move,") && said.contains("a little harder?"));
    assert!(said.contains("Puzzle (--seed 8 --in 2)."), "{said}");
}

#[cfg(unix)]
#[test]
fn todays_puzzle_changes_at_local_midnight() {
    use crate::sandbox::Run;

    let seed_in = |zone: &str| -> u64 {
        let said = Run::of(Sandbox::new().command("puzzle --in 1").env("TZ", zone), "").ok();
        said.split(' ').nth(3).unwrap().parse().unwrap()
    };
    // These two are a whole day apart, at any hour. The later is read last.
    let (west, east) = (seed_in("<-12>12"), seed_in("<+12>-12"));
    assert!([1000, 2000].contains(&(east - west)), "{west} {east}");
}
