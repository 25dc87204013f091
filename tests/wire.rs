//! What is on the wire between `host` and `join`, and what each end does with a faulty other.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use player::Console;
use seats::guest::{Admission, Client, Code, Guest, Preferences, Stamp, ToGuest, ToHost};

use crate::sandbox::{Sandbox, output};
use crate::two_ends::{Host, PATIENCE, Process};

#[derive(Clone, Copy, Debug)]
enum Fault {
    /// Of the byte this far from the start, or else of the last.
    Change(usize),
    Drop,
    Replay,
}

/// One direction of a relay.
#[derive(Default)]
struct Way {
    recorded: Vec<u8>,
    /// What is to happen to the next bytes.
    fault: Option<Fault>,
}

/// Passes one connection on, and sees all of it.
struct Relay {
    address: String,
    /// To the host, and to the guest.
    ways: [Arc<Mutex<Way>>; 2],
}

impl Relay {
    fn to(host: &Host) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let (ways, far): ([Arc<Mutex<Way>>; 2], _) = (Default::default(), host.connect());
        let [to_host, to_guest] = ways.clone();
        thread::spawn(move || {
            let (near, _) = listener.accept().unwrap();
            let copies = (near.try_clone().unwrap(), far.try_clone().unwrap());
            thread::spawn(move || pass_on(copies.0, copies.1, &to_host));
            pass_on(far, near, &to_guest);
        });
        Relay { address, ways }
    }

    fn recorded(&self, way: usize) -> Vec<u8> {
        self.ways[way].lock().unwrap().recorded.clone()
    }
}

fn pass_on(mut from: TcpStream, mut to: TcpStream, way: &Mutex<Way>) {
    let mut buffer = [0; 4096];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        let (mut bytes, mut way) = (buffer[..length].to_vec(), way.lock().unwrap());
        way.recorded.extend(&bytes);
        match way.fault.take() {
            Some(Fault::Change(at)) => bytes[at.min(length - 1)] ^= 1,
            Some(Fault::Drop) => bytes.clear(),
            Some(Fault::Replay) => bytes = bytes.repeat(2),
            None => {}
        }
        _ = to.write_all(&bytes);
    }
    _ = to.shutdown(Shutdown::Both);
}

/// All that a stranger who sends `bytes` is sent.
fn reply_to(bytes: &[u8], host: &Host) -> Vec<u8> {
    let (mut stranger, mut seen) = (host.connect(), Vec::new());
    stranger.set_read_timeout(Some(PATIENCE)).unwrap();
    stranger.write_all(bytes).unwrap();
    _ = stranger.read_to_end(&mut seen); // Bytes that were left unread may reset it.
    seen
}

#[test]
fn a_relay_sees_no_code_name_chat_or_move_and_its_replay_unseats_nobody() {
    for flags in ["", "--plain"] {
        let mut host = Host::start(flags);
        let relay = Relay::to(&host);
        let mut guest = host.join_at(&relay.address, "");
        host.plays(&mut guest.end, "Ada: b2;Bo: name Bonnie");
        guest.end.types("say swordfish;top left");
        host.end().sees("Bonnie plays a1");

        let wire = [relay.recorded(0), relay.recorded(1)].concat();
        let wire = String::from_utf8_lossy(&wire);
        let code = [host.code.clone(), host.code.replace('-', "")];
        for secret in [
            &code[0],
            &code[1],
            "Bonnie",
            "swordfish",
            "top left",
            "plays",
            "seats",
        ] {
            assert!(!wire.contains(secret), "{secret}");
        }

        reply_to(&relay.recorded(0), &host);
        host.plays(&mut guest.end, "Ada: c3;Bo: c1");
        let said = host.end().sees("Bonnie plays c1");
        assert!(!said.contains("dropped out") && !said.contains("is back"));
    }
}

#[test]
fn a_changed_dropped_or_replayed_message_ends_the_connection_and_the_guest_comes_back() {
    let mut host = Host::start("--moves b2 --skin compact");
    for fault in [
        Fault::Change(0),
        Fault::Change(usize::MAX),
        Fault::Drop,
        Fault::Replay,
    ] {
        for way in [0, 1] {
            let relay = Relay::to(&host);
            let mut guest = host.join_at(&relay.address, "--skin compact");
            assert!(
                guest
                    .end
                    .sees("choose")
                    .contains(&output("show --moves b2 --skin compact", ""))
            );
            relay.ways[way].lock().unwrap().fault = Some(fault);
            guest.end.types("score");
            let (status, error) = guest.ending();
            assert!(
                status == Some(2) && error.contains("the connection has ended"),
                "{fault:?} {error}"
            );
            host.end().sees("Bo has dropped out");
        }
    }
    let mut guest = host.join("");
    host.plays(&mut guest.end, "Bo: a1");
    host.end().sees("Bo plays a1");
}

