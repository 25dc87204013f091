//! Lifting what appears once above, below or across the board: titles,
//! captions, their underlines, and pictures such as a logo.

use std::collections::BTreeSet;

use super::frames::Framing;
use super::sketch::Sketch;
use super::{background, tokens};
use crate::drawing::axis::{Span, is_flush, overlap, union};
use crate::drawing::error::Result;
use crate::drawing::glyph::Glyph;
use crate::drawing::inset::{Inset, Setting};
use crate::drawing::repeat::Sequence;

/// Fewer lines than this beside a 2x2 board are a border, and not a picture.
const LOWEST_PICTURE: usize = 3;

type Lines = BTreeSet<usize>;

pub(super) fn lift(sketch: &mut Sketch) -> Result<Vec<Inset>> {
    refuse_words_among_squares(sketch)?;
    let board = sketch.board();
    let mut insets = Vec::new();
    // The lines that have no background.
    let (mut captions, boxes) = (BTreeSet::new(), find_boxes(sketch, &board));
    for index in 0..sketch.lines.len() {
        if sketch.has_slots(index) || boxes.contains(&index) || !has_title(sketch, index) {
            continue;
        }
        if let Some((inset, background)) = Framing::new(sketch, &board, index).lift_words() {
            insets.push(inset);
            sketch.lines[index] = background;
        } else {
            captions.insert(index);
        }
    }
    let mut pictures = find_pictures(sketch, &board, &(&captions | &boxes), &mut insets);
    pictures.extend(boxes);
    pictures.extend(find_underlines(sketch, &captions));
    // A line cannot both move as a whole and have a title that moves within it.
    pictures.retain(|&line| insets.iter().all(|inset| inset.line != line));
    insets.extend(cut_free_lines(sketch, &captions, &pictures));
    insets.sort_by_key(|inset| inset.line);
    Ok(insets)
}

/// The lines of each box that has fields in it, and could not stretch with the board's frame.
fn find_boxes(sketch: &Sketch, board: &Span) -> Lines {
    let (lines, mut boxes) = (&sketch.lines, Lines::new());
    let is_like = |&a: &usize, &b: &usize| is_flush(&lines[a].extent(), &lines[b].extent(), 1);
    let sides = sketch.outer_lines();
    for block in sides.iter().flat_map(|it| it.chunk_by(is_like)) {
        let is_apart = |&index: &usize| {
            let (line, extent) = (&lines[index], lines[index].extent());
            let bars = |at: usize| block.iter().filter(move |&&it| lines[it].at(at).is_bar());
            let mut inside = extent.clone().skip(2).rev().skip(2);
            let is_divided = inside.any(|at| line.at(at).is_bar() && bars(at).count() > 1);
            line.glyphs().iter().any(Glyph::is_field)
                && (is_divided || !is_flush(&extent, board, 1))
        };
        if block.len() > 1 && block.iter().any(is_apart) {
            boxes.extend(block);
        }
    }
    boxes
}

fn has_title(sketch: &Sketch, index: usize) -> bool {
    let (line, span) = (&sketch.lines[index], sketch.across.span());
    // Between the rows, words in the margins that are still there belong to every row.
    let may_be_title =
        |word: tokens::Token| sketch.is_outer(index) || overlap(&word.columns, &span);
    tokens::first_word(line, sketch.across).is_some_and(may_be_title)
}

/// One title may lie in a rule between two rows. Any other word there is in
/// some square, and no other board has that square.
fn refuse_words_among_squares(sketch: &Sketch) -> Result<()> {
    let (span, step) = (sketch.across.span(), sketch.down.step);
    for index in sketch.down.span() {
        let line = &sketch.lines[index];
        let own = tokens::of(line);
        let glyphs = || line.within(line.extent()).iter();
        let is_a_rule = glyphs().filter(|it| it.is_level()).count()
            > glyphs().filter(|it| it.is_blank()).count();
        let peers = [index.wrapping_sub(step), index + step].into_iter();
        let peers = peers.filter(|&peer| !sketch.is_outer(peer));
        let peers: Vec<_> = peers.map(|peer| tokens::of(&sketch.lines[peer])).collect();
        for token in own.iter().filter(|token| overlap(&token.columns, &span)) {
            let is_in_peer = |peer: &Vec<_>| tokens::at(peer, token.columns.start) == Some(token);
            if token.has_twin(&own, sketch.across) || peers.iter().any(is_in_peer) {
                continue;
            }
            if token.is_a_count() && !peers.is_empty() {
                return Err(sketch.miscount(index, &token.text));
            }
            // Two rows have only one gap between them, so a word there is in no one square.
            let may_be_title = !sketch.has_slots(index) && (peers.is_empty() || is_a_rule);
            if !may_be_title && token.is_word(sketch.across) {
                return Err(sketch.misplaced(index, &token.text));
            }
        }
    }
    Ok(())
}

