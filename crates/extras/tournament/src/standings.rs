//! What the games add up to.

use crate::{Ending, Played, Results, elo};

/// The results of one entrant, against one rival or against all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is a count of games")]
pub struct Record {
    pub won: u32,
    pub drawn: u32,
    /// The forfeits too.
    pub lost: u32,
    pub forfeits: u32,
}

/// One line of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Whose, by its place among the entrants.
    pub entrant: usize,
    /// Against all the others.
    pub record: Record,
    /// The mean of all is zero.
    pub elo: i32,
    /// The half width of its 95% interval.
    pub elo_margin: u32,
}

impl Record {
    /// A draw is half of one.
    pub fn points(self) -> f64 {
        f64::from(self.won) + f64::from(self.drawn) / 2.0
    }

    /// How many games it has.
    pub fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }

    fn add(&mut self, game: &Played, entrant: usize) {
        match game.winner {
            None => self.drawn += 1,
            Some(winner) if winner == entrant => self.won += 1,
            Some(_) => {
                self.lost += 1;
                self.forfeits += u32::from(matches!(game.ending, Ending::Forfeit(_)));
            }
        }
    }
}

impl Results<'_> {
    /// By entrant, and then by rival.
    pub(crate) fn cross_table(&self) -> Vec<Vec<Record>> {
        let count = self.plan.entrants.len();
        let mut table = vec![vec![Record::default(); count]; count];
        for game in &self.games {
            let [first, second] = game.fixture.sides;
            table[first][second].add(game, first);
            table[second][first].add(game, second);
        }
        table
    }

    /// The best first.
    pub fn standings(&self) -> Vec<Standing> {
        let points = |row: Vec<Record>| row.into_iter().map(Record::points).collect();
        let ratings = elo::ratings(&Vec::from_iter(self.cross_table().into_iter().map(points)));
        let mut standings = Vec::from_iter(ratings.into_iter().enumerate().map(
            |(entrant, (elo, elo_margin))| Standing {
                entrant,
                record: Record::default(),
                elo,
                elo_margin,
            },
        ));
        for game in &self.games {
            game.fixture
                .sides
                .into_iter()
                .for_each(|it| standings[it].record.add(game, it));
        }
        standings.sort_by(|a, b| {
            b.record
                .points()
                .total_cmp(&a.record.points())
                .then(b.elo.cmp(&a.elo))
        });
        standings
    }
}
