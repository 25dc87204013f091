//! The commands `hint`, `replay`, `review` and `retry`. The findings come from the `engine` crate,
//! and the words from [`coach`](crate::coach). This file asks the one, and prints the other.

use std::io;
use std::time::Duration;

use board::Board;
use engine::{Insight, Limits, Review, Scope};
use game::{Extension, Match, Next, Screen, Session, StepError, Usage};
use player::{Action, Command};
use seats::swap2::Swap2;
use square::Mark;

use crate::Options;
use crate::coach::{Coach, Replay, Way, present};
use crate::consent::{is_with_speaker, others_agree};
use crate::rounds::Answers;
use crate::undo::History;
use crate::usage::{HINT, REPLAY, RETRY, REVIEW};

/// A whole round takes more thought than one move.
const MIN_REVIEW_TIME: Duration = Duration::from_secs(3);

pub(crate) struct Coaching {
    history: History,
    answers: Answers,
    /// The most thought that goes into one hint.
    limits: Limits,
    last_hint: Option<Hint>,
}

/// A hint that has been given, kept so that a second `hint` can go on from it.
struct Hint {
    board: Board,
    insight: Insight,
}

impl Extension for Coaching {
    fn commands(&self) -> &[Usage] {
        &[HINT, REPLAY, REVIEW, RETRY]
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        // While a round is on, each of these is help against the other side.
        let deed = "have the coach's help with a hint or a review";
        if !session.current().round().is_over() && !others_agree(deed, session)? {
            return Ok(Next::Ask);
        }
        if command.word() == HINT.word() {
            let (screen, current) = session.screen();
            self.hint(current, screen)?;
            return Ok(Next::Ask);
        }

        let played = self.history.round_to_review(session.current());
        let mut seats = played.people();
        seats.retain(|seat| is_with_speaker(*seat, session));
        let (screen, _) = session.screen();
        let typed_instead = go_over(&played, command, &seats, self.limits, screen)?;
        if typed_instead.is_some() {
            self.answers.forget();
        }
        Ok(typed_instead.map_or(Next::Ask, Next::Act))
    }
}

impl Coaching {
    pub(crate) fn new(history: History, answers: Answers, options: &Options) -> Coaching {
        Coaching {
            history,
            answers,
            limits: Limits::new(options.budget, options.resources),
            last_hint: None,
        }
    }

    fn hint(&mut self, current: &Match, screen: &mut Screen) -> io::Result<()> {
        if current.round().is_over() {
            return screen.console().refuse(&StepError::Over.to_string());
        }
        // A third starts afresh.
        match self.last_hint.take() {
            Some(hint) if hint.board == *current.board() => {
                self.show_line(&hint.insight, current, screen)
            }
            _ => self.suggest_move(current, screen),
        }
    }

    fn suggest_move(&mut self, current: &Match, screen: &mut Screen) -> io::Result<()> {
        screen.console().working("Looking for a hint");
        let (board, dice) = (current.board().clone(), &mut current.dice());
        let Some(insight) = engine::examine(&board, Scope::Best, self.limits, dice, &mut |_| {})
        else {
            return screen.console().refuse(&StepError::Over.to_string());
        };
        let words = Coach::at(screen, current).full_hint(&board, &insight);
        self.last_hint = Some(Hint { board, insight });
        screen.console().say(&words)?;
        screen.console().say("Type hint again to see the line.")
    }

    fn show_line(&self, insight: &Insight, current: &Match, screen: &mut Screen) -> io::Result<()> {
        // Only a proved win or loss comes with a line. Otherwise we ask for a likely one.
        let mut likely = Vec::new();
        if insight.line.is_empty() {
            screen.console().working("Looking ahead");
            likely = engine::likely_line(current.board(), insight.advice.best, self.limits);
        }
        let coach = Coach::at(screen, current);
        present(coach.show_line(current.board(), insight, &likely), screen)
    }
}

/// Carries out `command`, which is `replay`, `review` or `retry`, for the `seats` at `screen`.
/// Returns anything that was typed for the game itself instead.
pub fn go_over(
    played: &Match,
    command: &Command,
    seats: &[Mark],
    limits: Limits,
    screen: &mut Screen,
) -> io::Result<Option<Action>> {
    let (end, coach) = (played.board(), &Coach::at(screen, played));
    if let Some(sentence) = coach.forfeit(played.round()) {
        screen.console().say(&sentence)?;
    }
    let mut tell_progress = |number| screen.console().working(&coach.reviewing(number, end));
    let (winner, thought) = (played.round().winner(), limits.at_least(MIN_REVIEW_TIME));
    let review = &review_of(played, winner, thought, &mut tell_progress);
    let way = match command.word() {
        word if word == RETRY.word() => Way::Retry(seats),
        word if word == REVIEW.word() => Way::Review,
        _ => Way::Replay,
    };
    Replay {
        coach,
        end,
        review,
        way,
        limits,
    }
    .run(screen)
}

/// [`engine::review_within`], which blames nobody for the stones that open a round by swap2.
pub fn review_of(
    played: &Match,
    winner: Option<Mark>,
    limits: Limits,
    progress: &mut dyn FnMut(usize),
) -> Review {
    let mut review = engine::review_within(played.board(), winner, limits, progress);
    let opening = Swap2::of(played).map_or(0, |it| it.stones as usize);
    review.criticisms.retain(|it| it.number > opening);
    review
}
