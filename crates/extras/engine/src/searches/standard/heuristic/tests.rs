//! Checks what the public API cannot reach: the patterns against the rules,
//! and this search's own proofs against a plain search to the end and against
//! the exact solver.

use std::collections::{BTreeSet, HashMap};

use board::{Board, Rules, Size, WinRule};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use square::{Mark, Place};
use variants::Known;

use super::super::solver::Solver;
use super::super::threats::ThreatProver;
use super::Heuristic;
use crate::base::{Cell, Dice, Finding, Limits, Meter, Overline, Root, Search, Survey, Value};
use crate::shapes::{Choice, Duel, Fours, Shape, Threat};

fn any_rules(dice: &mut Dice, longest_side: usize) -> Rules {
    loop {
        let [width, height] = [(); 2].map(|()| dice.random_range(1..=longest_side));
        let win = match dice.random_range(1..=longest_side) {
            1 => WinRule::WholeLine,
            length => WinRule::InARow(length),
        };
        if let Ok(rules) = Size::new(width, height).and_then(|size| Rules::new(size, win)) {
            return rules;
        }
    }
}

/// Plays at random, but never to the end, until about `free` squares are left.
fn any_board(rules: Rules, free: usize, dice: &mut Dice) -> Board {
    let starter = Mark::of_seat(dice.random_range(0..rules.seats()));
    let mut board = Board::started_by(rules, starter);
    for _ in free..rules.size().area() {
        let place = board.free_places().choose(dice).unwrap();
        board.play(place).unwrap();
        if board.outcome().is_some() {
            board.take_back();
        }
    }
    board
}

/// Like [`any_board`], but nobody is ever left a square to win on.
fn quiet_board(rules: Rules, free: usize, dice: &mut Dice) -> Board {
    let mut board = any_board(rules, rules.size().area(), dice);
    for _ in 0..4 * rules.size().area() {
        if board.free_count() > free {
            let (mover, place) = (board.turn(), board.free_places().choose(dice).unwrap());
            board.play(place).unwrap();
            if !Survey::of(&board).winning_places(mover).is_empty() {
                board.take_back();
            }
        }
    }
    board
}

fn duel_of(board: &Board) -> Duel {
    Duel::of(board, &mut Meter::start(Limits::nodes(u64::MAX))).unwrap()
}

fn find(board: &Board, nodes: u64, seed: u64) -> Finding {
    let mut meter = Meter::start(Limits::nodes(nodes));
    let mut dice = Dice::seed_from_u64(seed);
    Heuristic::default()
        .guess(&Root::of(board).unwrap(), &mut meter, &mut dice)
        .unwrap()
}

/// Minimax with a memory, which shares nothing with the search under test.
#[derive(Default)]
struct Oracle(HashMap<Vec<Option<Mark>>, Value>);

impl Oracle {
    fn value_of_move(&mut self, board: &mut Board, place: Place) -> Value {
        board.play(place).unwrap();
        let value = match board.outcome() {
            Some(_) if board.winner().is_some() => Value::Win,
            Some(_) => Value::Draw,
            None => self.value(board).reversed(),
        };
        board.take_back();
        value
    }

    fn value(&mut self, board: &mut Board) -> Value {
        let marks: Vec<_> = board.size().places().map(|at| board.mark_at(at)).collect();
        if let Some(&value) = self.0.get(&marks) {
            return value;
        }
        let mut best = Value::Loss;
        for place in board.free_places().collect::<Vec<_>>() {
            if best < Value::Win {
                best = best.max(self.value_of_move(board, place));
            }
        }
        self.0.insert(marks, best);
        best
    }
}

/// The other empty squares of each line through `place` that `mark` could fill.
fn gaps(board: &Board, place: Place, mark: Mark) -> Vec<Vec<Place>> {
    let lines = board.rules().lines_through(place);
    let is_usable = |at| board.mark_at(at).is_none_or(|found| found == mark);
    let open = lines.filter(|line| line.places().all(is_usable));
    let is_gap = |&at: &Place| at != place && board.mark_at(at).is_none();
    open.map(|line| line.places().filter(is_gap).collect())
        .collect()
}

#[test]
fn shapes_are_named_by_what_they_lack() {
    use Shape::*;
    let named = [
        ("x...", Nothing),
        ("x....", One),
        (".x....", OpenOne),
        ("xx...", Two),
        (".x..x.", OpenTwo),
        ("..xx...", WideTwo),
        ("x.x.x", Three),
        (".xx.x.", OpenThree),
        ("..xxx..", WideThree),
        ("xx.xx.", Four),
        ("xxx.xxx", Four),
        (".xxxx.", OpenFour),
        ("x.xxx.x", OpenFour),
        ("xxxxxx", Five),
    ];
    for (picture, shape) in named {
        let owned: Vec<bool> = picture.chars().map(|square| square == 'x').collect();
        let centre = owned[..5.min(owned.len())].iter().rposition(|&own| own);
        assert_eq!(
            Shape::of(&owned, centre.unwrap(), 5, Overline::Wins),
            shape,
            "{picture}"
        );
    }
}

