//! `tictactoe skins`

mod preview;
mod samples;

use std::path::PathBuf;

use anyhow::Result;
use board::Rules;
use clap::Args;
use display::{Colour, Marker, Renderer};
use player::{Answer, Console};
use skins::{RendererExt, Status};
use text::printable;

use crate::disk::skin_files;
use crate::options::rules::RulesArgs;
use crate::terminal::Terminal;
use crate::terminal::question::yes_or_no;

const SAMPLE: &str = "b2 a1 c1 a3";

/// The arguments that say what to draw.
const DRAWING: [&str; 5] = ["skin", "watch", "size", "win", "variant"];

#[derive(Args)]
pub struct GalleryArgs {
    /// Draw only this skin, on a few telling cases: a file, or a skin's name
    #[arg(value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    skin: Option<String>,

    /// Draw FILE again whenever it is saved
    #[arg(long, requires = "skin")]
    watch: bool,

    #[command(flatten)]
    rules: RulesArgs,

    /// Print the name of each skin, one a line
    #[arg(long, conflicts_with_all = ["export", "import", "install"], conflicts_with_all = DRAWING)]
    list: bool,

    /// Print this skin's file instead, as a start for your own
    #[arg(long, value_name = "NAME", conflicts_with_all = ["import", "install"], conflicts_with_all = DRAWING)]
    export: Option<String>,

    /// Print a board from another program with the @ put in
    #[arg(long, value_name = "FILE", conflicts_with = "install", conflicts_with_all = DRAWING)]
    import: Option<PathBuf>,

    /// Check a skin, and copy it to your config folder
    #[arg(long, value_name = "FILE", conflicts_with_all = DRAWING)]
    install: Option<PathBuf>,

    /// Let --install replace a skin of yours
    #[arg(long, requires = "install")]
    overwrite: bool,

    /// Remove a skin of yours from your config folder
    #[arg(long, value_name = "NAME", conflicts_with_all = ["list", "export", "import", "install"], conflicts_with_all = DRAWING)]
    uninstall: Option<String>,
}

pub fn run(args: &GalleryArgs, colour: Colour, terminal: &mut Terminal) -> Result<()> {
    if args.list {
        let lines = skin_files::names()
            .into_iter()
            .map(|name| printable(&name) + "\n");
        return Ok(terminal.show(&lines.collect::<String>())?);
    } else if let Some(name) = &args.export {
        return Ok(terminal.show(&skin_files::export(name)?)?);
    } else if let Some(path) = &args.import {
        return Ok(terminal.show(&skin_files::import(path)?)?);
    } else if let Some(name) = &args.uninstall {
        for file in skin_files::uninstall(name)? {
            terminal.say(&format!("Removed {}.", file.display()))?;
        }
        return Ok(());
    } else if let Some(path) = &args.install {
        let may_replace = |name: &str| {
            let question = format!("You have a skin named {name}. Replace it?");
            Ok(args.overwrite
                || (terminal.is_terminal()
                    && matches!(yes_or_no(&question, terminal)?, Answer::Yes)))
        };
        let (name, copy) = skin_files::install(path, may_replace)?;
        terminal.say(&format!("Installed {}.", copy.display()))?;
        return Ok(terminal.say(&format!("Play in it with --skin {name}."))?);
    }

    let rules = (!args.rules.is_empty())
        .then(|| args.rules.rules())
        .transpose()?;
    match &args.skin {
        Some(name) if args.watch => preview::watch(name, rules, colour, terminal),
        Some(name) => preview::show(name, rules, colour, None, terminal),
        None => show_all(rules, colour, terminal),
    }
}

fn show_all(rules: Option<Rules>, colour: Colour, terminal: &mut Terminal) -> Result<()> {
    let board = match rules {
        Some(rules) => samples::mid_game(rules)?,
        None => samples::after(Rules::default(), SAMPLE)?,
    };
    for name in skin_files::names() {
        introduce(&name, terminal)?;
        let picture = renderer(&name, colour)
            .and_then(|renderer| Ok(renderer.picture(&board, Terminal::window())?));
        match picture {
            Ok(picture) => terminal.show(&picture.text)?,
            // One broken file of the user's should not hide the others.
            Err(error) => terminal.say(&format!("Sorry, {error:#}."))?,
        }
        terminal.show("\n")?;
    }
    terminal
        .say("Play in one with --skin NAME. Start your own with: tictactoe skins --export grid")?;
    if let Some(folder) = skin_files::folder() {
        terminal.say(&format!(
            "NAME.txt or NAME.toml in {} is the skin NAME.",
            folder.display()
        ))?;
    }
    Ok(())
}

/// Says the skin's name, what it says of itself, and who drew it.
fn introduce(name: &str, terminal: &mut Terminal) -> Result<()> {
    terminal.say(&heading(name))?;
    Ok(terminal.show("\n")?)
}

fn heading(name: &str) -> String {
    let drawing = skin_files::drawing(name).ok().flatten();
    let mut heading = name.to_owned();
    if let Some(about) = drawing
        .as_ref()
        .and_then(|drawing| drawing.looks.about.as_ref())
    {
        heading += &format!(": {about}");
    }
    if let Some(author) = drawing
        .as_ref()
        .and_then(|drawing| drawing.looks.author.as_ref())
    {
        heading += &format!(" (by {author})");
    }
    heading
}

fn renderer(name: &str, colour: Colour) -> Result<Renderer> {
    let plain = skins::renderer(Marker::usual()).with_colour(colour);
    plain.set_status(Status {
        seats: vec![("Ada".to_owned(), 2), ("Grace".to_owned(), 1)],
        earlier_rounds: 3,
        ended_after: None,
    });
    Ok(plain.choosing(name, skin_files::find(name)?))
}
