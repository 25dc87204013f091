//! The commands that begin a new match: `size`, `win`, `variant` and `players`.

use std::error::Error;
use std::io;

use board::{Rules, RulesError};
use game::{Extension, Match, Next, Session, Table, Usage};
use player::{Answer, Command};
use seats::program::Program;
use seats::swap2::Swap2;
use seats::{Kind, SeatChoice};
use square::Mark;
use variants::{Preset, RulesExt};

use crate::Options;
use crate::consent::{has_guests, others_agree};
use crate::typing::plain_letters;
use crate::undo::has_person_moved;
use crate::usage::{PLAYERS, SIZE, VARIANT, WIN};

pub(crate) struct NewMatch(pub Options);

impl Extension for NewMatch {
    fn commands(&self) -> &[Usage] {
        &[SIZE, WIN, VARIANT, PLAYERS]
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        let usual = Kind::usual_opponent(session.screen().0.is_terminal());
        let current = session.current();
        let next = if command.word() != PLAYERS.word() {
            read_rules(command, current.rules())
                .and_then(|rules| same_players(rules, current, &self.0))
        } else if has_guests(session) {
            return session.refuse("the seats cannot change while a guest has one");
        } else {
            let table = read_table(command.argument(), current, usual);
            table.and_then(|table| following(current, current.rules(), table, Mark::FIRST))
        };
        let mut next = match next {
            Ok(next) => next,
            Err(error) => return session.refuse(&error.to_string()),
        };
        let programs = next.table().seats().iter().filter_map(Program::at);
        if let Some(error) = programs
            .filter_map(|it| it.launch().check(&next).err())
            .next()
        {
            return session.refuse(&error.to_string());
        }
        let standing = (self.0.auto_level)(&next);
        seats::equip_computers(&mut next, self.0.resources, standing);
        leave_for(next, session)
    }
}

/// A match under `rules` for the players of `current`, with `auto` moved on by its last round.
pub(crate) fn same_players(
    rules: Rules,
    current: &Match,
    options: &Options,
) -> Result<Match, Box<dyn Error>> {
    let table = current.table().clone();
    let mut next = following(current, rules, table, seats::first_starter(current))?;
    if let Some(winner) = current.round().winner() {
        seats::adjust_auto_levels(&mut next, options.resources, winner);
    }
    Ok(next)
}

/// A match of the same length as `current`, with the same seed, and the same opening if that fits.
fn following(
    current: &Match,
    rules: Rules,
    table: Table,
    starter: Mark,
) -> Result<Match, Box<dyn Error>> {
    let mut next = seats::new_match(rules, table)?.started_by(starter);
    (next.length, next.seed) = (current.length, current.seed);
    if Swap2::of(current).is_some() && Swap2::check(next.rules()).is_ok() {
        Swap2::by(starter).attach(&mut next);
    }
    Ok(next)
}

/// Asks first if that would break a round off, and asks any other screen.
pub(crate) fn leave_for(next: Match, session: &mut Session) -> io::Result<Next> {
    let (screen, current) = session.screen();
    let is_mid_round = has_person_moved(current) && !current.round().is_over();
    if is_mid_round && screen.is_terminal() {
        match session.ask("Leave this round, and begin a new match?")? {
            Answer::Yes => {}
            Answer::No => return session.reply("The round goes on."),
            Answer::Instead(action) => return Ok(Next::Act(action)),
        }
    }
    let rules = next.rules().variant().describe(next.rules());
    let deed = format!("begin a new match ({})", rules.trim_end_matches('.'));
    if others_agree(&deed, session)? {
        Ok(Next::NewMatch(Box::new(next)))
    } else {
        Ok(Next::Ask)
    }
}

fn read_rules(command: &Command, old: Rules) -> Result<Rules, Box<dyn Error>> {
    let value = plain_letters(command.argument());
    if command.word() == WIN.word() {
        Ok(old.with_win(value.parse()?)?)
    } else if command.word() == SIZE.word() {
        Ok(on_another_board(old, &value)?)
    } else {
        let preset: Preset = value.parse()?;
        Ok(preset.variant().rules_on(preset.size_after(old))?)
    }
}

/// A new size brings its usual number in a row.
fn on_another_board(old: Rules, size: &str) -> Result<Rules, RulesError> {
    match old.known() {
        Some(known) => known.rules_on(size.parse()?),
        None => Rules::usual(size.parse()?).with_variant(old.variant()),
    }
}

/// The table that `players TEXT` asks for.
fn read_table(text: &str, current: &Match, usual: Kind) -> Result<Table, Box<dyn Error>> {
    let mut choices: Vec<SeatChoice> = match text.parse::<u8>() {
        // A number alone is so many people.
        Ok(count) => vec![SeatChoice::of_kind(Kind::Human); count.into()],
        Err(_) => SeatChoice::read_all(text)?,
    };
    if choices.iter().any(|choice| choice.kind == Kind::Program) {
        return Err("a program can be seated only as the game is started".into());
    }
    // One human alone plays the computer that is here now, or else the usual one.
    if choices.len() == 1 && choices[0].kind == Kind::Human {
        let here = seats::computers(current).pop().map(|(_, kind)| kind);
        choices.push(SeatChoice::of_kind(here.unwrap_or(usual)));
    }
    Ok(SeatChoice::table(&choices)?)
}
