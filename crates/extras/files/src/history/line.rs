//! What every line shares: fields with tabs between them, the format's number
//! first, and a full stop last.

use board::Rules;
use variants::Known;

/// The format that is written, and the last that this program reads.
const FORMAT: u32 = 2;

/// A line that was cut off lacks it.
const END: &str = "\t.";

/// Names and markers hold no control characters, so no field holds a tab.
pub(crate) fn write(kind: &str, fields: &[String]) -> String {
    format!("{FORMAT}\t{kind}\t{}{END}\n", fields.join("\t"))
}

/// The fields after `kind`; `None` for a line that is torn, newer, or of another kind.
pub(crate) fn fields<'a>(kind: &str, line: &'a str) -> Option<&'a str> {
    let (format, line) = line.trim_ascii().strip_suffix(END)?.split_once('\t')?;
    format.parse().ok().filter(|it| (1..=FORMAT).contains(it))?;
    line.strip_prefix(kind)?.strip_prefix('\t')
}

pub(crate) fn is_newer(line: &str) -> bool {
    let format = line.split_once('\t').map(|(format, _)| format.parse());
    matches!(format, Some(Ok(format)) if FORMAT < format)
}

/// `text` as a field that no spreadsheet takes for a formula. The apostrophe sees to that.
/// The space, which ends no name or marker, tells it from an apostrophe of the name's own.
pub(crate) fn write_text(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@', '"', '＝', '＋', '－', '＠']) {
        format!("'{text} ")
    } else {
        text.to_owned()
    }
}

pub(crate) fn read_text(field: &str) -> &str {
    let inside = field.strip_prefix('\'').and_then(|it| it.strip_suffix(' '));
    inside.unwrap_or(field)
}

pub(crate) fn write_rules(rules: Rules) -> String {
    format!(
        "{}\t{}\t{}",
        rules.size(),
        rules.win(),
        rules.variant().name()
    )
}

/// The rules that these words give, as the flags would take them.
pub fn read_rules(size: &str, win: &str, variant: &str, seats: usize) -> Option<Rules> {
    let rules = Rules::new(size.parse().ok()?, win.parse().ok()?).ok()?;
    let rules = rules.with_variant(variant.parse::<Known>().ok()?.variant());
    rules.ok()?.with_seats(seats).ok()
}
