//! `tictactoe analyze`

use anyhow::Result;
use clap::Args;
use commands::coach::{Diagram, Passage};
use commands::typing::Typing;
use display::{Colour, Labels};
use engine::{Candidate, Dice, Insight, Progress, Scope, Value};
use game::{Ending, Match};
use player::{Console, Notation};
use rand::SeedableRng;
use serde_json::json;
use square::{Mark, Place};
use variants::{Known, RenjuBoard, RulesExt, SmallBoard, SmallBoardState, UltimateBoard};

use crate::disk::history::HistoryFile;
use crate::options::coaching::{self, CoachingArgs};
use crate::options::looks::for_match;
use crate::options::rounds::LastArgs;
use crate::options::values;
use crate::terminal::Terminal;

/// How many moves `candidates` holds.
const MAX_CANDIDATES: usize = 5;

#[derive(Args)]
pub struct AnalyzeArgs {
    #[command(flatten)]
    coaching: CoachingArgs,
    #[command(flatten)]
    pub last: LastArgs,
    /// Also give the value or the rank of every legal move
    #[arg(long)]
    all: bool,
}

pub fn run(
    args: &AnalyzeArgs,
    colour: Colour,
    history: Option<&HistoryFile>,
    terminal: &mut Terminal,
) -> Result<()> {
    let position = args
        .last
        .open(
            &args.coaching.position,
            &[],
            args.coaching.skin.rows_from,
            history,
        )?
        .played;
    let skin = &args.coaching.skin;
    let renderer = for_match(
        skin.renderer(position.table(), Labels::Coordinates, colour)?,
        &position,
    );

    let insight = think(&position, args, coaching::typing(&renderer), terminal);
    if args.coaching.json {
        terminal.show_json(&json(&position, insight.as_ref(), args.all))?;
    } else {
        let passages = match &insight {
            Some(insight) => {
                coaching::coach(&position, &renderer).analysis(position.board(), insight)
            }
            None => vec![
                Passage::Diagram(Diagram::of(position.board())),
                Passage::Text(result(&position, coaching::typing(&renderer))),
            ],
        };
        terminal.say(&coaching::rules_line(position.rules()))?;
        coaching::print(passages, &renderer, terminal)?;
    }
    coaching::finish()
}

/// `None` once the round has ended.
fn think(
    position: &Match,
    args: &AnalyzeArgs,
    typing: Typing,
    terminal: &mut Terminal,
) -> Option<Insight> {
    if position.round().ending().is_some() {
        return None;
    }
    let thinking = format!("Thinking, for up to {:?}", args.coaching.time);
    terminal.working(&thinking);
    let label = |place| typing.label(place, position.board());
    let mut tell = |progress| {
        let stage = match progress {
            Progress::Proving(best) => format!("{} looks best; seeking a proof", label(best)),
            Progress::Refining(value) => {
                format!("a {} is proved; seeking the best line", word(Some(value)))
            }
            Progress::Comparing(best) => format!("comparing {} with other moves", label(best)),
        };
        terminal.working(&format!("{thinking}: {stage}. Ctrl-C stops."));
    };
    let scope = if args.all { Scope::All } else { Scope::Few };
    // A fixed seed, so that the same question gets the same answer.
    let dice = &mut Dice::seed_from_u64(0);
    engine::examine(
        position.board(),
        scope,
        args.coaching.limits(),
        dice,
        &mut tell,
    )
}

fn word(value: Option<Value>) -> &'static str {
    match value {
        Some(Value::Win) => "win",
        Some(Value::Draw) => "draw",
        Some(Value::Loss) => "loss",
        None => "unknown",
    }
}

fn winning_squares(position: &Match) -> Vec<Place> {
    match position.round().ending() {
        Some(Ending::Won(win)) => win.places().iter().copied().collect(),
        _ => Vec::new(),
    }
}

fn json(position: &Match, insight: Option<&Insight>, has_all: bool) -> serde_json::Value {
    let marker = |mark: Mark| position.table()[mark].marker.to_string();
    let (advice, winner) = (insight.map(|it| it.advice), position.round().winner());
    let candidate = |candidate: &Candidate| {
        json!({
            "move": candidate.place.to_string(),
            "value": word(candidate.value),
            "estimate": candidate.estimate.to_f64(),
        })
    };
    let holder = |small| match position.board().state_of(small) {
        SmallBoardState::Won(mark) => Some(marker(mark)),
        SmallBoardState::Drawn => Some("draw".to_owned()),
        SmallBoardState::Open => None,
    };
    let status = match (advice, winner) {
        (Some(_), _) => "playing",
        (None, Some(_)) => "won",
        (None, None) => "drawn",
    };
    let line = insight.iter().flat_map(|it| &it.line);
    let candidates = insight.iter().flat_map(|it| &it.candidates);
    let mut json = json!({
        "status": status,
        "to_move": advice.map(|_| marker(position.board().turn())),
        "winner": winner.map(marker),
        "winning_squares": Vec::from_iter(winning_squares(position).iter().map(Place::to_string)),
        "value": advice.map(|advice| word(advice.value)),
        "best": advice.map(|advice| advice.best.to_string()),
        "line": Vec::from_iter(line.map(Place::to_string)),
        "estimate": insight.map(|it| it.estimate.to_f64()),
        "candidates": Vec::from_iter(candidates.take(MAX_CANDIDATES).map(candidate)),
    });
    values::add_rules(&mut json, position.rules());
    if position.rules().is(Known::Renju) {
        let forbidden = position.board().forbidden();
        json["forbidden"] = Vec::from_iter(forbidden.iter().map(Place::to_string)).into();
    }
    if has_all {
        json["moves"] = json!({});
        for (place, &value) in insight.iter().flat_map(|it| &it.moves) {
            json["moves"][place.to_string()] = word(value).into();
        }
    }
    if position.board().rules().has_small_boards() {
        json["boards"] = Vec::from_iter(SmallBoard::all().map(holder)).into();
    }
    json
}

/// How a round that has ended came out.
fn result(position: &Match, typing: Typing) -> String {
    let Some(winner) = position.round().winner() else {
        return "The round has ended in a draw.".to_owned();
    };
    let (name, line) = (
        &position.table()[winner],
        typing.labels(winning_squares(position), position.board()),
    );
    if let Some(foul) = position.board().last_foul() {
        let foul = typing.foul(&foul, position.board());
        return format!("{name} has won, for Black's last move was forbidden: it made {foul}.");
    }
    if line.is_empty() && position.board().winner().is_some() {
        return format!("{name} has won with more boards.");
    }
    if let Some(Ending::Forfeited(_, cause)) = position.round().ending() {
        return format!("{name} has won, for the other side forfeited: {cause}.");
    }
    if line.is_empty() {
        return format!("{name} has won by resignation.");
    }
    if position.board().rules().line_loses() {
        format!("{name} has won, for the other side completed {line}.")
    } else {
        format!("{name} has won with {line}.")
    }
}