#[test]
fn wins_fours_and_forks_agree_with_the_rules_after_moves_and_take_backs() {
    let dice = &mut Dice::seed_from_u64(1);
    for _ in 0..1500 {
        let rules = any_rules(dice, 10);
        let (size, free) = (rules.size(), dice.random_range(1..=rules.size().area()));
        let board = any_board(rules, free, dice);
        let mut duel = duel_of(&board);
        let detour = board.free_places().sample(dice, 3);
        detour.iter().for_each(|&at| duel.play(Cell::at(at, size)));
        detour.iter().for_each(|_| duel.take_back());

        for (turns, place) in board.free_places().flat_map(|at| [(0, at), (1, at)]) {
            let gaps = gaps(&board, place, rules.mark_after(board.turn(), turns));
            let last_gaps = gaps.iter().filter(|gaps| gaps.len() == 1);
            let winning: BTreeSet<Cell> = last_gaps.map(|gaps| Cell::at(gaps[0], size)).collect();
            let cell = Cell::at(place, size);
            let threat = duel.prospects(turns).rating(cell).threat;
            assert_eq!(threat == Threat::Win, gaps.iter().any(Vec::is_empty));
            if threat != Threat::Win {
                assert_eq!(
                    threat == Threat::Fork,
                    winning.len() > 1,
                    "{place}\n{board:?}"
                );
                assert_eq!(threat >= Threat::Four, !winning.is_empty());
                assert_eq!(
                    duel.winning_after(cell, turns).collect::<BTreeSet<_>>(),
                    winning
                );
            }
        }
    }
}

#[test]
fn every_defence_that_is_left_out_loses() {
    let dice = &mut Dice::seed_from_u64(2);
    let mut checked = 0;
    while checked < 300 {
        let rules = Rules::new("6x5".parse().unwrap(), WinRule::InARow(4)).unwrap();
        let mut board = quiet_board(rules, dice.random_range(10..24), dice);
        let duel = duel_of(&board);
        if duel.choice() != Choice::Defend {
            continue;
        }
        let kept = duel.moves();
        let free: Vec<Place> = board.free_places().collect();
        for place in free {
            if !kept.contains(&Cell::at(place, rules.size())) {
                board.play(place).unwrap();
                let after = duel_of(&board);
                assert!(after.mover().has(Threat::Fork), "{place}\n{board:?}");
                assert!(!after.rival().has(Threat::Win), "{place}\n{board:?}");
                board.take_back();
            }
        }
        checked += 1;
    }
}

#[test]
fn promising_fours_find_nearly_every_win_that_all_fours_do_and_no_other() {
    let (dice, rules) = (
        &mut Dice::seed_from_u64(8),
        Rules::usual("13".parse().unwrap()),
    );
    let (mut wins, mut spent) = ([0; 2], [0; 2]);
    for _ in 0..300 {
        let mut duel = duel_of(&quiet_board(rules, dice.random_range(115..145), dice));
        if duel.static_result().is_some() {
            continue;
        }
        let found = [Fours::Every, Fours::Promising].map(|which| {
            let meter = &mut Meter::start(Limits::nodes(1 << 20));
            let is_won = duel.find_vcf(which, meter).unwrap().is_some();
            wins[which as usize] += u64::from(is_won);
            spent[which as usize] += (1 << 20) - meter.nodes_left();
            is_won
        });
        assert_ne!(found, [false, true]);
    }
    assert!(wins[0] > 20 && wins[1] * 10 > wins[0] * 9, "{wins:?}");
    assert!(spent[1] * 4 < spent[0] * 3, "{spent:?}");
}

#[test]
fn what_is_called_proved_is_true_and_the_move_keeps_it() {
    let dice = &mut Dice::seed_from_u64(3);
    let mut proved: HashMap<Value, usize> = HashMap::new();
    for seed in 0..1200 {
        let (size, length) = [
            ("4x3", 3),
            ("5x3", 3),
            ("5x5", 4),
            ("6x4", 4),
            ("7x1", 2),
            ("6x6", 5),
        ][seed as usize / 2 % 6];
        let rules = Rules::new(size.parse().unwrap(), WinRule::InARow(length)).unwrap();
        let mut board = match length {
            2 => any_board(rules, dice.random_range(2..=7), dice),
            _ => quiet_board(rules, dice.random_range(6..=10), dice),
        };
        let finding = find(&board, dice.random_range(1..5000), seed);
        if let Some(value) = finding.value.filter(|_| board.free_count() <= 11) {
            let oracle = &mut Oracle::default();
            assert_eq!(oracle.value(&mut board), value, "\n{board:?}");
            assert_eq!(oracle.value_of_move(&mut board, finding.best), value);
            *proved.entry(value).or_default() += 1;
        }
    }
    assert!(
        proved[&Value::Win] > 100 && proved[&Value::Loss] > 20,
        "{proved:?}"
    );
}

