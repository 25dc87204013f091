//! Lines, lengths, candidates and reviews.

use board::Board;
use engine::{
    Estimate, Insight, Limits, Progress, Review, Scope, Stop, Value, examine, likely_line,
    review_within,
};
use rand::seq::IndexedRandom;
use square::Mark;

use crate::variants::{perfect_moves, played_out, small_boards};
use crate::{after, ample, board, dice, variant};

fn insight(board: &Board, scope: Scope, limits: Limits) -> Insight {
    examine(board, scope, limits, &mut dice(0), &mut |_| {}).unwrap()
}

fn review(board: &Board, nodes: u64) -> Review {
    review_within(board, board.winner(), Limits::nodes(nodes), &mut |_| {})
}

/// Checks that a proved win or loss has a line that starts with the best move
/// and ends with the right winner, and that nothing else has one.
fn assert_line_is_whole(board: &Board, insight: &Insight) {
    let winner = match insight.advice.value {
        Some(Value::Win) => board.turn(),
        Some(Value::Loss) => board.rules().mark_after(board.turn(), 1),
        _ => return assert_eq!(insight.line, []),
    };
    let end = insight
        .line
        .iter()
        .fold(board.clone(), |board, &place| after(&board, place));
    assert_eq!(end.winner(), Some(winner), "{insight:?}\n{board:?}");
    assert_eq!(insight.line[0], insight.advice.best);
    assert!(
        insight
            .within
            .is_none_or(|moves| insight.line.len() <= 2 * moves)
    );
}

#[test]
fn the_line_is_as_long_as_perfect_play_under_every_variant() {
    for board in small_boards(6, 150) {
        let insight = insight(&board, Scope::Few, ample());
        assert_line_is_whole(&board, &insight);
        let mut end = board.clone();
        while end.outcome().is_none() {
            end = after(&end, perfect_moves(&end)[0]);
        }
        if end.winner().is_some() {
            let plies = end.moves().len() - board.moves().len();
            let found = (insight.line.len(), insight.within);
            assert_eq!(
                found,
                (plies, Some(plies.div_ceil(2))),
                "{:?}\n{board:?}",
                board.rules()
            );
        }
        assert_eq!(insight.candidates[0].place, insight.advice.best);
        for candidate in insight.candidates {
            let value = played_out(&after(&board, candidate.place)).reversed();
            assert_eq!(
                (candidate.value, candidate.estimate),
                (Some(value), value.into())
            );
        }
    }
}

#[test]
fn a_proof_has_its_line_however_little_of_the_budget_is_left() {
    let boards = [
        board("6x5", "4", ""),
        board("15x15", "5", "h8 a1 g8 o1"),
        variant("misere", "4x3", "3", "d1 b1"),
        variant("vanishing", "3x3", "3", ""),
        variant("gravity", "4x4", "3", ""),
    ];
    for board in boards {
        let insights = (6..17).map(|power| insight(&board, Scope::Best, Limits::nodes(1 << power)));
        let proved = insights
            .inspect(|it| assert_line_is_whole(&board, it))
            .filter(|it| it.advice.value.is_some());
        assert!(proved.count() > 0, "\n{board:?}");
    }
}

#[test]
fn on_a_large_board_the_win_is_the_shortest_and_the_defence_the_longest() {
    let won = board("9x9", "4", "d8 e4 g6 c7 b3 d4 c4");
    let insight_won = insight(&won, Scope::Best, Limits::nodes(500_000));
    assert_eq!(
        (insight_won.advice.best.to_string(), insight_won.within),
        ("d5".into(), Some(3))
    );
    let lost = insight(
        &board("9x9", "4", "h5 c4 e7 d4"),
        Scope::Best,
        Limits::nodes(1_000_000),
    );
    assert_eq!(lost.advice.best.to_string(), "e4");
}

#[test]
fn an_opinion_stays_short_of_a_proof_and_its_candidates_are_in_order() {
    let multiplayer = board("9x9", "4", "").rules().with_seats(3).unwrap();
    let boards = [
        board("15x15", "5", "h8 i9 j10"),
        variant("misere", "7x7", "4", "d4"),
        Board::new(multiplayer),
    ];
    for board in boards {
        // The moves get only a small part of this, and five must have had a turn.
        let insight = insight(&board, Scope::Few, Limits::nodes(600_000));
        assert_eq!((insight.advice.value, insight.within), (None, None));
        assert!(insight.estimate.to_f64().abs() < 1.0);
        let estimates: Vec<Estimate> = insight.candidates.iter().map(|it| it.estimate).collect();
        assert_eq!(
            (estimates.len(), estimates[0]),
            (5, insight.estimate),
            "\n{board:?}"
        );
        assert!(estimates.is_sorted_by(|better, worse| better >= worse));

        let line = likely_line(&board, insight.advice.best, Limits::nodes(20_000));
        assert_eq!((line.len(), line[0]), (7, insight.advice.best));
    }
}

