//! A second try at one move of a round.

use board::Board;
use engine::{Criticism, Dice, Insight, Limits, Review, Scope, Standing, Value};
use game::Screen;
use player::Notation;
use rand::SeedableRng;
use square::Place;

use crate::coach::Coach;
use crate::coach::friendly::Sequel;
use crate::coach::remark::mistake_at;

/// As in a review, an estimate must fall by this much for a move to be faulted.
const MIN_COST: f64 = 0.3;

/// A position in which a move is asked for.
pub(super) struct Task<'a> {
    pub position: Board,
    pub best: Place,
    played: Place,
    /// How the mover stands there.
    standing: Standing,
    /// What was wrong with the move that was played, if anything was.
    mistake: Option<&'a Criticism>,
}

/// What a try is found to be.
enum Finding {
    /// It is proved to keep the value.
    Right,
    /// It seems as good as any, with no proof.
    Plausible,
    /// It seems good, but the proof that the position has could not be found for it.
    Unproved,
    Wrong(Sequel),
}

impl<'a> Task<'a> {
    /// For the move of `end` with this `number`, if there is one.
    pub(super) fn of(
        number: usize,
        end: &Board,
        review: &'a Review,
        limits: Limits,
    ) -> Option<Task<'a>> {
        let (played, mut position) = (*end.moves().get(number - 1)?, end.clone());
        while position.moves().len() >= number {
            position.take_back();
        }
        let mistake = mistake_at(number, review);
        let (best, standing) = match mistake {
            Some(mistake) => (mistake.better, mistake.before),
            None => {
                let Insight {
                    advice, estimate, ..
                } = examine(&position, limits)?;
                (
                    advice.best,
                    Standing {
                        value: advice.value,
                        estimate,
                    },
                )
            }
        };
        Some(Task {
            position,
            best,
            played,
            standing,
            mistake,
        })
    }
}

impl Coach {
    pub(super) fn set_task(&self, task: &Task) -> String {
        let (board, number) = (&task.position, task.position.moves().len() + 1);
        let (mover, played) = (
            self.name(board.turn()),
            self.typing.name(task.played, board),
        );
        let aim = match (task.mistake, task.standing.value) {
            (None, _) => "Try another move",
            (_, Some(Value::Win)) => "Find a move that wins",
            (_, Some(Value::Draw)) => "Find a move that holds the draw",
            _ => "Find a better move",
        };
        format!(
            "Back before move {number}, where {mover} chose {played}. {aim}, or type hint or skip."
        )
    }

    pub(super) fn give_answer(&self, task: &Task) -> String {
        match task.mistake {
            Some(mistake) => self.what_would_have_held(mistake, ""),
            None => format!(
                "The coach would choose {}.",
                self.typing.name(task.best, &task.position)
            ),
        }
    }

    /// What to say to a try, and whether that ends the task.
    pub(super) fn answer_to(
        &self,
        place: Place,
        task: &Task,
        limits: Limits,
        screen: &mut Screen,
    ) -> (String, bool) {
        let (board, mut after) = (&task.position, task.position.clone());
        if let Err(error) = after.play(place) {
            return (
                format!("Sorry, {}.", self.typing.why_refused(&error, board)),
                false,
            );
        }
        let name = self.typing.name(place, board);
        screen.console().working(&format!("Looking at {name}"));
        let words = match (judge(place, &after, task, limits), task.standing.value) {
            (Finding::Wrong(sequel), _) => {
                return (
                    format!(
                        "No: {} Try again.",
                        self.what_it_allowed(board, place, &sequel)
                    ),
                    false,
                );
            }
            (Finding::Right, Some(Value::Loss)) => {
                format!("{name} is as good as any: against best play, every move loses here.")
            }
            (Finding::Right, _) if after.winner().is_some() => {
                format!("Right: {name} wins on the spot.")
            }
            (Finding::Right, Some(Value::Draw)) => format!("Right: {name} holds the draw."),
            (Finding::Right, _) => format!("Right: {name} wins by force."),
            (Finding::Plausible, _) if task.mistake.is_none() => {
                format!("Good: {name} looks sound, though that is not proved.")
            }
            (Finding::Plausible, _) => {
                format!("Good: {name} looks better, though that is not proved.")
            }
            (Finding::Unproved, _) => format!(
                "{name} may be as good, but that could not be proved in time. {}",
                self.give_answer(task)
            ),
        };
        (words, true)
    }
}

fn examine(board: &Board, limits: Limits) -> Option<Insight> {
    engine::examine(
        board,
        Scope::Best,
        limits,
        &mut Dice::seed_from_u64(0),
        &mut |_| {},
    )
}

/// `after` is the position of `task`, with `place` played.
fn judge(place: Place, after: &Board, task: &Task, limits: Limits) -> Finding {
    let before = task.standing;
    if let Some(mistake) = task.mistake.filter(|_| place == task.played) {
        return Finding::Wrong(Sequel::of(mistake));
    }
    if (place == task.best && before.value.is_some()) || before.value == Some(Value::Loss) {
        return Finding::Right;
    }

    let answer = examine(after, limits);
    let value = match (&answer, after.winner()) {
        (Some(answer), _) => answer.advice.value.map(Value::reversed),
        (None, Some(winner)) if winner == task.position.turn() => Some(Value::Win),
        (None, Some(_)) => Some(Value::Loss),
        (None, None) => Some(Value::Draw),
    };
    let estimate = answer
        .as_ref()
        .map_or(0.0, |answer| -answer.estimate.to_f64());
    let wrong = Finding::Wrong(Sequel {
        value,
        reply: answer.as_ref().map(|answer| answer.advice.best),
        within: answer.and_then(|answer| answer.within),
    });
    match (before.value, value) {
        (_, Some(Value::Win)) => Finding::Right,
        (Some(wanted), Some(found)) if found >= wanted => Finding::Right,
        (Some(_), Some(_)) | (None, Some(Value::Loss)) => wrong,
        (None, Some(Value::Draw)) => Finding::Plausible,
        (Some(_), None) if estimate > -MIN_COST => Finding::Unproved,
        (None, None) if place == task.best || estimate > before.estimate.to_f64() - MIN_COST => {
            Finding::Plausible
        }
        (_, None) => wrong,
    }
}
