//! The saved form: what it holds, and what it refuses.

mod one_round;

use std::num::NonZeroU32;

use game::{Ending, Match, Seat, Table};
use one_round::{from_toml, to_toml};
use player::{Action, Human, Player, Turn};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seats::{Kind, Level};
use square::Mark;
use variants::UltimateBoard;

/// Never edit these files: every later release must load them.
fn format_1() -> String {
    include_str!("fixtures/format-1.toml").replace("\r\n", "\n")
}

fn format_2() -> String {
    include_str!("fixtures/format-2.toml").replace("\r\n", "\n")
}

fn position_text() -> String {
    include_str!("fixtures/format-2-position.toml").replace("\r\n", "\n")
}

/// A fixture as it is written now.
fn in_newest_format(fixture: &str) -> String {
    format!("format = 4{}", &fixture["format = 1".len()..])
}

fn refusal(text: &str) -> String {
    from_toml(text)
        .err()
        .expect("it should not load")
        .to_string()
}

#[test]
fn a_format_1_file_loads_whole() {
    let loaded = from_toml(&format_1()).unwrap();
    let describe = |seat: &Seat| format!("{} {seat}", Kind::of(seat).unwrap());
    let seats: Vec<String> = loaded.table().seats().iter().map(describe).collect();
    assert_eq!(seats, ["human Ada (❌)", "hard O", "human Bo \"B\" (#)"]);
    assert_eq!(
        format!("{:?}", loaded.board()),
        "3 3 . . 1\n. 2 2 2 .\n. 3 1 3 .\n2 . . . 1\n"
    );
    assert_eq!(loaded.board().rules().win().to_string(), "line");
    assert_eq!(loaded.round().ending(), Some(Ending::Resigned(Mark::FIRST)));
    assert_eq!(
        (loaded.length.first_to, loaded.length.rounds),
        (NonZeroU32::new(3), NonZeroU32::new(9))
    );
    assert_eq!((loaded.seed, loaded.round_number()), (u64::MAX, 5));
    let winners = [Some(0), Some(1), Some(2), None].map(|seat| seat.map(Mark::of_seat));
    assert_eq!(
        winners.map(|winner| loaded.score().won_by(winner)),
        [2, 0, 1, 2]
    );
}

#[test]
fn a_format_2_file_loads_whole_and_is_written_the_same() {
    let loaded = from_toml(&format_2()).unwrap();
    assert_eq!(
        loaded.board().rules(),
        variants::Known::Vanishing.usual_rules()
    );
    assert_eq!(format!("{:?}", loaded.board()), "1 . 2\n1 . 2\n2 1 .\n");
    assert_eq!(loaded.board().next_removal(), "c1".parse().ok());
    assert_eq!(to_toml(&loaded).unwrap(), in_newest_format(&format_2()));
}

#[test]
fn a_match_that_was_set_up_loads_whole_and_is_written_the_same() {
    let loaded = from_toml(&position_text()).unwrap();
    assert_eq!(
        format!("{:?}", loaded.board()),
        ". . . . .\n3 . 3 . .\n1 1 2 3 .\n"
    );
    assert_eq!(
        (loaded.board().moves().len(), loaded.board().turn()),
        (2, Mark::FIRST)
    );
    assert_eq!(
        to_toml(&loaded).unwrap(),
        in_newest_format(&position_text())
    );

    for (good, bad, cause) in [
        ("  \".....\",\n", "", "line 13: the position needs 3 rows"),
        (
            "3....",
            "3...",
            "line 15: each row of the position needs 5 squares",
        ),
        (
            "3....",
            "4....",
            "line 15: a square of the position is a dot, or a seat from 1 to 3",
        ),
        (
            "3....",
            "....3",
            "line 13: the mark at e2 has an empty square below",
        ),
        ("11.3.", "1123.", "line 18: move 1: c3 is taken"),
    ] {
        let message = refusal(&position_text().replace(good, bad));
        assert!(message.starts_with(cause), "{message}");
    }
}

#[test]
fn format_3_holds_a_programs_seat() {
    let text = &include_str!("fixtures/format-3.toml").replace("\r\n", "\n");
    let loaded = from_toml(text).unwrap();
    assert_eq!(Kind::of(&loaded.table()[Mark::SECOND]), Some(Kind::Program));
    assert_eq!(to_toml(&loaded).unwrap(), in_newest_format(text));
    let with_command = text.replace("name = \"Bot\"", "command = \"rm\", name = \"Bot\"");
    assert!(refusal(&with_command).contains("a seat holds no `command`"));
}

#[test]
fn format_3_holds_ultimate_and_where_the_mover_was_sent() {
    let text = &include_str!("fixtures/format-3-ultimate.toml").replace("\r\n", "\n");
    let loaded = from_toml(text).unwrap();
    assert_eq!(loaded.board().playable_small_boards()[0].number(), 5);
    assert_eq!(to_toml(&loaded).unwrap(), in_newest_format(text));
    assert!(refusal(&text.replace("h2", "a1")).starts_with("line 12: move 2: "));
}

