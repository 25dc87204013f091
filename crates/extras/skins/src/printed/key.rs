//! A second board, whose squares are numbered to tell a player what to type.

use super::glyph::{is_blank, is_ruling};
use super::line::{Column, Line};
use super::sign::{self, Sign};

/// `lines` without their key, if they have one.
pub(super) fn removed(lines: &[Line]) -> Option<Vec<Line>> {
    let all = lines.iter().map(sign::labels_along).enumerate();
    let rows =
        Vec::from_iter(all.filter(|(_, labels)| labels.first().is_some_and(Sign::is_number)));
    let is_key = |rows: &&[(usize, Vec<Sign>)]| {
        let is_next = |(_, one): &(_, Vec<Sign>), (_, next): &(_, Vec<Sign>)| {
            one[1].columns.end == next[1].columns.end && one[0].text != next[0].text
        };
        rows[0].1.len() == rows.len() && rows.is_sorted_by(is_next)
    };
    let rows = (3..=5).find_map(|side| rows.windows(side).find(is_key))?;
    let (labels, step) = (&rows[0].1, rows[1].0 - rows[0].0);
    let reach = (labels[0].columns.end..labels[1].columns.end).len() + 2;
    let mut down = rows[0].0..rows[rows.len() - 1].0 + 1;

    // Its frame goes with it: all up to a wide gap, or else up to the gap before the board.
    let is_all =
        |column, is: fn(&str) -> bool| lines[down.clone()].iter().all(|it| is(it.over(column)));
    let edge = |start: Column, way: Column| {
        let columns = (1..).map(|it| start + it * way).take(reach);
        let ruled = columns.take_while(|&it| is_all(it, is_ruling));
        let gaps = ruled.filter(|&it| is_all(it, is_blank));
        let wide = gaps.clone().find(|it| is_all(it + way, is_blank));
        wide.or(gaps.last()).unwrap_or(start)
    };
    let across = edge(labels[0].whole.start, -1)..edge(labels[rows.len() - 1].whole.end - 1, 1) + 1;
    let is_frame = |line: &&Line| {
        !line.trim(across.clone(), is_blank).is_empty()
            && line.trim(across.clone(), is_ruling).is_empty()
    };
    let framed =
        |lines: &mut dyn Iterator<Item = &Line>| lines.take(step).take_while(is_frame).count();
    down.start -= framed(&mut lines[..down.start].iter().rev());
    down.end += framed(&mut lines[down.end..].iter());

    let mut lines = lines.to_vec();
    down.for_each(|y| lines[y].write(across.clone(), " "));
    // One blank is kept, which may be a part of the first square.
    let indents = lines.iter().filter(|it| !it.is_blank());
    let indent = indents
        .map(|it| it.extent().start.saturating_sub(1))
        .min()?;
    let moved = |line: &Line| Line::of(line.copy(indent..line.width()));
    Some(lines.iter().map(moved).collect())
}
