use std::fmt;

use rand::seq::IndexedRandom;

/// No two of these are easily taken for each other, read aloud or on a screen.
const SIGNS: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";

/// Twelve of 31 signs are 59 bits.
const LENGTH: usize = 12;
const GROUP: usize = 4;

/// What a guest must type to be let in.
#[derive(Clone, Debug)]
pub struct Code(String);

impl Code {
    /// A new one, from the system's own source of chance and never from a seed.
    pub fn random() -> Code {
        let signs = (0..LENGTH).filter_map(|_| SIGNS.choose(&mut rand::rng()));
        Code(signs.map(|&sign| char::from(sign)).collect())
    }

    /// Capitals and dashes make no difference.
    pub(crate) fn is(&self, typed: &str) -> bool {
        typed.to_lowercase().replace('-', "") == self.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = (0..LENGTH)
            .step_by(GROUP)
            .map(|start| &self.0[start..start + GROUP]);
        f.write_str(&Vec::from_iter(groups).join("-"))
    }
}
