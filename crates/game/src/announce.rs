//! What the game says about a match.
//!
//! Scripts watch for "plays", "wins", "It's a draw", "takes the match" and
//! "The match is tied". Each is said for its own event and never in passing.

use board::{Board, WinRule};
use player::{Level, Naming};

use crate::matches::MOST_COMPUTER_ROUNDS;
use crate::screen::Screen;
use crate::{Ending, Match, Seat};

pub(crate) fn welcome(current: &Match, screen: &Screen) -> Vec<String> {
    let table = current.table();
    let introduce = |seat: &Seat| match seat.kind() {
        Some(kind) if !seat.is_human() => format!("{seat} [{kind}]"),
        _ => seat.to_string(),
    };
    let seats: Vec<String> = table.seats().iter().map(introduce).collect();
    let mut who = format!("{}.{}", seats.join(" vs "), length(current));
    if table.has_human() && table.top_level() >= Some(Level::Hard) {
        who += " For a chance to win, type level easy.";
    }

    let mut lines = match table.has_human() {
        true => vec![how_to_play(current.board(), screen), who],
        false => vec![goal(current.board()), who],
    };
    if current.round_number() > 1 && !current.round().is_over() {
        lines.push(format!(
            "Round {}. {}",
            current.round_number(),
            score(current)
        ));
    }
    lines
}

pub(crate) fn how_to_play(board: &Board, screen: &Screen) -> String {
    let centre = board.size().centre();
    let example = match screen.naming(board) {
        Naming::Numbers => format!("{} or {centre}", board.size().number_of(centre)),
        _ => centre.to_string(),
    };
    format!("{} Type a square, like {example}, or help.", goal(board))
}

fn goal(board: &Board) -> String {
    let goal = match board.rules().win() {
        WinRule::InARow(k) => format!("get {k} in a row"),
        _ => "fill a row, a column or a long diagonal".to_owned(),
    };
    format!("Tic-tac-toe on {}: {goal}.", board.size())
}

fn length(current: &Match) -> String {
    match (current.length().first_to, current.length().rounds) {
        (Some(target), Some(last)) => format!(" First to {target}, up to round {last}."),
        (Some(target), None) => format!(" First to {target}."),
        (None, Some(last)) => format!(" The match ends with round {last}."),
        (None, None) => String::new(),
    }
}

pub(crate) fn round(current: &Match) -> String {
    let starter = current.seat_to_move().name();
    format!("Round {}: {starter} starts.", current.round_number())
}

/// Where `undo` or `redo` has arrived.
pub(crate) fn turn(current: &Match) -> String {
    let (round, made) = (current.round_number(), current.board().moves().len());
    match current.round().ending() {
        Some(_) => format!("the end of round {round}"),
        None => format!("move {} of round {round}", made + 1),
    }
}

pub(crate) fn score(current: &Match) -> String {
    let (table, score) = (current.table(), current.score());
    let tally = |mark| format!("{} {}, ", table[mark].name(), score.wins(mark));
    let tallies: String = current.board().rules().marks().map(tally).collect();
    format!("Score: {tallies}drawn {}.", score.draws())
}

/// What there is to say once a round has ended; nothing before that.
pub(crate) fn result(current: &Match) -> Vec<String> {
    let Some(ending) = current.round().ending() else {
        return Vec::new();
    };
    let mut lines = vec![round_result(current, ending), score(current)];
    let (table, winner) = (current.table(), current.round().winner());
    let mut marks = current.board().rules().marks();
    let has_human_lost =
        marks.any(|mark| table[mark].is_human() && winner.is_some_and(|w| w != mark));

    if current.is_finished() && !current.length().is_open() {
        if current.is_cut_short() {
            lines.push(format!(
                "Stopping after {MOST_COMPUTER_ROUNDS} rounds, short of the target."
            ));
        }
        lines.push(match current.score().leader() {
            Some(mark) => format!("{} takes the match!", table[mark].name()),
            None => "The match is tied.".to_owned(),
        });
    } else if has_human_lost && table.seats().len() == 2 {
        lines.push("Type review to see where it turned, or undo to try again.".to_owned());
    }
    lines
}

fn round_result(current: &Match, ending: Ending) -> String {
    let name = |mark| current.table()[mark].name();
    match (ending, current.round().winner()) {
        (Ending::Won(win), _) => {
            let squares: Vec<String> = win.places().iter().map(ToString::to_string).collect();
            format!("{} wins with {}!", name(win.mark()), squares.join(" "))
        }
        (Ending::Resigned(loser), Some(winner)) => {
            format!("{} resigns. {} wins!", name(loser), name(winner))
        }
        (Ending::Resigned(loser), None) => {
            format!("{} resigns. The round ends with no winner.", name(loser))
        }
        (Ending::Drawn, _) => "It's a draw.".to_owned(),
    }
}
