//! Skins in TOML, right and wrong.

use skins::drawing::{Drawing, DrawingError, Plan, Sheet};

fn chalk_text() -> String {
    include_str!("fixtures/format-2.toml").replace("\r\n", "\n")
}

const START: &str = "format = 2\nboard = '''\n@@ @@\n@@ @@\n'''\n";

fn fault(text: &str) -> String {
    text.parse::<Drawing>().unwrap_err().to_string()
}

#[test]
fn a_file_of_the_second_format_is_read_whole() {
    let chalk: Drawing = chalk_text().parse().unwrap();
    assert_eq!(chalk.looks.about.as_deref(), Some("Chalk on a green board"));
    assert_eq!(chalk.slot_size(), (3, 3));
    assert!(chalk.looks.stays_tight);

    let empty = |x, y| {
        chalk
            .looks
            .empty_art(x, y, 3, 3)
            .unwrap()
            .line(1, 3)
            .unwrap()
    };
    assert_eq!(
        [empty(0, 0), empty(1, 0), empty(0, 1), empty(1, 1)],
        [".", "#", "#", "."]
    );
    let looks = chalk.looks.of_seats(&["O", "X"]);
    assert_eq!((&looks[0].art, looks[0].style), (&None, None));
    let art = looks[1].art.as_ref().unwrap();
    assert_eq!(
        [0, 1, 2].map(|line| art.line(line, 3).unwrap()),
        ["\\ /", " X ", "/ \\"]
    );
}

#[test]
fn only_the_first_two_keys_are_needed_and_editors_make_no_difference() {
    assert_eq!(START.parse::<Drawing>(), "@@ @@\n@@ @@".parse());
    for variant in [
        chalk_text().replace('\n', "\r\n"),
        chalk_text().replace("format = 2", "# Mine\n\n  \"format\"=2"),
        format!("\u{feff}{}", chalk_text()),
    ] {
        assert_eq!(variant.parse::<Drawing>(), chalk_text().parse());
    }
}

#[test]
fn entries_with_no_marker_go_to_the_other_seats_in_order() {
    let marks = "marks = [{ art = '1' }, { marker = 'O', art = '2' }, { art = '3' }]";
    let drawing: Drawing = format!("{START}{marks}").parse().unwrap();
    let looks = drawing.looks.of_seats(&["O", "X", "A", "H"]);
    let arts = looks.iter().map(|look| look.art.as_ref()?.line(0, 1));
    assert_eq!(
        Vec::from_iter(arts),
        [Some("2"), Some("1"), Some("3"), None]
    );
}

#[test]
fn slots_of_several_lines_may_touch_if_the_file_says_how_high_they_are() {
    let text = "format = 2\nslot_height = 2\nboard = '''\n@ @\n@ @\n@ @\n@ @\n===\n'''";
    let drawing: Drawing = text.parse().unwrap();
    let sheet = Sheet::planned(
        &drawing,
        Plan {
            slot_width: 1,
            ..Plan::new(2, 3)
        },
    );
    assert_eq!((sheet.height(), sheet.slots_on(5)), (7, Some((2, 1))));
    assert_eq!(sheet.line(6, &[]).trim_end(), "===");
}

#[test]
fn one_value_alone_is_a_list_of_one() {
    let read = |rest| format!("{START}{rest}").parse::<Drawing>().unwrap();
    assert_eq!(read("squares = 'red'"), read("squares = ['red']"));
    assert_eq!(read("[marks]\nart = 'x'"), read("[[marks]]\nart = 'x'"));
    assert_ne!(read("[marks]\nart = 'x'"), read(""));
}

#[test]
fn a_colour_may_be_spelled_in_any_usual_way() {
    let read = |style| {
        format!("{START}style = '{style}'")
            .parse::<Drawing>()
            .unwrap()
    };
    for style in [
        "on Blue BOLD bright_red",
        "bold bright-red on blue",
        "brightred bold on blue",
    ] {
        assert_eq!(read(style), read("bold bright red on blue"));
    }
    assert_ne!(read("bright red"), read("red"));
    assert_eq!(read("#F80 on #123"), read("#ff8800 on #112233"));
    assert_eq!(read("orange on gray"), read("208 on grey"));
    assert_eq!(Ok(read("208")), format!("{START}style = 208").parse());
    let mixed = ["grey", "orange", "brown", "pink", "purple", "0", "255"].map(read);
    for (index, one) in mixed.iter().enumerate() {
        assert!(!mixed[..index].contains(one), "{index}");
    }
}

#[test]
fn a_theme_names_its_author_and_its_sides_and_styles_the_moves_that_stand_out() {
    let read = |rest| format!("{START}{rest}").parse::<Drawing>().unwrap();
    let theme = read("author = ' Ada  L '\nwin = 'on red'\nmarks = [{ name = 'Red' }, {}]");
    assert_eq!(theme.looks.author.as_deref(), Some("Ada L"));
    assert_eq!(theme.looks.win, read("last = 'on red'").looks.last);
    assert!(theme.looks.win.is_some() && theme.looks.last.is_none());
    let names = theme
        .looks
        .of_seats(&["X", "O"])
        .into_iter()
        .map(|it| it.name);
    assert_eq!(Vec::from_iter(names), [Some("Red".to_owned()), None]);
}

