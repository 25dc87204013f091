//! The lines of a history, and what they add up to.

use chrono::NaiveDate;
use files::history::{
    Opponent, PuzzleResult, RoundId, Stats, Streak, Tally, puzzle_line, round_line, rounds,
    without_rounds,
};

fn format_1() -> String {
    include_str!("fixtures/format-1.tsv").replace("\r\n", "\n")
}

/// The same lines, and then two that format 1 could not hold.
fn format_2() -> String {
    include_str!("fixtures/format-2.tsv").replace("\r\n", "\n")
}

fn moves(mut file: &[u8]) -> Vec<String> {
    let kept = rounds(&mut file).unwrap().0;
    kept.iter().map(|round| round.moves().join(" ")).collect()
}

#[test]
fn rounds_come_newest_first_and_a_new_ending_replaces_the_old() {
    let expected = ["b2 a1 c1 a3 a2 c2 b1 b3", "c3 c2", "a1 a2 b1 b2 c1"];
    assert_eq!(moves(format_1().as_bytes()), expected);
    for end in ["\r\n", "\r", " \n\n"] {
        assert_eq!(moves(format_1().replace('\n', end).as_bytes()), expected);
    }
}

#[test]
fn each_line_of_every_format_is_written_again_in_the_newest() {
    let files = [format_1(), format_2()];
    let [older, newest] = files.each_ref().map(|file| file.split_inclusive('\n'));
    let pairs = older.zip(newest.clone()).chain(newest.clone().zip(newest));
    for (line, expected) in pairs.filter(|(line, _)| line.contains("\tround\t")) {
        let round = rounds(&mut line.as_bytes()).unwrap().0.remove(0);
        let id: RoundId = line.split('\t').nth(2).unwrap().parse().unwrap();
        let played = round.replay().unwrap();
        assert_eq!(played.round().winner(), round.winner());
        assert_eq!(
            round_line(id, round.date().parse().unwrap(), &played).unwrap(),
            expected
        );
    }
    let gravity = variants::Known::Gravity.usual_rules();
    assert!(format_2().contains(&puzzle_line(
        date(2026, 12, 25),
        gravity,
        2,
        PuzzleResult::GivenUp
    )));
}

#[test]
fn a_line_that_is_cut_off_anywhere_costs_only_itself() {
    let file = format_1();
    let lines: Vec<&str> = file.lines().collect();
    for end in 0..lines[5].len() {
        let torn = &lines[5].as_bytes()[..end];
        let file = [lines[0].as_bytes(), torn, lines[1].as_bytes(), torn].join(&b'\n');
        assert_eq!(moves(&file), ["b2 a1", "a1 a2 b1 b2 c1"], "{end}");
    }
}

#[test]
fn a_line_that_cannot_be_read_is_told_of_and_outlasts_the_rounds() {
    let file = format_1();
    let first = file.lines().next().unwrap();
    for (line, cause) in [
        (
            format!("3{}", &first[1..]).into_bytes(),
            "line 2 is in the format of a later",
        ),
        (
            first.as_bytes()[..30].to_vec(),
            "line 2 is cut off or damaged",
        ),
        ([first.as_bytes(), b"\xe9"].concat(), "line 2 is not UTF-8"),
    ] {
        let file = [first.as_bytes(), &line, first.as_bytes()].join(&b'\n');
        let (kept, unread) = rounds(&mut &file[..]).unwrap();
        assert_eq!(kept.len(), 1);
        assert!(unread.unwrap().to_string().starts_with(cause), "{cause}");
        assert_eq!(
            without_rounds(&mut &file[..]).unwrap(),
            [&line[..], b"\n"].concat()
        );
    }
}

#[test]
fn a_line_that_never_ends_is_refused() {
    let endless = &mut std::io::BufReader::new(std::io::repeat(b'a'));
    let refusal = rounds(endless).unwrap_err().to_string();
    assert_eq!(refusal, "line 1 is over 2 MiB, the limit for a line");
}

#[test]
fn a_name_or_a_marker_is_no_formula_and_comes_back_unchanged() {
    let mut played = rounds(&mut format_1().as_bytes()).unwrap().0[0]
        .replay()
        .unwrap();
    for name in [
        "=1+1", "+1", "-1", "@SUM(A1)", "\"=1\"", "'=1+1", "'Tis", "＝1",
    ] {
        let mut seats = played.table().seats().to_vec();
        (seats[0].name, seats[0].marker) = (name.parse().unwrap(), "=".parse().unwrap());
        played.reseat(game::Table::new(seats).unwrap()).unwrap();
        let line = round_line(RoundId(1), date(2026, 1, 1), &played).unwrap();
        let mut cells = line.split('\t').filter(|cell| *cell != "-");
        assert!(cells.all(|it| it.starts_with(|c: char| c.is_alphanumeric() || "'.".contains(c))));

        let kept = rounds(&mut line.as_bytes()).unwrap().0.remove(0);
        let seat = kept.replay().unwrap().table().seats()[0].clone();
        assert_eq!(
            [
                kept.names()[0],
                &seat.name.to_string(),
                &seat.marker.to_string()
            ],
            [name, name, "="]
        );
    }
}

#[test]
fn results_go_by_person_rules_and_opponent() {
    let describe = |file: &str| {
        let mut lines = Vec::new();
        for career in Stats::read(&mut file.as_bytes()).unwrap().0.careers {
            for Tally {
                opponent,
                won,
                drawn,
                lost,
            } in career.tallies
            {
                let against = match opponent {
                    Opponent::One(kind) => kind.to_string(),
                    Opponent::Several => "several".to_owned(),
                };
                let (name, size) = (&career.name, career.rules.size());
                lines.push(format!("{name} {size} {against} {won}-{drawn}-{lost}"));
            }
        }
        lines
    };
    let older = [
        "Ada 3x3 easy 1-0-0",
        "Ada 3x3 expert 0-1-0",
        "Bo \"B\" 5x3 several 0-1-0",
    ];
    assert_eq!(describe(&format_1()), older);
    assert_eq!(
        describe(&format_2())[3..],
        ["mia 3x3 auto 1-0-0", "mia 3x3 program 1-0-0"]
    );
    let stats = Stats::read(&mut format_1().as_bytes()).unwrap().0;
    assert_eq!(
        stats.streak,
        Streak::read(&mut format_1().as_bytes()).unwrap().0
    );
}

#[test]
fn giving_up_ends_a_streak_and_a_day_missed_ends_the_run_of_days() {
    let streak = Streak::read(&mut format_1().as_bytes()).unwrap().0;
    assert_eq!((streak.solved(), streak.in_a_row()), (2, 1));
    assert_eq!(
        [25, 26, 27].map(|day| streak.days_running(date(2026, 12, day))),
        [2, 2, 0]
    );
}

fn date(year: i32, month: u32, day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(year, month, day).unwrap()
}
