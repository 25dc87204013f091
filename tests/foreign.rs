//! Lists, positions and names as other programs write them, and slips of the fingers.

use crate::sandbox::{HUMANS, Run, Sandbox, output};

/// `show` with `flags`, and with `value` for the last of them.
fn show(flags: &str, value: &str) -> Run {
    Run::of(
        Sandbox::new().command(&format!("show {flags}")).arg(value),
        "",
    )
}

#[test]
fn another_notation_gives_the_other_programs_picture_and_a_note() {
    for (rules, notation, theirs, ours) in [
        ("--size 15", "go", "G3 H3 J3 K4", "g13 h13 i13 j12"),
        (
            "--size 15",
            "chess",
            "1. g3 h3 2. j-3 k4.",
            "g13 h13 j13 k12",
        ),
        ("--size 30", "go", "Z1 AA30", "y30 z1"),
        ("--variant gravity", "chess", "d1 d2 e1 c1", "4453"),
        ("--variant gravity --size 10x4", "go", "J 3 K1", "i c j"),
    ] {
        let run = show(&format!("{rules} --notation {notation} --moves"), theirs);
        assert_eq!(
            run.out,
            show(&format!("{rules} --moves"), ours).ok(),
            "{theirs}"
        );
        assert!(
            run.err
                .starts_with("note: from here on the squares have our names")
        );
    }
    show("--size 15 --notation go --moves", "I3").refused("no column i");
    show("--size 15 --notation chess --moves", "a16").refused("off the board");
    show("--notation chess --moves", "5").refused("a letter and a number");
}

#[test]
fn a_list_that_fits_another_notation_gets_that_flag_named() {
    show("--variant gravity --moves", "d1 d2 e1 c1").refused("legal with --notation chess (");
    show("--size 15 --moves", "P1 A2").refused("legal with --notation go (");
    assert!(
        show("--size 15 --moves", "G3 H3 J3 K4")
            .err
            .contains("--notation go")
    );
    for plain in ["g3 h3 j3", "H3 I3 J3", "G3 H3"] {
        show("--size 15 --moves", plain).ok();
    }
    show("--size 15 --notation plain --moves", "H3 J3").ok();
}

#[test]
fn what_is_written_round_the_moves_is_left_out() {
    let expected = output("show --moves b2,a1,c3", "");
    let review = output("review --moves b2,a1,c3", "");
    for list in [
        review.lines().nth(1).unwrap(),
        "1. X b2, 2. O a1, 3. X c3.",
        "1. Ada Lovelace b2, 2. R2D2 a1,\n3. Ada Lovelace c3",
        "1. b2 a1, 2. c3 1-0",
        "b2 a1 c3 0–1",
        "5 1 9 1/2-1/2",
        "b2, a1, c3, ½-½",
    ] {
        assert_eq!(show("--moves", list).ok(), expected, "{list}");
    }
    assert_eq!(
        show("--moves", "1. b2 a1, 2. c3 a3").ok(),
        output("show --moves 5,1,9,7", "")
    );
}

#[test]
fn a_list_that_names_its_movers_says_who_starts() {
    assert_eq!(
        show("--moves", "1. O b2, 2. X a1.").ok(),
        output("show --turn O --moves b2,a1", "")
    );
    show("--turn X --moves", "1. O b2.").refused("it is X's turn");
    show("--moves", "1. X b2, 2. X a1.").refused("move 2 (a1): it is O's turn");
}

#[test]
fn columns_may_be_letters_in_a_run_or_the_end_of_an_address() {
    let expected = output("show --variant gravity --moves 4453", "");
    for list in [
        "ddec",
        "DD EC",
        "https://solver.example/en/?pos=4453",
        "pos=4453",
    ] {
        assert_eq!(
            show("--variant gravity --moves", list).ok(),
            expected,
            "{list}"
        );
    }
    for list in ["3304", "3 0"] {
        show("--variant gravity --moves", list).refused("ours count from 1");
    }
    show("--variant gravity --size 27x4 --moves", "ddec").refused("not understood");
}

#[test]
fn a_position_may_be_drawn_as_people_draw_one() {
    let expected = show("--position", "X.O/.X./...").ok();
    for rows in [
        "X_O/_X_/___",
        "X-O/-X-/---",
        "X|.|O/.|X|./.|.|.",
        "X|-|O/-|X|-/-|-|-",
        "X| |O/ |X| / | | ",
        "X_O|_X_|___",
        "X-O|-X-|---",
        "X2O/4X6/789",
        " X  2 [O]\r\n 4 (X) 6\r\n 7  8  9\r\n",
        " X |   | O \n---+---+---\n   | X |   \n---+---+---\n   |   |   ",
        "| X | _ | O |\n| _ | X | _ |\n| _ | _ | _ |",
    ] {
        assert_eq!(show("--position", rows).ok(), expected, "{rows}");
    }
    show("--position", "X3O/4X6/789").refused("that square's own");
    let dashes = "--player human::- --player human::O --skin compact --labels none --position";
    assert_eq!(show(dashes, "-_O/___").ok(), show(dashes, "-.O/...").ok());
    assert!(show(dashes, "-_O/___").ok().contains('-'));
}

