//! Two games between two entrants, as a tournament of two.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use board::Rules;
use engine::Dice;
use player::{Budget, Computer};
use rand::RngExt;
use tournament::{Openings, Plan, Source};

use crate::entrant::Entrant;
use crate::openings;

/// The first entrant's share of the points, from 0 to 1, from both sides of a level opening.
pub fn score(entrants: [Entrant; 2], rules: Rules, dice: &mut Dice) -> Result<f64> {
    let enter = |(entrant, name): (Entrant, &str)| {
        let source = Source::Player(Arc::new(move || {
            Box::new(Computer::with_strategy(Box::new(entrant.clone())))
        }));
        let name = name.parse()?;
        Ok(tournament::Entrant { name, source })
    };
    let named = entrants.into_iter().zip(["first", "second"]);
    let plan = Plan {
        rules,
        entrants: named.map(enter).collect::<Result<_>>()?,
        rounds: 2,
        openings: Openings::Listed(vec![openings::level(rules, dice).moves().to_vec()]),
        has_swap2: false,
        // Each entrant has its own limit.
        budget: Budget::Nodes(0),
        program_time: Duration::ZERO,
        seed: dice.random(),
    };
    let games = tournament::run(&plan, None, NonZeroUsize::MIN, &mut |_| {})?.games;
    let points = |winner: Option<usize>| winner.map_or(0.5, |winner| 1.0 - winner as f64);
    Ok(games.iter().map(|game| points(game.winner)).sum::<f64>() / games.len() as f64)
}
