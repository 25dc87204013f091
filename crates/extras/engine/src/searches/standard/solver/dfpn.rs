//! Depth-first proof-number search (df-pn).
//!
//! The plain search proves each of the attacker's bad moves bad before it
//! tries the next, and a hard win is nearly all such waste. Df-pn instead
//! keeps, for every move, an [`Effort`]: the work that seems left to prove it
//! good, and to prove it bad. It works on the move that seems nearest to
//! success, and turns to another as soon as that one seems nearer.
//!
//! Efforts only choose where to work. Proofs are made by the same rules as in
//! `search.rs` and go into the same table, so df-pn is sound if that is.

use super::effort::{Effort, Standing};
use super::frontier::Branching;
use super::options::Options;
use super::outlook::Outlook;
use super::pairing;
use super::position::{Position, Role};
use super::potential::Potential;
use super::proof::Proof;
use super::proofs::Address;
use super::search::{MaskSearch, Message};
use super::squares::Spot;
use super::threats::Threats;
use super::weights::Weights;
use crate::base::{Meter, Spent, WORTH_SHARING};

/// A move that another thread is working on seems this many times as far from success.
const VIRTUAL_LOSS: f32 = 2.0;

/// How far the work on a position has come.
enum Progress {
    Proved(Proof),
    Open(Effort),
}

impl MaskSearch {
    /// Proves who succeeds in `position`. If `meter` runs out, the next call
    /// goes on from there.
    pub(super) fn dfpn(&mut self, position: &Position, meter: &mut Meter) -> Result<Proof, Spent> {
        loop {
            if let Progress::Proved(proof) =
                self.expand(position.clone(), Effort::UNBOUNDED, meter)?
            {
                return Ok(proof);
            }
        }
    }

    /// Works on `position` until it is proved, or an effort reaches its bound.
    fn expand(
        &mut self,
        mut position: Position,
        bounds: Effort,
        meter: &mut Meter,
    ) -> Result<Progress, Spent> {
        let reserved = self.visit(&mut position, meter)?;
        Ok(match self.expand_simplified(position, bounds, meter)? {
            Progress::Proved(proof) => {
                Progress::Proved(proof.relying_on(reserved.by(proof.winner)))
            }
            open => open,
        })
    }

    fn expand_simplified(
        &mut self,
        mut position: Position,
        bounds: Effort,
        meter: &mut Meter,
    ) -> Result<Progress, Spent> {
        let threats = Threats::of(&position);
        if let Some(proof) = threats.verdict(&position) {
            return Ok(Progress::Proved(proof));
        }
        if let Some(block) = threats.forced_block() {
            return Ok(
                match self.expand(position.after(Some(block)), bounds.reversed(), meter)? {
                    Progress::Proved(proof) => {
                        Progress::Proved(proof.before_block(&position, block))
                    }
                    Progress::Open(effort) => Progress::Open(effort.reversed()),
                },
            );
        }
        let address = self.table.address(&position);
        if let Some(proof) = self.table.get(&address) {
            return Ok(Progress::Proved(proof));
        }

        // Mirror images share their unfinished work too, so it is all done on one.
        self.table.turn(&mut position, &address);
        let mut branching = match self.frontier.take(address.key()) {
            Some(branching) => branching,
            None => {
                let attack = Potential::of(&position, Role::Attacker);
                match pairing::refutation(&position, &mut self.unpaired, meter)?
                    .or_else(|| attack.refutation(&position))
                {
                    Some(proof) => return Ok(self.file_turned(&address, proof, 0)),
                    None => branch(&position, &attack, &self.weights),
                }
            }
        };
        let before = self.visited;
        self.link.enter(|| address.key().hash(), meter);
        let progress = self.expand_moves(&position, &mut branching, bounds, meter);
        if let Some(proof) = self.leave(&address) {
            return Ok(Progress::Proved(proof));
        }
        let (key, work) = (*address.key(), self.visited - before);
        branching.work += work;
        if let Ok(Progress::Proved(proof)) = progress {
            return Ok(self.file_turned(&address, proof, branching.work));
        }
        self.link
            .tell(work, || Message::Begun(key, branching.clone()));
        self.frontier.put(key, branching);
        progress
    }

    fn file_turned(&mut self, address: &Address, proof: Proof, work: u64) -> Progress {
        Progress::Proved(self.file(address, self.table.turned_back(address, proof), work))
    }

    fn expand_moves(
        &mut self,
        position: &Position,
        branching: &mut Branching,
        bounds: Effort,
        meter: &mut Meter,
    ) -> Result<Progress, Spent> {
        let is_shared = !self.link.is_alone() && branching.work >= WORTH_SHARING;
        let Branching { options, moves, .. } = branching;
        let share = match position.turn {
            Role::Attacker => self.weights.attacks_share,
            Role::Defender => self.weights.defences_share,
        };
        while !moves.is_empty() {
            let standing = match is_shared {
                true => Standing::of(&self.with_virtual_loss(moves), share),
                false => Standing::of(moves, share),
            };
            if standing.effort.reaches(bounds) {
                return Ok(Progress::Open(standing.effort));
            }
            let (spot, effort) = &mut moves[standing.favourite];
            if is_shared {
                self.link.claim(spot.index());
            }
            let allowed = standing.allowance(*effort, bounds);
            match self.expand(position.after(Some(*spot)), allowed.reversed(), meter)? {
                Progress::Open(theirs) => *effort = theirs.reversed(),
                Progress::Proved(proof) if proof.winner == position.turn => {
                    return Ok(Progress::Proved(proof.starting_with(*spot)));
                }
                Progress::Proved(refutation) => {
                    options.strike_out(refutation);
                    moves.retain(|&(spot, _)| options.untried().contains(spot));
                }
            }
        }
        Ok(Progress::Proved(options.exhausted(position)))
    }

    /// `moves`, with those that another thread is working on made less inviting.
    fn with_virtual_loss(&mut self, moves: &[(Spot, Effort)]) -> Vec<(Spot, Effort)> {
        let mut moves = moves.to_vec();
        for (spot, effort) in &mut moves {
            if self.link.is_claimed(spot.index()) {
                effort.to_succeed *= VIRTUAL_LOSS;
            }
        }
        moves
    }
}

/// The moves of a new position, each with a first guess.
fn branch(position: &Position, attack: &Potential, weights: &Weights) -> Branching {
    let threats = Threats::of(position);
    let options = Options::of(position, &threats);
    let outlook = Outlook::of(position, &threats, attack, weights);
    let mut moves = Vec::with_capacity(options.untried().len());
    for spot in options.untried().spots() {
        moves.push((spot, outlook.effort_after(spot)));
    }
    Branching {
        options,
        moves,
        work: 0,
    }
}
