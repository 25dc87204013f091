use std::io;
use std::time::Duration;

use board::MoveError;
use display::Renderer;
use engine::Budget;
use player::{Action, Answer, Console, Human, Turn};
use square::Place;

use crate::files::NoFiles;
use crate::history::History;
use crate::interruption::{Flow, Interruption, refuse};
use crate::screen::Screen;
use crate::{Files, Match, Step, StepError, announce};

/// Plays a [`Match`] at a [`Console`].
///
/// ```
/// use board::Rules;
/// use game::{Game, Match, Seat, Table};
/// use player::{Human, Script};
///
/// let x = Seat::new(Box::new(Human), "X".parse()?);
/// let o = Seat::new(Box::new(Human), "O".parse()?);
/// let table = Table::new(vec![x, o])?;
/// let mut console = Script::new("1\n4\n2\n5\n3\nno");
/// Game::new(Match::new(Rules::default(), table), &mut console).play()?;
///
/// assert!(console.transcript().contains(" [X] | [X] | [X]\n"));
/// assert!(console.transcript().contains("X wins with a1 b1 c1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Game<'a> {
    pub(crate) current: Match,
    pub(crate) history: History,
    pub(crate) screen: Screen<'a>,
    pub(crate) files: Box<dyn Files + 'a>,
    pub(crate) budget: Budget,
    /// Whether the position has changed since it was last presented.
    has_news: bool,
    has_offered_draw: bool,
}

impl<'a> Game<'a> {
    /// A game with the usual look, a second's thought a move, and no files.
    pub fn new(start: Match, console: &'a mut dyn Console) -> Game<'a> {
        Game {
            screen: Screen {
                console,
                renderer: Renderer::new(start.table.markers()),
                is_quiet: false,
                has_told_of_bands: false,
            },
            current: start,
            history: History::default(),
            files: Box::new(NoFiles),
            budget: Budget::time(Duration::from_secs(1)),
            has_news: true,
            has_offered_draw: false,
        }
    }

    /// Draws the boards with `renderer`.
    pub fn with_renderer(mut self, renderer: Renderer) -> Game<'a> {
        self.screen.renderer = renderer;
        self
    }

    /// Draws no board unless one is asked for.
    pub fn without_boards(mut self) -> Game<'a> {
        self.screen.is_quiet = true;
        self
    }

    /// Saves matches and finds skins through `files`.
    pub fn with_files(self, files: Box<dyn Files + 'a>) -> Game<'a> {
        Game { files, ..self }
    }

    /// Limits the thought that goes into one move or hint.
    pub fn with_budget(self, budget: Budget) -> Game<'a> {
        Game { budget, ..self }
    }

    /// Plays until the match ends or somebody leaves, and returns it as it stands.
    pub fn play(mut self) -> io::Result<Match> {
        announce::welcome(&self.current, &mut self.screen)?;
        loop {
            if std::mem::take(&mut self.has_news) {
                self.present()?;
            }
            let flow = match self.current.round.ending() {
                None => self.take_turn(),
                Some(_) => self.between_rounds(),
            };
            match flow {
                Ok(()) => {}
                Err(Interruption::Refusal(cause)) => self.screen.apologise(&cause)?,
                Err(Interruption::End) => return Ok(self.current),
                Err(Interruption::Console(error)) => return Err(error),
            }
        }
    }

    fn take_turn(&mut self) -> Flow {
        let (dice, board) = (self.current.dice(), self.current.round.board());
        let naming = self.screen.naming(board);
        let seat = &mut self.current.table.seats[board.turn().seat()];

        let mut turn = Turn::new(board, self.screen.console, dice, self.budget);
        turn.name = seat.to_string();
        turn.naming = naming;
        match seat.player.choose(turn)? {
            Action::Play(place) => self.make_move(place),
            Action::Command(command) => self.obey(command),
        }
    }

    fn make_move(&mut self, place: Place) -> Flow {
        let (board, name) = (self.current.board(), &self.current.seat_to_move().name);
        let square = self.screen.naming(board).in_full(place, board.size());
        let news = format!("{name} plays {square}");
        match self.take(Step::Move(place)) {
            Ok(()) => Ok(self.screen.say(&news)?),
            // Asked again, a program would only make the same illegal move.
            Err(refusal) if !self.current.awaits_human() => {
                self.take(Step::Resign).and(Err(refusal))
            }
            Err(refusal) => Err(refusal),
        }
    }

    fn between_rounds(&mut self) -> Flow {
        let answer = if self.current.length.is_open() && self.current.table.has_human() {
            Human::answer("Play again?", self.screen.console)?
        } else if self.current.is_finished() {
            Answer::No
        } else {
            Answer::Yes
        };
        match answer {
            Answer::Yes => self.clear_board(),
            Answer::No => Err(Interruption::End),
            Answer::Command(command) => self.obey(command),
        }
    }

    pub(crate) fn take(&mut self, step: Step) -> Flow {
        match self.current.take(step) {
            Ok(()) => self.history.note_step(&self.current),
            Err(StepError::Move(MoveError::Taken(place, mark))) => {
                return refuse(format!("{place} is taken by {}", self.current.table[mark]));
            }
            Err(error) => return refuse(error),
        }
        self.record()
    }

    pub(crate) fn clear_board(&mut self) -> Flow {
        self.history.note_clearing(&self.current);
        self.current.clear_board();
        self.has_offered_draw = false;
        self.record()?;
        self.screen.say("")?;
        Ok(self.screen.say(&announce::turn(&self.current))?)
    }

    /// Follows every change to the match, before the change is announced.
    pub(crate) fn record(&mut self) -> Flow {
        self.has_news = true;
        self.keep()
    }

    /// A disk that fails is no reason to refuse a move.
    pub(crate) fn keep(&mut self) -> Flow {
        let kept = self.files.keep(&self.current);
        Ok(kept.or_else(|error| self.screen.apologise(&error))?)
    }

    /// Shows the position when somebody needs it: a human about to move, or
    /// anybody once the round is over or only computers play.
    fn present(&mut self) -> io::Result<()> {
        let (current, board) = (&self.current, self.current.board());
        if current.awaits_human() || current.round.is_over() || !current.table.has_human() {
            self.screen.draw_unless_quiet(board)?;
        }
        if current.awaits_human() && !self.has_offered_draw && board.open_line().is_none() {
            self.has_offered_draw = true;
            self.screen.say(announce::ONLY_A_DRAW)?;
        }
        announce::result(current, &mut self.screen)
    }
}
