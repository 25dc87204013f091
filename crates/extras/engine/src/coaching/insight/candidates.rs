//! Comparing the moves of one position.

use std::collections::BTreeMap;

use square::Place;

use crate::base::{Estimate, Finding, Meter, Root, Share, Value, any_dice, pay_for, sort};
use crate::expert::{Expert, plan};

/// How many moves are compared to find the best few, and how many of those are kept.
const FEW_COMPARED: usize = 12;
const FEW_KEPT: usize = 5;

/// Of all the moves, only this many of the most promising get an estimate.
const MAX_ESTIMATED: usize = 400;

/// On a board of up to this many squares, the other moves can be proved too.
const SMALL_AREA: usize = 36;

/// How many moves [`examine`](crate::examine) looks into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Only the best.
    Best,
    /// The best few.
    Few,
    /// Every legal move.
    All,
}

/// A legal move, and what is known about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The move.
    pub place: Place,
    /// What it is worth to the side that makes it. `None` unless proved.
    pub value: Option<Value>,
    /// How well that side then stands.
    pub estimate: Estimate,
}

/// A move that is being looked into.
struct Entry {
    place: Place,
    value: Option<Value>,
    opinion: Option<Estimate>,
}

impl Entry {
    fn estimate(&self) -> Option<Estimate> {
        self.value.map(Estimate::from).or(self.opinion)
    }
}

/// What has been found out about the moves of one position.
pub(crate) struct Comparison<'a> {
    root: &'a Root<'a>,
    scope: Scope,
    /// The most promising first.
    entries: Vec<Entry>,
    /// How many positions each move gets in the round that is not yet finished.
    limit: u64,
}

