//! From a position as people draw one, to rows of markers and dots.

use square::Place;
use variants::MovesBy;

const BAR: char = '|';
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// The rows of `text`, in which a square is one of `markers` or a dot. Anything
/// that is not understood is left in, for the reader to name.
pub fn rows(text: &str, markers: &[String], moves_by: MovesBy) -> Vec<String> {
    let is_marker = |sign: char| markers.contains(&sign.to_string());
    let lines = text
        .split(['\n', '\r'])
        .map(|line| match line.contains('/') {
            true => line.trim().trim_matches('/'),
            false => line,
        });
    let lines = lines.filter(|line| !line.trim().is_empty());
    let mut rows: Vec<String> = lines
        .flat_map(|line| line.split('/'))
        .map(str::to_owned)
        .collect();

    if !is_marker(BAR) && text.contains(BAR) {
        rows.retain(|row| !is_rule(row));
        rows = without_labels(rows, markers, moves_by);
        rows = without_bars(&rows);
    } else {
        rows = without_labels(rows, markers, moves_by);
    }

    let mut next_number = 1;
    let convert = |row: String| plain_row(&row, markers, &mut next_number);
    rows.into_iter().map(convert).collect()
}

/// `---+---+---`, between rows that have bars.
fn is_rule(row: &str) -> bool {
    let row = row.trim();
    let is_ruled = row.chars().all(|sign| "-=_+|".contains(sign));
    is_ruled && (row.contains("--") || row.contains("==") || row.contains('+'))
}

/// Drops the line of column names, and the number before each row.
fn without_labels(mut rows: Vec<String>, markers: &[String], moves_by: MovesBy) -> Vec<String> {
    let is_marker = |word: &str| {
        markers
            .iter()
            .any(|marker| marker.eq_ignore_ascii_case(word))
    };
    let names_columns = |row: &String| {
        let words = || {
            row.split([' ', '\t', BAR])
                .filter(|word| !word.is_empty())
                .enumerate()
        };
        let are_letters =
            words().all(|(x, word)| word.eq_ignore_ascii_case(&Place::new(x, 0).column_name()));
        // Elsewhere `1 2 3` is a row of empty squares.
        let are_numbers =
            moves_by == MovesBy::Column && words().all(|(x, word)| word == (x + 1).to_string());
        (are_letters || are_numbers) && !words().all(|(_, word)| is_marker(word))
    };
    if !rows.first().is_some_and(names_columns) {
        return rows;
    }
    rows.retain(|row| !names_columns(row));
    let unnumbered = rows.iter().zip(1_usize..).map(|(row, number)| {
        let rest = row.trim_start().strip_prefix(&number.to_string())?;
        rest.starts_with([' ', BAR]).then(|| rest.to_owned())
    });
    unnumbered.collect::<Option<_>>().unwrap_or(rows)
}

/// Bars part the squares of `X| |O`, and the rows of `X.O|.X.|..O`.
fn without_bars(rows: &[String]) -> Vec<String> {
    let inside_frame =
        |row: &String| Some(row.trim().strip_prefix(BAR)?.strip_suffix(BAR)?.to_owned());
    // In ` |X| ` the bars are no frame: there is an empty square at each end.
    let has_blank_ends = rows
        .iter()
        .all(|row| row.starts_with(" |") && row.ends_with("| "));
    let framed: Option<Vec<String>> = rows.iter().map(inside_frame).collect();
    let rows = framed.filter(|_| !has_blank_ends).unwrap_or(rows.to_vec());

    let has_several = |part: &str| {
        let signs = part
            .chars()
            .filter(|sign| sign.is_ascii_alphabetic() || "._-".contains(*sign));
        signs.count() > 1
    };
    if let [row] = rows.as_slice()
        && row.split(BAR).any(has_several)
    {
        return row.split(BAR).map(str::to_owned).collect();
    }
    let square = |part: &str| {
        if part.trim().is_empty() {
            ". ".to_owned()
        } else {
            format!("{part} ")
        }
    };
    rows.iter()
        .map(|row| row.split(BAR).map(square).collect())
        .collect()
}

/// `next_number` is that of the row's first square, and then of the next row's.
fn plain_row(row: &str, markers: &[String], next_number: &mut usize) -> String {
    let mut plain = String::new();
    let mut rest = row.trim_start();
    while let Some(sign) = rest.chars().next() {
        let (square, after) = if let Some(found) = marked(rest, markers) {
            found
        } else if let Some(after) = rest.strip_prefix(['.', '_', '-']) {
            (".", after)
        } else if let Some(after) = rest.strip_prefix(&next_number.to_string()) {
            (".", after)
        } else {
            rest.split_at(sign.len_utf8())
        };
        plain.extend([square, " "]);
        *next_number += 1;
        rest = after.trim_start();
    }
    plain
}

/// The marker that starts `text`, in brackets or not, and the text after it.
fn marked<'a>(text: &'a str, markers: &[String]) -> Option<(&'a str, &'a str)> {
    let bare = |text: &'a str| {
        let starts = markers.iter().filter_map(|marker| {
            text.split_at_checked(marker.len())
                .filter(|(start, _)| start.eq_ignore_ascii_case(marker))
        });
        // One emoji may begin as another does.
        starts.max_by_key(|(start, _)| start.len())
    };
    let bracketed = |(open, close): (char, char)| {
        let (marker, after) = bare(text.strip_prefix(open)?)?;
        Some((marker, after.strip_prefix(close)?))
    };
    bare(text).or_else(|| BRACKETS.into_iter().find_map(bracketed))
}
