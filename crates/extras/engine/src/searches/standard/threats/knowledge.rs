//! What has been found out about each position, by [its hash](crate::base::zobrist).
//!
//! The search finds its place again from here, and reads its proofs from here
//! too. So its table is of the kind that forgets next to nothing.

use std::num::NonZeroU8;

use super::status::{Numbers, Status};
use crate::base::{Cell, Limit, Link, Moves, Table, WORTH_SHARING, table};

/// What is known of one position, with one seat as the attacker.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    key: u64,
    /// The shortest win that is proved, or zero.
    win: Moves,
    /// The first move of that win, if the attacker is to move.
    winning: Cell,
    /// No win fits in this limit.
    safe: Limit,
    /// The limit of the latest search that left the question open, and its numbers.
    limit: Limit,
    proof: u32,
    disproof: u32,
    /// The move that the latest search tried last.
    tried: Cell,
    /// How many bits the nodes of the longest search have. That is never zero,
    /// so the table needs no more room to tell an empty slot.
    work: NonZeroU8,
}

impl Entry {
    fn blank(key: u64) -> Entry {
        Entry {
            key,
            win: 0,
            winning: Cell::default(),
            safe: Limit::of(0),
            limit: Limit::of(0),
            proof: 0,
            disproof: 0,
            tried: Cell::default(),
            work: NonZeroU8::MIN,
        }
    }

    pub(super) fn status(&self, limit: Limit) -> Option<Status> {
        if self.win > 0 && limit.allows(self.win) {
            Some(Status::Proved(self.win))
        } else if limit <= self.safe || (limit == self.limit && self.disproof == 0) {
            Some(Status::Disproved)
        } else {
            let numbers = Numbers::new(self.proof.into(), self.disproof.into());
            (limit == self.limit).then_some(Status::Open(numbers))
        }
    }

    /// The length and the first move of a proved win that fits in `limit`.
    pub(super) fn win(&self, limit: Limit) -> Option<(Moves, Cell)> {
        (self.win > 0 && limit.allows(self.win)).then_some((self.win, self.winning))
    }

    /// Only a suggestion: it need not even be an empty square.
    pub(super) fn tried(&self) -> Cell {
        self.tried
    }
}

impl table::Entry for Entry {
    type Key = u64;
    const LAYOUT: table::Layout = table::Layout::Probing;

    fn hash(key: u64) -> u64 {
        key
    }

    fn key(&self) -> u64 {
        self.key
    }

    /// Proofs are kept longest, as zones and lines are read from them.
    fn worth(&self) -> u32 {
        u32::from(self.win > 0) << u8::BITS | u32::from(self.work.get())
    }
}

/// The result of one visit to a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    pub(super) status: Status,
    /// The move that settled the question, or else the most promising.
    pub(super) best: Option<Cell>,
}

impl From<Status> for Visit {
    fn from(status: Status) -> Visit {
        Visit { status, best: None }
    }
}

/// A visit that settled a question, as one thread tells it to the others.
pub(crate) struct Message {
    key: u64,
    limit: Limit,
    visit: Visit,
    nodes: u64,
}

/// Entries by key.
pub(super) struct Knowledge {
    table: Table<Entry>,
    pub(super) link: Link<Message>,
}

impl Knowledge {
    pub(super) fn new(link: Link<Message>, bytes: usize) -> Knowledge {
        let table = Table::within(bytes);
        Knowledge { table, link }
    }

    pub(super) fn get(&self, key: u64) -> Option<&Entry> {
        self.table.get(key)
    }

    pub(super) fn status(&self, key: u64, limit: Limit) -> Option<Status> {
        self.get(key)?.status(limit)
    }

    /// Adds what a visit of `nodes` found under `limit` to what was known.
    pub(super) fn put(&mut self, key: u64, limit: Limit, visit: Visit, nodes: u64) {
        let message = || Message {
            key,
            limit,
            visit,
            nodes,
        };
        match visit.status {
            // A line or a zone is read from the whole of a proof, so no part is too small.
            Status::Proved(_) => self.link.tell(WORTH_SHARING, message),
            Status::Disproved => self.link.tell(nodes, message),
            Status::Open(_) => {}
        }
        self.link.take_in(|other| other.file_in(&mut self.table));
        message().file_in(&mut self.table);
    }
}

impl Message {
    fn file_in(self, table: &mut Table<Entry>) {
        let Message {
            key,
            limit,
            visit,
            nodes,
        } = self;
        let mut entry = table.get(key).copied().unwrap_or(Entry::blank(key));
        let work = NonZeroU8::MIN.saturating_add((nodes + 1).ilog2() as u8);
        entry.work = entry.work.max(work);
        match visit.status {
            Status::Proved(moves) if entry.win(Limit::of(moves)).is_some() => {}
            Status::Proved(moves) => {
                (entry.win, entry.winning) = (moves, visit.best.unwrap_or_default());
            }
            Status::Disproved if limit == Limit::NONE => (entry.limit, entry.disproof) = (limit, 0),
            Status::Disproved => entry.safe = entry.safe.max(limit),
            Status::Open(Numbers { proof, disproof }) => {
                (entry.limit, entry.proof, entry.disproof) = (limit, proof as u32, disproof as u32);
            }
        }
        entry.tried = visit.best.unwrap_or(entry.tried);
        table.put(entry);
    }
}