#[test]
fn a_stopped_search_still_names_a_legal_move() {
    static STOP: Stop = Stop::new();
    let board = board("15x15", "5", "h8 i9 j10");
    let limits = Limits::nodes(1_000_000).until(&STOP);
    let mut told = Vec::new();
    let insight = examine(&board, Scope::All, limits, &mut dice(0), &mut |progress| {
        told.push(progress);
        STOP.raise();
    });
    let insight = insight.unwrap();
    assert_eq!(told[0], Progress::Proving(insight.advice.best));
    assert_eq!(insight.moves.get(&insight.advice.best), Some(&None));
}

#[test]
fn an_open_three_is_seen_even_with_no_budget() {
    let board = board("15x15", "5", "h8 h9 g8 g9 i8");
    let danger = insight(&board, Scope::Best, Limits::nodes(0))
        .effects
        .danger
        .unwrap();
    assert_eq!(
        (danger.moves, danger.is_open, danger.marks.len()),
        (2, true, 3)
    );
}

#[test]
fn a_review_names_exactly_the_moves_that_changed_the_value() {
    let dice = &mut dice(2);
    for start in small_boards(6, 100) {
        let (mut board, mut mistakes) = (start.clone(), Vec::new());
        while let Some(&place) = board.legal_moves().choose(dice) {
            let before = played_out(&board);
            board.play(place).unwrap();
            if played_out(&board).reversed() < before {
                mistakes.push(board.moves().len());
            }
        }
        let mut review = review(&board, 300_000);
        review
            .criticisms
            .retain(|it| it.is_proved() && it.number > start.moves().len());
        assert_eq!(
            Vec::from_iter(review.criticisms.iter().map(|it| it.number)),
            mistakes
        );
        for mistake in review.criticisms {
            let kept = played_out(&after(&mistake.position, mistake.better)).reversed();
            assert_eq!(Some(kept), mistake.before.value);
        }
        match (board.winner(), mistakes.last()) {
            (None, _) => assert_eq!(review.lost_from, None),
            (Some(_), Some(&last)) => assert_eq!(review.lost_from, Some(last)),
            (Some(_), None) => assert!(review.lost_from.unwrap() <= start.moves().len()),
        }
    }
}

#[test]
fn a_real_game_is_traced_back_to_a_move_of_the_loser() {
    let moves = "l7 k7 h13 m8 j8 k10 k9 i7 j9 i9 i10 k8 j11 j10 h9 g8 h11 g12 h12 h10 k11 i11 j12 i13 l10 k12 l9 m9 l8 l11 l6";
    let game = board("15x15", "5", moves);
    let review = review(&game, 1_000_000);
    let lost_from = review.lost_from.unwrap();
    assert!(lost_from <= 20, "{lost_from}");
    assert!((1..=6).contains(&review.criticisms.len()));
    let last_chance = review
        .criticisms
        .iter()
        .find(|it| it.number == lost_from)
        .unwrap();
    assert_eq!(last_chance.position.turn(), Mark::SECOND);
    assert!(!last_chance.is_proved() && last_chance.better != last_chance.played);
    let punished = after(&last_chance.position, last_chance.played);
    let end = last_chance
        .punishment
        .iter()
        .fold(punished, |board, &place| after(&board, place));
    assert_eq!(end.winner(), Some(Mark::FIRST));
}

#[test]
fn with_three_seats_a_review_points_out_a_missed_block_as_an_opinion() {
    let mut game = Board::new(board("5x5", "3", "").rules().with_seats(3).unwrap());
    for name in ["a1", "a3", "a5", "b1", "e3", "e5", "c1"] {
        game.play(name.parse().unwrap()).unwrap();
    }
    let review = review(&game, 1000);
    let [oversight] = &review.criticisms[..] else {
        panic!("{review:?}");
    };
    assert_eq!(
        (oversight.number, oversight.better.to_string()),
        (6, "c1".into())
    );
    assert_eq!((oversight.is_proved(), review.lost_from), (false, Some(6)));
}
