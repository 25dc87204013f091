//! A match, with each opening played from both sides.

use std::collections::HashSet;
use std::fmt;
use std::time::Instant;

use anyhow::Result;
use board::Board;
use engine::Dice;
use rayon::prelude::*;
use square::Place;

use super::mover::{Mover, Seat};
use super::tally::Tally;
use crate::openings::dice_for;

/// A match reports after this many openings.
const OPENINGS_PER_REPORT: usize = 10;

/// Makes an opening at random.
pub type Opening<'a> = dyn Fn(&mut Dice) -> Board + Sync + 'a;

/// The result of a match so far.
#[derive(Debug, Default)]
pub struct Contest {
    /// The openings of which both games were played out.
    pub tally: Tally,
    /// Who gave no legal move in time, and why. Such a game shows nothing of its
    /// strength, so neither it nor its twin is in the tally.
    forfeits: Vec<(usize, String)>,
    games: HashSet<Vec<Place>>,
}

/// How a game ended, and for which player.
enum Ending {
    Won(usize),
    Drawn,
    Forfeited,
}

impl Contest {
    /// Plays so many `openings` from the series of `seed`, and now and then tells
    /// `report` how it stands.
    pub fn play_match(
        entrants: &[impl Seat; 2],
        (opening, openings): (&Opening, usize),
        seed: u32,
        report: &mut dyn FnMut(&Contest),
    ) -> Result<Contest> {
        let pair = |number| {
            let dice = &mut dice_for(seed, number);
            Contest::play_pair(entrants, &opening(dice), dice)
        };
        let mut contest = Contest::default();
        for start in (0..openings).step_by(OPENINGS_PER_REPORT) {
            let numbers = start..openings.min(start + OPENINGS_PER_REPORT);
            let pairs = numbers.into_par_iter().with_max_len(1).map(pair);
            let pairs: Vec<Contest> = pairs.collect::<Result<_>>()?;
            contest = pairs.into_iter().fold(contest, Contest::and);
            report(&contest);
        }
        Ok(contest)
    }

    /// Plays `opening` twice, with each entrant to move once.
    pub fn play_pair(
        entrants: &[impl Seat; 2],
        opening: &Board,
        dice: &mut Dice,
    ) -> Result<Contest> {
        let (mut contest, mut winners) = (Contest::default(), Vec::new());
        for starter in [0, 1] {
            match contest.play(entrants, opening.clone(), starter, dice)? {
                Ending::Won(player) => winners.push(Some(player)),
                Ending::Drawn => winners.push(None),
                Ending::Forfeited => {}
            }
        }
        match winners[..] {
            [first, second] => contest.tally.count([first, second]),
            _ => contest.games.clear(),
        }
        Ok(contest)
    }

    fn play(
        &mut self,
        entrants: &[impl Seat; 2],
        mut board: Board,
        starter: usize,
        dice: &mut Dice,
    ) -> Result<Ending> {
        let starters_mark = board.turn();
        let player_of = |mark| starter ^ usize::from(mark != starters_mark);
        let mut movers: [Option<Box<dyn Mover>>; 2] = [None, None];
        while board.outcome().is_none() {
            let player = player_of(board.turn());
            let mover = match &mut movers[player] {
                Some(mover) => mover,
                seat => seat.insert(entrants[player].seat(&board)?),
            };
            mover.get_ready();
            let asked = Instant::now();
            let chosen = mover.choose(&board, dice);
            self.tally.time(player, asked.elapsed());
            if let Err(cause) = chosen.and_then(|place| Ok(board.play(place)?)) {
                self.forfeits.push((player, format!("{cause:#}")));
                return Ok(Ending::Forfeited);
            }
        }
        self.games.insert(board.moves().to_vec());
        Ok(board
            .winner()
            .map_or(Ending::Drawn, |mark| Ending::Won(player_of(mark))))
    }

    /// Both together.
    fn and(mut self, other: Contest) -> Contest {
        self.tally = self.tally + other.tally;
        self.forfeits.extend(other.forfeits);
        self.games.extend(other.games);
        self
    }
}

impl fmt::Display for Contest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let by = |player| self.forfeits.iter().filter(|it| it.0 == player).count();
        let (tally, different, first, second) = (self.tally, self.games.len(), by(0), by(1));
        write!(
            out,
            "{tally}; {different} different games; forfeits: {first} against {second}"
        )?;
        match self.forfeits.last() {
            Some((_, cause)) => write!(out, ", the last because {cause}"),
            None => Ok(()),
        }
    }
}
