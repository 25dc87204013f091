//! One thread's table, together with its link to those of the others.

use super::super::table::{Entry, Table};
use super::link::Link;

/// For a search whose messages are the entries of its table.
#[derive(Debug)]
pub(crate) struct Memory<E> {
    pub(crate) table: Table<E>,
    pub(crate) link: Link<E>,
}

impl<E: Entry> Memory<E> {
    /// An empty one, whose table may grow to `bytes`.
    pub(crate) fn new(link: Link<E>, bytes: usize) -> Memory<E> {
        let table = Table::within(bytes);
        Memory { table, link }
    }

    /// The entry for `key`, once all messages have been filed.
    #[inline]
    pub(crate) fn get(&mut self, key: E::Key) -> Option<E> {
        self.link.take_in(|entry| self.table.put(entry));
        self.table.get(key).copied()
    }

    /// Files `entry`, and passes it on if it took enough `work`.
    #[inline]
    pub(crate) fn put(&mut self, entry: E, work: u64) {
        self.table.put(entry);
        self.link.tell(work, || entry);
    }
}
