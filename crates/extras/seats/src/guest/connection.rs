//! Writing to a socket without ever waiting for it.

use std::io::{self, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::guest::wire::Encryptor;

/// A peer who lets more than this pile up is cut off, and may come back.
const MAX_UNSENT: usize = 4 << 20;

/// What a piece of text costs to keep, beyond its own bytes.
const OVERHEAD: usize = 64;

/// How long the last words may take to leave.
const LINGER: Duration = Duration::from_secs(2);

/// An encrypted wire is never silent for longer, so a dropped frame is soon missed.
const HEARTBEAT: Duration = Duration::from_secs(1);

/// After this much silence on an encrypted wire, the peer is taken to have gone.
pub(crate) const MAX_SILENCE: Duration = Duration::from_secs(30);

pub(crate) struct Connection {
    stream: TcpStream,
    queue: Sender<String>,
    unsent: Arc<AtomicUsize>,
    /// Is disconnected once the writing thread has ended.
    written: Receiver<()>,
}

impl Connection {
    pub(crate) fn open(
        stream: TcpStream,
        mut encryptor: Option<Encryptor>,
    ) -> io::Result<Connection> {
        stream.set_nodelay(true)?; // Otherwise a short line waits for the one before it to arrive.
        let (queue, queued) = mpsc::channel::<String>();
        let (is_writing, written) = mpsc::channel();
        let unsent = Arc::new(AtomicUsize::new(0));
        let (mut socket, count) = (stream.try_clone()?, Arc::clone(&unsent));
        thread::Builder::new().spawn(move || {
            let _is_writing = is_writing;
            loop {
                let text = match queued.recv_timeout(HEARTBEAT) {
                    Err(RecvTimeoutError::Disconnected) => return io::Result::Ok(()),
                    next => next.ok(),
                };
                let bytes = text.as_deref().unwrap_or_default().as_bytes();
                match &mut encryptor {
                    Some(encryptor) => socket.write_all(&encryptor.frames(bytes)?)?,
                    None => socket.write_all(bytes)?,
                }
                if let Some(text) = text {
                    count.fetch_sub(text.len() + OVERHEAD, Ordering::SeqCst);
                }
            }
        })?;
        Ok(Connection {
            stream,
            queue,
            unsent,
            written,
        })
    }

    /// Returns whether the peer is still keeping up.
    pub(crate) fn send(&self, text: String) -> bool {
        let before = self
            .unsent
            .fetch_add(text.len() + OVERHEAD, Ordering::SeqCst);
        before <= MAX_UNSENT && self.queue.send(text).is_ok()
    }

    /// Closes it once what is queued has been sent.
    pub(crate) fn close(self) {
        drop(self.queue);
        _ = self.written.recv_timeout(LINGER);
        _ = self.stream.shutdown(Shutdown::Both); // It fails only if the peer has gone.
    }

    /// Closes it now, which also ends its threads.
    pub(crate) fn cut(self) {
        _ = self.stream.shutdown(Shutdown::Both);
    }
}
