use board::{Board, Rules};
use engine::{Dice, Eye, Limits};
use rand::RngExt;
use square::Place;
use variants::{MovesBy, RulesExt};

use crate::Level;

/// How a level between `easy` and `expert` goes about a move. Like a person, it
/// sometimes thinks a move through, and otherwise plays what catches its eye.
pub(crate) struct Habits {
    /// How often it thinks, in percent.
    thinks: u32,
    /// How far it gets when it does. This is an amount of work and not of time,
    /// so a seed repeats a game on any machine.
    pub(crate) thought: Limits,
    /// How well it sees when it does not.
    eye: Eye,
}

impl Habits {
    pub(crate) fn of(level: Level, rules: Rules) -> Habits {
        // `thinks`: of 100 moves, how many it thinks through.
        // `positions`: how many it may look at when it does.
        // `overlooks`: of 100 rows, how many a glance misses. Diagonals fare worse.
        // `misjudges`: of 100 glances, how many pass over the best-looking square.
        let (thinks, mut positions, overlooks, misjudges) = match level {
            _ if rules.has_small_boards() => on_small_boards(level),
            _ if rules.is_five_in_a_row() => at_five_in_a_row(level),
            Level::Easy | Level::Two => (0, 0, 30, 70),
            Level::Three => (0, 0, 18, 58),
            Level::Four => (0, 0, 8, 45),
            Level::Medium => (0, 0, 0, 30),
            Level::Six => (40, 400, 0, 20),
            Level::Hard => (65, 1_200, 0, 10),
            Level::Eight => (83, 3_500, 0, 5),
            Level::Nine | Level::Expert => (95, 15_000, 0, 0),
        };
        // With only a column to choose, the engine gets through positions faster, so
        // the levels need more of them to keep in step with `expert`.
        if rules.moves_by() == MovesBy::Column {
            positions *= 5;
        }
        Habits {
            thinks,
            // A book is a list of perfect first moves. Only `expert` may use one.
            thought: Limits::nodes(positions).without_book(),
            eye: Eye::new(overlooks, misjudges),
        }
    }

    pub(crate) fn pick(&self, board: &Board, dice: &mut Dice) -> Option<Place> {
        if dice.random_ratio(self.thinks, 100) {
            Some(engine::advise(board, self.thought, dice)?.best)
        } else {
            self.eye.glance(board, dice)
        }
    }
}

/// The same four numbers for five in a row. There a small difference decides most
/// rounds, so the levels lie closer together, and the lowest starts higher.
fn at_five_in_a_row(level: Level) -> (u32, u64, u32, u32) {
    match level {
        Level::Easy | Level::Two => (0, 0, 8, 45),
        Level::Three => (0, 0, 3, 36),
        Level::Four => (14, 400, 0, 26),
        Level::Medium => (40, 500, 0, 19),
        Level::Six => (61, 1_100, 0, 12),
        Level::Hard => (77, 2_500, 0, 6),
        Level::Eight => (87, 5_500, 0, 3),
        Level::Nine | Level::Expert => (95, 15_000, 0, 0),
    }
}

/// The same four numbers for Ultimate. There it is much further from a glance to
/// `expert`, so the levels begin to think sooner, and take longer steps.
fn on_small_boards(level: Level) -> (u32, u64, u32, u32) {
    match level {
        Level::Easy | Level::Two => (0, 0, 27, 66),
        Level::Three => (0, 0, 7, 43),
        Level::Four => (20, 10, 0, 25),
        Level::Medium => (60, 20, 0, 15),
        Level::Six => (82, 60, 0, 5),
        Level::Hard => (92, 250, 0, 0),
        Level::Eight => (98, 1_000, 0, 0),
        Level::Nine | Level::Expert => (100, 7_000, 0, 0),
    }
}
