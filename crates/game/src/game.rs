//! The loop: show the board, ask a player, and do what they chose.

use std::io;

use display::Renderer;
use player::{Action, Answer, Budget, Command, Console};
use square::{Mark, Place};

use crate::basics::Basics;
use crate::{
    Access, Event, Extension, Listener, MakeAnnouncer, Match, Next, Screen, Session, Step,
    StepError,
};

/// Plays a [`Match`] at a [`Console`].
// A game borrows its console, and `'a` is how long that borrow lasts. `+ 'a` lets a
// boxed part borrow something for as long.
pub struct Game<'a> {
    /// It is apart from the extensions, so that each of those can be lent all of it.
    session: Session<'a>,
    extensions: Vec<Box<dyn Extension + 'a>>,
}

impl<'a> Game<'a> {
    /// A game with the usual look, and a second's thought a move.
    pub fn new(start: Match, console: &'a mut dyn Console) -> Game<'a> {
        let renderer = Renderer::new(start.table().markers());
        Game {
            session: Session::new(start, Screen::new(console, renderer)),
            extensions: Vec::new(),
        }
    }

    /// Draws with `renderer`, in the markers of the table.
    pub fn with_renderer(mut self, renderer: Renderer) -> Game<'a> {
        self.session.shared.set_renderer(renderer);
        self
    }

