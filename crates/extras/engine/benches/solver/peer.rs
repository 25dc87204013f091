//! The same game for the `minimax` crate, set up as well as that crate allows:
//! bit masks, its table, forced wins and blocks, and central squares first.

use std::cmp::Reverse;
use std::marker::PhantomData;
use std::time::{Duration, Instant};

use board::Rules;
use engine::Value;
use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};

/// What stays the same throughout a search.
struct Grid {
    /// By square, the lines through it.
    through: Vec<Vec<u64>>,
    /// The squares on most lines first.
    order: Vec<u8>,
}

#[derive(Clone, Copy)]
struct State<'grid> {
    grid: &'grid Grid,
    mover: u64,
    waiter: u64,
    /// Whether the last move completed a line.
    is_won: bool,
    /// Where each side would complete one.
    mover_wins: u64,
    waiter_wins: u64,
}

struct Peer<'grid>(PhantomData<&'grid Grid>);

impl<'grid> Game for Peer<'grid> {
    type S = State<'grid>;
    type M = u8;

    fn generate_moves(state: &State, moves: &mut Vec<u8>) -> Option<Winner> {
        if let Some(winner) = Peer::get_winner(state) {
            return Some(winner);
        }
        let urgent = [state.mover_wins, state.waiter_wins];
        match urgent.into_iter().find(|&squares| squares != 0) {
            Some(squares) => moves.push(squares.trailing_zeros() as u8),
            None => {
                let taken = state.mover | state.waiter;
                moves.extend(
                    state
                        .grid
                        .order
                        .iter()
                        .filter(|&&square| taken >> square & 1 == 0),
                );
            }
        }
        None
    }

    fn apply(state: &mut State<'grid>, square: u8) -> Option<State<'grid>> {
        let bit = 1 << square;
        let marks = state.mover | bit;
        let mut wins = state.mover_wins;
        for line in &state.grid.through[usize::from(square)] {
            let gaps = line & !marks;
            if gaps & gaps.wrapping_sub(1) == 0 {
                wins |= gaps & !state.waiter;
            }
        }
        Some(State {
            grid: state.grid,
            mover: state.waiter,
            waiter: marks,
            is_won: state.mover_wins & bit != 0,
            mover_wins: state.waiter_wins & !bit,
            waiter_wins: wins,
        })
    }

    fn get_winner(state: &State) -> Option<Winner> {
        if state.is_won {
            return Some(Winner::PlayerJustMoved);
        }
        let marks = (state.mover | state.waiter).count_ones() as usize;
        (marks == state.grid.order.len()).then_some(Winner::Draw)
    }

    fn zobrist_hash(state: &State) -> u64 {
        let scramble = |bits: u64| {
            let product = u128::from(bits) * 0x9E37_79B9_7F4A_7C15;
            (product >> 64) as u64 ^ product as u64
        };
        scramble(scramble(!state.mover) ^ state.waiter)
    }
}

/// The search goes to the end of the game, so nothing short of it has a score.
impl Evaluator for Peer<'_> {
    type G = Self;

    fn evaluate(&self, _: &State) -> Evaluation {
        0
    }
}

/// The value of the empty board, which has at most 64 squares, and the time
/// that the search took. The peer is not charged for setting up its table.
pub fn solve(rules: Rules) -> (Value, Duration) {
    let size = rules.size();
    let mask = |line: board::Line| {
        line.places()
            .fold(0, |mask, place| mask | 1 << (size.number_of(place) - 1))
    };
    let through: Vec<Vec<u64>> = size
        .places()
        .map(|place| rules.lines_through(place).map(mask).collect())
        .collect();
    let mut order: Vec<u8> = (0..size.area() as u8).collect();
    order.sort_by_key(|&square| Reverse(through[usize::from(square)].len()));
    let grid = Grid { through, order };
    let empty = State {
        grid: &grid,
        mover: 0,
        waiter: 0,
        is_won: false,
        mover_wins: 0,
        waiter_wins: 0,
    };

    // The fastest mix of its options on these boards.
    let options = IterativeOptions::new()
        .with_table_byte_size(128 << 20)
        .with_double_step_increment()
        .with_countermoves()
        .with_mtdf();
    let mut search = IterativeSearch::new(Peer(PhantomData), options);
    search.set_max_depth(size.area() as u8 + 1);
    let started = Instant::now();
    search.choose_move(&empty);
    let time = started.elapsed();
    let value = match search.root_value() {
        ..0 => Value::Loss,
        0 => Value::Draw,
        1.. => Value::Win,
    };
    (value, time)
}
