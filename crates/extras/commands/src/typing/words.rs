//! Cuts a typed move into its words and numbers.

use unicode_normalization::UnicodeNormalization;

use super::InputError;

/// What may stand between the parts of a move. The last two are what a Japanese
/// keyboard gives for `,` and `-`.
const SEPARATORS: &str = ",;:=-()[]、ー";

/// `text` in lower case, with full-width forms such as `ｂ３` made ordinary.
pub fn plain_letters(text: &str) -> String {
    let ordinary: String = text.nfkc().collect();
    ordinary.trim().to_lowercase()
}

/// `Row 2, col3.` gives `row`, `2`, `col` and `3`. A line with any other sort
/// of character gives no words at all.
pub(super) fn split(line: &str) -> Result<Vec<String>, InputError> {
    let line = plain_letters(line);
    if let Some(letter) = line.chars().find(is_cyrillic) {
        return Err(InputError::Cyrillic(letter));
    }

    // Put a space wherever one word ends, and then split at the spaces.
    let mut spaced = String::new();
    let mut previous = ' ';
    for character in line.trim_end_matches(['.', '!', '。']).chars() {
        if character.is_ascii_alphanumeric() {
            if character.is_ascii_digit() != previous.is_ascii_digit() {
                spaced.push(' ');
            }
            spaced.push(character);
        } else if character.is_whitespace() || SEPARATORS.contains(character) {
            spaced.push(' ');
        } else {
            return Ok(Vec::new());
        }
        previous = character;
    }

    let mut words = Vec::new();
    for word in spaced.split_whitespace() {
        words.push(word.to_owned());
    }
    Ok(words)
}

/// Whether a `-` in `line` is a minus sign, as in `-1` and `2,-1`, and not a
/// dash between two parts, as in `b-2`, `2-2` and `b - 2`.
pub(super) fn has_negative_number(line: &str) -> bool {
    let line = plain_letters(line);
    for part in line.split([' ', '\t', ',', ';', '(', '[']) {
        if let Some(rest) = part.strip_prefix('-')
            && rest.starts_with(|character: char| character.is_ascii_digit())
        {
            return true;
        }
    }
    false
}

/// The number that `word` spells, if it is all digits.
pub(super) fn number(word: &str) -> Option<usize> {
    if !word.chars().all(|character| character.is_ascii_digit()) {
        return None;
    }
    // An enormous number is still a number, so it is off the board rather than
    // not understood. It reads as 0, which names no square.
    Some(word.parse().unwrap_or(0))
}

fn is_cyrillic(character: &char) -> bool {
    ('\u{400}'..='\u{52f}').contains(character)
}
