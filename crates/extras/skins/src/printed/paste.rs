//! What comes along when a board is copied from a page, a terminal or a program.

/// `text` with plain line ends, no colour codes, and blank lines in place of a Markdown fence.
pub(crate) fn unfenced(text: &str) -> String {
    let text = console::strip_ansi_codes(text);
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

/// The board that a template from source code prints, with a slot for each `%s` or `{}`.
pub(crate) fn from_template(text: &str) -> Option<String> {
    let rows = Vec::from_iter(text.lines().filter(|it| with_slots(it).1 >= 2));
    let is_quoted = |quote: &char| rows.iter().all(|it| it.matches(*quote).count() >= 2);
    let quote = ['"', '\''].into_iter().find(is_quoted);
    let printed = |line: &str| match quote {
        Some(quote) => line.split(quote).nth(1).unwrap_or("").replace("\\n", "\n"),
        None if line.contains("\"\"\"") || line.contains("'''") => String::new(),
        None => line.to_owned(),
    };
    let printed =
        Vec::from_iter(text.lines().map(|it| printed(it).trim_end().to_owned())).join("\n");
    let most = printed.lines().map(|line| with_slots(line).1).max()?;
    let row = |line: &str| match with_slots(line) {
        (row, count) if count == most => row + "\n",
        _ => format!("{line}\n"),
    };
    (most >= 2).then(|| printed.lines().map(row).collect())
}

/// `line` with an `@` for each placeholder, such as `%c`, `{0}` or `#{cells[4]}`, and their number.
fn with_slots(mut rest: &str) -> (String, usize) {
    let (mut line, mut count) = (String::new(), 0);
    while let Some(start) = rest.find(['%', '{']) {
        let (before, from) = rest.split_at(start);
        let end = match from.starts_with('{') {
            true => from.find('}'),
            false => from.find(['s', 'c', 'd', 'v']).filter(|&end| end <= 3),
        };
        let Some(end) = end else { break };
        line += before.strip_suffix(['#', '$']).unwrap_or(before);
        (line, count, rest) = (line + "@", count + 1, &from[end + 1..]);
    }
    (line + rest, count)
}
