//! The two sets of numbers that SPSA can turn: the search's knobs, and the ratings.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use board::{Rules, WinRule};
use engine::tuning::{Knobs, Network, Ratings, Tuning};

/// Some numbers, each of which has a step that is large enough to be felt.
pub trait Parameters: Sync {
    fn count(&self) -> usize;

    /// A search with each number turned by so many of its steps.
    fn tuning(&self, turns: &[f64]) -> Result<Tuning<'static>>;

    /// The same numbers, as `match` takes them.
    fn text(&self, turns: &[f64]) -> String;
}

/// The knobs of the judge that plays one game.
pub struct KnobParameters(Knobs);

impl KnobParameters {
    pub fn of(rules: Rules) -> KnobParameters {
        KnobParameters(match rules.win() {
            WinRule::InARow(5) => Knobs::FOR_NETWORK,
            _ => Knobs::FOR_RATINGS,
        })
    }

    fn turned(&self, turns: &[f64]) -> Knobs {
        let mut knobs = self.0;
        for ((_, value, step), turn) in knobs.named().into_iter().zip(turns) {
            *value += (turn * f64::from(step)).round() as i16;
        }
        knobs
    }
}

impl Parameters for KnobParameters {
    fn count(&self) -> usize {
        self.turned(&[]).named().len()
    }

    fn tuning(&self, turns: &[f64]) -> Result<Tuning<'static>> {
        Ok(Tuning {
            network_knobs: self.turned(turns),
            rating_knobs: self.turned(turns),
            ..Tuning::default()
        })
    }

    fn text(&self, turns: &[f64]) -> String {
        let setting = |(name, value, _)| format!("{name}={value}");
        let settings: Vec<String> = self
            .turned(turns)
            .named()
            .into_iter()
            .map(setting)
            .collect();
        settings.join(",")
    }
}

/// The text of a `ratings.txt`. Its zeros are meant, and stay.
pub struct RatingParameters(String);

/// A weight's step is this share of it, and this many points more.
const STEP: (f64, f64) = (0.3, 1.5);

impl RatingParameters {
    pub fn read(path: &Path) -> Result<RatingParameters> {
        Ok(RatingParameters(read_ratings(path)?.0))
    }
}

/// The network for five in a row that the file at `path` holds.
pub fn read_network(path: &Path) -> Result<Network> {
    let name = path.display();
    let file = fs::read(path).with_context(|| format!("cannot read {name}"))?;
    Network::read(&file)
        .with_context(|| format!("{name} is not the size of a network of this build"))
}

/// The text of the file at `path`, and the ratings that it holds.
pub fn read_ratings(path: &Path) -> Result<(String, Ratings)> {
    let name = path.display();
    let text = crate::text::read(path)?;
    let ratings = Ratings::read(&text).map_err(|fault| anyhow!("in {name}, {fault}"))?;
    Ok((text, ratings))
}

impl Parameters for RatingParameters {
    fn count(&self) -> usize {
        let rows = self.0.lines().filter_map(|line| line.split('#').next());
        let numbers = rows
            .flat_map(str::split_whitespace)
            .flat_map(str::parse::<i16>);
        numbers.filter(|&number| number != 0).count()
    }

    /// The engine wants ratings that last, so each call leaks half a megabyte.
    fn tuning(&self, turns: &[f64]) -> Result<Tuning<'static>> {
        let ratings = Ratings::read(&self.text(turns)).context("a weight has grown too large")?;
        Ok(Tuning {
            network: None,
            ratings: Box::leak(Box::new(ratings)),
            ..Tuning::default()
        })
    }

    fn text(&self, turns: &[f64]) -> String {
        let (mut text, mut turns) = (String::new(), turns.iter());
        for line in self.0.lines() {
            let mut words = line
                .split('#')
                .next()
                .unwrap_or_default()
                .split_whitespace();
            match words.next() {
                Some(name) => text += &format!("{name:28}"),
                None => text += line,
            }
            for weight in words.flat_map(str::parse::<f64>) {
                let turn = (weight != 0.0)
                    .then(|| turns.next())
                    .flatten()
                    .unwrap_or(&0.0);
                let turned = weight + turn * (STEP.0 * weight.abs() + STEP.1);
                text += &format!(" {:7}", turned.round() as i16);
            }
            text.push('\n');
        }
        text
    }
}
