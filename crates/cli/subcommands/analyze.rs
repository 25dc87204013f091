//! `tictactoe analyze`

use std::collections::BTreeMap;

use anyhow::Result;
use coach::Coach;
use display::{Colour, Labels, Renderer};
use engine::{Advice, Budget, Dice, Value};
use game::{Ending, Match};
use player::{Console, Naming};
use rand::SeedableRng;
use serde::{Serialize, Serializer};
use square::{Mark, Place};

use crate::args::AnalyzeArgs;
use crate::position::window;
use crate::terminal::Terminal;

/// What the engine found. A round that has ended has no advice and no moves.
#[derive(Default)]
struct Findings {
    advice: Option<Advice>,
    moves: BTreeMap<Place, Option<Value>>,
}

#[derive(Serialize)]
struct Json {
    status: Status,
    to_move: Option<String>,
    winner: Option<String>,
    winning_squares: Vec<String>,
    value: Option<&'static str>,
    best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Moves>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Playing,
    Won,
    Drawn,
}

/// Written in reading order, which a map of names would lose.
struct Moves(BTreeMap<Place, Option<Value>>);

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.0
                .iter()
                .map(|(place, &value)| (place.to_string(), word(value))),
        )
    }
}

pub fn run(args: &AnalyzeArgs, colour: Colour, terminal: &mut Terminal) -> Result<()> {
    let position = args.position.position(&[])?;
    let renderer = args
        .skin
        .renderer(position.table(), Labels::Coordinates, colour)?;

    terminal.working(&format!("Thinking, for up to {:?}", args.time));
    let findings = think(&position, args).unwrap_or_default();
    if args.json {
        let json = serde_json::to_string(&json(&position, findings, args))?;
        return Ok(terminal.show(&(json + "\n"))?);
    }
    draw(&position, &findings, renderer, terminal)?;
    for line in verdict(&position, &findings) {
        terminal.say(&line)?;
    }
    Ok(())
}

fn think(position: &Match, args: &AnalyzeArgs) -> Option<Findings> {
    if position.round().ending().is_some() {
        return None;
    }
    let (board, budget) = (position.board(), Budget::time(args.time));
    // A fixed seed, so that the same question gets the same answer.
    let mut dice = Dice::seed_from_u64(0);
    let (advice, moves) = if args.all {
        let analysis = engine::analyze(board, budget, &mut dice)?;
        (analysis.advice, analysis.moves)
    } else {
        (engine::assess(board, budget, &mut dice)?, BTreeMap::new())
    };
    let advice = Some(advice);
    Some(Findings { advice, moves })
}

fn word(value: Option<Value>) -> &'static str {
    match value {
        Some(Value::Win) => "win",
        Some(Value::Draw) => "draw",
        Some(Value::Loss) => "loss",
        None => "unknown",
    }
}

fn winning_squares(position: &Match) -> Vec<String> {
    match position.round().ending() {
        Some(Ending::Won(win)) => win.places().iter().map(Place::to_string).collect(),
        _ => Vec::new(),
    }
}

fn json(position: &Match, findings: Findings, args: &AnalyzeArgs) -> Json {
    let marker = |mark: Mark| position.table()[mark].marker.to_string();
    let (advice, winner) = (findings.advice, position.round().winner());
    Json {
        status: match (advice, winner) {
            (Some(_), _) => Status::Playing,
            (None, Some(_)) => Status::Won,
            (None, None) => Status::Drawn,
        },
        to_move: advice.map(|_| marker(position.board().turn())),
        winner: winner.map(marker),
        winning_squares: winning_squares(position),
        value: advice.map(|advice| word(advice.value)),
        best: advice.map(|advice| advice.best.to_string()),
        moves: args.all.then_some(Moves(findings.moves)),
    }
}

fn draw(
    position: &Match,
    findings: &Findings,
    renderer: Renderer,
    terminal: &mut Terminal,
) -> Result<()> {
    let note = |value: Option<Value>| value.map_or("?", |_| word(value)).to_owned();
    let notes = findings
        .moves
        .iter()
        .map(|(&place, &value)| (place, note(value)))
        .collect();
    let renderer = renderer.with_labels(Labels::Notes(notes));
    terminal.show_picture(&renderer.draw(position.board(), window(terminal))?)?;
    Ok(terminal.show("\n")?)
}

fn verdict(position: &Match, findings: &Findings) -> Vec<String> {
    let (board, table) = (position.board(), position.table());
    let Some(advice) = findings.advice else {
        return vec![match (
            position.round().winner(),
            winning_squares(position).join(" "),
        ) {
            (Some(mark), line) if line.is_empty() => {
                format!("{} has won by resignation.", table[mark])
            }
            (Some(mark), line) => format!("{} has won with {line}.", table[mark]),
            (None, _) => "The round has ended in a draw.".to_owned(),
        }];
    };
    let names = table.seats().iter().map(|seat| seat.name.to_string());
    let coach = Coach::new(names.collect(), Naming::Coordinates);
    let mover = &table[board.turn()];
    let proof = match advice.value {
        Some(_) => "proved",
        None if table.seats().len() > 2 => "nothing is proved for more than two players",
        None => "no proof was found",
    };
    let mut lines = vec![
        format!(
            "Verdict for {mover}, who is to move: {} ({proof}).",
            word(advice.value)
        ),
        format!(
            "Best move: {}, which {}.",
            advice.best,
            coach.explain(&advice, board)
        ),
    ];
    if !findings.moves.is_empty() {
        let has_unknown = findings.moves.values().any(Option::is_none);
        let unknown = if has_unknown { "; ? is unknown" } else { "" };
        lines.push(format!(
            "Each empty square shows what playing there is worth to {mover}{unknown}."
        ));
    }
    lines
}
