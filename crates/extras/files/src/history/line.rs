//! What every line shares: fields with tabs between them, the format's number
//! first, and a full stop last.

use std::io::{self, BufRead};

use board::Rules;
use variants::Known;

const FORMAT: &str = "1";

/// A line that was cut off lacks it.
const END: &str = "\t.";

/// Names and markers hold no control characters, so no field holds a tab.
pub(crate) fn write(kind: &str, fields: &[String]) -> String {
    format!("{FORMAT}\t{kind}\t{}{END}\n", fields.join("\t"))
}

/// The fields after `kind`; `None` for a line that is torn, newer, or of another kind.
pub(crate) fn fields<'a>(kind: &str, line: &'a str) -> Option<&'a str> {
    let line = line.trim_end().strip_suffix(END)?;
    let line = line.strip_prefix(FORMAT)?.strip_prefix('\t')?;
    line.strip_prefix(kind)?.strip_prefix('\t')
}

/// Calls `visit` with each line that is text. One line is in memory at a time.
pub(crate) fn for_each(file: &mut dyn BufRead, visit: &mut dyn FnMut(&str)) -> io::Result<()> {
    let mut bytes = Vec::new();
    while file.read_until(b'\n', &mut bytes)? > 0 {
        if let Ok(line) = str::from_utf8(&bytes) {
            visit(line);
        }
        bytes.clear();
    }
    Ok(())
}

pub(crate) fn write_rules(rules: Rules) -> String {
    format!(
        "{}\t{}\t{}",
        rules.size(),
        rules.win(),
        rules.variant().name()
    )
}

pub(crate) fn read_rules(size: &str, win: &str, variant: &str) -> Option<Rules> {
    let rules = Rules::new(size.parse().ok()?, win.parse().ok()?).ok()?;
    rules
        .with_variant(variant.parse::<Known>().ok()?.variant())
        .ok()
}
