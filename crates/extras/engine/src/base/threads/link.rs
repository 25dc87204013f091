//! What one thread of a search knows of the others.
//!
//! | they share | so that | it matters if it is wrong or lost |
//! |---|---|---|
//! | *Claims* on the moves that they are trying | Another tries its other moves first | Only to the time |
//! | *Messages*: entries of their tables that took much work | Another need not do that work | An entry arrives whole or not at all |
//!
//! A search [enters](Link::enter) each position whose moves it tries, and
//! [leaves](Link::leave) it again. With one thread, all of this does nothing.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, PoisonError};

use super::super::limits::{Meter, Spent};
use super::super::zobrist;

/// Work of fewer positions than this is quicker done twice than shared.
pub(crate) const WORTH_SHARING: u64 = 24;

/// A thread that is not reading its messages gets no more than this.
const MAX_UNREAD: usize = 4096;

/// Far more than there are claims at once, so that few share a slot.
const CLAIMS: usize = 1024;
const NO_CLAIM: u64 = 0;

/// One thread's end of what the workers share.
#[derive(Debug)]
pub(crate) struct Link<Message> {
    /// `None` with one thread.
    shared: Option<Arc<Shared<Message>>>,
    thread: usize,
    /// The positions that it is in, from the root on.
    path: Vec<Stay>,
    /// How many of those lie above the first that another thread has settled.
    overtaken_at: Option<usize>,
}

#[derive(Debug)]
struct Shared<Message> {
    claims: Vec<AtomicU64>,
    inboxes: Vec<Inbox<Message>>,
}

/// Each has its own cache lines.
#[derive(Debug)]
#[repr(align(128))]
struct Inbox<Message> {
    has_any: AtomicBool,
    unread: Mutex<Vec<Message>>,
}

/// A thread's stay in one position.
#[derive(Debug)]
struct Stay {
    hash: u64,
    /// What its meter had left on arrival.
    nodes_left: u64,
    claim: u64,
    /// Whether another thread has been seen here.
    has_company: bool,
}

impl<Message> Link<Message> {
    /// A link to nobody.
    pub(crate) fn alone() -> Link<Message> {
        Link::of(None, 0)
    }

    /// The lead's link, among `count` workers.
    pub(super) fn for_threads(count: usize) -> Link<Message> {
        let inbox = |_| Inbox {
            has_any: AtomicBool::new(false),
            unread: Mutex::new(Vec::new()),
        };
        let shared = || Shared {
            claims: (0..CLAIMS).map(|_| AtomicU64::new(NO_CLAIM)).collect(),
            inboxes: (0..count).map(inbox).collect(),
        };
        Link::of((count > 1).then(|| Arc::new(shared())), 0)
    }

    /// The link of another `thread` of the same search, counted from 1.
    pub(super) fn for_helper(&self, thread: usize) -> Link<Message> {
        Link::of(self.shared.clone(), thread)
    }

    fn of(shared: Option<Arc<Shared<Message>>>, thread: usize) -> Link<Message> {
        Link {
            shared,
            thread,
            path: Vec::new(),
            overtaken_at: None,
        }
    }

    pub(crate) fn is_alone(&self) -> bool {
        self.shared.is_none()
    }

    /// Which thread of the search it is. The lead is 0.
    pub(crate) fn thread(&self) -> usize {
        self.thread
    }

    /// Begins on the moves of the position with this `hash`.
    #[inline]
    pub(crate) fn enter(&mut self, hash: impl FnOnce() -> u64, meter: &Meter) {
        if !self.is_alone() {
            self.path.push(Stay {
                hash: hash(),
                nodes_left: meter.nodes_left(),
                claim: NO_CLAIM,
                has_company: false,
            });
        }
    }

    /// Whether another thread is trying the move with this `number` here.
    #[inline]
    pub(crate) fn is_claimed(&mut self, number: usize) -> bool {
        let (Some(shared), Some(stay)) = (&self.shared, self.path.last_mut()) else {
            return false;
        };
        let claim = stay.claim_on(number);
        let is_claimed = claim != stay.claim && shared.slot(claim).load(Relaxed) == claim;
        stay.has_company |= is_claimed;
        is_claimed
    }

    /// Turns to the move with this `number`. That is claimed if the moves before it took
    /// much work, so a first move seldom is: it often makes the others needless.
    #[inline]
    pub(crate) fn turn_to(&mut self, number: usize, meter: &Meter) {
        let is_big = |stay: &Stay| stay.nodes_left - meter.nodes_left() >= WORTH_SHARING;
        if self
            .path
            .last()
            .is_some_and(|it| it.has_company || is_big(it))
        {
            self.claim(number);
        }
    }

    /// Claims the move with this `number`, in place of any other here.
    pub(crate) fn claim(&mut self, number: usize) {
        if let (Some(shared), Some(stay)) = (&self.shared, self.path.last_mut()) {
            shared.release(stay.claim);
            stay.claim = stay.claim_on(number);
            shared.slot(stay.claim).store(stay.claim, Relaxed);
        }
    }

