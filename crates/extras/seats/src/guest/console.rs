use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::thread;

use player::Console;

use crate::guest::link::{Link, PLAIN_HEIGHT, PLAIN_WIDTH, Visit};
use crate::guest::turns::Side;
use crate::guest::{Admission, Code, Event, Preferences, ToGuest, listener};

/// A keyboard and a screen on another machine.
///
/// None of its methods fails. A guest who has dropped out is only slow to
/// answer, so the game goes on as if nothing had happened once they are back.
pub struct Guest {
    // An `Arc` is an `Rc` that threads may share.
    link: Arc<Link>,
    /// The visit in which the last answer came.
    visit: Visit,
}

impl Console for Guest {
    fn say(&mut self, text: &str) -> io::Result<()> {
        self.link.tell(Side::Guest, text);
        Ok(())
    }

    fn show(&mut self, picture: &str) -> io::Result<()> {
        // What a `SketchSkin` has drawn is a message already.
        let sketch = ToGuest::read(picture.trim_matches('\n'));
        self.link
            .send(sketch.unwrap_or_else(|| ToGuest::Show(picture.to_owned())));
        Ok(())
    }

    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        while let Some(line) = self.link.ask_guest(prompt) {
            // Somebody who comes back may give their name again, as they did at first.
            let state = self.link.state();
            let is_name = state
                .names
                .as_ref()
                .is_some_and(|[_, name]| name == line.trim());
            if std::mem::replace(&mut self.visit, state.visit) == state.visit || !is_name {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// `join` fits a board to its own window.
    fn width(&self) -> Option<usize> {
        self.link
            .state()
            .preferences
            .is_none()
            .then_some(PLAIN_WIDTH)
    }

    fn height(&self) -> Option<usize> {
        match &self.link.state().preferences {
            Some(preferences) => preferences.height.map(usize::from),
            None => Some(PLAIN_HEIGHT),
        }
    }
}

impl Guest {
    /// A console for whoever connects to `listener` and has `code`. `on_event` is
    /// called from other threads too.
    pub fn listen(
        listener: TcpListener,
        code: Code,
        admission: Admission,
        on_event: impl Fn(Event) + Send + Sync + 'static,
    ) -> io::Result<Guest> {
        let link = Arc::new(Link::new(Box::new(on_event)));
        let weak = Arc::downgrade(&link);
        thread::Builder::new()
            .spawn(move || listener::accept_all(listener, code, admission, weak))?;
        let visit = Visit::default();
        Ok(Guest { link, visit })
    }

    /// Waits for the guest to come in. Returns whether that was before the host gave up.
    pub fn wait_for_arrival(&self) -> bool {
        self.link.wait_for_arrival()
    }

    /// A way to reach the guest while the game has borrowed this console.
    pub fn handle(&self) -> GuestHandle {
        GuestHandle(Arc::clone(&self.link))
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.link.close();
    }
}

/// The host's line to a [`Guest`], from any thread.
#[derive(Clone)]
pub struct GuestHandle(Arc<Link>);

impl GuestHandle {
    /// Sends `message`. A plain guest gets only what can be read as it stands.
    pub fn send(&self, message: ToGuest) {
        self.0.send(message);
    }

    /// What `join` has said of itself; `None` for a plain guest.
    pub fn preferences(&self) -> Option<Preferences> {
        self.0.state().preferences.clone()
    }

    /// Says what the host and the guest are called. Until it has, the game has not begun.
    pub fn set_names(&self, host: String, guest: String) {
        self.0.state().set_names([host, guest]);
    }

    /// Takes a line that the host has typed, or with `None` the end of that input.
    pub fn hear_host(&self, line: Option<&str>) {
        match line {
            Some(line) => self.0.hear(Side::Host, line, None),
            None => self.0.end_hosts_input(),
        }
    }

    /// Waits for the host's next line; `None` if there will be none, or somebody has quit.
    pub fn ask_host(&self) -> Option<String> {
        self.0.ask_host()
    }
}
