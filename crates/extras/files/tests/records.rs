//! Records in the shapes that other programs write.

mod one_round;
mod record_rules;

use std::num::NonZeroUsize;

use files::saved::{
    Caveat, NotForSgf, Record, RecordChoice, RecordError, SavedGame, Verdict, from_record,
    is_our_sgf, is_record,
};
use one_round::{from_toml, to_toml};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seats::Kind;
use square::Mark;
use variants::Known;

const PSQ: &str = "Piskvorky 20x15, 11:11, 0\r\n10,8,120\r\n11,9,0\r\n20,15\r\n\
                   renju-bot.zip\r\npbrain-other.exe\r\n-1\r\n2,Fastgame\r\n";

const SGF: &str = "(;GM[4]FF[4]AP[RenjuBoard]SZ[20:15]C[a \\] (;B[aa\\]) note]\n\
                   ;B[jh];\n(;W[ki](;B[to])(;B[aa]))\n(;W[bb]))";

fn game(text: &str, number: usize) -> Result<Record, RecordError> {
    let game = NonZeroUsize::new(number).unwrap();
    from_record(
        text,
        RecordChoice {
            game,
            ..Default::default()
        },
    )
}

#[track_caller]
fn refusal(text: &str) -> String {
    game(text, 1).err().expect(text).to_string()
}

fn names(text: &str) -> String {
    let table = game(text, 1).unwrap().played.table().clone();
    format!("{}|{}", table[Mark::FIRST].name, table[Mark::SECOND].name)
}

fn to_sgf(played: &game::Match, verdict: Option<Verdict>) -> Result<String, NotForSgf> {
    files::saved::to_sgf(&SavedGame::of(played), verdict)
}

#[track_caller]
fn moves(text: &str) -> String {
    let played = game(text, 1).unwrap().played;
    let names: Vec<String> = played
        .board()
        .moves()
        .iter()
        .map(ToString::to_string)
        .collect();
    names.join(" ")
}

fn caveats(text: &str) -> Vec<Caveat> {
    game(text, 1).unwrap().caveats
}

#[test]
fn both_formats_give_five_in_a_row_between_two_humans() {
    for text in [PSQ, SGF] {
        assert!(is_record(text));
        let record = game(text, 1).unwrap();
        let rules = record.played.board().rules();
        assert_eq!(format!("{} {}", rules.size(), rules.win()), "20x15 5");
        assert_eq!(moves(text), "j8 k9 t15");
        let describe = |seat: &game::Seat| format!("{} {}", Kind::of(seat).unwrap(), seat.marker);
        let seats: Vec<String> = record.played.table().seats().iter().map(describe).collect();
        assert_eq!(seats, ["human X", "human O"]);
        assert_eq!((record.games, record.caveats), (1, vec![]));
    }
    assert!(!is_record(include_str!("fixtures/format-1.toml")));
}

#[test]
fn the_moves_of_a_psq_end_at_the_first_line_that_is_not_one() {
    assert_eq!(moves("Piskvorky 15x15, 11:11, 0"), "");
    assert_eq!(
        moves("\u{feff}\npiskvorky 15x15\n\n 8, 8 \n\n9,9,-1\r1,Renju"),
        "h8 i9"
    );
}

#[test]
fn a_broken_line_among_the_moves_of_a_psq_is_refused_even_if_it_is_the_last() {
    for broken in [
        "9;7,32",
        "11,9,o",
        "11 9",
        "11,",
        "oops",
        &"oops\n".repeat(50),
    ] {
        assert!(refusal(&PSQ.replace("11,9,0", broken)).starts_with("line 3: move 2: "));
    }
    assert!(refusal(&PSQ.replace("\n20,15", "\n20;15,3")).starts_with("line 4: move 3: "));
}

#[test]
fn a_psq_names_its_players_and_its_heading_says_which_is_black() {
    assert_eq!(names(PSQ), "renju-bot.zip|pbrain-other.exe");
    assert_eq!(
        names(&PSQ.replace("11:11, 0", "11:11, 1")),
        "pbrain-other.exe|renju-bot.zip"
    );
    assert_eq!(names("Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n1,Renju"), "X|O");
}

