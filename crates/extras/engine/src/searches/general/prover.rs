//! Answers one question: can the attacker force a win within so many plies?
//!
//! The attacker succeeds if one of its moves does, and against all the moves of
//! the other seats. No move is left out, and no position stands in for another
//! but by its key.
//!
//! The limit is what makes the table safe where play can go round in circles.
//! "A win within 9 plies" and "no win within 8" are facts about the marks alone,
//! whatever path led to them. A limit on the round's length only caps how many
//! plies may be asked about.

use super::game::{Ending, Game, order};
use crate::base::{Cell, Memory, Meter, Seat, Spent, table, zobrist};

/// No question looks further than this, which bounds the stack.
pub(super) const MAX_PLIES: usize = 250;

/// What is known about one position and one attacker.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// Two halves pack tighter than a `u128`.
    key: [u64; 2],
    /// It does not win within this many plies.
    holds_for: u8,
    /// It wins within this many, or more than [`MAX_PLIES`] if that is not known.
    wins_within: u8,
    /// The move that last succeeded for the side to move.
    best: Cell,
    work: u16,
    has_best: bool,
}

impl Entry {
    /// The answer for so many `plies`, if it has one.
    fn answer(&self, plies: usize) -> Option<Option<usize>> {
        let wins = Some(usize::from(self.wins_within)).filter(|&length| length <= plies);
        (wins.is_some() || usize::from(self.holds_for) >= plies).then_some(wins)
    }

    /// All that it and an `earlier` entry for the same position know.
    fn with(self, earlier: Option<&Entry>) -> Entry {
        earlier.map_or(self, |earlier| Entry {
            key: self.key,
            holds_for: self.holds_for.max(earlier.holds_for),
            wins_within: self.wins_within.min(earlier.wins_within),
            best: if self.has_best {
                self.best
            } else {
                earlier.best
            },
            has_best: self.has_best || earlier.has_best,
            work: self.work.max(earlier.work),
        })
    }
}

impl table::Entry for Entry {
    type Key = [u64; 2];

    fn hash(key: [u64; 2]) -> u64 {
        key[0]
    }

    fn key(&self) -> [u64; 2] {
        self.key
    }

    fn worth(&self) -> u32 {
        self.work.into()
    }
}

/// How many plies a forced win takes at most; `None` if there is none in time.
pub(super) type Answer = Result<Option<usize>, Spent>;

/// A game, and what has been proved about it. After an error the game is as it
/// was, and so is still of use.
pub(super) struct Prover<'table, G> {
    pub(super) game: G,
    memory: &'table mut Memory<Entry>,
    visited: u64,
}

impl<'table, G: Game> Prover<'table, G> {
    pub(super) fn new(game: G, memory: &'table mut Memory<Entry>) -> Self {
        Prover {
            game,
            memory,
            visited: 0,
        }
    }

    /// Whether `attacker` wins within `plies` moves of all seats.
    pub(super) fn wins(&mut self, attacker: Seat, plies: usize, meter: &mut Meter) -> Answer {
        let plies = plies.min(self.game.moves_left()).min(MAX_PLIES);
        let plies = self.game.last_chance(attacker, plies);
        if plies == 0 {
            return Ok(None);
        }
        let attacks = self.game.turn() == attacker;
        if self.game.winning_move().is_some() {
            return Ok(attacks.then_some(1));
        }
        // Each message is added to what is known here, and may settle a position on the way.
        let Memory { table, link } = self.memory;
        link.read(|entry| {
            table.put(entry.with(table.get(entry.key)));
            Some(entry.key[0])
        })?;
        let key = self.key(attacker);
        let known = self.memory.table.get(key).copied();
        if let Some(answer) = known.and_then(|entry| entry.answer(plies)) {
            return Ok(answer);
        }

        let before = self.visited;
        let hint = known.and_then(|entry| entry.has_best.then_some(entry.best));
        self.memory.link.enter(|| key[0], meter);
        let tried = self.try_moves(attacker, plies, hint, meter);
        if self.memory.link.leave() {
            // What the other thread found may be about another number of plies.
            return self.wins(attacker, plies, meter);
        }
        let ((answer, best), work) = (tried?, self.visited - before);
        let entry = Entry {
            key,
            holds_for: if answer.is_none() { plies as u8 } else { 0 },
            wins_within: answer.map_or(u8::MAX, |length| length as u8),
            best: best.unwrap_or_default(),
            has_best: best.is_some(),
            work: u16::try_from(work).unwrap_or(u16::MAX),
        };
        self.memory.put(entry.with(known.as_ref()), work);
        Ok(answer)
    }

    /// The same question, if the side to move begins with `cell`.
    pub(super) fn wins_after(
        &mut self,
        cell: Cell,
        attacker: Seat,
        plies: usize,
        meter: &mut Meter,
    ) -> Answer {
        if plies == 0 {
            return Ok(None);
        }
        meter.spend(1 + self.game.extra_effort())?;
        self.visited += 1;
        let rest = match self.game.play(cell) {
            Some(ending) => Ok((ending == Ending::Won(attacker)).then_some(0)),
            None => self.wins(attacker, plies - 1, meter),
        };
        self.game.take_back();
        Ok(rest?.map(|length| length + 1))
    }

    /// A move with which the side to move succeeds: it wins if it is the
    /// attacker, and holds out if it is not.
    pub(super) fn succeeding_move(
        &mut self,
        attacker: Seat,
        plies: usize,
        meter: &mut Meter,
    ) -> Result<Option<Cell>, Spent> {
        let known = self.memory.table.get(self.key(attacker));
        let hint = known.and_then(|entry| entry.has_best.then_some(entry.best));
        Ok(self.try_moves(attacker, plies, hint, meter)?.1)
    }

    /// The answer, and the move that succeeded for the side to move if any did.
    fn try_moves(
        &mut self,
        attacker: Seat,
        plies: usize,
        hint: Option<Cell>,
        meter: &mut Meter,
    ) -> Result<(Option<usize>, Option<Cell>), Spent> {
        let attacks = self.game.turn() == attacker;
        let mut longest = None;
        // The hint often settles it, which spares listing the other moves.
        if let Some(cell) = hint {
            longest = self.wins_after(cell, attacker, plies, meter)?;
            if longest.is_some() == attacks {
                return Ok((longest, hint));
            }
        }
        let mut moves = self.game.legal_moves();
        order(&self.game, &mut moves, meter)?;
        moves.retain(|&cell| Some(cell) != hint);
        // A move that another thread is trying goes to the end of the list, once.
        let (count, mut next) = (moves.len(), 0);
        while let Some(&cell) = moves.get(next) {
            next += 1;
            if next <= count && self.memory.link.is_claimed(cell.index()) {
                moves.push(cell);
                continue;
            }
            self.memory.link.turn_to(cell.index(), meter);
            let answer = self.wins_after(cell, attacker, plies, meter)?;
            if answer.is_some() == attacks {
                return Ok((answer, Some(cell)));
            }
            longest = longest.max(answer);
        }
        // With no legal move `longest` is still `None`: that is a draw, and no win for anybody.
        Ok((longest, None))
    }

    fn key(&self, attacker: Seat) -> [u64; 2] {
        // No mark is numbered this high.
        let key = self.game.key() ^ zobrist::wide((1 << 30) + attacker);
        [(key >> 64) as u64, key as u64]
    }
}
