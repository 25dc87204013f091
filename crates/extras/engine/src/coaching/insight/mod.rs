//! All that a coach wants to know about one position.
//!
//! The value comes first. What is left of the budget goes to the shortest win
//! or the longest defence, then to the line, and then to the other moves.

mod candidates;
mod effects;

use std::collections::BTreeMap;

use board::Board;
use square::Place;

pub(crate) use self::candidates::Comparison;
pub use self::candidates::{Candidate, Scope};
pub use self::effects::{Effects, Threat};
use crate::base::{Advice, Dice, Estimate, Limits, Meter, Root, Value};
use crate::expert::{Expert, advice, plan};

/// How far [`examine`] has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// This move looks best so far, and a proof is being sought.
    Proving(Place),
    /// This value is proved, and the best way to it is being sought.
    Refining(Value),
    /// The other moves are being compared with this one.
    Comparing(Place),
}

/// A move to play, and everything that was found out on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Insight {
    /// The move, and the value if that is proved.
    pub advice: Advice,
    /// How well the side to move stands.
    pub estimate: Estimate,
    /// A proved win or loss comes within this many moves of the side to move,
    /// whatever the loser does. `None` if no such limit was proved.
    pub within: Option<usize>,
    /// For a proved win or loss, the moves of both sides from the best move to
    /// the end of the round. Otherwise it is empty.
    pub line: Vec<Place>,
    /// What the best move does.
    pub effects: Effects,
    /// The moves that were looked into, from the best down.
    pub candidates: Vec<Candidate>,
    /// With [`Scope::All`], what each legal move is proved to be worth.
    pub moves: BTreeMap<Place, Option<Value>>,
}

/// Looks into `board` within `limits`; `None` if play has ended.
///
/// With two seats, the value is `None` only once the budget is spent.
///
/// ```
/// use board::{Board, Rules};
/// use engine::{Limits, Dice, Scope, Value};
/// use rand::SeedableRng;
///
/// let mut board = Board::new(Rules::default());
/// board.play("b2".parse()?)?;
/// board.play("b1".parse()?)?;
///
/// let (limits, dice) = (Limits::nodes(100_000), &mut Dice::seed_from_u64(0));
/// let insight = engine::examine(&board, Scope::Few, limits, dice, &mut |_| {}).unwrap();
/// assert_eq!((insight.advice.value, insight.within), (Some(Value::Win), Some(3)));
/// assert_eq!(insight.line.len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn examine(
    board: &Board,
    scope: Scope,
    limits: Limits,
    dice: &mut Dice,
    progress: &mut dyn FnMut(Progress),
) -> Option<Insight> {
    let meter = &mut Meter::start(limits);
    let (root, mut expert) = (Root::of(board)?, Expert::of(board));
    let shares = match scope {
        Scope::Best => plan::BEST_MOVE,
        Scope::Few => plan::FEW_MOVES,
        Scope::All => plan::ALL_MOVES,
    };
    let mut comparison = Comparison::of(&root, scope);
    let mut finding = expert.glance(&root, meter, dice)?;

    // The effects of the move that has looked best so far.
    let mut effects = None;
    if finding.value.is_none() {
        progress(Progress::Proving(finding.best));
        meter.lend(plan::EARLY_LOOK, |meter| {
            effects = Some((finding.best, Effects::of(&root, finding.best, meter)));
            comparison.run(&mut expert, &finding, meter);
        });
        finding = comparison.improve(finding);
        finding = meter.lend(shares.position, |meter| {
            expert.deliberate(&root, finding, shares.proof, meter, dice)
        })?;
    }
    if finding.value.is_none() {
        progress(Progress::Comparing(finding.best));
        meter.lend(plan::COMPARING, |meter| {
            comparison.run(&mut expert, &finding, meter)
        });
        finding = comparison.improve(finding);
        if !meter.is_spent() {
            effects = Some((finding.best, Effects::of(&root, finding.best, meter)));
        }
        finding = expert.persist(&root, finding, meter);
    }
    let mut line = Vec::new();
    if let Some(value) = finding.value {
        progress(Progress::Refining(value));
        finding = meter.lend(shares.refining, |meter| {
            expert.refine(&root, finding, meter, dice)
        });
        line = meter.lend(plan::LINE, |meter| expert.line(&root, &finding, meter));
    }
    let effects = match effects {
        _ if !meter.is_spent() => Effects::of(&root, finding.best, meter),
        Some((place, effects)) if place == finding.best && effects != Effects::default() => effects,
        _ => {
            let reserve = &mut Meter::start(Limits::nodes(plan::THREAT_RESERVE));
            Effects::of(&root, finding.best, reserve)
        }
    };
    if finding.value.is_some() {
        progress(Progress::Comparing(finding.best));
        comparison.run(&mut expert, &finding, meter);
    }

    Some(Insight {
        advice: advice(&root, &finding),
        estimate: finding.estimate,
        within: finding.plies.map(|plies| plies.div_ceil(2)),
        line,
        effects,
        candidates: comparison.ranked(&finding),
        moves: comparison.values(),
    })
}