#[test]
fn a_table_that_is_kept_through_games_and_rules_proves_only_what_is_true() {
    let (dice, mut heuristic) = (&mut Dice::seed_from_u64(6), Heuristic::default());
    let mut proved: HashMap<Value, usize> = HashMap::new();
    for _ in 0..40 {
        let rules = Rules::new("5x3".parse().unwrap(), WinRule::InARow(3)).unwrap();
        let marks = quiet_board(rules, dice.random_range(7..=9), dice).marks();
        // The same marks come with either seat to move, and under another rule.
        for (known, seat) in [Known::Standard, Known::Exact]
            .into_iter()
            .flat_map(|it| [(it, 0), (it, 1)])
        {
            let rules = rules.with_variant(known.variant()).unwrap();
            let mut board = Board::set_up(rules, marks.clone(), Mark::of_seat(seat)).unwrap();
            let oracle = &mut Oracle::default();
            while let Some(root) = Root::of(&board) {
                let meter = &mut Meter::start(Limits::nodes(dice.random_range(1..300)));
                let finding = heuristic.guess(&root, meter, dice).unwrap();
                if let Some(value) = finding.value {
                    assert_eq!(oracle.value(&mut board), value, "\n{board:?}");
                    assert_eq!(oracle.value_of_move(&mut board, finding.best), value);
                    *proved.entry(value).or_default() += 1;
                }
                board
                    .play(board.free_places().choose(dice).unwrap())
                    .unwrap();
            }
        }
    }
    assert!(
        proved[&Value::Win] > 100 && proved[&Value::Loss] > 20,
        "{proved:?}"
    );
}

#[test]
fn a_win_from_a_kept_table_comes_as_soon_as_it_says() {
    let (dice, mut checked) = (&mut Dice::seed_from_u64(7), 0);
    for _ in 0..12 {
        let mut board = any_board(Rules::usual("15".parse().unwrap()), 221, dice);
        let (mut heuristic, mut winner) = (Heuristic::default(), None);
        while let Some(root) = Root::of(&board) {
            let meter = &mut Meter::start(Limits::nodes(1500));
            let finding = heuristic.guess(&root, meter, dice).unwrap();
            if let (Some(Value::Win), Some(plies)) = (finding.value, finding.plies) {
                if plies <= 9 {
                    let meter = &mut Meter::start(Limits::nodes(1 << 20));
                    let shortest = ThreatProver::new(1 << 24).refine(&board, Value::Win, meter);
                    assert!(
                        Finding::from(shortest.unwrap()).plies.unwrap() <= plies,
                        "\n{board:?}"
                    );
                    checked += 1;
                }
                winner = winner.or(Some(board.turn()));
            }
            board.play(finding.best).unwrap();
        }
        assert!(winner.is_none() || winner == board.winner());
    }
    assert!(checked > 30, "{checked}");
}

#[test]
fn a_kept_table_spares_work() {
    let rules = Rules::usual("15".parse().unwrap());
    let board = any_board(rules, 221, &mut Dice::seed_from_u64(9));
    let (root, mut heuristic) = (Root::of(&board).unwrap(), Heuristic::default());
    let [first, second] = [(); 2].map(|()| {
        let meter = &mut Meter::start(Limits::nodes(1 << 30).with_depth(8.try_into().ok()));
        heuristic.guess(&root, meter, &mut Dice::seed_from_u64(1));
        (1 << 30) - meter.nodes_left()
    });
    assert!(2 * second < first, "{first}, then {second}");
}

#[test]
fn proofs_with_up_to_forty_free_squares_agree_with_the_exact_solver() {
    let dice = &mut Dice::seed_from_u64(5);
    let mut proved: HashMap<Value, usize> = HashMap::new();
    for seed in 0..400 {
        let (size, length) = [("6x5", 4), ("6x6", 4), ("9x4", 4), ("7x7", 4), ("8x7", 5)][seed % 5];
        let rules = Rules::new(size.parse().unwrap(), WinRule::InARow(length)).unwrap();
        let most_free = (rules.size().area() - 4).min(40);
        let board = quiet_board(rules, dice.random_range(22..=most_free), dice);
        let finding = find(&board, 3000, seed as u64);
        let Some(value) = finding.value else {
            continue;
        };
        let meter = &mut Meter::start(Limits::nodes(u64::MAX));
        let mut solver = Solver::new(&board, 1 << 24, meter).unwrap();
        assert_eq!(solver.value(meter), Ok(value), "\n{board:?}");
        assert_eq!(solver.value_of(finding.best, None, meter), Ok(value));
        *proved.entry(value).or_default() += 1;
    }
    assert!(
        proved[&Value::Win] > 100 && proved[&Value::Loss] > 20,
        "{proved:?}"
    );
}

#[test]
fn any_game_on_any_budget_gets_a_legal_move_that_repeats() {
    let dice = &mut Dice::seed_from_u64(4);
    for seed in 0..600 {
        let seats = dice.random_range(0..=Rules::MAX_SEATS).max(2);
        let rules = any_rules(dice, 12).with_seats(seats).unwrap();
        let board = any_board(rules, dice.random_range(1..=rules.size().area()), dice);
        let nodes = dice.random_range(0..2000);
        let finding = find(&board, nodes, seed);
        assert!(board.free_places().any(|place| place == finding.best));
        assert!(seats == 2 || finding.value.is_none());
        assert_eq!(find(&board, nodes, seed), finding);
    }
}
