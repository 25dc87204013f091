//! A sensible move where no proof is in reach. Nothing here is a proof, for
//! only the best-looking moves are tried.
//!
//! Two seats get alpha-beta. More get max^n, in which each seat takes the move
//! that is best for itself. Either goes one ply deeper each time, and one
//! search always stands finished when the budget runs out.

use board::{Rules, Size};
use rand::seq::SliceRandom;

use super::flat::FlatGame;
use super::game::{Ending, Game, order};
use crate::base::{Cell, Dice, Estimate, Finding, Meter, Root, Seat, Spent};

/// How many moves are tried at the root, below it, and below it with more seats.
const ROOT_WIDTH: usize = 24;
const WIDTH: usize = 10;
const MULTIPLAYER_WIDTH: usize = 5;

/// With more legal moves than this, only those of a shortlist are looked at.
/// Gravity, whose moves change as it goes, never has so many.
const MAX_MOVES: usize = Size::MAX_SIDE;
const SHORTLIST: usize = 80;

/// No search goes deeper than this, forced moves included.
const MAX_PLIES: i32 = 60;

/// A win now. Each ply of delay takes one off.
const WIN: i32 = 1 << 28;

/// The lead of a side that is clearly ahead.
const CLEAR_LEAD: f64 = 120.0;

/// A score for each seat.
type Evaluations = [i32; Rules::MAX_SEATS];

pub(super) fn best_move(root: &Root, meter: &mut Meter, dice: &mut Dice) -> Option<Finding> {
    let (size, survey) = (root.board.size(), root.survey());
    let surveyed = survey.choice(dice)?;
    let searched = FlatGame::of(root.board, meter).ok().and_then(|game| {
        let (mut moves, mut shortlist) = (game.legal_moves(), None);
        if moves.len() > MAX_MOVES {
            let promising = survey.most_promising(SHORTLIST).into_iter();
            moves = promising.map(|it| Cell::at(it, size)).collect();
            shortlist = Some(moves.clone());
        } else {
            moves.shuffle(dice);
        }
        Guesser {
            game,
            shortlist,
            meter,
        }
        .choose(moves)
    });
    Some(match searched {
        Some((best, estimate)) => Finding::guessed(best.place(size), estimate),
        None => Finding::guessed(surveyed, Estimate::EVEN),
    })
}

struct Guesser<'a> {
    game: FlatGame,
    /// The only squares worth a look, on a board with too many.
    shortlist: Option<Vec<Cell>>,
    meter: &'a mut Meter,
}

