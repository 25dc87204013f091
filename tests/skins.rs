//! Finding, swapping and fitting skins.

use skins::BuiltIn;
use unicode_width::UnicodeWidthStr;

use crate::sandbox::{HUMANS, Run, Sandbox, output};

const FISH: &str = "< @ >< @ >\n< @ >< @ >\n";
const FISH_BOARD: &str = "< 1 >< 2 >< 3 >\n< 4 >< 5 >< 6 >\n< 7 >< 8 >< 9 >\n";

#[test]
fn a_skin_is_found_by_path_by_name_and_through_the_environment() {
    let sandbox = Sandbox::new();
    sandbox.write("my skins/a fish.txt", FISH);
    sandbox.write("config/tictactoe/skins/fish.txt", FISH);
    for skin in [
        "my+skins/a+fish.txt",
        "~/my+skins/a+fish.txt",
        "fish",
        "FISH",
    ] {
        assert_eq!(
            sandbox.run(&format!("show --skin {skin}"), "").ok(),
            FISH_BOARD
        );
    }
    let with_variable = |args, skin| Run::of(sandbox.command(args).env("TICTACTOE_SKIN", skin), "");
    assert_eq!(with_variable("show", "fish").ok(), FISH_BOARD);
    assert_eq!(with_variable("show --skin fish", "grid").ok(), FISH_BOARD);
    assert_eq!(with_variable("show", "").ok(), output("show", ""));
    with_variable("show", "fsh")
        .refused("TICTACTOE_SKIN: there is no skin or file named fsh; the nearest is fish");
}

#[test]
fn utf_16_from_notepad_gives_the_same_board() {
    let sandbox = Sandbox::new();
    let text = format!("\u{feff}{}", FISH.replace('\n', "\r\n"));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        sandbox.write(
            "fish.txt",
            Vec::from_iter(text.encode_utf16().flat_map(order)),
        );
        assert_eq!(sandbox.run("show --skin fish.txt", "").ok(), FISH_BOARD);
    }
}

#[test]
fn an_exported_skin_draws_the_same_as_the_built_in_one() {
    let sandbox = Sandbox::new();
    for skin in BuiltIn::ALL.iter().filter(|skin| skin.file().is_some()) {
        let name = &skin.name();
        sandbox.write("copy.txt", output(&format!("skins --export {name}"), ""));
        let show = |skin| {
            sandbox
                .run(
                    &format!("show --size 5x2 --moves a1 --color always --skin {skin}"),
                    "",
                )
                .ok()
        };
        assert_eq!(show("copy.txt"), show(name));
    }
    sandbox.run("skins --export big", "").refused("has no file");
}

#[test]
fn a_bad_skin_names_the_file_and_the_fault_and_leaves_the_game_as_it_was() {
    let huge = format!("{FISH}{}", "-".repeat(64 << 10));
    let cases: [(&[u8], &str); 4] = [
        (b"X   O\n  X", "no line has a slot"),
        (b"@ @\n @ @", "line 2 has slots that do not line up"),
        (b"@ @\n@ @\n\xe9", "line 3 is cut off or is not Unicode"),
        (huge.as_bytes(), "it is over 64 KiB"),
    ];
    let sandbox = Sandbox::new();
    for (contents, cause) in cases {
        sandbox.write("bad.txt", contents);
        sandbox
            .run("show --skin bad.txt", "")
            .refused(&format!("bad.txt: {cause}"));

        let transcript = sandbox
            .run(&format!("{HUMANS} --skin grid"), "5;skin bad.txt;1")
            .ok();
        assert!(
            transcript
                .split_once(cause)
                .unwrap()
                .1
                .contains("|(O)| 2 | 3 |")
        );
    }
}

