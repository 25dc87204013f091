//! Letting in whoever has the code, and passing on what they type.

use std::collections::VecDeque;
use std::io::{self, BufReader, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use crate::guest::link::{Link, lock};
use crate::guest::{ClientOptions, Code, Event, chat_in};

/// The only line that is sent before the code.
pub const ASK_FOR_CODE: &str = "Type the code: ";
/// The only line that is sent after a wrong one.
pub const WRONG_CODE: &str = "That is not the code.";

/// Of those who have not yet given a code. One more puts the oldest out, so the
/// silent ones cannot keep the real guest waiting.
const MAX_PENDING: usize = 64;
const TIME_FOR_THE_CODE: Duration = Duration::from_secs(120);

/// A connection gets one try, so this allows 100 guesses a second in all.
const BETWEEN_CONNECTIONS: Duration = Duration::from_millis(10);
const AFTER_A_WRONG_CODE: Duration = Duration::from_secs(1);

/// A guest's lines are read this far apart, after a head start for a paste.
const TIME_FOR_A_LINE: Duration = Duration::from_millis(20);
const TIME_FOR_CHAT: Duration = Duration::from_millis(250);
const HEAD_START: Duration = Duration::from_secs(5);

type Waiting = Mutex<VecDeque<Arc<TcpStream>>>;

/// Answers `listener` for as long as the game holds `link`.
pub(crate) fn accept_all(listener: TcpListener, code: Code, link: Weak<Link>) {
    let waiting: Arc<Waiting> = Arc::default();
    for stream in listener.incoming() {
        let Some(link) = link.upgrade() else {
            return;
        };
        if let Ok(stream) = stream.map(Arc::new) {
            let mut queue = lock(&waiting);
            queue.push_back(Arc::clone(&stream));
            if queue.len() > MAX_PENDING {
                _ = queue
                    .pop_front()
                    .map(|oldest| oldest.shutdown(Shutdown::Both));
            }
            let (code, waiting) = (code.clone(), Arc::clone(&waiting));
            _ = thread::Builder::new().spawn(move || answer(&stream, &code, &waiting, &link));
        }
        thread::sleep(BETWEEN_CONNECTIONS);
    }
}

fn answer(stream: &Arc<TcpStream>, code: &Code, waiting: &Waiting, link: &Link) -> io::Result<()> {
    let mut socket: &TcpStream = stream;
    let mut reader = BufReader::new(socket);
    let hello = socket
        .set_read_timeout(Some(TIME_FOR_THE_CODE))
        .and_then(|()| writeln!(socket, "{ASK_FOR_CODE}"))
        .and_then(|()| text::read_start_of_line(&mut reader));
    lock(waiting).retain(|other| !Arc::ptr_eq(other, stream));

    let Some(hello) = hello? else {
        return Ok(());
    };
    let (typed, options) = ClientOptions::read(&hello);
    if !code.is(typed) {
        thread::sleep(AFTER_A_WRONG_CODE);
        return writeln!(socket, "{WRONG_CODE}");
    }
    socket.set_read_timeout(None)?;
    let visit = link.arrive(socket.try_clone()?, options)?;

    let mut pace = Pace(Instant::now());
    while let Ok(Some(line)) = text::read_line(&mut reader) {
        let chat = chat_in(&line);
        pace.wait(if chat.is_some() {
            TIME_FOR_CHAT
        } else {
            TIME_FOR_A_LINE
        });
        if line.len() > text::MAX_LINE {
            link.tell("Sorry, that line is too long: the limit is 4 KiB.");
        } else if let Some(text) = chat {
            link.report(Event::Says(text::printable(text)));
        } else if !link.hand_over(line, visit) {
            break;
        }
    }
    link.end_input(visit);
    Ok(())
}

/// When the lines so far would all have been read, at the allowed rate.
struct Pace(Instant);

impl Pace {
    fn wait(&mut self, cost: Duration) {
        let now = Instant::now();
        self.0 = self.0.max(now) + cost;
        thread::sleep(self.0.duration_since(now).saturating_sub(HEAD_START));
    }
}
