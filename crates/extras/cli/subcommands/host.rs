//! `tictactoe host`

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::Args;
use display::Colour;
use game::Match;
use player::Console;
use seats::guest::{Admission, Code, Event, Guest, GuestHandle, chat_lines};
use square::Mark;
use text::Shell;

use crate::disk::history::HistoryFile;
use crate::session::Hosting;
use crate::session::guest_feed::GUEST;
use crate::session::start::{Opponent, PlayArgs, prepare};
use crate::settings::Looks;
use crate::terminal::overheard::Overheard;
use crate::terminal::{Terminal, foot, question};

/// The first serves IPv4 too, where the machine has IPv6. On Windows it would not.
const EVERY_ADDRESS: &[&str] = if cfg!(windows) {
    &["0.0.0.0:7733"]
} else {
    &["[::]:7733", "0.0.0.0:7733"]
};

#[derive(Args)]
pub struct HostArgs {
    /// Where to wait for the guest; port 0 takes a free one [default: port 7733 of every address]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<String>,
    /// Also let in nc or telnet, with no encryption
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    play: PlayArgs,
}

pub fn run(
    args: &HostArgs,
    looks: Looks,
    colour: Colour,
    history: Option<HistoryFile>,
    terminal: &mut Terminal,
) -> Result<()> {
    let mut session = prepare(
        &args.play,
        Opponent::Guest,
        looks,
        colour,
        history,
        terminal,
    )?;
    session.check(&args.play.session)?;
    let listener = bind(args.listen.as_deref())?;
    let (address, code) = (reachable(listener.local_addr()?), Code::random());
    let admission = if args.plain {
        terminal.say("With --plain, anybody on the way can read the code and the game of a guest who uses nc or telnet, and take that seat.")?;
        terminal
            .say("Your guest runs this, or connects there with one of those and types the code:")?;
        Admission::PlainToo
    } else {
        terminal.say("Your guest runs this:")?;
        Admission::Encrypted
    };
    let address = Shell::NATIVE.join([address.to_string().as_str()]);
    terminal.show(&format!("  tictactoe join {address} {code}\n"))?;

    let mut guest = Guest::listen(listener, code, admission, show)?;
    let handle = guest.handle();
    terminal.overhear(Arc::new(HostsLines(handle.clone())))?;
    ensure!(guest.wait_for_arrival(), question::Quit);
    let given = handle.preferences().and_then(|it| it.name);
    let name = seat_guest(given, &mut session.start, &mut guest)?;
    handle.set_names(
        session.start.table()[Mark::FIRST].name.to_string(),
        name.clone(),
    );
    terminal.say(&format!(
        "{name} has joined. To talk, at any time, type say and your words."
    ))?;
    guest.say("To talk, at any time, type say and your words.")?;

    let hosting = Hosting {
        guest: &mut guest,
        command: command(args),
    };
    session.play_with(Some(hosting), &args.play.session, terminal)
}

/// The command that waits in the same way.
fn command(args: &HostArgs) -> String {
    let mut words = vec!["tictactoe", "host"];
    words.extend(args.listen.iter().flat_map(|address| ["--listen", address]));
    words.extend(args.plain.then_some("--plain"));
    Shell::NATIVE.join(words)
}

/// The game's own next line will find out if the output has been closed.
fn show(event: Event) {
    _ = foot::print(&match event {
        Event::Chat(name, words) => chat_lines(&name, &words, Terminal::window().width),
        Event::News(news) => news + "\n",
    });
}

fn bind(address: Option<&str>) -> Result<TcpListener> {
    let Some(address) = address else {
        let tries = EVERY_ADDRESS
            .iter()
            .filter_map(|address| address.parse().ok());
        let listener = TcpListener::bind(&Vec::<SocketAddr>::from_iter(tries)[..]);
        return listener
            .context("cannot listen on port 7733; choose another with --listen 0.0.0.0:0");
    };
    TcpListener::bind(address).with_context(|| {
        format!("--listen: cannot listen on {address}, which should be like 0.0.0.0:7733")
    })
}

/// For "every address", one that another machine could use.
fn reachable(bound: SocketAddr) -> SocketAddr {
    if !bound.ip().is_unspecified() {
        return bound;
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut addresses = interfaces.iter().map(if_addrs::Interface::ip);
    let outward = addresses.find(|address| address.is_ipv4() && !address.is_loopback());
    SocketAddr::new(
        outward.unwrap_or(IpAddr::V4(Ipv4Addr::LOCALHOST)),
        bound.port(),
    )
}

/// Asks the guest for a name until there is one that the table takes, and returns it.
fn seat_guest(mut given: Option<String>, start: &mut Match, guest: &mut Guest) -> Result<String> {
    let mut seat = start.table()[GUEST].clone();
    let usual = seat.name.to_string();
    loop {
        let typed = match given.take() {
            Some(name) => name,
            None => guest
                .ask(&format!("Your name? [{usual}]: "))?
                .ok_or(question::Quit)?,
        };
        let name = if typed.trim().is_empty() {
            &usual
        } else {
            &typed
        };
        let seated = name.parse().map_err(anyhow::Error::new).and_then(|name| {
            seat.name = name;
            Ok(start.reseat(seats::with_seat(start.table(), GUEST, seat.clone())?)?)
        });
        match seated {
            Ok(()) => return Ok(seat.name.to_string()),
            Err(error) => guest.say(&format!("Sorry, {error}."))?,
        }
    }
}

struct HostsLines(GuestHandle);

impl Overheard for HostsLines {
    fn hear(&self, line: Option<&str>) {
        self.0.hear_host(line);
    }

    fn answer(&self) -> Option<String> {
        self.0.ask_host()
    }
}
