//! The line of one puzzle, and the streak that such lines make.

use std::collections::BTreeSet;
use std::io::{self, BufRead};

use board::Rules;
use chrono::NaiveDate;

use crate::history::reader::{Entry, for_each_entry};
use crate::history::{Unread, line};

const KIND: &str = "puzzle";

/// How a puzzle ended. One that is left or skipped is not kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleResult {
    /// The win was found.
    Solved,
    /// The solution was asked for.
    GivenUp,
}

impl PuzzleResult {
    fn word(self) -> &'static str {
        match self {
            PuzzleResult::Solved => "solved",
            PuzzleResult::GivenUp => "given-up",
        }
    }
}

/// The line for a puzzle under `rules` that was a win in `length`.
pub fn puzzle_line(date: NaiveDate, rules: Rules, length: usize, result: PuzzleResult) -> String {
    let (rules, result) = (line::write_rules(rules), result.word().to_owned());
    line::write(KIND, &[date.to_string(), result, rules, length.to_string()])
}

/// `None` unless `text` is the line of a puzzle.
pub(crate) fn read(text: &str) -> Option<(NaiveDate, PuzzleResult)> {
    let mut fields = line::fields(KIND, text)?.split('\t');
    let (date, word) = (fields.next()?.parse().ok()?, fields.next()?);
    let mut results = [PuzzleResult::Solved, PuzzleResult::GivenUp].into_iter();
    Some((date, results.find(|result| result.word() == word)?))
}

/// How the puzzles have gone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    solved: u32,
    in_a_row: u32,
    /// Each day on which one was solved.
    days: BTreeSet<NaiveDate>,
}

impl Streak {
    /// That of the puzzles in `file`.
    pub fn read(file: &mut dyn BufRead) -> io::Result<(Streak, Option<Unread>)> {
        let mut streak = Streak::default();
        let unread = for_each_entry(file, &mut |entry, _| {
            if let Entry::Puzzle(date, result) = entry {
                streak.add(date, result);
            }
        })?;
        Ok((streak, unread))
    }

    /// Counts one more puzzle.
    pub fn add(&mut self, date: NaiveDate, result: PuzzleResult) {
        match result {
            PuzzleResult::Solved => {
                self.solved += 1;
                self.in_a_row += 1;
                self.days.insert(date);
            }
            PuzzleResult::GivenUp => self.in_a_row = 0,
        }
    }

    /// How many have been solved.
    pub fn solved(&self) -> u32 {
        self.solved
    }

    /// How many have been solved since one was given up.
    pub fn in_a_row(&self) -> u32 {
        self.in_a_row
    }

    /// On how many days running one has been solved. A run that reached yesterday
    /// still stands, since there is all of `today` to go on with it.
    pub fn days_running(&self, today: NaiveDate) -> usize {
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt);
        let days = days.skip(usize::from(!self.days.contains(&today)));
        days.take_while(|day| self.days.contains(day)).count()
    }
}
