//! The one place that chooses the searches for a set of rules.
//!
//! A fast search rests on short cuts that hold under some rules only, so it names
//! those rules itself, as [`Terms`](crate::base::Terms). Rules that no search names
//! go to the fallback, which asks the `Board` about everything. So a new variant has
//! a sound expert before the engine has heard of it.

use board::Rules;

use super::exact::Exact;
use super::oracle::{self, Oracle};
use super::plan::{self, Prospect};
use super::standard::Standard;
use super::ultimate::Ultimate;
use super::vanishing::Vanishing;
use crate::base::ultimate::{self, Position};
use crate::base::{Finding, Meter, Root, Search, Value};
use crate::searches::general::{self, Backend, Fallback, General};
use crate::searches::standard::heuristic::Heuristic;
use crate::searches::standard::threats::ThreatProver;
use crate::searches::vanishing::Retrograde;
use crate::searches::{gravity, standard};

/// The searches that serve one set of rules.
pub(super) enum Team {
    /// Standard rules for two: the solver, threats, pairings and the heuristic.
    Standard(Box<Standard>),
    /// Exact and renju for two: threats, the heuristic, and the general prover near the end.
    Exact(Box<Exact>),
    /// Standard rules or exact for more, under which nothing is proved.
    Multiplayer(Box<Heuristic>),
    Gravity(Box<dyn Search>),
    /// Vanishing for two: the general search, and a retrograde analysis.
    Vanishing(Box<Vanishing>),
    /// Ultimate: a guesser with a network, and the general prover on a fast board.
    Ultimate(Box<Ultimate>),
    /// Any other game that the engine knows.
    General(General),
    Fallback(Fallback),
}

impl Team {
    pub(super) fn for_rules(rules: Rules) -> Team {
        if standard::is_sound_for(rules) {
            Team::Standard(Box::default())
        } else if Exact::is_sound_for(rules) {
            Team::Exact(Box::default())
        } else if Heuristic::is_sound_for(rules) {
            Team::Multiplayer(Box::default())
        } else if let Some(search) = gravity::search_for(rules) {
            Team::Gravity(search)
        } else if let Some(analysis) = Retrograde::for_rules(rules) {
            Team::Vanishing(Box::new(Vanishing::new(analysis)))
        } else if ultimate::is_sound_for(rules) {
            Team::Ultimate(Box::default())
        } else {
            Team::last_resort(rules)
        }
    }

    /// The search that gives up last, for it has no short cuts.
    pub(super) fn last_resort(rules: Rules) -> Team {
        if general::is_sound_for(rules) {
            Team::General(General::default())
        } else {
            Team::Fallback(Fallback::default())
        }
    }

    pub(super) fn search(&mut self) -> &mut dyn Search {
        match self {
            Team::Standard(standard) => standard.as_mut(),
            Team::Exact(exact) => exact.as_mut(),
            Team::Multiplayer(heuristic) => heuristic.as_mut(),
            Team::Gravity(gravity) => gravity.as_mut(),
            Team::Vanishing(vanishing) => vanishing.as_mut(),
            Team::Ultimate(ultimate) => ultimate.as_mut(),
            Team::General(general) => general,
            Team::Fallback(fallback) => fallback,
        }
    }

    /// Puts `other` in the place of its heuristic for two seats, if it has one.
    pub(super) fn swap_heuristic(&mut self, other: &mut Heuristic) {
        match self {
            Team::Standard(standard) => std::mem::swap(&mut standard.heuristic, other),
            Team::Exact(exact) => std::mem::swap(&mut exact.heuristic, other),
            _ => {}
        }
    }

    /// A win from the opening book. No shorter one would be found in time, and only
    /// that one stays in the book.
    pub(super) fn booked_win(&self, root: &Root, meter: &Meter) -> Option<Finding> {
        let Team::Gravity(_) = self else { return None };
        gravity::book::look_up(root.board, meter).filter(|it| it.value == Some(Value::Win))
    }

    /// A proof, if it comes within the share that a move in a game can spare.
    pub(super) fn prove_in_play(&mut self, root: &Root, meter: &mut Meter) -> Option<Finding> {
        let board = root.board;
        let prospect = match self {
            _ if !root.has_values() => return None,
            Team::Standard(standard) => {
                meter.lend(plan::SIZING_UP, |meter| standard.size_up(root, meter))
            }
            Team::Exact(_) => Exact::size_up(root),
            Team::Multiplayer(_) => return None,
            Team::Gravity(_) => Prospect::Gravity {
                free_squares: board.free_count(),
            },
            Team::Ultimate(_) => Prospect::Ultimate {
                moves_left: Position::of(board).moves_left(),
            },
            Team::Vanishing(_) | Team::General(_) => Prospect::General {
                reach: board.moves_left().min(board.size().area()),
            },
            Team::Fallback(_) => Prospect::Fallback,
        };
        meter.lend(prospect.share(), |meter| match (self, prospect) {
            (_, Prospect::Threats) if meter.max_depth().is_some() => None,
            (Team::Standard(standard), Prospect::Threats) => standard.prove_by_threats(root, meter),
            (Team::Ultimate(ultimate), _) => ultimate.prove_exactly(root, meter),
            (team, _) => team.search().prove(root, meter),
        })
    }
}

impl Oracle {
    /// The search of the team for `rules` that can say exactly how soon a win comes.
    pub(crate) fn new(rules: Rules) -> Oracle {
        match Team::for_rules(rules) {
            Team::Standard(_) | Team::Exact(_) => {
                Oracle::Threats(Box::new(ThreatProver::new(oracle::MEMORY)))
            }
            Team::Multiplayer(_) if !general::is_sound_for(rules) => {
                Oracle::General(Backend::Refereed)
            }
            Team::Multiplayer(_) | Team::Gravity(_) | Team::Vanishing(_) | Team::General(_) => {
                Oracle::General(Backend::Flat)
            }
            Team::Ultimate(_) => Oracle::General(Backend::SmallBoards),
            Team::Fallback(_) => Oracle::General(Backend::Refereed),
        }
    }
}
