//! A second try at one's own mistakes.

use std::io;

use board::Board;
use engine::{Criticism, Dice, Limits, Review, Scope, Value};
use game::Screen;
use player::{Action, Notation};
use rand::SeedableRng;
use square::{Mark, Place};

use crate::coach::conversation::{self, Then, Typed};
use crate::coach::friendly::Sequel;
use crate::coach::{Coach, Diagram};
use crate::typing::Part;

const HELP: &str = "Type a move. Or hint says where to look, resign gives the answer, skip goes on, and stop ends this.";

/// As in a review, an estimate must fall by this much for a move to be faulted.
const MIN_COST: f64 = 0.3;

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

impl Coach {
    /// Goes back before each mistake that one of `seats` made, and asks for a better
    /// move. `limits` is for judging one. Returns any command that was typed to the game.
    pub fn retry(
        &self,
        review: &Review,
        seats: &[Mark],
        limits: Limits,
        screen: &mut Screen,
    ) -> io::Result<Option<Action>> {
        let mistakes = review.criticisms.iter();
        let mistakes = Vec::from_iter(mistakes.filter(|it| seats.contains(&it.position.turn())));
        if mistakes.is_empty() {
            screen
                .console()
                .say("There is no mistake to try again: none was found in this round.")?;
        }
        for mistake in mistakes {
            match self.try_again(mistake, limits, screen)? {
                Then::GoOn => {}
                Then::Stop => break,
                Then::Run(action) => return Ok(Some(action)),
            }
        }
        Ok(None)
    }

    pub(super) fn try_again(
        &self,
        mistake: &Criticism,
        limits: Limits,
        screen: &mut Screen,
    ) -> io::Result<Then> {
        let board = &mistake.position;
        let (mover, played) = (
            self.name(board.turn()),
            self.typing.name(mistake.played, board),
        );
        let aim = match mistake.before.value {
            Some(Value::Win) => "a move that wins",
            Some(Value::Draw) => "a move that holds the draw",
            _ => "a better move",
        };
        screen.console().say("")?;
        screen.console().say(&format!(
            "Back before move {}, where {mover} chose {played}. Find {aim}, or type hint or skip.",
            mistake.number
        ))?;
        conversation::draw(Diagram::of(board), screen)?;

        loop {
            let line = match conversation::ask(&format!("{mover}, choose a better move: "), screen)?
            {
                Typed::Then(then) => return Ok(then),
                Typed::Other(line) if line.is_empty() => continue,
                Typed::Other(line) => line,
            };
            let (words, is_done) = match self.typing.read_action(&line, board) {
                Ok(Action::Play(place)) => self.answer_to(place, mistake, limits, screen),
                Ok(Action::Command(command)) => {
                    match (command.word(), Part::asked_for_by(&command)) {
                        (_, Some(part)) => (self.read_out(board, part), false),
                        ("resign", _) => (self.what_would_have_held(mistake, ""), true),
                        ("hint", _) => (
                            format!("Hint: {}", self.where_to_look(board, mistake.better)),
                            false,
                        ),
                        ("help" | "retry", _) => (HELP.to_owned(), false),
                        ("board", _) => {
                            conversation::draw(Diagram::of(board), screen)?;
                            continue;
                        }
                        _ => return Ok(Then::Run(Action::Command(command))),
                    }
                }
                Ok(action) => return Ok(Then::Run(action)),
                Err(cause) => (format!("Sorry, {cause}."), false),
            };
            screen.console().say(&words)?;
            if is_done {
                return Ok(Then::GoOn);
            }
        }
    }

    /// What to say to a try, and whether that ends this mistake.
    fn answer_to(
        &self,
        place: Place,
        mistake: &Criticism,
        limits: Limits,
        screen: &mut Screen,
    ) -> (String, bool) {
        let (board, mut after) = (&mistake.position, mistake.position.clone());
        if let Err(error) = after.play(place) {
            return (
                format!("Sorry, {}.", self.typing.why_refused(&error, board)),
                false,
            );
        }
        let name = self.typing.name(place, board);
        screen.console().working(&format!("Looking at {name}"));
        match judge(place, &after, mistake, limits) {
            Finding::Right if after.winner().is_some() => {
                (format!("Right: {name} wins on the spot."), true)
            }
            Finding::Right if mistake.before.value == Some(Value::Draw) => {
                (format!("Right: {name} holds the draw."), true)
            }
            Finding::Right => (format!("Right: {name} wins by force."), true),
            Finding::Plausible => (
                format!("Good: {name} looks better, though that is not proved."),
                true,
            ),
            Finding::Unproved => (
                format!(
                    "{name} may be as good, but that could not be proved in time. {}",
                    self.what_would_have_held(mistake, "")
                ),
                true,
            ),
            Finding::Wrong(sequel) => (
                format!(
                    "No: {} Try again.",
                    self.what_it_allowed(board, place, &sequel)
                ),
                false,
            ),
        }
    }
}

/// `after` is the position of `mistake`, with `place` played.
fn judge(place: Place, after: &Board, mistake: &Criticism, limits: Limits) -> Finding {
    let before = mistake.before;
    if place == mistake.played {
        return Finding::Wrong(Sequel::of(mistake));
    }
    if place == mistake.better && before.value.is_some() {
        return Finding::Right;
    }

    let dice = &mut Dice::seed_from_u64(0);
    let answer = engine::examine(after, Scope::Best, limits, dice, &mut |_| {});
    let value = match (&answer, after.winner()) {
        (Some(answer), _) => answer.advice.value.map(Value::reversed),
        (None, Some(winner)) if winner == mistake.position.turn() => Some(Value::Win),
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
        (None, None)
            if place == mistake.better || estimate > before.estimate.to_f64() - MIN_COST =>
        {
            Finding::Plausible
        }
        (_, None) => wrong,
    }
}