impl<'a> Comparison<'a> {
    /// Values the moves where one look is enough: they end the round, or leave
    /// the opponent a win at once.
    pub(crate) fn of(root: &'a Root<'a>, scope: Scope) -> Comparison<'a> {
        let survey = root.survey();
        let (wins, threats) = (root.winning_places(0), root.winning_places(1));
        let entry = |place| {
            let loses = survey.loses_at_once(place) || threats.iter().any(|&it| it != place);
            let value = match wins.binary_search(&place) {
                Ok(_) => Some(Value::Win),
                Err(_) => (loses && root.has_values()).then_some(Value::Loss),
            };
            Entry {
                place,
                value,
                opinion: None,
            }
        };
        let places = match scope {
            Scope::Best => Vec::new(),
            Scope::Few => survey.most_promising(FEW_COMPARED),
            Scope::All => survey.most_promising(usize::MAX),
        };
        let entries = places.into_iter().map(entry).collect();
        Comparison {
            root,
            scope,
            entries,
            limit: plan::FIRST_ROUND,
        }
    }

    /// Goes round the moves with more positions for each every time, so that
    /// one hard move does not starve the easy ones.
    pub(crate) fn run(&mut self, expert: &mut Expert, finding: &Finding, meter: &mut Meter) {
        if self.scope == Scope::Best {
            return;
        }
        self.take_in(finding);
        let area = self.root.board.size().area();
        let last_limit = match self.scope {
            _ if !self.root.has_values() => plan::LAST_ROUGH_ROUND,
            Scope::Few if finding.value.is_some() && area > SMALL_AREA => plan::LAST_ROUGH_ROUND,
            _ => u64::MAX,
        };
        // Whatever else it does, a search must first copy the board.
        let copying = area as u64;
        while self.limit <= last_limit && !self.is_settled(finding) {
            for (rank, entry) in self.entries.iter_mut().enumerate() {
                if entry.value.is_some() {
                    continue;
                }
                if meter.spend(1).is_err() {
                    return;
                }
                let (root, share) = (
                    self.root,
                    Share::nodes(self.limit.saturating_add(2 * copying)),
                );
                if root.has_values() {
                    entry.value = meter.lend(share, |meter| {
                        expert
                            .search()
                            .value_of(root, entry.place, finding.value, meter)
                    });
                }
                if entry.value.is_none() && rank < MAX_ESTIMATED {
                    let found =
                        meter.lend(share, |meter| try_move(expert, root, entry.place, meter));
                    // A search that was cut short is worth less than the last whole one.
                    if let Some((value, opinion)) = found.filter(|_| !meter.is_spent()) {
                        (entry.value, entry.opinion) = (value, Some(opinion));
                    }
                }
                if finding.value.is_none() && entry.value == Some(Value::Win) {
                    return;
                }
            }
            self.limit = self.limit.saturating_mul(4);
        }
    }

    /// Whether every move is proved, or enough of them to be as good as any.
    fn is_settled(&self, finding: &Finding) -> bool {
        let values = || self.entries.iter().map(|entry| entry.value);
        let keeping = values().filter(|value| value.is_some() && *value == finding.value);
        values().all(|value| value.is_some())
            || self.scope == Scope::Few && keeping.count() >= FEW_KEPT
    }

    /// Makes sure that `finding`'s move is among the entries, with what it proves.
    fn take_in(&mut self, finding: &Finding) {
        if self.entries.iter().all(|entry| entry.place != finding.best) {
            let (place, value, opinion) = (finding.best, None, None);
            self.entries.insert(
                0,
                Entry {
                    place,
                    value,
                    opinion,
                },
            );
        }
        for entry in &mut self.entries {
            if entry.place == finding.best || finding.value == Some(Value::Loss) {
                entry.value = finding.value.or(entry.value);
            }
        }
    }

    /// An unproved `finding`, in the light of what has been proved about the moves.
    pub(crate) fn improve(&self, finding: Finding) -> Finding {
        let estimate = |entry: &Entry| match entry.value {
            None if entry.place == finding.best => Some(finding.estimate),
            // The position's own search went deeper, and preferred another move.
            None => Some(
                entry
                    .opinion
                    .unwrap_or(finding.estimate)
                    .min(finding.estimate),
            ),
            Some(value) => Some(value.into()),
        };
        let rank = |entry: &&Entry| (estimate(entry), entry.place == finding.best, entry.opinion);
        let Some(best) = self.entries.iter().rev().max_by_key(rank) else {
            return finding;
        };
        let proved = self.entries.iter().filter(|entry| entry.value.is_some());
        let has_every_value = proved.count() == self.root.survey().legal_count();
        match best.value {
            Some(value) if value == Value::Win || has_every_value => {
                Finding::proved(best.place, value)
            }
            // A move that was not compared may yet hold.
            Some(Value::Loss) => finding,
            _ => Finding::guessed(best.place, estimate(best).unwrap_or(finding.estimate)),
        }
    }

    /// `finding`'s move, and then the others that have an estimate.
    pub(crate) fn ranked(&self, finding: &Finding) -> Vec<Candidate> {
        let (best, mut others): (Vec<&Entry>, _) =
            self.entries.iter().partition(|it| it.place == finding.best);
        let value = finding.value.or(best.first().and_then(|entry| entry.value));
        let first = Candidate {
            place: finding.best,
            value,
            estimate: value.map_or(finding.estimate, Estimate::from),
        };
        sort::by_key(&mut others, |entry| {
            entry.estimate().map_or(i32::MAX, Estimate::key)
        });
        let mut others: Vec<Candidate> = (others.into_iter())
            .filter_map(|entry| {
                let estimate = match entry.value {
                    Some(value) => value.into(),
                    None => entry.opinion?.min(finding.estimate),
                };
                let (place, value) = (entry.place, entry.value);
                Some(Candidate {
                    place,
                    value,
                    estimate,
                })
            })
            .collect();
        sort::by_key(&mut others, |candidate| candidate.estimate.key());
        others.insert(0, first);
        if self.scope == Scope::Few {
            others.truncate(FEW_KEPT);
        }
        others
    }

    /// Every legal move and its value, if all were compared.
    pub(crate) fn values(&self) -> BTreeMap<Place, Option<Value>> {
        let entries = self.entries.iter().filter(|_| self.scope == Scope::All);
        let mut values = BTreeMap::new();
        values.extend(entries.map(|entry| (entry.place, entry.value)));
        values
    }
}

/// What the legal move `place` is worth to its maker, by a guess at the
/// position that follows.
fn try_move(
    expert: &mut Expert,
    root: &Root,
    place: Place,
    meter: &mut Meter,
) -> Option<(Option<Value>, Estimate)> {
    let (mover, dice) = (root.board.turn(), &mut any_dice());
    let mut board = root.after(place, meter)?;
    while let Some(next) = Root::of(&board) {
        pay_for(&board, meter).ok()?;
        if root.has_values() {
            let reply = expert.search().guess(&next, meter, dice)?;
            return Some((reply.value.map(Value::reversed), -reply.estimate));
        }
        // With more seats, only the mover's own estimate says how it stands.
        if board.turn() == mover {
            let finding = next.forced(dice).filter(|it| it.value.is_some());
            let finding = finding.or_else(|| expert.search().guess(&next, meter, dice))?;
            return Some((None, finding.estimate.as_opinion()));
        }
        let reply = meter.lend(plan::RIVALS_REPLY, |meter| expert.play(&next, meter, dice))?;
        board.play(reply.best).ok()?;
    }
    let result = match board.winner() {
        Some(winner) if winner == mover => Value::Win,
        Some(_) => Value::Loss,
        None => Value::Draw,
    };
    Some((
        root.has_values().then_some(result),
        Estimate::from(result).as_opinion(),
    ))
}
