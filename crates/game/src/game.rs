//! The turn loop: show the board, ask a player, and do what they chose.

use std::io;
use std::time::Duration;

use board::MoveError;
use display::Renderer;
use engine::Budget;
use player::{Action, Command, Console, Turn};
use square::Place;

use crate::coaching::Hint;
use crate::files::NoFiles;
use crate::history::History;
use crate::response::{Refusal, Response};
use crate::screen::Screen;
use crate::{Files, Match, Step, StepError, announce};

/// A program that gives this many commands without a move is taken to be stuck.
const MOST_COMMANDS_IN_A_ROW: usize = 100;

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
// A game borrows its console, and `'a` is how long the loan lasts.
pub struct Game<'a> {
    pub(crate) current: Match,
    pub(crate) history: History,
    pub(crate) screen: Screen<'a>,
    pub(crate) files: Box<dyn Files + 'a>,
    pub(crate) budget: Budget,
    pub(crate) last_hint: Option<Hint>,
    /// Whether the players have seen the position as it is now.
    has_shown_position: bool,
    pub(crate) has_offered_draw: bool,
    pub(crate) has_suggested_variant: bool,
    /// The name that the `skin` command was last given.
    pub(crate) chosen_skin: Option<String>,
    /// How many commands a program has given since the last step.
    commands_in_a_row: usize,
}

impl<'a> Game<'a> {
    /// A game with the usual look, a second's thought a move, and no files.
    /// The `with_` methods change those, and can be chained.
    pub fn new(start: Match, console: &'a mut dyn Console) -> Game<'a> {
        let renderer = Renderer::new(start.table.markers());
        Game {
            current: start,
            history: History::default(),
            screen: Screen::new(console, renderer),
            files: Box::new(NoFiles),
            budget: Budget::time(Duration::from_secs(1)),
            last_hint: None,
            has_shown_position: false,
            has_offered_draw: false,
            has_suggested_variant: false,
            chosen_skin: None,
            commands_in_a_row: 0,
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
    // `+ 'a` allows files that borrow something too, for as long as the game lasts.
    pub fn with_files(mut self, files: Box<dyn Files + 'a>) -> Game<'a> {
        self.files = files;
        self
    }

    /// Limits the thought that goes into one move or hint.
    pub fn with_budget(mut self, budget: Budget) -> Game<'a> {
        self.budget = budget;
        self
    }

    /// Plays until the match ends or somebody leaves, and returns it as it stands.
    pub fn play(mut self) -> io::Result<Match> {
        announce::welcome(&self.current, &mut self.screen)?;
        if self.current.table.has_interactive_player() {
            self.screen.say(announce::OTHER_GAMES)?;
        }
        loop {
            if !self.has_shown_position {
                self.show_position()?;
            }
            let response = if self.current.round.is_over() {
                self.between_rounds()?
            } else {
                self.play_turn()?
            };
            match response {
                Response::Done => {}
                Response::Refused(refusal) => self.screen.apologise(&refusal.to_string())?,
                Response::Quit => return Ok(self.current),
            }
        }
    }

    fn play_turn(&mut self) -> io::Result<Response> {
        let is_person = self.current.awaits_person();
        let action = self.ask_player()?;
        if is_person {
            self.carry_out(action)
        } else {
            self.carry_out_or_forfeit(action)
        }
    }

    /// Lends the board and the console to the player whose turn it is.
    fn ask_player(&mut self) -> io::Result<Action> {
        let dice = self.current.dice();
        // We read the board while the player may change. Rust allows both at
        // once because they are in different fields: `round` and `table`.
        let board = self.current.round.board();
        let seat = self.current.table.seat_mut(board.turn());
        let naming = self.screen.naming(board);

        let mut turn = Turn::new(board, self.screen.console, dice, self.budget);
        turn.name = seat.to_string();
        turn.naming = naming;

        // One call serves every kind of player: each has its own `choose`.
        seat.player.choose(turn)
    }

    fn carry_out(&mut self, action: Action) -> io::Result<Response> {
        match action {
            Action::Play(place) => self.make_move(place),
            Action::Command(command) => self.obey(command),
        }
    }

    /// A person who is refused tries something else. A program would only do the
    /// same again, for ever, so it loses the round instead.
    fn carry_out_or_forfeit(&mut self, action: Action) -> io::Result<Response> {
        // `matches!` is true if the value fits the pattern.
        let is_move_or_draw = matches!(action, Action::Play(_) | Action::Command(Command::Draw));
        if !is_move_or_draw {
            self.commands_in_a_row += 1;
        }
        if self.commands_in_a_row > MOST_COMMANDS_IN_A_ROW {
            self.apply_and_record(Step::Resign)?;
            return Ok(Response::Refused(Refusal::NeverMoves));
        }

        let response = self.carry_out(action)?;
        if is_move_or_draw && matches!(response, Response::Refused(_)) {
            self.apply_and_record(Step::Resign)?;
        }
        Ok(response)
    }

    fn make_move(&mut self, place: Place) -> io::Result<Response> {
        // Find the words first: after the move it is somebody else's turn.
        let board = self.current.board();
        let name = &self.current.seat_to_move().name;
        let square = self.screen.naming(board).in_full(place, board.size());
        let sentence = format!("{name} plays {square}");

        match self.apply_and_record(Step::Move(place))? {
            Response::Done => self.reply(&sentence),
            other => Ok(other),
        }
    }

    /// Applies `step` to the match, and notes it for `undo`.
    pub(crate) fn apply_and_record(&mut self, step: Step) -> io::Result<Response> {
        match self.current.apply(step) {
            Ok(()) => {
                self.commands_in_a_row = 0;
                self.history.note_step(&self.current);
                self.position_changed()?;
                Ok(Response::Done)
            }
            Err(StepError::Move(MoveError::Taken(place, mark))) => {
                let owner = self.current.table[mark].to_string();
                Ok(Response::Refused(Refusal::Taken { place, owner }))
            }
            Err(error) => Ok(Response::Refused(Refusal::BadStep(error))),
        }
    }

    /// To be called after every change to the board, before it is announced,
    /// so that the files have heard of every move that the players have.
    pub(crate) fn position_changed(&mut self) -> io::Result<()> {
        self.has_shown_position = false;
        self.autosave()
    }

    /// Offers the match to the files, which may keep it to be resumed later.
    pub(crate) fn autosave(&mut self) -> io::Result<()> {
        match self.files.match_changed(&self.current) {
            Ok(()) => Ok(()),
            // A disk that fails is worth a word, but is no reason to refuse a move.
            Err(error) => self.screen.apologise(&error.to_string()),
        }
    }

    /// Shows the position when somebody needs it: a person about to move, or
    /// anybody once the round is over or only computers play.
    fn show_position(&mut self) -> io::Result<()> {
        self.has_shown_position = true;
        let current = &self.current;

        let only_computers = !current.table.has_interactive_player();
        if current.awaits_person() || current.round.is_over() || only_computers {
            self.screen.draw_unless_quiet(current.board())?;
        }

        let may_offer_draw = current.awaits_person() && !self.has_offered_draw;
        if may_offer_draw && current.board().open_line().is_none() {
            self.has_offered_draw = true;
            self.screen.say(announce::ONLY_A_DRAW)?;
        }
        announce::result(current, &mut self.screen)
    }
}