#[test]
fn each_fault_is_named_with_its_line_and_a_way_to_mend_it() {
    let cases = [
        (
            "sqares = []",
            "line 6 has the unknown key \"sqares\"; try squares",
        ),
        (
            "colour = 'red'",
            "line 6 has the unknown key \"colour\"; try style",
        ),
        ("[[mark]]", "line 6 has the unknown key \"mark\"; try marks"),
        (
            "[[marks]]\nglyph = 'x'",
            "line 7 has the unknown key \"glyph\"; the keys here are marker",
        ),
        (
            "[[marks]]\nempty = '.'",
            "line 7 has empty under [[marks]]; move it above",
        ),
        (
            "style = 'red on gren'",
            "line 6 has the unknown colour \"gren\"; try green",
        ),
        ("style = 'ornage'", "try orange"),
        ("style = 'bright pink'", "only one shade"),
        (
            "win = 256",
            "line 6 has the colour 256; use a number from 0",
        ),
        ("last = 'on -1'", "line 6 has the colour -1; use a number"),
        ("style = '123456'", "try #123456"),
        ("slot_height = 2", "line 6 has a slot_height that does not"),
        ("slot_height = 0", "does not suit the board"),
        ("slot_height = -1", "write a number of lines"),
        ("win = true", "wrong kind of value for win"),
        ("[[marks]]\nwin = 'red'", "win under [[marks]]; move it"),
        (
            "[[marks]]\nname = ' '",
            "line 7 has a name that is not 1 to 40",
        ),
        ("marks = [{name = 'Red'}, {name = 'Red'}]", "the same name"),
        ("style = 'ff0000'", "try #ff0000"),
        ("style = 'chartreuse'", "use black, red,"),
        ("style = '#ffff'", "six hex digits"),
        ("style = '#+12345'", "six hex digits"),
        ("style = '#aébcd'", "six hex digits"),
        ("style = 'red green'", "two colours"),
        ("style = 'red on'", "stops short"),
        (
            "squares = [\n'red',\n'blu']",
            "line 8 has the unknown colour \"blu\"; try blue",
        ),
        (
            "brackets = 'no'",
            "line 6 has the wrong kind of value for brackets; write true or false",
        ),
        ("marks = 3", "write [[marks]]"),
        ("marks = ['x']", "for marks; write [[marks]]"),
        (
            "[[marks]]\nart = 1.5",
            "line 7 has the wrong kind of value for art; write text in quotes",
        ),
        (
            "empty = [\n'.',\ntrue]",
            "line 8 has the wrong kind of value for empty",
        ),
        ("about.text = 'x'", "wrong kind of value for about"),
        (
            "empty = '...'",
            "line 6 has art 3 wide and 1 high, which does not fit a slot 2 wide",
        ),
        (
            "[[marks]]\nart = '''\nx\nx\n'''",
            "line 7 has art 1 wide and 2 high",
        ),
        ("[[marks]]\nart = ' '", "line 7 has blank art"),
        ("[[marks]]\nart = \"\\ /\"", "put art between '''"),
        (
            "[[marks]]\nmarker = 'XO'",
            "line 7 has a marker that is not one character",
        ),
        (
            "marks = [{marker = 'X'}, {marker = 'X'}]",
            "the same marker",
        ),
        ("edges = ['a', 'b']", "three lists of three"),
        ("about = chalk", "line 6 is not valid TOML"),
    ];
    for (rest, expected) in cases {
        let fault = fault(&format!("{START}{rest}"));
        assert!(fault.contains(expected), "{rest}: {fault}");
    }
    let cases = [
        (
            "format = 3\nsparkle = true",
            "line 1 has format 3, which is newer",
        ),
        ("format = 1\nsize = '3x3'", "some other kind of file"),
        ("format = '2'", "for format; write the number 2"),
        ("format = 2", "no board"),
        ("board = '@ @'", "put format = 2"),
        (
            "format = 2\nboard = 'x'",
            "line 2 has a board with no slots",
        ),
        (
            "format = 2\nboard = '''\n@ @\n @ @'''",
            "line 4 has slots that do not line up with line 3",
        ),
        (
            "format = 2\nboard = \"@ @\\n@\"",
            "line 2 has a fault in board, whose line 2 needs",
        ),
    ];
    for (text, expected) in cases {
        assert!(fault(text).contains(expected), "{text}: {}", fault(text));
    }
}

#[test]
fn no_escape_in_any_value_or_key_reaches_the_terminal() {
    for code in ["\\u001b", "\\u009b", "\\u2028", "\\u202e", "\\u0007"] {
        for text in [
            format!("{START}about = \"a{code}\""),
            format!("{START}author = \"a{code}\""),
            format!("{START}marks = [{{ name = \"a{code}\" }}]"),
            format!("{START}empty = \"{code}\""),
            format!("{START}style = \"{code}x\""),
            format!("{START}\"{code}\" = 1"),
            format!("{START}marks = [{{ art = \"{code}\" }}]"),
            format!("{START}marks = [{{ marker = \"{code}\" }}]"),
            format!("format = 2\nboard = \"@ @\\n@ @ {code}\""),
        ] {
            let fault = fault(&text);
            assert!(
                fault.chars().all(|it| (' '..='~').contains(&it)),
                "{fault:?}"
            );
        }
    }
}

#[test]
fn a_huge_or_deeply_nested_file_is_refused_in_a_few_words() {
    let huge = format!("{START}# {}", "x".repeat(64 << 10));
    assert_eq!(huge.parse::<Drawing>(), Err(DrawingError::TooLong));
    for rest in [
        format!("empty = {}", "[".repeat(60_000)),
        format!("marks = {}", "{a=".repeat(20_000)),
        format!("{}a = 1", "a.".repeat(30_000)),
        format!("{} = 1", "a".repeat(60_000)),
        format!("empty = [{}]", "'.',".repeat(15_000)),
        format!(
            "empty = '''{}{}'''",
            "x\n".repeat(15_000),
            "x".repeat(30_000)
        ),
    ] {
        assert!(fault(&format!("{START}{rest}")).len() < 300);
    }
}
