//! `tictactoe stats`. It speaks in sentences, which suit a screen reader too.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use chrono::Local;
use clap::Args;
use files::history::{Career, Opponent, Person, Stats, Tally};
use player::Console;
use seats::{Kind, Level};

use crate::disk::history::HistoryFile;
use crate::disk::standings;
use crate::options::rounds::{HISTORY_IS_OFF, counted, in_brief};
use crate::terminal::{self, Terminal};

/// A bar for each level. There are only eight heights.
const BARS: [char; 10] = ['▁', '▂', '▃', '▃', '▄', '▅', '▆', '▆', '▇', '█'];
const MAX_BARS: usize = 50;

/// A trend is read from the two halves of the last so many rounds, if there are enough.
const TREND_ROUNDS: std::ops::RangeInclusive<usize> = 6..=40;

#[derive(Args)]
pub struct StatsArgs {
    /// Only this person's
    #[arg(long)]
    name: Option<String>,
    #[arg(hide = true, conflicts_with = "name")]
    person: Option<String>,
    /// With words, nothing is a picture
    #[arg(long, value_name = "NAME")]
    skin: Option<String>,
}

pub fn run(args: &StatsArgs, file: Option<&HistoryFile>, terminal: &mut Terminal) -> Result<()> {
    let asked_for = args.name.as_ref().or(args.person.as_ref());
    let Some(file) = file else {
        return Ok(terminal.say(&format!("There is nothing to count: {HISTORY_IS_OFF}."))?);
    };
    let ((stats, unread), notes) = (file.read(Stats::read)?, standings::notes(file));
    terminal::note_all(unread.as_slice());
    let mut people = BTreeSet::from_iter(
        stats
            .careers
            .iter()
            .map(|it| it.person.clone())
            .chain(standings::people(&notes)),
    );
    let name_of =
        |person: &Person| match (person, stats.careers.iter().find(|it| it.person == *person)) {
            (Person::Unnamed, _) => "You, with no name".to_owned(),
            (_, Some(career)) => career.name.clone(),
            (Person::Named(name), None) => name.clone(),
        };
    if let Some(name) = asked_for {
        let you = name
            .trim()
            .eq_ignore_ascii_case("you")
            .then_some(Person::Unnamed);
        let Some(person) = [Person::named(name)]
            .into_iter()
            .chain(you)
            .find(|it| people.contains(it))
        else {
            let known = Vec::from_iter(people.iter().map(name_of)).join("; ");
            bail!(
                "--name: nobody called {name} has finished a round{}{known}",
                if known.is_empty() {
                    ""
                } else {
                    ". These have: "
                }
            );
        };
        people = BTreeSet::from([person]);
    } else if stats.careers.is_empty() {
        terminal.say("No rounds yet. Each that you finish on a terminal is counted.")?;
        people.insert(Person::Unnamed);
    }

    let has_headings = people.iter().any(|it| *it != Person::Unnamed);
    for person in &people {
        let mut lines = Vec::from_iter(
            stats
                .careers
                .iter()
                .filter(|it| it.person == *person)
                .flat_map(describe),
        );
        for standing in standings::owned_by(person, &notes, || stats.clone()) {
            lines.push(format!(
                "At {}, auto stands at level {}.",
                in_brief(standing.rules),
                standing.level.number()
            ));
        }
        if has_headings && !lines.is_empty() {
            lines.insert(0, name_of(person) + ":");
            lines.extend(asked_for.is_none().then(String::new));
        }
        lines.iter().try_for_each(|line| terminal.say(line))?;
    }

    let mut careers = stats
        .careers
        .iter()
        .filter(|it| people.contains(&it.person))
        .peekable();
    if careers.peek().is_some() && careers.all(|it| it.levels.len() < 2) {
        terminal.say("A level over time is shown after two rounds against auto.")?;
    }

    let streak = stats.streak;
    match streak.solved() {
        _ if asked_for.is_some() => {} // Puzzles are not solved under a name.
        0 => terminal.say("No puzzles solved yet. For today's: tictactoe puzzle")?,
        solved => terminal.say(&format!(
            "{} solved. Your streak: {} in a row, and {} running.",
            counted(solved as usize, "puzzle"),
            streak.in_a_row(),
            counted(streak.days_running(Local::now().date_naive()), "day"),
        ))?,
    }
    Ok(())
}

fn describe(career: &Career) -> Vec<String> {
    let mut lines = vec![format!(
        "{} of {}:",
        counted(career.rounds() as usize, "round"),
        in_brief(career.rules)
    )];
    for Tally {
        opponent,
        won,
        drawn,
        lost,
    } in &career.tallies
    {
        lines.push(format!(
            "  {}: won {won}, drawn {drawn}, lost {lost}.",
            against(*opponent)
        ));
    }
    if let [first, .., last] = career.levels[..] {
        let best = career.levels.iter().max().unwrap_or(&last).number();
        let (first, last, trend) = (first.number(), last.number(), trend(&career.levels));
        lines.push(format!(
            "  Level: from {first} to {last}, and {best} at best. {trend}"
        ));
        lines.extend(
            (!terminal::is_still()).then(|| format!("  {first} {} {last}", plot(&career.levels))),
        );
    }
    lines
}

/// A longer run shows only some of its rounds, evenly spread.
fn plot(levels: &[Level]) -> String {
    let bars = levels.len().min(MAX_BARS);
    (0..bars)
        .map(|bar| BARS[levels[bar * (levels.len() - 1) / (bars - 1)].number() - 1])
        .collect()
}

fn trend(levels: &[Level]) -> &'static str {
    let recent = &levels[levels.len().saturating_sub(*TREND_ROUNDS.end())..];
    let mean =
        |part: &[Level]| part.iter().map(|it| it.number() as f64).sum::<f64>() / part.len() as f64;
    let (earlier, later) = recent.split_at(recent.len() / 2);
    match mean(later) - mean(earlier) {
        _ if !TREND_ROUNDS.contains(&recent.len()) => "It is too soon to see a trend.",
        0.5.. => "Getting better.",
        ..=-0.5 => "Lower of late.",
        _ => "Holding steady.",
    }
}

fn against(opponent: Opponent) -> String {
    match opponent {
        Opponent::One(Kind::Human) => "Against a person".to_owned(),
        Opponent::One(Kind::Computer(level)) => format!("Against level {}", level.number()),
        Opponent::One(kind) => format!("Against {kind}"),
        Opponent::Several => "Against all the others".to_owned(),
    }
}
