//! Words with a slip of the fingers in them, such as `udno`.

/// How many letters must be added, dropped, changed or swapped to make `typed` into
/// `word`. Capitals make no difference.
pub fn slips(typed: &str, word: &str) -> usize {
    strsim::damerau_levenshtein(&typed.to_lowercase(), &word.to_lowercase())
}

/// The one of `known` that is the fewest slips from `typed`; of equals, the first.
///
/// ```
/// assert_eq!(text::nearest("Udno", ["redo", "undo"]), Some("undo"));
/// ```
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    known.into_iter().min_by_key(|word| slips(typed, word))
}
