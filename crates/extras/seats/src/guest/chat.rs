//! The command `say`.

use textwrap::Options;

/// Every row of a chat begins so, and no sentence of the game does.
const PREFIX: &str = "[chat] ";

/// The text of a line that is `say TEXT`.
pub fn chat_in(line: &str) -> Option<&str> {
    let (word, text) = line.trim().split_once(char::is_whitespace)?;
    word.eq_ignore_ascii_case("say")
        .then_some(text.trim_start())
}

/// What `name` has said, safe to print. It is wrapped here, since a terminal would begin
/// a row with whatever words the speaker had put there.
pub fn chat_lines(name: &str, words: &str, width: Option<usize>) -> String {
    let said = text::printable(&format!("{name} says: {words}"));
    let said = Vec::from_iter(said.split_whitespace()).join(" ");
    let options = Options::new(width.unwrap_or(usize::MAX));
    textwrap::fill(
        &said,
        options.initial_indent(PREFIX).subsequent_indent(PREFIX),
    ) + "\n"
}
