//! Drives a host and its guests, on loopback. A `;` in what is typed ends a line.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::sandbox::Sandbox;

/// Only a guard against a hang.
pub const PATIENCE: Duration = Duration::from_secs(20);

/// Somebody's keyboard and screen.
pub struct End {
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

    pub fn types(&mut self, typed: &str) -> &mut End {
        writeln!(self.keys, "{}", typed.replace(';', "\n")).unwrap();
        self
    }

    /// What is shown up to the end of the line that holds `text`.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> String {
        self.until(|seen| seen.contains(text), text)
    }

    #[track_caller]
    fn until(&mut self, is_enough: impl Fn(&str) -> bool, what: &str) -> String {
        let mut seen = String::new();
        while !is_enough(&seen) {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => seen += &(line + "\n"),
                Err(_) => panic!("no {what:?} in\n{seen}"),
            }
        }
        seen
    }
}

/// A running program, whose keyboard and screen are pipes.
pub struct Process {
    pub sandbox: Sandbox,
    child: Child,
    pub end: End,
}

pub struct Host {
    pub process: Process,
    pub address: String,
    pub code: String,
}

impl Process {
    pub fn start(sandbox: Sandbox, args: &str) -> Process {
        let mut command = sandbox.command(args);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let end = End::new(child.stdin.take().unwrap(), child.stdout.take().unwrap());
        Process {
            sandbox,
            child,
            end,
        }
    }

    /// Waits for it to end. Gives its status, and its standard error.
    pub fn ending(&mut self) -> (Option<i32>, String) {
        let errors = std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap();
        (self.child.wait().unwrap().code(), errors)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Host {
    pub fn start(flags: &str) -> Host {
        let args = format!("host --listen 127.0.0.1:0 --name Ada {flags}");
        let mut process = Process::start(Sandbox::new(), &args);
        let invitation = process.end.sees("tictactoe join");
        let mut words = invitation.split_whitespace().rev().map(str::to_owned);
        let (code, address) = (words.next().unwrap(), words.next().unwrap());
        Host {
            process,
            address,
            code,
        }
    }

    pub fn end(&mut self) -> &mut End {
        &mut self.process.end
    }

    pub fn connect(&self) -> TcpStream {
        TcpStream::connect(&self.address).unwrap()
    }

    /// Bo, who runs `join` with `flags`.
    pub fn join(&self, flags: &str) -> Process {
        self.join_at(&self.address, flags)
    }

    pub fn join_at(&self, address: &str, flags: &str) -> Process {
        let args = format!("join {address} {} --name Bo {flags}", self.code);
        Process::start(Sandbox::new(), &args)
    }

    /// A plain guest who has typed the code and then `typed`, and the socket.
    pub fn plain_guest(&self, typed: &str) -> (End, TcpStream) {
        let socket = self.connect();
        let mut end = End::new(socket.try_clone().unwrap(), socket.try_clone().unwrap());
        end.types(&format!("{}\r;{typed}", self.code.to_uppercase()));
        (end, socket)
    }

    /// Takes turns with `guest`: each line of `script` is typed by the side that it names,
    /// once that side has been asked. Gives all that the guest has seen.
    pub fn plays(&mut self, guest: &mut End, script: &str) -> String {
        let (mut seen, mut was_host) = (String::new(), false);
        for step in script.split(';') {
            match step.split_once(": ").unwrap() {
                ("Ada", line) => {
                    if !std::mem::replace(&mut was_host, true) {
                        seen += &guest.sees("Waiting for Ada.");
                    }
                    self.end().types(line);
                }
                (_, line) => {
                    was_host = false;
                    seen += &guest.until(|it| it.trim_end().ends_with(':'), "a question");
                    guest.types(line);
                }
            }
        }
        seen
    }
}
