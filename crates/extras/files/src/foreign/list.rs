//! Cuts a list of moves, as people and other programs write one, into its moves.

use anyhow::{Result, bail, ensure};
use board::{Board, Size};
use commands::typing::read_move;
use variants::{MovesBy, RowsFrom, RulesExt};

/// With spaces, these part one word from the next.
const SEPARATORS: &str = ",;[]()\"'、“”‘’";

/// On a wider board a column's number may have two digits.
const MAX_ONE_DIGIT_COLUMNS: usize = 9;

/// On a wider board a column's name may have two letters.
const MAX_ONE_LETTER_COLUMNS: usize = 26;

#[derive(Clone)]
struct Word<'a> {
    /// What stands between this word and the one before, less any quotes, and
    /// with each run of spaces made one.
    gap: String,
    text: &'a str,
}

/// The text of each move.
pub fn split(list: &str, board: &Board) -> Result<Vec<String>> {
    let words = without_move_numbers(words(list))?;
    if board.rules().moves_by() != MovesBy::SmallBoard {
        refuse_pairs(&words, board.size())?;
    }
    if is_one_pair_in_brackets(list, &words) {
        return Ok(vec![list.trim().to_owned()]);
    }

    let mut moves = Vec::new();
    for phrase in words.chunk_by(|_, next| next.gap == " ") {
        let texts: Vec<&str> = phrase.iter().map(|word| word.text).collect();
        // `top left` and `row 2 col 3` are one move, but under gravity `d 4` is two.
        let is_in_words = texts[0].chars().all(char::is_alphabetic) && !moves_by_column(board);
        if is_in_words && is_a_move(&texts.join(" "), board) {
            moves.push(texts.join(" "));
        } else {
            moves.extend(texts.iter().flat_map(|text| split_run(text, board)));
        }
    }
    ensure!(
        !moves_by_column(board) || !moves.iter().any(|text| number(text) == Some(0)),
        "the list holds a column 0, and ours count from 1: add 1 to each"
    );
    Ok(moves)
}

fn words(list: &str) -> Vec<Word<'_>> {
    let is_separator = |c: char| c.is_whitespace() || SEPARATORS.contains(c);
    let mut words = Vec::new();
    let mut rest = list;
    while let Some(start) = rest.find(|c| !is_separator(c)) {
        let (between, from_word) = rest.split_at(start);
        let mut gap: Vec<char> = between
            .replace(['"', '\''], "")
            .replace('、', ",")
            .chars()
            .collect();
        gap.dedup();
        let text;
        (text, rest) = from_word.split_at(from_word.find(is_separator).unwrap_or(from_word.len()));
        words.push(Word {
            gap: gap.into_iter().collect(),
            text,
        });
    }
    words
}

/// Drops the `1.` and `2.` of `1. b2 a1 2.c3`. A square can be a number too, so
/// these must count on in order, and each have a move after it.
fn without_move_numbers(words: Vec<Word>) -> Result<Vec<Word>> {
    let mut kept = Vec::new();
    let mut last_number = None;
    let mut words = words.into_iter().peekable();
    while let Some(word) = words.next() {
        let Some((number, rest)) = move_number(word.text) else {
            kept.push(word);
            continue;
        };
        let numbered = match rest {
            "" => words.next_if(|next| move_number(next.text).is_none()),
            text => Some(Word {
                text,
                ..word.clone()
            }),
        };
        let is_in_order = match (last_number, &numbered) {
            // `1. b2 1... a1` gives a number twice.
            (Some(last), _) => number == last || number.checked_sub(1) == Some(last),
            (None, Some(next)) => number == 1 || next.text.contains(char::is_alphabetic),
            (None, None) => true,
        };
        match numbered {
            Some(next) if is_in_order && (kept.is_empty() || last_number.is_some()) => {
                kept.push(Word {
                    gap: " ".to_owned(),
                    ..next
                });
                last_number = Some(number);
            }
            // Only a full stop, after a square's number.
            None if last_number.is_none() && words.peek().is_none() => kept.push(word),
            _ => bail!(
                "{} could be a move's number or a square: number the moves in order, like 1. b2 a1 2. c3",
                word.text
            ),
        }
    }
    Ok(kept)
}

