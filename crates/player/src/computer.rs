use std::io;

use board::Board;
use engine::Survey;
use rand::seq::IndexedRandom;
use square::Place;

use crate::{Action, Kind, Level, Player, Turn};

/// `hard` looks this many moves ahead, on this many of the most promising
/// squares.
const HARD_DEPTH: usize = 4;
const HARD_BREADTH: usize = 10;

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
}

impl Computer {
    /// A computer that plays at `level`.
    pub fn new(level: Level) -> Computer {
        Computer { level }
    }
}

impl Player for Computer {
    fn choose(&mut self, mut turn: Turn) -> io::Result<Action> {
        let board = turn.board;
        let equally_good = match self.level {
            Level::Easy => board.legal_moves(),
            Level::Medium => by_rule_of_thumb(board),
            Level::Hard => by_looking_ahead(board),
            Level::Expert => {
                turn.console.working(&format!("{} is thinking", turn.name));
                let advice = engine::advise(board, turn.budget, &mut turn.dice);
                Vec::from_iter(advice.map(|advice| advice.best))
            }
        };
        let place = equally_good.choose(&mut turn.dice);
        Ok(Action::play_or_resign(place.copied()))
    }

    fn kind(&self) -> Option<Kind> {
        Some(Kind::Computer(self.level))
    }
}

/// Win, else block, else the centre, else the most promising open lines.
fn by_rule_of_thumb(board: &Board) -> Vec<Place> {
    let survey = Survey::at_a_glance(board);
    let centre = board.size().centre();
    match survey.urgent_places() {
        Some(places) => places,
        None if board.mark_at(centre).is_none() => vec![centre],
        None => survey.best_places(),
    }
}

/// Far enough to see two threats at once coming, but not what leads up to them.
fn by_looking_ahead(board: &Board) -> Vec<Place> {
    let survey = Survey::of(board);
    if let Some(places) = survey.urgent_places() {
        return places;
    }
    if board.rules().seats() > 2 {
        return survey.best_places();
    }
    let mut best = survey.most_promising(HARD_BREADTH);
    // Looking ahead is slow on long lines, and finds nothing until one is in reach.
    if survey.fewest_gaps() <= HARD_DEPTH / 2 {
        best = engine::look_ahead(board, &best, HARD_DEPTH);
    }
    // Of equal moves, a small board takes those that the rule of thumb likes,
    // and a large one the three most promising.
    if board.size().area() <= 36
        && let usual = by_rule_of_thumb(board)
        && best.iter().any(|place| usual.contains(place))
    {
        best.retain(|place| usual.contains(place));
    } else {
        best.truncate(3);
    }
    best
}
