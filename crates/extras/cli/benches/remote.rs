//! How long a move takes to reach the other screen on loopback, each way, beside
//! the time that it takes to reach the mover's own.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use board::Size;

const MOVES: usize = 200;

struct Side {
    child: Child,
    output: Box<dyn BufRead>,
}

impl Side {
    fn start(args: &str) -> Side {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
        command.args(args.split(' ')).arg("--no-config");
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = Box::new(BufReader::new(child.stdout.take().unwrap()));
        Side { child, output }
    }

    fn line_with(&mut self, text: &str) -> String {
        let mut lines = (&mut self.output).lines().map(Result::unwrap);
        lines.find(|line| line.contains(text)).unwrap()
    }
}

fn main() {
    let mut host = Side::start("host --listen 127.0.0.1:0 --size 16 --win 16 --skin compact");
    let invitation = host.line_with("tictactoe join");
    let guest = Side::start(&format!(
        "{} --name Bo",
        invitation.trim().trim_start_matches("tictactoe ")
    ));
    let mut sides = [host, guest];
    sides[1].line_with("Waiting for");

    // Rows of alternating marks hold no line while the last rows stay empty.
    let (mut own, mut other) = (Vec::new(), Vec::new());
    for (made, place) in Size::new(16, 16).unwrap().places().take(MOVES).enumerate() {
        std::thread::sleep(Duration::from_millis(30)); // As a quick player would.
        let (started, news) = (Instant::now(), format!(" plays {place}"));
        writeln!(sides[made % 2].child.stdin.as_ref().unwrap(), "{place}").unwrap();
        sides[made % 2].line_with(&news);
        own.push(started.elapsed());
        sides[1 - made % 2].line_with(&news);
        other.push(started.elapsed());
    }
    own.sort();
    other.sort();
    let (own, median, worst) = (own[MOVES / 2], other[MOVES / 2], other[MOVES - 1]);
    println!("to the other screen: median {median:.2?}, worst {worst:.2?} of {MOVES}");
    println!(
        "the median is {:.2} times that to the mover's own",
        median.div_duration_f64(own)
    );
    for side in sides.iter_mut().rev() {
        side.child.kill().unwrap();
        side.child.wait().unwrap();
    }
}
