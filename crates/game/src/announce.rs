//! What the game says about a match.
//!
//! Scripts watch for "plays", "wins", "It's a draw", "takes the match" and
//! "The match is tied". Each is said for its own event and never in passing.

use std::io;

use board::WinRule;
use player::{Command, Level};

use crate::screen::Screen;
use crate::{Ending, Match, Seat};

pub(crate) const ONLY_A_DRAW: &str = "No line can be completed now. Type draw to end the round.";

pub(crate) fn welcome(current: &Match, screen: &mut Screen) -> io::Result<()> {
    let introduce = |seat: &Seat| match seat.player.kind() {
        Some(kind) if !seat.is_human() => format!("{seat} [{kind}]"),
        _ => seat.to_string(),
    };
    let seats: Vec<String> = current.table.seats.iter().map(introduce).collect();
    let mut who = vec![format!("{}.", seats.join(" vs "))];
    let length = current.length;
    who.extend(length.first_to.map(|wins| format!("First to {wins}.")));
    who.extend(
        length
            .rounds
            .map(|last| format!("Round {last} is the last.")),
    );
    if current.round_number() > 1 {
        who.push(score(current));
    }
    if current.table.has_human() && current.table.has_computer(Level::Expert) {
        who.push("For a chance to win, type level easy.".to_owned());
    }
    screen.say(&how_to_play(current, screen))?;
    screen.say(&who.join(" "))
}

pub(crate) fn help(current: &Match, screen: &mut Screen) -> io::Result<()> {
    screen.say(&how_to_play(current, screen))?;
    for (usage, meaning) in Command::USAGE {
        screen.say(&format!("  {usage:23}{meaning}"))?;
    }
    Ok(())
}

fn how_to_play(current: &Match, screen: &Screen) -> String {
    let (board, size) = (current.board(), current.board().size());
    let goal = match board.rules().win() {
        WinRule::InARow(k) => format!("Tic-tac-toe on {size}: get {k} in a row."),
        _ => format!("Tic-tac-toe on {size}: fill a row, a column or a long diagonal."),
    };
    let example = screen.naming(board).of(size.centre(), size);
    match current.table.has_human() {
        true => format!("{goal} Type a square, like {example}, or help."),
        false => goal,
    }
}

pub(crate) fn turn(current: &Match) -> String {
    let (round, name) = (current.round_number(), &current.seat_to_move().name);
    match current.board().moves().len() {
        _ if current.round.is_over() => format!("Round {round} is over."),
        0 => format!("Round {round}: {name} starts."),
        made => format!("Now at move {} of round {round}.", made + 1),
    }
}

pub(crate) fn score(current: &Match) -> String {
    let (table, score) = (current.table(), current.score());
    let tally = |mark| format!("{} {}, ", table[mark].name, score.won_by(Some(mark)));
    let tallies: String = current.board().rules().marks().map(tally).collect();
    format!("Score: {tallies}drawn {}.", score.won_by(None))
}

/// What there is to say once a round has ended; nothing before that.
pub(crate) fn result(current: &Match, screen: &mut Screen) -> io::Result<()> {
    let (table, winner) = (current.table(), current.round.winner());
    let name = |mark| &table[mark].name;
    screen.say(&match (current.round.ending(), winner) {
        (None, _) => return Ok(()),
        (Some(Ending::Won(win)), _) => format!("{} wins with {win}!", name(win.mark())),
        (Some(Ending::Drawn), _) => "It's a draw.".to_owned(),
        (Some(Ending::Resigned(loser)), Some(winner)) => {
            format!("{} resigns. {} wins!", name(loser), name(winner))
        }
        (Some(Ending::Resigned(loser)), None) => format!("{} resigns: no winner.", name(loser)),
    })?;
    screen.say(&score(current))?;

    let mut losers = current
        .board()
        .rules()
        .marks()
        .filter(|&mark| Some(mark) != winner);
    if current.is_finished() && !current.length.is_open() {
        match_result(current, screen)?;
    } else if winner.is_some() && losers.any(|mark| table[mark].is_human()) {
        screen.say("Type review to go over the round, or undo to try again.")?;
    }
    Ok(())
}

fn match_result(current: &Match, screen: &mut Screen) -> io::Result<()> {
    if current.is_cut_short() {
        let rounds = current.round_number();
        screen.say(&format!(
            "Stopped after {rounds} rounds, short of the target."
        ))?;
    }
    match current.score().leader() {
        Some(mark) => screen.say(&format!("{} takes the match!", current.table[mark].name)),
        None => screen.say("The match is tied."),
    }
}
