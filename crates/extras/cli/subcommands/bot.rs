//! `tictactoe bot`: the computer as a program for somebody else's referee.

use std::env;
use std::io::stdin;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use board::{Board, Rules};
use clap::Args;
use engine::Dice;
use player::{Action, Budget, Console, Script, Turn};
use rand::SeedableRng;
use seats::Kind;
use seats::program::Variable;
use square::Place;
use variants::RowsFrom;

use crate::options::machine::MachineArgs;
use crate::options::position::PositionArgs;
use crate::options::rules::RulesArgs;
use crate::options::seats::table;
use crate::options::values;
use crate::terminal::Terminal;

#[derive(Args)]
pub struct BotArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// How well it plays: 1 to 10, easy, medium, hard or expert
    #[arg(long, value_parser = values::level, default_value = "expert")]
    level: Kind,
    /// The most that it thinks on one move; CodinGame allows 0.1 for all of one
    #[arg(long, value_name = "SECONDS", default_value = "0.07", value_parser = values::seconds, allow_negative_numbers = true)]
    time: Duration,
    #[command(flatten)]
    machine: MachineArgs,
    /// Repeat its random choices
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    seed: Option<u64>,
}

pub fn run(args: &BotArgs, terminal: &mut Terminal) -> Result<()> {
    let mut board = start(&args.rules)?;
    let mut player = args.level.player_with(args.machine.resources(args.seed));
    let budget = Budget::Time(args.time);
    let mut seeds = Dice::seed_from_u64(args.seed.unwrap_or_else(rand::random));

    while let Some(line) = next_line()? {
        let rival = square(&line)?;
        let count = next_line()?.context("the input ends in mid-turn")?;
        let count: usize = count
            .trim()
            .parse()
            .ok()
            .with_context(|| format!("\"{count}\" is not a number of moves"))?;
        // Ultimate offers its 81 squares first, and then answers a move on 9x9.
        let is_nine_wide = count == 81 || rival.is_some_and(|it| (3..9).contains(&it.x.max(it.y)));
        let advice = match is_nine_wide && board.rules() == Rules::default() {
            true => {
                "for CodinGame's Ultimate give --variant ultimate-majority, or --variant ultimate where a tie on lines is a draw"
            }
            false => "give the rules' flags",
        };
        if let Some(rival) = rival {
            let played = board.play(rival);
            played.map_err(|cause| {
                anyhow!("the rival's move does not fit these rules ({cause}); {advice}")
            })?;
        }
        ensure!(
            count <= board.size().area(),
            "{count} moves are offered on {}; {advice}",
            board.size()
        );
        let mut offered = Vec::new();
        for _ in 0..count {
            offered.extend(square(
                &next_line()?.context("the input ends in mid-turn")?,
            )?);
        }
        if offered.is_empty() {
            break;
        }

        // Standard output is the referee's, so the player talks to nobody.
        let (mut nobody, dice) = (Script::default(), Dice::from_rng(&mut seeds));
        let action = match offered[..] {
            [only] if board.check_move(only).is_ok() => Action::Play(only),
            _ => player.choose(Turn::new(&board, &mut nobody, dice, budget))?,
        };
        let place = match action {
            Action::Play(place) if offered.contains(&place) => place,
            _ => bail!(
                "the referee's legal moves are not those of these rules; give the rules' flags"
            ),
        };
        board.play(place)?;
        terminal.show(&format!("{} {}\n", place.y, place.x))?;
    }
    Ok(())
}

/// The board that the flags give, or where they are silent, the environment.
fn start(flags: &RulesArgs) -> Result<Board> {
    let position = PositionArgs {
        rules: RulesArgs {
            size: or_variable(flags.size, Variable::Size)?,
            win: or_variable(flags.win, Variable::Win)?,
            variant: or_variable(flags.variant, Variable::Variant)?,
        },
        diagram: or_variable(None, Variable::Position)?,
        turn: Some("X".to_owned()),
        moves: or_variable(None, Variable::Moves)?,
        notation: None,
        load: None,
        game: None,
    };
    Ok(position
        .new_match(table(&[], None)?, None, RowsFrom::Top)?
        .played
        .board()
        .clone())
}

fn or_variable<T>(flag: Option<T>, variable: Variable) -> Result<Option<T>>
where
    T: FromStr<Err: std::error::Error + Send + Sync + 'static>,
{
    match env::var(variable.name()) {
        Ok(value) if flag.is_none() && !value.is_empty() => {
            Ok(Some(value.parse().context(variable.name())?))
        }
        _ => Ok(flag),
    }
}

/// The next line that is not blank.
fn next_line() -> Result<Option<String>> {
    loop {
        match text::read_line(&mut stdin().lock())? {
            Some(line) if line.trim().is_empty() => {}
            line => return Ok(line),
        }
    }
}

/// `None` for `-1 -1`.
fn square(line: &str) -> Result<Option<Place>> {
    let words: Vec<&str> = line.split_whitespace().collect();
    match words
        .iter()
        .map(|word| word.parse().ok())
        .collect::<Vec<_>>()[..]
    {
        [Some(y), Some(x)] => Ok(Some(Place::new(x, y))),
        _ if words == ["-1", "-1"] => Ok(None),
        _ => bail!("\"{line}\" is not ROW COLUMN"),
    }
}
