//! `--load` with the records of other programs.

use crate::sandbox::{HUMANS, Run, Sandbox, output};

const TWO_GAMES: &str = "(;GM[4];B[hh];W[ii])\n(;GM[4]RU[Renju]SZ[9];B[ee])";

#[test]
fn a_record_is_told_by_its_content_whatever_its_name_and_encoding() {
    let psq = "Piskvorky 15x15, 11:11, 0\r\n8,8,10\r\n9,9,20\r\n";
    let utf16 = |text: &str| -> Vec<u8> {
        let text = format!("\u{feff}{text}");
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let expected = output("show --size 15 --moves h8,i9", "");
    for contents in [
        psq.as_bytes().to_vec(),
        [psq.as_bytes(), b"Ji\xf8\xed\r\n-1\r\n"].concat(),
        utf16(psq),
        b"\xef\xbb\xbf(;B[hh];W[ii])".to_vec(),
        b"(;CA[UTF-8]PB[Jos\xe9];B[hh]C[\xcc\xec];W[ii])".to_vec(),
        utf16("(;B[hh];W[ii])"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("game.toml", contents);
        assert_eq!(sandbox.run("show --load game.toml", "").out, expected);
    }
}

#[test]
fn game_picks_from_several_and_notes_go_to_standard_error() {
    let sandbox = Sandbox::new();
    sandbox.write("two", TWO_GAMES);
    let unpicked = sandbox.run("show --load two", "");
    assert_eq!(
        unpicked.err,
        "note: this is the first of 2 games; --game picks another\n"
    );
    assert_eq!(
        sandbox.run("show --load two --game 1", "").ok(),
        unpicked.out
    );

    let second = sandbox.run("show --load two --game 2", "");
    assert_eq!(second.out, output("show --size 9 --moves e5", ""));
    let analysis = sandbox
        .run("analyze --load two --game 2 --time 0.01", "")
        .ok();
    assert!(analysis.starts_with("Rules: renju 9x9, 5 in a row."));

    sandbox
        .run("show --load two --game 3", "")
        .refused("holds only 2");
    sandbox
        .run("show --load two --game 0", "")
        .refused("from 1");
    sandbox.run("--save one.toml", "").ok();
    sandbox
        .run("show --load one.toml --game 2", "")
        .refused("holds only 1");
}

#[test]
fn two_humans_play_on_from_a_record_and_it_is_never_written_to() {
    let sandbox = Sandbox::new();
    sandbox.write("two", TWO_GAMES);
    let flags = "--load two --game 1 --seed 5 --quiet";
    sandbox
        .run(&format!("{flags} --save two --overwrite"), "")
        .refused("a record from another program");
    sandbox
        .run(&format!("{flags} --win 4"), "")
        .refused("contradicts");

    let transcript = sandbox
        .run(&format!("{flags} --save copy.toml"), "a1;save two;b1")
        .ok();
    assert!(transcript.contains("a record from another program"));
    assert!(
        sandbox
            .read("copy.toml")
            .ends_with("[\"h8\", \"i9\", \"a1\", \"b1\"]\n")
    );
    assert_eq!(sandbox.read("two"), TWO_GAMES);
}

#[test]
fn a_record_that_is_too_large_or_too_deep_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("large", format!("(;C[{}])", " ".repeat(16 << 20)));
    sandbox.run("show --load large", "").refused("16 MiB");
    sandbox.write("deep", "(;".repeat(1_000_000));
    sandbox
        .run("show --load deep", "")
        .refused("line 1: the variations are nested more than 3000 deep");
}

#[test]
fn a_review_of_a_record_on_standard_input_names_its_players_and_result() {
    let sgf = "(;GM[4]SZ[5]PB[Ada]PW[Bo]RE[W+R];B[aa];W[cc])";
    let said = Run::of(&mut Sandbox::new().command("review - --time 1"), sgf).ok();
    assert!(
        said.starts_with("Rules: standard 5x5, 5 in a row.\nAda (X) vs Bo (O). The record says that Bo won by resignation.\nMoves: 1. Ada a1, 2. Bo c3."),
        "{said}"
    );
}

#[test]
fn a_name_that_ends_in_sgf_gets_sgf_and_only_this_run_may_write_it_again() {
    let sandbox = Sandbox::new();
    let flags = "gomoku --player human:Ada --player human:Bo --quiet";
    sandbox
        .run(
            &format!("{flags} --save a.SGF"),
            "h8;save b.sgf;i9;resign;save b.sgf",
        )
        .ok();
    let written = sandbox.read("a.SGF");
    assert!(
        written.ends_with("PB[Ada]PW[Bo]RE[W+R]\n;B[hh];W[ii])\n"),
        "{written}"
    );
    assert_eq!(sandbox.read("b.sgf"), written);
    assert_eq!(sandbox.run("show --sgf --load b.sgf", "").ok(), written);

    sandbox
        .run(&format!("{flags} --save a.SGF"), "")
        .refused("holds another game");
    assert_eq!(sandbox.read("a.SGF"), written);
    sandbox
        .run(&format!("{flags} --save a.SGF --overwrite"), "a1")
        .ok();
    assert!(sandbox.read("a.SGF").ends_with(";B[aa])\n"));
}

#[test]
fn sgf_holds_a_game_for_each_round_and_a_match_that_it_cannot_hold_goes_beside_it() {
    let sandbox = Sandbox::new();
    let flags = format!("gomoku {HUMANS} --first-to 3 --save m.sgf");
    sandbox.run(&flags, "h8;resign;a1;size 3;b2").ok();
    for (load, flags) in [
        ("m.sgf --game 1", "--size 15 --moves h8"),
        ("m.sgf --game 2", "--size 15 --turn O --moves a1"),
        ("m-2.toml", "--moves b2"),
    ] {
        let shown = sandbox.run(&format!("show --load {load}"), "").ok();
        assert_eq!(shown, output(&format!("show {flags}"), ""));
    }
}

#[test]
fn a_game_of_go_is_refused_unless_a_variant_is_given() {
    let sandbox = Sandbox::new();
    sandbox.write("go", "(;GM[1]SZ[19]KM[6.5]RU[Japanese];B[pd];W[dp])");
    sandbox.run("analyze --load go", "").refused("a game of Go");
    let shown = sandbox.run("show --load go --variant gomoku", "").ok();
    assert_eq!(shown, output("show --size 19 --moves p4,d16", ""));
}

#[test]
fn a_game_that_sgf_cannot_hold_is_refused() {
    let three = "--size 15 --player human --player human --player human";
    for flags in [
        "",
        "--size 53",
        "--size 15 --win 4",
        "--size 15 --win 5 --variant misere",
        three,
    ] {
        let sandbox = Sandbox::new();
        sandbox
            .run(&format!("show --sgf {flags}"), "")
            .refused("SGF holds only");
        sandbox
            .run(&format!("--save a.sgf {flags}"), "")
            .refused("SGF holds only");
        assert_eq!(sandbox.list(""), [""; 0]);
    }
}

#[test]
fn a_saved_game_that_is_named_like_sgf_stays_a_saved_game() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{HUMANS} --save old.toml"), "b2").ok();
    sandbox.write("old.sgf", sandbox.read("old.toml"));
    sandbox.run("--load old.sgf --save old.sgf", "a1").ok();
    assert!(sandbox.read("old.sgf").ends_with("[\"b2\", \"a1\"]\n"));
}
