//! `--opening`.

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use game::Match;
use seats::swap2::Swap2;

#[derive(Args)]
pub struct OpeningArgs {
    /// Open each round of five in a row so that neither side has the advantage
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub opening: Option<Opening>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Opening {
    Swap2,
}

impl OpeningArgs {
    /// Has each round of the new match `start` open as was asked.
    pub fn open(&self, start: &mut Match) -> Result<()> {
        if let Some(Opening::Swap2) = self.opening {
            Swap2::check(start.rules()).context("--opening")?;
            Swap2::by(start.board().starter()).attach(start);
        }
        Ok(())
    }

    pub fn agree_with(&self, saved: &Match) -> Result<()> {
        ensure!(
            self.opening.is_none() || Swap2::of(saved).is_some(),
            "--opening swap2 contradicts the saved game, which has no such setting"
        );
        Ok(())
    }
}
