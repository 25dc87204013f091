//! Each short cut against the `Board`, or against a plain search of it.

use std::collections::{BTreeMap, HashMap};

use board::{Board, Rules, Size, WinRule};
use player::Minimax;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use square::{Mark, Place};
use variants::Known;

use super::evaluation::lead;
use super::grid::{AnyGrid, ConnectFour, Grid};
use super::mask::Mask;
use super::position::Position;
use super::search_for;
use super::zugzwang::{Aim, follower_achieves};
use crate::base::{Dice, Finding, Limits, Meter, Root, Search, Share, Value};

/// Width, height and number in a row. Some fill a mask to its last bit.
const SHAPES: [(usize, usize, usize); 22] = [
    (7, 6, 4),
    (4, 4, 3),
    (4, 4, 4),
    (5, 4, 4),
    (4, 5, 4),
    (5, 5, 4),
    (6, 3, 3),
    (3, 6, 3),
    (2, 7, 3),
    (7, 2, 3),
    (9, 1, 3),
    (5, 2, 2),
    (1, 9, 2),
    (6, 5, 5),
    (8, 7, 4),
    (8, 7, 5),
    (9, 7, 4),
    (10, 10, 6),
    (16, 7, 5),
    (64, 1, 3),
    (1, 127, 2),
    (2, 63, 9),
];

fn rules((width, height, k): (usize, usize, usize)) -> Rules {
    let rules = Rules::new(Size::new(width, height).unwrap(), WinRule::InARow(k));
    rules
        .unwrap()
        .with_variant(Known::Gravity.variant())
        .unwrap()
}

fn wide_grid((width, height, k): (usize, usize, usize)) -> AnyGrid<u128> {
    AnyGrid::new(width as u32, height as u32, k as u32).unwrap()
}

fn after(board: &Board, place: Place) -> Board {
    let mut next = board.clone();
    next.play(place).unwrap();
    next
}

/// An unfinished board with at most `free` squares free. The marks go in no
/// order of turns, so their numbers are often uneven. The free squares lie in
/// few columns, and so stack up.
fn random_board(rules: Rules, free: usize, dice: &mut Dice) -> Option<Board> {
    let (width, height) = (rules.size().width(), rules.size().height());
    let mut gaps = vec![0; width];
    let mut columns: Vec<usize> = (0..width).collect();
    columns.rotate_left(dice.random_range(0..width));
    columns.truncate(dice.random_range(2..=5).max(free.div_ceil(height)));
    for _ in 0..free {
        gaps[*columns.choose(dice)?] += 1;
    }
    let mut marks: BTreeMap<Place, Mark> = BTreeMap::new();
    for place in rules.size().places().filter(|it| it.y >= gaps[it.x]) {
        let mut seats = [Mark::FIRST, Mark::SECOND];
        seats.shuffle(dice);
        let makes_no_line = |mark: &Mark| {
            let is_open = |other| other != place && marks.get(&other) != Some(mark);
            rules
                .lines_through(place)
                .all(|it| it.places().any(is_open))
        };
        let mark = seats.into_iter().find(makes_no_line)?;
        marks.insert(place, mark);
    }
    let turn = Mark::of_seat(dice.random_range(0..2));
    let board = Board::set_up(rules, marks, turn).unwrap();
    board.outcome().is_none().then_some(board)
}

/// Up to `count` boards of one shape, where the mover cannot win at once.
fn quiet_boards(shape: (usize, usize, usize), free: usize, count: usize) -> Vec<Board> {
    let dice = &mut Dice::seed_from_u64(free as u64);
    let tries = (0..40 * count).filter_map(|_| {
        let free = dice.random_range(free.div_ceil(2)..=free);
        random_board(rules(shape), free, dice)
    });
    let is_quiet = |board: &Board| Root::of(board).unwrap().winning_places(0).is_empty();
    tries.filter(is_quiet).take(count).collect()
}

/// Minimax on the `Board`, with no short cut but a memory of positions.
#[derive(Default)]
struct Plain(HashMap<Vec<Option<Mark>>, isize>);

impl Plain {
    /// The squares free before the winning move, negative for the loser.
    fn score_of(&mut self, board: &mut Board, place: Place, squares: &[Place]) -> isize {
        let free = board.free_count() as isize;
        board.play(place).unwrap();
        let key: Vec<_> = squares.iter().map(|&it| board.mark_at(it)).collect();
        let score = match (board.winner(), self.0.get(&key)) {
            (Some(_), _) => free,
            (None, Some(&score)) => score,
            (None, None) => {
                let replies = board.legal_moves().into_iter();
                let best = replies.map(|it| self.score_of(board, it, squares)).max();
                -best.unwrap_or(0)
            }
        };
        self.0.insert(key, score);
        board.take_back();
        score
    }

    fn scores(board: &Board) -> HashMap<Place, isize> {
        let (mut plain, mut copy) = (Plain::default(), board.clone());
        let squares: Vec<Place> = board.free_places().collect();
        let scored = |place| (place, plain.score_of(&mut copy, place, &squares));
        board.legal_moves().into_iter().map(scored).collect()
    }
}