#[test]
fn a_move_in_a_property_that_is_not_known_is_refused() {
    for text in [
        "(;GM[4]\n;QPR[hh,hg,jf];B[gg])",
        "(;B[hh]\n;QSLW[ig])",
        "(;GM[4]\nQPR[hh];B[gg])",
    ] {
        assert!(refusal(text).starts_with("line 2: ") && refusal(text).contains("may hold moves"));
    }
    assert_eq!(
        moves("(;BC[jp]WC[de];B[hh]TR[aa]C[ok]BL[30]XY[text];W[ig](;B[aa])(;QPR[bb]))"),
        "h8 i7 a1"
    );
}

#[test]
fn sgf_is_read_however_a_program_lays_it_out() {
    for text in [
        "(;B[hh];W[ig])",
        "(;GM[1]B[hh]W[ig]SZ[15])",
        "\n(\n  ;GM[5]\n  ;;B [hh]LB[aa:x][bb:y]\n;W[ig];)\n",
        "(;GaMe[4];Black[hh];White[ig])",
        "(;b[HH];w[ig])",
        "(;B[hh](;W[ig];B[];W[tt])(;W[aa];B[bb]))",
        "A game (with notes)\n(;B[hh];W[ig])\nSaved by hand\u{1a}",
        "(;B[hh];W[ig])\nSaved by Edit (v2); see [1] (;-) :)",
        "(;B[hh];W[ig]))",
    ] {
        assert_eq!(moves(text), "h8 i7", "{text}");
    }
    assert_eq!(moves("(;SZ[52];B[Za];W[tt])"), "az1 t20");
}

#[test]
fn a_stray_bracket_or_backslash_in_a_comment_swallows_no_move() {
    // Shift JIS characters that end in the bytes of \ and ], and a Latin-1 one.
    for comment in [
        &b"\x95\x5c"[..],
        b"\x83\x5d",
        b"\x83\x5d\x95\x5c!",
        b"caf\xe9",
        b"\xe9\\] x",
        b"[caf\xe9\\] (closed)",
        b"[caf\xe9\\]; B wins",
        b"a [bare] bracket, and a path C:\\",
    ] {
        let bytes = [b"(;C[", comment, b"];B[hh]C[", comment, b"];W[ig])"].concat();
        assert_eq!(
            moves(&String::from_utf8_lossy(&bytes)),
            "h8 i7",
            "{comment:?}"
        );
    }
}

#[test]
fn sgf_can_set_a_position_up_and_that_can_be_saved() {
    let played = game("(;SZ[5:3]AB[aa:cb]AW[ec];AE[ba]PL[W];W[da])", 1)
        .unwrap()
        .played;
    assert_eq!(
        format!("{:?}", played.board()),
        "1 . 1 2 .\n1 1 1 . .\n. . . . 2\n"
    );
    assert_eq!(
        from_toml(&to_toml(&played).unwrap()).unwrap().board(),
        played.board()
    );

    let turn = |text| game(text, 1).unwrap().played.board().turn();
    assert_eq!(turn("(;AB[aa])"), Mark::SECOND);
    assert_eq!(turn("(;AB[aa]PL[B])"), Mark::FIRST);
    assert_eq!(turn("(;AB[aa]PL[X])"), Mark::FIRST);
    assert_eq!(turn("(;PL[o])"), Mark::SECOND);
    assert_eq!(turn("(;AB[aa]AW[bb])"), Mark::FIRST);
    assert_eq!(turn("(;AB[aa];B[bb])"), Mark::SECOND);
}

#[test]
fn a_file_may_hold_several_games() {
    let text = "(;B[aa](;W[bb])(;W[cc]))\n(;SZ[9];B[ee])(;)";
    let second = game(text, 2).unwrap();
    assert_eq!((second.games, second.played.board().size().width()), (3, 9));
    assert_eq!(second.played.board().moves(), ["e5".parse().unwrap()]);
    assert_eq!(game(text, 4).err(), Some(RecordError::NoSuchGame(3)));
    assert_eq!(game(PSQ, 2).err(), Some(RecordError::NoSuchGame(1)));
}

#[test]
fn a_size_that_is_left_out_is_15_unless_a_move_needs_19_and_go_is_told_so() {
    let taken = |side: &str| vec![Caveat::SizeTaken(side.parse().unwrap())];
    assert_eq!(caveats("(;GM[1];B[hh])"), taken("15"));
    assert_eq!(caveats("(;GM[1];B[pd])"), taken("19"));
    assert_eq!(caveats("(;GM[4]AB[as])"), taken("19"));
    assert_eq!(caveats("(;GM[4];B[hh])"), []);
}

