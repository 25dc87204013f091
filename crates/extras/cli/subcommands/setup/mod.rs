//! `tictactoe setup`

mod questions;

use anyhow::{Result, bail};
use board::Rules;
use clap::Args;
use display::Colour;
use game::Match;
use player::Console;
use seats::{Kind, SeatChoice};
use skins::RendererExt;
use variants::{Known, Preset};

use crate::disk::history::HistoryFile;
use crate::options::first::ask_who_starts;
use crate::options::looks::usual_renderer;
use crate::options::rules::RulesArgs;
use crate::options::seats::DuelArgs;
use crate::options::values;
use crate::session::{Prepared, SessionArgs};
use crate::settings::Looks;
use crate::terminal::Terminal;
use crate::terminal::question::ask;

#[derive(Args)]
pub struct SetupArgs {
    #[command(flatten)]
    pub rules: RulesArgs,
    #[command(flatten)]
    pub duel: DuelArgs,
    #[command(flatten)]
    pub session: SessionArgs,
}

/// Something beyond the game and the opponent that can be chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Size,
    Rule,
    Players,
    First,
    Skin,
    Length,
    Remember,
}

const TOPICS: [(&str, &str, Topic); 7] = [
    ("size", "another board", Topic::Size),
    ("rule", "how many in a row win", Topic::Rule),
    (
        "players",
        "more of them, or other names and markers",
        Topic::Players,
    ),
    ("first", "who starts", Topic::First),
    ("skin", "how the board looks", Topic::Skin),
    ("length", "a match to so many wins", Topic::Length),
    ("remember", "start this way from now on", Topic::Remember),
];

/// The answers so far.
struct Setup<'a> {
    args: &'a SetupArgs,
    start: Match,
    skin: Option<String>,
    is_remembered: bool,
}

pub fn run(
    args: &SetupArgs,
    looks: Looks,
    colour: Colour,
    history: Option<HistoryFile>,
    terminal: &mut Terminal,
) -> Result<()> {
    let mut setup = Setup::offered(args)?; // A bad flag is refused before any question.
    terminal.say("Press Enter to take the answer in brackets.")?;
    if terminal.is_terminal() {
        setup.ask_a_person(terminal)?;
    } else {
        // A script answers in this order, and its next line is its first move.
        for topic in [
            Topic::Size,
            Topic::Players,
            Topic::First,
            Topic::Skin,
            Topic::Length,
        ] {
            setup.ask_about(topic, terminal)?;
        }
    }

    crate::terminal::keep_still(setup.skin.as_deref() == Some("words"));
    let looks = looks.with_skin(setup.skin.as_deref());
    let table = setup.start.table();
    let mut renderer = usual_renderer(table, args.session.look.labels.into(), colour)
        .counting_rows(args.session.look.skin.rows_from);
    if let Some(name) = &setup.skin {
        renderer = renderer.choosing(name, crate::disk::skin_files::find(name)?);
    }
    if setup.is_remembered {
        terminal.say(&match looks.write(&setup.start) {
            Ok(path) => format!("These settings are now kept in {}.", path.display()),
            Err(error) => format!("Sorry, {error:#}."),
        })?;
    } else if !terminal.is_terminal() {
        terminal.say("Type remember to start with these settings from now on.")?;
    }
    terminal.show("\n")?;
    let session = Prepared {
        start: setup.start,
        earlier: None,
        renderer,
        looks,
        history,
    };
    session.play(&args.session, terminal)
}

