//! Results, added up by rules and opponent.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, BufRead};

use board::Rules;
use seats::Kind;

use crate::history::reader::{Entry, for_each_entry};
use crate::history::round::Fields;
use crate::history::{Streak, Unread};

/// Whom the first human of a round played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    /// One other seat, of this kind.
    One(Kind),
    /// Two or more.
    Several,
}

/// The results of the first human under one set of rules, against one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// What was played.
    pub rules: Rules,
    /// Against whom.
    pub opponent: Opponent,
    /// The rounds that the human won.
    pub won: u32,
    /// Those that nobody did.
    pub drawn: u32,
    /// Those that another seat did.
    pub lost: u32,
}

/// All that a history adds up to.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// The most played rules come first, and under each the weakest opponent.
    pub tallies: Vec<Tally>,
    /// The puzzles.
    pub streak: Streak,
}

/// What one round adds.
#[derive(Clone, Copy)]
enum Outcome {
    Won,
    Drawn,
    Lost,
}

impl Stats {
    /// Adds `file` up, and keeps none of its lines.
    pub fn read(file: &mut dyn BufRead) -> io::Result<(Stats, Option<Unread>)> {
        let mut stats = Stats::default();
        let mut rounds = HashMap::new();
        let mut places = HashMap::new();
        let mut last = None;
        let unread = for_each_entry(file, &mut |entry, _| match entry {
            Entry::Round(round) => {
                let Some((opponent, outcome)) = judge(&round) else {
                    return;
                };
                // Most rounds go to the same tally as the one before.
                let key = (round.rules, opponent);
                let place = match last {
                    Some((last_key, place)) if last_key == key => place,
                    _ => *places.entry(key).or_insert_with(|| {
                        stats.tallies.push(Tally::blank(round.rules, opponent));
                        stats.tallies.len() - 1
                    }),
                };
                last = Some((key, place));
                rounds.insert(round.id, (place, outcome));
            }
            Entry::Puzzle(date, result) => stats.streak.add(date, result),
            Entry::Unread(_) => {}
        })?;
        for (place, outcome) in rounds.into_values() {
            stats.tallies[place].add(outcome);
        }
        stats.tallies.retain(|tally| tally.rounds() > 0);
        stats.sort();
        Ok((stats, unread))
    }

    fn sort(&mut self) {
        let mut totals: HashMap<Rules, (u32, Reverse<usize>)> = HashMap::new();
        for (index, tally) in self.tallies.iter().enumerate() {
            totals.entry(tally.rules).or_insert((0, Reverse(index))).0 += tally.rounds();
        }
        self.tallies.sort_by_key(|tally| {
            let strength = match tally.opponent {
                Opponent::One(Kind::Computer(level)) => level.number(),
                _ => usize::MAX,
            };
            (Reverse(totals[&tally.rules]), strength)
        });
    }
}

fn judge(round: &Fields) -> Option<(Opponent, Outcome)> {
    let human = round
        .seats
        .iter()
        .position(|[kind, _, _]| *kind == "human")?;
    let opponent = match round.seats.len() {
        2 => Opponent::One(round.seats[1 - human][0].parse().ok()?),
        _ => Opponent::Several,
    };
    let outcome = match round.winner {
        Some(winner) if winner.seat() == human => Outcome::Won,
        Some(_) => Outcome::Lost,
        None => Outcome::Drawn,
    };
    Some((opponent, outcome))
}

impl Tally {
    /// How many rounds it counts.
    pub fn rounds(&self) -> u32 {
        self.won + self.drawn + self.lost
    }

    fn blank(rules: Rules, opponent: Opponent) -> Tally {
        Tally {
            rules,
            opponent,
            won: 0,
            drawn: 0,
            lost: 0,
        }
    }

    fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Won => self.won += 1,
            Outcome::Drawn => self.drawn += 1,
            Outcome::Lost => self.lost += 1,
        }
    }
}
