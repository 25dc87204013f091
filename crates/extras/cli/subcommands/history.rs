//! `tictactoe history`

use anyhow::{Context, Result};
use clap::Args;
use files::history;
use files::history::KeptRound;
use player::{Answer, Console};
use serde_json::json;

use crate::disk::history::HistoryFile;
use crate::disk::state;
use crate::options::rounds::{HISTORY_IS_OFF, counted, in_brief};
use crate::options::values::win_as_json;
use crate::terminal::{Terminal, question};

/// More would push the newest off the top of a window. A pipe gets them all.
const MAX_ON_A_TERMINAL: usize = 15;

#[derive(Args)]
pub struct HistoryArgs {
    /// Print the rounds as one JSON object
    #[arg(long)]
    json: bool,
    /// Ask, and then forget every round
    #[arg(long, conflicts_with = "json")]
    clear: bool,
}

pub fn run(args: &HistoryArgs, file: Option<&HistoryFile>, terminal: &mut Terminal) -> Result<()> {
    if args.clear {
        return clear(file.context(HISTORY_IS_OFF)?, terminal);
    }
    let rounds = file
        .map(|file| file.read(history::rounds))
        .transpose()?
        .unwrap_or_default();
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

fn list_unfinished(terminal: &mut Terminal) -> Result<()> {
    for (index, (path, kept)) in state::unfinished().into_iter().enumerate() {
        if index == 0 {
            terminal.say("")?;
        }
        let names = Vec::from_iter(
            kept.table()
                .seats()
                .iter()
                .map(|seat| seat.name.to_string()),
        );
        let (round, number) = (kept.round_number(), kept.board().moves().len() + 1);
        terminal.say(&format!(
            "Unfinished: {}, {}, at move {number} of round {round}.",
            names.join(" vs "),
            in_brief(kept.board().rules()),
        ))?;
        terminal.say(&match index {
            0 => "  tictactoe --resume".to_owned(),
            _ => format!("  tictactoe --load {}", path.display()),
        })?;
    }
    Ok(())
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

fn clear(file: &HistoryFile, terminal: &mut Terminal) -> Result<()> {
    let count = file.read(history::rounds)?.len();
    if count == 0 {
        return Ok(terminal.say("There are no rounds to forget.")?);
    }
    let question = format!("Forget {}? This cannot be undone.", counted(count, "round"));
    if question::yes_or_no(&question, terminal)? != Answer::Yes {
        return Ok(terminal.say("Nothing is forgotten.")?);
    }
    file.forget_rounds()?;
    Ok(terminal.say("They are forgotten. Your puzzles, and where auto stands, are kept.")?)
}
