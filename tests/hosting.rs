//! `host` and `join`, on loopback. A `;` in what is typed ends a line.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::sandbox::Sandbox;

/// Only a guard against a hang.
const PATIENCE: Duration = Duration::from_secs(60);

/// Somebody's keyboard and screen.
struct End {
    keys: Box<dyn Write>,
    lines: Receiver<String>,
}

impl End {
    fn new(keys: impl Write + 'static, screen: impl Read + Send + 'static) -> End {
        let (sender, lines) = mpsc::channel();
        let mut shown = BufReader::new(screen).lines().map_while(Result::ok);
        std::thread::spawn(move || shown.try_for_each(|line| sender.send(line)));
        End {
            keys: Box::new(keys),
            lines,
        }
    }

    fn types(&mut self, typed: &str) -> &mut End {
        writeln!(self.keys, "{}", typed.replace(';', "\n")).unwrap();
        self
    }

    /// What is shown up to the end of the line that holds `text`.
    #[track_caller]
    fn sees(&mut self, text: &str) -> String {
        let mut seen = String::new();
        while !seen.contains(text) {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => seen += &(line + "\n"),
                Err(_) => panic!("no {text:?} in\n{seen}"),
            }
        }
        seen
    }
}

struct Host {
    sandbox: Sandbox,
    child: Child,
    end: End,
    address: String,
    code: String,
}

impl Host {
    fn start(flags: &str) -> Host {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&format!("host --listen 127.0.0.1:0 --name Ada {flags}"));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut end = End::new(child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let invitation = end.sees("tictactoe join");
        let mut words = invitation.split_whitespace().rev().map(str::to_owned);
        let (code, address) = (words.next().unwrap(), words.next().unwrap());
        Host {
            sandbox,
            child,
            end,
            address,
            code,
        }
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(&self.address).unwrap()
    }

    /// A guest who has typed the code and then `typed`, and the socket.
    fn guest(&self, typed: &str) -> (End, TcpStream) {
        let socket = self.connect();
        let mut end = End::new(socket.try_clone().unwrap(), socket.try_clone().unwrap());
        end.types(&format!("{}\r;{typed}", self.code.to_uppercase()));
        (end, socket)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn join_plays_a_match_of_two_rounds_in_its_own_skin() {
    let mut host = Host::start("--rounds 2 --skin grid --save game.toml");
    host.end.types("a1;b1;c1;a2;b2");
    let join = format!("join {} {} --name Bo --skin boxes", host.address, host.code);
    let guest = Sandbox::new().run(&join, "a2;b2;a1;b1;c1").ok();
    let said = host.end.sees("The match is tied");
    for news in [
        "Ada plays a1",
        "Bo plays b2",
        "Ada wins",
        "Bo wins",
        "The match is tied",
    ] {
        assert!(said.contains(news) && guest.contains(news), "{news}");
    }
    assert!(guest.contains('│') && !guest.contains("+---") && !guest.contains("Ada (X), choose"));
    assert!(said.contains("+---") && !said.contains("Bo (O), choose"));
    assert!(host.sandbox.read("game.toml").contains("\"Bo\""));
    assert!(host.child.wait().unwrap().success());
}

#[test]
fn every_variant_can_be_hosted_and_the_guest_may_start() {
    for variant in variants::Known::ALL {
        let mut host = Host::start(&format!("--variant {variant} --first 2"));
        let first = board::Board::new(variant.usual_rules()).legal_moves()[0];
        let _guest = host.guest(&format!("Bo;{first}"));
        host.end.sees(&format!("Bo plays {first}"));
    }
}

#[test]
fn words_go_across_at_any_time_and_stay_text() {
    let mut host = Host::start("");
    let (mut guest, _) = host.guest("B\x1bo;Ada;Bo");
    assert_eq!(guest.sees("Waiting for Ada").matches("Sorry").count(), 2);
    guest.types("say hi \x1b[2J\u{202e}");
    assert!(
        host.end
            .sees("Bo says")
            .ends_with("Bo says: hi \\u{1b}[2J\\u{202e}\n")
    );
    host.end.types("b2;say \x07your move");
    guest.sees("Ada says: \\u{7}your move");
}

#[test]
fn join_prints_whatever_a_host_sends_as_text() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let join = format!("join {} code", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut socket, _) = listener.accept().unwrap();
        socket
            .write_all(b"Type the code: \n\x1b]0;title\x07\xff\nGoodbye.\n")
            .unwrap();
        socket.read_to_end(&mut Vec::new()).unwrap();
    });
    assert_eq!(
        Sandbox::new().run(&join, "").ok(),
        "\\u{1b}]0;title\\u{7}\u{fffd}\nGoodbye.\n"
    );
}