#[test]
fn our_compact_picture_reads_back_as_its_position() {
    for (rules, moves) in [
        ("--size 4", "b2,a1,d4"),
        ("--size 30x25", "b2,a1,ad25"),
        ("--size 7x6 --variant gravity", "4453"),
        ("--size 20x4 --variant gravity", "1,20"),
    ] {
        let picture = output(&format!("show {rules} --skin compact --moves {moves}"), "");
        let again = show(&format!("{rules} --skin compact --position"), &picture).ok();
        let bare = |text: &str| text.replace(['(', ')', ' '], "");
        assert_eq!(bare(&again), bare(&picture), "{rules}");
    }
}

#[test]
fn a_position_with_no_row_ends_is_cut_into_rows() {
    let gravity = format!("{}XO.....", ".".repeat(35));
    for (flags, size) in [
        ("--position X..XO.XO.", "3x3"),
        ("--position X..XO.XO. --size 9x1", "9x1"),
        ("--position X..XO.XO./", "9x1"),
        ("--position X..O........ --size 4x3", "4x3"),
        ("--position X..O............", "4x4"),
        ("--position XO..X..O", "8x1"),
        (&format!("--variant gravity --position {gravity}"), "7x6"),
    ] {
        let json = output(&format!("analyze --json --time 0.01 {flags}"), "");
        assert!(json.contains(&format!(r#""size":"{size}""#)), "{flags}");
    }
    let said = output("analyze --position X..XO.XO.", "");
    assert!(said.starts_with("Rules: standard 3x3, 3 in a row.\n") && said.contains("X has won"));
}

#[test]
fn capitals_with_h_and_j_and_no_i_need_their_notation_named() {
    let analyze = "analyze --json --time 0.01 --size 15 --moves F8+A1+G8+A2+H8+A3+J8+A4+K8";
    for flag in ["--notation go", "--notation plain"] {
        Sandbox::new().run(analyze, "").refused(flag);
        let has_won = Sandbox::new()
            .run(&format!("{analyze} {flag}"), "")
            .out
            .contains(r#""winner":"X""#);
        assert_eq!(has_won, flag.ends_with("go"));
    }
}

#[test]
fn the_names_of_well_known_games_go_wherever_a_variants_does() {
    for (name, rules) in [
        ("connect4", "Gravity on 7x6"),
        ("Connect-Four", "Gravity on 7x6"),
        ("gomoku", "Tic-tac-toe on 15x15: get 5"),
    ] {
        let home = Sandbox::new();
        for (args, typed) in [
            (format!("--variant {name}"), String::new()),
            (format!("{name} --level 2"), String::new()),
            (format!("--color never {name}"), String::new()),
            (String::new(), format!("variant {name}")),
            (String::new(), name.to_owned()),
        ] {
            assert!(
                home.run(&args, &typed).ok().contains(rules),
                "{args} {typed}"
            );
        }
        home.write(
            "config/tictactoe/config.toml",
            format!("variant = '{name}'"),
        );
        assert!(home.run("", "").ok().contains(rules));
    }
    assert!(output("gomoku --size 19", "").contains("on 19x19"));
    assert!(output("--name gomoku", "").contains("on 3x3"));
}

#[test]
fn a_slip_gets_the_nearest_command_and_costs_no_turn() {
    for (slip, command) in [
        ("udno", "undo"),
        ("hitn", "hint"),
        ("reveiw", "review"),
        ("szie 4", "size"),
    ] {
        for (variant, before) in [("standard", ""), ("gravity", ""), ("standard", "resign;")] {
            let said = output(
                &format!("{HUMANS} --variant {variant}"),
                &format!("{before}{slip}"),
            );
            assert!(
                said.contains(&format!("the nearest command is {command}.")),
                "{said}"
            );
            assert!(!said.contains(" plays "));
        }
    }
}

#[test]
fn what_is_typed_in_the_wrong_place_gets_a_pointer_to_the_right_one() {
    for (typed, pointer) in [
        ("--size 4", "here, type size 4."),
        ("--level=easy", "here, type level easy."),
        ("--first-to 3", "give it after tictactoe"),
        ("puzzle", "run tictactoe puzzle"),
        ("tictactoe --resume", "a line for the shell"),
    ] {
        assert!(output("", typed).contains(pointer), "{typed}");
    }
    for (args, pointer) in [
        ("undo", "type it during the game"),
        ("--hint", "type it during the game"),
        ("size 4", "write --size"),
        ("--quiet skin grid", "write --skin"),
        ("easy", "--level easy"),
    ] {
        Sandbox::new().run(args, "").refused(pointer);
    }
}