fn value(score: isize) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize]
}

fn ample() -> Meter {
    Meter::start(Limits::nodes(10_000_000))
}

/// The best move of a proof, or else a guess.
fn play(search: &mut dyn Search, root: &Root, meter: &mut Meter, dice: &mut Dice) -> Finding {
    let proof = meter.lend(Share::percent(75), |meter| search.prove(root, meter));
    let finding = proof.or_else(|| search.guess(root, meter, dice)).unwrap();
    search.refine(root, finding, meter, dice)
}

fn assert_lines_are_the_boards<G: Grid>(grid: G, rules: Rules) {
    let mask = |places: &mut dyn Iterator<Item = Place>| {
        places.fold(G::Mask::NONE, |mask, place| mask | grid.square_at(place))
    };
    assert_eq!(grid.squares(), mask(&mut rules.size().places()));
    let mut expected: Vec<_> = rules.lines().map(|it| mask(&mut it.places())).collect();
    let mut found = Vec::new();
    for step in grid.steps() {
        let starts = grid.line_starts(grid.squares(), step).singles();
        found.extend(starts.map(|start| grid.lines_from(start, step)));
    }
    expected.sort();
    found.sort();
    assert_eq!(found, expected, "{rules:?}");
}

#[test]
fn shifts_find_the_lines_of_the_offset_views_and_no_others() {
    assert_lines_are_the_boards(ConnectFour, rules((7, 6, 4)));
    for width in 1..=64 {
        for height in (1..128 / width).filter(|&height| width * height > 1) {
            let longer = width.max(height);
            for k in [2, 3, 4, 5, 7, longer].into_iter().filter(|&k| k <= longer) {
                let shape = (width, height, k);
                assert_lines_are_the_boards(wide_grid(shape), rules(shape));
                if let Some(grid) = AnyGrid::<u64>::new(width as u32, height as u32, k as u32) {
                    assert_lines_are_the_boards(grid, rules(shape));
                }
            }
        }
    }
}

#[test]
fn a_threat_is_the_one_free_square_of_a_line() {
    let dice = &mut Dice::seed_from_u64(0);
    for shape in SHAPES {
        let (grid, rules) = (wide_grid(shape), rules(shape));
        for board in (0..20).filter_map(|free| random_board(rules, free, dice)) {
            let mut expected = 0;
            for line in rules.lines() {
                let mut gaps = line
                    .places()
                    .filter(|&it| board.mark_at(it) != Some(board.turn()));
                if let (Some(gap), None) = (gaps.next(), gaps.next()) {
                    expected |= grid.square_at(gap);
                }
            }
            let position = Position::of(grid, &board);
            assert_eq!(
                position.mover_threats,
                expected & position.free,
                "{board:?}"
            );
        }
    }
}

#[test]
fn it_serves_only_for_the_rules_that_it_is_sound_for() {
    assert!(SHAPES.into_iter().all(|it| search_for(rules(it)).is_some()));
    let usual = rules((7, 6, 4));
    let whole_lines = Rules::new(usual.size(), WinRule::WholeLine).unwrap();
    for rules in [
        rules((13, 9, 4)),
        usual.with_seats(3).unwrap(),
        usual.with_variant(Known::Standard.variant()).unwrap(),
        whole_lines.with_variant(Known::Gravity.variant()).unwrap(),
    ] {
        assert!(search_for(rules).is_none(), "{rules:?}");
    }
}

#[test]
fn the_move_is_one_of_plain_minimax() {
    for board in SHAPES.into_iter().flat_map(|it| quiet_boards(it, 7, 5)) {
        let dice = &mut Dice::seed_from_u64(0);
        let (mut search, root) = (
            search_for(board.rules()).unwrap(),
            Root::of(&board).unwrap(),
        );
        let best = play(search.as_mut(), &root, &mut ample(), dice).best;
        let perfect = Minimax::best_moves(&board, board.free_count());
        assert!(perfect.contains(&best), "{board:?}");
    }
}

