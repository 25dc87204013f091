//! The part that a character plays in a printed board.

fn is_one_of(glyph: &str, characters: &str) -> bool {
    glyph.starts_with(|first| characters.contains(first))
}

pub(crate) fn is_blank(glyph: &str) -> bool {
    is_one_of(glyph, " \u{3000}")
}

pub(crate) fn is_alphanumeric(glyph: &str) -> bool {
    glyph.starts_with(char::is_alphanumeric) && !is_one_of(glyph, "〇十")
}

/// A stroke that only runs across.
pub(crate) fn is_level(glyph: &str) -> bool {
    is_one_of(glyph, "-_=~‾¯–—―─━═┄┅┈┉╌╍－＿")
}

/// A stroke that only runs down.
pub(crate) fn is_bar(glyph: &str) -> bool {
    is_one_of(glyph, "|¦‖｜│┃║┆┇┊┋╎╏▌▐▏▕⎮❘")
}

/// Where strokes meet: a corner, a tee or a cross.
pub(crate) fn is_crossing(glyph: &str) -> bool {
    let is_box = glyph.starts_with(|first| ('─'..='╰').contains(&first));
    is_one_of(glyph, "+＋十") || (is_box && !is_level(glyph) && !is_bar(glyph))
}

/// Whether it is part of a ruled grid, or the paper under one.
pub(crate) fn is_ruling(glyph: &str) -> bool {
    glyph.is_empty() || is_blank(glyph) || is_level(glyph) || is_bar(glyph) || is_crossing(glyph)
}

/// What closes the bracket that `glyph` opens.
pub(crate) fn closing(glyph: &str) -> Option<&'static str> {
    let pairs = [("(", ")"), ("[", "]"), ("{", "}"), ("<", ">")];
    let pair = pairs.into_iter().find(|(open, _)| *open == glyph);
    pair.map(|(_, close)| close)
}

pub(crate) fn is_bracket(glyph: &str) -> bool {
    is_one_of(glyph, "()[]{}<>")
}

/// Whether `text` is one of the usual marks. Inside a grid any sign may be a
/// mark; outside one, only these are taken for marks.
pub(crate) fn is_mark(text: &str) -> bool {
    let mut characters = text.chars().filter(|&it| it != '\u{fe0f}');
    let marks = "XOxoＸＯ×✕✖✗✘❌⭕〇●○◯◉◎⬤⚫⚪🔴🟡🔵🟢🟠🟣";
    characters.next().is_some_and(|it| marks.contains(it)) && characters.next().is_none()
}

/// Whether `text` is one of the usual signs for an empty square.
pub(crate) fn is_empty_sign(text: &str) -> bool {
    is_one_of(text, ".·•∙⋅・□☐⬜⬛◻▢") || is_level(text) || is_crossing(text)
}