#[test]
fn strangers_see_nothing_and_do_not_keep_the_guest_out() {
    let mut host = Host::start("--seed 1");
    assert_ne!(host.code, Host::start("--seed 1").code);
    let stalled = |_| {
        let mut socket = host.connect();
        socket.write_all(b"tictactoe join 1\nA").unwrap();
        socket
    };
    let stalled = Vec::from_iter((0..80).map(stalled));
    let mut guest = host.join("");
    guest.end.sees("Waiting for Ada");
    stalled[0].set_read_timeout(Some(PATIENCE)).unwrap();
    assert!(
        (&stalled[0]).read_to_end(&mut Vec::new()).is_ok(),
        "the oldest is put out"
    );

    // Even the right code is not taken in the clear.
    let seen = reply_to(format!("{}\n", host.code).as_bytes(), &host);
    assert_eq!(
        seen,
        b"This game is encrypted. To play, use tictactoe join, as the host shows it.\n"
    );
    let wrong = format!("join {} wrong", host.address);
    Sandbox::new()
        .run(&wrong, "")
        .refused("not the host's code");
    host.end().types("b2");
    guest.end.sees("Ada plays b2");

    let plain = Host::start("--plain");
    assert_eq!(
        reply_to(b"abcd-efgh-jkmn\n", &plain),
        b"Type the code: \nThat is not the code.\n"
    );
}

#[test]
fn a_move_that_was_typed_before_the_hosts_was_seen_is_not_played() {
    let mut host = Host::start("");
    let preferences = Preferences {
        rows_from: variants::RowsFrom::Top,
        name: Some("Bo".to_owned()),
        height: None,
        labels: display::Labels::Auto,
        is_spoken: false,
    };
    let (client, mut messages) =
        Client::join(host.connect(), &Code::typed(&host.code), preferences).unwrap();
    host.end().sees("Ada (X) vs Bo (O)");
    host.end().types("b2").sees("Waiting for Bo");
    client.send(&ToHost::Line(Stamp::default(), "a1".to_owned()));
    let refusal = ToGuest::Say("Sorry, it was still Ada's turn when you typed that.".to_owned());
    while messages.next_message().unwrap() != refusal {}
}

/// What `join` prints of a host that sends `messages`, and then its status and its errors.
fn at_a_faulty_host(messages: Vec<ToGuest>) -> (Process, (Option<i32>, String)) {
    let (listener, code) = (TcpListener::bind("127.0.0.1:0").unwrap(), Code::random());
    let join = format!("join {} {code}", listener.local_addr().unwrap());
    let mut console = Guest::listen(listener, code, Admission::Encrypted, drop).unwrap();
    let mut guest = Process::start(Sandbox::new(), &join);
    assert!(console.wait_for_arrival());
    console.say("Hello.").unwrap();
    messages
        .into_iter()
        .for_each(|it| console.handle().send(it));
    console.handle().send(ToGuest::End);
    let ending = guest.ending();
    (guest, ending)
}

#[test]
fn join_checks_all_that_a_host_sends() {
    let saved = Sandbox::new();
    saved
        .run("--player human --player human --save g", "b2")
        .ok();
    let good = saved.read("g");
    let round = |old: &str, new: &str| ToGuest::Round(0, good.replace(old, new));
    let (start, play) = (round("", ""), |name: &str| {
        ToGuest::Move(name.parse().unwrap())
    });
    // A line end in a sentence begins a message of the host's own making.
    let raw = |line: &str| ToGuest::Say(format!("\n{line}"));
    for messages in [
        vec![play("a1")],
        vec![start.clone(), play("b2")],
        vec![start.clone(), play("z9")],
        vec![round("\"b2\"", "\"b2\", \"b2\"")],
        vec![round("3x3", "99999x99999")],
        vec![round("name = \"X\"", "name = \"\\u001b[2J\"")],
        vec![round(
            "kind = \"human\"",
            "kind = \"program\", command = \"touch x\"",
        )],
        vec![round("kind = \"human\"", "kind = \"expert\"")],
        vec![start.clone(), raw("draw\tb2 b2;")],
        vec![start.clone(), raw("draw\tb2;a1=\x1b[2J")],
        vec![raw("save\t/tmp/x")],
        vec![ToGuest::Say("a".repeat(2 << 20))],
    ] {
        let what = format!("{:.200}", format!("{messages:?}"));
        let (guest, (status, error)) = at_a_faulty_host(messages);
        assert!(
            status == Some(2) && error.contains("no game would"),
            "{what}: {error}"
        );
        assert_eq!(guest.sandbox.list(""), [""; 0]);
    }
    assert_eq!(
        at_a_faulty_host(vec![start, play("a1")]).1,
        (Some(0), String::new())
    );
}

#[test]
fn join_prints_whatever_a_host_says_as_text() {
    let nasty = || "\x1b]0;title\x07".to_owned();
    let (mut guest, _) = at_a_faulty_host(vec![
        ToGuest::Say(nasty()),
        ToGuest::Show(nasty()),
        ToGuest::Chat(nasty(), nasty()),
        ToGuest::Ask(nasty()),
    ]);
    let seen = guest.end.sees("Goodbye.");
    assert_eq!(seen.matches("\\u{1b}]0;title\\u{7}").count(), 5);
    assert!(!seen.contains(|it: char| it.is_control() && it != '\n'));
}

#[test]
fn join_sends_no_code_to_a_host_that_asks_for_it() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let join = format!("join {} abcd-efgh-jkmn", listener.local_addr().unwrap());
    let heard = thread::spawn(move || {
        let (mut socket, _) = listener.accept().unwrap();
        socket
            .write_all(b"Type the code: \nThat is not the code, so please type it once more.\n")
            .unwrap();
        let mut heard = Vec::new();
        _ = socket.read_to_end(&mut heard);
        heard
    });
    Sandbox::new().run(&join, "").refused("not the host's code");
    assert!(!String::from_utf8_lossy(&heard.join().unwrap()).contains("abcd"));
}