impl<'a> Setup<'a> {
    /// What the flags and the settings give.
    fn offered(args: &'a SetupArgs) -> Result<Setup<'a>> {
        let mut start =
            seats::new_match(args.rules.rules()?, SeatChoice::table(&args.duel.seats())?)?;
        start.seed = args.session.seed();
        let skin = args.session.look.skin.choice().map(|(_, name)| name);
        Ok(Setup {
            args,
            start,
            skin,
            is_remembered: false,
        })
    }

    fn ask_a_person(&mut self, terminal: &mut Terminal) -> Result<()> {
        let rules = ask_game(self.start.board().rules(), terminal)?;
        let mut seats = self.args.duel.seats();
        seats.sort_by_key(|seat| seat.kind != Kind::Human);
        match ask_opponent(seats[1].kind, terminal)? {
            Kind::Human => seats = questions::ask_names(&seats[0], terminal)?,
            level => seats[1].kind = level,
        }
        self.begin(rules, SeatChoice::table(&seats)?)?;

        let names = TOPICS.map(|(name, _, _)| name).join(", ");
        loop {
            let question = format!("Anything else ({names})?");
            let topics = ask(terminal, &question, "no", |answer| {
                match answer.to_lowercase().as_str() {
                    "y" | "yes" => Ok(None),
                    _ => read_topics(answer, &names).map(Some),
                }
            })?;
            let topics = match topics {
                Some(topics) => topics,
                None => {
                    TOPICS
                        .iter()
                        .zip(1..)
                        .try_for_each(|((name, meaning, _), number)| {
                            terminal.say(&format!("  {number}. {name}: {meaning}"))
                        })?;
                    ask(terminal, "Which?", "none", |answer| {
                        read_topics(answer, &names)
                    })?
                }
            };
            if topics.is_empty() {
                return Ok(());
            }
            for topic in topics {
                self.ask_about(topic, terminal)?;
            }
        }
    }

    fn ask_about(&mut self, topic: Topic, terminal: &mut Terminal) -> Result<()> {
        let (rules, table) = (self.start.board().rules(), self.start.table().clone());
        match topic {
            Topic::Size => {
                let size = questions::ask_size(rules, terminal)?;
                self.begin(questions::ask_rule(size, rules, terminal)?, table)?;
            }
            Topic::Rule => {
                self.begin(questions::ask_rule(rules.size(), rules, terminal)?, table)?
            }
            Topic::Players => self.begin(rules, questions::ask_table(rules, &table, terminal)?)?,
            Topic::First => {
                self.start = self
                    .start
                    .clone()
                    .started_by(ask_who_starts(&self.start, terminal)?)
            }
            Topic::Skin => self.skin = questions::ask_skin(self.skin.as_deref(), terminal)?,
            Topic::Length => self.start.length.first_to = questions::ask_length(terminal)?,
            Topic::Remember => {
                self.is_remembered = true;
                terminal.say("The board, players and skin will be kept for next time.")?;
            }
        }
        Ok(())
    }

    /// Changes the rules and the table, and keeps the other answers.
    fn begin(&mut self, rules: Rules, table: game::Table) -> Result<()> {
        let mut start = seats::new_match(rules, table)?.started_by(self.start.board().starter());
        (start.seed, start.length) = (self.start.seed, self.start.length);
        self.start = start;
        Ok(())
    }
}

fn ask_game(offered: Rules, terminal: &mut Terminal) -> Result<Rules> {
    const GAMES: [(&str, &str); 7] = [
        ("tic-tac-toe", "three in a row"),
        ("connect4", "four in a row, where marks fall"),
        ("gomoku", "five in a row on a big board"),
        (
            "ultimate",
            "nine boards in one, where each move says where the next is made",
        ),
        ("misere", "whoever makes a line loses"),
        ("vanishing", "only your three newest marks stay"),
        ("renju", "five in a row as clubs play it"),
    ];
    for ((name, meaning), number) in GAMES.iter().zip(1..) {
        terminal.say(&format!("  {number}. {name}: {meaning}"))?;
    }
    // Rules from a flag or the settings are the default, under their own name.
    let is_usual = offered == Rules::default();
    let default = if is_usual {
        GAMES[0].0.to_owned()
    } else {
        format!("{} {}", offered.variant().name(), offered.size())
    };
    ask(terminal, "Which game?", &default, |answer| {
        if answer == default {
            return Ok(offered);
        }
        let numbered = answer
            .parse::<usize>()
            .ok()
            .and_then(|number| GAMES.get(number.checked_sub(1)?));
        let name = numbered.map_or(answer, |(name, _)| name).to_lowercase();
        let preset = match name.replace(['-', ' '], "").as_str() {
            "tictactoe" => Preset::Of(Known::Standard),
            _ => name
                .parse()
                .or_else(|_| bail!("type the name or the number of one of the games above"))?,
        };
        Ok(preset.variant().rules_on(preset.usual_size())?)
    })
}

fn ask_opponent(usual: Kind, terminal: &mut Terminal) -> Result<Kind> {
    terminal.say(
        "The computer plays at easy, medium, hard, expert or 1 to 10. At auto it finds your level.",
    )?;
    ask(
        terminal,
        "Against whom: a friend, or a level?",
        &usual.to_string(),
        |answer| match answer.to_lowercase().as_str() {
            "friend" | "a friend" | "person" => Ok(Kind::Human),
            "computer" => Ok(Kind::AUTO),
            other => values::kind(other)
                .or_else(|_| bail!("type friend, or a level such as easy or auto")),
        },
    )
}

fn read_topics(answer: &str, names: &str) -> Result<Vec<Topic>> {
    let answer = answer.to_lowercase();
    let words = answer
        .split([' ', ','])
        .filter(|word| !["", "and", "n", "no", "none", "y", "yes"].contains(word));
    let topic = |word: &str| match TOPICS
        .iter()
        .zip(1..)
        .find(|((name, _, _), number)| *name == word || word.parse() == Ok(*number))
    {
        Some(((_, _, topic), _)) => Ok(*topic),
        None => bail!("type any of {names}, or press Enter to play"),
    };
    words.map(topic).collect()
}