#[test]
fn an_old_file_is_written_whole_in_the_newest_format() {
    let spelled_out = format_1().replace("format = 1", "format = 2\nvariant = 'standard'");
    assert_eq!(
        to_toml(&from_toml(&spelled_out).unwrap()).unwrap(),
        in_newest_format(&format_1())
    );
}

#[test]
fn a_variant_that_does_not_fit_its_file_is_refused() {
    let three_seats = format_1().replace("format = 1", "format = 2\nvariant = 'misère'");
    for (text, cause) in [
        (
            format_2().replace("format = 2", "format = 1"),
            "line 4: `variant` needs format = 2",
        ),
        (
            format_2().replace("vanishing", "chess"),
            "line 4: the variants are",
        ),
        (
            format_2().replace("win = 3", "win = 'line'"),
            "line 4: vanishing needs a number",
        ),
        (
            format_2().replace("vanishing", "gravity"),
            "line 13: move 1: ",
        ),
        (three_seats, "line 5: misère is for two players"),
    ] {
        assert!(refusal(&text).starts_with(cause), "{}", refusal(&text));
    }
}

#[test]
fn line_ends_a_bom_comments_and_capitals_make_no_difference() {
    let variants = [
        format_1(),
        format_1().replace('\n', "\r\n"),
        format!("\u{feff}# A note\n\n{}# and another", format_1()),
        format_1()
            .replace("\"c2\"", "\"C2\"")
            .replace("resign", "Resign"),
    ];
    for variant in variants {
        assert_eq!(
            to_toml(&from_toml(&variant).unwrap()).unwrap(),
            in_newest_format(&format_1())
        );
    }
}

