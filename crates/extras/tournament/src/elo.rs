//! Ratings from results, by the Bradley-Terry model.

/// The points by which a rating must lead, to multiply the odds by e.
const SCALE: f64 = 400.0 / std::f64::consts::LN_10;

/// Standard errors on each side of a rating that hold the truth 19 times in 20.
const SPREAD: f64 = 1.96;

const MAX_PASSES: usize = 10_000;
const SETTLED: f64 = 1e-9;

/// A rating, and the half width of its 95% interval.
pub(crate) type Rating = (i32, u32);

/// The likeliest ratings, with a mean of zero, where `points[a][b]` is what `a` took from `b`.
///
/// Each entrant is also given one drawn game, shared among its rivals. Without that, one
/// that won or lost every game would have no finite rating.
pub(crate) fn ratings(points: &[Vec<f64>]) -> Vec<Rating> {
    let count = points.len();
    let share = 0.5 / (count - 1) as f64;
    let rivals = |a: usize| (0..count).filter(move |&b| b != a);
    let games = |a: usize, b: usize| points[a][b] + points[b][a] + 2.0 * share;

    // Zermelo's iteration, on the odds.
    let mut odds = vec![1.0; count];
    for _ in 0..MAX_PASSES {
        let mut moved: f64 = 0.0;
        for a in 0..count {
            let taken: f64 = rivals(a).map(|b| points[a][b] + share).sum();
            let weight: f64 = rivals(a).map(|b| games(a, b) / (odds[a] + odds[b])).sum();
            moved = moved.max((taken / weight / odds[a] - 1.0).abs());
            odds[a] = taken / weight;
        }
        if moved < SETTLED {
            break;
        }
    }
    let mean = odds.iter().map(|it| it.ln()).sum::<f64>() / count as f64;
    let rating = |a: usize| {
        let variance = |b| games(a, b) * odds[a] * odds[b] / (odds[a] + odds[b]).powi(2);
        // Against the mean, which it is part of, a rating is that much less uncertain.
        let error = (count - 1) as f64 / count as f64 / rivals(a).map(variance).sum::<f64>().sqrt();
        (
            (SCALE * (odds[a].ln() - mean)).round() as i32,
            (SCALE * SPREAD * error).round() as u32,
        )
    };
    (0..count).map(rating).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_are_191_elo_and_the_margin_is_the_binomials() {
        // The error of the gap is 173.7 / sqrt(10,000 * 3/16), and each has half of it.
        assert_eq!(
            ratings(&[vec![0.0, 7500.0], vec![2500.0, 0.0]]),
            [(95, 4), (-95, 4)]
        );
    }

    #[test]
    fn a_clean_sweep_is_finite_and_equal_results_get_equal_ratings() {
        let rated = ratings(&[
            vec![0.0, 10.0, 10.0],
            vec![0.0, 0.0, 5.0],
            vec![0.0, 5.0, 0.0],
        ]);
        assert!(
            rated[1] == rated[2] && (300..600).contains(&rated[0].0),
            "{rated:?}"
        );
    }
}
