//! `--size`, `--win` and `--variant`.

use anyhow::{Context, Result};
use board::{Rules, Size, WinRule};
use clap::Args;
use variants::{Known, Preset};

#[derive(Args)]
pub struct RulesArgs {
    /// Columns by rows, each 1 to 256, or one number for a square [default: 3x3]
    #[arg(long, value_name = "WxH", allow_negative_numbers = true)]
    pub size: Option<Size>,
    /// How many in a row win, or "line" for a whole line [default: 3 to 5, by size]
    #[arg(long, value_name = "K|line", allow_negative_numbers = true)]
    pub win: Option<WinRule>,
    /// standard, gravity (marks fall; 7x6), misere (a line loses), vanishing (old marks go), ultimate or ultimate-majority (nine boards in one), exact (a longer line does not win), renju (Black has forbidden moves); or connect4 or gomoku
    #[arg(long, value_name = "NAME")]
    pub variant: Option<Preset>,
}

impl RulesArgs {
    /// Whether none of the three is given.
    pub fn is_empty(&self) -> bool {
        self.size.is_none() && self.win.is_none() && self.variant.is_none()
    }

    pub fn rules(&self) -> Result<Rules> {
        self.rules_on(self.size)
    }

    pub fn preset(&self) -> Preset {
        self.variant.unwrap_or(Preset::Of(Known::Standard))
    }

    /// With no size, on the variant's own board.
    pub fn rules_on(&self, size: Option<Size>) -> Result<Rules> {
        let (variant, size) = (
            self.preset().variant(),
            size.unwrap_or(self.preset().usual_size()),
        );
        let Some(win) = self.win else {
            return variant.rules_on(size).context("--variant");
        };
        let rules = Rules::new(size, win).context("--win")?;
        rules.with_variant(variant.variant()).context("--variant")
    }
}
