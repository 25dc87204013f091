//! What `analyze` and `review` share: their options, a search that Ctrl-C cuts
//! short, and printing what the coach says.

use std::io;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use commands::coach::{Coach, Diagram, Passage};
use commands::typing::Typing;
use display::{Labels, Renderer};
use engine::Limits;
use game::Match;
use player::{Budget, Console, Naming};
use skins::RendererExt;

use super::looks::SkinArgs;
use super::machine::MachineArgs;
use super::position::PositionArgs;
use super::values;
use crate::terminal::{Terminal, signals};

#[derive(Args)]
pub struct CoachingArgs {
    #[command(flatten)]
    pub position: PositionArgs,
    /// The most time to think, in all
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds, allow_negative_numbers = true)]
    pub time: Duration,
    #[command(flatten)]
    pub machine: MachineArgs,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub skin: SkinArgs,
}

impl CoachingArgs {
    /// From here on, Ctrl-C ends the search instead of the program.
    pub fn limits(&self) -> Limits {
        Limits::new(Budget::Time(self.time), self.machine.resources(None))
            .until(signals::stop_on_interrupt())
    }
}

/// Once the best so far is printed, a Ctrl-C still has its usual exit status.
pub fn finish() -> Result<()> {
    if signals::end_on_interrupt() {
        return Err(io::Error::from(io::ErrorKind::Interrupted).into());
    }
    Ok(())
}

/// Outside a game, squares always go by their coordinates.
pub fn typing(renderer: &Renderer) -> Typing {
    let rows_from = renderer.rows_from();
    Typing {
        rows_from,
        ..Naming::Coordinates.into()
    }
}

pub fn coach(position: &Match, renderer: &Renderer) -> Coach {
    let names = position.table().names();
    let coach = Coach::new(names, typing(renderer));
    if renderer.is_spoken() {
        coach.without_pictures()
    } else {
        coach
    }
}

/// A blank line sets each board off from the text around it.
pub fn print(passages: Vec<Passage>, renderer: &Renderer, terminal: &mut Terminal) -> Result<()> {
    for (index, passage) in passages.into_iter().enumerate() {
        match passage {
            Passage::Text(text) => terminal.say(&text)?,
            Passage::Diagram(Diagram { board, notes }) => {
                terminal.show(if index == 0 { "" } else { "\n" })?;
                terminal.show_board(&board, &renderer.clone().with_labels(Labels::Notes(notes)))?;
                terminal.show("\n")?;
            }
        }
    }
    Ok(())
}

/// What an analysis or a review begins with, since all that it says hangs on that.
pub fn rules_line(rules: board::Rules) -> String {
    format!("Rules: {}.", super::rounds::in_brief(rules))
}
