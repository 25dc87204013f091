//! The encrypted wire. All of its cryptography is in `spake2` and `snow`.
//!
//! SPAKE2 turns the short code into a strong key, and leaves nothing on the wire against
//! which a guess could be tried. A Noise handshake then proves that both ends have that
//! key. Noise numbers its messages, so one that is changed, dropped or replayed fails.
//!
//! **Rejected:** the code itself as Noise's key. One recording would then let it be
//! guessed at leisure.

use std::io::{self, Read, Write};
use std::sync::Arc;

use snow::{HandshakeState, StatelessTransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use crate::guest::Code;

/// The line with which `join` begins. It names this version of all that follows.
pub(crate) const PROTOCOL: &str = "tictactoe join 1";

const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";

/// The bytes of a message of SPAKE2, of one of the handshake, and of Noise's tag.
const SPAKE2_BYTES: usize = 33;
const HANDSHAKE_BYTES: usize = 48;
const TAG_BYTES: usize = 16;

/// A frame's length is a message of its own, so a change to it is found at once.
const HEADER_BYTES: usize = size_of::<u16>() + TAG_BYTES;
const MAX_FRAME: usize = u16::MAX as usize - TAG_BYTES;

/// The keys of one connection.
pub(crate) struct Keys(Arc<StatelessTransportState>);

/// The guest's half of the handshake. It fails if the host has another code.
pub(crate) fn initiate(
    code: &Code,
    input: &mut impl Read,
    output: &mut impl Write,
) -> io::Result<Keys> {
    let (spake, first) = Spake2::<Ed25519Group>::start_a(&password(code), &guest(), &host());
    output.write_all(&first)?;
    let key = spake
        .finish(&read_bytes(input, SPAKE2_BYTES)?)
        .map_err(invalid)?;
    let mut noise = noise(&key, snow::Builder::build_initiator)?;
    send_handshake(&mut noise, output)?;
    receive_handshake(&mut noise, input)?;
    Keys::of(noise)
}

/// The host's half. It fails with [`io::ErrorKind::InvalidData`] if the guest has another code.
pub(crate) fn respond(
    code: &Code,
    input: &mut impl Read,
    output: &mut impl Write,
) -> io::Result<Keys> {
    let first = read_bytes(input, SPAKE2_BYTES)?;
    let (spake, reply) = Spake2::<Ed25519Group>::start_b(&password(code), &guest(), &host());
    output.write_all(&reply)?;
    let key = spake.finish(&first).map_err(invalid)?;
    let mut noise = noise(&key, snow::Builder::build_responder)?;
    receive_handshake(&mut noise, input)?;
    send_handshake(&mut noise, output)?;
    Keys::of(noise)
}

impl Keys {
    fn of(noise: HandshakeState) -> io::Result<Keys> {
        let transport = noise.into_stateless_transport_mode().map_err(invalid)?;
        Ok(Keys(Arc::new(transport)))
    }

    /// It takes the keys, so that no number is used twice.
    pub(crate) fn split<R: Read>(self, input: R) -> (Decrypting<R>, Encryptor) {
        let decrypting = Decrypting {
            input,
            keys: Arc::clone(&self.0),
            nonce: 0,
            frame: io::Cursor::default(),
        };
        (
            decrypting,
            Encryptor {
                keys: self.0,
                nonce: 0,
            },
        )
    }
}

/// Makes the frames of one direction.
pub(crate) struct Encryptor {
    keys: Arc<StatelessTransportState>,
    nonce: u64,
}

impl Encryptor {
    /// The frames that carry `bytes`. With none, it is one empty frame.
    pub(crate) fn frames(&mut self, mut bytes: &[u8]) -> io::Result<Vec<u8>> {
        let mut frames = Vec::new();
        loop {
            let frame;
            (frame, bytes) = bytes.split_at(bytes.len().min(MAX_FRAME));
            frames.extend(self.encrypt(&(frame.len() as u16).to_be_bytes())?);
            frames.extend(self.encrypt(frame)?);
            if bytes.is_empty() {
                return Ok(frames);
            }
        }
    }

    fn encrypt(&mut self, plain: &[u8]) -> io::Result<Vec<u8>> {
        let mut message = vec![0; plain.len() + TAG_BYTES];
        let written = self.keys.write_message(self.nonce, plain, &mut message);
        self.nonce += 1;
        written.map(|_| message).map_err(invalid)
    }
}

/// Reads what an [`Encryptor`] has framed. The end of `input` is an error too.
pub(crate) struct Decrypting<R> {
    input: R,
    keys: Arc<StatelessTransportState>,
    nonce: u64,
    frame: io::Cursor<Vec<u8>>,
}

impl<R: Read> Decrypting<R> {
    fn decrypt(&mut self, length: usize) -> io::Result<Vec<u8>> {
        let message = read_bytes(&mut self.input, length)?;
        let mut plain = vec![0; length - TAG_BYTES];
        let read = self.keys.read_message(self.nonce, &message, &mut plain);
        self.nonce += 1;
        read.map(|_| plain).map_err(invalid)
    }
}

impl<R: Read> Read for Decrypting<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.frame.position() == self.frame.get_ref().len() as u64 {
            let header = self.decrypt(HEADER_BYTES)?;
            let length = usize::from(u16::from_be_bytes([header[0], header[1]]));
            self.frame = io::Cursor::new(self.decrypt(length + TAG_BYTES)?);
        }
        self.frame.read(buffer)
    }
}

fn noise<'a>(
    key: &'a [u8],
    build: fn(snow::Builder<'a>) -> Result<HandshakeState, snow::Error>,
) -> io::Result<HandshakeState> {
    let builder = snow::Builder::new(NOISE.parse().map_err(invalid)?);
    let builder = builder.prologue(PROTOCOL.as_bytes()).map_err(invalid)?;
    let key = key.try_into().map_err(invalid)?;
    builder.psk(0, key).and_then(build).map_err(invalid)
}

fn send_handshake(noise: &mut HandshakeState, output: &mut impl Write) -> io::Result<()> {
    let mut message = [0; HANDSHAKE_BYTES];
    noise.write_message(&[], &mut message).map_err(invalid)?;
    output.write_all(&message)
}

fn receive_handshake(noise: &mut HandshakeState, input: &mut impl Read) -> io::Result<()> {
    let message = read_bytes(input, HANDSHAKE_BYTES)?;
    noise
        .read_message(&message, &mut [])
        .map(drop)
        .map_err(invalid)
}

fn read_bytes(input: &mut impl Read, count: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; count];
    input.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn password(code: &Code) -> Password {
    Password::new(code.as_bytes())
}

fn guest() -> Identity {
    Identity::new(b"tictactoe guest")
}

fn host() -> Identity {
    Identity::new(b"tictactoe host")
}

fn invalid(error: impl std::fmt::Display) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, error.to_string())
}