/// The outer lines without words that cannot be stretched, and so appear once.
fn find_pictures(
    sketch: &mut Sketch,
    board: &Span,
    free: &Lines,
    insets: &mut Vec<Inset>,
) -> Lines {
    let (across, width) = (sketch.across, sketch.width());
    let alternates = background::alternates(sketch);
    let mut pictures = BTreeSet::new();
    for side in sketch.outer_lines() {
        let is_blank: Vec<bool> = sketch.lines.iter().map(|line| line.is_blank()).collect();
        for (position, block) in side.split(|&line| is_blank[line]).enumerate() {
            let is_detached = position > 0;
            for (depth, &index) in block.iter().enumerate() {
                let line = &sketch.lines[index];
                let stretches = |line| background::of_outer(line, across, width, alternates);
                let is_regular = if across.count == 2 {
                    let sequence = Sequence::of_line(line, across, width);
                    let may_be_picture = is_detached && block.len() >= LOWEST_PICTURE;
                    !may_be_picture || sequence.alike().or(sequence.motif()).is_some()
                } else {
                    stretches(line).is_some()
                };
                if is_regular || free.contains(&index) {
                    continue;
                }
                let ornament = Framing::new(sketch, board, index).lift_ornament();
                if let Some((inset, background)) = ornament
                    && background::of_outer(&background, across, width, alternates).is_some()
                {
                    insets.push(inset);
                    sketch.lines[index] = background;
                } else if is_detached || !is_part_of_the_frame(sketch, board, index) {
                    pictures.extend(if is_detached { block } else { &block[depth..] });
                    break;
                }
            }
        }
    }
    pictures
}

/// Whether the board would be torn or left open if this line did not stretch with it.
fn is_part_of_the_frame(sketch: &Sketch, board: &Span, index: usize) -> bool {
    let (line, inner) = (&sketch.lines[index], sketch.inner_neighbour(index));
    let under = inner.copy(sketch.across.span());
    let repeat = Sequence::of_line(inner, sketch.across, board.end).alike();
    let is_regular = repeat.is_some();
    if is_regular && under.iter().all(|it| !it.is_blank() && *it != Glyph::Slot) {
        return false; // It stands on a frame that is whole without it.
    }
    let is_joined = |at| line.at(at).is_bar() && inner.at(at).is_bar();
    !is_regular || is_flush(&line.extent(), board, 1) || line.extent().any(is_joined)
}

/// The rules that are drawn to the length of a caption, and not of the board.
fn find_underlines(sketch: &Sketch, captions: &Lines) -> Vec<usize> {
    let mut underlines = Vec::new();
    for side in sketch.outer_lines() {
        let mut is_detached = false;
        for index in side {
            let line = &sketch.lines[index];
            is_detached |= line.is_blank();
            let (extent, span) = (line.extent(), sketch.across.span());
            if extent.len() < 3 || captions.contains(&index) {
                continue;
            }
            let stroke = line.within(extent.start + 1..extent.end - 1);
            let is_solid = stroke.iter().all(|it| !it.is_blank() && !it.is_bar());
            let covers_the_slots = extent.start <= span.start && span.end <= extent.end;
            let matches = |&caption: &usize| is_flush(&sketch.lines[caption].extent(), &extent, 2);
            let mut neighbours = captions.range(index.saturating_sub(1)..=index + 1);
            if is_solid && (is_detached || !covers_the_slots) && neighbours.any(matches) {
                underlines.push(index);
            }
        }
    }
    underlines
}

/// Lines that touch move together if they are a picture or start in one column.
fn cut_free_lines(sketch: &mut Sketch, captions: &Lines, pictures: &Lines) -> Vec<Inset> {
    let free = captions.union(pictures);
    let free: Vec<_> = free.map(|&it| (it, sketch.lines[it].extent())).collect();
    let blocks = free.chunk_by(|(upper, above), (lower, below)| {
        let is_picture = pictures.contains(upper) || pictures.contains(lower);
        upper + 1 == *lower && (is_picture || above.start == below.start)
    });
    let mut insets = Vec::new();
    for block in blocks {
        let extents = block.iter().map(|(_, extent)| extent.clone());
        let whole = extents.fold(block[0].1.clone(), union);
        for (line, extent) in block {
            insets.push(Inset {
                line: *line,
                start: extent.start,
                glyphs: sketch.lines[*line].cut(extent.clone()),
                setting: Setting::Free(whole.clone()),
            });
        }
    }
    insets
}
