use std::cell::RefCell;

use board::{Board, Rules};
use engine::{Adviser, Limits, Resources};
use player::{Budget, Dice, Random, Strategy};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use square::Place;
use variants::{GravityBoard, MovesBy, RenjuBoard, RulesExt};

use crate::Level;
use crate::habits::Habits;

/// Up to here, a random move is picked from a list of all the legal ones.
const MAX_SQUARES_LISTED: usize = 32 * 32;

/// One of the ten levels, as a strategy for a [`player::Computer`].
#[derive(Clone, Debug)]
pub(crate) struct AtLevel {
    pub level: Level,
    /// Whether the level is moved up and down between rounds.
    pub is_auto: bool,
    /// What `expert` may take. The other levels do too little work to need more than the least.
    pub resources: Resources,
    /// What `expert` keeps from one move to the next.
    pub adviser: RefCell<Adviser>,
}

impl AtLevel {
    /// How far it gets when it thinks something through.
    pub(crate) fn thought(&self, rules: Rules, budget: Budget) -> Limits {
        match self.level {
            Level::Expert => Limits::new(budget, self.resources),
            below => Habits::of(below, rules).thought,
        }
    }
}

impl Strategy for AtLevel {
    fn name(&self) -> String {
        if self.is_auto {
            format!("auto, at {}", self.level.number())
        } else {
            self.level.to_string()
        }
    }

    fn pick(&self, board: &Board, budget: Budget, dice: &mut Dice) -> Option<Place> {
        match self.level {
            Level::Easy => at_random(board, budget, dice).map(|it| or_allowed(it, board, dice)),
            Level::Expert => {
                let limits = self.thought(board.rules(), budget);
                let advice = match budget {
                    Budget::Time(_) => self.adviser.borrow_mut().advise(board, limits, dice),
                    // Such a move must be the same after an undo, or in a game that is resumed.
                    Budget::Nodes(_) => engine::advise(board, limits, dice),
                };
                Some(advice?.best)
            }
            between => Habits::of(between, board.rules()).pick(board, dice),
        }
    }
}

/// Not even a beginner plays on a square that the board shows as forbidden.
fn or_allowed(place: Place, board: &Board, dice: &mut Dice) -> Place {
    if board.foul_at(place).is_none() {
        return place;
    }
    let allowed = board
        .free_places()
        .filter(|it| board.foul_at(*it).is_none());
    allowed.choose(dice).unwrap_or(place)
}

/// [`Random`] looks at every square, which on a big board is too slow for each move.
fn at_random(board: &Board, budget: Budget, dice: &mut Dice) -> Option<Place> {
    let size = board.size();
    if size.area() > MAX_SQUARES_LISTED {
        // Try random squares until one is legal.
        for _ in 0..size.area() {
            let x = dice.random_range(0..size.width());
            let place = Place::new(x, dice.random_range(0..size.height()));
            if board.mark_at(place).is_none() && board.variant().allows(board, place) {
                return Some(place);
            }
        }
    }
    match board.rules().moves_by() {
        MovesBy::Column => board.landing_places().choose(dice).copied(),
        MovesBy::Square | MovesBy::SmallBoard => Random.pick(board, budget, dice),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use rand::SeedableRng;

    use super::*;

    #[test]
    fn expert_keeps_its_table_against_the_clock_and_only_then() {
        let mut board = Board::new(Rules::usual("15".parse().unwrap()));
        board.play(Place::new(0, 0)).unwrap();
        let keeps = |budget| {
            let expert = AtLevel {
                level: Level::Expert,
                is_auto: false,
                resources: Resources::default(),
                adviser: RefCell::default(),
            };
            expert.pick(&board, budget, &mut Dice::seed_from_u64(1));
            format!("{:?}", expert.adviser.borrow()) != format!("{:?}", Adviser::default())
        };
        assert!(keeps(Budget::Time(Duration::from_millis(1))));
        assert!(!keeps(Budget::Nodes(1000)));
    }
}
