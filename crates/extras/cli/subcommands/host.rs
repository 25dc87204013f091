//! `tictactoe host`

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use clap::Args;
use display::Colour;
use game::Match;
use player::Console;
use seats::guest::{Code, Event, Guest, GuestHandle, chat_in};
use skins::{BuiltIn, RendererExt};
use square::Mark;

use crate::disk::history::HistoryFile;
use crate::session::start::{Opponent, PlayArgs, prepare};
use crate::settings::Looks;
use crate::terminal::overheard::{self, Overheard};
use crate::terminal::{Terminal, question};

const GUEST: Mark = Mark::SECOND;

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
    #[command(flatten)]
    play: PlayArgs,
}

/// What the game's thread, the keyboard's and the guest's all need to know.
#[derive(Default)]
struct Room {
    host: String,
    /// `None` until the game begins.
    guest: Option<String>,
    /// Who was last asked something.
    asked: Option<Side>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Host,
    Guest,
}

#[derive(Clone, Default)]
struct SharedRoom(Arc<Mutex<Room>>);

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
    session.check(&args.play.session, terminal)?;
    let listener = bind(args.listen.as_deref())?;
    let (address, code) = (reachable(listener.local_addr()?), Code::random());
    terminal
        .say("Your guest runs this, or connects there with nc or telnet and types the code:")?;
    terminal.show(&format!("  tictactoe join {address} {code}\n"))?;

    let room = SharedRoom::default();
    room.lock().host = session.start.table()[Mark::FIRST].name.to_string();
    let told = room.clone();
    let mut guest = Guest::listen(listener, code, move |event| told.hear(event))?;
    terminal.overhear(HostsLines {
        room: room.clone(),
        handle: guest.handle(),
    })?;

    let options = guest.wait_for_arrival().ok_or(question::Quit)?;
    let name = seat_guest(options.name, &mut session.start, &mut guest)?;
    guest.set_name(&name);
    let mut renderer = skins::renderer(session.start.table().markers());
    if let Some(skin) = options.skin.as_deref().and_then(BuiltIn::named) {
        renderer = renderer.choosing(skin.name(), skin.skin());
    }
    terminal.say(&format!(
        "{name} has joined. To talk, at any time, type say and your words."
    ))?;
    guest.say("To talk, at any time, type say and your words.")?;
    room.lock().guest = Some(name);

    let handle = guest.handle();
    session.play_with(
        Some((GUEST, &mut guest, renderer)),
        &args.play.session,
        terminal,
    )?;
    let room = room.lock();
    match (room.asked, &room.guest) {
        (Some(Side::Guest), Some(name)) => {
            terminal.say(&format!("The game with {name} has ended."))?
        }
        _ => handle.tell(&format!("The game with {} has ended.", room.host)),
    }
    Ok(())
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

impl SharedRoom {
    fn lock(&self) -> MutexGuard<'_, Room> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn hear(&self, event: Event) {
        let mut room = self.lock();
        let Some(name) = room.guest.clone() else {
            return;
        };
        let news = match event {
            Event::Says(text) => format!("{name} says: {text}"),
            Event::Asked if room.asked.replace(Side::Guest) != Some(Side::Guest) => {
                format!("Waiting for {name}.")
            }
            Event::DroppedOut => {
                format!("{name} has dropped out, and can come back with the same code.")
            }
            Event::CameBack => format!("{name} is back."),
            _ => return,
        };
        drop(room);
        overheard::interject(&news);
    }
}

/// Picks out of the host's typing what cannot wait for the host's turn.
struct HostsLines {
    room: SharedRoom,
    handle: GuestHandle,
}

impl Overheard for HostsLines {
    fn takes(&self, line: &str) -> bool {
        if let Some(text) = chat_in(line) {
            let words = format!("{} says: {text}", self.room.lock().host);
            self.handle.tell(&words);
            return true;
        }
        // A script's `quit` is meant for its next turn.
        let is_quit = ["quit", "q", "exit"].contains(&line.trim().to_lowercase().as_str());
        let gives_up = is_quit && Terminal::is_attended() && self.handle.is_waiting();
        if gives_up {
            self.room.lock().asked = Some(Side::Host);
            self.handle.give_up();
        }
        gives_up
    }

    fn is_asked(&self) {
        let mut room = self.room.lock();
        if room.asked.replace(Side::Host) != Some(Side::Host) {
            self.handle.tell(&format!("Waiting for {}.", room.host));
        }
    }
}
