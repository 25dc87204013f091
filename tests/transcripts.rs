//! Whole conversations, as a player sees them. Each has a file in `transcripts/`.
//!
//! A `;` in what is typed ends a line, and a `+` in an argument is a space.

use crate::sandbox::Sandbox;

/// Compares what `runs` print, one after another in one folder, with the file `name`.
pub fn check(name: &str, runs: &[(&str, &str)]) {
    let sandbox = Sandbox::new();
    sandbox.write("mine.txt", "[@] [@]\n[@] [@]\n");
    sandbox.write("notes.txt", "Not a game.\n");
    let mut transcript = String::new();
    for (args, typed) in runs {
        let args = args
            .replace("HUMANS", "--player human:Ada --player human:Bo SEED")
            .replace("SEED", "--seed 1");
        let mut command = sandbox.command("");
        for arg in args.split_whitespace() {
            match arg.strip_prefix("COLUMNS=") {
                Some(width) => command.env("COLUMNS", width),
                None => command.arg(arg.replace('+', " ").replace("OURS", &our_program())),
            };
        }
        let run = crate::sandbox::Run::of(&mut command, typed.replace(';', "\n"));
        transcript += &format!("$ tictactoe {args}\n{}{}\n", run.out, run.err);
    }
    let home = sandbox.path("").display().to_string();
    let settings = std::path::Path::new("tictactoe").join("config.toml");
    let settings = format!("{}{}", std::path::MAIN_SEPARATOR, settings.display());
    let transcript = transcript.replace(&settings, "/tictactoe/config.toml");
    keep(name, &transcript.replace(&home, "~/"));
}

pub fn keep(name: &str, transcript: &str) {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("transcripts");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, transcript));
}

fn our_program() -> String {
    format!("'{}'", env!("CARGO_BIN_EXE_tictactoe"))
}

fn check_each(cases: &[(&str, &str, &str)]) {
    for (name, args, typed) in cases {
        check(name, &[(args, typed)]);
    }
}

#[test]
#[rustfmt::skip]
fn rounds_and_matches() {
    check_each(&[
        ("win_and_play_again", "HUMANS", "1;4;2;5;3;maybe;Y;5;quit"),
        ("full_board", "HUMANS --quiet", "1;2;3;5;4;6;8;7;9;n"),
        ("early_draw", "HUMANS --quiet", "draw;1;2;3;5;4;6;8;7;draw;undo;draw;no"),
        ("first_to_two", "HUMANS --first-to 2 --quiet", "resign;resign;resign"),
        ("tied_match", "HUMANS --rounds 2 --quiet", "resign;resign"),
        ("three_draws", "HUMANS --quiet --size 3", "1;2;3;5;4;6;8;7;9;y;1;2;3;5;4;6;8;7;9;y;1;2;3;5;4;6;8;7;9;score;n"),
        ("three_seats", "--player human --player human:Bo:# --player 5 --size 4 --win 3 SEED", "a1;b1;resign;y;q"),
        ("computers_alone", "--player easy --player medium --rounds 2 SEED", ""),
        ("whole_lines", "HUMANS --size 4x2 --win line", "a1;b1;a2;rules;n"),
        ("from_a_position", "HUMANS --position X.O/.X./... --turn O", "undo;c3;undo;new;q"),
        ("who_starts", "HUMANS --first ask --quiet", "nobody;bo;5;q"),
        ("auto_moves_up_and_down", "--level auto --quiet SEED", "resign;y;resign;y;resign;size 4;level auto;q"),
    ]);
}

#[test]
#[rustfmt::skip]
fn variants() {
    check_each(&[
        ("gravity", "HUMANS connect4", "4;d;0;h;d1;left;col 4;what 4;4;4;4;4;last;q"),
        ("gravity_by_number", "--level 3 --variant gravity --labels numbers --size 4 SEED", "1;1;1;1;2;3;3;4;4;2;n"),
        ("gravity_at_random", "--player easy --player easy connect4 --quiet SEED", ""),
        ("gravity_with_a_column_q", "HUMANS --variant gravity --size 20x2 --skin compact", "17;q 1;p;q"),
        ("misere", "HUMANS misere --skin words", "1;4;2;5;hint;3;n"),
        ("vanishing", "HUMANS vanishing --skin compact", "a1;a2;b1;b2;c3;a3;a1;c1;undo;draw;c1;c2;n"),
        ("ultimate", "HUMANS ultimate", "5;55;a1;5;1;top left;2;1;3;what 1;draw;11;q"),
        ("ultimate_majority", "--player 2 --player 1 --variant ultimate-majority --rounds 6 --quiet SEED", ""),
        ("ultimate_in_words", "HUMANS ultimate --skin words --moves 12+21+13+31+11", "11;53;rules;q"),
        ("gomoku", "--level 4 gomoku --skin compact SEED", "h8;h8;p1;g8;f8;row 8;q"),
        ("changing_the_rules", "HUMANS --quiet", "5;size 4;undo;redo;win 3;win 9;size 0;misere;variant connect4;gomoku;variant chess;ultimate;size 4;standard;q"),
    ]);
}

