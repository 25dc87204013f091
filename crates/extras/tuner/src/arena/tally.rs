//! The result of a match so far, and how far it can be trusted.

use std::fmt;
use std::ops::Add;
use std::time::Duration;

/// Standard errors on each side of the score that hold the truth 19 times in 20.
const SPREAD: f64 = 1.96;

/// Results, as the first player sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games lost, drawn and won.
    games: [u32; 3],
    /// Openings, by the half points of their two games together.
    pairs: [u32; 5],
    clocks: [Clock; 2],
}

/// The time that one player's moves took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Clock {
    moves: u32,
    total: Duration,
    longest: Duration,
}

impl Tally {
    pub(super) fn time(&mut self, player: usize, taken: Duration) {
        let one = Clock {
            moves: 1,
            total: taken,
            longest: taken,
        };
        self.clocks[player] = self.clocks[player] + one;
    }

    /// Counts the two games of an opening, by which player won each.
    pub(super) fn count(&mut self, winners: [Option<usize>; 2]) {
        let halves = winners.map(|winner| winner.map_or(1, |player| 2 - 2 * player));
        halves.iter().for_each(|&halves| self.games[halves] += 1);
        self.pairs[halves[0] + halves[1]] += 1;
    }

    /// The share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        self.mean(|share| share)
    }

    /// The half width of the score's 95% interval. An opening often favours one
    /// side, so its two games are one sample and not two.
    fn uncertainty(&self) -> f64 {
        let variance = self.mean(|share| (share - self.score()).powi(2));
        SPREAD * (variance / f64::from(self.openings().max(2) - 1)).sqrt()
    }

    fn openings(&self) -> u32 {
        self.pairs.iter().sum()
    }

    fn mean(&self, of_share: impl Fn(f64) -> f64) -> f64 {
        let weighted = |(halves, count)| f64::from(count) * of_share(f64::from(halves) / 4.0);
        (0..).zip(self.pairs).map(weighted).sum::<f64>() / f64::from(self.openings().max(1))
    }
}

impl Add for Clock {
    type Output = Clock;

    fn add(self, other: Clock) -> Clock {
        Clock {
            moves: self.moves + other.moves,
            total: self.total + other.total,
            longest: self.longest.max(other.longest),
        }
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        Tally {
            games: std::array::from_fn(|index| self.games[index] + other.games[index]),
            pairs: std::array::from_fn(|index| self.pairs[index] + other.pairs[index]),
            clocks: [0, 1].map(|player| self.clocks[player] + other.clocks[player]),
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [lost, drawn, won] = self.games;
        let (score, uncertainty) = (100.0 * self.score(), 100.0 * self.uncertainty());
        let millis = |time: Duration| 1000.0 * time.as_secs_f64();
        let [first, second] = self.clocks.map(|clock| {
            let (mean, longest) = (clock.total / clock.moves.max(1), clock.longest);
            format!("{:.1} (at most {:.0})", millis(mean), millis(longest))
        });
        write!(
            out,
            "{won} won, {drawn} drawn, {lost} lost: {score:.1}% ± {uncertainty:.1}; \
             ms a move: {first} against {second}"
        )
    }
}