#[test]
fn an_undo_a_hint_or_a_change_of_rules_needs_the_other_sides_yes() {
    let mut host = Host::start("");
    let (mut guest, _) = host.guest("Bo;undo;hint;size 4;new;review;hint;undo");
    host.end.types("b2;n;n;n;n;n;y;y");
    let seen = guest.sees("Round 1: Ada starts");
    assert_eq!(seen.matches("Ada does not agree").count(), 5);
    assert_eq!(seen.matches("Hint: ").count(), 1);
    assert!(!host.end.sees("Round 1: Ada starts").contains("Hint: "));

    host.end.types("variant gravity");
    guest.sees("Ada asks to begin a new match (Gravity on 7x6");
    guest.types("y").sees("Type a column");
}

#[test]
fn a_guest_reaches_no_file_and_learns_no_path() {
    let mut host = Host::start("--first 2");
    host.sandbox.write("own.txt", "@ secret @\n@ secret @");
    host.sandbox
        .write("config/tictactoe/skins/private.txt", "@ @\n@ @");
    let typed = "Bo;save x;remember;skin own.txt;skin private;skin;players 2;b2";
    let (mut guest, _) = host.guest(typed);
    host.end.types("save mine.toml;remember;a1");
    let seen = guest.sees("Ada plays");
    assert_eq!(seen.matches("Sorry").count(), 5, "{seen}");
    assert!(
        !["secret", "private", "/", "toml"]
            .iter()
            .any(|word| seen.contains(word)),
        "{seen}"
    );
    assert_eq!(host.sandbox.list(""), ["config", "mine.toml", "own.txt"]);
}

#[test]
fn a_guest_who_drops_out_comes_back_to_the_same_position() {
    let mut host = Host::start("--first 2");
    let (mut guest, socket) = host.guest("Bo;b2");
    guest.sees("Bo plays b2");
    socket.shutdown(std::net::Shutdown::Both).unwrap();
    host.end.sees("Bo has dropped out");
    host.end.types("a1").sees("Ada plays a1");

    let (mut guest, _) = host.guest("Bo");
    assert!(guest.sees("Bo (O), choose").contains("(X) |  2"));
    assert!(!guest.types("c3").sees("Bo plays c3").contains("Sorry"));
}

#[test]
fn strangers_see_nothing_and_do_not_keep_the_guest_out() {
    let mut host = Host::start("--seed 1");
    assert_ne!(host.code, Host::start("--seed 1").code);
    let _silent: Vec<TcpStream> = (0..80).map(|_| host.connect()).collect();
    let (mut guest, _) = host.guest("Bo");
    guest.sees("Waiting for Ada");

    let (mut stranger, mut seen) = (host.connect(), String::new());
    stranger.write_all(b"abcd-efgh-jkmn\n").unwrap();
    stranger.read_to_string(&mut seen).unwrap();
    assert_eq!(seen, "Type the code: \nThat is not the code.\n");
    Sandbox::new()
        .run(&format!("join {} wrong", host.address), "")
        .refused("not the host's code");
    host.end.types("b2");
    guest.sees("Ada plays b2");
}

#[test]
fn a_guest_sees_the_whole_conversation() {
    let mut host = Host::start("--seed 1");
    host.end.types("a1;no;yes;b1;yes;yes;a2;no;quit");
    let typed =
        "b2;undo;save x;remember;players 2;skin mine.txt;skin;hint;c3;undo;size 4;resign;new";
    let join = format!(
        "join {} {} --name Bo --skin compact",
        host.address, host.code
    );
    let guest = Sandbox::new().run(&join, typed).ok();
    crate::transcripts::keep("guest", &guest);
}
