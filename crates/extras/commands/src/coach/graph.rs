//! How a game swung, on one line.

use engine::{Standing, Value};

/// From much worse to much better. The lowest and highest bars are kept for proofs.
const OPINIONS: [char; 5] = ['▂', '▃', '▄', '▅', '▆'];

/// A longer game shows only some of its positions, evenly spread.
const MAX_BARS: usize = 60;

pub(crate) fn graph(standings: &[Option<Standing>]) -> String {
    let bars = standings.len().min(MAX_BARS);
    let shown = |bar: usize| bar * (standings.len() - 1) / (bars - 1).max(1);
    (0..bars)
        .map(|index| bar(standings[shown(index)]))
        .collect()
}

fn bar(standing: Option<Standing>) -> char {
    let Some(standing) = standing else {
        return '?';
    };
    match standing.value {
        Some(Value::Win) => '█',
        Some(Value::Loss) => '▁',
        Some(Value::Draw) | None => {
            let height = (standing.estimate.to_f64() + 1.0) / 2.0 * OPINIONS.len() as f64;
            OPINIONS[(height as usize).min(OPINIONS.len() - 1)]
        }
    }
}
