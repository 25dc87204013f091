use unicode_width::UnicodeWidthStr;

use crate::drawing::axis::union;
use crate::drawing::line::Line;

/// A small picture to centre in a slot. Its lines are all of one width.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Art {
    pub(crate) lines: Vec<String>,
    width: usize,
}

impl Art {
    /// One line, just as it is.
    pub fn of_text(text: &str) -> Art {
        Art {
            lines: vec![text.to_owned()],
            width: text.width(),
        }
    }

    /// What `lines` hold, without the blanks round it.
    pub(crate) fn trimmed(lines: &[Line]) -> Art {
        let inked = (0..lines.len()).filter(|&it| !lines[it].is_blank());
        let columns = inked.clone().map(|it| lines[it].extent()).reduce(union);
        let (columns, rows) = (columns.unwrap_or(0..0), inked.map(|it| it..it + 1));
        let lines = lines[rows.reduce(union).unwrap_or(0..0)].iter();
        Art {
            lines: lines.map(|it| it.text(columns.clone())).collect(),
            width: columns.len(),
        }
    }

    /// How many columns it fills.
    pub fn width(&self) -> usize {
        self.width
    }

    /// What it has on line `index` of a slot that is `height` lines high.
    pub fn line(&self, index: usize, height: usize) -> Option<&str> {
        let above = height.saturating_sub(self.lines.len()) / 2;
        Some(self.lines.get(index.checked_sub(above)?)?)
    }
}
