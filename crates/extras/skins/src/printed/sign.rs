//! The things that stand in squares or label them: marks, numbers, letters, dots.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::printed::glyph::{closing, is_alphanumeric, is_bar, is_blank, is_bracket, is_level};
use crate::printed::line::{Column, Line};

/// A longer run of dashes is a rule, and not the sign of an empty square.
const LONGEST_DASH: usize = 3;

/// Fewer signs than this may follow one another by chance, as `O` and `P` do.
pub(crate) const SHORTEST_COUNT: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sign {
    pub(crate) text: String,
    pub(crate) columns: Range<Column>,
    /// The columns with what clings to it, as in `(X)`, `-1` or `0.`.
    pub(crate) whole: Range<Column>,
    pub(crate) is_bracketed: bool,
}

impl Sign {
    /// Those of `line`, from the left. Walls, rules, brackets and commas are not signs.
    pub(crate) fn all(line: &Line) -> Vec<Sign> {
        let is_parting = |it: &str| is_blank(it) || is_bar(it) || is_bracket(it) || it == ",";
        let (mut signs, mut start) = (Vec::<Sign>::new(), 0);
        while start < line.end() {
            let glyph = line.glyph(start);
            let end = if is_alphanumeric(glyph) && !glyph.contains('\u{20e3}') {
                line.run_end(start, is_alphanumeric)
            } else if is_level(glyph) {
                line.run_end(start, is_level)
            } else {
                start + 1 + Column::from(line.glyph(start + 1).is_empty())
            };
            let stands_alone = is_parting(line.over(start - 1)) && is_parting(line.glyph(end));
            let is_rule = is_level(glyph) && !(stands_alone && (start..end).len() <= LONGEST_DASH);
            if is_parting(glyph) || is_rule {
                start = end;
                continue;
            }
            let mut sign = Sign::new(line, start..end);
            if sign.is_number() && line.glyph(end) == "." && is_parting(line.glyph(end + 1)) {
                sign.whole.end += 1;
            }
            if sign.is_number() && line.glyph(start - 1) == "-" && is_parting(line.glyph(start - 2))
            {
                sign.whole.start -= 1;
            }
            start = sign.whole.end;
            signs.push(sign);
        }
        signs
    }

    pub(crate) fn new(line: &Line, columns: Range<Column>) -> Sign {
        let is_bracketed = closing(line.glyph(columns.start - 1)) == Some(line.glyph(columns.end));
        let around = Column::from(is_bracketed);
        Sign {
            text: line.text(columns.clone()),
            whole: columns.start - around..columns.end + around,
            columns,
            is_bracketed,
        }
    }

    pub(crate) fn is_number(&self) -> bool {
        self.text.chars().all(char::is_numeric)
    }

    /// Whether it has a digit, as the names `7`, `b2` and `1,2` do.
    pub(crate) fn is_a_name(&self) -> bool {
        self.text.contains(char::is_numeric)
    }

    /// Whether it is of several letters that differ. `XX` is a mark.
    pub(crate) fn is_a_word(&self) -> bool {
        let mut letters = self.text.chars().filter(|it| it.is_alphabetic());
        let first = letters.next();
        letters.any(|letter| Some(letter) != first) || (first.is_some() && self.columns.len() > 3)
    }

    /// Where it comes in counting. Letters go on from 9, as they do on some boards.
    fn value(&self) -> Option<u32> {
        let narrow = |it: char| match it {
            '０'..='ｚ' => char::from_u32(u32::from(it) - u32::from('０') + u32::from('0')),
            '\u{fe0f}' | '\u{20e3}' => None, // These make a keycap of a digit.
            _ => Some(it),
        };
        let text: String = self.text.chars().filter_map(narrow).collect();
        let after = |first: char, it: char| 1 + u32::from(it) - u32::from(first);
        text.parse().ok().or_else(|| match text.parse().ok()? {
            circled @ '①'..='⑳' => Some(after('①', circled)),
            dotted @ '⒈'..='⒛' => Some(after('⒈', dotted)),
            letter => char::to_digit(letter, 36),
        })
    }

    fn comes_after(&self, other: &Sign) -> bool {
        let (Some(before), Some(after)) = (other.value(), self.value()) else {
            return false;
        };
        // Go boards have no column I, and some boards print only the last digit.
        let skips_i = other.text.eq_ignore_ascii_case("h") && self.text.eq_ignore_ascii_case("j");
        before.checked_add(1) == Some(after) || skips_i || (before, after) == (9, 0)
    }
}

/// The longest stretch of `signs` that counts, up or down.
pub(crate) fn longest_count<'a, 'b>(signs: &'a [&'b Sign]) -> &'a [&'b Sign] {
    let up = signs.chunk_by(|one, next| next.comes_after(one));
    let down = signs.chunk_by(|one, next| one.comes_after(next));
    let longest = up.chain(down).max_by_key(|count| count.len());
    longest.unwrap_or_default()
}

/// Whether all of `signs` count, as labels do.
pub(crate) fn count(signs: &[&Sign]) -> bool {
    signs.len() >= 2 && longest_count(signs).len() == signs.len()
}

/// The signs of `line` that may label columns. Other words may come between
/// them, as in `Col 1  Col 2`.
pub(crate) fn labels_along(line: &Line) -> Vec<Sign> {
    let signs = Sign::all(line);
    let valued: Vec<&Sign> = signs.iter().filter(|it| it.value().is_some()).collect();
    match longest_count(&valued) {
        labels if labels.len() >= SHORTEST_COUNT => labels.iter().copied().cloned().collect(),
        _ => Vec::new(),
    }
}

/// Whether lines of `labels` go on from one another, as `1 2 3` and `4 5 6` do.
/// They are then a key to the squares, and do not name the columns.
pub(crate) fn make_a_key(labels: &[Vec<Sign>]) -> bool {
    let firsts = labels.iter().filter_map(|line| line.first());
    let (numbers, letters): (Vec<&Sign>, Vec<&Sign>) = firsts.partition(|it| it.is_number());
    let differ = |signs: &[&Sign]| signs.iter().any(|it| it.text != signs[0].text);
    differ(&numbers) || differ(&letters)
}

/// Whether squares that each show a number of their own do not show the one beside it here.
pub(crate) fn are_renumbered(numbers: &[(usize, usize)]) -> bool {
    let shown = BTreeSet::from_iter(numbers.iter().map(|(shown, _)| shown));
    shown.len() == numbers.len() && numbers.iter().any(|(shown, own)| shown != own)
}
