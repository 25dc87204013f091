//! A child process that can be asked a question, and that cannot make us wait or fill our memory.
//!
//! Each of its three pipes has a thread, since a read or a write may block for ever.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use crate::program::fault::Fault;
use crate::program::group::Group;
use crate::program::log::{Log, Stream};
use crate::program::{Launch, Protocol};

/// How much of the end of its standard error is kept.
const TAIL_BYTES: usize = 8 << 10;

/// How long its standard error may stay open once it has been killed.
const STDERR_WAIT: Duration = Duration::from_millis(500);

/// A wait is made of slices this long, and none counts for more. So a program is not charged
/// for the time that the game spends stopped.
const SLICE: Duration = Duration::from_millis(20);

/// How many questions may wait to be read.
const BACKLOG: usize = 64;

pub(crate) struct Process {
    group: Group,
    /// `None` once its input has been closed.
    questions: Option<SyncSender<String>>,
    answers: Receiver<String>,
    /// Gives the end of its standard error, once that is closed.
    tail: Receiver<Vec<String>>,
    log: Log,
}

/// The time that a program has for one answer.
pub(crate) struct Clock {
    pub(crate) limit: Duration,
    left: Duration,
}

impl Clock {
    /// `extra` is allowed too, but a fault does not mention it.
    pub(crate) fn new(limit: Duration, extra: Duration) -> Clock {
        let left = limit.saturating_add(extra);
        Clock { limit, left }
    }
}

impl Process {
    pub(crate) fn start(
        launch: &Launch,
        environment: &[(&str, String)],
        log: Log,
    ) -> io::Result<Process> {
        let mut command = Command::new(launch.program());
        command
            .args(&launch.words[1..])
            .envs(environment.iter().cloned());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut group = Group::spawn(command)?;
        let child = &mut group.child;
        let pipes = (
            child.stdin().take(),
            child.stdout().take(),
            child.stderr().take(),
        );
        let (Some(mut input), Some(output), Some(errors)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };

        let (questions, to_write) = mpsc::sync_channel::<String>(BACKLOG);
        let write = move || {
            to_write
                .iter()
                .try_for_each(|it| input.write_all(it.as_bytes()))
        };
        thread::Builder::new().spawn(write)?;

        // With no room in the channel, a program that prints on and on has to wait.
        let ((was_read, answers), protocol) = (mpsc::sync_channel(0), launch.protocol);
        thread::Builder::new().spawn(move || match protocol {
            Protocol::CodinGame => pass_on(output, text::read_start_of_line, &was_read),
            // A long line may be a message, and a line may end in CR alone.
            Protocol::Gomocup => pass_on(CrAsLf(output), text::read_line, &was_read),
        })?;

        let ((was_closed, tail), of_errors) = (mpsc::channel(), log.clone());
        thread::Builder::new().spawn(move || was_closed.send(tail_of(errors, &of_errors)))?;
        Ok(Process {
            group,
            questions: Some(questions),
            answers,
            tail,
            log,
        })
    }

    pub(crate) fn send(&mut self, lines: String) -> Result<(), Fault> {
        self.log.write(Stream::Input, &lines);
        match self.questions.as_ref().map(|it| it.try_send(lines)) {
            Some(Err(TrySendError::Full(_))) => Err(Fault::NotReading),
            // One that has closed its input may still have answered.
            _ => Ok(()),
        }
    }

    /// Waits for one line.
    pub(crate) fn receive(&mut self, clock: &mut Clock) -> Result<String, Fault> {
        while !clock.left.is_zero() {
            let began = Instant::now();
            let received = self.answers.recv_timeout(clock.left.min(SLICE));
            clock.left = clock.left.saturating_sub(began.elapsed().min(SLICE));
            match received {
                Ok(line) => {
                    self.log.write(Stream::Output, &line);
                    return Ok(line);
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Ended),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Fault::TooSlow(clock.limit))
    }

    pub(crate) fn close_input(&mut self) {
        self.questions = None;
    }

    /// Ends it, and returns the last lines of its standard error, safe to print.
    pub(crate) fn kill(self) -> Vec<String> {
        drop(self.group);
        self.tail.recv_timeout(STDERR_WAIT).unwrap_or_default()
    }
}

type ReadLine<R> = fn(&mut BufReader<R>) -> io::Result<Option<String>>;

fn pass_on<R: Read>(output: R, read_line: ReadLine<R>, to: &SyncSender<String>) {
    let mut output = BufReader::new(output);
    while let Ok(Some(line)) = read_line(&mut output)
        && to.send(line).is_ok()
    {}
}

fn tail_of(errors: impl Read, log: &Log) -> Vec<String> {
    let (mut errors, mut tail, mut bytes) = (BufReader::new(errors), VecDeque::new(), 0);
    while let Ok(Some(line)) = text::read_start_of_line(&mut errors) {
        log.write(Stream::Errors, &line);
        bytes += line.len() + 1;
        tail.push_back(line);
        while bytes > TAIL_BYTES
            && let Some(first) = tail.pop_front()
        {
            bytes -= first.len() + 1;
        }
    }
    tail.iter()
        .map(|line| text::printable(&line.replace('\t', "    ")))
        .collect()
}

struct CrAsLf<R>(R);

impl<R: Read> Read for CrAsLf<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        let returns = buffer[..length].iter_mut().filter(|byte| **byte == b'\r');
        returns.for_each(|byte| *byte = b'\n');
        Ok(length)
    }
}
