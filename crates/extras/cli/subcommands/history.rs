//! `tictactoe history`

use anyhow::Result;
use clap::Args;
use files::history;
use files::history::KeptRound;
use player::{Answer, Console};
use serde_json::json;

use crate::disk::history::HistoryFile;
use crate::disk::unfinished::{self, Unfinished};
use crate::options::rounds::{HISTORY_IS_OFF, counted, in_brief};
use crate::options::values::win_as_json;
use crate::terminal::{self, Terminal, question};

/// More would push the newest off the top of a window. A pipe gets them all.
const MAX_ON_A_TERMINAL: usize = 15;
const MAX_UNFINISHED_ON_A_TERMINAL: usize = 5;

#[derive(Args)]
pub struct HistoryArgs {
    /// Print the rounds as one JSON object
    #[arg(long)]
    json: bool,
    /// Ask, and then forget the rounds and the unfinished matches
    #[arg(long, conflicts_with = "json")]
    clear: bool,
}

pub fn run(args: &HistoryArgs, file: Option<&HistoryFile>, terminal: &mut Terminal) -> Result<()> {
    let read = file.map(|file| file.read(history::rounds)).transpose()?;
    let (rounds, unread) = read.unwrap_or_default();
    terminal::note_all(unread.as_slice());
    if args.clear {
        match file {
            Some(file) => clear_rounds(file, rounds.len(), terminal)?,
            None => terminal.say(&format!("No rounds are forgotten: {HISTORY_IS_OFF}."))?,
        }
        return clear_unfinished(terminal);
    }
    if args.json {
        return json(&rounds, terminal);
    }

    if file.is_none() {
        terminal.say(&format!("No rounds are listed: {HISTORY_IS_OFF}."))?;
    } else if rounds.is_empty() {
        terminal.say("No rounds yet. Each that you finish on a terminal is kept.")?;
    } else {
        list(&rounds, terminal)?;
    }
    list_unfinished(terminal)
}

fn list(rounds: &[KeptRound], terminal: &mut Terminal) -> Result<()> {
    let most = terminal.height().map_or(usize::MAX, |_| MAX_ON_A_TERMINAL);
    for (round, number) in rounds.iter().take(most).zip(1..) {
        terminal.say(&format!(
            "{number}. {}, {}: {}.",
            round.date(),
            in_brief(round.rules()),
            result(round)
        ))?;
    }
    if rounds.len() > most {
        let older = counted(rounds.len() - most, "older round");
        terminal.say(&format!("For {older}: tictactoe history | less"))?;
    }
    Ok(terminal.say("To go over one: tictactoe review --last 1")?)
}

/// `Ada beat O [easy] in 5 moves`.
fn result(round: &KeptRound) -> String {
    let seat = |(name, kind): (&str, &str)| match kind {
        "human" => name.to_owned(),
        _ => format!("{name} [{kind}]"),
    };
    let mut seats: Vec<String> = round
        .names()
        .into_iter()
        .zip(round.kinds())
        .map(seat)
        .collect();
    let (first, verb) = match round.winner() {
        Some(winner) => (seats.remove(winner.seat()), "beat"),
        None => (seats.remove(0), "drew with"),
    };
    format!(
        "{first} {verb} {} in {}",
        seats.join(" and "),
        counted(round.moves().len(), "move")
    )
}

fn unfinished_matches() -> impl Iterator<Item = Unfinished> {
    unfinished::newest_first(|trouble| terminal::note_all(&[trouble]))
}

fn list_unfinished(terminal: &mut Terminal) -> Result<()> {
    let most = terminal
        .height()
        .map_or(usize::MAX, |_| MAX_UNFINISHED_ON_A_TERMINAL);
    let mut matches = unfinished_matches().peekable();
    if matches.peek().is_none() {
        return Ok(());
    }
    terminal.say("")?;
    terminal.say("Unfinished matches:")?;
    for (kept, number) in matches.by_ref().take(most).zip(1..) {
        let played = kept.opened.played;
        let names = Vec::from_iter(played.table().names().iter().map(ToString::to_string));
        let round = played.round_number();
        let moment = match played.board().moves().len() + 1 {
            _ if played.round().is_over() => format!("after round {round}"),
            next => format!("at move {next} of round {round}"),
        };
        let (names, rules) = (names.join(" vs "), in_brief(played.rules()));
        terminal.say(&format!("{number}. {names}, {rules}, {moment}."))?;
    }
    if matches.next().is_some() {
        terminal.say("For older ones: tictactoe history | less")?;
    }
    Ok(terminal.say("To go on with one: tictactoe --resume 1")?)
}

/// A round at a time, since there may be very many.
fn json(rounds: &[KeptRound], terminal: &mut Terminal) -> Result<()> {
    terminal.show(r#"{"rounds":["#)?;
    for (round, number) in rounds.iter().zip(1_usize..) {
        let (rules, players) = (round.rules(), round.names());
        let text = json!({
            "number": number,
            "date": round.date(),
            "size": rules.size().to_string(),
            "win": win_as_json(rules.win()),
            "variant": rules.variant().name(),
            "players": players,
            "winner": round.winner().map(|winner| players[winner.seat()]),
            "moves": round.moves(),
        });
        terminal.show(&format!("{}{text}", if number == 1 { "" } else { "," }))?;
    }
    Ok(terminal.show("]}\n")?)
}

fn clear_rounds(file: &HistoryFile, count: usize, terminal: &mut Terminal) -> Result<()> {
    if count == 0 {
        return Ok(terminal.say("There are no rounds to forget.")?);
    }
    let question = format!("Forget {}? This cannot be undone.", counted(count, "round"));
    if question::yes_or_no(&question, terminal)? != Answer::Yes {
        return Ok(terminal.say("No round is forgotten.")?);
    }
    file.forget_rounds()?;
    Ok(terminal.say("They are forgotten. Your puzzles, and where auto stands, are kept.")?)
}

fn clear_unfinished(terminal: &mut Terminal) -> Result<()> {
    let files = Vec::from_iter(unfinished_matches().map(|kept| kept.file));
    let matches = |count| match count {
        1 => "1 unfinished match".to_owned(),
        _ => format!("{count} unfinished matches"),
    };
    if files.is_empty() {
        return Ok(());
    }
    let question = format!("Delete {}? This cannot be undone.", matches(files.len()));
    if question::yes_or_no(&question, terminal)? != Answer::Yes {
        return Ok(terminal.say("No match is deleted.")?);
    }
    let mut deleted = 0;
    for file in &files {
        deleted += usize::from(unfinished::delete(file)?);
    }
    terminal.say(&format!("Deleted {}.", matches(deleted)))?;
    if deleted < files.len() {
        terminal.say("A match that is being played is kept.")?;
    }
    Ok(())
}
