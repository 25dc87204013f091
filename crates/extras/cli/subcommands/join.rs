//! `tictactoe join`: lines from the host to the screen, and from the keyboard to the host.

use std::io::{BufReader, Write, stdin};
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use game::Name;
use player::Console;
use seats::guest::{ASK_FOR_CODE, ClientOptions, GOODBYE, WRONG_CODE};
use skins::BuiltIn;

use crate::terminal::Terminal;

#[derive(Args)]
pub struct JoinArgs {
    /// Where the host is waiting
    #[arg(value_name = "ADDRESS:PORT")]
    address: String,
    /// The code that the host was given
    code: String,
    /// Your name; without it you are asked
    #[arg(long)]
    name: Option<Name>,
    /// How the board looks to you: one of the built-in skins
    #[arg(long, value_name = "NAME", value_parser = built_in)]
    skin: Option<BuiltIn>,
}

/// Whether the cursor stands after a prompt, and whether there is no more to type.
static IS_AT_PROMPT: AtomicBool = AtomicBool::new(false);
static HAS_NO_MORE_INPUT: AtomicBool = AtomicBool::new(false);

fn built_in(name: &str) -> Result<BuiltIn> {
    let names = Vec::from_iter(BuiltIn::ALL.iter().map(|skin| skin.name())).join(", ");
    BuiltIn::named(name)
        .with_context(|| format!("the host draws the board, so give one of {names}"))
}

pub fn run(args: &JoinArgs, terminal: &mut Terminal) -> Result<()> {
    let mut stream = TcpStream::connect(&args.address)
        .with_context(|| format!("cannot reach {}", args.address))?;
    stream.set_nodelay(true)?;
    let hello = options(args, terminal).hello(&text::printable(&args.code));
    stream.write_all(format!("{hello}\n").as_bytes())?;

    let mut reader = BufReader::new(stream.try_clone()?);
    let greeting = text::read_start_of_line(&mut reader).ok().flatten();
    ensure!(
        greeting.as_deref() == Some(ASK_FOR_CODE),
        "{} is not a host of this game",
        args.address
    );
    thread::Builder::new().spawn(move || send_typing(stream))?;

    let (mut last, mut prompt) = (None, String::new());
    while let Ok(Some(line)) = text::read_line(&mut reader) {
        ensure!(
            last.is_some() || line != WRONG_CODE,
            "that is not the host's code"
        );
        // On a terminal the answer is typed beside its prompt.
        let is_prompt = terminal.is_terminal() && line.ends_with(": ");
        let start = if IS_AT_PROMPT.swap(is_prompt, Ordering::SeqCst) {
            "\n"
        } else {
            ""
        };
        let text = text::printable(&line);
        terminal.show(start)?;
        match terminal.width() {
            _ if is_prompt => terminal.show(&text)?,
            Some(width) if console::measure_text_width(&text) > width => terminal.say(&text)?,
            _ => terminal.show(&format!("{text}\n"))?,
        }
        if !start.is_empty() && line.contains(" says: ") {
            IS_AT_PROMPT.store(true, Ordering::SeqCst); // The question still stands.
            terminal.show(&prompt)?;
        } else if is_prompt {
            prompt = text;
        }
        last = Some(line);
    }
    if last.as_deref() != Some(GOODBYE) && !HAS_NO_MORE_INPUT.load(Ordering::SeqCst) {
        bail!(
            "the connection has ended; if the host is still there, the same command brings you back"
        );
    }
    Ok(())
}

fn options(args: &JoinArgs, terminal: &Terminal) -> ClientOptions {
    ClientOptions {
        name: args.name.as_ref().map(Name::to_string),
        skin: args.skin.map(|skin| skin.name().to_owned()),
        width: terminal.width().and_then(|width| width.try_into().ok()),
        height: terminal.height().and_then(|height| height.try_into().ok()),
        is_terminal: terminal.is_terminal(),
    }
}

fn send_typing(mut stream: TcpStream) {
    while let Ok(Some(line)) = text::read_line(&mut stdin().lock()) {
        IS_AT_PROMPT.store(false, Ordering::SeqCst);
        if stream.write_all(format!("{line}\n").as_bytes()).is_err() {
            return;
        }
    }
    HAS_NO_MORE_INPUT.store(true, Ordering::SeqCst);
    _ = stream.shutdown(Shutdown::Write); // It fails only if the host has gone.
}