#[test]
fn next_goes_round_every_sound_skin_and_the_gallery_shows_them_all() {
    let sandbox = Sandbox::new();
    sandbox.write("config/tictactoe/skins/broken.txt", "@");
    sandbox.write("config/tictactoe/skins/fish.txt", FISH);
    let transcript = sandbox
        .run("--quiet", &"skin next;".repeat(BuiltIn::ALL.len() + 1))
        .ok();
    let visited: Vec<&str> = transcript
        .lines()
        .filter_map(|line| line.strip_prefix("Skin: "))
        .collect();
    let built_in: String = BuiltIn::ALL[1..]
        .iter()
        .map(|skin| skin.name().to_owned() + ".")
        .collect();
    assert_eq!(visited.concat(), built_in + "fish.classic.");

    assert!(
        sandbox
            .run("", "skin")
            .ok()
            .contains("words, broken, fish. This is classic.")
    );
    let gallery = sandbox.run("skins", "").ok();
    assert!(gallery.contains("broken.txt: line 1") && gallery.contains("fish\n\n< O >< 2 >< X >"));
}

#[test]
fn nothing_is_wider_than_columns_and_bands_are_explained_once() {
    let in_columns = |args, columns, typed| {
        Run::of(Sandbox::new().command(args).env("COLUMNS", columns), typed).ok()
    };
    let game = in_columns(
        "--size 30 --level medium",
        "40",
        "a1\nhelp\nnonsense of some length or other\nad30\n",
    );
    assert_eq!(game.matches("bands").count(), 1);
    for text in [
        game,
        in_columns("skins", "40", ""),
        in_columns("lines --size 5", "40", ""),
        in_columns("analyze --all", "40", ""),
    ] {
        assert!(text.lines().all(|line| line.width() <= 40), "{text}");
    }
    assert_eq!(
        in_columns("show --size 30", "wide", ""),
        output("show --size 30 --skin classic", "")
    );
}

#[test]
fn a_board_too_large_to_draw_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("wide.txt", format!("@{0}@\n@{0}@", "-".repeat(2000)));
    sandbox
        .run("--size 256 --skin wide.txt", "")
        .refused("64 MiB");
}

#[test]
fn a_toml_skin_is_told_by_its_content_and_found_by_its_name() {
    let sandbox = Sandbox::new();
    let toml = format!("format = 2\nauthor = 'Ada'\nabout = 'Fishes'\nboard = '''\n{FISH}'''\n");
    sandbox.write("config/tictactoe/skins/fish.toml", &toml);
    sandbox.write("config/tictactoe/skins/fish.txt", "an older try");
    sandbox.write("fish.skin", &toml);
    for skin in ["fish", "fish.skin"] {
        assert_eq!(
            sandbox.run(&format!("show --skin {skin}"), "").ok(),
            FISH_BOARD
        );
    }
    let gallery = sandbox.run("skins", "").ok();
    assert_eq!(gallery.matches("\nfish: Fishes (by Ada)\n").count(), 1);

    sandbox.write("bad.toml", toml.clone() + "style = 'gren'");
    let cause = "bad.toml: line 8 has the unknown colour \"gren\"; try green";
    sandbox.run("skins bad.toml", "").refused(cause);
    sandbox.write("huge.toml", toml + &"a = 1\n".repeat(1 << 20));
    sandbox.run("skins huge.toml", "").refused("over 64 KiB");
}

#[test]
fn an_exact_colour_falls_back_where_the_terminal_lacks_it() {
    let sandbox = Sandbox::new();
    let toml = format!("format = 2\nstyle = 'on #1d5c2e'\nboard = '''\n{FISH}'''\n");
    sandbox.write("green.toml", toml);
    let show = |claim| {
        let mut command = sandbox.command("show --skin green.toml --color always");
        Run::of(command.env("COLORTERM", claim), "").ok()
    };
    assert!(show("truecolor").starts_with("\x1b[48;2;29;92;46m< "));
    assert!(show("").starts_with("\x1b[48;5;22m< "));
    assert_eq!(sandbox.run("show --skin green.toml", "").ok(), FISH_BOARD);
}

#[test]
fn one_skin_is_drawn_on_a_few_telling_cases() {
    let sandbox = Sandbox::new();
    sandbox.write("fish.txt", FISH);
    let cases = sandbox.run("skins fish.txt", "").ok();
    for part in ["< 1 >< 2 >< 3 >", "<(O)>", "<[X]>", "e    f\n", "\n4 < . >"] {
        assert!(cases.contains(part), "{part}\n{cases}");
    }
    assert!(!cases.contains("classic") && !cases.contains("Note"));

    sandbox.write("upwards.txt", "2 @ @\n1 @ @");
    let warned = sandbox.run("skins upwards.txt", "").ok();
    assert!(warned.contains("not what a player types") && warned.contains("\n1 . . . "));
    sandbox.run("skins --watch", "").refused("FILE");
    sandbox
        .run("skins grid --watch", "")
        .refused("no file to watch");
}

