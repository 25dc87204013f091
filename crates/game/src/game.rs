use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use board::MoveError;
use display::Renderer;
use engine::Budget;
use player::{Action, Answer, Console, Human, Turn};
use square::Place;

use crate::files::NoFiles;
use crate::history::History;
use crate::round::{Step, StepError};
use crate::screen::Screen;
use crate::{Files, Match, announce};

/// Whether to go round the loop again. An error is a console that failed.
pub(crate) type Flow = io::Result<ControlFlow<()>>;

/// Plays a [`Match`] at a [`Console`].
///
/// ```
/// use board::Rules;
/// use game::{Entrant, Game, Match, Table};
/// use player::{Human, Script};
///
/// let table = Table::new(vec![Entrant::new(Box::new(Human)); 2])?;
/// let mut console = Script::new("1\n4\n2\n5\n3\nno");
/// Game::new(Match::new(Rules::default(), table), &mut console).play()?;
///
/// assert!(console.transcript().contains(" [X] | [X] | [X]\n"));
/// assert!(console.transcript().contains("X wins with a1 b1 c1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Game<'a> {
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
            screen: Screen::new(console, Renderer::new(start.table().markers())),
            history: History::new(start),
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
        for line in announce::welcome(self.history.current(), &self.screen) {
            self.screen.say(&line)?;
        }
        loop {
            if std::mem::take(&mut self.has_news) {
                self.present()?;
            }
            let flow = match self.history.current().round().ending() {
                None => self.take_turn()?,
                Some(_) => self.between_rounds()?,
            };
            if flow.is_break() {
                return Ok(self.history.current().clone());
            }
        }
    }

    fn take_turn(&mut self) -> Flow {
        match self.ask_player()? {
            Action::Play(place) => self.make_move(place)?,
            Action::Command(command) => return self.obey(command),
        }
        Ok(Continue(()))
    }

    fn ask_player(&mut self) -> io::Result<Action> {
        let current = self.history.current_mut();
        let (dice, board) = (current.dice(), current.round.board());
        let seat = current.table.seat_mut(board.turn());
        let naming = self.screen.naming(board);

        let mut turn = Turn::new(board, self.screen.console, dice, self.budget);
        turn.name = seat.to_string();
        turn.naming = naming;
        seat.player.choose(turn)
    }

    fn make_move(&mut self, place: Place) -> io::Result<()> {
        let current = self.history.current();
        let mover = current.seat_to_move().clone();
        let square = self.screen.name_of(place, current.board());
        if self.take(Step::Move(place))? {
            self.screen
                .say(&format!("{} plays {square}", mover.name()))?;
        } else if !mover.is_human() {
            // Asked again, a program would only give the same answer.
            self.take(Step::Resign)?;
        }
        Ok(())
    }

    fn between_rounds(&mut self) -> Flow {
        let current = self.history.current();
        if current.length().is_open() && current.table().has_human() {
            match Human::answer("Play again?", self.screen.console)? {
                Answer::Yes => {}
                Answer::No => return Ok(Break(())),
                Answer::Command(command) => return self.obey(command),
            }
        } else if current.is_finished() {
            return Ok(Break(()));
        }
        self.clear_board()?;
        Ok(Continue(()))
    }

    /// Takes a step, or says why not. True if it was taken.
    pub(crate) fn take(&mut self, step: Step) -> io::Result<bool> {
        let taken = self.history.take(step);
        let table = self.history.current().table();
        let refusal = match taken {
            Ok(()) => return self.record().map(|()| true),
            Err(StepError::Move(MoveError::Taken(place, mark))) => {
                format!("{place} is taken by {}", table[mark])
            }
            Err(StepError::StillOpen(line, mark)) => {
                format!("not yet: {} can still complete {line}", table[mark])
            }
            Err(error) => error.to_string(),
        };
        self.screen.apologise(&refusal).map(|()| false)
    }

    pub(crate) fn clear_board(&mut self) -> io::Result<()> {
        self.history.clear_board();
        self.has_offered_draw = false;
        self.record()?;
        self.screen.console.show("\n")?;
        self.screen.say(&announce::round(self.history.current()))
    }

    /// Follows every change of position, before the change is announced.
    pub(crate) fn record(&mut self) -> io::Result<()> {
        self.has_news = true;
        self.keep()
    }

    pub(crate) fn keep(&mut self) -> io::Result<()> {
        match self.files.keep(self.history.current()) {
            Ok(()) => Ok(()),
            Err(error) => self.screen.apologise(&error),
        }
    }

    /// Shows the position when somebody needs it: a human about to move, or
    /// anybody once the round is over or only computers play.
    fn present(&mut self) -> io::Result<()> {
        let current = self.history.current();
        let is_humans_turn = !current.round().is_over() && current.seat_to_move().is_human();
        if is_humans_turn || current.round().is_over() || !current.table().has_human() {
            self.screen.draw_unless_quiet(current.board())?;
        }
        if is_humans_turn && !self.has_offered_draw && current.board().open_line().is_none() {
            self.has_offered_draw = true;
            self.screen
                .say("No line can be completed now. Type draw to end the round.")?;
        }
        for line in announce::result(current) {
            self.screen.say(&line)?;
        }
        Ok(())
    }
}
