//! Results, added up by person, rules and opponent.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, BufRead};

use board::Rules;
use seats::{Kind, Level};

use crate::history::reader::{Entry, for_each_entry};
use crate::history::round::Fields;
use crate::history::{Person, RoundId, Streak, Unread, line};

/// Whom a human played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    /// One other seat, of this kind.
    One(Kind),
    /// Two or more.
    Several,
}

/// One person's results against one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Against whom.
    pub opponent: Opponent,
    /// The rounds that the person won.
    pub won: u32,
    /// Those that nobody did.
    pub drawn: u32,
    /// Those that another seat did.
    pub lost: u32,
}

/// All that one person has played under one set of rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Career {
    /// Whose it is.
    pub person: Person,
    /// Their name as they last wrote it, if they have one.
    pub name: String,
    /// What was played.
    pub rules: Rules,
    /// The weakest opponent first.
    pub tallies: Vec<Tally>,
    /// What `auto` played at in each round against them, oldest first.
    pub levels: Vec<Level>,
    /// Whether any of those rounds is of format 1, when everybody shared one standing.
    pub has_shared_standing: bool,
}

/// All that a history adds up to.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// By person, and then the most played rules first.
    pub careers: Vec<Career>,
    /// The puzzles.
    pub streak: Streak,
}

/// What one round adds to one career.
struct Counted {
    id: RoundId,
    /// Which of the rounds in the file it is.
    serial: u32,
    career: u32,
    opponent: Opponent,
    /// `None` for a draw.
    has_won: Option<bool>,
    auto_level: Option<Level>,
}

impl Stats {
    /// Adds `file` up, and keeps none of its lines.
    pub fn read(file: &mut dyn BufRead) -> io::Result<(Stats, Option<Unread>)> {
        let (mut stats, mut counted) = (Stats::default(), Vec::new());
        let (mut careers, mut latest, mut serial) = (HashMap::new(), HashMap::new(), 0);
        let unread = for_each_entry(file, &mut |entry, _| match entry {
            Entry::Round(round) => {
                serial += 1;
                latest.insert(round.id, serial);
                for (seat, person, opponent) in humans(&round) {
                    let career =
                        *careers
                            .entry((person.clone(), round.rules))
                            .or_insert_with(|| {
                                stats.careers.push(Career::blank(person, round.rules));
                                stats.careers.len() - 1
                            });
                    line::read_text(round.seats[seat][2])
                        .clone_into(&mut stats.careers[career].name);
                    let (id, career, auto_level) = (round.id, career as u32, round.auto_level);
                    let has_won = round.winner.map(|winner| winner.seat() == seat);
                    counted.push(Counted {
                        id,
                        serial,
                        career,
                        opponent,
                        has_won,
                        auto_level,
                    });
                }
            }
            Entry::Puzzle(date, result) => stats.streak.add(date, result),
            Entry::Unread(_) => {}
        })?;

        let mut shared_standings = HashMap::new();
        for round in counted.iter().filter(|it| latest[&it.id] == it.serial) {
            let career = &mut stats.careers[round.career as usize];
            let shared = shared_standings
                .entry(career.rules)
                .or_insert(Level::Medium);
            career.add(round, shared);
        }
        stats.careers.retain(|career| career.rounds() > 0);
        stats
            .careers
            .sort_by_key(|career| (career.person.clone(), Reverse(career.rounds())));
        Ok((stats, unread))
    }
}

/// The seat of each human who can be told from the others, who that is, and their opponent.
fn humans(round: &Fields) -> impl Iterator<Item = (usize, Person, Opponent)> {
    let seats = round
        .seats
        .iter()
        .enumerate()
        .filter(|(_, [kind, _, _])| *kind == "human");
    seats
        .enumerate()
        .filter_map(|(rank, (seat, [_, marker, name]))| {
            let person = Some(Person::in_line(marker, name))
                .filter(|it| rank == 0 || *it != Person::Unnamed)?;
            let opponent = match round.seats.len() {
                2 => Opponent::One(round.seats[1 - seat][0].parse().ok()?),
                _ => Opponent::Several,
            };
            Some((seat, person, opponent))
        })
}

impl Career {
    /// How many rounds it counts.
    pub fn rounds(&self) -> u32 {
        self.tallies
            .iter()
            .map(|it| it.won + it.drawn + it.lost)
            .sum()
    }

    fn blank(person: Person, rules: Rules) -> Career {
        Career {
            person,
            name: String::new(),
            rules,
            tallies: Vec::new(),
            levels: Vec::new(),
            has_shared_standing: false,
        }
    }

    /// Format 1 has no levels, so `shared` follows the standing that everybody then had.
    fn add(&mut self, round: &Counted, shared: &mut Level) {
        let Counted {
            opponent, has_won, ..
        } = *round;
        if self.tallies.iter().all(|it| it.opponent != opponent) {
            self.tallies.push(Tally {
                opponent,
                won: 0,
                drawn: 0,
                lost: 0,
            });
            self.tallies.sort_by_key(|tally| match tally.opponent {
                Opponent::One(Kind::Computer(level)) => level.number(),
                _ => usize::MAX,
            });
        }
        for tally in self.tallies.iter_mut().filter(|it| it.opponent == opponent) {
            *match has_won {
                Some(true) => &mut tally.won,
                Some(false) => &mut tally.lost,
                None => &mut tally.drawn,
            } += 1;
        }
        if opponent == Opponent::One(Kind::AUTO) {
            self.levels.push(round.auto_level.unwrap_or(*shared));
            if round.auto_level.is_none() {
                self.has_shared_standing = true;
                let step = has_won.map_or(0, |has_won| if has_won { 1 } else { -1 });
                *shared =
                    Level::numbered(shared.number().saturating_add_signed(step)).unwrap_or(*shared);
            }
        }
    }
}
