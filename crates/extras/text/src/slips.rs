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

/// The [`nearest`], but only if `word` is likely to be a slip for it.
pub fn near<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = crate::excerpt(word);
    let best = nearest(&word, known)?;
    let slips = slips(&word, best);
    (slips <= 2 && slips < word.len()).then_some(best)
}