#[cfg(unix)]
#[test]
fn a_watched_skin_is_drawn_again_at_each_save_and_outlives_a_fault() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.txt", FISH);
    let command = sandbox.command("skins mine.txt --watch --color never");
    let mut session = rexpect::session::spawn_command(command, Some(30_000)).unwrap();
    session.exp_string("<[X]>").unwrap();
    sandbox.write("mine.txt", "@ @\n @ @");
    session.exp_string("Sorry").unwrap();
    // Many editors save by moving a new file over the old one.
    sandbox.write("new.txt", "% @ % @ %\n% @ % @ %");
    std::fs::rename(sandbox.path("new.txt"), sandbox.path("mine.txt")).unwrap();
    session.exp_string("%[X]%").unwrap();
}

#[test]
fn a_watched_skin_is_drawn_under_the_rules_that_are_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.txt", FISH);
    let args = "skins mine.txt --size 5x4 --variant gravity --color never";
    let cases = sandbox.run(args, "").ok();
    assert!(cases.contains("4 < O ><[X]><[X]><[X]><[X]>"), "{cases}");
    assert!(cases.contains("Mid-game") && !cases.contains("6x4"));
    let gallery = sandbox.run("skins --variant gravity", "").ok();
    assert!(gallery.contains("Columns: a to g"));
    sandbox.run("skins mine.txt --size 0", "").refused("--size");
    for rules in [
        "--size 1x2",
        "--size 9 --variant misere",
        "--variant vanishing",
    ] {
        let cases = sandbox.run(&format!("skins mine.txt {rules}"), "").ok();
        assert!(cases.contains("[X]") || rules.contains("1x2"), "{cases}");
    }

    #[cfg(unix)]
    {
        let command = sandbox.command(&format!("{args} --watch"));
        let mut session = rexpect::session::spawn_command(command, Some(30_000)).unwrap();
        session.exp_string("4 < O ><[X]>").unwrap();
    }
}

#[test]
fn a_printed_board_is_a_skin_and_import_prints_it_with_its_slots() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "fish.txt",
        "```\n< X >< 2 >< 3 >\n< 4 >< O >< 6 >\n< 7 >< 8 >< 9 >\n```",
    );
    assert_eq!(sandbox.run("show --skin fish.txt", "").ok(), FISH_BOARD);
    let imported = sandbox.run("skins --import fish.txt", "").ok();
    assert_eq!(imported, "< @ >< @ >< @ >\n".repeat(3));

    sandbox.write("vague.txt", "X   O\n  X");
    for args in ["skins --import vague.txt", "show --skin vague.txt"] {
        sandbox.run(args, "").refused("put an @ in each square");
    }
}

#[test]
fn a_skin_is_installed_if_it_is_sound_and_never_over_another() {
    let sandbox = Sandbox::new();
    let list = || sandbox.run("skins --list", "").ok();
    let built_in: String = BuiltIn::ALL
        .iter()
        .map(|it| it.name().to_owned() + "\n")
        .collect();
    assert_eq!(list(), built_in);

    sandbox.write("new/fish.skin", FISH);
    let said = sandbox.run("skins --install new/fish.skin", "").ok();
    assert!(said.contains("--skin fish."), "{said}");
    assert_eq!(sandbox.run("show --skin fish", "").ok(), FISH_BOARD);

    for (file, text, cause) in [
        ("fish.txt", "@ @\n@ @", "already a skin named fish"),
        ("Fish.toml", "@ @\n@ @", "already a skin named Fish"),
        ("grid.txt", FISH, "already a skin named grid"),
        ("next.txt", FISH, "rename the file"),
        ("bad.txt", "@ @\n @ @", "bad.txt: line 2"),
    ] {
        sandbox.write(file, text);
        let run = sandbox.run(&format!("skins --install {file}"), "");
        run.refused(cause);
    }
    assert_eq!(list(), built_in + "fish\n");
    assert_eq!(sandbox.read("config/tictactoe/skins/fish.txt"), FISH);
}