impl Guesser<'_> {
    /// The best of `moves`, of which there is at least one. Among equals, the
    /// earliest is taken.
    fn choose(&mut self, mut moves: Vec<Cell>) -> Option<(Cell, Estimate)> {
        order(&self.game, &mut moves, self.meter).ok()?;
        moves.truncate(ROOT_WIDTH);
        // The side that moves last looks better, so two depths are averaged.
        let mut scores = [0, 0];
        for depth in 1..=self.game.moves_left().min(MAX_PLIES as usize) as i32 {
            let Ok(score) = self.compare(&mut moves, depth) else {
                break;
            };
            scores = [if depth == 1 { score } else { scores[1] }, score];
            if score.abs() > WIN / 2 {
                scores[0] = score;
                break;
            }
        }
        let lead = f64::from(scores[0] / 2 + scores[1] / 2) / CLEAR_LEAD;
        Some((*moves.first()?, Estimate::of_lead(lead)))
    }

    /// Searches `moves`, keeps the best so far in front, and returns its score.
    fn compare(&mut self, moves: &mut [Cell], depth: i32) -> Result<i32, Spent> {
        let (mover, mut best) = (self.game.turn(), -WIN - 1);
        for rank in 0..moves.len() {
            let score = match self.game.seats() {
                2 => self.alpha_beta(moves[rank], depth, 1, best, WIN + 1)?,
                _ => self.max_n(moves[rank], depth, 1)?[mover],
            };
            if score > best {
                best = score;
                moves[..=rank].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// What the move `cell`, which is number `ply`, is worth to its maker.
    fn alpha_beta(
        &mut self,
        cell: Cell,
        depth: i32,
        ply: i32,
        alpha: i32,
        mut beta: i32,
    ) -> Result<i32, Spent> {
        self.meter.spend(1 + self.game.extra_effort())?;
        let mover = self.game.turn();
        let ending = self.game.play(cell);
        let mut score = WIN + 1;
        match self.replies(ending, depth, ply, WIDTH)? {
            Next::Stop(scores) => score = scores[mover],
            Next::Try(replies, depth) => {
                for reply in replies {
                    score = score.min(-self.alpha_beta(reply, depth, ply + 1, -beta, -alpha)?);
                    beta = beta.min(score);
                    if beta <= alpha {
                        break;
                    }
                }
            }
        }
        self.game.take_back();
        Ok(score)
    }

    /// What the move `cell` is worth to each seat.
    fn max_n(&mut self, cell: Cell, depth: i32, ply: i32) -> Result<Evaluations, Spent> {
        self.meter.spend(2 + self.game.extra_effort())?;
        let ending = self.game.play(cell);
        let mut best = [-WIN - 1; Rules::MAX_SEATS];
        match self.replies(ending, depth, ply, MULTIPLAYER_WIDTH)? {
            Next::Stop(scores) => best = scores,
            Next::Try(replies, depth) => {
                let mover = self.game.turn();
                for reply in replies {
                    let scores = self.max_n(reply, depth, ply + 1)?;
                    if scores[mover] > best[mover] {
                        best = scores;
                    }
                }
            }
        }
        self.game.take_back();
        Ok(best)
    }

    /// What to do after move number `ply`, which was made with `depth` to go.
    fn replies(
        &mut self,
        ending: Option<Ending>,
        depth: i32,
        ply: i32,
        width: usize,
    ) -> Result<Next, Spent> {
        match ending {
            Some(Ending::Won(winner)) => return Ok(Next::Stop(won_by(winner, ply))),
            Some(Ending::Drawn) => return Ok(Next::Stop(Evaluations::default())),
            None => {}
        }
        if self.game.winning_move().is_some() {
            return Ok(Next::Stop(won_by(self.game.turn(), ply + 1)));
        }
        // A forced block costs no depth.
        if let Some(block) = self.game.threat().filter(|_| ply < MAX_PLIES) {
            return Ok(Next::Try(vec![block], depth));
        }
        if depth <= 1 {
            return Ok(Next::Stop(self.leads()));
        }
        let mut moves = match &self.shortlist {
            Some(cells) => {
                Vec::from_iter(cells.iter().copied().filter(|&it| self.game.is_legal(it)))
            }
            None => self.game.legal_moves(),
        };
        if moves.is_empty() {
            return Ok(Next::Stop(self.leads()));
        }
        order(&self.game, &mut moves, self.meter)?;
        moves.truncate(width);
        Ok(Next::Try(moves, depth - 1))
    }

    /// How far each seat is ahead of the average of the others.
    fn leads(&self) -> Evaluations {
        let seats = self.game.seats();
        let mut scores = Evaluations::default();
        for (seat, score) in scores.iter_mut().enumerate().take(seats) {
            *score = self.game.evaluation(seat);
        }
        let total: i32 = scores.iter().sum();
        scores.map(|score| score - (total - score) / (seats as i32 - 1))
    }
}

/// Whether the search goes on from a position.
enum Next {
    Stop(Evaluations),
    /// These moves, with this depth to go.
    Try(Vec<Cell>, i32),
}

fn won_by(winner: Seat, ply: i32) -> Evaluations {
    std::array::from_fn(|seat| if seat == winner { WIN - ply } else { ply - WIN })
}
