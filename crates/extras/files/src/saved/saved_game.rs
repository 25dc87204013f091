//! All that a saved game holds, apart from its text.

use std::num::NonZeroUsize;

use board::Rules;
use display::Marker;
use game::{Length, Match, Name, Score};
use seats::Kind;
use seats::swap2::Swap2;

use crate::saved::round::SavedRound;

/// A match with every one of its rounds. A [`Match`] forgets each as it begins the next,
/// so this has to follow one as it is played.
#[derive(Clone)]
pub struct SavedGame {
    pub(crate) rules: Rules,
    pub(crate) seats: Vec<SavedSeat>,
    pub(crate) length: Length,
    pub(crate) seed: u64,
    /// The rounds before `round`, oldest first.
    pub(crate) past: Vec<SavedRound>,
    /// The score before `round`. It may count more than `past`, which early formats lack.
    pub(crate) score: Score,
    pub(crate) round: SavedRound,
    pub(crate) swap2: Option<Swap2>,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct SavedSeat {
    /// `None` for a player that is not one of ours.
    pub kind: Option<Kind>,
    pub name: Name,
    pub marker: Marker,
}

impl SavedGame {
    /// The saved game of `current`, with no round before this one.
    pub fn of(current: &Match) -> SavedGame {
        let seats = current.table().seats().iter().map(|seat| SavedSeat {
            kind: Kind::of(seat),
            name: seat.name.clone(),
            marker: seat.marker.clone(),
        });
        SavedGame {
            rules: current.rules(),
            seats: seats.collect(),
            length: current.length,
            seed: current.seed,
            past: Vec::new(),
            score: current.earlier.clone(),
            round: SavedRound::of(current.round()),
            swap2: Swap2::of(current),
        }
    }

    /// Keeps up with a change within the round.
    pub fn update(&mut self, current: &Match) {
        *self = SavedGame {
            past: std::mem::take(&mut self.past),
            ..SavedGame::of(current)
        };
    }

    /// Goes on to the round of `next`. The one before is kept, even if it never ended.
    pub fn begin_round(&mut self, next: &Match) {
        if !self.round.is_blank() {
            self.past.push(self.round.clone());
        }
        self.update(next);
    }

    /// Whether `next`, whose board has just been cleared, is still this match.
    pub fn goes_on_as(&self, next: &Match) -> bool {
        let next = SavedGame::of(next);
        let counted = self
            .score
            .rounds()
            .saturating_add(self.round.is_over().into());
        (next.rules, &next.seats, next.score.rounds()) == (self.rules, &self.seats, counted)
    }

    /// Whether `later` is this match played further or not at all, and so holds all of it.
    pub fn leads_to(&self, later: &SavedGame) -> bool {
        let people = |game: &SavedGame| {
            let seats = game.seats.iter().cloned();
            Vec::from_iter(seats.map(|seat| (seat.name, seat.marker)))
        };
        let round = later.all_rounds().nth(self.past.len());
        (self.rules, self.length, self.seed) == (later.rules, later.length, later.seed)
            && people(self) == people(later)
            && self.rounds_not_held() == later.rounds_not_held()
            && later.past.starts_with(&self.past)
            && round.is_some_and(|round| self.round.leads_to(round))
    }

    /// How many rounds it holds.
    pub fn rounds(&self) -> usize {
        self.past.len() + 1
    }

    /// Whether nothing has been played or set up.
    pub fn is_blank(&self) -> bool {
        self.score.rounds() == 0 && self.all_rounds().all(SavedRound::is_blank)
    }

    /// Whether there is anything to go on from: a score, or a move in its newest round.
    pub fn has_begun(&self) -> bool {
        self.score.rounds() > 0 || !self.round.moves.is_empty()
    }

    /// Whether its newest round is under way: it has marks, and has not ended.
    pub fn is_mid_round(&self) -> bool {
        !self.round.is_blank() && !self.round.is_over()
    }

    /// Goes back to where the round with this `number` was left, and gives the match as it
    /// was then. `newest` is the match as it is now. `None` if there is no such round.
    pub fn go_back_to(&mut self, number: NonZeroUsize, newest: &Match) -> Option<Match> {
        let round = self.all_rounds().nth(number.get() - 1)?;
        let mut played = round.replay(self.rules, newest.table().clone());
        (played.length, played.seed) = (self.length, self.seed);
        let rounds = self.rounds();
        let later = score_of(&self.past.split_off(number.get() - 1));
        for winner in self.rules.marks().map(Some).chain([None]) {
            let rounds = self.score.won_by(winner) - later.won_by(winner);
            played.earlier.add(winner, rounds);
        }
        if let Some(mut opening) = self.swap2 {
            let passes = (self.score.rounds() - played.earlier.rounds()) as usize;
            opening.opener = self.rules.mark_after(opening.opener, passes % 2);
            opening.is_chosen |= number.get() < rounds;
            opening.attach(&mut played);
        }
        self.update(&played);
        Some(played)
    }

    pub(crate) fn all_rounds(&self) -> impl Iterator<Item = &SavedRound> {
        self.past.iter().chain([&self.round])
    }

    fn rounds_not_held(&self) -> u32 {
        self.score.rounds() - score_of(&self.past).rounds()
    }
}

pub(crate) fn score_of(rounds: &[SavedRound]) -> Score {
    let mut score = Score::default();
    for round in rounds.iter().filter(|round| round.is_over()) {
        score.add(round.winner, 1);
    }
    score
}