#[test]
fn values_lengths_and_lines_are_those_of_a_plain_search() {
    let mut seen = HashMap::new();
    for shape in SHAPES {
        // One search for them all, so that a key that merged too much would show.
        let mut search = search_for(rules(shape)).unwrap();
        for board in quiet_boards(shape, 12, 12) {
            let (scores, root) = (Plain::scores(&board), Root::of(&board).unwrap());
            let best = *scores.values().max().unwrap();
            *seen.entry(value(best)).or_insert(0) += 1;
            let (meter, dice) = (&mut ample(), &mut Dice::seed_from_u64(0));

            let proof = search.prove(&root, meter).unwrap();
            assert_eq!(proof.value, Some(value(best)), "{board:?}");
            assert_eq!(value(scores[&proof.best]), value(best), "{board:?}");
            for (&place, &score) in &scores {
                let found = search.value_of(&root, place, None, meter);
                assert_eq!(found, Some(value(score)), "{place} {board:?}");
            }

            let guess = search.guess(&root, meter, dice).unwrap();
            assert_eq!(guess.value, proof.value.filter(|_| best != 0), "{board:?}");
            assert_eq!(value(scores[&guess.best]), value(best), "{board:?}");

            let refined = search.refine(&root, proof, meter, dice);
            assert_eq!(scores[&refined.best], best, "{board:?}");
            let plies = (best != 0).then(|| board.free_count() + 1 - best.unsigned_abs());
            assert_eq!(refined.plies, plies, "{board:?}");
            assert_eq!(refined.line.len(), plies.unwrap_or(0), "{board:?}");
            let end = refined.line.iter().fold(board, |end, &it| after(&end, it));
            assert_eq!(end.winner().is_some(), best != 0, "{end:?}");
        }
    }
    assert!(
        seen.len() == 3 && seen.values().all(|&it| it >= 20),
        "{seen:?}"
    );
}

/// Minimax on masks, for positions too large for the `Board`: does the mover
/// win, or with `or_draw` at least not lose?
fn succeeds<G: Grid>(
    grid: G,
    position: &Position<G::Mask>,
    or_draw: bool,
    known: &mut std::collections::BTreeMap<(G::Mask, G::Mask), bool>,
) -> bool {
    let key = (position.mover, position.follower);
    if position.free_count == 0 || !position.winning_moves().is_empty() {
        return or_draw || position.free_count > 0;
    }
    if !known.contains_key(&key) {
        let mut moves = position.playable.singles();
        let answer = moves.any(|it| !succeeds(grid, &position.after(grid, it), !or_draw, known));
        known.insert(key, answer);
    }
    known[&key]
}

#[test]
fn what_the_zugzwang_rules_claim_is_true() {
    let dice = &mut Dice::seed_from_u64(0);
    let mut claims = [0, 0];
    for shape in SHAPES {
        let grid = wide_grid(shape);
        let empty = Position::of(grid, &Board::new(rules(shape)));
        for _ in 0..600 {
            // Safe moves make long games, and filling from the left tall gaps.
            let (mut position, leftward) = (empty, dice.random_range(0.0..0.8));
            while position.winning_moves().is_empty() {
                for (aim, count) in [Aim::Hold, Aim::Win].into_iter().zip(&mut claims) {
                    if position.free_count <= 16 && follower_achieves(grid, &position, aim) {
                        *count += 1;
                        let known = &mut Default::default();
                        let is_false = succeeds(grid, &position, aim == Aim::Win, known);
                        assert!(!is_false, "{aim:?} {shape:?} {position:?}");
                    }
                }
                let mut moves: Vec<_> = position.safe_moves().singles().collect();
                moves.truncate(if dice.random_bool(leftward) { 2 } else { 64 });
                let Some(&square) = moves.choose(dice) else {
                    break;
                };
                position = position.after(grid, square);
            }
        }
    }
    assert!(claims.iter().all(|&count| count > 1000), "{claims:?}");
}

#[test]
fn a_search_that_is_cut_short_or_has_no_memory_says_nothing_false() {
    for board in [(7, 6, 4), (5, 4, 4)]
        .into_iter()
        .flat_map(|it| quiet_boards(it, 12, 20))
    {
        let (scores, root) = (Plain::scores(&board), Root::of(&board).unwrap());
        let truth = value(*scores.values().max().unwrap());
        for memory in [0, 4096] {
            let mut search = search_for(board.rules()).unwrap();
            for nodes in [0, 3, 10, 30, 100, 1_000_000] {
                let meter = &mut Meter::start(Limits::nodes(nodes).with_memory(memory));
                let found = play(search.as_mut(), &root, meter, &mut Dice::seed_from_u64(0));
                let kept = value(scores[&found.best]);
                assert!(found.value.is_none_or(|it| it == truth && it == kept));
                assert!(found.value.is_some() || nodes < 1_000_000);
            }
        }
    }
}

#[test]
fn a_threat_is_worth_more_in_its_owners_rows() {
    // Three in a row that rest on nothing, which only the evaluation may see.
    let lead_with_row = |row: u32, waiting_marks: u64| {
        let three = [1, 2, 3].map(|column| u64::bit(column * ConnectFour.stride() + row));
        let (marks, others) = (three.iter().sum(), waiting_marks);
        lead(
            ConnectFour,
            &Position::with_marks(ConnectFour, marks, others),
        )
    };
    let far_column = |marks: u32| ((1 << marks) - 1) << (6 * ConnectFour.stride());
    let (third_row, fourth_row) = (2, 3);
    let (first_player, second_player) = (far_column(1), far_column(2));
    assert!(lead_with_row(third_row, first_player) > lead_with_row(fourth_row, first_player));
    assert!(lead_with_row(third_row, second_player) < lead_with_row(fourth_row, second_player));
}
