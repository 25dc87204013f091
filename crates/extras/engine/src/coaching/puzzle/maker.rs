//! Finds a puzzle by playing games as a casual player would, and looking at
//! their positions for a win that was there.

use std::collections::HashSet;

use board::{Board, Rules, Size, WinRule};
use rand::SeedableRng;
use square::{Mark, Place};
use variants::{Known, RulesExt};

use crate::base::{Dice, Limits, Meter, Share, Spent, Survey, marks_by_age, pay_for};
use crate::expert::{Eye, MEMORY, Oracle};

/// The search gives up after this many positions, or this many games.
const MAX_NODES: u64 = 6_000_000;
const MAX_GAMES: usize = 3_000;

/// A board that stands in for a bigger one is this many winning lines across.
const LINES_OF_ROOM: usize = 3;
/// Proving its puzzles again on the big board may take this many positions in all.
const MAX_NODES_ON_A_BIG_BOARD: u64 = 30_000_000;

/// Showing that a win is the only one may cost this many times the limit on finding it.
const PROOF_FACTOR: u64 = 25;

/// What a move at a glance costs, on top of copying the board.
const NODES_PER_GLANCE: u64 = 40;

/// Wins cluster at the end of a game, so it is left once this many positions in
/// a row have held none.
const MAX_BARREN: usize = 2;

/// A puzzle that begins with a forced block gives its answer away. One is taken
/// only once this many games have held nothing better.
const GAMES_BEFORE_SETTLING: usize = 400;

/// After this many draws in a row, the players begin to overlook lines.
const MAX_DRAWS: usize = 3;

/// A position, and its solution.
type Found = (Board, Vec<Place>);

pub(super) fn make(rules: Rules, length: usize, seed: u64) -> Option<Found> {
    // The winner needs room for its moves, and for the replies between them.
    if Board::new(rules).moves_left() < 2 * length - 1 {
        return None;
    }
    Maker::new(rules, length, seed)
        .find(&mut |found| Some(found))
        .or_else(|| {
            // On a big board, copying it uses up what a position may cost. But play
            // stays in one part of it, so a smaller board can stand in for that part.
            let mut prover = Maker::new(rules, length, seed);
            let meter =
                &mut Meter::start(Limits::nodes(MAX_NODES_ON_A_BIG_BOARD).with_memory(MEMORY));
            let mut small_maker = Maker::new(smaller(rules)?, length, seed);
            small_maker
                .find(&mut |(small, _)| prover.puzzle(enlarged(&small, rules)?, Share::ALL, meter))
        })
}

/// The same game with room for a few lines each way, if `rules` have more.
fn smaller(rules: Rules) -> Option<Rules> {
    let WinRule::InARow(length) = rules.win() else {
        return None;
    };
    let (size, side) = (rules.size(), LINES_OF_ROOM * length);
    let small = Size::new(size.width().min(side), size.height().min(side)).ok()?;
    let small_rules = Rules::new(small, rules.win())
        .ok()
        .filter(|_| small != size)?;
    small_rules.with_variant(rules.variant()).ok()
}

/// The moves of `small` in the middle of a board under `rules`, or under gravity
/// on its floor.
fn enlarged(small: &Board, rules: Rules) -> Option<Board> {
    let across = (rules.size().width() - small.size().width()) / 2;
    let spare_rows = rules.size().height() - small.size().height();
    let down = if rules.is(Known::Gravity) {
        spare_rows
    } else {
        spare_rows / 2
    };
    let mut board = Board::new(rules);
    for place in small.moves() {
        board
            .play(Place::new(place.x + across, place.y + down))
            .ok()?;
    }
    Some(board)
}

struct Maker {
    rules: Rules,
    length: usize,
    oracle: Oracle,
    dice: Dice,
    drawn_in_a_row: usize,
    /// On a small board the same positions come up again and again.
    seen: HashSet<Vec<(Place, Mark)>>,
}

impl Maker {
    fn new(rules: Rules, length: usize, seed: u64) -> Maker {
        Maker {
            rules,
            length,
            oracle: Oracle::new(rules),
            dice: Dice::seed_from_u64(seed),
            drawn_in_a_row: 0,
            seen: HashSet::new(),
        }
    }

