//! Choosing the moves to criticise, and finding what was better.

use board::Board;
use square::Place;

use super::super::insight::{Comparison, Scope};
use super::standings::{Standing, Standings};
use crate::base::{Estimate, Finding, Meter, Root, Share, Value, any_dice, pay_for, sort};
use crate::expert::{Expert, plan};

/// Opinions are added until there are this many of them, or this many criticisms in all.
const MAX_OPINIONS: usize = 4;
const MAX_IN_ALL: usize = 6;

/// An estimate must fall by this much for a move to be worth a word.
const MIN_COST: f64 = 0.3;

/// A move that was, or seems to have been, a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Criticism {
    /// Which move it was, counted from 1.
    pub number: usize,
    /// The position in which it was made.
    pub position: Board,
    /// The move.
    pub played: Place,
    /// A better move. If `before` is proved, it keeps that value.
    pub better: Place,
    /// How the mover stood before the move.
    pub before: Standing,
    /// How the mover stood after it.
    pub after: Standing,
    /// If the move is proved to lose, the moves of both sides that follow it to
    /// the end of the round. Otherwise the best reply, if one is known.
    pub punishment: Vec<Place>,
    /// A proved loss comes within this many moves of the other side.
    pub within: Option<usize>,
}

impl Criticism {
    /// Whether the values before and after are both proved. They then differ.
    pub fn is_proved(&self) -> bool {
        self.before.value.is_some() && self.after.value.is_some()
    }
}

/// A move after which its maker stood worse.
#[derive(Clone, Copy)]
struct Decline {
    number: usize,
    before: Standing,
    after: Standing,
}

impl Decline {
    fn cost(&self) -> f64 {
        self.before.estimate.to_f64() - self.after.estimate.to_f64()
    }
}

/// The criticisms of a game for two, in order.
pub(super) fn criticise(
    board: &Board,
    standings: &mut Standings,
    lost_from: Option<usize>,
    meter: &mut Meter,
) -> Vec<Criticism> {
    let mut declines = worst_declines(board, standings, lost_from);
    sort::by_key(&mut declines, |decline| -(decline.number as i32));
    let mut position = board.clone();
    let mut criticisms = Vec::new();
    for (done, decline) in declines.iter().enumerate() {
        while position.moves().len() > decline.number {
            position.take_back();
        }
        let share = Share::one_of(declines.len() - done);
        criticisms.extend(meter.lend(share, |meter| {
            explain(&mut position, decline, standings, meter)
        }));
    }
    criticisms.reverse();
    criticisms
}

/// Every proved decline, and the worst few of the others.
fn worst_declines(board: &Board, standings: &Standings, lost_from: Option<usize>) -> Vec<Decline> {
    let declines = (1..=board.moves().len()).filter_map(|number| {
        let (before, after) = (
            standings.after(number - 1)?,
            standings.after(number)?.reversed(),
        );
        let decline = Decline {
            number,
            before,
            after,
        };
        (decline.cost() > 0.0).then_some(decline)
    });
    let (mut proved, mut opinions): (Vec<Decline>, Vec<Decline>) =
        declines.partition(|decline| decline.before.value.and(decline.after.value).is_some());

    let is_last_chance = |decline: &Decline| Some(decline.number) == lost_from;
    opinions.retain(|decline| {
        // A search that chose the same move only saw further one move later.
        let advised = standings.findings[decline.number - 1]
            .as_ref()
            .map(|finding| finding.best);
        let was_advised = advised == Some(board.moves()[decline.number - 1]);
        let is_refuted = decline.after.value == Some(Value::Loss);
        is_last_chance(decline) || decline.cost() >= MIN_COST && (is_refuted || !was_advised)
    });
    opinions.sort_by(|a, b| {
        (is_last_chance(b).cmp(&is_last_chance(a))).then(b.cost().total_cmp(&a.cost()))
    });
    opinions.truncate(
        MAX_IN_ALL
            .saturating_sub(proved.len())
            .clamp(1, MAX_OPINIONS),
    );
    proved.extend(opinions);
    proved
}

/// `position` comes with the move made, and is left with it taken back.
fn explain(
    position: &mut Board,
    decline: &Decline,
    standings: &mut Standings,
    meter: &mut Meter,
) -> Option<Criticism> {
    let (expert, dice) = (&mut standings.expert, &mut any_dice());
    let (mut punishment, mut within) = (Vec::new(), None);
    if let (Some(root), Some(reply)) = (
        Root::of(position),
        standings.findings[decline.number].clone(),
    ) {
        punishment.push(reply.best);
        if reply.value == Some(Value::Win) {
            let reply = meter.lend(plan::PUNISHMENT, |meter| {
                expert.refine(&root, reply, meter, dice)
            });
            punishment = meter.lend(plan::PUNISHMENT, |meter| expert.line(&root, &reply, meter));
            within = reply.plies.map(|plies| plies.div_ceil(2));
        }
    }
    let played = position.take_back()?;
    let finding = standings.findings[decline.number - 1].clone()?;
    let better = better_move(expert, &Root::of(position)?, finding, played, meter)?;
    Some(Criticism {
        number: decline.number,
        position: position.clone(),
        played,
        better,
        before: decline.before,
        after: decline.after,
        punishment,
        within,
    })
}

/// The best move other than `played`; `None` if there is no other.
fn better_move(
    expert: &mut Expert,
    root: &Root,
    finding: Finding,
    played: Place,
    meter: &mut Meter,
) -> Option<Place> {
    if finding.value.is_some() {
        let refined = expert.refine(root, finding, meter, &mut any_dice());
        return (refined.best != played).then_some(refined.best);
    }
    // The guess was a quick one, and a closer look may refute it too.
    let mut comparison = Comparison::of(root, Scope::Few);
    comparison.run(expert, &finding, meter);
    let mut others = comparison.ranked(&comparison.improve(finding));
    others.retain(|candidate| candidate.place != played);
    let holding = others
        .iter()
        .find(|candidate| candidate.value != Some(Value::Loss));
    let compared = holding.or(others.first()).map(|candidate| candidate.place);
    compared.or_else(|| {
        root.survey()
            .most_promising(2)
            .into_iter()
            .find(|&place| place != played)
    })
}

/// With more than two seats: the last few moves that passed over a win at once,
/// or let the next seat have one that could be blocked.
pub(super) fn oversights(board: &Board, meter: &mut Meter) -> Vec<Criticism> {
    let (mut position, mut criticisms) = (board.clone(), Vec::new());
    let opinion = |value: Value| Standing {
        value: None,
        estimate: Estimate::from(value).as_opinion(),
    };
    while let Some(played) = position.take_back()
        && let Some(root) = Root::of(&position)
        && criticisms.len() < MAX_IN_ALL
        && pay_for(&position, meter).is_ok()
    {
        let (wins, threats) = (root.winning_places(0), root.winning_places(1));
        let (better, before, after, punishment) = match (&wins[..], &threats[..]) {
            (&[win, ..], _) if !wins.contains(&played) => (
                win,
                Standing::proved(Value::Win),
                opinion(Value::Draw),
                Vec::new(),
            ),
            ([], &[block]) if block != played => (
                block,
                opinion(Value::Draw),
                opinion(Value::Loss),
                vec![block],
            ),
            _ => continue,
        };
        criticisms.push(Criticism {
            number: position.moves().len() + 1,
            position: position.clone(),
            played,
            better,
            before,
            after,
            within: (!punishment.is_empty()).then_some(1),
            punishment,
        });
    }
    criticisms.reverse();
    criticisms
}
