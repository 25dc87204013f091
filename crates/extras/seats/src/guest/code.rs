use std::fmt;

use rand::seq::IndexedRandom;

/// No two of these are easily taken for each other, read aloud or on a screen.
const SIGNS: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";

/// Twelve of 31 signs are 59 bits.
const LENGTH: usize = 12;
const GROUP: usize = 4;

/// What a guest must type to be let in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    /// A new one, from the system's own source of chance and never from a seed.
    pub fn random() -> Code {
        let signs = (0..LENGTH).filter_map(|_| SIGNS.choose(&mut rand::rng()));
        Code(signs.map(|&sign| char::from(sign)).collect())
    }

    /// What somebody has typed for one. Capitals, dashes and spaces make no difference.
    pub fn typed(text: &str) -> Code {
        Code(
            text.to_lowercase()
                .replace(|sign: char| !sign.is_alphanumeric(), ""),
        )
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signs = Vec::from_iter(self.0.chars());
        f.write_str(&Vec::from_iter(signs.chunks(GROUP).map(String::from_iter)).join("-"))
    }
}
