//! What holds for the boards of made-up programs, each with habits chosen at random.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};
use skins::printed::convert;

/// How one program prints its board.
#[derive(Clone, Debug)]
struct Habits {
    size: (usize, usize),
    wall: &'static str,
    padding: usize,
    has_frame: bool,
    /// A stroke, and what it has where it meets a wall.
    rule: Option<(&'static str, &'static str)>,
    is_tall: bool,
    /// What an empty square shows. `None` is its number.
    empty: Option<char>,
    marks: [char; 2],
    /// The labels of the first column and the first row.
    labels: (Option<char>, Option<char>),
    indent: usize,
    title: Option<&'static str>,
}

prop_compose! {
    fn habits()(
        size in select(vec![(3, 3), (3, 3), (3, 3), (4, 4), (5, 4), (6, 6), (7, 6), (7, 7), (9, 9)]),
        (wall, padding) in (select(vec!["|", "|", "│", "||", ":", " "]), 0..3_usize),
        (has_frame, is_tall) in (any::<bool>(), prop::bool::weighted(0.2)),
        rule in select(vec![None, Some(("-", "+")), Some(("-", "-")), Some(("=", "|")), Some((" ", " "))]),
        empty in select(vec![None, Some(' '), Some(' '), Some('.'), Some('-'), Some('_'), Some('0'), Some('*')]),
        marks in select(vec![['X', 'O'], ['x', 'o'], ['●', '○'], ['R', 'Y']]),
        labels in (select(vec![None, None, Some('0'), Some('1'), Some('A')]), select(vec![None, None, Some('1'), Some('a')])),
        (indent, title) in (0..5_usize, select(vec![None, Some("Current board:"), Some("Tic-tac-toe")])),
    ) -> Habits {
        let empty = match (empty, wall) {
            (None, _) if size != (3, 3) => Some('.'),
            (Some(' '), " ") => Some('.'),
            _ => empty,
        };
        // Nobody could tell blank squares at the ends of such a board from the paper.
        let has_frame = has_frame || (empty == Some(' ') && size == (5, 4));
        let is_tall = is_tall && rule.is_some() && wall != " ";
        Habits { size, wall, padding, has_frame, rule, is_tall, empty, marks, labels, indent, title }
    }
}

impl Habits {
    /// The board, with what `square` gives for each square in reading order.
    fn print(&self, square: impl Fn(usize) -> char) -> String {
        let (columns, rows) = self.size;
        let count = |first: char, index: usize| char::from(first as u8 + index as u8);
        let line =
            |label: Option<char>, fill: &str, wall: &str, middle: &dyn Fn(usize) -> String| {
                let padding = fill.repeat(self.padding);
                let squares = (0..columns).map(|x| format!("{padding}{}{padding}", middle(x)));
                let wall = wall.repeat(self.wall.chars().count() / wall.chars().count());
                let edge = if self.has_frame { &wall } else { "" };
                let margin = self.labels.1.map(|_| format!("{} ", label.unwrap_or(' ')));
                let start = " ".repeat(self.indent) + &margin.unwrap_or_default();
                let line = format!("{start}{edge}{}{edge}", Vec::from_iter(squares).join(&wall));
                line.trim_end().to_owned() + "\n"
            };
        let rule = self
            .rule
            .map(|(stroke, cross)| line(None, stroke, cross, &|_| stroke.into()));
        let rule = rule.unwrap_or_default();
        let headroom = line(None, " ", self.wall, &|_| " ".into()).repeat(self.is_tall.into());

        let mut text = self
            .title
            .map_or(String::new(), |title| format!("{title}\n\n"));
        if let Some(first) = self.labels.0 {
            text += &line(None, " ", " ", &|x| count(first, x).into());
        }
        for y in 0..rows {
            let label = self.labels.1.map(|first| count(first, y));
            let row = line(label, " ", self.wall, &|x| square(y * columns + x).into());
            text += if y > 0 || self.has_frame { &rule } else { "" };
            text += &format!("{headroom}{row}{headroom}");
        }
        text + if self.has_frame { &rule } else { "" }
    }

    /// The board with a mark in each square that has one of `seats`.
    fn print_game(&self, seats: &[Option<usize>]) -> String {
        let number = |index: usize| char::from(b'1' + index as u8);
        self.print(|index| match seats[index] {
            Some(seat) => self.marks[seat],
            None => self.empty.unwrap_or_else(|| number(index)),
        })
    }
}

fn games() -> impl Strategy<Value = Vec<Option<usize>>> {
    let square = |fullness| prop::option::weighted(fullness, 0..2_usize);
    select(vec![0.001, 0.1, 0.5, 0.9])
        .prop_flat_map(move |it| prop::collection::vec(square(it), 81))
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases,
        max_shrink_iters: 0,
        ..Default::default()
    }
}

#[test]
fn nearly_every_board_is_read_and_none_is_misread() {
    const BOARDS: usize = 300;
    let mut runner = TestRunner::new(config(0));
    let mut refused = Vec::new();
    for _ in 0..BOARDS {
        let (habits, seats) = (habits(), games()).new_tree(&mut runner).unwrap().current();
        let printed = habits.print_game(&seats);
        let by_hand = convert(&habits.print(|_| '@')).unwrap();
        match convert(&printed) {
            Ok(skin) => assert!(
                skin.drawing == by_hand.drawing,
                "\n{printed}\n{}",
                skin.text
            ),
            Err(_) => refused.push(printed),
        }
    }
    assert!(refused.len() * 100 <= BOARDS, "{}", refused.join("\n"));
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_damaged_board_is_refused_or_becomes_a_skin_with_no_mark_among_its_slots(
        habits in habits(),
        seats in games(),
        damage in prop::collection::vec((any::<prop::sample::Index>(), "[-|+_ \t\nXa1.(\\[井🔴\u{301}]{0,3}"), 1..4),
    ) {
        let mut characters: Vec<char> = habits.print_game(&seats).chars().collect();
        for (index, patch) in damage {
            let at = index.index(characters.len());
            characters.splice(at..=at, patch.chars());
        }
        let text: String = characters.into_iter().collect();
        if let Ok(skin) = convert(&text) {
            let rows = skin.text.lines().filter_map(|it| it.get(it.find('@')?..it.rfind('@')?));
            for row in rows {
                prop_assert!(!row.contains(habits.marks), "\n{}\n{}", text, skin.text);
            }
            prop_assert_eq!(convert(&skin.text).map(|again| again.drawing), Ok(skin.drawing));
        }
    }
}
