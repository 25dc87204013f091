use std::io;

use game::{Access, Extension, Next, Session, Usage};
use player::Command;

const UNDO: Usage = Usage {
    form: "undo",
    meaning: "go back to a person's last turn in this round",
    access: Access::HostOnly("only the host may take a move back"),
};

/// A command that changes the match. The loop sees that, and draws the board again.
pub struct Undo;

impl Extension for Undo {
    fn commands(&self) -> &[Usage] {
        &[UNDO]
    }

    fn run(&mut self, _command: &Command, session: &mut Session) -> io::Result<Next> {
        // Try it on a clone, so that nothing changes if there is no such turn.
        let mut earlier = session.current().clone();
        while earlier.take_back().is_some() {
            // A computer would only make its move again, so those are taken back too.
            if earlier.awaits_person() {
                session.change(|current| *current = earlier)?;
                return session.announce(|it| it.where_play_stands());
            }
        }
        session.refuse("there is nothing to undo")
    }
}
