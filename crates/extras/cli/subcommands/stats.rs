//! `tictactoe stats`. It speaks in sentences, which suit a screen reader too.

use anyhow::Result;
use chrono::Local;
use files::history::{Opponent, Stats, Tally};
use player::Console;
use seats::Kind;

use crate::disk::history::HistoryFile;
use crate::disk::recorder::auto_levels;
use crate::options::rounds::{HISTORY_IS_OFF, counted, in_brief};
use crate::terminal::{self, Terminal};

pub fn run(file: Option<&HistoryFile>, terminal: &mut Terminal) -> Result<()> {
    let Some(file) = file else {
        return Ok(terminal.say(&format!("There is nothing to count: {HISTORY_IS_OFF}."))?);
    };
    let (stats, unread) = file.read(Stats::read)?;
    terminal::note_all(unread.as_slice());
    if stats.tallies.is_empty() {
        terminal.say("No rounds yet. Each that you finish on a terminal is counted.")?;
    }
    for tallies in stats.tallies.chunk_by(|one, next| one.rules == next.rules) {
        let rounds = tallies.iter().map(Tally::rounds).sum::<u32>() as usize;
        terminal.say(&format!(
            "{} of {}:",
            counted(rounds, "round"),
            in_brief(tallies[0].rules)
        ))?;
        for tally in tallies {
            let Tally {
                won, drawn, lost, ..
            } = tally;
            terminal.say(&format!(
                "  {}: won {won}, drawn {drawn}, lost {lost}.",
                against(tally.opponent)
            ))?;
        }
    }
    for (rules, level) in auto_levels(file) {
        terminal.say(&format!(
            "At {}, auto stands at level {}.",
            in_brief(rules),
            level.number()
        ))?;
    }

    let streak = stats.streak;
    if streak.solved() == 0 {
        return Ok(terminal.say("No puzzles solved yet. For today's: tictactoe puzzle")?);
    }
    Ok(terminal.say(&format!(
        "{} solved. Your streak: {} in a row, and {} running.",
        counted(streak.solved() as usize, "puzzle"),
        streak.in_a_row(),
        counted(streak.days_running(Local::now().date_naive()), "day"),
    ))?)
}

fn against(opponent: Opponent) -> String {
    match opponent {
        Opponent::One(Kind::Human) => "In the first seat, against a person".to_owned(),
        Opponent::One(Kind::Computer(level)) => format!("Against level {}", level.number()),
        Opponent::One(kind) => format!("Against {kind}"),
        _ => "Against all the others".to_owned(),
    }
}
