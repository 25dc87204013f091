//! `--skin`, `--labels`, `--rows-from` and `--color`, and what the environment says of them.

use std::env;
use std::io::{IsTerminal, stdout};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use display::{Colour, Labels, Renderer};
use game::{Match, Table};
use seats::swap2::Swap2;
use skins::RendererExt;
use variants::RowsFrom;

use crate::disk::skin_files;

const SKIN_VARIABLE: &str = "TICTACTOE_SKIN";

#[derive(Args)]
pub struct SkinArgs {
    /// How the board looks; see "tictactoe skins". words suits a screen reader [env: TICTACTOE_SKIN]
    #[arg(long, value_name = "NAME|FILE")]
    pub skin: Option<String>,
    /// Where row 1 is; books on five in a row have it at the bottom
    #[arg(long, value_name = "top|bottom", default_value = "top")]
    pub rows_from: RowsFrom,
}

#[derive(Args)]
pub struct LookArgs {
    #[command(flatten)]
    pub skin: SkinArgs,
    /// How the squares are named
    #[arg(long, default_value = "auto")]
    pub labels: LabelChoice,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ColourChoice {
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LabelChoice {
    Auto,
    Numbers,
    Coordinates,
    None,
}

pub fn skin_of_environment() -> Option<String> {
    let name = env::var_os(SKIN_VARIABLE).filter(|name| !name.is_empty())?;
    Some(name.to_string_lossy().into_owned())
}

/// How boards are drawn with no skin chosen. A pipe gets no theme, even with colour.
pub fn usual_renderer(table: &Table, labels: Labels, colour: Colour) -> Renderer {
    let renderer = skins::renderer(table.markers())
        .with_labels(labels)
        .with_colour(colour);
    if stdout().is_terminal() {
        renderer.with_themes()
    } else {
        renderer
    }
}

/// `renderer`, ready to draw the boards of `current`.
pub fn for_match(renderer: Renderer, current: &Match) -> Renderer {
    let renderer = renderer.with_markers(current.table().markers());
    renderer.set_status(commands::status_of(current, current.table()));
    if Swap2::of(current).is_some() {
        renderer.with_swaps()
    } else {
        renderer
    }
}

impl SkinArgs {
    /// The skin named by the flag or else by the environment, and by which.
    pub fn choice(&self) -> Option<(&'static str, String)> {
        let from_flag = self.skin.clone().map(|name| ("--skin", name));
        from_flag.or_else(|| Some((SKIN_VARIABLE, skin_of_environment()?)))
    }

    pub fn renderer(&self, table: &Table, labels: Labels, colour: Colour) -> Result<Renderer> {
        let renderer = usual_renderer(table, labels, colour).counting_rows(self.rows_from);
        Ok(match self.choice() {
            Some((source, name)) => {
                renderer.choosing(&name, skin_files::find(&name).context(source)?)
            }
            None => renderer,
        })
    }
}

impl LookArgs {
    pub fn renderer(&self, table: &Table, colour: Colour) -> Result<Renderer> {
        self.skin.renderer(table, self.labels.into(), colour)
    }
}

impl ColourChoice {
    /// Decides for the whole process, and sets the switch of `colored` to agree.
    pub fn decide(self) -> Colour {
        let is_on = match self {
            ColourChoice::Always => true,
            ColourChoice::Never => false,
            ColourChoice::Auto => colour_of_environment().unwrap_or_else(is_colour_terminal),
        };
        colored::control::set_override(is_on);
        if is_on { Colour::On } else { Colour::Off }
    }
}

/// Whether the environment asks for colour or for none, by the conventions of
/// no-color.org and bixense.com/clicolors.
pub fn colour_of_environment() -> Option<bool> {
    let setting = |name| env::var_os(name).filter(|value| !value.is_empty());
    if setting("NO_COLOR").is_some() {
        Some(false)
    } else if setting("CLICOLOR_FORCE").is_some_and(|value| value != "0") {
        Some(true)
    } else if setting("CLICOLOR").is_some_and(|value| value == "0") {
        Some(false)
    } else {
        None
    }
}

fn is_colour_terminal() -> bool {
    stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

impl From<LabelChoice> for Labels {
    fn from(choice: LabelChoice) -> Labels {
        match choice {
            LabelChoice::Auto => Labels::Auto,
            LabelChoice::Numbers => Labels::Numbers,
            LabelChoice::Coordinates => Labels::Coordinates,
            LabelChoice::None => Labels::None,
        }
    }
}
