//! Letting in whoever has the code, and passing on what they type.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use crate::guest::connection::{Connection, MAX_SILENCE};
use crate::guest::deadline::Deadline;
use crate::guest::link::Link;
use crate::guest::telnet::Telnet;
use crate::guest::turns::{Side, lock};
use crate::guest::wire::{self, PROTOCOL};
use crate::guest::{Code, Stamp, ToHost, chat_in};

/// One of these is the only line that is sent before the code is proved.
pub(crate) const USE_JOIN: &str =
    "This game is encrypted. To play, use tictactoe join, as the host shows it.";
pub(crate) const ASK_FOR_CODE: &str = "Type the code: ";

const WRONG_CODE: &str = "That is not the code.";

/// Of those who have not yet proved the code. One more puts the oldest out, so the
/// silent ones cannot keep the real guest waiting.
const MAX_PENDING: usize = 64;

/// In all, however the bytes are spread out.
const TIME_TO_TYPE_THE_CODE: Duration = Duration::from_secs(120);
pub(crate) const TIME_FOR_A_HANDSHAKE: Duration = Duration::from_secs(15);

/// A connection gets one try, so this allows 100 guesses a second in all.
const BETWEEN_CONNECTIONS: Duration = Duration::from_millis(10);
const AFTER_A_WRONG_CODE: Duration = Duration::from_secs(1);

/// A guest's lines are read this far apart, after a head start for a paste.
const TIME_FOR_A_LINE: Duration = Duration::from_millis(20);
const TIME_FOR_CHAT: Duration = Duration::from_millis(250);
const HEAD_START: Duration = Duration::from_secs(5);

/// Which clients a host lets in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    /// Only `join`.
    Encrypted,
    /// Also one such as `nc`, which sends the code and all else in the clear.
    PlainToo,
}

type Pending = Mutex<VecDeque<Arc<TcpStream>>>;

/// Somebody who has proved the code.
struct Admitted<'a> {
    input: Box<dyn BufRead + 'a>,
    connection: Connection,
    is_plain: bool,
}

/// Answers `listener` for as long as the game holds `link`.
pub(crate) fn accept_all(
    listener: TcpListener,
    code: Code,
    admission: Admission,
    link: Weak<Link>,
) {
    let pending: Arc<Pending> = Arc::default();
    for stream in listener.incoming() {
        let Some(link) = link.upgrade() else {
            return;
        };
        if let Ok(stream) = stream.map(Arc::new) {
            let mut queue = lock(&pending);
            queue.push_back(Arc::clone(&stream));
            if queue.len() > MAX_PENDING {
                _ = queue
                    .pop_front()
                    .map(|oldest| oldest.shutdown(Shutdown::Both));
            }
            let (code, pending) = (code.clone(), Arc::clone(&pending));
            _ = thread::Builder::new().spawn(move || {
                let admitted = admit(&stream, &code, admission);
                lock(&pending).retain(|other| !Arc::ptr_eq(other, &stream));
                if let Ok(Some(admitted)) = admitted {
                    serve(admitted, &link);
                }
            });
        }
        thread::sleep(BETWEEN_CONNECTIONS);
    }
}

fn admit<'a>(
    mut socket: &'a TcpStream,
    code: &Code,
    admission: Admission,
) -> io::Result<Option<Admitted<'a>>> {
    let (greeting, time) = match admission {
        Admission::Encrypted => (USE_JOIN, TIME_FOR_A_HANDSHAKE),
        Admission::PlainToo => (ASK_FOR_CODE, TIME_TO_TYPE_THE_CODE),
    };
    socket.set_nodelay(true)?;
    socket.set_write_timeout(Some(time))?;
    socket.write_all(format!("{greeting}\n").as_bytes())?;
    let mut input = BufReader::new(Deadline::new(socket, time));
    let first = text::read_start_of_line(&mut BufReader::new(Telnet::new(&mut input, socket)))?;

    let is_plain = first.as_deref() != Some(PROTOCOL);
    let (input, encryptor): (Box<dyn BufRead>, _) = if !is_plain {
        input.get_mut().limit_to(TIME_FOR_A_HANDSHAKE);
        let keys = wire::respond(code, &mut input, &mut socket);
        let keys = keys.inspect_err(|_| thread::sleep(AFTER_A_WRONG_CODE))?;
        input.get_mut().lift(Some(MAX_SILENCE))?;
        let (decrypting, encryptor) = keys.split(input);
        (Box::new(BufReader::new(decrypting)), Some(encryptor))
    } else if let (Some(typed), Admission::PlainToo) = (first, admission) {
        if Code::typed(&typed) != *code {
            thread::sleep(AFTER_A_WRONG_CODE);
            return writeln!(socket, "{WRONG_CODE}").map(|()| None);
        }
        input.get_mut().lift(None)?;
        let input = Telnet::new(input, socket).after_a_line();
        (Box::new(BufReader::new(input)), None)
    } else {
        return Ok(None);
    };
    socket.set_write_timeout(None)?;
    let connection = Connection::open(socket.try_clone()?, encryptor)?;
    Ok(Some(Admitted {
        input,
        connection,
        is_plain,
    }))
}

fn serve(admitted: Admitted, link: &Link) {
    let Admitted {
        mut input,
        connection,
        is_plain,
    } = admitted;
    let mut next = || {
        let line = text::read_line(&mut input).ok()??;
        match is_plain || line.len() > text::MAX_LINE {
            true => Some(ToHost::Line(Stamp::default(), line)),
            false => ToHost::read(&line),
        }
    };
    let preferences = match (!is_plain).then(&mut next) {
        Some(Some(ToHost::Preferences(preferences))) => Some(preferences),
        Some(_) => return connection.cut(),
        None => None,
    };
    let visit = link.arrive(connection, preferences);
    let mut pace = Pace(Instant::now());
    while let Some(message) = next() {
        let is_chat = matches!(&message, ToHost::Line(_, line) if chat_in(line).is_some());
        pace.wait(if is_chat {
            TIME_FOR_CHAT
        } else {
            TIME_FOR_A_LINE
        });
        if link.state().visit != visit {
            return;
        }
        match message {
            ToHost::Preferences(preferences) => link.state().preferences = Some(preferences),
            ToHost::Line(stamp, line) => {
                link.hear(Side::Guest, &line, (!is_plain).then_some(stamp))
            }
        }
    }
    link.leave(visit);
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
