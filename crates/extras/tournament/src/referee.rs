//! One game, between two players that need no screen.

use std::io;
use std::time::{Duration, Instant};

use game::{Match, Step};
use player::{Action, Budget, Script, Turn};
use seats::program::Program;
use seats::swap2::Swap2;
use square::{Mark, Place};

use crate::Fixture;

/// A game that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// Which it was.
    pub fixture: Fixture,
    /// Who won, by its place among the entrants.
    pub winner: Option<usize>,
    /// How.
    pub ending: Ending,
    /// Those of the opening too.
    pub moves: Vec<Place>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By its moves.
    Board,
    /// The loser gave up.
    Resign,
    /// The loser was at fault, for this cause.
    Forfeit(String),
}

/// The time that some moves took.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Thought {
    pub moves: u32,
    pub time: Duration,
}

/// What comes of playing a game out.
pub(crate) enum Outcome {
    /// With the thought of each seat.
    Ended([Thought; 2]),
    /// The program at this seat could not be told of the opening.
    Void(Mark),
}

impl Played {
    /// `None` unless the round of `game` has ended.
    pub(crate) fn of(fixture: Fixture, game: &Match) -> Option<Played> {
        Some(Played {
            fixture,
            winner: game.round().winner().map(|mark| fixture.sides[mark.seat()]),
            ending: match game.round().ending()? {
                game::Ending::Won(_) | game::Ending::Drawn => Ending::Board,
                game::Ending::Resigned(_) => Ending::Resign,
                game::Ending::Forfeited(_, cause) => Ending::Forfeit(cause.to_owned()),
            },
            moves: game.board().moves().to_vec(),
        })
    }

    /// The other side of the entrant at this place, if that played.
    pub fn rival_of(&self, entrant: usize) -> Option<usize> {
        let [first, second] = self.fixture.sides;
        [(first, second), (second, first)]
            .into_iter()
            .find(|it| it.0 == entrant)
            .map(|it| it.1)
    }

    /// Who lost.
    pub fn loser(&self) -> Option<usize> {
        self.rival_of(self.winner?)
    }
}

/// Plays the round of `game` to its end.
pub(crate) fn play(game: &mut Match, budget: Budget) -> io::Result<Outcome> {
    while let Some((seat, task)) = Swap2::due(game) {
        let decision = task.decided_by(&game.table()[seat], game.board(), budget, &mut game.dice());
        Swap2::apply(&decision, game);
    }
    // The clones of a program all share its process.
    let (mut seats, mut thoughts) = (game.table().seats().to_vec(), [Thought::default(); 2]);
    while !game.round().is_over() {
        let (board, mover) = (game.board(), game.board().turn());
        let (seat, thought) = (&mut seats[mover.seat()], &mut thoughts[mover.seat()]);
        if Program::at(seat).is_some_and(|program| program.catch_up(board).is_err()) {
            return Ok(Outcome::Void(mover));
        }
        let (asked, nobody) = (Instant::now(), &mut Script::default());
        let action = seat
            .player
            .choose(Turn::new(board, nobody, game.dice(), budget))?;
        (thought.moves, thought.time) = (thought.moves + 1, thought.time + asked.elapsed());
        let step = match action {
            Action::Play(place) => Step::Move(place),
            Action::Forfeit(cause) => Step::Forfeit(cause),
            Action::Resign | Action::Quit | Action::Command(_) => Step::Resign,
        };
        if let Err(illegal) = game.apply(step) {
            _ = game.apply(Step::Forfeit(illegal.to_string()));
        }
    }
    Ok(Outcome::Ended(thoughts))
}