    /// Draws no board on the shared screen, unless one is asked for.
    pub fn without_boards(mut self) -> Game<'a> {
        self.session.shared.is_quiet = true;
        self
    }

    /// Limits the thought that goes into one move.
    pub fn with_budget(mut self, budget: Budget) -> Game<'a> {
        self.session.budget = budget;
        self
    }

    /// Lets `make` give each screen another notation, or other names for the players.
    pub fn with_announcer(mut self, make: MakeAnnouncer) -> Game<'a> {
        let (screens, _) = self.session.screens();
        for screen in screens {
            screen.make_announcer = make;
        }
        self
    }

    /// Gives `seat`, which should hold a `Human`, a screen of its own. That makes it a guest.
    pub fn with_screen(
        mut self,
        seat: Mark,
        console: &'a mut dyn Console,
        renderer: Renderer,
    ) -> Self {
        let mut screen = Screen::new(console, renderer);
        screen.make_announcer = self.session.shared.make_announcer;
        self.session.guests.insert(seat, screen);
        self
    }

    /// Tells `listener` of every change.
    pub fn with_listener(mut self, listener: Box<dyn Listener + 'a>) -> Game<'a> {
        self.session.listeners.push(listener);
        self
    }

    /// Offers the commands of `extension`, and tells it of every event.
    pub fn with_extension(mut self, extension: Box<dyn Extension + 'a>) -> Game<'a> {
        self.session.commands.extend(extension.commands());
        self.extensions.push(extension);
        self
    }

    /// Plays until the match ends or somebody leaves, and returns it as it stands.
    pub fn play(mut self) -> io::Result<Match> {
        self = self.with_extension(Box::new(Basics));
        self.session.announce(|it| it.introduction())?;
        self.notify(Event::Greeted)?;

        let mut next = Next::Ask;
        loop {
            next = match next {
                Next::Ask => self.ask()?,
                Next::Act(Action::Play(place)) => self.make_move(place)?,
                Next::Act(Action::Resign) => self.give_up(Step::Resign)?,
                Next::Act(Action::Forfeit(cause)) => self.give_up(Step::Forfeit(cause))?,
                Next::Act(Action::Command(command)) => self.run(&command)?,
                Next::Act(Action::Quit) => return Ok(self.session.into_match()),
                Next::NewRound => self.begin_round()?,
                Next::NewMatch(start) => self.begin_match(*start)?,
            };
        }
    }

    fn ask(&mut self) -> io::Result<Next> {
        self.show_any_change()?;
        for extension in &mut self.extensions {
            if let Some(next) = extension.intercept(&mut self.session)? {
                return Ok(next);
            }
        }
        let current = self.session.current();
        if !current.round().is_over() {
            Ok(Next::Act(self.session.ask_player()?))
        } else if current.has_person() && current.length.is_open() {
            self.offer_another_round()
        } else if current.is_finished() {
            Ok(Next::Act(Action::Quit))
        } else {
            Ok(Next::NewRound)
        }
    }

    /// A board is drawn for a person about to move, at the end, or if only computers play.
    fn show_any_change(&mut self) -> io::Result<()> {
        if !self.session.take_change() {
            return Ok(());
        }
        let current = self.session.current();
        let is_over = current.round().is_over();
        if is_over || current.awaits_person() || !current.has_person() {
            let (screens, current) = self.session.screens();
            for screen in screens {
                screen.show(current)?;
            }
            self.notify(Event::Shown)?;
        }
        if is_over {
            self.session.announce(|it| it.result())?;
            self.notify(Event::RoundOver)?;
        }
        Ok(())
    }

    fn offer_another_round(&mut self) -> io::Result<Next> {
        self.session.turn_to(self.session.current().people()[0]);
        match self.session.ask("Play again?")? {
            Answer::Yes => Ok(Next::NewRound),
            Answer::No => Ok(Next::Act(Action::Quit)),
            Answer::Instead(action) => Ok(Next::Act(action)),
        }
    }

    fn make_move(&mut self, place: Place) -> io::Result<Next> {
        let board = self.session.current().board();
        let mover = board.turn();
        if let Err(error) = board.check_move(place) {
            return self.try_again(&self.session.announcer().why_refused(&error));
        }
        self.take(Step::Move(place))?;
        self.session.announce(|it| it.a_move(mover, place))?;
        self.notify(Event::Stepped)
    }

    fn give_up(&mut self, step: Step) -> io::Result<Next> {
        let current = self.session.current();
        if current.round().is_over() {
            return self.session.refuse(&StepError::Over.to_string());
        }
        if current.board().turn() != self.session.speaker() {
            return self.session.refuse("you can resign only on your turn");
        }
        self.take(step)?;
        self.notify(Event::Stepped)
    }

    fn take(&mut self, step: Step) -> io::Result<()> {
        let applied = self.session.change(|current| current.apply(step))?;
        applied.map_err(io::Error::other) // The caller has checked it.
    }

    fn run(&mut self, command: &Command) -> io::Result<Next> {
        if !self.session.is_person_speaking() {
            return self.try_again("only a person can give a command");
        }
        let is_guest = self.session.is_guest(self.session.speaker());
        for extension in &mut self.extensions {
            let mut usages = extension.commands().iter();
            let Some(usage) = usages.find(|usage| usage.word() == command.word()) else {
                continue;
            };
            return match usage.access {
                Access::HostOnly(reason) if is_guest => self.session.refuse(reason),
                Access::HostOnly(_) | Access::Anybody => extension.run(command, &mut self.session),
            };
        }
        self.session.refuse("this game has no such command")
    }

    /// A person is asked again. A program would only do the same for ever, so it loses.
    fn try_again(&mut self, cause: &str) -> io::Result<Next> {
        if self.session.is_person_speaking() {
            self.session.refuse(cause)
        } else {
            Ok(Next::Act(Action::Forfeit(cause.to_owned())))
        }
    }

    fn begin_round(&mut self) -> io::Result<Next> {
        let winner = self.session.current().round().winner();
        self.notify(Event::Clearing)?;
        self.session.change(Match::begin_next_round)?;
        self.session.announce(|_| String::new())?;
        self.notify(Event::NewRound(winner))?;
        self.session.announce(|it| it.where_play_stands())
    }

    fn begin_match(&mut self, start: Match) -> io::Result<Next> {
        self.notify(Event::Clearing)?;
        self.session.change(|it| it.replace_with(start))?;
        self.session.turn_to(Mark::FIRST); // There may be fewer seats now.
        self.session.announce(|_| String::new())?;
        self.session.announce(|it| it.introduction())
    }

    fn notify(&mut self, event: Event) -> io::Result<Next> {
        for extension in &mut self.extensions {
            extension.notice(event, &mut self.session)?;
        }
        Ok(Next::Ask)
    }
}