/// The 2 of `2.` or `2.c3`, and what follows its dots.
fn move_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_once('.')?;
    let rest = rest.trim_start_matches('.');
    let is_decimal = rest.starts_with(|c: char| c.is_ascii_digit());
    Some((digits.parse().ok()?, rest)).filter(|_| !is_decimal)
}

/// `7,8 9,10` may be four squares by number, or two by column and row, or two by
/// row and column. A guess would play the wrong game without a word.
fn refuse_pairs(words: &[Word], size: Size) -> Result<()> {
    for joint in [",", ", ", " "] {
        let groups: Vec<&[Word]> = words.chunk_by(|_, next| next.gap == joint).collect();
        let pairs: Vec<_> = groups
            .iter()
            .filter(|group| could_be_coordinates(group, size))
            .collect();
        // A bare comma binds tightly. A looser joint makes pairs only if the whole list does.
        let is_meant = joint == "," || pairs.len() == groups.len();
        ensure!(
            pairs.len() < 2 || !is_meant,
            "{}{joint}{} is ambiguous: it could be two squares by number, or one by its column and row. \
             Name the squares, like {}, or part their numbers with spaces alone",
            pairs[0][0].text,
            pairs[0][1].text,
            size.centre()
        );
    }
    Ok(())
}

/// Either way round, and counted from 0 or from 1.
fn could_be_coordinates(group: &[Word], size: Size) -> bool {
    let numbers: Vec<Option<usize>> = group.iter().map(|word| number(word.text)).collect();
    let fit = |column, row| column <= size.width() && row <= size.height();
    matches!(numbers[..], [Some(one), Some(other)] if fit(one, other) || fit(other, one))
}

fn number(text: &str) -> Option<usize> {
    text.trim_end_matches('.').parse().ok()
}

/// `(2,2)` is one square, as it is at the prompt.
fn is_one_pair_in_brackets(list: &str, words: &[Word]) -> bool {
    list.trim_start().starts_with('(')
        && matches!(words, [one, other] if number(one.text).is_some() && number(other.text).is_some() && !other.gap.contains(')'))
}

/// Cuts `h8i9j10` into squares, and under gravity `4453` and `ddec` into columns.
fn split_run(text: &str, board: &Board) -> Vec<String> {
    let digits = text.trim_end_matches('.');
    let has_digit_columns = moves_by_column(board) && board.size().width() <= MAX_ONE_DIGIT_COLUMNS;
    if has_digit_columns && !digits.is_empty() && digits.chars().all(char::is_numeric) {
        return digits.chars().map(String::from).collect();
    }
    if !text.starts_with(char::is_alphabetic) || is_a_move(text, board) {
        return vec![text.to_owned()];
    }
    let has_letter_columns =
        moves_by_column(board) && board.size().width() <= MAX_ONE_LETTER_COLUMNS;
    if has_letter_columns && digits.chars().all(|letter| letter.is_ascii_alphabetic()) {
        return digits.chars().map(String::from).collect();
    }
    let characters: Vec<char> = text.chars().collect();
    let squares =
        characters.chunk_by(|last, next| !last.is_numeric() || next.is_numeric() || *next == '.');
    // The dash of `h8-i9` only joins them.
    squares
        .map(|square| String::from_iter(square).trim_start_matches('-').to_owned())
        .collect()
}

pub(super) fn is_a_move(text: &str, board: &Board) -> bool {
    read_move(text, board, RowsFrom::Top).is_ok()
}

fn moves_by_column(board: &Board) -> bool {
    board.rules().moves_by() == MovesBy::Column
}
