//! What a person has written in a saved game, to be written back.

use std::collections::BTreeMap;

use square::Place;

/// The comments that we write ourselves.
pub(crate) const ON_PAST: &str = "# the rounds before this one";
pub(crate) const ON_SCORE: &str = "# before this round";
pub(crate) const ON_STARTER: &str = "# the seat that began this round";
pub(crate) const ON_POSITION: &str = "# the seat on each square, before the first move";

/// The comments of a saved game, each with the part that it is about.
#[derive(Clone, Debug, Default)]
pub struct Comments(BTreeMap<(Anchor, Side), String>);

/// A part of a saved game. Rounds count from the oldest, so a move's comment goes
/// with it when its round is past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Anchor {
    Key(&'static str),
    Seat(usize),
    Round(usize),
    Move {
        round: usize,
        made: usize,
        place: Place,
    },
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Side {
    /// On lines of its own.
    Above,
    /// At the end of the line.
    Beside,
}

/// Lines of comment, and where in the document they stand.
pub(crate) struct Comment {
    pub start: usize,
    pub side: Side,
    pub text: String,
}

impl Comments {
    /// `anchors` says where in the document each part starts.
    pub(crate) fn new(comments: &[Comment], mut anchors: Vec<(usize, Anchor)>) -> Comments {
        anchors.sort_by_key(|(start, _)| *start);
        let mut anchored = BTreeMap::new();
        for Comment { start, side, text } in comments {
            if [ON_PAST, ON_SCORE, ON_STARTER, ON_POSITION].contains(&text.as_str()) {
                continue;
            }
            let next = anchors.partition_point(|(anchor, _)| anchor < start);
            let index = match side {
                Side::Above => next,
                Side::Beside => next.saturating_sub(1),
            };
            let anchor = anchors.get(index).map_or(Anchor::End, |(_, it)| *it);
            let lines = anchored.entry((anchor, *side));
            lines
                .and_modify(|lines: &mut String| lines.extend(["\n", text]))
                .or_insert_with(|| text.clone());
        }
        Comments(anchored)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Lays out lines, and puts each comment back at its part.
pub(crate) struct Page {
    text: String,
    unwritten: Comments,
    /// What the line in hand is to end with.
    beside: Option<String>,
}

impl Page {
    pub(crate) fn new(comments: &Comments) -> Page {
        Page {
            text: String::new(),
            unwritten: comments.clone(),
            beside: None,
        }
    }

    /// Begins a line with the part `anchor`.
    pub(crate) fn line(&mut self, anchor: Anchor, indent: &str, text: &str) {
        self.end_line();
        let above = self.unwritten.0.remove(&(anchor, Side::Above));
        for line in above.iter().flat_map(|lines| lines.lines()) {
            self.text.extend([indent, line, "\n"]);
        }
        self.text.extend([indent, text]);
        self.beside = self.unwritten.0.remove(&(anchor, Side::Beside));
    }

    /// Adds the part `anchor` after `gap`, unless a comment needs it to begin a line.
    pub(crate) fn item(&mut self, anchor: Anchor, indent: &str, gap: &str, text: &str) {
        if self.beside.is_some() || self.unwritten.0.contains_key(&(anchor, Side::Above)) {
            return self.line(anchor, indent, text);
        }
        self.text.extend([gap, text]);
        self.beside = self.unwritten.0.remove(&(anchor, Side::Beside));
    }

    /// Adds `text` to the line in hand.
    pub(crate) fn add(&mut self, text: &str) {
        self.text += text;
    }

    /// Ends that line with one of our own comments, unless a person has put one there.
    pub(crate) fn explain(&mut self, comment: &str) {
        self.beside.get_or_insert_with(|| comment.to_owned());
    }

    pub(crate) fn end_line(&mut self) {
        if let Some(comment) = self.beside.take() {
            self.text.extend([" ", &comment]);
        }
        if !self.text.is_empty() {
            self.text += "\n";
        }
    }

    /// Comments on parts that have gone, such as a move that was undone, come last.
    pub(crate) fn finish(mut self) -> String {
        self.end_line();
        for lines in self.unwritten.0.values() {
            self.text.extend([lines, "\n"]);
        }
        self.text
    }
}
