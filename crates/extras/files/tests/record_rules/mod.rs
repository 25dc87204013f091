//! Which rule a record is judged by, and who is Black under it.

use files::saved::{RecordChoice, RecordError, Verdict, from_record};
use square::Mark;
use variants::{Known, RulesExt};

use super::{PSQ, game, moves, names, refusal, to_sgf};

fn rule(text: &str, chosen: Option<Known>) -> Result<Known, RecordError> {
    let choice = RecordChoice {
        variant: chosen,
        ..Default::default()
    };
    Ok(from_record(text, choice)?.played.rules().known().unwrap())
}

#[test]
fn a_record_is_judged_by_the_rule_that_it_names_before_one_that_is_chosen() {
    for (text, named) in [
        (PSQ.to_owned(), Known::Standard),
        (PSQ.replace("Fastgame", "Renju"), Known::Renju),
        (PSQ.replace("Fastgame", "Standard2"), Known::Exact),
        ("(;RU[Taraguchi-10])".to_owned(), Known::Renju),
        ("(;RU[Standard])".to_owned(), Known::Exact),
        ("(;RU[Freestyle])".to_owned(), Known::Standard),
    ] {
        assert_eq!(
            [rule(&text, None), rule(&text, Some(Known::Exact))],
            [Ok(named), Ok(named)]
        );
    }
    for text in ["(;RU[Pente])", &PSQ.replace("Fastgame", "Caro")] {
        assert!(matches!(rule(text, None), Err(RecordError::OtherRule(_))));
        assert_eq!(rule(text, Some(Known::Exact)), Ok(Known::Exact));
    }
}

#[test]
fn with_no_rule_named_the_moves_choose_one_or_the_record_is_refused() {
    let six = "(;AB[aa:ca][ea:fa];B[da]";
    assert_eq!(rule("(;B[hh];W[ii])", None), Ok(Known::Standard));
    assert_eq!(rule(&format!("{six};W[hh];B[ii])"), None), Ok(Known::Exact));
    assert_eq!(moves(&format!("{six};W[hh];B[ii])")), "d1 h8 i9");
    assert_eq!(
        refusal(&format!("{six})")),
        "the record names no rule, and under gomoku Black has won, under exact play goes on, \
         under renju White has won; say which with --variant"
    );
    assert_eq!(
        rule(&format!("{six})"), Some(Known::Renju)),
        Ok(Known::Renju)
    );
}

#[test]
fn playok_counts_rows_from_the_bottom_and_the_sides_follow_the_choice_of_swap2() {
    let one = |moves| {
        format!(
            "[Black \"Ann\"]\n[White \"Bo\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n{moves} 1-0\n\n"
        )
    };
    let games = [
        ("1. a1 b2 2. c3 white 3. -- d4", "Ann|Bo", Mark::FIRST),
        ("1. a1 b2 2. c3 black\n3. d4", "Bo|Ann", Mark::SECOND),
        ("1. a1 b2 2. c3 d4 3. e5 -- 4. black", "Ann|Bo", Mark::FIRST),
        (
            "1. a1 b2 2. c3 d4 3. e5 -- 4. white",
            "Bo|Ann",
            Mark::SECOND,
        ),
    ];
    let file = String::from_iter(games.map(|(moves, ..)| one(moves)));
    for ((written, sides, winner), number) in games.into_iter().zip(1..) {
        let record = game(&file, number).unwrap();
        assert_eq!(
            (record.games, record.verdict),
            (4, Some(Verdict::Won(winner)))
        );
        assert_eq!(
            (names(&one(written)).as_str(), rule(&one(written), None)),
            (sides, Ok(Known::Exact))
        );
        assert!(moves(&one(written)).starts_with("a15 b14 c13 d12"));
    }
    assert_eq!(game(&file, 5).err(), Some(RecordError::NoSuchGame(4)));
    assert!(refusal(&one("1. a1 z9")).starts_with("line 6: move 2: z9 is not"));
    assert!(refusal(&one("1. e4").replace("61,15", "21")).contains("some other game"));
}

#[test]
fn sgf_goes_out_with_its_rule_and_with_the_starter_as_black() {
    let text = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]\nPB[Ann]PW[Bo]RE[W+]\n\
                ;B[fh];W[aa];B[gh];W[ca];B[hf];W[ea];B[hg];W[ga];B[hh])\n";
    let mut played = game(text, 1).unwrap().played;
    assert_eq!(to_sgf(&played, None).unwrap(), text);
    played.begin_next_round();
    played
        .apply(game::Step::Move("h8".parse().unwrap()))
        .unwrap();
    played.apply(game::Step::Resign).unwrap();
    assert!(
        to_sgf(&played, None)
            .unwrap()
            .ends_with("PB[Bo]PW[Ann]RE[B+R]\n;B[hh])\n")
    );
}
