//! The plain search: depth first, it finishes with one move before the next.
//!
//! The side to move succeeds if one of its moves does, and fails if all of
//! them do. That is minimax with two values. Everything else here either
//! settles a position without trying moves, or shows that a move need not be
//! tried, and each such rule has a file that says why it is sound.

use super::frontier::{Branching, Frontier};
use super::key::Key;
use super::options::Options;
use super::ordering::Promise;
use super::pairing;
use super::position::{Position, Role};
use super::potential::Potential;
use super::proof::Proof;
use super::proofs::{Address, Entry, Proofs};
use super::simplify::Reserved;
use super::squares::Squares;
use super::symmetry::Symmetry;
use super::threats::Threats;
use super::unpaired::Unpaired;
use super::weights::Weights;
use crate::base::{Limit, Link, Meter, Spent, WORTH_SHARING};

/// How many of the defender's moves get a glance before one is searched.
const GLANCES: usize = 4;

/// Df-pn's unfinished positions get one part in this many of the memory.
const FRONTIER_PARTS: usize = 4;

/// Thinning out more bytes of them than this would overrun a time limit.
const MAX_FRONTIER: usize = 256 << 20;

/// The failed pairings get one part in this many of the memory, up to so many bytes.
const UNPAIRED_PARTS: usize = 32;
const MAX_UNPAIRED: usize = 1 << 18;

/// What one thread tells the others.
#[derive(Debug)]
pub(super) enum Message {
    Proved(Entry),
    /// How far df-pn has come with a position.
    Begun(Key, Branching),
}

/// What one thread keeps between the questions about one arena, for both searches.
#[derive(Debug)]
pub(super) struct MaskSearch {
    pub(super) table: Proofs,
    pub(super) frontier: Frontier,
    pub(super) unpaired: Unpaired,
    pub(super) weights: Weights,
    pub(super) visited: u64,
    pub(super) link: Link<Message>,
}

impl MaskSearch {
    /// What it remembers may grow to `memory` bytes.
    pub(super) fn new(symmetries: Vec<Symmetry>, memory: usize, link: Link<Message>) -> MaskSearch {
        let for_frontier = (memory / FRONTIER_PARTS).min(MAX_FRONTIER);
        let for_unpaired = (memory / UNPAIRED_PARTS).min(MAX_UNPAIRED);
        MaskSearch {
            table: Proofs::new(symmetries, memory - for_frontier - for_unpaired),
            unpaired: Unpaired::within(for_unpaired),
            frontier: Frontier::new(for_frontier),
            weights: Weights::TUNED,
            visited: 0,
            link,
        }
    }

    /// Counts `position`, and simplifies it.
    pub(super) fn visit(
        &mut self,
        position: &mut Position,
        meter: &mut Meter,
    ) -> Result<Reserved, Spent> {
        meter.spend(1)?;
        self.visited += 1;
        self.link.read(|message| match message {
            Message::Proved(entry) => {
                self.table.put(entry);
                Some(entry.key.hash())
            }
            Message::Begun(key, branching) => {
                self.frontier.catch_up(key, branching);
                None
            }
        })?;
        Ok(position.simplify())
    }

    /// Files the `proof` of the position at `address`, for every thread.
    pub(super) fn file(&mut self, address: &Address, proof: Proof, work: u64) -> Proof {
        let entry = self.table.entry(address, proof, work);
        self.table.put(entry);
        // Even a proof that tried no move has mostly looked long for a pairing.
        self.link.tell(WORTH_SHARING, || Message::Proved(entry));
        proof
    }

    /// Leaves the position at `address`, with another thread's proof if that came first.
    pub(super) fn leave(&mut self, address: &Address) -> Option<Proof> {
        self.link.leave().then(|| self.table.get(address))?
    }

    /// Proves who succeeds in `position`.
    pub(super) fn solve(
        &mut self,
        mut position: Position,
        meter: &mut Meter,
    ) -> Result<Proof, Spent> {
        let reserved = self.visit(&mut position, meter)?;
        let proof = self.solve_simplified(&position, meter)?;
        Ok(proof.relying_on(reserved.by(proof.winner)))
    }

    fn solve_simplified(&mut self, position: &Position, meter: &mut Meter) -> Result<Proof, Spent> {
        let threats = Threats::of(position);
        if let Some(proof) = threats.verdict(position) {
            return Ok(proof);
        }
        if let Some(block) = threats.forced_block() {
            let proof = self.solve(position.after(Some(block)), meter)?;
            return Ok(proof.before_block(position, block));
        }

        let address = self.table.address(position);
        if let Some(proof) = self.table.get(&address) {
            return Ok(proof);
        }
        let before = self.visited;
        if let Some(proof) = pairing::refutation(position, &mut self.unpaired, meter)? {
            return Ok(self.file(&address, proof, 0));
        }
        self.link.enter(|| address.key().hash(), meter);
        let proof = self.try_moves(position, &threats, meter);
        match self.leave(&address) {
            Some(proof) => Ok(proof),
            None => Ok(self.file(&address, proof?, self.visited - before)),
        }
    }

    fn try_moves(
        &mut self,
        position: &Position,
        threats: &Threats,
        meter: &mut Meter,
    ) -> Result<Proof, Spent> {
        let attack = Potential::of(position, Role::Attacker);
        if let Some(proof) = attack.refutation(position) {
            return Ok(proof);
        }
        let (mover, mut options) = (position.turn, Options::of(position, threats));
        let promise = Promise::of(position, &attack, threats.own.forcing);
        if mover == Role::Defender && position.limit == Limit::NONE {
            for spot in promise.ranking(options.untried()).take(GLANCES) {
                if let Some(proof) = self.glance(position.after(Some(spot)), meter)? {
                    return Ok(proof.starting_with(spot));
                }
            }
        }
        // A move that another thread is trying is put off until the others are done.
        let mut put_off = Squares::NONE;
        while let Some(spot) = (promise.best_of(options.untried() - put_off))
            .or_else(|| promise.best_of(options.untried()))
        {
            if !put_off.contains(spot) && self.link.is_claimed(spot.index()) {
                put_off |= spot;
                continue;
            }
            self.link.turn_to(spot.index(), meter);
            let proof = self.solve(position.after(Some(spot)), meter)?;
            if proof.winner == mover {
                return Ok(proof.starting_with(spot));
            }
            options.strike_out(proof);
        }
        Ok(options.exhausted(position))
    }

    /// The defender's proof, if the table or a pairing gives one with no moves
    /// tried. Any defence will do, and this spares searching the first when the
    /// second holds outright.
    fn glance(
        &mut self,
        mut position: Position,
        meter: &mut Meter,
    ) -> Result<Option<Proof>, Spent> {
        let reserved = self.visit(&mut position, meter)?;
        let address = self.table.address(&position);
        let proof = match self.table.get(&address) {
            Some(proof) => Some(proof).filter(|proof| proof.winner == Role::Defender),
            None => pairing::refutation(&position, &mut self.unpaired, meter)?
                .map(|it| self.file(&address, it, 0)),
        };
        Ok(proof.map(|proof| proof.relying_on(reserved.by(Role::Defender))))
    }
}