#[test]
fn in_play_a_skin_that_does_not_fit_gives_way_and_says_so_once() {
    let in_80_columns = |args: &str, typed: &str| {
        let sandbox = Sandbox::new();
        Run::of(sandbox.command(args).env("COLUMNS", "80"), typed).ok()
    };
    let notice = "The skin castle does not fit this window, so this is grid.";
    let game = in_80_columns(
        &format!("{HUMANS} --size 15 --skin castle"),
        "h8\nh9\nsize 3\n",
    );
    assert_eq!(game.matches(notice).count(), 1);
    assert!(game.contains("|(O)|") && !game.contains("bands"));
    assert!(
        game.contains("| |  5  | |"),
        "it is back on a board that it fits"
    );

    let puzzle = in_80_columns("puzzle --size 15 --in 2 --seed 1 --skin castle", "");
    assert!(puzzle.contains(notice) && !puzzle.contains("bands"));
    assert!(in_80_columns("show --size 15 --skin castle", "").contains("Cut into bands"));
}

#[test]
fn a_pipe_gets_no_theme_and_no_names_of_sides() {
    let play = |args: &str| output(&format!("{HUMANS} --variant gravity {args}"), "d");
    assert_eq!(
        play("--color always"),
        play("--color always --skin classic")
    );
    assert!(play("--skin rack").contains("X plays d6"));
}

#[test]
fn a_skin_of_ones_own_can_be_replaced_and_removed() {
    let sandbox = Sandbox::new();
    let installed = || sandbox.list("config/tictactoe/skins");
    sandbox.write(
        "config/tictactoe/skins/Fish.toml",
        "format = 2\nboard = \"@ @\\n@ @\"",
    );
    sandbox.write("fish.txt", FISH);
    sandbox.write("broken/fish.txt", "@");
    sandbox
        .run("skins --install broken/fish.txt --overwrite", "")
        .refused("line 1");
    sandbox
        .run("skins --install fish.txt", "y")
        .refused("--overwrite");
    assert_eq!(installed(), ["Fish.toml"]);

    sandbox.output("skins --install fish.txt --overwrite", "");
    assert_eq!(sandbox.output("show --skin fish", ""), FISH_BOARD);
    for (name, cause) in [
        ("grid", "built in"),
        ("../../../fish", "no skin"),
        ("fish.txt", "no skin"),
    ] {
        sandbox
            .run(&format!("skins --uninstall {name}"), "")
            .refused(cause);
    }
    assert_eq!(installed(), ["fish.txt"]);
    sandbox.output("skins --uninstall FISH", "");
    assert_eq!(installed(), [""; 0]);
}

#[test]
fn next_passes_over_a_skin_that_does_not_fit() {
    let sandbox = Sandbox::new();
    let run = Run::of(
        sandbox
            .command("gomoku --skin compact")
            .env("COLUMNS", "50"),
        "skin next\n".repeat(4),
    );
    let said = run.ok();
    assert!(
        said.matches("Skin: ").count() == 4 && !said.contains("does not fit"),
        "{said}"
    );
}

#[test]
fn trying_a_paste_says_what_was_dropped_or_renumbered() {
    let sandbox = Sandbox::new();
    sandbox.write("paste.txt", "My game\n7|8|9\n4|X|6\n1|2|3\nO, your move: 4");
    let said = sandbox.output("skins paste.txt", "");
    let (pictures, notes) = said.split_once("Note").unwrap();
    assert!(pictures.contains("My game") && !pictures.contains("your move"));
    assert!(
        notes.contains("\"O, your move: 4\"") && notes.contains("keypad"),
        "{notes}"
    );
}

#[test]
fn a_skins_fields_follow_the_match() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "live.txt",
        "@ @\n@ @\n<{name1} {score1}-{score2} r{round} m{move} {turn}>",
    );
    let args = format!("{HUMANS} --skin live.txt --save game.toml");
    let said = sandbox.output(&args, "name Ada;b2;resign;undo;resign;y;players Bo Cy");
    let shown = Vec::from_iter(said.lines().map(str::trim).filter(|it| it.starts_with('<')));
    insta::assert_snapshot!(shown.join("\n"));
    assert!(
        sandbox
            .output("show --load game.toml --skin live.txt", "")
            .contains("<Ada ")
    );
}
