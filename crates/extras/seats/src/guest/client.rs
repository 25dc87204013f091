//! The guest's end of the wire.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::sync::Mutex;

use crate::guest::connection::{Connection, MAX_SILENCE};
use crate::guest::deadline::Deadline;
use crate::guest::listener::{ASK_FOR_CODE, TIME_FOR_A_HANDSHAKE, USE_JOIN};
use crate::guest::turns::lock;
use crate::guest::wire::{self, Decrypting, PROTOCOL};
use crate::guest::{Code, Preferences, ToGuest, ToHost};

/// The longest message. The largest board, read out in words, takes about half as much.
const MAX_MESSAGE: u64 = 2 << 20;

/// Why a guest is not, or is no longer, at the host's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JoinError {
    /// Whatever answered does not greet as a host does.
    #[error("that is not a host of this game")]
    NotAHost,
    /// The handshake failed. Neither end can tell a wrong code from a changed byte.
    #[error("that is not the host's code, or the host has another release")]
    WrongCode,
    /// The wire fell silent, or was closed.
    #[error(
        "the connection has ended; if the host is still there, the same command brings you back"
    )]
    Ended,
    /// A frame was not the next that the host sent.
    #[error(
        "a message was changed or lost on its way, so the connection has ended; the same command brings you back"
    )]
    Tampered,
    /// The host itself has broken the protocol.
    #[error("the host has sent something that no game would, so the connection has ended")]
    FaultyHost,
}

/// Sends to the host, from any thread.
pub struct Client(Mutex<Option<Connection>>);

/// Reads what the host sends.
pub struct HostMessages(BufReader<Decrypting<BufReader<Deadline<TcpStream>>>>);

impl Client {
    /// Proves `code` to the host at the other end of `stream`, who must prove it too.
    pub fn join(
        stream: TcpStream,
        code: &Code,
        preferences: Preferences,
    ) -> Result<(Client, HostMessages), JoinError> {
        let ended = |_| JoinError::Ended;
        stream.set_nodelay(true).map_err(ended)?;
        let mut output = stream.try_clone().map_err(ended)?;
        let mut input = BufReader::new(Deadline::new(stream, TIME_FOR_A_HANDSHAKE));
        let greeting = text::read_start_of_line(&mut input).ok().flatten();
        if !greeting.is_some_and(|line| [USE_JOIN, ASK_FOR_CODE].contains(&line.as_str())) {
            return Err(JoinError::NotAHost);
        }
        output
            .write_all(format!("{PROTOCOL}\n").as_bytes())
            .map_err(ended)?;
        let keys = wire::initiate(code, &mut input, &mut output).or(Err(JoinError::WrongCode))?;
        input.get_mut().lift(Some(MAX_SILENCE)).map_err(ended)?;

        let (decrypting, encryptor) = keys.split(input);
        let connection = Connection::open(output, Some(encryptor)).map_err(ended)?;
        let client = Client(Mutex::new(Some(connection)));
        client.send(&ToHost::Preferences(preferences));
        Ok((client, HostMessages(BufReader::new(decrypting))))
    }

    /// If it cannot be sent, [`HostMessages::next_message`] will find the connection ended.
    pub fn send(&self, message: &ToHost) {
        let behind = lock(&self.0).take_if(|it| !it.send(format!("{message}\n")));
        behind.into_iter().for_each(Connection::cut);
    }

    /// Ends the connection, once all has been sent.
    pub fn close(&self) {
        let connection = lock(&self.0).take();
        connection.into_iter().for_each(Connection::close);
    }
}

impl HostMessages {
    /// Waits for one.
    pub fn next_message(&mut self) -> Result<ToGuest, JoinError> {
        let mut line = Vec::new();
        match (&mut self.0).take(MAX_MESSAGE).read_until(b'\n', &mut line) {
            Err(error) if error.kind() == io::ErrorKind::InvalidData => Err(JoinError::Tampered),
            Err(_) => Err(JoinError::Ended),
            Ok(_) => {
                let text = line
                    .strip_suffix(b"\n")
                    .and_then(|it| str::from_utf8(it).ok());
                text.and_then(ToGuest::read).ok_or(JoinError::FaultyHost)
            }
        }
    }
}
