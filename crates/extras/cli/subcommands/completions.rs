//! `tictactoe completions`

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;
use player::Console;
use skins::BuiltIn;

use crate::options::values::{level_names, variant_names};
use crate::terminal::Terminal;

pub fn run(shell: Shell, command: Command, terminal: &mut Terminal) -> Result<()> {
    // Through a buffer, because `generate` panics on a closed pipe.
    let mut script = Vec::new();
    let mut command = with_offers(command);
    clap_complete::generate(shell, &mut command, "tictactoe", &mut script);
    Ok(terminal.show(&String::from_utf8_lossy(&script))?)
}

/// The flags take more than can be listed, so the lists are put only on this
/// copy of the command line, which never parses anything.
fn with_offers(command: Command) -> Command {
    command.mut_args(with_offer).mut_subcommands(with_offers)
}

fn with_offer(arg: Arg) -> Arg {
    let levels = || level_names().into_iter();
    let names: Vec<String> = match arg.get_long() {
        Some("level") => levels().collect(),
        Some("player") => levels()
            .chain(["human", "program"].map(String::from))
            .collect(),
        Some("skin" | "export") => BuiltIn::ALL
            .iter()
            .map(|skin| skin.name().to_owned())
            .collect(),
        Some("variant") => variant_names(),
        Some("first") => ["1", "2", "random", "ask"].map(String::from).into(),
        Some("win") => ["3", "4", "5", "line"].map(String::from).into(),
        // Left with no hint, a shell offers files for every value.
        _ if arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown => {
            return arg.value_hint(ValueHint::Other);
        }
        _ => return arg,
    };
    arg.value_parser(PossibleValuesParser::new(names))
}