#[test]
fn a_size_that_is_left_out_can_be_given() {
    let choice = RecordChoice {
        size: "19".parse().ok(),
        ..Default::default()
    };
    let record = from_record("(;GM[1];B[hh])", choice).unwrap();
    assert_eq!(
        (record.played.board().size().width(), record.caveats),
        (19, vec![])
    );
}

#[test]
fn a_game_of_go_is_refused_unless_it_is_said_to_be_five_in_a_row() {
    let said = RecordChoice {
        variant: Some(Known::Standard),
        ..Default::default()
    };
    for sign in [
        "KM[6.5]",
        "KM[-0.50]",
        "HA[2]",
        "RU[Japanese]",
        "RU[NZ]",
        "RE[W+3.5]",
    ] {
        for kind in ["GM[1]", ""] {
            let text = format!("(;{kind}SZ[19]{sign};B[pd];W[dp])");
            assert!(refusal(&text).contains(&format!("{sign} shows that this is a game of Go")));
            assert_eq!(from_record(&text, said).unwrap().caveats, []);
        }
        assert_eq!(caveats(&format!("(;GM[4]SZ[19]{sign})")), []);
    }
    assert_eq!(
        caveats("(;GM[1]SZ[15]RU[Freestyle]KM[0.00]HA[0]RE[B+R])"),
        []
    );
}

#[test]
fn a_turn_that_goes_against_the_order_is_refused() {
    assert_eq!(moves("(;B[aa];PL[W];W[bb]PL[B])"), "a1 b2");
    for text in ["(;B[aa];PL[B])", "(;PL[W];B[aa])", "(;B[aa]PL[B]PL[W])"] {
        assert!(refusal(text).contains("goes against the order of turns"));
    }
}

#[test]
fn a_backslash_takes_a_line_end_out_of_any_value() {
    for end in ["\n", "\r\n", "\n\r", "\r"] {
        let text = format!("(;SZ[1\\{end}5]PB[Lo\\{end}ve];B[h\\{end}h])");
        assert_eq!((names(&text), moves(&text)), ("Love|O".into(), "h8".into()));
    }
}

#[test]
fn a_name_that_is_not_utf8_is_left_out_and_told_of() {
    for bytes in [
        &b"(;CA[ISO-8859-1]PB[Ren\xe9e]PW[Bo])"[..],
        b"Piskvorky 15x15\nRen\xe9e\nBo",
    ] {
        let text = String::from_utf8_lossy(bytes);
        assert_eq!(names(&text), "X|Bo");
        assert_eq!(caveats(&text), [Caveat::NameLeftOut(Mark::FIRST)]);
    }
}

#[test]
fn the_players_and_the_result_are_kept() {
    assert_eq!(names("(;PB[Ada\n[9d\\]]PW[ ])"), "Ada [9d]|O");
    assert_eq!(names("(;PB[Bot]PW[Bot])"), "X|O");
    assert_eq!(names("(;PB[\u{1b}c]PW[Bo])"), "X|Bo");
    assert_eq!(names(&format!("(;PB[{}])", "a".repeat(99))).len(), 42);
    for (written, verdict) in [
        ("W+Resign", Some(Verdict::WonByResignation(Mark::SECOND))),
        ("B+T", Some(Verdict::WonOnTime(Mark::FIRST))),
        ("b+", Some(Verdict::Won(Mark::FIRST))),
        ("Draw", Some(Verdict::Drawn)),
        ("?", None),
    ] {
        assert_eq!(
            game(&format!("(;RE[{written}])"), 1).unwrap().verdict,
            verdict
        );
    }
}

#[test]
fn sgf_is_written_with_its_names_result_and_set_up() {
    let text = "(;FF[4]GM[4]CA[UTF-8]SZ[52:30]RU[Freestyle]\nPB[A\\\\\\]]PW[Zoë]RE[B+R]\n\
                AB[aa][ba]\nAW[tt]PL[W]\n;W[ZD];B[hh])\n";
    let mut record = game(text, 1).unwrap();
    assert_eq!(to_sgf(&record.played, record.verdict).unwrap(), text);
    record.played.apply(game::Step::Resign).unwrap();
    assert_eq!(to_sgf(&record.played, None).unwrap(), text);
    assert!(is_our_sgf(&text.repeat(2)));
    for added in ["C[good])", "(;W[aa]))"] {
        assert!(!is_our_sgf(&text.replace(')', added)));
    }
}

