//! `hint` and `review`: the engine's findings, in a player's words.

use std::io;
use std::time::Duration;

use board::{Board, Direction, Line};
use engine::{Advice, Budget, Mistake, Reason, Value};
use square::Place;

use crate::screen::Screen;
use crate::{Match, Table};

const REVIEW_TIME: Duration = Duration::from_secs(3);

/// What the advised move does, to follow its name: "completes the top row".
pub fn explain(advice: &Advice, board: &Board, table: &Table) -> String {
    let words = match (advice.reason, advice.value) {
        (Reason::Completes(line), _) => return format!("completes {}", describe(line, board)),
        (Reason::Blocks(mark), _) => return format!("blocks {}", table[mark].name()),
        (Reason::Forks, _) => "makes two threats at once",
        (Reason::Threatens, Some(Value::Draw)) => "makes a threat and holds the draw",
        (Reason::Threatens, _) => "threatens to complete a line",
        (_, Some(Value::Win)) => "leads to a forced win",
        (_, Some(Value::Draw)) => "holds the draw",
        (_, Some(Value::Loss)) => "fights on",
        (_, None) => "looks the most promising",
    };
    words.to_owned()
}

fn describe(line: Line, board: &Board) -> String {
    let start = line.places().next().unwrap_or(Place::new(0, 0));
    let corner = board.size().far_corner();
    match line.direction() {
        Direction::Across if start.y == 0 => "the top row".to_owned(),
        Direction::Across if start.y == corner.y => "the bottom row".to_owned(),
        Direction::Across => format!("a line in row {}", start.row_name()),
        Direction::Down if start.x == 0 => "the left column".to_owned(),
        Direction::Down if start.x == corner.x => "the right column".to_owned(),
        Direction::Down => format!("a line in column {}", start.column_name()),
        Direction::DownLeft | Direction::DownRight => format!("the diagonal from {start}"),
    }
}

pub(crate) fn hint(current: &Match, budget: Budget, screen: &mut Screen) -> io::Result<()> {
    let board = current.board();
    screen.console.working("Looking for a hint");
    let advice = match current.round().ending() {
        None => engine::assess(board, budget, &mut current.dice()),
        Some(_) => None,
    };
    let Some(advice) = advice else {
        return screen.apologise(&"the round is already over");
    };
    let proof = match advice.value {
        Some(value) => format!("Proved: with best play this is {}.", a_result(value)),
        None => "This is not proved.".to_owned(),
    };
    let square = screen.name_of(advice.best, board);
    let reason = explain(&advice, board, current.table());
    screen.say(&format!("Hint: {square} {reason}. {proof}"))
}

pub(crate) fn review(played: &Match, screen: &mut Screen) -> io::Result<()> {
    let board = played.board();
    let total = board.moves().len();
    if total == 0 {
        return screen.say("There are no moves to review yet.");
    }
    let turns = played.round().actors().zip(board.moves()).zip(1..);
    let moves: Vec<String> = turns
        .map(|((mark, place), number)| format!("{number}. {} {place}", played.table()[mark].name()))
        .collect();
    screen.say(&format!(
        "Round {}: {}.",
        played.round_number(),
        moves.join(", ")
    ))?;
    if board.rules().seats() > 2 {
        return screen.say("With more than two players, no result can be proved.");
    }

    let review = engine::review(board, REVIEW_TIME, &mut |made| {
        screen
            .console
            .working(&format!("Reviewing move {made} of {total}"));
    });
    for mistake in &review.mistakes {
        screen.say(&point_out(mistake, played, screen))?;
    }
    match (review.unproved.as_slice(), review.mistakes.is_empty()) {
        ([], true) => screen.say("No move changed the result: every one was proved sound.")?,
        ([], false) => {}
        (unproved, _) => screen.say(&format!(
            "Could not prove in time what these moves changed: {}.",
            ranges(unproved)
        ))?,
    }
    if let Some(last) = review.mistakes.last().filter(|_| !screen.is_quiet) {
        screen.say(&format!(
            "The turning point, just before move {}:",
            last.number
        ))?;
        screen.draw(&last.position)?;
    }
    Ok(())
}

fn point_out(mistake: &Mistake, played: &Match, screen: &Screen) -> String {
    let board = &mistake.position;
    format!(
        "Move {}: {} turned {} into {} with {}; {} would have kept it.",
        mistake.number,
        played.table()[board.turn()].name(),
        a_result(mistake.before),
        a_result(mistake.after),
        screen.name_of(mistake.played, board),
        screen.name_of(mistake.better, board),
    )
}

fn a_result(value: Value) -> &'static str {
    match value {
        Value::Win => "a win",
        Value::Draw => "a draw",
        Value::Loss => "a loss",
    }
}

/// `1 to 4, 7`.
fn ranges(numbers: &[usize]) -> String {
    let runs = numbers.chunk_by(|left, right| left + 1 == *right);
    let name = |run: &[usize]| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    };
    runs.map(name).collect::<Vec<_>>().join(", ")
}
