//! The guest's copy of the match. All that the host sends goes through the checks of play.

use files::{history, saved};
use game::{FileError, Match, Step};
use seats::guest::JoinError;
use square::Place;

use crate::disk::history::HistoryFile;
use crate::disk::recorder::Recorder;
use crate::session::guest_feed::GUEST;

pub struct Mirror {
    /// The round's serial number at the host, and the match.
    now: Option<(u64, Match)>,
    /// The round before, until somebody moves in this one.
    previous: Option<Match>,
    history: Option<HistoryFile>,
    recorder: Option<Recorder>,
    /// No round ends twice, or follows another, with no word from the guest. So a
    /// faulty host cannot fill the history.
    may_record: bool,
    has_typed: bool,
}

impl Mirror {
    pub fn new(history: Option<HistoryFile>) -> Mirror {
        Mirror {
            now: None,
            previous: None,
            history,
            recorder: None,
            may_record: true,
            has_typed: false,
        }
    }

    pub fn current(&self) -> Option<&Match> {
        self.now.as_ref().map(|(_, current)| current)
    }

    /// The round that `review` is about, unless that is still being played.
    pub fn round_to_review(&self) -> Option<&Match> {
        let ended = self.current().filter(|it| it.round().is_over());
        ended.or(self.previous.as_ref())
    }

    pub fn note_typing(&mut self) {
        (self.may_record, self.has_typed) = (true, true);
    }

    pub fn take_round(&mut self, serial: u64, text: &str) -> Result<(), JoinError> {
        let next = saved::from_toml(text)
            .or(Err(JoinError::FaultyHost))?
            .played;
        if next.rules().seats() != 2 || !next.people().contains(&GUEST) {
            return Err(JoinError::FaultyHost);
        }
        let is_fresh = !commands::has_person_moved(&next);
        match self.now.replace((serial, next)) {
            Some((old, left)) if old < serial && commands::has_person_moved(&left) => {
                self.previous = Some(left);
            }
            Some((old, _)) if old > serial => self.previous = None,
            _ => {}
        }
        self.previous.take_if(|_| !is_fresh);
        Ok(())
    }

    pub fn take_move(&mut self, place: Place) -> Result<(), JoinError> {
        let (_, current) = self.now.as_mut().ok_or(JoinError::FaultyHost)?;
        self.previous = None;
        current
            .apply(Step::Move(place))
            .or(Err(JoinError::FaultyHost))
    }

    /// Keeps the round in the history, if it has just ended.
    pub fn record(&mut self) -> Result<(), FileError> {
        let (Some((serial, current)), Some(file)) = (&self.now, &self.history) else {
            return Ok(());
        };
        if current.round().is_over() {
            let may_record = std::mem::take(&mut self.may_record);
            if !may_record || (!self.has_typed && is_newest(current, file)) {
                return Ok(());
            }
        }
        let recorder = self
            .recorder
            .get_or_insert_with(|| Recorder::new(file.clone(), current, false, false));
        recorder.round_changed(*serial, current)
    }
}

/// A guest who comes back is sent the round again.
fn is_newest(played: &Match, file: &HistoryFile) -> bool {
    let rounds = file.read(history::rounds).map(|(rounds, _)| rounds);
    let newest = rounds.ok().and_then(|rounds| rounds.first()?.replay());
    newest.is_some_and(|it| {
        it.round() == played.round() && it.table().names() == played.table().names()
    })
}
