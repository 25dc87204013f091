//! The root: it is searched in rounds, each deeper than the last.

use rand::seq::SliceRandom;

use super::alpha_beta::{AlphaBeta, Opinion};
use super::network::{Rated, UNIT};
use crate::base::ultimate::Position;
use crate::base::{Dice, Meter, Score, Spent, Window, sort};

/// The last round has this much depth for each move that the game has left. Its
/// reductions then hide next to nothing.
const DEPTH_PER_MOVE_LEFT: f32 = 4.0;

impl AlphaBeta<'_> {
    /// The best move; `None` if play has ended. It searches until `meter` is spent, it
    /// has proved a win or a loss, or more depth would show no more.
    pub(crate) fn choose(
        &mut self,
        position: &Position,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Option<Opinion> {
        if position.value().is_some() {
            return None;
        }
        let mut moves = Vec::new();
        let _ = self.judge.rate_moves(position, Score::MAX, &mut moves);
        moves.shuffle(dice);
        sort::by_key(&mut moves, |rated| -rated.score.points());
        self.moves.clear();

        let mut opinion = Opinion {
            best: moves[0].made,
            score: moves[0].score,
        };
        let (mut depth, most) = (1.0, DEPTH_PER_MOVE_LEFT * position.moves_left() as f32);
        while opinion.score.proved().is_none() && depth < most {
            depth += self.knobs.step;
            if self
                .round(position, &mut moves, depth, &mut opinion, meter)
                .is_err()
            {
                break;
            }
        }
        Some(opinion)
    }

    /// Searches the root to `depth`, in a narrow window that widens until the score fits.
    /// A move that proves better goes to the front, and into `opinion`, at once.
    fn round(
        &mut self,
        position: &Position,
        moves: &mut [Rated],
        depth: f32,
        opinion: &mut Opinion,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        let mut reach = (self.knobs.window * UNIT as f32) as i32 + 1;
        loop {
            let start = if reach > 2 * UNIT || opinion.score.proved().is_some() {
                Window::ALL
            } else {
                Window::around(opinion.score, reach)
            };
            let (mut window, mut lost) = (start, None);
            meter.spend(1)?;
            for place in 0..moves.len() {
                let rated = moves[place];
                // So few moves are at the root that each is worth a fair look.
                let reduction =
                    self.reduction(rated, place, rated.score, depth, window) * self.knobs.root;
                let score =
                    self.try_move(position, rated, place, (depth, reduction), window, meter)?;
                if score > window.alpha {
                    moves[..=place].rotate_right(1);
                    // A move that loses says nothing of those that are still to be tried.
                    let is_lost = score.is_loss();
                    lost = is_lost.then_some(score);
                    *opinion = Opinion {
                        best: rated.made,
                        score: if is_lost {
                            Score::estimate(score.points())
                        } else {
                            score
                        },
                    };
                    window.alpha = score;
                }
                if score >= window.beta {
                    break;
                }
            }
            if start.holds(window.alpha) {
                opinion.score = lost.unwrap_or(opinion.score);
                return Ok(());
            }
            reach *= 3;
        }
    }
}