#[test]
fn a_broken_record_names_its_line_or_move() {
    let cases = [
        (PSQ.replace("20x15", "big"), "line 1: a size is"),
        (
            "Piskvorky 3x3".to_owned(),
            "line 1: 3x3 has no room for five",
        ),
        (PSQ.replace("11,9", "10,8"), "line 3: move 2: j8 is taken"),
        (
            PSQ.replace("11,9", "0,9"),
            "line 3: move 2: 0,9,0 is off the board",
        ),
        (
            PSQ.replace("20,15\r", "15,20\r"),
            "line 4: move 3: 15,20 is off the board",
        ),
        (
            SGF.replace("GM[4]", "GM[3]"),
            "line 1: [3] is a record of some other game",
        ),
        (SGF.replace("20:15", "99"), "line 1: [99] is not a size"),
        (SGF.replace("W[ki]", "W[jh]"), "line 3: move 2: j8 is taken"),
        (
            SGF.replace("W[ki]", "B[ki]"),
            "line 3: move 2: k9 is played out of turn: it is O's",
        ),
        (
            SGF.replace("W[ki]", "W[kz]"),
            "line 3: move 2: [kz] is not a square of 20x15",
        ),
        (SGF.replace("W[ki]", "W[]"), "line 3: move 2: it is a pass"),
        (
            SGF.replace("W[ki]", "AW[ki]"),
            "line 3: [ki] is set up in mid-game",
        ),
        (
            SGF.replace("W[ki]", "W ki"),
            "line 3: the record is damaged at \"W ki",
        ),
        (
            SGF.replace("W[ki]", "[ki]"),
            "line 3: the record is damaged",
        ),
        (
            SGF.replace("W[bb]))", "W[bb"),
            "line 4: the record breaks off",
        ),
        (
            SGF.replace("W[bb]))", "W[bb])"),
            "line 4: the record breaks off",
        ),
        (
            "(;B[aa])\n;W[bb])".to_owned(),
            "line 2: the record goes on after",
        ),
        (
            "(;AB[aa:ea]\nAW[ab:eb])".to_owned(),
            "line 2: two players each have",
        ),
        (
            "(;AB[aa:da];B[ea]\n;W[hh])".to_owned(),
            "line 2: move 2: the round is already over",
        ),
        ("(;PL[Q])".to_owned(), "line 1: [Q] does not say whose turn"),
        (
            format!("(;{})", "B[aa]".repeat(20_000)),
            "line 1: the record holds more moves",
        ),
        (
            format!("(;AB{})", "[aa:oo]".repeat(100)),
            "line 1: [aa:oo] sets up more squares",
        ),
        ("Dear diary".to_owned(), "line 1: this is not SGF"),
    ];
    for (text, cause) in cases {
        let message = game(&text, 1).err().expect(cause).to_string();
        assert!(message.starts_with(cause), "{message}");
    }
}

#[test]
fn an_sgf_file_cut_off_anywhere_is_refused() {
    for end in 0..SGF.len() {
        assert!(game(&SGF[..end], 1).is_err(), "{end}");
    }
}

#[test]
fn variations_may_nest_3000_deep_and_no_deeper() {
    let nested = |depth| "(;".repeat(depth) + "B[aa]" + &")".repeat(depth);
    assert_eq!(moves(&nested(3000)), "a1");
    assert!(game(&nested(3001), 1).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 3000, ..Default::default() })]

    #[test]
    fn no_bytes_make_a_reader_panic(
        sample in prop::sample::select(vec![PSQ, SGF, "(;SZ[6]AB[aa:bc]AW[dd]PL[W]RU[é];W[ee])"]),
        edits in prop::collection::vec((
            any::<prop::sample::Index>(),
            0..4_usize,
            prop_oneof![
                prop::collection::vec(any::<u8>(), 0..6),
                r"([-0-9a-e,:;()\[\]\\\né]|A[BWE]|SZ|PL|[BW]){0,5}".prop_map(String::into_bytes),
            ],
        ), 1..4),
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        for (at, removed, noise) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + removed), noise);
        }
        match game(&String::from_utf8_lossy(&bytes), 1) {
            Ok(record) => {
                let again = from_toml(&to_toml(&record.played).unwrap()).unwrap();
                prop_assert_eq!(again.board(), record.played.board());
                let again = game(&to_sgf(&record.played, None).unwrap(), 1).unwrap();
                prop_assert_eq!(again.played.board(), record.played.board());
            }
            Err(RecordError::OtherRule(_) | RecordError::RuleMatters(_)) => {}
            Err(error) => prop_assert!(error.to_string().starts_with("line ")),
        }
    }
}