    /// Ends the stay that was entered last, and says whether this is the position at
    /// which the thread was [overtaken](Link::read).
    #[inline]
    pub(crate) fn leave(&mut self) -> bool {
        let (Some(shared), Some(stay)) = (&self.shared, self.path.pop()) else {
            return false;
        };
        shared.release(stay.claim);
        let depth = self.path.len();
        self.overtaken_at.take_if(|at| *at == depth).is_some()
    }

    /// Passes `message` on, if it took enough `work`.
    #[inline]
    pub(crate) fn tell(&self, work: u64, message: impl Fn() -> Message) {
        if let Some(shared) = self.shared.as_ref().filter(|_| work >= WORTH_SHARING) {
            shared.post(self.thread, &message);
        }
    }

    /// Hands all messages to `file`.
    #[inline]
    pub(crate) fn take_in(&mut self, mut file: impl FnMut(Message)) {
        _ = self.read(|message| {
            file(message);
            None
        });
    }

    /// The same, where `file` gives the hash of any position that it settles.
    ///
    /// It fails if the thread is in such a position, and so has been *overtaken*. The
    /// search then unwinds as if its budget were spent, until [`Link::leave`] says stop.
    #[inline]
    pub(crate) fn read(
        &mut self,
        mut file: impl FnMut(Message) -> Option<u64>,
    ) -> Result<(), Spent> {
        match self.shared.as_ref().map(|it| &it.inboxes[self.thread]) {
            Some(inbox) if inbox.has_any.load(Relaxed) => self.read_inbox(&mut file),
            _ => Ok(()),
        }
    }

    #[cold]
    fn read_inbox(&mut self, file: &mut dyn FnMut(Message) -> Option<u64>) -> Result<(), Spent> {
        let unread = self
            .shared
            .as_ref()
            .map(|it| it.inboxes[self.thread].empty());
        for message in unread.unwrap_or_default() {
            let settled = file(message);
            let above = &self.path[..self.overtaken_at.unwrap_or(self.path.len())];
            let at = above.iter().position(|stay| Some(stay.hash) == settled);
            self.overtaken_at = at.or(self.overtaken_at);
        }
        self.overtaken_at.map_or(Ok(()), |_| Err(Spent))
    }
}

impl Stay {
    fn claim_on(&self, number: usize) -> u64 {
        zobrist::of_words([self.hash, number as u64])
    }
}

impl<Message> Shared<Message> {
    fn slot(&self, claim: u64) -> &AtomicU64 {
        &self.claims[claim as usize % CLAIMS]
    }

    fn release(&self, claim: u64) {
        if claim != NO_CLAIM {
            // If this fails, another claim has taken the slot.
            _ = (self.slot(claim)).compare_exchange(claim, NO_CLAIM, Relaxed, Relaxed);
        }
    }

    #[cold]
    fn post(&self, sender: usize, message: &dyn Fn() -> Message) {
        for (_, inbox) in (self.inboxes.iter().enumerate()).filter(|&(it, _)| it != sender) {
            let mut unread = inbox.unread.lock().unwrap_or_else(PoisonError::into_inner);
            if unread.len() < MAX_UNREAD {
                unread.push(message());
                inbox.has_any.store(true, Relaxed);
            }
        }
    }
}

impl<Message> Inbox<Message> {
    fn empty(&self) -> Vec<Message> {
        let mut unread = self.unread.lock().unwrap_or_else(PoisonError::into_inner);
        self.has_any.store(false, Relaxed);
        std::mem::take(&mut unread)
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::limits::Limits;
    use super::*;

    /// Two links, whose message is the hash of a settled position.
    fn linked() -> (Link<u64>, Link<u64>, Meter) {
        let lead = Link::for_threads(2);
        let helper = lead.for_helper(1);
        (lead, helper, Meter::start(Limits::nodes(1000)))
    }

    #[test]
    fn a_move_is_claimed_after_much_work_and_only_until_the_next() {
        let (mut lead, mut helper, mut meter) = linked();
        lead.enter(|| 7, &meter);
        helper.enter(|| 7, &meter);
        lead.turn_to(1, &meter);
        assert!(!helper.is_claimed(1));

        meter.spend(WORTH_SHARING).unwrap();
        lead.turn_to(2, &meter);
        assert!(helper.is_claimed(2) && !lead.is_claimed(2));
        lead.turn_to(3, &meter);
        assert!(!helper.is_claimed(2) && helper.is_claimed(3));
        lead.leave();
        assert!(!helper.is_claimed(3));
    }

    #[test]
    fn a_message_about_a_position_on_the_path_unwinds_to_the_highest_such() {
        let (lead, mut helper, meter) = linked();
        (1..=4).for_each(|hash| helper.enter(|| hash, &meter));
        lead.tell(WORTH_SHARING - 1, || 1);
        lead.tell(WORTH_SHARING, || 9);
        assert_eq!(helper.read(Some), Ok(()));

        lead.tell(WORTH_SHARING, || 3);
        lead.tell(WORTH_SHARING, || 2);
        assert_eq!(helper.read(Some), Err(Spent));
        assert_eq!(
            [(); 4].map(|()| helper.leave()),
            [false, false, true, false]
        );
    }
}
