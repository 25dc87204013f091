//! `tictactoe skins`

use anyhow::Result;
use board::{Board, Rules};
use clap::Args;
use display::{Colour, Marker, Renderer};
use player::Console;

use crate::disk::skins;
use crate::position::window;
use crate::terminal::Terminal;

const SAMPLE: [&str; 4] = ["b2", "a1", "c1", "a3"];

#[derive(Args)]
pub struct GalleryArgs {
    /// Print this skin's file instead, as a start for your own
    #[arg(long, value_name = "NAME")]
    export: Option<String>,
}

pub fn run(args: &GalleryArgs, colour: Colour, terminal: &mut Terminal) -> Result<()> {
    if let Some(name) = &args.export {
        return Ok(terminal.show(&skins::export(name)?)?);
    }
    let mut board = Board::new(Rules::default());
    for name in SAMPLE {
        board.play(name.parse()?)?;
    }
    let plain = Renderer::new(Marker::usual()).with_colour(colour);
    for name in skins::names() {
        terminal.say(&name)?;
        terminal.show("\n")?;
        let picture = skins::find(&name).and_then(|skin| {
            Ok(plain
                .clone()
                .with_skin(&name, skin)
                .draw(&board, window(terminal))?)
        });
        match picture {
            Ok(picture) => terminal.show(&picture.text)?,
            // One broken file of the user's should not hide the others.
            Err(error) => terminal.say(&format!("Sorry, {error:#}."))?,
        }
        terminal.show("\n")?;
    }
    terminal
        .say("Play in one with --skin NAME. Start your own with: tictactoe skins --export grid")?;
    if let Some(folder) = skins::folder() {
        terminal.say(&format!(
            "NAME.txt in {} is the skin NAME.",
            folder.display()
        ))?;
    }
    Ok(())
}
