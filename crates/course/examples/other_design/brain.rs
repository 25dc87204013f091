use std::hash::{DefaultHasher, Hash, Hasher};

use crate::position::{Position, Twist};

/// How a program chooses its move.
#[derive(Clone, Copy)]
pub enum Brain {
    /// Its choice follows from this seed and the moves, so `undo` has no dice to put back.
    Random(u64),
    Reader,
    Expert,
}

impl Brain {
    pub fn pick(self, position: &Position) -> Option<usize> {
        let legal = position.legal();
        match self {
            Brain::Random(seed) => legal.into_iter().max_by_key(|square| {
                let mut hasher = DefaultHasher::new();
                (seed, &position.moves, square).hash(&mut hasher);
                hasher.finish()
            }),
            Brain::Reader => legal.first().copied(),
            Brain::Expert => {
                let depth = if legal.len() <= 9 && position.twist != Twist::Gravity {
                    9
                } else {
                    2
                };
                let mut position = position.clone();
                let worth = |square: &usize| score(&mut position, *square, depth);
                legal.into_iter().max_by_key(worth)
            }
        }
    }
}

/// What `square` is worth to the mover. A win is worth more the sooner it comes.
fn score(position: &mut Position, square: usize, depth: i32) -> i32 {
    let mover = position.side_to_move();
    position.moves.push(square);
    let worth = if let Some(winner) = position.winner() {
        if winner == mover { depth } else { -depth }
    } else if depth == 1 {
        0
    } else {
        let replies = position.legal().into_iter();
        let best = replies.map(|reply| score(position, reply, depth - 1)).max();
        -best.unwrap_or(0)
    };
    position.moves.pop();
    worth
}