    /// What `accept` makes of the first puzzle that it does not turn down.
    fn find(&mut self, accept: &mut dyn FnMut(Found) -> Option<Found>) -> Option<Found> {
        let meter = &mut Meter::start(Limits::nodes(MAX_NODES).with_memory(MEMORY));
        for games in 0..MAX_GAMES {
            let game = self.play_a_game(games, meter).ok()?;
            let found = self.look_through(game, games >= GAMES_BEFORE_SETTLING, meter);
            if let Some(accepted) = found.and_then(&mut *accept) {
                return Some(accepted);
            }
        }
        None
    }

    /// The players grow careless when they only draw, as under some rules a win
    /// needs an oversight; and late on, to reach a small board's rare positions.
    fn play_a_game(&mut self, games: usize, meter: &mut Meter) -> Result<Board, Spent> {
        let eye = if games >= GAMES_BEFORE_SETTLING && games.is_multiple_of(2) {
            Eye::new(25, 85)
        } else if self.drawn_in_a_row >= MAX_DRAWS {
            Eye::new(20, 40)
        } else {
            Eye::new(0, 55)
        };
        let mut board = Board::new(self.rules);
        while let Some(place) = eye.glance(&board, &mut self.dice) {
            pay_for(&board, meter)?;
            meter.spend(NODES_PER_GLANCE)?;
            board.play(place).map_err(|_| Spent)?;
        }
        self.drawn_in_a_row = match board.winner() {
            Some(_) => 0,
            None => self.drawn_in_a_row + 1,
        };
        Ok(board)
    }

    /// Goes back from the end of `game`, where the proofs are cheapest.
    fn look_through(
        &mut self,
        mut game: Board,
        takes_dull: bool,
        meter: &mut Meter,
    ) -> Option<Found> {
        if self.length == 1 {
            return last_move(game);
        }
        // A position that is hard to judge is passed over: the next one is as
        // likely to be a puzzle, and cheaper.
        let limit = self.oracle.nodes_for_a_quick_look(self.length);
        let mut barren = 0;
        while barren < MAX_BARREN {
            game.take_back()?;
            let is_dull = Survey::of(&game).urgent_places().is_some();
            let is_bare = game.moves().len() < 2;
            if (is_dull && !takes_dull) || is_bare || !self.seen.insert(marks_by_age(&game)) {
                continue;
            }
            let has_win = meter.lend(Share::nodes(limit), |meter| {
                self.oracle.wins(&game, self.length, meter)
            });
            if has_win != Ok(true) {
                barren += 1;
                continue;
            }
            barren = 0;
            let found = self.puzzle(game.clone(), Share::nodes(limit * PROOF_FACTOR), meter);
            if found.is_some() {
                return found;
            }
        }
        None
    }

    /// `board` and its solution, if `share` is enough to prove it a puzzle.
    fn puzzle(&mut self, board: Board, share: Share, meter: &mut Meter) -> Option<Found> {
        let first = meter
            .lend(share, |meter| self.only_win(&board, meter))
            .ok()??;
        let solution = self.solution(board.clone(), first, meter).ok()??;
        Some((board, solution))
    }

    /// The first move, if exactly one wins in `length` and none wins sooner.
    fn only_win(&mut self, board: &Board, meter: &mut Meter) -> Result<Option<Place>, Spent> {
        if self.oracle.wins(board, self.length - 1, meter)? {
            return Ok(None);
        }
        Ok(
            match self.oracle.winning_moves(board, self.length, 2, meter)?[..] {
                [only] => Some(only),
                _ => None,
            },
        )
    }

    fn solution(
        &mut self,
        mut board: Board,
        first: Place,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Place>>, Spent> {
        let (start, mut next) = (board.moves().len(), Some(first));
        let mut moves_left = self.length - 1;
        while next.is_some_and(|place| board.play(place).is_ok()) && board.outcome().is_none() {
            let is_defending = (board.moves().len() - start) % 2 == 1;
            next = if is_defending {
                self.oracle.longest_defence(&board, moves_left, meter)?
            } else {
                moves_left -= 1;
                self.oracle.quickest_win(&board, moves_left + 1, meter)?
            };
        }
        let line = &board.moves()[start..];
        Ok((line.len() == 2 * self.length - 1).then(|| line.to_vec()))
    }
}

/// The position before the end of `game`, if only one move wins there. The survey
/// misses no win at once, so this needs no search.
fn last_move(mut game: Board) -> Option<Found> {
    game.take_back()?;
    let winning = Survey::of(&game).winning_places(game.turn());
    (winning.len() == 1).then_some((game, winning))
}
