//! What comes along when a board is copied from a page or a chat.

/// `text` with plain line ends, and blank lines in place of a Markdown fence.
pub(crate) fn unfenced(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines: Vec<&str> = text.lines().collect();
    let inked = |line: &&str| !line.trim().is_empty();
    let ends = [lines.iter().position(inked), lines.iter().rposition(inked)];

    // Tildes also draw waves, which come alone, or are as wide as their board.
    let is_waved = |end: &Option<usize>| end.is_some_and(|at| is_fence(lines[at], '~'));
    let is_wider = |line: &&str| !is_fence(line, '~') && line.trim().chars().count() > 4;
    if ends.iter().all(is_waved) && lines.iter().any(is_wider) {
        ends.into_iter().flatten().for_each(|at| lines[at] = "");
    }
    let kept = |line| if is_fence(line, '`') { "" } else { line };
    lines.into_iter().flat_map(|it| [kept(it), "\n"]).collect()
}

/// Whether `line` is three or four of `tick`, and at most the name of a language.
fn is_fence(line: &str, tick: char) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(tick);
    let is_a_name = |it: char| it.is_ascii_alphanumeric() || "+#-".contains(it);
    let language_is_a_name = language.is_empty()
        || (language.trim_start().chars().all(is_a_name) && language.contains(char::is_alphabetic));
    matches!(line.len() - language.len(), 3 | 4) && language_is_a_name
}

/// `text` without the blank lines above and below it.
pub(crate) fn trimmed(text: &str) -> String {
    let lines = text.trim_end().lines();
    let lines = lines.skip_while(|line| line.trim().is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}
