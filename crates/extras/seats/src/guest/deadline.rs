//! A limit on the time for a whole handshake.

use std::borrow::Borrow;
use std::io::{self, Read};
use std::net::TcpStream;
use std::time::{Duration, Instant};

/// A socket that fails once its time is up, even if bytes keep dripping in.
pub(crate) struct Deadline<S> {
    socket: S,
    end: Option<Instant>,
}

impl<S: Borrow<TcpStream>> Deadline<S> {
    pub(crate) fn new(socket: S, time: Duration) -> Deadline<S> {
        let end = Some(Instant::now() + time);
        Deadline { socket, end }
    }

    pub(crate) fn limit_to(&mut self, time: Duration) {
        self.end = self.end.min(Some(Instant::now() + time));
    }

    /// From now on only a `silence` of this length is too long.
    pub(crate) fn lift(&mut self, silence: Option<Duration>) -> io::Result<()> {
        self.end = None;
        self.socket.borrow().set_read_timeout(silence)
    }
}

impl<S: Borrow<TcpStream>> Read for Deadline<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut socket = self.socket.borrow();
        if let Some(end) = self.end {
            // With no time left, this is an error.
            socket.set_read_timeout(Some(end.saturating_duration_since(Instant::now())))?;
        }
        socket.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn bytes_that_drip_in_do_not_put_the_end_off() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut dripping = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        std::thread::spawn(move || {
            while dripping.write_all(b"a").is_ok() {
                std::thread::sleep(Duration::from_millis(5));
            }
        });
        let mut input = Deadline::new(listener.accept().unwrap().0, Duration::from_millis(50));
        assert!(input.read_exact(&mut [0; 2000]).is_err());
    }
}
