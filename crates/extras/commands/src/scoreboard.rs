//! Keeping the names and the score that a skin may show up to date.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use game::{Event, Extension, FileError, Listener, Match, Next, Session, Table};
use skins::{RendererExt, Status};

use crate::names::Viewer;

/// A board is drawn straight after a change, before any extension hears of it. So this is a
/// listener too, and as an extension it only notes who is looking.
#[derive(Clone, Default)]
pub(crate) struct Scoreboard(Rc<RefCell<Vec<Viewer>>>);

/// What a skin is told of `current`, whose seats go by the names in `table`.
pub fn status_of(current: &Match, table: &Table) -> Status {
    let seat = |mark| {
        (
            table[mark].name.to_string(),
            current.score().won_by(Some(mark)),
        )
    };
    Status {
        seats: current.rules().marks().map(seat).collect(),
        earlier_rounds: current.round_number() - 1,
        ended_after: current
            .round()
            .is_over()
            .then(|| current.board().moves().len()),
    }
}

impl Scoreboard {
    fn follow_screens(&self, session: &mut Session) {
        let (screens, current) = session.screens();
        self.0
            .replace(screens.iter().map(|it| Viewer::at(it)).collect());
        self.update(current);
    }

    fn update(&self, current: &Match) {
        for viewer in self.0.borrow().iter() {
            viewer
                .renderer
                .set_status(status_of(current, &viewer.table(current)));
        }
    }
}

impl Extension for Scoreboard {
    fn notice(&mut self, event: Event, session: &mut Session) -> io::Result<()> {
        if event == Event::Greeted {
            self.follow_screens(session);
        }
        Ok(())
    }

    fn intercept(&mut self, session: &mut Session) -> io::Result<Option<Next>> {
        self.follow_screens(session);
        Ok(None)
    }
}

impl Listener for Scoreboard {
    fn match_changed(&mut self, current: &Match) -> Result<(), FileError> {
        self.update(current);
        Ok(())
    }
}
