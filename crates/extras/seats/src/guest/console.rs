use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::thread;

use player::Console;

use crate::guest::link::{Link, Visit};
use crate::guest::{ClientOptions, Code, listener};

/// The last line that a guest is sent, when the game ends as it should.
pub const GOODBYE: &str = "Goodbye.";

/// The room for a board in a window of 80 by 24, for a client that does not say.
const USUAL_WIDTH: u16 = 80;
const USUAL_HEIGHT: u16 = 21;

/// A keyboard and a screen on another machine.
///
/// None of its methods fails. A guest who has dropped out is only slow to
/// answer, so the game goes on as if nothing had happened once they are back.
pub struct Guest {
    // An `Arc` is an `Rc` that threads may share.
    link: Arc<Link>,
    name: Option<String>,
    /// The visit in which the last answer came.
    visit: Visit,
}

/// What the host may want to hear of at once, whoever's turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The guest typed `say` and this, which is safe to print.
    Says(String),
    /// The game has asked the guest something.
    Asked,
    /// The connection has ended.
    DroppedOut,
    /// There is a new one.
    CameBack,
}

impl Console for Guest {
    fn say(&mut self, text: &str) -> io::Result<()> {
        self.link.tell(text);
        Ok(())
    }

    fn show(&mut self, picture: &str) -> io::Result<()> {
        self.link.show(picture);
        Ok(())
    }

    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.link.report(Event::Asked);
        while let Some((line, visit)) = self.link.ask(prompt) {
            // Somebody who comes back may give their name again, as they did at first.
            let is_greeting = visit != self.visit && self.name.as_deref() == Some(line.trim());
            self.visit = visit;
            if !is_greeting {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    fn is_terminal(&self) -> bool {
        self.link.options().is_terminal
    }

    fn width(&self) -> Option<usize> {
        Some(self.link.options().width.unwrap_or(USUAL_WIDTH).into())
    }

    fn height(&self) -> Option<usize> {
        Some(self.link.options().height.unwrap_or(USUAL_HEIGHT).into())
    }
}

impl Guest {
    /// A console for whoever connects to `listener` and gives `code`. `on_event` is
    /// called from other threads.
    pub fn listen(
        listener: TcpListener,
        code: Code,
        on_event: impl Fn(Event) + Send + Sync + 'static,
    ) -> io::Result<Guest> {
        let link = Arc::new(Link::new(Box::new(on_event)));
        let for_the_listener = Arc::downgrade(&link);
        thread::Builder::new()
            .spawn(move || listener::accept_all(listener, code, for_the_listener))?;
        Ok(Guest {
            link,
            name: None,
            visit: Visit::default(),
        })
    }

    /// Waits for the guest to come in; `None` if the host gives up first.
    pub fn wait_for_arrival(&self) -> Option<ClientOptions> {
        self.link.first_options()
    }

    /// Notes what the guest is called.
    pub fn set_name(&mut self, name: &str) {
        self.name = Some(name.to_owned());
    }

    /// A way to reach the guest while the game has borrowed this console.
    pub fn handle(&self) -> GuestHandle {
        GuestHandle(Arc::clone(&self.link))
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.link.tell(GOODBYE);
        self.link.close();
    }
}

/// The host's line to a [`Guest`], from any thread.
#[derive(Clone)]
pub struct GuestHandle(Arc<Link>);

impl GuestHandle {
    /// Sends one line.
    pub fn tell(&self, line: &str) {
        self.0.tell(line);
    }

    /// Whether the game is waiting for the guest, to come or to answer.
    pub fn is_waiting(&self) -> bool {
        self.0.is_asking()
    }

    /// Makes the game stop waiting, as if the guest's input had ended.
    pub fn give_up(&self) {
        self.0.end();
    }
}

/// The text of a line that is `say TEXT`.
pub fn chat_in(line: &str) -> Option<&str> {
    let (word, text) = line.trim().split_once(char::is_whitespace)?;
    word.eq_ignore_ascii_case("say")
        .then_some(text.trim_start())
}
