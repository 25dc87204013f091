//! The moves that renju forbids to Black, read from its patterns.
//!
//! This says the rules of `variants::Foul` a second time, so the tests play it beside a `Board`.

use std::sync::LazyLock;

use board::Board;
use variants::{Known, RenjuBoard, RulesExt};

use super::pattern::{Flank, Goal};
use crate::base::{Overline, Seat};

const BLACKS_GOAL: Goal = Goal {
    length: 5,
    reach: 5,
    overline: Overline::DoesNotWin,
};

/// What a black stone would make along one axis.
#[derive(Clone, Copy, Default)]
pub(super) struct Making {
    /// How many stones in a row.
    run: u8,
    fours: u8,
    /// How far each way the square lies that would make a straight four of it, or 0 for none.
    pub(super) three: [u8; 2],
}

impl Making {
    fn between(sides: [Flank; 2]) -> Making {
        let (line, centre) = (Flank::joined(sides), sides[0].room());
        let fours = |line: &[bool]| {
            let fives = ends(line, centre).into_iter().flatten();
            let fives = fives.filter(|&end| run(&with(line, end), centre) == 5);
            fives.count()
        };
        let is_straight = |line: &[bool]| run(line, centre) == 4 && fours(line) == 2;
        let to_straight_four = |end: Option<usize>| {
            let end = end.filter(|&end| is_straight(&with(&line, end)));
            end.map_or(0, |end| end.abs_diff(centre) as u8)
        };
        Making {
            run: run(&line, centre) as u8,
            fours: if is_straight(&line) {
                1
            } else {
                fours(&line) as u8
            },
            three: ends(&line, centre).map(to_straight_four),
        }
    }
}

/// The empty square past each end of the stones in a row at `centre`.
fn ends(line: &[bool], centre: usize) -> [Option<usize>; 2] {
    let is_empty = |square: &usize| !line[*square];
    [
        (0..centre).rfind(is_empty),
        (centre..line.len()).find(is_empty),
    ]
}

fn run(line: &[bool], centre: usize) -> usize {
    let [before, after] = ends(line, centre);
    after.unwrap_or(line.len()) - before.map_or(0, |end| end + 1)
}

fn with(line: &[bool], stone: usize) -> Vec<bool> {
    let mut line = line.to_vec();
    line[stone] = true;
    line
}

/// What the four axes through a square tell, with no look at other squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Five,
    Allowed,
    /// It seems to make two threes, which count only if they can become straight fours.
    Doubtful,
    Forbidden,
}

impl Verdict {
    pub(super) fn of(makings: [Making; 4]) -> Verdict {
        let count =
            |is_counted: fn(&Making) -> bool| makings.iter().filter(|it| is_counted(it)).count();
        let fours: u8 = makings.iter().map(|making| making.fours).sum();
        if count(|it| it.run == 5) > 0 {
            Verdict::Five
        } else if count(|it| it.run > 5) > 0 || fours > 1 {
            Verdict::Forbidden
        } else if count(|it| it.three != [0; 2]) > 1 {
            Verdict::Doubtful
        } else {
            Verdict::Allowed
        }
    }
}

/// Who is Black, and what each of its patterns makes.
#[derive(Clone, Copy)]
pub(super) struct Fouls {
    pub(super) black: Seat,
    pub(super) makings: &'static [Making],
}

impl Fouls {
    /// `None` unless `board` is under renju.
    pub(super) fn of(board: &Board) -> Option<Fouls> {
        static MAKINGS: LazyLock<Vec<Making>> =
            LazyLock::new(|| BLACKS_GOAL.tabulate(Making::between));
        board.rules().is(Known::Renju).then(|| Fouls {
            black: board.black().seat(),
            makings: &MAKINGS,
        })
    }
}
