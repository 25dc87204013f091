//! The rules. A square is an index from 0, and a side is 0 for X or 1 for O.

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Run(usize),
    WholeLine,
    SmallBoards,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Twist {
    None,
    Gravity,
    Misere,
}

#[derive(Clone)]
pub struct Position {
    pub width: usize,
    pub height: usize,
    goal: Goal,
    pub twist: Twist,
    /// Everything else is worked out from this.
    pub moves: Vec<usize>,
}

impl Position {
    pub fn new(width: usize, height: usize, goal: Goal) -> Position {
        Position {
            width,
            height,
            goal,
            twist: Twist::None,
            moves: Vec::new(),
        }
    }

    pub fn side_to_move(&self) -> usize {
        self.moves.len() % 2
    }

    pub fn owner(&self, square: usize) -> Option<usize> {
        Some(self.moves.iter().position(|made| *made == square)? % 2)
    }

    pub fn legal(&self) -> Vec<usize> {
        let mut squares: Vec<usize> = (0..self.width * self.height).collect();
        squares.retain(|square| self.owner(*square).is_none());
        if self.twist == Twist::Gravity {
            let free = squares.clone();
            squares.retain(|square| !free.contains(&(square + self.width)));
        }
        if self.goal == Goal::SmallBoards {
            let winners = self.small_winners();
            squares.retain(|square| winners[small_board(*square)].is_none());
            let sent_to = self.moves.last().map(|last| last / 9 % 3 * 3 + last % 3);
            let is_there = |square: &usize| Some(small_board(*square)) == sent_to;
            if squares.iter().any(is_there) {
                squares.retain(is_there);
            }
        }
        squares
    }

    pub fn winner(&self) -> Option<usize> {
        let mover = 1 - self.side_to_move();
        let winner = if self.twist == Twist::Misere {
            1 - mover
        } else {
            mover
        };
        self.has_line().then_some(winner)
    }

    /// Whether the last move has completed one.
    fn has_line(&self) -> bool {
        let Some(&last) = self.moves.last() else {
            return false;
        };
        if self.goal == Goal::SmallBoards {
            let winners = self.small_winners();
            return winner_of_nine(|small| winners[small]).is_some();
        }
        let shorter = self.width.min(self.height);
        let ways = [
            (1, 0, self.width),
            (0, 1, self.height),
            (1, 1, shorter),
            (1, -1, shorter),
        ];
        ways.into_iter().any(|(across, down, whole)| {
            let run = self.walk(last, across, down) + 1 + self.walk(last, -across, -down);
            match self.goal {
                Goal::Run(length) => run >= length,
                _ => run == whole,
            }
        })
    }

    /// How many more of the same side's marks lie that way.
    fn walk(&self, from: usize, across: isize, down: isize) -> usize {
        let x = (from % self.width).wrapping_add_signed(across);
        let y = (from / self.width).wrapping_add_signed(down);
        if x >= self.width || y >= self.height {
            return 0;
        }
        let next = y * self.width + x;
        if self.owner(next) == self.owner(from) {
            1 + self.walk(next, across, down)
        } else {
            0
        }
    }

    fn small_winners(&self) -> [Option<usize>; 9] {
        std::array::from_fn(|small| {
            let corner = small / 3 * 27 + small % 3 * 3;
            winner_of_nine(|spot| self.owner(corner + spot / 3 * 9 + spot % 3))
        })
    }
}

fn small_board(square: usize) -> usize {
    square / 27 * 3 + square % 9 / 3
}

fn winner_of_nine(owner: impl Fn(usize) -> Option<usize>) -> Option<usize> {
    let starts_and_strides = [
        (0, 1),
        (3, 1),
        (6, 1),
        (0, 3),
        (1, 3),
        (2, 3),
        (0, 4),
        (2, 2),
    ];
    starts_and_strides.into_iter().find_map(|(start, stride)| {
        let side = owner(start)?;
        (owner(start + stride)? == side && owner(start + 2 * stride)? == side).then_some(side)
    })
}
