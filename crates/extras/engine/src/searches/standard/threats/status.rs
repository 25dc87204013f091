//! What is known of one question: can the attacker force a win within a limit?

use crate::base::Moves;

/// Guesses at the work that is left: to prove the win, and to disprove it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Numbers {
    pub(super) proof: u64,
    pub(super) disproof: u64,
}

impl Numbers {
    /// The greatest guess. It fits the 32 bits that the table keeps.
    pub(super) const MAX: u64 = u32::MAX as u64;

    /// Thresholds that no guess reaches, so a search goes on to the answer.
    pub(super) const ENDLESS: Numbers = Numbers {
        proof: 1 << 48,
        disproof: 1 << 48,
    };

    pub(super) fn new(proof: u64, disproof: u64) -> Numbers {
        Numbers {
            proof: proof.clamp(1, Numbers::MAX),
            disproof: disproof.clamp(1, Numbers::MAX),
        }
    }

    pub(super) fn reach(self, thresholds: Numbers) -> bool {
        self.proof >= thresholds.proof || self.disproof >= thresholds.disproof
    }
}

/// The answer so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    /// The attacker wins in this many moves or fewer, against every defence.
    Proved(Moves),
    /// The defender holds. That is exact under a limit. With none, the search
    /// may also have given up on a line of absurd length.
    Disproved,
    Open(Numbers),
}
