use std::io;

use engine::{Budget, Eye};
use rand::RngExt;
use rand::seq::IndexedRandom;
use square::Place;

use crate::{Action, Kind, Level, Player, Turn};

/// A player that works its moves out.
///
/// It remembers nothing between turns, so no hint, undo or reload can change
/// how it plays.
///
/// ```
/// use board::{Board, Rules};
/// use engine::{Budget, Dice};
/// use player::{Action, Computer, Level, Player, Script, Turn};
/// use rand::SeedableRng;
///
/// let mut board = Board::new(Rules::default());
/// for name in ["a1", "b2", "b1"] {
///     board.play(name.parse()?)?;
/// }
/// assert_eq!(format!("{board:?}"), "\
///     1 1 .\n\
///     . 2 .\n\
///     . . .\n");
///
/// let mut console = Script::default();
/// let turn = Turn::new(&board, &mut console, Dice::seed_from_u64(1), Budget::nodes(1000));
/// let block = Action::Play("c1".parse()?);
/// assert_eq!(Computer::new(Level::Medium).choose(turn)?, block);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Computer {
    level: Level,
    is_auto: bool,
}

/// How a level between `easy` and `expert` goes about a move. Like a person, it
/// sometimes thinks a move through, and otherwise plays what catches its eye.
struct Habits {
    /// Of every 100 moves, how many it thinks through.
    thinks: u32,
    /// How far it gets when it does. This is an amount of work and not of time,
    /// so a seed repeats a game on any machine.
    thought: Budget,
    /// How well it sees when it does not.
    eye: Eye,
}

impl Computer {
    /// A computer that plays at `level`.
    pub fn new(level: Level) -> Computer {
        Computer {
            level,
            is_auto: false,
        }
    }

    /// A computer that plays at `level` until the match moves it up or down.
    pub(crate) fn auto(level: Level) -> Computer {
        Computer {
            level,
            is_auto: true,
        }
    }
}

impl Player for Computer {
    fn choose(&mut self, mut turn: Turn) -> io::Result<Action> {
        let place = match self.level {
            Level::Easy => at_random(&mut turn),
            Level::Two => by_habit(&mut turn, Habits::new(0, 0, Eye::new(30, 70))),
            Level::Three => by_habit(&mut turn, Habits::new(0, 0, Eye::new(15, 55))),
            Level::Four => by_habit(&mut turn, Habits::new(0, 0, Eye::new(6, 40))),
            Level::Medium => by_habit(&mut turn, Habits::new(0, 0, Eye::new(0, 30))),
            Level::Six => by_habit(&mut turn, Habits::new(45, 400, Eye::new(0, 20))),
            Level::Hard => by_habit(&mut turn, Habits::new(70, 1_200, Eye::new(0, 10))),
            Level::Eight => by_habit(&mut turn, Habits::new(90, 3_500, Eye::new(0, 0))),
            Level::Nine => by_habit(&mut turn, Habits::new(100, 15_000, Eye::new(0, 0))),
            Level::Expert => with_all_its_time(&mut turn),
        };
        Ok(Action::play_or_resign(place))
    }

    fn kind(&self) -> Option<Kind> {
        if self.is_auto {
            Some(Kind::Auto(self.level))
        } else {
            Some(Kind::Computer(self.level))
        }
    }
}

impl Habits {
    /// `positions` is how many it may look at when it thinks.
    fn new(thinks: u32, positions: u64, eye: Eye) -> Habits {
        Habits {
            thinks,
            thought: Budget::nodes(positions).without_book(),
            eye,
        }
    }
}

fn at_random(turn: &mut Turn) -> Option<Place> {
    let moves = turn.board.legal_moves();
    // This `choose` is from the `rand` package. It lends one item of the list.
    moves.choose(&mut turn.dice).copied()
}

fn by_habit(turn: &mut Turn, habits: Habits) -> Option<Place> {
    if turn.dice.random_ratio(habits.thinks, 100) {
        think(turn, habits.thought)
    } else {
        habits.eye.glance(turn.board, &mut turn.dice)
    }
}

fn with_all_its_time(turn: &mut Turn) -> Option<Place> {
    turn.console.working(&format!("{} is thinking", turn.name));
    think(turn, turn.budget)
}

fn think(turn: &mut Turn, budget: Budget) -> Option<Place> {
    let advice = engine::advise(turn.board, budget, &mut turn.dice)?;
    Some(advice.best)
}
