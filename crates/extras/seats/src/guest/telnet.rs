//! Taking the commands of telnet (RFC 854) out of what a plain guest types.

use std::io::{self, BufRead, Read, Write};

const CTRL_C: u8 = 3;
const TIMING_MARK: u8 = 6;
const SE: u8 = 240;
const SB: u8 = 250;
const WILL: u8 = 251;
const WONT: u8 = 252;
const DO: u8 = 253;
const DONT: u8 = 254;
const IAC: u8 = 255;

/// Gives the text of `input`, and never takes from it beyond the end of a line.
pub(crate) struct Telnet<R, W> {
    input: R,
    replies: W,
    state: State,
}

#[derive(Clone, Copy)]
enum State {
    Text,
    AfterReturn,
    Command,
    /// The next byte is the option that this verb is about.
    Option(u8),
    Subnegotiation,
    CommandInSubnegotiation,
}

impl<R: BufRead, W: Write> Telnet<R, W> {
    pub(crate) fn new(input: R, replies: W) -> Telnet<R, W> {
        let state = State::Text;
        Telnet {
            input,
            replies,
            state,
        }
    }

    /// For input whose last line may have ended in CR, with its LF still to come.
    pub(crate) fn after_a_line(self) -> Telnet<R, W> {
        let state = State::AfterReturn;
        Telnet { state, ..self }
    }

    /// The byte of text that `byte` stands for, if any.
    fn take(&mut self, byte: u8) -> io::Result<Option<u8>> {
        let text;
        (self.state, text) = match (self.state, byte) {
            (State::Text | State::AfterReturn, IAC) => (State::Command, None),
            (State::AfterReturn, b'\n') => (State::Text, None),
            (State::Text | State::AfterReturn, b'\r') => (State::AfterReturn, Some(b'\n')),
            (State::Text | State::AfterReturn, 0 | CTRL_C) => (State::Text, None),
            (State::Text | State::AfterReturn, _) | (State::Command, IAC) => {
                (State::Text, Some(byte))
            }
            (State::Command, WILL..=DONT) => (State::Option(byte), None),
            (State::Command, SB) => (State::Subnegotiation, None),
            (State::Option(DO), TIMING_MARK) => {
                // After Ctrl-C a client shows nothing until this is answered.
                self.replies.write_all(&[IAC, WONT, TIMING_MARK])?;
                (State::Text, None)
            }
            (State::Command | State::Option(_), _) => (State::Text, None),
            (State::Subnegotiation, IAC) => (State::CommandInSubnegotiation, None),
            (State::CommandInSubnegotiation, SE) => (State::Text, None),
            (State::Subnegotiation | State::CommandInSubnegotiation, _) => {
                (State::Subnegotiation, None)
            }
        };
        Ok(text)
    }
}

impl<R: BufRead, W: Write> Read for Telnet<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut length = 0;
        while length < buffer.len()
            && let Some(&byte) = self.input.fill_buf()?.first()
        {
            self.input.consume(1);
            if let Some(text) = self.take(byte)? {
                buffer[length] = text;
                length += 1;
                if text == b'\n' {
                    break;
                }
            }
        }
        Ok(length)
    }
}