#[test]
#[rustfmt::skip]
fn typing() {
    check_each(&[
        ("ways_to_name_a_square", "HUMANS --quiet", "B2;1;row 1 col 2;3c;bottom left;ｃ１;(1,2);2,2;a-2;q"),
        ("lines_that_are_no_move", "HUMANS --quiet", ";what?;0;10;d1;-1;top;б2;row 9 col 9;row 2 col;q 3;5;5;q"),
        ("slips_in_commands", "HUMANS --quiet", "udno;undo now;ＳＣＯＲＥ;level;level 11;save;name;players;what;row;column;size;--size 4;puzzle;resign;revew;level 11;ｎ"),
        ("help", "SEED", "help;?;rules;board;score;exit"),
        ("help_in_words", "--skin words SEED", "help;q"),
    ]);
}

#[test]
#[rustfmt::skip]
fn commands() {
    check_each(&[
        ("undo_and_redo", "--level 5 --skin compact SEED", "undo;redo;5;undo;redo;redo;undo;1;redo;q"),
        ("undo_into_the_round_before", "--level 5 --quiet SEED", "5;resign;y;name Ada;level 2;undo;score;undo;redo;redo;rules;q"),
        ("new_round", "HUMANS --quiet", "5;new;undo;restart;resign;new;score;q"),
        ("levels", "--quiet SEED", "easy;level 4;auto;LEVEL Medium;players 2;level 3;q"),
        ("players_and_names", "--level 2 --quiet SEED", "name Ada;name O;players human:Bo;players 7;players Mia Dad;players program human;players human human:Cy:* 3;name 'Al B';q"),
        ("hints", "HUMANS --moves a1+b1", "hint;hint;hint;b2;hint;resign;hint;n"),
        ("review_of_a_round", "HUMANS --skin compact", "review;a1;b1;b2;c3;a3;a2;c1;review;n"),
        ("retry_a_mistake", "HUMANS --skin compact --moves a1+b1+b2+c3+a3+a2+c1", "retry;help;hint;row 1;board;a1;c1;zz;b2;retry;resign;retry;score;n"),
        ("reading_the_board", "HUMANS --quiet", "last;5;1;last;row 1;row 4;column b;column 1;what b2;what's at 1?;what z9;q"),
        ("changing_skins", "HUMANS", "5;skin;skin next;skins;skin compact;skin nope;skin mine.txt;skin notes.txt;skin next;q"),
    ]);
    check("remembering", &[
        ("--quiet SEED", "size 4;level 3;name Ada;skin grid;remember;q"),
        ("SEED", "q"),
    ]);
}

#[test]
fn skins() {
    let names = "classic round grid compact boxes castle go rack chalk chess big words";
    for name in names.split(' ') {
        let runs = [
            "--moves b2+a1+c3",
            "--moves a1+a2+b1+b2+c1 --color always",
            "--size 5x4 --moves c2+a1 --player human::❌ --player human::⭕",
            "--variant gravity --size 5x4 --moves 332 --labels numbers",
            "--variant vanishing --moves a1+a2+b1+b2+c3+a3",
            "--variant ultimate --moves 12+21+13+31+11+53",
            "COLUMNS=30 --size 12x2 --moves l2",
        ];
        let runs = runs.map(|args| format!("show --skin {name} {args}"));
        let runs = runs.each_ref().map(|args| (args.as_str(), ""));
        check(&format!("skin_{name}"), &runs);
    }
}

#[test]
#[rustfmt::skip]
fn narrow_windows() {
    check_each(&[
        ("skin_that_does_not_fit", "COLUMNS=30 HUMANS --skin big --size 4", "1;skin castle;2;skin big;q"),
        ("bands", "COLUMNS=30 HUMANS --size 14x2", "a1;skin grid;q"),
        ("no_labels", "HUMANS --labels none", "5;q"),
        ("colour", "HUMANS --color always --labels coordinates", "1;4;2;5;3;n"),
    ]);
}

#[test]
#[rustfmt::skip]
fn saving() {
    check("save_and_load", &[
        ("--level auto --name Ada --first-to 3 --quiet SEED", "resign;5;save game.toml;save notes.txt;save no/where;q"),
        ("--load game.toml", "undo;score;q"),
        ("--load game.toml --size 4", ""),
    ]);
    check("kept_up_to_date", &[
        ("HUMANS connect4 --quiet --save game.toml", "4;4;3;undo;q"),
        ("HUMANS --save game.toml", ""),
        ("show --load game.toml --skin compact", ""),
    ]);
    check("sgf", &[
        ("HUMANS gomoku --quiet", "h8;i9;resign;save game.sgf;n"),
        ("show --load game.sgf --sgf", ""),
    ]);
}

#[test]
#[rustfmt::skip]
fn programs() {
    check_each(&[
        ("against_a_program", "--quiet --program OURS+bot+--level+5+--seed+1", "5;undo;1;level 3;resign;n"),
        ("a_program_that_fails", "--quiet --program OURS+lines+--json", "5;n"),
    ]);
}

#[test]
#[rustfmt::skip]
fn subcommands() {
    check_each(&[
        ("analysis", "analyze --moves a1+b1 --all --threads 1", ""),
        ("review", "review --moves a1+b1+b2+c3+a3+a2+c1 --retry --threads 1", "c1;skip"),
        ("puzzle", "puzzle --seed 3 --in 2", "help;hint;hint;hint;1;last;row 6;score;udno;resign;new;undo;quit"),
        ("setup", "setup SEED --quiet", "4;3;2;human;Ada;X;3;;O;1;grid;2;q"),
        ("gallery_preview", "skins mine.txt --variant gravity --size 4", ""),
    ]);
}
