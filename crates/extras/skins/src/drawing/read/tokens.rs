//! Runs of letters and digits, and telling words from pattern.

use crate::drawing::axis::{Axis, Span, overlap};
use crate::drawing::glyph::Glyph;
use crate::drawing::line::Line;

/// The longest unit, like the `o0` of `o0o0o0`, that is looked for in a run.
const LONGEST_UNIT: usize = 8;

/// A run of letters and digits, such as `Ada`, `12`, `o0o0` or `me@example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub(super) columns: Span,
    pub(super) text: String,
}

/// Those of `line`, from the left.
pub(super) fn of(line: &Line) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut column = 0;
    while column < line.width() {
        if !line.at(column).is_alphanumeric() {
            column += 1;
            continue;
        }
        let start = column;
        while goes_on(line, column) {
            column += 1;
        }
        tokens.push(Token {
            columns: start..column,
            text: line.text(start..column),
        });
    }
    tokens
}

fn goes_on(line: &Line, column: usize) -> bool {
    match line.at(column) {
        Glyph::Slot => false,
        Glyph::Covered => true,
        glyph if glyph.is_one_of("'’@&/.") => line.at(column + 1).is_alphanumeric(),
        glyph => glyph.is_alphanumeric(),
    }
}

/// The token that covers `column`.
pub(super) fn at(tokens: &[Token], column: usize) -> Option<&Token> {
    let index = tokens.partition_point(|token| token.columns.end <= column);
    tokens.get(index).filter(|it| it.columns.contains(&column))
}

/// The first token that shows that `line` has words in it, and not only pattern.
pub(super) fn first_word(line: &Line, across: Axis) -> Option<Token> {
    let tokens = of(line);
    let mut lone = tokens.iter().filter(|it| !it.has_twin(&tokens, across));
    if let Some(word) = lone.clone().find(|token| token.is_word(across)) {
        return Some(word.clone());
    }
    // One letter alone is an ornament, but `T I C  T A C` is a title.
    let is_loose = |token: &&Token| {
        token.is_single() && overlap(&token.columns, &across.span()) && !token.is_on_a_rule(line)
    };
    let first = lone.find(is_loose)?;
    let is_spelt = tokens.iter().any(|token| {
        !token.text.eq_ignore_ascii_case(&first.text)
            && !token.is_on_a_rule(line)
            && !token.has_twin(&tokens, across)
    });
    is_spelt.then(|| first.clone())
}

impl Token {
    pub(super) fn is_single(&self) -> bool {
        self.columns.len() == 1
    }

    pub(super) fn is_number(&self) -> bool {
        self.text.chars().all(char::is_numeric)
    }

    /// Whether it is a number other than 0 and 1, of which frames are often made.
    pub(super) fn is_a_count(&self) -> bool {
        self.is_number() && self.text != "0" && self.text != "1"
    }

    /// Whether it is a word, to judge by its own letters.
    pub(super) fn is_word(&self, across: Axis) -> bool {
        !self.is_single() && !self.is_pattern(across)
    }

    /// Whether it repeats, like `vvvvv`, `oOo`, `o0o0o0` or `d88888b`.
    pub(super) fn is_pattern(&self, across: Axis) -> bool {
        let letters: Vec<char> = self.text.chars().collect();
        let shape = |letter: &char| match letter {
            '0' => 'o',
            _ => letter.to_ascii_lowercase(),
        };
        if letters.len() < 2 {
            return false;
        }
        let repeats = |letters: &[char], unit: usize, times: usize| {
            letters.len() >= unit * times
                && letters.iter().zip(&letters[unit..]).all(|(a, b)| a == b)
        };
        let inside = &letters[1..letters.len() - 1];
        let keeps_step =
            |unit| across.step.is_multiple_of(unit) && self.columns.len() > across.step;
        letters.iter().all(|it| shape(it) == shape(&letters[0]))
            || (1..=LONGEST_UNIT).chain([across.step]).any(|unit| {
                repeats(&letters, unit, if keeps_step(unit) { 2 } else { 3 })
                    || repeats(inside, unit, 3)
            })
    }

    /// Whether the same token stands one square to its left or right.
    pub(super) fn has_twin(&self, tokens: &[Token], across: Axis) -> bool {
        let start = self.columns.start;
        let places = [start.checked_sub(across.step), Some(start + across.step)];
        places.into_iter().flatten().any(|place| {
            at(tokens, place).is_some_and(|it| it.columns.start == place && it.text == self.text)
        })
    }

    /// Whether it is a knot in a drawn line, like the `o` of `--o--`.
    fn is_on_a_rule(&self, line: &Line) -> bool {
        line.beside(self.columns.start, -1).is_level() || line.at(self.columns.end).is_level()
    }
}
