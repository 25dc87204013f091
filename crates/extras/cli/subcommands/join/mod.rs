//! `tictactoe join`. The host runs the game. This end keeps a copy of the match, and does
//! for itself all that needs only that: drawing, skins, settings, the history and reviews.

mod inbox;
mod mirror;
mod visit;

use std::net::TcpStream;

use anyhow::{Context, Result};
use clap::Args;
use display::Colour;
use game::Name;
use seats::guest::{Client, Code};
use skins::RendererExt;

use self::inbox::Inbox;
use self::mirror::Mirror;
use self::visit::Visit;
use crate::disk::history::HistoryFile;
use crate::options::looks::LookArgs;
use crate::options::seats::table;
use crate::settings::Looks;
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
    #[command(flatten)]
    look: LookArgs,
}

pub fn run(
    args: &JoinArgs,
    looks: Looks,
    colour: Colour,
    history: Option<HistoryFile>,
    terminal: &mut Terminal,
) -> Result<()> {
    let renderer = args.look.renderer(&table(&[], None)?, colour)?.in_play();
    let preferences = seats::guest::Preferences {
        name: args.name.as_ref().map(Name::to_string),
        height: Terminal::window()
            .height
            .and_then(|lines| lines.try_into().ok()),
        labels: args.look.labels.into(),
        rows_from: renderer.rows_from(),
        is_spoken: renderer.is_spoken(),
    };
    let cannot_join = || format!("cannot join {}", args.address);
    let stream = TcpStream::connect(&args.address).with_context(cannot_join)?;
    let joined = Client::join(stream, &Code::typed(&args.code), preferences.clone());
    let (client, messages) = joined.with_context(cannot_join)?;

    let inbox = Inbox::start(client, messages)?;
    let mirror = Mirror::new(history.filter(|_| Terminal::is_attended()));
    let result = Visit::new(inbox.clone(), mirror, renderer, looks, preferences).play(terminal);
    inbox.client.close();
    result
}
