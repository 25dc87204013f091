//! What a player can type at the prompt of the shipped game.
//!
//! **Owns** an [`Extension`](game::Extension) for each family of commands; the [`coach`]'s
//! words; and the many ways to type a square or a command, in [`typing`].
//!
//! **Must not know** flags, or the real terminal and disk. So `save`, `remember` and `skin`
//! have only their [`usage`] here, and the program supplies their extensions.
//!
//! **Rejected:** an enum of all the commands. The compiler would then check that each is
//! carried out, but nobody could add one without editing it.

pub mod coach;
mod coaching;
mod colours;
mod consent;
mod drawing;
mod grammar;
mod help;
mod names;
mod new_match;
mod programs;
mod questions;
mod renju;
mod rounds;
mod scoreboard;
mod seating;
mod swap2;
mod tips;
pub mod typing;
mod undo;
pub mod usage;

use std::cell::Cell;
use std::rc::Rc;

use engine::Resources;
use game::{Game, Match};
use player::Budget;
use seats::Level;

pub use coaching::{go_over, review_of};
pub use drawing::draw_unless_quiet;
pub use grammar::SecondPerson;
pub use names::{table_at, typing_at};
pub use scoreboard::status_of;
pub use undo::has_person_moved;

use coaching::Coaching;
use rounds::{Answers, Rounds};
use undo::History;

/// Looks up a level for a match.
pub type Standing = dyn Fn(&Match) -> Option<Level>;

/// What the commands need to know of the program that they are in.
#[derive(Clone)]
pub struct Options {
    /// The most thought that goes into one move or hint.
    pub budget: Budget,
    /// What those searches may take.
    pub resources: Resources,
    /// Where `auto` stood after its last round against the person of a match, under its rules.
    pub auto_level: Rc<Standing>,
    /// Is set when somebody says no to another round, which ends a match that has no set length.
    pub is_closed: Rc<Cell<bool>>,
}

impl Options {
    /// The usual share of the machine, and no memory of earlier games.
    pub fn new(budget: Budget) -> Options {
        Options {
            budget,
            resources: Resources::default(),
            auto_level: Rc::new(|_| None),
            is_closed: Rc::default(),
        }
    }
}

/// `game`, with every command of this crate.
pub fn plug_in(game: Game<'_>, options: Options) -> Game<'_> {
    let (history, answers) = (History::default(), Answers::default());
    let rounds = Rounds::new(history.clone(), answers.clone(), options.clone());
    let scoreboard = scoreboard::Scoreboard::default();
    game.with_budget(options.budget)
        .with_announcer(names::announcer)
        .with_listener(Box::new(scoreboard.clone()))
        .with_extension(Box::new(scoreboard))
        .with_extension(Box::new(drawing::Boards))
        .with_extension(Box::new(colours::Colours::default()))
        .with_extension(Box::new(swap2::Opening::new(
            history.clone(),
            options.budget,
        )))
        .with_extension(Box::new(programs::Programs))
        .with_extension(Box::new(tips::Tips::default()))
        .with_extension(Box::new(help::Help))
        .with_extension(Box::new(questions::Questions))
        .with_extension(Box::new(rounds))
        .with_extension(Box::new(Coaching::new(history.clone(), answers, &options)))
        .with_extension(Box::new(new_match::NewMatch(options.clone())))
        .with_extension(Box::new(seating::Seating::new(history.clone(), options)))
        .with_extension(Box::new(history))
}