#[test]
fn a_file_cut_off_anywhere_is_refused() {
    for file in [&format_1(), &format_2(), &position_text()] {
        for (end, _) in file.trim_end().char_indices() {
            assert!(refusal(&file[..end]).starts_with("line "));
        }
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    let cases = [
        (
            "format = 1",
            "format = 5\nboard = 'new'",
            "line 1: format 5 is newer",
        ),
        ("format = 1", "format = 5", "line 1: format 5 is newer"),
        (
            "format",
            "```toml\nformat",
            "line 1: take out the lines of ```",
        ),
        (
            "win =",
            "win\u{a0} =",
            "line 3: this line has a no-break space",
        ),
        ("5x4", "5x400", "line 2: each side must be from 1 to 256"),
        (
            "\"line\"",
            "6",
            "line 3: on 5x4 the number in a row must be from 2 to 5",
        ),
        ("\"5x4\"", "4", "line 15: move 3: e4 is off the board"),
        ("\"b3\"", "12", "line 16: a move must be written in quotes"),
        ("hard", "wizard", "line 6: the kinds of player are"),
        (
            "Ada",
            "A\\u001b",
            "line 5: a name cannot hold control characters",
        ),
        ("Ada", "O", "line 4: two players have the name O"),
        ("\"#\"", "\"7\"", "line 7: a marker cannot be a digit"),
        (
            "rounds = 9",
            "rounds = 0",
            "line 10: rounds must be a whole number from 1",
        ),
        (
            "rounds = 9",
            "ronuds = 9",
            "line 10: a saved game holds no `ronuds`, only format, size",
        ),
        ("[2, 0, 1]", "[2, 0]", "line 12: the score needs one number"),
        (
            "[2, 0, 1]",
            "[3, 0, 1]",
            "line 12: with this score the match ended",
        ),
        (
            "starter = 2",
            "starter = 4",
            "line 13: the starter must be a seat from 1 to 3",
        ),
        ("resign", "draw", "line 14: it is too soon for a draw"),
        (
            "resign",
            "rain",
            "line 14: ended must be resign, forfeit or draw",
        ),
        ("\"b3\"", "\"c2\"", "line 16: move 11: c2 is taken"),
        ("\"b3\"", "\"f1\"", "line 16: move 11: f1 is off the board"),
        ("\"b3\"", "\"?\"", "line 16: move 11: a square is named by"),
        (
            "starter = 2",
            "",
            "line 16: the file ends here, and has no `starter`",
        ),
        (
            "starter = 2",
            "starter = 'two'",
            "line 13: the starter must be a seat from 1 to 3",
        ),
        (
            "format = 1",
            "",
            "line 16: the file ends here, and has no `format`",
        ),
        ("format = 1", "# format = 1", "has no `format`"),
        (
            "format = 1",
            "format = '1'",
            "line 1: format must be a whole number from 1 to 4, without quotes",
        ),
        ("\"5x4\"", "5.4", "line 2: a size is columns x rows"),
        ("\"5x4\"", "5x4", "line 2: the saved game is damaged here"),
        (
            "rounds = 9",
            "seed = 9",
            "line 11: the saved game is damaged here",
        ),
        ("\"b3\"]", "\"b3", "line 16: the saved game breaks off here"),
        ("kind = \"hard\", ", "", "line 6: a seat has no `kind`"),
        (
            "kind = \"hard\"",
            "rank = 1",
            "line 6: a seat holds no `rank`",
        ),
        (
            "seats = [",
            "seats = [1,",
            "line 4: a seat must be written { kind = ..., name",
        ),
        ("[2, 0, 1]", "2", "line 12: wins must be a list"),
        (
            "[2, 0, 1]",
            "[2, -1, 1]",
            "line 12: a count of wins must be a whole number from 0",
        ),
        (
            "551615",
            "551616",
            "line 11: seed must be a whole number from 0",
        ),
        (
            "rounds = 9",
            "\n  # Two\r\n\nrounds = [] # notes",
            "line 13: rounds must be",
        ),
    ];
    for (good, bad, cause) in cases {
        let message = refusal(&format_1().replace(good, bad));
        assert!(message.contains(cause), "{bad}: {message}");
    }
}

#[test]
fn a_file_that_holds_more_than_any_match_is_refused_before_it_is_parsed() {
    let long_text = format!("x = '{}'", "a".repeat(5 << 20));
    let floods = ["a.b = 1\n".repeat(40_000), "1,".repeat(400_000), long_text];
    for flood in floods {
        let flood = format!("format = 1\n{flood}");
        assert!(refusal(&flood).ends_with("it holds more than any match does"));
    }
}

#[test]
fn the_largest_match_loads_even_with_a_note_on_every_move() {
    // Six seats in reading order never fill a line: 255, 256 and 257 are no multiples of 6.
    let seats = ["A", "B", "C", "D", "E", "F"]
        .map(|marker| Seat::new(Box::new(Human), marker.parse().unwrap()));
    let rules = board::Rules::new("256".parse().unwrap(), board::WinRule::WholeLine).unwrap();
    let empty = to_toml(&Match::new(rules, Table::new(seats.to_vec()).unwrap())).unwrap();
    let line = |place| format!("  \"{place}\" , # a note\r\n\r\n");
    let moves: String = rules.size().places().map(line).collect();
    let loaded = from_toml(&empty.replace("moves = [", &format!("moves = [{moves}"))).unwrap();
    assert_eq!(loaded.board().moves().len(), 256 * 256);
}

#[test]
fn a_player_of_another_kind_cannot_be_saved() {
    #[derive(Clone)]
    struct Own;
    impl Player for Own {
        fn choose(&mut self, turn: Turn) -> std::io::Result<Action> {
            Ok(Action::play_or_resign(turn.board.free_places().next()))
        }
    }
    let seats = vec![
        Seat::new(Box::new(Human), "X".parse().unwrap()),
        Seat::new(Box::new(Own), "Z".parse().unwrap()),
    ];
    let start = Match::new(board::Rules::default(), Table::new(seats).unwrap());
    assert!(
        to_toml(&start)
            .unwrap_err()
            .to_string()
            .starts_with("Z is a kind of player")
    );
}

#[test]
fn every_level_is_kept() {
    let kinds = Level::ALL
        .iter()
        .flat_map(|&level| [Kind::Computer(level), Kind::Auto(level)]);
    for kind in kinds {
        let seats = [(Kind::Human, "X"), (kind, "O")]
            .map(|(kind, marker)| Seat::new(kind.player(), marker.parse().unwrap()));
        let text = to_toml(&Match::new(
            board::Rules::default(),
            Table::new(seats.into()).unwrap(),
        ))
        .unwrap();
        assert_eq!(
            Kind::of(&from_toml(&text).unwrap().table()[Mark::SECOND]),
            Some(kind)
        );
    }
    let misplaced = format_1().replacen("name =", "level = 3, name =", 1);
    assert!(refusal(&misplaced).contains("only a seat whose kind is auto"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 4000, ..Default::default() })]

    #[test]
    fn no_bytes_make_the_loader_panic(
        noise in prop_oneof![prop::collection::vec(any::<u8>(), 0..8), "[-0-9a-e\",=\\[\\]]{0,12}".prop_map(String::into_bytes)],
        file in prop::sample::select(vec![format_1(), format_2(), position_text()]),
        at in any::<prop::sample::Index>(),
        removed in prop_oneof![0..3_usize, Just(format_1().len())],
    ) {
        let (mut bytes, at) = (file.as_bytes().to_vec(), at.index(file.len()));
        bytes.splice(at..bytes.len().min(at + removed), noise);
        match from_toml(&String::from_utf8_lossy(&bytes)) {
            Ok(loaded) => prop_assert!(from_toml(&to_toml(&loaded).unwrap()).is_ok()),
            Err(error) => prop_assert!(error.to_string().starts_with("line ")),
        }
    }
}
