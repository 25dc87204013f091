//! Keeping a guest's copy of the match, and the host's copy of the guest's looks, up to date.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use display::{Marker, Renderer};
use files::saved::{self, SavedGame};
use game::{Event, Extension, FileError, Listener, Match, Next, Session};
use seats::guest::{GuestHandle, Preferences, SketchSkin, ToGuest};
use seats::swap2::Swap2;
use skins::{BuiltIn, RendererExt};
use square::{Mark, Place};

pub const GUEST: Mark = Mark::SECOND;

/// Its clones are all the same one.
#[derive(Clone)]
pub struct GuestFeed {
    handle: GuestHandle,
    sent: Rc<RefCell<Option<Sent>>>,
    /// What the guest's renderer was made for.
    preferences: Option<Preferences>,
}

/// The round as the guest has it.
struct Sent {
    serial: u64,
    moves: Vec<Place>,
}

impl GuestFeed {
    pub fn new(handle: GuestHandle) -> GuestFeed {
        GuestFeed {
            preferences: handle.preferences(),
            handle,
            sent: Rc::default(),
        }
    }

    /// What the host draws the guest's boards with.
    pub fn renderer(&self, markers: Vec<Marker>) -> Renderer {
        let Some(preferences) = &self.preferences else {
            return skins::renderer(markers).in_play();
        };
        let renderer = Renderer::new(markers).with_labels(preferences.labels.clone());
        let rows_from = preferences.rows_from;
        match BuiltIn::named("words").filter(|_| preferences.is_spoken) {
            Some(words) => renderer
                .choosing(words.name(), words.skin())
                .counting_rows(rows_from),
            None => renderer.with_skin("your own", Box::new(SketchSkin { rows_from })),
        }
    }

    /// The guest may have changed skin, or come back with another client.
    fn follow_preferences(&mut self, session: &mut Session) {
        let preferences = self.handle.preferences();
        if preferences != self.preferences {
            self.preferences = preferences;
            let (screens, current) = session.screens();
            for screen in screens.into_iter().skip(1) {
                screen.set_renderer(self.renderer(current.table().markers()));
            }
        }
    }

    fn send(&self, current: &Match) -> Result<(), saved::Unsavable> {
        let name = |mark| current.table()[mark].name.to_string();
        self.handle.set_names(name(Mark::FIRST), name(GUEST));
        let (serial, moves) = (current.round_serial(), current.board().moves().to_vec());
        let before = self.sent.replace(Some(Sent { serial, moves }));
        let message = match (before, current.board().moves().split_last()) {
            (Some(sent), Some((last, rest)))
                if sent.serial == serial
                    && Swap2::of(current).is_none_or(|it| rest.len() >= it.stones as usize)
                    && sent.moves == rest
                    && current.round().is_over() == current.board().outcome().is_some() =>
            {
                ToGuest::Move(*last)
            }
            _ => ToGuest::Round(
                serial,
                saved::to_toml(&SavedGame::of(current), &Default::default())?,
            ),
        };
        self.handle.send(message);
        Ok(())
    }
}

impl Listener for GuestFeed {
    fn match_changed(&mut self, current: &Match) -> Result<(), FileError> {
        Ok(self.send(current)?)
    }
}

impl Extension for GuestFeed {
    fn notice(&mut self, event: Event, session: &mut Session) -> io::Result<()> {
        self.follow_preferences(session);
        if event == Event::Greeted {
            self.send(session.current()).map_err(io::Error::other)?;
        }
        Ok(())
    }

    fn intercept(&mut self, session: &mut Session) -> io::Result<Option<Next>> {
        self.follow_preferences(session);
        Ok(None)
    }
}
