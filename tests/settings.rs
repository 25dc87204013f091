//! The settings file, and `remember`.

use crate::sandbox::{HUMANS, Run, Sandbox};

const FILE: &str = "config/tictactoe/config.toml";
const MINE: &str =
    "size = 5\nwin = 3\nvariant = 'misere'\nlevel = 3\nname = 'Ada'\nskin = 'words'\n";

fn with(settings: &str) -> Sandbox {
    let home = Sandbox::new();
    home.write(FILE, settings);
    home
}

#[test]
fn the_file_gives_the_defaults_for_play() {
    let said = with(MINE).run("", "").ok();
    assert!(
        said.starts_with("Misère on 5x5: if you get 3 in a row"),
        "{said}"
    );
    assert!(said.contains("Ada (X) vs O [3].") && said.contains("Row 1: a1 empty"));
    let usual = Sandbox::new().run("", "").ok();
    assert_eq!(with(MINE).run("--no-config", "").ok(), usual);
}

#[test]
fn any_flag_of_the_rules_sets_all_three_aside_and_player_sets_aside_level_and_name() {
    let home = with(MINE);
    for (args, expected) in [
        ("--size 9", "Tic-tac-toe on 9x9: get 5"),
        ("--win 2", "Tic-tac-toe on 3x3: get 2"),
        ("--variant gravity", "Gravity on 7x6"),
        ("--position X../.../...", "Tic-tac-toe on 3x3: get 3"),
        ("--level auto", "Ada (X) vs O [auto, at 5]"),
        ("--name Bo", "Bo (X) vs O [3]"),
        ("--player human", "\nX vs O [expert]"),
        (HUMANS, "\nX vs O."),
    ] {
        assert!(home.run(args, "").ok().contains(expected), "{args}");
    }
    home.run("--name Bo --player human", "")
        .refused("--player human:Bo");
}

#[test]
fn a_flag_beats_the_environment_which_beats_the_file() {
    let home = with("skin = 'words'\ncolor = 'always'");
    let shown = |args: &str, name, value| {
        Run::of(
            home.command(&format!("show --moves b2 {args}"))
                .env(name, value),
            "",
        )
        .ok()
    };
    assert!(shown("", "TICTACTOE_SKIN", "").contains("Row 1"));
    assert!(shown("", "TICTACTOE_SKIN", "grid").contains("+---+"));
    assert!(shown("--skin boxes", "TICTACTOE_SKIN", "grid").contains('│'));
    assert!(shown("--skin grid", "NO_COLOR", "").contains('\x1b'));
    assert!(!shown("--skin grid", "NO_COLOR", "1").contains('\x1b'));
    assert!(shown("--skin grid --color always", "NO_COLOR", "1").contains('\x1b'));
}

#[test]
fn only_looks_apply_to_a_loaded_game_and_to_the_other_commands() {
    let home = with(MINE);
    home.run("--no-config --save game.toml", "b2").ok();
    for args in [
        "--load game.toml",
        "show",
        "analyze",
        "puzzle --size 3 --in 2",
    ] {
        let said = home.run(args, "").ok();
        assert!(
            said.contains("Row 3:") && !said.contains("Row 4:") && !said.contains("Ada"),
            "{args}"
        );
    }
}

#[test]
fn a_broken_file_is_named_with_its_line_but_never_stops_a_script() {
    for (settings, cause) in [
        (
            "\ncolour = 'never'",
            "line 2: there is no setting `colour`; the nearest is `color`",
        ),
        (
            "# mine\nlevel = 11",
            "line 2: `level` cannot be \"11\": the levels are",
        ),
        ("size = 4\n\nwin = 5", "line 3: on 4x4 the number in a row"),
        ("time = 0", "line 1: `time` cannot be \"0\""),
        ("labels = 'letters'", "give one of auto, numbers"),
        (
            "\nskin = 'gird'",
            "line 2: there is no skin or file named gird",
        ),
        ("size = 5\nsize = 6", "line 2: give each setting once"),
        ("level = easy", "line 1: give each setting once"),
        ("[size]", "line 1: `size` takes one number"),
        ("name = \"A\\u001b\"", "line 1: `name` cannot be"),
    ] {
        let home = with(settings);
        home.run("", "").refused(cause);
        for args in [
            "--no-config",
            "analyze --json",
            "puzzle --json --in 2",
            "gomocup",
        ] {
            home.run(args, "").ok();
        }
    }
}

#[test]
fn remember_brings_the_same_game_back() {
    let home = Sandbox::new();
    home.write("mine.txt", "@:@\n@:@\n");
    let args = "--name Ada --time 0.5 --labels none --seed 1";
    home.run(args, "size 5;win line;level auto;skin mine.txt;remember")
        .ok();

    let mut elsewhere = home.command("--seed 1");
    elsewhere.current_dir(home.path("config"));
    let flags = format!("{args} --no-config --size 5 --win line --level auto --skin mine.txt");
    assert_eq!(Run::of(&mut elsewhere, "").ok(), home.run(&flags, "").ok());
    assert!(home.read(FILE).contains("time = 0.5\n"));
}

#[test]
fn remember_changes_only_the_values() {
    let home = with("# Mine.\r\nlevel   = 3 # for now\r\n\r\nskin = 'grid' # the best\r\nsize = 4");
    home.run("", "hard;remember").ok();
    assert_eq!(
        home.read(FILE),
        "# Mine.\r\nlevel   = \"hard\" # for now\r\n\r\nskin = 'grid' # the best\r\nsize = \"4x4\"\r\n\
         win = 4\r\nvariant = \"standard\"\r\nplayers = [\"human::X\", \"hard::O\"]\r\n"
    );
    home.run(&format!("--no-config {HUMANS}"), "remember").ok();
    let text = home.read(FILE);
    assert!(
        text.contains("\"hard\" # for now") && text.contains("\n # the best"),
        "{text}"
    );
}

#[test]
fn remember_leaves_a_file_that_it_cannot_read() {
    for broken in [&b"size = "[..], b"sise = 3", b"# \xff"] {
        let home = Sandbox::new();
        home.write(FILE, broken);
        let said = home.run("--no-config", "remember").ok();
        assert!(
            said.contains("is left as it is, because it cannot be read: line 1"),
            "{said}"
        );
        assert_eq!(std::fs::read(home.path(FILE)).unwrap(), broken);
    }
}

#[test]
fn setup_offers_the_settings_as_its_answers() {
    let said = with(MINE).run("setup", &";".repeat(12)).ok();
    assert!(
        said.contains("Misère on 5x5: if you get 3") && said.contains("Ada (X) vs O [3]."),
        "{said}"
    );
}

#[test]
fn any_line_ends_will_do() {
    let lines = ["# Mine", "size = 4", "name = 'Ada'", ""];
    let expected = with(&lines.join("\n")).run("", "").ok();
    assert!(expected.contains("Ada"));
    for end in ["\r", "\r\n"] {
        assert_eq!(with(&lines.join(end)).run("", "").ok(), expected);
    }
}
