//! What a guest who misbehaves can cost, on loopback.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc;
use std::time::Duration;

use player::Console;
use seats::guest::{Admission, Code, Event, Guest};

#[test]
fn a_guest_who_floods_and_never_reads_is_cut_off_and_never_makes_the_game_wait() {
    let (listener, code) = (TcpListener::bind("127.0.0.1:0").unwrap(), Code::random());
    let mut socket = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    writeln!(socket, "{code}").unwrap();
    let (sender, events) = mpsc::channel();
    let tell = move |event| _ = sender.send(event);
    let mut guest = Guest::listen(listener, code, Admission::PlainToo, tell).unwrap();
    let flood = format!("{}\n{}", "x".repeat(100_000), "board\n".repeat(1000));
    std::thread::spawn(move || while socket.write_all(flood.as_bytes()).is_ok() {});

    assert_eq!(guest.ask("Well? ").unwrap().unwrap(), "board");
    guest.handle().set_names("Ada".into(), "Bo".into());
    let picture = ".".repeat(1 << 20);
    for _ in 0..64 {
        guest.show(&picture).unwrap();
    }
    // The flood's next line waits only until the game asks somebody.
    let handle = guest.handle();
    std::thread::spawn(move || handle.ask_host());
    let next = events.recv_timeout(Duration::from_secs(60)).unwrap();
    assert!(matches!(next, Event::News(news) if news.starts_with("Bo has dropped out")));
}
