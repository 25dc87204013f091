//! The names that other programs give to squares.

use anyhow::{Context, Result, ensure};
use board::Rules;
use square::Place;
use variants::{MovesBy, RulesExt};

/// Go's letters have no `i`, which looks too like `j` and `1`.
const GO_LETTERS: &str = "abcdefghjklmnopqrstuvwxyz";

/// How a list of moves names its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Ours: `a1` is the top left.
    Plain,
    /// Rows count from the bottom.
    Chess,
    /// Rows count from the bottom, and there is no column `i`.
    Go,
}

impl Notation {
    /// The flag that chooses it, and what sets it apart.
    pub fn flag(self) -> &'static str {
        match self {
            Notation::Plain => "--notation plain (a1 is the top left)",
            Notation::Chess => "--notation chess (rows count from the bottom)",
            Notation::Go => "--notation go (rows count from the bottom, and there is no column i)",
        }
    }

    /// Our name for the move that is `written` in this notation.
    pub fn ours(self, written: &str, rules: Rules) -> Result<String> {
        if self == Notation::Plain {
            return Ok(written.to_owned());
        }
        let (size, written) = (rules.size(), written.trim_end_matches('.'));
        if rules.moves_by() == MovesBy::Column {
            if written.chars().all(|digit| digit.is_ascii_digit()) {
                return Ok(written.to_owned());
            }
            if let Ok(top) = format!("{written} 1").parse() {
                return Ok(Place::new(self.column(top)?, 0).column_name());
            }
        }
        if rules.moves_by() == MovesBy::SmallBoard
            && written.chars().all(|digit| digit.is_ascii_digit())
        {
            return Ok(written.to_owned());
        }
        let named: Place = written.replace('-', " ").parse()?;
        let place = Place::new(self.column(named)?, named.y);
        ensure!(
            size.contains(place),
            "that is off the board, which is {size}"
        );
        Ok(Place::new(place.x, size.height() - 1 - place.y).to_string())
    }

    /// The column that the letters of `named` stand for here.
    fn column(self, named: Place) -> Result<usize> {
        if self != Notation::Go {
            return Ok(named.x);
        }
        let mut number: usize = 0;
        for letter in named.column_name().chars() {
            let value = GO_LETTERS
                .find(letter)
                .context("this notation has no column i")?;
            number = number
                .saturating_mul(GO_LETTERS.len())
                .saturating_add(value + 1);
        }
        Ok(number - 1)
    }
}

/// Whether `names` bear the signs of Go's notation: capitals, and `H` and `J` with no `I`.
pub fn looks_like_go(names: &[String]) -> bool {
    let has = |column: &str| {
        let mut letters = names
            .iter()
            .map(|name| name.replace(|c: char| !c.is_alphabetic(), ""));
        letters.any(|letters| letters == column)
    };
    has("H") && has("J") && !has("I") && !names.concat().contains(char::is_lowercase)
}
